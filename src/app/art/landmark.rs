//! The one large ornament of a small level.

use super::{
    model::{Driver, Model, at, scaled},
    rng::ArtRng,
    scenery::Scenery,
    stone::{WALL_HEIGHT, is_blank},
};
use crate::dungeon::{Cell, Direction, Grid, Theme, Tile};

const MOST_CELLS: usize = 2000;

/// The rock that is furthest right as the level is first seen, since nothing lies behind that.
pub(crate) fn landmark_cell(grid: &Grid) -> Option<Cell> {
    if grid.size().cells() > MOST_CELLS {
        return None;
    }
    // An opening in the east wall would lie behind the rock just south of it.
    let hides_ground =
        |cell| grid.tile(cell) == Tile::Rock && (1..=3).any(|rows| grid.tile_near(cell, [0, -rows, 0]) != Tile::Rock);
    let is_open_border = |cell: Cell| {
        grid.tile(cell) != Tile::Rock
            && cell.column == grid.size().columns() - 1
            && grid.tile_near(cell, [0, -1, 0]) == Tile::Rock
            && cell.row > 0
    };
    let drawn =
        grid.size().all_cells().filter(|&cell| !is_blank(grid, cell) && !hides_ground(cell) && !is_open_border(cell));
    let rightmost = drawn.max_by_key(|cell| (cell.column * 7 + cell.row, cell.floor));
    rightmost.filter(|&cell| grid.tile(cell) == Tile::Rock)
}

/// It shrinks when it would stand between the camera and the ground. At the top of a stack it is smaller, to
/// stay under the toolbar.
pub(crate) fn build_landmark(model: &mut Model, theme: Theme, is_at_the_top: bool) {
    let (ornament, size) = Scenery::of(theme).landmark;
    let size = size * if is_at_the_top { 0.62 } else { 1.0 };
    model.posed(at(0.0, WALL_HEIGHT - 0.06, 0.0), |model| {
        model.driven(Driver::Seen(Direction::East), scaled(0.3, 0.25, 0.3), 0.0, |model| {
            model.posed(scaled(size, size, size), |model| ornament.build(model, &mut ArtRng::of([0; 3])))
        })
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn the_landmark_stands_on_the_rightmost_rock_and_never_on_open_ground() {
        assert_eq!(landmark_cell(&level("#####/#SE##/#####|#####/#.###/#####").grid), Some(Cell::new(0, 1, 3)));
        assert_eq!(landmark_cell(&level("#S.E").grid), None);
        assert_eq!(landmark_cell(&level("###/#S#/#.E/###").grid), Some(Cell::new(0, 1, 2)));
    }
}
