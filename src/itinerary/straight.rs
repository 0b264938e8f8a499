//! The walk that looks shortest to someone who expects nothing to move.

use super::Itinerary;
use crate::{
    dungeon::{Dungeon, Tile},
    search::{Progress, shortest_escape},
};

/// It goes round boulders, shut gates and doors if it can, and otherwise walks into them. It runs through a copy of
/// the dungeon in which nothing moves. There is none if rock alone bars the way.
pub(crate) fn straight_walk(dungeon: &Dungeon, progress: &Progress) -> Option<Itinerary> {
    let with_obstacles_as = |obstacle: Tile| {
        let frozen = dungeon.with_pieces(|_, tile| match tile {
            Tile::Boulder | Tile::Door(_) | Tile::Gate { starts_open: false } => obstacle,
            Tile::Minotaur | Tile::Gate { .. } | Tile::Lever | Tile::Plate | Tile::Key(_) => Tile::Air,
            _ => tile,
        })?;
        let escape = shortest_escape(&frozen, progress).ok()??;
        Some(Itinerary::new(&frozen, frozen.start(), escape.route))
    };
    with_obstacles_as(Tile::Rock).or_else(|| with_obstacles_as(Tile::Air))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn it_ignores_the_minotaur_and_goes_round_what_it_can() {
        let walk = |picture| {
            straight_walk(&dungeon(picture), &Progress::default())
                .map(|walk| walk.moves().map(|way| way.letter()).collect::<String>())
        };
        assert_eq!(walk("S.ME").as_deref(), Some("EEE"));
        assert_eq!(walk("S@E/...").as_deref(), Some("SEEN"));
        assert_eq!(walk("LS+E").as_deref(), Some("EE"));
        assert_eq!(walk("S#E"), None);
    }
}
