//! Winding corridors through every floor, with a few loops so that there is a shortest route to find.

use super::{SeededRng, is_inside};
use crate::dungeon::{Cell, Direction, Grid, Size, Tile};

/// Corridors on neighbouring floors join wherever one runs over the other, so the usual lattice would need
/// a solid floor between any two. Instead a cell is dug only if it touches nothing but the corridor's tip.
pub(super) fn carve(size: Size, winding: u32, rng: &mut SeededRng) -> Grid {
    let mut grid = Grid::filled(size, Tile::Rock);
    let first = Cell::new(0, size.rows() / 2, size.columns() / 2);
    grid.set(first, Tile::Air);
    let mut corridor = vec![(first, Direction::East)];
    while let Some(&(tip, heading)) = corridor.last() {
        let weights = Direction::ALL.map(|direction| match direction {
            _ if !can_dig(&grid, tip, direction) => 0,
            Direction::Up | Direction::Down => 1,
            _ if direction == heading => 18,
            _ => 6,
        });
        let mut roll = rng.below(weights.iter().sum());
        let chosen = Direction::ALL.into_iter().zip(weights).find(|&(_, weight)| {
            let hit = roll < weight;
            roll = roll.saturating_sub(weight);
            hit
        });
        match chosen.and_then(|(direction, _)| Some((size.neighbour(tip, direction)?, direction))) {
            Some((next, direction)) => {
                grid.set(next, Tile::Air);
                corridor.push((next, direction));
            }
            None => drop(corridor.pop()),
        }
    }
    add_loops(&mut grid, winding, rng);
    grid
}

fn is_open(grid: &Grid, cell: Cell, direction: Direction) -> bool {
    grid.tile_near(cell, direction.offset()) != Tile::Rock
}

fn open_sides(grid: &Grid, cell: Cell) -> usize {
    Direction::ALL.into_iter().filter(|&direction| is_open(grid, cell, direction)).count()
}

fn can_dig(grid: &Grid, tip: Cell, direction: Direction) -> bool {
    let size = grid.size();
    let Some(next) = size.neighbour(tip, direction).filter(|&next| is_inside(size, next)) else { return false };
    // Corridors that touch at a corner look joined when they are not.
    let touches_corner = || {
        [[-1, -1], [-1, 1], [1, -1], [1, 1]].into_iter().any(|[rows, columns]| {
            let is_rock = |offset| grid.tile_near(next, offset) == Tile::Rock;
            !is_rock([0, rows, columns]) && is_rock([0, rows, 0]) && is_rock([0, 0, columns])
        })
    };
    grid.tile(next) == Tile::Rock && open_sides(grid, next) == 1 && !touches_corner()
}

/// Breaks through some walls that have a corridor on either side, and at least one if there is any.
fn add_loops(grid: &mut Grid, winding: u32, rng: &mut SeededRng) {
    let size = grid.size();
    let is_thin_wall = |grid: &Grid, cell| {
        let through =
            |direction: Direction| is_open(grid, cell, direction) && is_open(grid, cell, direction.opposite());
        grid.tile(cell) == Tile::Rock
            && open_sides(grid, cell) == 2
            && [Direction::North, Direction::East, Direction::Up].into_iter().any(through)
    };
    let mut walls: Vec<Cell> = size.all_cells().filter(|&cell| is_thin_wall(grid, cell)).collect();
    for _ in 0..walls.len().div_ceil(14 << (2 * winding)) {
        let wall = walls.swap_remove(rng.below(walls.len() as u32) as usize);
        if is_thin_wall(grid, wall) {
            grid.set(wall, Tile::Air);
        }
    }
}
