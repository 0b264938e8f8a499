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

use super::{Diagnostic, text_layer::is_among};
use crate::dungeon::{CellLimit, MAX_SIDE, SizeError};

/// A maze is three deep. Anything short of this is left to the readers, which can say more.
const DEEPEST: usize = 64;

/// How many times the first `length` bytes are repeated after them, with only cells and digits changed.
/// That is nearly all of a large maze however it is spelt, and narrow rows are too many to take one by one.
fn repeats(bytes: &[u8], length: usize) -> usize {
    const AT_ONCE: usize = 64;
    let may_change = |byte: u8| byte.is_ascii_digit() | is_among(byte, *b"#.+E");
    let are_alike = |(earlier, later): &(&[u8; AT_ONCE], &[u8; AT_ONCE])| {
        earlier.iter().zip(*later).fold(true, |all, (&a, &b)| all & ((a == b) | (may_change(a) & may_change(b))))
    };
    let blocks = bytes.as_chunks().0.iter().zip(bytes[length..].as_chunks().0);
    AT_ONCE * blocks.take_while(are_alike).count() / length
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
    /// Of the last row.
    columns: usize,
}

impl Tally {
    fn new(limit: CellLimit) -> Self {
        Self { cells_left: limit.cells(), limit, floors: 0, rows_of_floor: 0, columns: 0 }
    }

    fn add_rows(&mut self, rows: usize, columns: usize) -> Result<(), SizeError> {
        self.floors += usize::from(self.rows_of_floor == 0);
        (self.rows_of_floor, self.columns) = (self.rows_of_floor + rows, columns);
        if self.floors.max(self.rows_of_floor).max(columns) > MAX_SIDE as usize {
            return Err(SizeError::Side);
        }
        self.cells_left = self.cells_left.checked_sub(rows * columns).ok_or(SizeError::Cells(self.limit))?;
        Ok(())
    }

    fn end_floor(&mut self) {
        self.rows_of_floor = 0;
    }
}
