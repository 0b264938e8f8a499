//! Makes levels to order. The solver checks each before it is handed over.
//!
//! Puzzles apart, a seed's level is a promise: it is the same on every platform and in every release. So nothing here uses
//! floating point or a library's sampling, and the order of the dice rolls must never change.

mod caves;
mod furnish;
mod maze;
mod puzzle;
mod request;
mod rng;
mod rooms;
#[cfg(test)]
mod tests;

pub(crate) use puzzle::{Daily, PIECES, PuzzleOrder, make_puzzle};
pub use request::Style;
pub(crate) use request::{Request, Unmet, parse_minutes, parse_size};
pub(crate) use rng::{SeededRng, fresh_seed};

use crate::{
    dungeon::{Cell, Dungeon, Level, Size, Tile},
    search::{Progress, verdict},
};

/// How many search states all attempts together may take, which keeps a refusal within seconds.
const EFFORT: usize = 6_000_000;

/// Makes the level of `request` that has `number`, counted from 0, in its seed's series.
pub(crate) fn generate(request: &Request, number: u64, progress: &Progress) -> Result<Level, Unmet> {
    request.check()?;
    let mut rng = SeededRng::new(&request.seed, number);
    let mut unmet = Unmet::NoRoom;
    for attempt in 0..(EFFORT / (request.size.cells() << request.keys)).clamp(2, 300) {
        if progress.is_cancelled() {
            break;
        }
        // Later attempts wind more tightly, for longer routes.
        let winding = (attempt / 4).min(4) as u32;
        let grid = match request.style {
            Style::Maze => maze::carve(request.size, winding, &mut rng),
            Style::Caves => caves::carve(request.size, winding, &mut rng),
            Style::Rooms => rooms::carve(request.size, winding, &mut rng),
        };
        match furnish::furnish(grid, request, &mut rng).and_then(|level| verified(level, request)) {
            Ok(level) => return Ok(Level { name: request.name(), ..level }),
            Err(failure) => unmet = unmet.or_closer(failure),
        }
    }
    Err(unmet)
}

fn verified(level: Level, request: &Request) -> Result<Level, Unmet> {
    let minutes = |level: &Level| verdict(&Dungeon::new(level.clone()).ok()?, &Progress::default()).ok()?.minutes();
    match (minutes(&level), &request.minutes) {
        (Some(_), _) if request.trapped => return Err(Unmet::Trap),
        (None, _) if !request.trapped => return Err(Unmet::NoRoom),
        (Some(took), Some(wanted)) if !wanted.contains(&took) => {
            return Err(Unmet::Minutes { wanted: wanted.clone(), closest: took });
        }
        _ => {}
    }
    for (cell, _) in level.grid.features().filter(|(_, tile)| matches!(tile, Tile::Key(_))) {
        let mut without = level.clone();
        without.grid.set(cell, Tile::Air);
        if minutes(&without).is_some() {
            return Err(Unmet::Keys(request.keys));
        }
    }
    Ok(level)
}

/// Whether a cell is inside the outer wall, which a floor has along each side that is long enough.
fn is_inside(size: Size, cell: Cell) -> bool {
    let inside = |at: u32, side: u32| side < 5 || (1..side - 1).contains(&at);
    inside(cell.row, size.rows()) && inside(cell.column, size.columns())
}
