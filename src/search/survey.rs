//! Where the flood from the start comes to. It passes through exits as through air.

use std::sync::Arc;

use super::{
    Progress, StateSpace,
    words::{self, Cells, Course},
};
use crate::dungeon::{AtExit, Cell, Dungeon, Fault, Tile};

#[derive(Debug)]
pub(crate) struct Survey {
    space: Arc<StateSpace>,
    /// The open cells that it never stands on.
    unreached: Cells,
    /// The exits that it comes to, in reading order, each with its minutes.
    escapes: Vec<(Cell, u32)>,
}

impl Survey {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Ok(Self::of(Arc::new(StateSpace::new(dungeon, AtExit::Pass, progress)?), progress))
    }

    pub fn of(space: Arc<StateSpace>, progress: &Progress) -> Self {
        let dungeon = space.dungeon();
        let (unreached, mut escapes) = if let Some(recorded) = &space.recorded {
            let (mut unreached, mut escapes) = (Cells::open(&dungeon.level().grid), Vec::new());
            for (number, minutes) in recorded.minutes_from_start().into_iter().enumerate() {
                let cell = space.state(number).cell;
                escapes.extend((dungeon.is_exit(cell) && unreached.contains(cell)).then_some((cell, minutes)));
                unreached.remove(cell);
            }
            (unreached, escapes)
        } else {
            let flood = words::flood(dungeon, Course::Everywhere, progress);
            (flood.dry(), flood.escapes.iter().map(|&(minutes, exit)| (exit.cell, minutes)).collect())
        };
        escapes.sort_unstable();
        Self { space, unreached, escapes }
    }

    pub fn space(&self) -> &Arc<StateSpace> {
        &self.space
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.dungeon().level().grid.tile(cell) != Tile::Rock && !self.unreached.contains(cell)
    }

    pub fn unreached(&self) -> &Cells {
        &self.unreached
    }

    /// How many cells it stands on.
    pub fn reachable(&self) -> usize {
        Cells::open(&self.dungeon().level().grid).count() - self.unreached.count()
    }

    pub fn minutes_to_exit(&self, exit: Cell) -> Option<u32> {
        self.escapes.binary_search_by_key(&exit, |&(cell, _)| cell).ok().map(|place| self.escapes[place].1)
    }

    pub fn is_trapped(&self) -> bool {
        self.escapes.is_empty()
    }
}
