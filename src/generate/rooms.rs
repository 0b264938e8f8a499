//! Rooms joined by corridors, on storeys joined by shafts.

use std::ops::RangeInclusive;

use super::SeededRng;
use crate::dungeon::{Cell, Grid, Size, Tile};

/// Each room has a plot about this wide to itself.
const PLOT: u32 = 6;

pub(super) fn carve(size: Size, winding: u32, rng: &mut SeededRng) -> Grid {
    let mut grid = Grid::filled(size, Tile::Rock);
    // A solid floor lies between two storeys, or every room would open into the one above.
    let mut storeys: Vec<u32> = (0..size.floors()).step_by(2).collect();
    if size.floors() > 2 {
        storeys.pop();
    }
    storeys.extend((size.floors() > 1).then(|| size.floors() - 1));
    let rows = plots(size.rows());
    let columns = plots(size.columns());
    let mut below: Vec<Cell> = Vec::new();
    for &floor in &storeys {
        // With only two floors, each takes half of the plan.
        let columns = match size.floors() {
            2 if columns.len() > 1 => columns.chunks(columns.len().div_ceil(2)).nth(floor as usize).unwrap_or(&columns),
            _ => &columns,
        };
        let mut middles = Vec::new();
        for (row, plot_rows) in rows.iter().enumerate() {
            for (column, plot_columns) in columns.iter().enumerate() {
                let middle = dig_room(&mut grid, floor, [plot_rows, plot_columns], rng);
                let west = (column > 0).then(|| middles[middles.len() - 1]);
                let north = (row > 0).then(|| middles[middles.len() - columns.len()]);
                let joined = match (west, north) {
                    (Some(_), Some(_)) if rng.percent(24 - 6 * winding) => [west, north],
                    (Some(_), Some(_)) if rng.percent(50) => [west, None],
                    _ => [north.or(west), None],
                };
                for other in joined.into_iter().flatten() {
                    dig_way(&mut grid, middle, other);
                }
                middles.push(middle);
            }
        }
        for _ in 0..if winding == 0 { below.len().min(2) } else { below.len().min(1) } {
            let foot = below[rng.below(below.len() as u32) as usize];
            if let Some(&head) = middles.iter().min_by_key(|middle| middle.distance(foot)) {
                dig_way(&mut grid, foot, head);
            }
        }
        below = middles;
    }
    grid
}

/// Shares a side out among plots, with a wall between them and around them if there is room.
fn plots(side: u32) -> Vec<RangeInclusive<u32>> {
    if side < 5 {
        return vec![0..=side - 1];
    }
    let count = ((side - 1) / PLOT).max(1);
    (0..count).map(|plot| 1 + plot * (side - 1) / count..=(plot + 1) * (side - 1) / count - 1).collect()
}

/// Returns the middle of the room.
fn dig_room(grid: &mut Grid, floor: u32, plot: [&RangeInclusive<u32>; 2], rng: &mut SeededRng) -> Cell {
    let [rows, columns] = plot.map(|span| {
        let room = span.end() - span.start() + 1;
        let length = rng.within(room.min(3)..=room);
        let first = span.start() + rng.below(room - length + 1);
        first..first + length
    });
    for row in rows.clone() {
        for column in columns.clone() {
            grid.set(Cell::new(floor, row, column), Tile::Air);
        }
    }
    Cell::new(floor, (rows.start + rows.end) / 2, (columns.start + columns.end) / 2)
}

/// Digs along the floors, then the rows, then the columns.
fn dig_way(grid: &mut Grid, from: Cell, to: Cell) {
    let mut at = from.to_array();
    let goal = to.to_array();
    while let Some(axis) = (0..3).find(|&axis| at[axis] != goal[axis]) {
        at[axis] = if at[axis] < goal[axis] { at[axis] + 1 } else { at[axis] - 1 };
        grid.set(Cell::new(at[0], at[1], at[2]), Tile::Air);
    }
}
