//! Tries someone's solution to a classic problem, and shrinks the first input that it fails on.

mod cases;
mod cause;
mod language;
mod problem;
mod program;
mod samples;
mod shrink;
mod source;
#[cfg(test)]
mod tests;

use std::{
    io,
    mem::discriminant,
    time::{Duration, Instant},
};

pub(crate) use cases::{Round, rounds};
pub(crate) use cause::Cause;
pub(crate) use language::Language;
pub(crate) use problem::{ClassicProblem, Notation, lines, number_in};
pub(crate) use program::{Ending, MOST_OUTPUT, Outcome, Program};
pub(crate) use source::{SourceError, build_source};

use crate::dungeon::Dungeon;

pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(4);
/// From the first run. A program that has timed out is shrunk only until the first.
const LAST_HASTY_RUN: Duration = Duration::from_secs(15);
const LAST_RUN: Duration = Duration::from_secs(22);

/// Whatever answers an input within a time limit.
pub(crate) trait Solver {
    fn run(&mut self, input: &str, limit: Duration) -> io::Result<Outcome>;
}

/// An input that the solver fails on, and what it did with it.
#[derive(Clone)]
pub(crate) struct Miss {
    pub dungeons: Vec<Dungeon>,
    pub outcome: Outcome,
}

pub(crate) struct Grader<S> {
    problem: ClassicProblem,
    solver: S,
    began: Instant,
    /// The quickest run that ended by itself, which is about what it takes to start.
    start_up: Option<Duration>,
}

impl<S: Solver> Grader<S> {
    pub fn new(problem: ClassicProblem, solver: S) -> Self {
        Self { problem, solver, began: Instant::now(), start_up: None }
    }

    pub fn try_on(&mut self, dungeons: &[Dungeon], limit: Duration) -> io::Result<Option<Miss>> {
        let input = self.problem.input(dungeons);
        let began = Instant::now();
        let outcome = self.solver.run(&input, limit)?;
        if outcome.ending != Ending::TimedOut {
            self.start_up = Some(began.elapsed().min(self.start_up.unwrap_or(limit)));
        }
        let is_right = outcome.ending == Ending::Finished && self.problem.accepts(dungeons, &outcome.output);
        Ok((!is_right).then(|| Miss { dungeons: dungeons.into(), outcome }))
    }

    /// The smallest input that fails in the same way, and whether there was time to be sure that it is the smallest.
    pub fn shrink(&mut self, first: Miss, mut on_smaller: impl FnMut(&[Dungeon])) -> io::Result<(Miss, bool)> {
        let is_slow = first.outcome.ending == Ending::TimedOut;
        let kind = discriminant(&first.outcome.ending);
        let deadline = if is_slow { LAST_HASTY_RUN } else { LAST_RUN };
        let mut trail = vec![first.clone()];
        let is_smallest = shrink::shrink(first.dungeons, |dungeons| {
            if self.began.elapsed() > deadline {
                return Ok(None);
            }
            // Waiting out the full limit each time would leave room for only a few tries.
            let hasty = (self.start_up.unwrap_or_default() * 2 + Duration::from_millis(150)).min(TIME_LIMIT);
            let miss = self.try_on(dungeons, if is_slow { hasty } else { TIME_LIMIT })?;
            let miss = miss.filter(|miss| discriminant(&miss.outcome.ending) == kind);
            let fails = miss.is_some();
            trail.extend(miss.inspect(|miss| on_smaller(&miss.dungeons)));
            io::Result::Ok(Some(fails))
        })?;
        let last = trail.len() - 1;
        let proved = if is_slow { self.last_that_fails(&mut trail)? } else { last };
        Ok((trail.swap_remove(proved), is_smallest && proved == last))
    }

    /// Under the full time limit. The first is known to.
    fn last_that_fails(&mut self, trail: &mut [Miss]) -> io::Result<usize> {
        let mut fails = 0;
        let mut passes = trail.len();
        let mut next = trail.len() - 1;
        while next > fails && self.began.elapsed() < LAST_RUN {
            match self.try_on(&trail[next].dungeons, TIME_LIMIT)? {
                Some(miss) => (trail[next], fails) = (miss, next),
                None => passes = next,
            }
            next = fails.midpoint(passes);
        }
        Ok(fails)
    }
}
