//! When the flood from the start first stands on each cell. It passes through exits as through air.

use std::sync::Arc;

use super::{
    MoveGraph, Progress, StateSpace,
    words::{BitPlanes, Cells, Course, Flood, Lattice},
};
use crate::dungeon::{Cell, Dungeon, State};

#[derive(Debug)]
pub(crate) struct Distances {
    space: Arc<StateSpace>,
    lattice: Lattice,
    /// The number of the first state on each cell, or with nothing heavy, its minute and its layer in one.
    first: BitPlanes,
    /// With heavy things, by the number of each state.
    from_start: Vec<u32>,
}

impl Distances {
    pub fn of(space: Arc<StateSpace>, progress: &Progress) -> Self {
        let dungeon = space.dungeon();
        let lattice = Lattice::new(space.dungeon().size());
        let mut reached = Cells::none(dungeon.size());
        let mut first = BitPlanes::new(lattice.bricks);
        let mut note = |word, arrival: usize| first.set(reached.insert_word(word), arrival as u32);
        if space.graph.is_some() {
            for number in 0..space.count() {
                note(lattice.word(0, space.state(number).cell), number);
            }
        } else {
            let layers = dungeon.layers();
            Flood::new(dungeon).run(Course::Everywhere, progress, |word, minute| {
                note(word, minute as usize * layers + word.brick / lattice.bricks);
            });
        }
        let from_start = space.graph.as_ref().map(MoveGraph::minutes_from_start).unwrap_or_default();
        Self { space, lattice, first, from_start }
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    /// When the flood first stands on a cell, and in which state.
    #[inline]
    pub fn first_arrival(&self, cell: Cell) -> Option<(u32, State)> {
        let first = self.first.get(self.lattice.word(0, cell))?;
        let layers = self.dungeon().layers() as u32;
        Some(match self.from_start.get(first as usize) {
            Some(&minute) => (minute, self.space.state(first as usize)),
            None => (first / layers, self.dungeon().state_in((first % layers) as usize, cell)),
        })
    }

    pub fn minutes_to(&self, cell: Cell) -> Option<u32> {
        self.first_arrival(cell).map(|(minute, _)| minute)
    }
}

#[cfg(test)]
impl Distances {
    pub fn new(dungeon: &Dungeon) -> Self {
        let progress = &Progress::default();
        Self::of(Arc::new(StateSpace::widest(dungeon.clone(), progress).unwrap()), progress)
    }
}
