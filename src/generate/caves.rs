//! Rounded hollows: noise, smoothed by letting each cell take after its neighbours.

use super::{SeededRng, is_inside};
use crate::dungeon::{Grid, Size, Tile};

const ROUNDS: usize = 3;

pub(super) fn carve(size: Size, winding: u32, rng: &mut SeededRng) -> Grid {
    let tile = |is_rock| if is_rock { Tile::Rock } else { Tile::Air };
    // Floors join up through each other, so several can be rockier than one. A narrow one has little to spare.
    let rock = match size.rows().min(size.columns()) {
        0..7 => 12,
        _ if size.floors() == 1 => 41,
        _ => 47,
    } + 2 * winding;
    let mut grid = Grid::from_fn(size, |cell| tile(rng.percent(rock) || !is_inside(size, cell)));
    for _ in 0..ROUNDS {
        grid = Grid::from_fn(size, |cell| {
            let around = (0..9).filter_map(|number| size.offset(cell, [0, number / 3 - 1, number % 3 - 1]));
            let lead: i32 = around.map(|near| if grid.tile(near) == Tile::Rock { 1 } else { -1 }).sum();
            tile(
                !is_inside(size, cell)
                    || (lead > 0 && size.rows().min(size.columns()) >= 7)
                    || (grid.tile(cell) == Tile::Rock && lead > -3),
            )
        });
    }
    grid
}
