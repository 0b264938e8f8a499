//! The whole flood from the start, passing through exits as through air.

use std::sync::Arc;

use super::{Progress, StateSpace, escape::trace_back, flood::Minutes};
use crate::dungeon::{AtExit, Cell, Direction, Dungeon, Fault, State};

#[derive(Debug)]
pub(crate) struct Survey {
    space: Arc<StateSpace>,
    from_start: Minutes,
    /// With heavy things, the number of the first state on each cell.
    first_at: Option<Vec<Option<u32>>>,
}

impl Survey {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Ok(Self::of(StateSpace::new(dungeon, AtExit::Pass, progress)?, progress))
    }

    pub fn of(space: StateSpace, progress: &Progress) -> Self {
        Self {
            from_start: space.minutes_from_start(progress),
            first_at: space.first_at_each_cell(),
            space: Arc::new(space),
        }
    }

    pub fn space(&self) -> &Arc<StateSpace> {
        &self.space
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    pub fn minute_of(&self, state: State) -> Option<u32> {
        self.from_start.get(self.space.number(state)?)
    }

    /// When the flood first stands on a cell, and in which state.
    pub fn first_arrival(&self, cell: Cell) -> Option<(u32, State)> {
        let timed = |state| Some((self.minute_of(state)?, state));
        match &self.first_at {
            Some(first_at) => timed(self.space.state(first_at[self.dungeon().size().index(cell)]? as usize)),
            None => self.dungeon().dense_states_at(cell).filter_map(timed).min_by_key(|&(minute, _)| minute),
        }
    }

    pub fn minutes_to(&self, cell: Cell) -> Option<u32> {
        if self.first_at.is_some() {
            return self.first_arrival(cell).map(|(minute, _)| minute);
        }
        let (dungeon, size) = (self.dungeon(), self.dungeon().size());
        (size.index(cell)..dungeon.dense_count())
            .step_by(size.cells())
            .filter_map(|number| self.from_start.get(number))
            .min()
    }

    /// The way that the flood came to a state.
    pub fn route_to(&self, state: State) -> Vec<Direction> {
        trace_back(&self.space, &self.from_start, state)
    }

    /// The minutes to the nearest exit.
    pub fn minutes(&self) -> Option<u32> {
        self.dungeon().level().all_exits().filter_map(|exit| self.minutes_to(exit)).min()
    }
}
