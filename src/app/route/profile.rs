//! What a strip needs of a route, found in one pass so that no frame has to make another.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{
    dungeon::Tile,
    itinerary::{Itinerary, StepKind},
};

/// More keys, portals and levers than this would cover a strip.
const MOST_PIECES: usize = 40;

pub(crate) struct Profile {
    pub route: Arc<Itinerary>,
    /// From the lowest that it is on to the highest.
    pub floors: RangeInclusive<u32>,
    /// Each key that it takes, and each portal and lever that it enters, with the minute at which that is done.
    pub pieces: Vec<(usize, Tile)>,
}

impl Profile {
    pub fn of(route: impl Into<Arc<Itinerary>>) -> Self {
        let route = route.into();
        let grid = &route.dungeon().level().grid;
        let mut lowest = route.state_at(0).cell.floor;
        let mut highest = lowest;
        let mut pieces = Vec::new();
        for (minute, step) in route.steps().iter().enumerate() {
            lowest = lowest.min(step.to().floor);
            highest = highest.max(step.to().floor);
            let tile = grid.tile(step.entered);
            let takes_a_key = step.after.keys != route.state_at(minute).keys;
            let is_used = step.kind != StepKind::Wait && matches!(tile, Tile::Portal(_) | Tile::Lever);
            if (takes_a_key || is_used) && pieces.len() < MOST_PIECES {
                pieces.push((minute + 1, tile));
            }
        }
        Self { route, floors: lowest..=highest, pieces }
    }

    pub fn minutes(&self) -> usize {
        self.route.minutes()
    }

    pub fn floor_at(&self, minute: usize) -> u32 {
        self.route.state_at(minute.min(self.minutes())).cell.floor
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Key, Portal, testing::dungeon};

    #[test]
    fn a_key_counts_when_it_is_taken_and_not_when_its_cell_is_passed_again() {
        let profile = Profile::of(Itinerary::through(&dungeon("baSB1|#####|1AE##")));
        let pieces = [(1, Tile::Key(Key::ALL[0])), (2, Tile::Key(Key::ALL[1])), (6, Tile::Portal(Portal::FIRST))];
        assert_eq!(profile.pieces, pieces);
        assert_eq!(profile.floors, 0..=2);
    }
}
