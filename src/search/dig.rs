//! The fewest rocks whose removal lets the player out of a plain level.

use super::Progress;
use crate::dungeon::{Cell, Direction, Dungeon, Exits, Tile};

/// Floods through air for nothing and through rock a layer at a time. The cost lies in the cell entered,
/// not in the move, so the first way to touch a cell is a cheapest one.
pub(crate) fn fewest_rocks(dungeon: &Dungeon, progress: &Progress) -> Option<Vec<Cell>> {
    let level = dungeon.level();
    let size = dungeon.size();
    let start = dungeon.start().cell;
    let is_rock = |cell| level.grid.tile(cell) == Tile::Rock;
    let lets_out =
        |cell| level.is_exit(cell) || (level.exits == Exits::Border && is_rock(cell) && size.on_border(cell));
    let mut came: Vec<Option<Direction>> = vec![None; size.cells()];
    let mut layer = std::collections::VecDeque::from([start]);
    while !layer.is_empty() && !progress.is_cancelled() {
        let mut one_rock_further = Vec::new();
        while let Some(cell) = layer.pop_front() {
            if lets_out(cell) {
                let way_back = |&cell: &Cell| size.neighbour(cell, came[size.index(cell)]?.opposite());
                let mut rocks: Vec<Cell> =
                    std::iter::successors(Some(cell), way_back).filter(|&cell| is_rock(cell)).collect();
                rocks.reverse();
                return Some(rocks);
            }
            for direction in Direction::ALL {
                let Some(next) = size.neighbour(cell, direction).filter(|&next| next != start) else { continue };
                if came[size.index(next)].is_none() {
                    came[size.index(next)] = Some(direction);
                    if is_rock(next) { one_rock_further.push(next) } else { layer.push_back(next) }
                }
            }
        }
        layer = one_rock_further.into();
    }
    None
}
