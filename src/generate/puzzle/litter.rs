//! What a puzzle has that its escape does not need, which is what makes one look machine-made.

use std::collections::BTreeSet;

use crate::{
    dungeon::{Cell, Direction, Dungeon, Event, Tile},
    search::{Finding, Progress, weigh_pieces},
};

pub(super) struct Litter {
    /// Holes that nothing passes through.
    pub unused_shafts: usize,
    pub still_boulders: usize,
}

impl Litter {
    pub fn beside(dungeon: &Dungeon, route: &[Direction]) -> Self {
        let grid = &dungeon.level().grid;
        let mut holes: BTreeSet<Cell> =
            grid.size().all_cells().filter(|&cell| grid.tile(cell) != Tile::Rock && grid.is_open_below(cell)).collect();
        let mut boulders: BTreeSet<Cell> = grid.find(Tile::Boulder).collect();
        let mut state = dungeon.start();
        for &direction in route {
            for (event, _) in dungeon.events(state, direction) {
                if let Event::Walked { from, to, .. } | Event::Fell { from, to } = event {
                    // The player enters a boulder's cell only by pushing it.
                    boulders.remove(&to);
                    boulders.remove(&from);
                    if from.floor != to.floor {
                        holes.remove(&from.max(to));
                    }
                }
            }
            state = dungeon.step(state, direction).unwrap_or(state);
        }
        Self { unused_shafts: holes.len(), still_boulders: boulders.len() }
    }
}

/// How many pieces could each go without changing the answer. One that cannot be weighed counts too.
pub(super) fn idle_pieces(dungeon: &Dungeon, minutes: u32, progress: &Progress) -> usize {
    let weighed = weigh_pieces(dungeon, minutes, 1, progress);
    weighed.iter().filter(|finding| !matches!(finding, Finding::Matters { .. })).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn a_hole_that_nothing_takes_and_a_boulder_that_never_moves_are_litter() {
        let litter = Litter::beside(&dungeon("##.#.#|S@.E.@"), &[Direction::East; 3]);
        assert_eq!([litter.unused_shafts, litter.still_boulders], [1, 1]);
    }
}
