//! The whole flood from the start, passing through exits as through air.

use super::{
    escape::trace_back,
    flood::{Minutes, Progress, flood},
};
use crate::dungeon::{Cell, Direction, Dungeon, State};

#[derive(Debug)]
pub(crate) struct Survey {
    dungeon: Dungeon,
    from_start: Minutes,
}

impl Survey {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Self {
        let next_to = |state| dungeon.moves(state).map(|(_, next)| next);
        let from_start = flood(&dungeon, vec![dungeon.start()], next_to, |front| progress.advance(front.len()));
        Self { dungeon, from_start }
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn minute_of(&self, state: State) -> Option<u32> {
        self.from_start.get(&self.dungeon, state)
    }

    /// When the flood first stands on a cell, and with which keys.
    pub fn first_arrival(&self, cell: Cell) -> Option<(u32, State)> {
        self.dungeon
            .states_at(cell)
            .filter_map(|state| Some((self.minute_of(state)?, state)))
            .min_by_key(|&(minute, _)| minute)
    }

    pub fn minutes_to(&self, cell: Cell) -> Option<u32> {
        self.first_arrival(cell).map(|(minute, _)| minute)
    }

    /// The way that the flood came to a state.
    pub fn route_to(&self, state: State) -> Vec<Direction> {
        trace_back(&self.dungeon, &self.from_start, state)
    }

    /// The minutes to the nearest exit.
    pub fn minutes(&self) -> Option<u32> {
        self.dungeon.level().all_exits().filter_map(|exit| self.minutes_to(exit)).min()
    }
}
