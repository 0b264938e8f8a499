//! Measures a maze that is written a row a line.

use super::{Tally, repeats};
use crate::{
    dungeon::CellLimit,
    formats::{
        Diagnostic,
        matrix::bare_row_length,
        text_layer::{Line, Lines, is_among, is_made_of, is_row_of_tiles},
    },
};

/// Rows shorter than this many bytes can be too many to take one by one.
const NARROW: usize = 64;

/// Refuses a `text` maze that is past a limit, or else goes back to its first line.
pub(crate) fn drawn_rows(lines: &mut Lines, limit: CellLimit) -> Result<(), Diagnostic> {
    measure(lines, limit, &Alphabet::new(b"#.E", b" \r"), |line, first| {
        let plain = line.plain();
        let row = Some(plain.trim()).filter(|row| row.is_empty() || is_row_of_tiles(line))?;
        let spaces = || row.bytes().map(|byte| byte <= b' ');
        // Spaces are surely air only if two tiles touch.
        let tiles_touch = spaces().zip(spaces().skip(1)).fold(false, |any, (this, next)| any | !(this | next));
        let not_air = if tiles_touch && row.is_ascii() { 0 } else { spaces().filter(|&is_space| is_space).count() };
        let may_be_padded = !row.is_empty() && !row.contains('.');
        Some((row.chars().count() - not_air).max(first.filter(|_| may_be_padded).unwrap_or(0)))
    })
}

/// Refuses a matrix of bare rows that is past a limit, or else goes back to its first line.
pub(crate) fn bare_rows(lines: &mut Lines, limit: CellLimit) -> Result<(), Diagnostic> {
    const CELLS: [u8; 6] = *b"01#.+E";
    measure(lines, limit, &Alphabet::new(&CELLS, b" \t\r,;|\"'"), |line, first| {
        let row = line.text.as_bytes();
        let Some(columns) = first.filter(|_| is_made_of(row, *b"01#.+Ee \t,;|\"'")) else {
            return bare_row_length(line, first);
        };
        // Rows are all of one length, so the cells of one that has room for so many need no counting.
        match row.iter().position(|&byte| is_among(byte, CELLS)) {
            None => Some(0),
            Some(start) => (row.len() - start >= columns).then_some(columns),
        }
    })
}

/// `cells` is told the first row's length. It gives none for a blank line, and `None` for prose.
fn measure(
    lines: &mut Lines,
    limit: CellLimit,
    alphabet: &Alphabet,
    cells: impl Fn(&Line, Option<usize>) -> Option<usize>,
) -> Result<(), Diagnostic> {
    let (mut tally, mut first_row) = (Tally::new(limit), None);
    loop {
        let before = lines.offset();
        let Some(line) = lines.next_line()? else { return lines.restart() };
        match cells(&line, first_row.as_ref().map(|&(columns, _)| columns)) {
            None => {}
            Some(0) => tally.end_floor(),
            Some(columns) => {
                let (_, origin) = first_row.get_or_insert_with(|| (columns, line.start()));
                let length = (lines.offset() - before) as usize;
                let more = lines.skip_lines(length, |bytes| match repeats(bytes, length) {
                    0 if length < NARROW => alphabet.leading_rows(&bytes[length..]),
                    rows => (rows, rows * length),
                });
                tally.add_rows(1 + more, columns).map_err(|error| Diagnostic::from(error).at(origin.clone()))?;
            }
        }
    }
}

/// The bytes that make a line a row, and all those that it may hold.
struct Alphabet {
    is_cell: [bool; 256],
    is_allowed: [bool; 256],
}

impl Alphabet {
    fn new(cells: &[u8], others: &[u8]) -> Self {
        let table = |bytes: &[u8]| std::array::from_fn(|byte| bytes.contains(&(byte as u8)));
        Self { is_cell: table(cells), is_allowed: table(&[cells, others].concat()) }
    }

    /// How many lines at the start are surely narrow rows, and their bytes.
    fn leading_rows(&self, bytes: &[u8]) -> (usize, usize) {
        let (mut rows, mut length, mut has_cell) = (0, 0, false);
        for (at, &byte) in bytes.iter().enumerate() {
            if byte == b'\n' && has_cell {
                (rows, length, has_cell) = (rows + 1, at + 1, false);
            } else if !self.is_allowed[usize::from(byte)] || at - length > NARROW {
                break;
            }
            has_cell |= self.is_cell[usize::from(byte)];
        }
        (rows, length)
    }
}
