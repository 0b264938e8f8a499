//! Why a program is wrong. A cause is named only when what the program did shows it.

use std::io;

use super::{
    Ending, Grader, Miss, Solver, TIME_LIMIT,
    cases::corridor_longer_than,
    problem::{answer, lines, number_in},
    samples::{Samples, answers_to},
};
use crate::dungeon::{Cell, Dungeon, Exits, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    PrintsNothing,
    AlwaysTheSame,
    /// The answers are all there, and so is this line.
    ExtraLine(String),
    WrongWords,
    AnswersOnlyTheFirst,
    /// Each of the dungeons is answered rightly by itself.
    KeepsState,
    /// By this much, in every answer.
    OffByOne(i64),
    LeavesByTheEntrance,
    /// There is a way out of this many moves.
    LongRoute(i64),
    ExplodesInRooms,
}

impl<S: Solver> Grader<S> {
    /// `is_smallest` is whether shrinking came to its end.
    pub fn cause_of(&mut self, miss: &Miss, is_smallest: bool) -> io::Result<Option<Cause>> {
        match miss.outcome.ending {
            Ending::Finished => {}
            Ending::TimedOut if self.is_slow_only_in_rooms(&miss.dungeons)? => return Ok(Some(Cause::ExplodesInRooms)),
            _ => return Ok((miss.dungeons.len() > 1 && is_smallest).then_some(Cause::KeepsState)),
        }
        let samples = Samples::of(self.problem);
        let sampled = answers_to(&mut self.solver, self.problem, &samples.alike)?.unwrap_or_default();
        let output = miss.outcome.output.trim();
        if !sampled.is_empty() && sampled.iter().all(|answer| answer == output) {
            return Ok(Some(if output.is_empty() { Cause::PrintsNothing } else { Cause::AlwaysTheSame }));
        }
        if let Some(line) = self.extra_line(miss) {
            return Ok(Some(Cause::ExtraLine(line)));
        }
        let printed = Vec::from_iter(lines(output));
        let (dungeon, line) = match (&miss.dungeons[..], &printed[..]) {
            ([dungeon], [line]) => (dungeon, *line),
            ([_], _) => return Ok(None),
            (_, [_]) if is_smallest => return Ok(Some(Cause::AnswersOnlyTheFirst)),
            _ => return Ok(is_smallest.then_some(Cause::KeepsState)),
        };
        let Some(claimed) = number_in(line) else { return Ok(None) };
        let right = answer(dungeon).number();
        if claimed == right {
            return Ok(Some(Cause::WrongWords));
        }
        let errors = Vec::from_iter(
            sampled.iter().zip(&samples.alike).map(|(line, sample)| Some(number_in(line)? - answer(sample).number())),
        );
        let error = claimed.saturating_sub(right);
        if matches!(error, 1 | -1) && errors.starts_with(&[Some(error); 2]) {
            return Ok(Some(Cause::OffByOne(error)));
        }
        if claimed == 0 && dungeon.level().exits == Exits::Border && errors.starts_with(&[Some(0); 2]) {
            let at_the_border = answers_to(&mut self.solver, self.problem, &samples.entered_at_the_border)?;
            return Ok((at_the_border == Some(vec!["0".into()])).then_some(Cause::LeavesByTheEntrance));
        }
        let is_right_without_loops = errors.starts_with(&[Some(0); 2]);
        let is_long = is_right_without_loops && right > 0 && claimed > right && has_route_of(dungeon, claimed);
        Ok(is_long.then_some(Cause::LongRoute(claimed)))
    }

    /// The first line that is no answer, if the right answers are all there in order.
    fn extra_line(&self, miss: &Miss) -> Option<String> {
        let mut unanswered = miss.dungeons.iter().peekable();
        let is_extra =
            |line: &&str| unanswered.next_if(|dungeon| self.problem.is_answer(line, answer(dungeon))).is_none();
        let extra = Vec::from_iter(lines(&miss.outcome.output).filter(is_extra));
        extra.first().filter(|_| unanswered.peek().is_none()).map(|line| line.to_string())
    }

    /// Whether it was slow where there are many routes, and yet gets through a corridor of more cells.
    fn is_slow_only_in_rooms(&mut self, dungeons: &[Dungeon]) -> io::Result<bool> {
        let [dungeon] = dungeons else { return Ok(false) };
        let level = dungeon.level();
        let is_open = |cell: &Cell| level.grid.tile(*cell) != Tile::Rock;
        let open = Vec::from_iter(level.size().all_cells().filter(is_open));
        let joins: usize = open.iter().map(|&cell| level.size().neighbours(cell).filter(is_open).count()).sum();
        let has_many_loops = joins / 2 >= open.len() + 4;
        match corridor_longer_than(self.problem, open.len()) {
            Some(corridor) if has_many_loops => Ok(self.try_on(&[corridor], TIME_LIMIT / 2)?.is_none()),
            _ => Ok(false),
        }
    }
}

/// Whether some way out takes just so many moves and enters no cell twice. It gives up in a large dungeon.
fn has_route_of(dungeon: &Dungeon, moves: i64) -> bool {
    const MOST_TRIED: usize = 200_000;
    let mut paths = vec![vec![dungeon.start()]];
    for _ in 0..MOST_TRIED {
        let Some(path) = paths.pop() else { break };
        let last = path[path.len() - 1];
        let is_long_enough = path.len() as i64 - 1 == moves;
        if is_long_enough && dungeon.is_exit(last.cell) {
            return true;
        }
        if !is_long_enough && !dungeon.is_exit(last.cell) {
            let onward = dungeon.moves(last).filter(|(_, next)| !path.contains(next));
            paths.extend(onward.map(|(_, next)| [&path[..], &[next]].concat()));
        }
    }
    false
}
