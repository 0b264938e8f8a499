//! Measures a maze that has no header, holding none of it, so that one past a limit is refused cheaply.
//!
//! A measure may fall short on odd input, since the readers check the limits too. It must not overshoot.

mod literals;
mod ron_level;
mod rows;
mod window;

pub(super) use literals::literals;
pub(super) use ron_level::ron_level;
pub(super) use rows::{bare_rows, drawn_rows};

use super::{
    Diagnostic,
    text_layer::{Lines, MAX_LINE},
};
use crate::dungeon::{CellLimit, MAX_SIDE, SizeError};

/// A maze is three deep. Anything short of this is left to the readers, which can say more.
const DEEPEST: usize = 64;

/// A small input costs little to read whatever it holds.
fn is_worth_measuring(lines: &mut Lines) -> Result<bool, Diagnostic> {
    Ok(lines.peek(MAX_LINE)?.len() >= MAX_LINE)
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Excess {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the brackets nest past the limit of three deep")]
    Nesting,
}

impl From<Excess> for Diagnostic {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Size(error) => error.into(),
            Excess::Nesting => Self::error(excess, "write a maze as rows in floors, and close every row"),
        }
    }
}

/// The size of a maze so far.
struct Tally {
    cells_left: usize,
    limit: CellLimit,
    floors: usize,
    rows_of_floor: usize,
}

impl Tally {
    fn new(limit: CellLimit) -> Self {
        Self { cells_left: limit.cells(), limit, floors: 0, rows_of_floor: 0 }
    }

    #[inline]
    fn add_row(&mut self, columns: usize) -> Result<(), SizeError> {
        self.floors += usize::from(self.rows_of_floor == 0);
        self.rows_of_floor += 1;
        if self.floors.max(self.rows_of_floor).max(columns) > MAX_SIDE as usize {
            return Err(SizeError::Side);
        }
        self.cells_left = self.cells_left.checked_sub(columns).ok_or(SizeError::Cells(self.limit))?;
        Ok(())
    }

    fn end_floor(&mut self) {
        self.rows_of_floor = 0;
    }
}
