//! What each piece is worth: the shortest escape with air in its place.

use std::collections::BTreeSet;

use super::Finding;
use crate::{
    dungeon::{Cell, Dungeon, Grid, Tile},
    search::{Progress, verdict},
};

/// Each piece takes a search, so their number and the states of all those searches are bounded.
const MOST_PIECES: usize = 64;
const MOST_WORK: usize = 1 << 23;

/// `states` is about how many each search takes up.
pub(crate) fn weigh_pieces(dungeon: &Dungeon, minutes: u32, states: usize, progress: &Progress) -> Vec<Finding> {
    let pieces: Vec<_> = pieces(&dungeon.level().grid).take(MOST_PIECES + 1).collect();
    if pieces.len() > MOST_PIECES || pieces.len() * states > MOST_WORK {
        return vec![Finding::TooManyPieces];
    }
    let weighed = pieces.into_iter().take_while(|_| !progress.is_cancelled()).map(|(tile, cells)| {
        let without = match dungeon.without(|cell, _| cells.contains(&cell)) {
            Some(rest) => verdict(&rest, progress).ok().map(|verdict| verdict.minutes()),
            // What it held up falls on the player.
            None => Some(None),
        };
        let cells = Vec::from_iter(cells);
        match without {
            Some(without) if without == Some(minutes) => Finding::Idle { tile, cells },
            Some(without) => Finding::Matters { tile, cells, without },
            None => Finding::Unweighed { tile, cells },
        }
    });
    weighed.collect()
}

/// A portal goes with its twin, and a current with all that it joins.
fn pieces(grid: &Grid) -> impl Iterator<Item = (Tile, BTreeSet<Cell>)> {
    let mut taken = BTreeSet::<Cell>::new();
    grid.features().filter(|(_, tile)| !tile.is_plain()).filter_map(move |(first, tile)| {
        if taken.contains(&first) {
            return None;
        }
        let cells = match tile {
            Tile::Portal(_) => grid.find(tile).collect(),
            Tile::Current(_) => stream(grid, first),
            _ => BTreeSet::from([first]),
        };
        taken.extend(&cells);
        Some((tile, cells))
    })
}

fn stream(grid: &Grid, first: Cell) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::from([first]);
    let mut waiting = vec![first];
    while let Some(cell) = waiting.pop() {
        let beside = grid.size().beside(cell);
        waiting.extend(beside.filter(|&near| matches!(grid.tile(near), Tile::Current(_)) && cells.insert(near)));
    }
    cells
}
