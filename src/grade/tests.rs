//! A student's solution with a switch for each mistake, graded without starting a process.

use std::collections::{HashMap, VecDeque};

use super::{problem::answer, *};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    UsesAStack,
    NeverGoesDown,
    NeverGoesWest,
    GoesDiagonally,
    WrapsRound,
    CountsCells,
    SaysZeroWhenTrapped,
    KeepsItsMarks,
    KeepsItsQueue,
    StopsAfterOne,
    SwapsRowsAndColumns,
    SkipsTheFirstColumn,
    HasRoomFor29,
    CountsInAByte,
    MarksNothing,
    LeavesByTheEntrance,
    IgnoresTheLastRow,
}

struct Student(Mistake);

type Place = [i64; 3];

/// Each case as its sides and the symbol at each place.
fn read(input: &str) -> Vec<(Place, HashMap<Place, char>)> {
    let mut cases = Vec::new();
    let mut words = input.split_whitespace();
    while let Some(word) = words.next().filter(|&word| word != "0") {
        let (sides, symbols): (Place, String) = if word.starts_with('{') {
            let case: serde_json::Value = serde_json::from_str(word).unwrap();
            let maze: Vec<Vec<usize>> = serde_json::from_value(case["maze"].clone()).unwrap();
            let [row, column]: [usize; 2] = serde_json::from_value(case["entrance"].clone()).unwrap();
            let mut symbols = Vec::from_iter(maze.concat().into_iter().map(|cell| ['.', '#'][cell]));
            symbols[row * maze[0].len() + column] = 'S';
            ([1, maze.len() as i64, maze[0].len() as i64], symbols.into_iter().collect())
        } else {
            let sides = [word, words.next().unwrap(), words.next().unwrap()].map(|side| side.parse().unwrap());
            (sides, words.by_ref().take((sides[0] * sides[1]) as usize).collect())
        };
        let place = |index: i64| [index / sides[2] / sides[1], index / sides[2] % sides[1], index % sides[2]];
        cases.push((sides, (0..).map(place).zip(symbols.chars()).collect()));
    }
    cases
}

impl Solver for Student {
    fn run(&mut self, input: &str, _: Duration) -> io::Result<Outcome> {
        use Mistake::*;
        let (mistake, by_border) = (self.0, input.starts_with('{'));
        let ended = |ending, output| Ok(Outcome { ending, output, errors: String::new() });
        let mut moves = vec![[0, -1, 0], [0, 1, 0], [0, 0, 1], [1, 0, 0]];
        moves.extend((mistake != NeverGoesDown).then_some([-1, 0, 0]));
        moves.extend((mistake != NeverGoesWest).then_some([0, 0, -1]));
        moves.extend((mistake == GoesDiagonally).then_some([0, 1, 1]));
        let (mut output, mut marked, mut queue) = (String::new(), std::collections::HashSet::new(), VecDeque::new());
        for (sides, cells) in read(input).into_iter().take(if mistake == StopsAfterOne { 1 } else { usize::MAX }) {
            if mistake == HasRoomFor29 && sides.contains(&30) {
                return ended(Ending::Crashed(Default::default()), output);
            }
            marked.retain(|_| mistake == KeepsItsMarks);
            queue.retain(|_| mistake == KeepsItsQueue);
            let start = *cells.iter().find(|(_, symbol)| **symbol == 'S').unwrap().0;
            marked.insert(start);
            queue.push_back((start, i64::from(mistake == CountsCells)));
            let is_exit = |at: Place| {
                let last_row = at[1] == sides[1] - 1 && mistake != IgnoresTheLastRow;
                let on_border = at[1] == 0 || at[2] == 0 || last_row || at[2] == sides[2] - 1;
                cells.get(&at) == Some(&'E')
                    || (by_border && on_border && (at != start || mistake == LeavesByTheEntrance))
            };
            let mut minutes = if mistake == SaysZeroWhenTrapped { 0 } else { -1 };
            while let Some((at, so_far)) = if mistake == UsesAStack { queue.pop_back() } else { queue.pop_front() } {
                if is_exit(at) {
                    minutes = if mistake == CountsInAByte { so_far % 256 } else { so_far };
                    break;
                } else if mistake == MarksNothing && (so_far > 100 || queue.len() > 10_000) {
                    return ended(Ending::TimedOut, output);
                }
                for by in &moves {
                    let mut next = [0, 1, 2].map(|axis| at[axis] + by[axis]);
                    if mistake == WrapsRound && next[2] < 0 {
                        next[2] += sides[2];
                    }
                    let is_barred = (mistake == SwapsRowsAndColumns && next[1] >= sides[2])
                        || (mistake == SkipsTheFirstColumn && next[2] == 0);
                    let is_open = cells.get(&next).is_some_and(|&symbol| symbol != '#') && !is_barred;
                    if is_open && (marked.insert(next) || mistake == MarksNothing) {
                        queue.push_back((next, so_far + 1));
                    }
                }
            }
            output += &format!("{minutes}\r\n");
        }
        ended(Ending::Finished, output)
    }
}

/// The cells of each dungeon of the shrunk input.
fn caught(problem: ClassicProblem, mistake: Mistake) -> Option<Vec<usize>> {
    let mut grader = Grader::new(problem, Student(mistake));
    let miss = rounds(problem, "a").iter().find_map(|round| grader.try_on(&round.dungeons, TIME_LIMIT).unwrap())?;
    let (miss, _) = grader.shrink(miss, |_| {}).unwrap();
    assert!(grader.try_on(&miss.dungeons, TIME_LIMIT).unwrap().is_some(), "{mistake:?} passes its shrunk input");
    Some(miss.dungeons.iter().map(|dungeon| dungeon.size().cells()).collect())
}

#[test]
fn a_right_program_passes_both_problems() {
    assert_eq!(
        [ClassicProblem::Dungeon, ClassicProblem::NearestExit].map(|problem| caught(problem, Mistake::None)),
        [None, None]
    );
}

#[test]
fn each_mistake_in_dungeon_master_is_caught_by_a_few_cells() {
    use Mistake::*;
    for (mistake, dungeons, most_cells) in [
        (UsesAStack, 1, 9),
        (NeverGoesDown, 1, 2),
        (NeverGoesWest, 1, 2),
        (GoesDiagonally, 1, 4),
        (WrapsRound, 1, 3),
        (CountsCells, 1, 2),
        (SaysZeroWhenTrapped, 1, 4),
        (KeepsItsMarks, 2, 4),
        (KeepsItsQueue, 2, 4),
        (StopsAfterOne, 2, 2),
        (SwapsRowsAndColumns, 1, 2),
        (SkipsTheFirstColumn, 1, 2),
        (MarksNothing, 1, 4),
        (HasRoomFor29, 1, 30),
        (CountsInAByte, 1, 520),
    ] {
        let cells = caught(ClassicProblem::Dungeon, mistake).unwrap_or_default();
        assert!(cells.len() == dungeons && cells.iter().all(|&cells| cells <= most_cells), "{mistake:?}: {cells:?}");
    }
}

#[test]
fn each_mistake_in_the_nearest_exit_is_caught_by_a_few_cells() {
    use Mistake::*;
    for (mistake, most_cells) in [(LeavesByTheEntrance, 1), (IgnoresTheLastRow, 9), (UsesAStack, 16), (WrapsRound, 3)] {
        let cells = caught(ClassicProblem::NearestExit, mistake).unwrap_or_default();
        assert!(matches!(cells[..], [only] if only <= most_cells), "{mistake:?}: {cells:?}");
    }
}

#[test]
fn the_cases_keep_to_the_problems_limits_reach_them_and_have_answers_in_the_thousands() {
    for problem in [ClassicProblem::Dungeon, ClassicProblem::NearestExit] {
        let all = Vec::from_iter(rounds(problem, "a").into_iter().flat_map(|round| round.dungeons));
        let most = [0, 1, 2].map(|axis| all.iter().map(|dungeon| dungeon.size().sides()[axis]).max().unwrap());
        assert_eq!(most, problem.limits());
        assert!(all.iter().any(|dungeon| answer(dungeon).minutes() > Some(4000)));
        assert!(all.iter().any(|dungeon| dungeon.size().sides() == most && answer(dungeon).minutes().is_none()));
    }
}

#[test]
fn a_line_must_be_the_exact_verdict_or_its_number_and_none_may_be_missing_or_extra() {
    let two = ["SE", "S#E"].map(crate::dungeon::testing::dungeon);
    let outputs = ["Escaped in 1 minute(s). \r\n\r\n-1", "Escaped in 1 minutes.\nTrapped!", "1\n", "1\n-1\n-1"];
    assert_eq!(
        outputs.map(|output| ClassicProblem::Dungeon.first_wrong(&two, output)),
        [None, Some(0), Some(1), Some(2)]
    );
}

#[test]
fn a_cause_is_named_only_for_the_mistake_that_it_is_about() {
    use Mistake::*;
    let cause = |problem, mistake| {
        let mut grader = Grader::new(problem, Student(mistake));
        let rounds = rounds(problem, "a");
        let miss = rounds.iter().find_map(|round| grader.try_on(&round.dungeons, TIME_LIMIT).unwrap()).unwrap();
        let (miss, is_smallest) = grader.shrink(miss, |_| {}).unwrap();
        grader.cause_of(&miss, is_smallest).unwrap()
    };
    assert!(matches!(cause(ClassicProblem::Dungeon, UsesAStack), Some(Cause::LongRoute(_))));
    assert_eq!(cause(ClassicProblem::NearestExit, LeavesByTheEntrance), Some(Cause::LeavesByTheEntrance));
    for (mistake, expected) in [
        (CountsCells, Cause::OffByOne(1)),
        (KeepsItsMarks, Cause::KeepsState),
        (StopsAfterOne, Cause::AnswersOnlyTheFirst),
    ] {
        assert_eq!(cause(ClassicProblem::Dungeon, mistake), Some(expected));
    }
    for mistake in
        [NeverGoesDown, NeverGoesWest, GoesDiagonally, WrapsRound, SaysZeroWhenTrapped, CountsInAByte, HasRoomFor29]
    {
        assert_eq!(cause(ClassicProblem::Dungeon, mistake), Option::None, "{mistake:?}");
    }
    assert_eq!(cause(ClassicProblem::NearestExit, SaysZeroWhenTrapped), Option::None);
}
