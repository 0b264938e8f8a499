//! Changes to a level that are only watched: a wall made or broken, and the start or an exit moved.

use crate::dungeon::{Cell, Dungeon, Level, Tile};

pub(super) fn can_be_dragged(level: &Level, cell: Cell) -> bool {
    level.size().contains(cell) && matches!(level.grid.tile(cell), Tile::Start | Tile::Exit)
}

/// None unless it moves onto air.
pub(super) fn with_tile_moved(level: &Level, from: Cell, to: Cell) -> Option<Level> {
    if level.grid.tile(to) != Tile::Air {
        return None;
    }
    let mut changed = level.clone();
    changed.grid.set(to, level.grid.tile(from));
    changed.grid.set(from, Tile::Air);
    playable(changed)
}

/// None on a piece.
pub(super) fn with_wall_toggled(level: &Level, cell: Cell) -> Option<Level> {
    let tile = match level.grid.tile(cell) {
        Tile::Rock => Tile::Air,
        Tile::Air => Tile::Rock,
        _ => return None,
    };
    let mut changed = level.clone();
    changed.grid.set(cell, tile);
    playable(changed)
}

/// A change may leave a boulder hanging, and there would then be no search to watch.
fn playable(level: Level) -> Option<Level> {
    Dungeon::new(level.clone()).is_ok().then_some(level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::{level, picture};

    #[test]
    fn only_rock_and_air_change_places_and_the_level_stays_playable() {
        let toggled = |floor, column| {
            with_wall_toggled(&level("S.#E|##@#"), Cell::new(floor, 0, column)).map(|level| picture(&level))
        };
        assert_eq!([toggled(0, 1), toggled(1, 0)], [Some("S##E|##@#".into()), Some("S.#E|.#@#".into())]);
        assert_eq!([toggled(0, 0), toggled(0, 2)], [None, None]);
    }
}
