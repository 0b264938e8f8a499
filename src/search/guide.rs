//! The minutes to the exit from every state, found by one flood backward from the exits.

use super::{
    Verdict,
    flood::{Minutes, Progress, flood},
};
use crate::dungeon::{Direction, Dungeon, State};

#[derive(Debug)]
pub(crate) struct Guide {
    dungeon: Dungeon,
    to_exit: Minutes,
}

impl Guide {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Self {
        let to_exit = flood(
            &dungeon,
            dungeon.level().all_exits().flat_map(|exit| dungeon.states_at(exit)).collect(),
            |state| dungeon.arrivals(state).map(|(from, _)| from),
            |front| progress.advance(front.len()),
        );
        Self { dungeon, to_exit }
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn verdict(&self) -> Verdict {
        Verdict(self.minutes_left(self.dungeon.start()))
    }

    pub fn minutes_left(&self, state: State) -> Option<u32> {
        self.to_exit.get(&self.dungeon, state)
    }

    /// The first move of a shortest route. The same state always gives the same move,
    /// so the route does not jump about while the player follows it.
    pub fn next_move(&self, state: State) -> Option<(Direction, State)> {
        let left = self.minutes_left(state)?.checked_sub(1)?;
        self.dungeon.moves(state).find(|&(_, next)| self.minutes_left(next) == Some(left))
    }

    /// Each move of a shortest route, with the state that it leads to.
    pub fn route(&self, from: State) -> impl Iterator<Item = (Direction, State)> {
        std::iter::successors(self.next_move(from), |&(_, state)| self.next_move(state))
    }
}
