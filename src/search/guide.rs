//! The minutes to the exit from every state, found by one flood backward from the exits.

use super::{Progress, StateSpace, Verdict, flood::Minutes};
use crate::dungeon::{AtExit, Direction, Dungeon, Fault, State};

#[derive(Debug)]
pub(crate) struct Guide {
    space: StateSpace,
    to_exit: Minutes,
}

impl Guide {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        let space = StateSpace::new(dungeon, AtExit::End, progress)?;
        Ok(Self { to_exit: space.minutes_to_exit(progress), space })
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict(self.minutes_left(self.dungeon().start()))
    }

    pub fn minutes_left(&self, state: State) -> Option<u32> {
        if self.dungeon().is_exit(state.cell) { Some(0) } else { self.to_exit.get(self.space.number(state)?) }
    }

    /// The first move of a shortest route. The same state always gives the same move,
    /// so the route does not jump about while the player follows it.
    pub fn next_move(&self, state: State) -> Option<(Direction, State)> {
        let left = self.minutes_left(state)?.checked_sub(1)?;
        self.dungeon().moves(state).find(|&(_, next)| self.minutes_left(next) == Some(left))
    }

    /// Each move of a shortest route, with the state that it leads to.
    pub fn route(&self, from: State) -> impl Iterator<Item = (Direction, State)> {
        std::iter::successors(self.next_move(from), |&(_, state)| self.next_move(state))
    }
}
