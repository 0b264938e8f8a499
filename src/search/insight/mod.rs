//! What the solver can tell a builder about a level that has a way out. The editor, `rate` and `check` show the same.

mod escapes;
mod finding;
mod pieces;
mod suggest;
#[cfg(test)]
mod tests;

use escapes::{Escapes, Usage};
pub(crate) use finding::Finding;
pub(crate) use pieces::weigh_pieces;
pub(crate) use suggest::{MOST_STATES_TO_ADVISE, changed, suggestions};

use super::{MoveGraph, Progress, graph::MOST_CELLS, rating::MOST_STATES};
use crate::dungeon::{Cell, Dungeon, Grid, Tile};

/// The doubts come first.
pub(crate) fn findings(dungeon: &Dungeon, progress: &Progress) -> Vec<Finding> {
    let grid = &dungeon.level().grid;
    let pits: Vec<Cell> = grid.find(Tile::Pit).filter(|&pit| grid.tile_near(pit, [-1, 0, 0]) == Tile::Rock).collect();
    let mut found = Vec::from_iter((!pits.is_empty()).then_some(Finding::PitsOverRock(pits)));
    match MoveGraph::new(dungeon, MOST_STATES, progress) {
        _ if progress.is_cancelled() => {}
        Ok(graph) => found.extend(Escapes::of(&graph).iter().flat_map(|escapes| of_escapes(escapes, progress))),
        Err(_) if grid.size().cells() > MOST_CELLS => found.push(Finding::TooManyCells),
        Err(_) => found.push(Finding::TooManyStates),
    }
    found.sort_by_key(|finding| {
        (!finding.is_doubt(), matches!(finding, Finding::Stuck { is_part_of_the_puzzle: true, .. }))
    });
    found
}

fn of_escapes(escapes: &Escapes, progress: &Progress) -> Vec<Finding> {
    let dungeon = &escapes.graph.dungeon;
    let usage = escapes.usage();
    let mut found = escapes.dead_ends();
    found.extend(weigh_pieces(dungeon, escapes.minutes(), escapes.graph.count(), progress));
    found.push(Finding::Routes { count: escapes.route_count(), cells: usage.on_a_shortest_escape().collect() });
    found.extend(unused_cells(dungeon, &usage));
    let (taken, untaken): (Vec<_>, Vec<_>) = shafts(&dungeon.level().grid).partition(|&[bottom, top]| {
        (bottom.floor..top.floor).any(|floor| usage.crosses_above(Cell { floor, ..bottom }))
    });
    for (ends, are_taken) in [(untaken, false), (taken, true)] {
        found.extend((!ends.is_empty()).then_some(Finding::Shafts { ends, are_taken }));
    }
    found
}

/// Pieces are weighed one by one, so this looks only at bare air.
fn unused_cells(dungeon: &Dungeon, usage: &Usage) -> Option<Finding> {
    let grid = &dungeon.level().grid;
    let size = dungeon.size();
    let air = size.all_cells().filter(|&cell| grid.tile(cell) == Tile::Air && !usage.is_on_a_shortest_escape(cell));
    let (detours, never): (Vec<_>, Vec<_>) = air.partition(|&cell| usage.is_on_an_escape(cell));
    (detours.len() + never.len() > 0).then_some(Finding::Unused { detours, never })
}

/// The bottom and the top of each upright run of open cells.
fn shafts(grid: &Grid) -> impl Iterator<Item = [Cell; 2]> {
    let is_open = |cell: Cell, floors_up| grid.tile_near(cell, [floors_up, 0, 0]) != Tile::Rock;
    let bottoms =
        grid.size().all_cells().filter(move |&cell| !is_open(cell, -1) && is_open(cell, 0) && is_open(cell, 1));
    bottoms.map(move |bottom| {
        let height = (1..).take_while(|&floors_up| is_open(bottom, floors_up)).count() as u32;
        [bottom, Cell { floor: bottom.floor + height, ..bottom }]
    })
}
