//! A search taken by a pupil: what is asked at each step, and why an answer is wrong.

use std::sync::Arc;

use super::{Algorithm, Beat, CellEntry, Exploration, Role, Snapshot};
use crate::dungeon::{Cell, Tile};

/// Nobody would click through a longer search.
const MOST_STEPS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// Which cell comes out of the queue?
    Take,
    /// Which cells go into it?
    Add,
    /// At what distance?
    Distance,
    /// Which cell does the recursion enter?
    Enter,
    /// Which cell does it go back to?
    Return,
    /// Which cell was this one reached from?
    Parent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Cell(Cell),
    /// No cell goes into the queue, or none but those that have been picked.
    NoMore,
    Distance(u32),
}

/// Why a guess is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Rock,
    NotInQueue,
    /// It waits behind a cell that went in earlier.
    NotTheFront,
    /// With its own sum, and the least.
    NotTheLeast(u32, u32),
    /// It is not one move from this cell.
    NotANeighbour(Cell),
    /// It is next to this cell, but the move is refused or ends elsewhere.
    Barred(Cell),
    Seen,
    /// Some cell has still to go in.
    Missing,
    /// They are one move beyond a cell at this distance.
    WrongDistance(u32),
    /// This cell is tried before it.
    TriedLater(Cell),
    NotOnStack,
    DeadEnd,
    /// A cell above it on the stack still has a way on.
    TooFarBack,
    /// The arrow of this cell points elsewhere.
    NotTheParent(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Right,
    /// The guess was as good as this cell, which the search took.
    Tie(Cell),
    /// The pupil asked to be shown it.
    Shown(Guess),
    Wrong(Guess, Mistake),
}

/// It is asked of the search as it stands at a beat of a step.
#[derive(Clone, Copy, Debug)]
struct QuizQuestion {
    ask: Ask,
    step: usize,
    beat: Beat,
}

pub(crate) struct Quiz {
    search: Arc<Exploration>,
    questions: Vec<QuizQuestion>,
    answered: usize,
    /// The cells that have rightly been said to go into the queue.
    pub picked: Vec<Cell>,
    pub remark: Option<Remark>,
    pub mistakes: usize,
}

impl Quiz {
    pub fn suits(search: &Exploration) -> bool {
        search.algorithm != Algorithm::EveryPath && search.steps() <= MOST_STEPS && !search.capped
    }

    pub fn new(search: Arc<Exploration>, from_step: usize, reads_route_back: bool) -> Self {
        let mut questions = match search.algorithm.is_recursive() {
            true => questions_of_a_stack(&search),
            false => questions_of_a_queue(&search),
        };
        questions.retain(|question| question.step >= from_step);
        if reads_route_back && let Some(minutes) = search.minutes() {
            let step = search.steps() - 1;
            questions.extend((0..minutes).map(|back| QuizQuestion {
                ask: Ask::Parent,
                step,
                beat: Beat::ReadBack(back),
            }));
        }
        Self { search, questions, answered: 0, picked: Vec::new(), remark: None, mistakes: 0 }
    }

    /// None once it is finished.
    pub fn ask(&self) -> Option<Ask> {
        self.questions.get(self.answered).map(|question| question.ask)
    }

    /// The step and the beat that are to be on show.
    pub fn moment(&self) -> (usize, Beat) {
        match self.questions.get(self.answered) {
            Some(question) => (question.step, question.beat),
            None => (self.search.steps() - 1, Beat::End),
        }
    }

    pub fn share_done(&self) -> f32 {
        self.answered as f32 / self.questions.len().max(1) as f32
    }

    /// What is right now, or one of the things that are.
    pub fn solution(&self) -> Option<Guess> {
        let search = &*self.search;
        let QuizQuestion { ask, step, beat } = *self.questions.get(self.answered)?;
        let cell_of = |step| Guess::Cell(search.state(step).cell);
        Some(match (ask, beat) {
            (Ask::Take, Beat::Begin) => cell_of(0),
            (Ask::Take | Ask::Enter, _) => cell_of(step + 1),
            (Ask::Add, _) => self.still_to_add(step).first().map_or(Guess::NoMore, |&cell| Guess::Cell(cell)),
            (Ask::Distance, _) => Guess::Distance(search.visit(step).minutes + 1),
            (Ask::Return, _) => cell_of(search.visit(step + 1).parent as usize),
            (Ask::Parent, _) => cell_of(search.visit(search.step_in_hand(step, beat)).parent as usize),
        })
    }

    /// A guess of the wrong kind for the question is ignored.
    pub fn answer(&mut self, guess: Guess) {
        let Some(&question) = self.questions.get(self.answered) else { return };
        let Some(remark) = self.judge(question, guess) else { return };
        self.remark = Some(remark);
        if let Remark::Wrong(..) = remark {
            self.mistakes += 1;
            return;
        }
        if question.ask == Ask::Add {
            if let Guess::Cell(cell) = guess {
                self.picked.push(cell);
            }
            if !self.still_to_add(question.step).is_empty() {
                return;
            }
        }
        self.answered += 1;
        if self.ask() != Some(Ask::Distance) {
            self.picked.clear();
        }
    }

    pub fn show_solution(&mut self) {
        if let Some(solution) = self.solution() {
            self.answer(solution);
            self.remark = Some(Remark::Shown(solution));
        }
    }

    /// Breadth-first: the pupil may have put the cells of one step into the queue in any order.
    fn went_in_with_the_front(&self, step: usize, cell: Cell) -> bool {
        let search = &self.search;
        let has_the_same_parent = |waiting: &usize| search.visit(*waiting).parent == search.visit(step + 1).parent;
        search.queue_after(step).take_while(has_the_same_parent).any(|waiting| search.state(waiting).cell == cell)
    }

    fn still_to_add(&self, step: usize) -> Vec<Cell> {
        let mut cells = added_by(&self.search, step);
        cells.retain(|cell| !self.picked.contains(cell));
        cells
    }

    fn judge(&self, QuizQuestion { ask, step, beat }: QuizQuestion, guess: Guess) -> Option<Remark> {
        let solution = self.solution()?;
        if guess == solution {
            return Some(Remark::Right);
        }
        let now = Snapshot::new(&self.search, step, beat);
        let held = now.held.as_deref().unwrap_or_default();
        let mistake = match (ask, guess) {
            (Ask::Distance, Guess::Distance(_)) => Mistake::WrongDistance(now.in_hand.minutes),
            (Ask::Add, Guess::NoMore) => Mistake::Missing,
            (Ask::Distance, _) | (_, Guess::NoMore | Guess::Distance(_)) => return None,
            (_, Guess::Cell(cell)) if self.search.dungeon().level().grid.tile(cell) == Tile::Rock => Mistake::Rock,
            (Ask::Add, Guess::Cell(cell)) if self.picked.contains(&cell) => return None,
            (Ask::Add, Guess::Cell(cell)) if self.still_to_add(step).contains(&cell) => return Some(Remark::Right),
            (Ask::Add, Guess::Cell(cell)) => self.why_no_move(step, cell).unwrap_or(Mistake::Seen),
            (Ask::Take, Guess::Cell(cell)) => {
                let sum = |entry: &CellEntry| entry.guess.map(|guess| entry.minutes + guess);
                match held.iter().find(|entry| entry.cell == cell).map(|own| sum(own).zip(sum(&held[0]))) {
                    None => Mistake::NotInQueue,
                    Some(None) if self.went_in_with_the_front(step, cell) => return Some(Remark::Tie(held[0].cell)),
                    Some(None) => Mistake::NotTheFront,
                    Some(Some((own, least))) if own == least => return Some(Remark::Tie(held[0].cell)),
                    Some(Some((own, least))) => Mistake::NotTheLeast(own, least),
                }
            }
            (Ask::Enter, Guess::Cell(cell)) => {
                let next = self.search.visit(step + 1);
                let from = next.parent as usize;
                let is_marked = self
                    .search
                    .moves_from(from)
                    .any(|(to, first)| to == cell && first.is_some_and(|first| first <= step));
                let why_not_now =
                    if is_marked { Mistake::Seen } else { Mistake::TriedLater(self.search.state(step + 1).cell) };
                self.why_no_move(from, cell).unwrap_or(why_not_now)
            }
            (Ask::Return, Guess::Cell(cell)) => match held.iter().rfind(|entry| entry.cell == cell) {
                None => Mistake::NotOnStack,
                Some(entry) if entry.minutes >= self.search.visit(step + 1).minutes => Mistake::DeadEnd,
                Some(_) => Mistake::TooFarBack,
            },
            (Ask::Parent, Guess::Cell(_)) => Mistake::NotTheParent(now.in_hand.cell),
        };
        Some(Remark::Wrong(guess, mistake))
    }

    /// None if one move from a step does end on the cell.
    fn why_no_move(&self, step: usize, cell: Cell) -> Option<Mistake> {
        let from = self.search.state(step).cell;
        if cell == from || self.search.moves_from(step).any(|(to, _)| to == cell) {
            return None;
        }
        Some(if from.distance(cell) == 1 { Mistake::Barred(from) } else { Mistake::NotANeighbour(from) })
    }
}

fn added_by(search: &Exploration, step: usize) -> Vec<Cell> {
    Snapshot::new(search, step, Beat::Add).with_role(Role::Added).map(|entry| entry.cell).collect()
}

/// A distance is asked for only the first time that it comes up.
fn questions_of_a_queue(search: &Exploration) -> Vec<QuizQuestion> {
    let mut questions = vec![QuizQuestion { ask: Ask::Take, step: 0, beat: Beat::Begin }];
    let mut furthest = 0;
    for step in 0..search.steps() - 1 {
        questions.push(QuizQuestion { ask: Ask::Add, step, beat: Beat::Take });
        let distance = search.visit(step).minutes + 1;
        if distance > furthest && !added_by(search, step).is_empty() {
            furthest = distance;
            questions.push(QuizQuestion { ask: Ask::Distance, step, beat: Beat::Take });
        }
        questions.push(QuizQuestion { ask: Ask::Take, step, beat: Beat::Add });
    }
    questions
}

fn questions_of_a_stack(search: &Exploration) -> Vec<QuizQuestion> {
    let mut questions = Vec::new();
    for step in 0..search.steps() - 1 {
        if search.beats(step).contains(&Beat::Return) {
            questions.push(QuizQuestion { ask: Ask::Return, step, beat: Beat::Take });
            questions.push(QuizQuestion { ask: Ask::Enter, step, beat: Beat::Return });
        } else {
            questions.push(QuizQuestion { ask: Ask::Enter, step, beat: Beat::Take });
        }
    }
    questions
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{dungeon, moving_dungeons, plain_dungeons, seeded};

    fn at(row: u32, column: u32) -> Guess {
        Guess::Cell(Cell::new(0, row, column))
    }

    /// Gives the guesses in turn, and returns what was wrong with each.
    fn mistakes<const N: usize>(picture: &str, algorithm: Algorithm, guesses: [Guess; N]) -> [Option<Mistake>; N] {
        let mut quiz = Quiz::new(Arc::new(Exploration::of(&dungeon(picture), algorithm)), 0, false);
        guesses.map(|guess| {
            quiz.answer(guess);
            if let Some(Remark::Wrong(_, mistake)) = quiz.remark { Some(mistake) } else { None }
        })
    }

    #[test]
    fn a_wrong_guess_about_a_queue_is_told_why() {
        use Mistake::*;
        let start = Cell::default();
        let (guesses, expected): (Vec<_>, Vec<_>) = [
            (at(0, 1), Some(NotInQueue)),
            (at(0, 0), None),
            (at(1, 1), Some(Rock)),
            (at(0, 2), Some(NotANeighbour(start))),
            (at(1, 0), None),
            (Guess::NoMore, Some(Missing)),
            (at(0, 1), None),
            (Guess::Distance(2), Some(WrongDistance(0))),
            (Guess::Distance(1), None),
            (at(1, 0), None),
            (at(0, 0), Some(Seen)),
            (at(0, 2), None),
            (Guess::Distance(2), None),
            (at(0, 2), Some(NotTheFront)),
        ]
        .into_iter()
        .unzip();
        assert_eq!(mistakes::<14>("S../.#E", Algorithm::BreadthFirst, guesses.try_into().unwrap())[..], expected);
    }

    #[test]
    fn a_star_wants_the_least_sum_and_forgives_a_tie() {
        let to_the_second_take = |picture, [one, other]: [Guess; 2], last| {
            mistakes(picture, Algorithm::AStar, [at(0, 1), one, other, Guess::Distance(1), last])[4]
        };
        assert_eq!(to_the_second_take(".S.E", [at(0, 0), at(0, 2)], at(0, 0)), Some(Mistake::NotTheLeast(4, 2)));
        for tied in [at(0, 2), at(1, 1)] {
            assert_eq!(to_the_second_take("#S./#.E", [at(0, 2), at(1, 1)], tied), None);
        }
    }

    #[test]
    fn a_wrong_guess_about_a_recursion_is_told_why() {
        use Mistake::*;
        assert_eq!(
            mistakes(
                "S../E##",
                Algorithm::DepthFirst,
                [at(1, 0), at(0, 1), at(0, 0), at(0, 2), at(0, 1), at(1, 0), at(0, 0)]
            ),
            [Some(TriedLater(Cell::new(0, 0, 1))), None, Some(Seen), None, Some(DeadEnd), Some(NotOnStack), None]
        );
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn any_search_can_be_finished_without_a_mistake(dungeon in prop_oneof![plain_dungeons([2, 3, 4]), moving_dungeons([2, 3, 3])]) {
            for algorithm in Algorithm::ALL {
                let search = Exploration::of(&dungeon, algorithm);
                if Quiz::suits(&search) {
                    let mut quiz = Quiz::new(Arc::new(search), 0, true);
                    while let Some(guess) = quiz.solution() {
                        quiz.answer(guess);
                        prop_assert_eq!(quiz.remark, Some(Remark::Right));
                    }
                    prop_assert_eq!(quiz.moment().1, Beat::End);
                }
            }
        }
    }
}
