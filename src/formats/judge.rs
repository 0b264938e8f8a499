//! The Dungeon Master problem's format: `L R C`, then L blocks of R rows. Read as a stream.

use super::{
    Diagnostic, Found, Marks, Place, Source, count,
    rows::{plain_tile, unknown_plain_tile},
    text_layer::{Line, Lines, Prose, integers, is_made_of, is_row_of_tiles},
};
use crate::dungeon::{CellLimit, Grid, Level, Size, Tile};

pub(super) struct Judge {
    lines: Lines,
    limit: CellLimit,
    /// Someone is typing, so nothing after `0 0 0` is waited for.
    typed: bool,
    any_header: bool,
}

/// The three integers of a header line.
pub(super) fn header(line: &Line) -> Option<[i64; 3]> {
    integers(line)?.try_into().ok()
}

impl Judge {
    pub fn new(lines: Lines, limit: CellLimit, typed: bool) -> Self {
        Self { lines, limit, typed, any_header: false }
    }

    /// Skips blank lines and prose up to the next header.
    fn next_header(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<([i64; 3], Place)>, Diagnostic> {
        let mut prose = Prose::default();
        let mut found = None;
        while found.is_none()
            && let Some(line) = self.lines.next_line()?
        {
            if line.is_blank() {
                continue;
            } else if let Some(sides) = header(&line) {
                found = Some((sides, line.start()));
            } else if is_row_of_tiles(&line) {
                let (cause, mend) = if self.any_header {
                    ("this row is left over", "check the floors and rows in the header above it")
                } else {
                    ("this row comes before any header", "begin with the floors, rows and columns, as in 3 4 5")
                };
                return Err(Diagnostic::error(cause, mend).at(line.start()));
            } else {
                prose.skip(&line);
            }
        }
        if found.is_none() && !self.any_header {
            return Err(Diagnostic::error("no dungeon found", "begin with the floors, rows and columns, as in 3 4 5"));
        }
        self.any_header = true;
        warnings.extend(prose.warning());
        Ok(found)
    }

    fn read_rows(&mut self, size: Size, origin: Place) -> Result<Found, Diagnostic> {
        let mut symbols = Vec::new();
        let mut marks = Marks::default();
        let columns = size.columns() as usize;
        loop {
            self.lines.take_plain_rows(columns, size.cells(), &mut symbols);
            if symbols.len() == size.cells() {
                break;
            }
            let cut_short = |rows_read: usize| {
                let rows = size.floors() * size.rows();
                Diagnostic::error(
                    format!(
                        "the dungeon ends after {} of the {rows} that its header promises",
                        count(rows_read, "row")
                    ),
                    "add the missing rows, or correct the header: floors, rows, columns",
                )
            };
            let Some(line) = self.lines.next_line()? else {
                return Err(cut_short(symbols.len() / columns).at(origin));
            };
            let rows_read = symbols.len() / columns;
            read_row(&line, columns, &mut symbols, &mut marks)
                .map_err(|error| if header(&line).is_some() { cut_short(rows_read).at(line.start()) } else { error })?;
        }
        Ok(Found::new(Level::new(Grid::from_symbols(size, symbols)), Some(origin), marks))
    }
}

/// Appends a row of `columns` cells, or nothing if the line is blank.
fn read_row(line: &Line, columns: usize, symbols: &mut Vec<u8>, marks: &mut Marks) -> Result<(), Diagnostic> {
    if line.text.len() == columns && is_made_of(line.text.as_bytes(), *b"#.SE") {
        for offset in memchr::memchr_iter(Tile::Start.symbol(), line.text.as_bytes()) {
            marks.note(symbols.len() + offset, Tile::Start, || Some(line.place(offset)));
        }
        symbols.extend(line.text.as_bytes());
        return Ok(());
    }
    let mut length = 0;
    let mut first_extra = None;
    for (offset, c) in line.visible() {
        let tile = plain_tile(c).ok_or_else(|| unknown_plain_tile(c).at(line.place(offset)))?;
        length += 1;
        if length > columns {
            first_extra.get_or_insert(offset);
            continue;
        }
        marks.note(symbols.len(), tile, || Some(line.place(offset)));
        symbols.push(tile.symbol());
    }
    if length == 0 || length == columns {
        return Ok(());
    }
    let cause = format!("this row has {}, but the header says {columns}", count(length, "cell"));
    let place = first_extra.map_or_else(|| line.end(), |offset| line.place(offset));
    Err(Diagnostic::error(cause, "correct the row, or the header: floors, rows, columns").at(place))
}

impl Source for Judge {
    fn next_level(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        let mut closed = false;
        while let Some((sides, place)) = self.next_header(warnings)? {
            if sides == [0; 3] {
                closed = true;
                if self.typed {
                    break;
                }
            } else if closed {
                let mend = "remove the 0 0 0 above it, or this dungeon";
                return Err(Diagnostic::error("a dungeon follows the closing 0 0 0", mend).at(place));
            } else {
                let size = Size::new(sides.map(|side| side.max(0) as u64), self.limit)
                    .map_err(|error| Diagnostic::from(error).at(place.clone()))?;
                return self.read_rows(size, place).map(Some);
            }
        }
        Ok(None)
    }
}
