//! How far a grid is from looking built, judged without playing it.

use crate::dungeon::{Cell, Direction, Grid, Tile};

/// More shafts than this between two floors are a sieve.
const MOST_SHAFTS: u32 = 3;
/// How many corners of cells should lie within rooms: as many as in one of 3×5.
const ROOMY: i32 = 32;

/// In the units of merit: corners, rooms that touch only by one, nooks, want of a room, lopsided floors, shafts, holes side by
/// side, and crowded pieces.
pub(super) fn roughness(grid: &Grid) -> i32 {
    let size = grid.size();
    let is_open = |cell, offset| grid.tile_near(cell, offset) != Tile::Rock;
    let is_tall = |tile| {
        matches!(tile, Tile::Start | Tile::Exit | Tile::Minotaur | Tile::Door(_) | Tile::Gate { .. } | Tile::Portal(_))
    };
    let mut roughness = 0;
    let mut shafts = 0;
    let mut in_rooms = 0;
    let mut lopsided = [0, 0];
    for cell in size.all_cells().filter(|&cell| grid.tile(cell) != Tile::Rock) {
        let tile = grid.tile(cell);
        let open = Direction::COMPASS.map(|side| is_open(cell, side.offset()));
        for (side, [rows, columns]) in [[-1, 1], [1, 1], [1, -1], [-1, -1]].into_iter().enumerate() {
            roughness += match (open[side], open[(side + 1) % 4], is_open(cell, [0, rows, columns])) {
                (false, false, true) => 14,
                (false, false, false) | (true, true, false) => 4,
                (true, true, true) => {
                    in_rooms += 1;
                    0
                }
                _ => 0,
            };
        }
        let [over_air, under_air] = [-1, 1].map(|floors| is_open(cell, [floors, 0, 0]));
        let ways_out = open.into_iter().chain([over_air, under_air]).filter(|&open| open).count();
        shafts += u32::from(over_air);
        roughness += 10 * i32::from(tile == Tile::Air && ways_out < 2)
            + 25 * i32::from(is_tall(tile) && hides_something(grid, cell))
            + 40 * i32::from(
                tile != Tile::Air && tile != Tile::Pit && (over_air || (under_air && tile != Tile::Plate)),
            )
            + 100 * i32::from(tile == Tile::Pit && !over_air)
            + 45 * i32::from(
                over_air && size.beside(cell).any(|near| grid.tile(near) != Tile::Rock && grid.is_open_below(near)),
            );
        let mirrored = [
            Cell { row: size.rows() - 1 - cell.row, ..cell },
            Cell { column: size.columns() - 1 - cell.column, ..cell },
        ];
        for axis in 0..2 {
            lopsided[axis] += i32::from(grid.tile(mirrored[axis]) == Tile::Rock);
        }
    }
    let gaps = size.floors() - 1;
    roughness
        + 2 * (ROOMY - in_rooms).max(0)
        + 3 * lopsided[0].min(lopsided[1])
        + 50 * (shafts.saturating_sub(MOST_SHAFTS * gaps) + (2 * gaps).saturating_sub(shafts)) as i32
}

/// Whether there is a piece or a hole in the cell behind, as the level is first seen.
fn hides_something(grid: &Grid, cell: Cell) -> bool {
    match grid.tile_near(cell, Direction::North.offset()) {
        Tile::Rock => false,
        Tile::Air => grid.tile_near(cell, [-1, -1, 0]) != Tile::Rock,
        _ => true,
    }
}
