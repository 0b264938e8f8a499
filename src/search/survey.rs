//! Where the flood from the start comes to. It passes through exits as through air.

use std::sync::Arc;

use super::{
    Progress, StateSpace,
    words::{self, BitPlanes, Cells, Course, Lattice},
};
use crate::dungeon::{Cell, Dungeon, Tile};

#[derive(Debug)]
pub(crate) struct Survey {
    space: Arc<StateSpace>,
    /// The open cells that it never stands on.
    unreached: Cells,
    lattice: Lattice,
    exit_minutes: BitPlanes,
}

impl Survey {
    pub fn of(space: Arc<StateSpace>, progress: &Progress) -> Self {
        let dungeon = space.dungeon();
        let lattice = Lattice::new(space.dungeon().size());
        let (unreached, exit_minutes) = if let Some(graph) = &space.graph {
            let mut unreached = Cells::open(&dungeon.level().grid);
            let mut exit_minutes = BitPlanes::new(lattice.bricks);
            for (number, minutes) in graph.minutes_from_start().into_iter().enumerate() {
                let cell = space.state(number).cell;
                if dungeon.is_exit(cell) && unreached.contains(cell) {
                    exit_minutes.set(lattice.word(0, cell), minutes);
                }
                unreached.remove(cell);
            }
            (unreached, exit_minutes)
        } else {
            let flood = words::flood(dungeon, Course::Everywhere, progress);
            (flood.dry(), flood.exit_minutes)
        };
        Self { space, unreached, lattice, exit_minutes }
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
        self.exit_minutes.get(self.lattice.word(0, exit))
    }

    pub fn is_trapped(&self) -> bool {
        self.exit_minutes.is_empty()
    }
}
