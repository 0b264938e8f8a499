//! A maze drawn in text: rows of `#`, `S`, `E` and dots or spaces, with no header.

use std::ops::Range;

use super::{
    Diagnostic, Found, Place, count,
    rows::Rows,
    rows::{plain_tile, unknown_plain_tile},
    text_layer::{Line, Lines, Prose, is_row_of_tiles, plain_chars},
};
use crate::dungeon::{CellLimit, MAX_SIDE, SizeError, Tile, is_rock_and_air};

/// What a space means depends on every row, so the rows are read twice.
pub(super) fn read(lines: &mut Lines, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    lines.hold_all();
    let mut spacing = Spacing::default();
    let skipped = for_each_row(lines, |line, starts_a_floor| {
        spacing.note(line, starts_a_floor);
        spacing.check_size(limit)
    })?;
    warnings.extend(skipped);
    let origin = spacing.origin.clone();
    let origin = origin.ok_or_else(|| Diagnostic::error("no dungeon found", "draw rows of #, ., S and E"))?;
    let air_from = spacing.columns_of_air(limit)?;

    lines.restart();
    let mut rows = Rows::new(limit);
    let mut padded = 0;
    let mut first_padded = None;
    let mut last_row = None;
    for_each_row(lines, |line, starts_a_floor| {
        if starts_a_floor && rows.floor_is_open() {
            rows.end_floor().map_err(|error| error.at(last_row.take()))?;
        }
        if push_row(&mut rows, line, air_from.as_ref())? > 0 {
            first_padded.get_or_insert_with(|| line.end());
            padded += 1;
        }
        last_row = Some(line.start());
        rows.end_row().map_err(|error| error.at(line.start()))
    })?;
    rows.end_floor().map_err(|error| error.at(last_row))?;
    let found = rows.finish_as_maze(origin)?;
    found.refuse_double_spacing()?;
    let padding = Diagnostic::warning(
        format!("padded {} with air", count(padded, "short row")),
        "write air as dots to be sure of it",
    );
    warnings.extend(first_padded.map(|place| padding.at(place)));
    Ok(found)
}

/// Gives how many cells of air had to be added at the row's end.
fn push_row(rows: &mut Rows, line: &Line, air_from: Option<&Range<usize>>) -> Result<usize, Diagnostic> {
    let mut push = |(offset, c): (usize, char)| {
        let tile = if c == ' ' { Some(Tile::Air) } else { plain_tile(c) };
        rows.push(tile.ok_or_else(|| unknown_plain_tile(c).at(line.place(offset)))?, || Some(line.place(offset)));
        Ok::<_, Diagnostic>(())
    };
    match air_from {
        None if is_rock_and_air(line.text.as_bytes()) => rows.push_plain(line.text.as_bytes()),
        None => line.visible().try_for_each(push)?,
        Some(columns) => {
            let mut cells = plain_chars(&line.text).take(columns.end).skip(columns.start);
            let missing = cells.try_fold(columns.len(), |missing, cell| push(cell).map(|()| missing - 1))?;
            rows.push_plain(&vec![Tile::Air.symbol(); missing]);
            return Ok(missing);
        }
    }
    Ok(0)
}

/// Hands over each row, and whether a blank line came before it. Gives the warning for the prose around them.
fn for_each_row(
    lines: &mut Lines,
    mut each: impl FnMut(&Line, bool) -> Result<(), Diagnostic>,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let mut prose = Prose::default();
    let mut after_blank = true;
    let mut last_length = None;
    // The last line of prose, while no blank line has come since, with its length if it could be a mistyped row.
    let mut touching: Option<(Place, Option<usize>)> = None;
    let doubtful = |place| {
        Diagnostic::error(
            "this may be a row or a remark",
            "use only #, ., S and E in rows, and set remarks apart with a blank line",
        )
        .at(place)
    };
    while let Some(line) = lines.next_line()? {
        let length = line.plain().trim().chars().count();
        if line.is_blank() {
            after_blank = true;
            touching = None;
        } else if is_row_of_tiles(&line) {
            if let Some((place, _)) = touching.take().filter(|&(_, same)| !after_blank || same == Some(length)) {
                return Err(doubtful(place));
            }
            last_length = Some(length);
            each(&line, std::mem::take(&mut after_blank))?;
        } else {
            let like_a_row = line.text.contains(['#', '.']).then_some(length);
            if !after_blank && like_a_row == last_length {
                return Err(doubtful(line.start()));
            }
            prose.skip(&line);
            touching = Some((line.start(), like_a_row));
        }
    }
    Ok(prose.warning())
}

/// How the rows use dots and spaces.
#[derive(Default)]
struct Spacing {
    origin: Option<Place>,
    rows: usize,
    floors: usize,
    rows_of_floor: usize,
    /// From the least indentation to the furthest tile.
    columns: Option<Range<usize>>,
    cells_of_first_row: usize,
    has_dots: bool,
    /// The first row with a space between its tiles.
    first_gap: Option<Place>,
    tiles_touch: bool,
    /// Some row is not tiles and single spaces by turns.
    is_uneven: bool,
}

impl Spacing {
    fn note(&mut self, line: &Line, starts_a_floor: bool) {
        let plain = line.plain();
        let indent = plain.chars().take_while(|c| c.is_whitespace()).count();
        let row = plain.trim();
        let own = indent..indent + row.chars().count();
        let spaces = || row.chars().map(char::is_whitespace);
        if self.origin.is_none() {
            self.origin = Some(line.start());
            self.cells_of_first_row = line.visible().count();
        }
        self.rows += 1;
        self.floors += usize::from(starts_a_floor);
        self.rows_of_floor = if starts_a_floor { 1 } else { self.rows_of_floor + 1 };
        self.columns =
            Some(self.columns.take().map_or(own.clone(), |all| all.start.min(own.start)..all.end.max(own.end)));
        self.has_dots = self.has_dots || row.contains('.');
        if self.first_gap.is_none() && !is_rock_and_air(row.as_bytes()) && spaces().any(|is_space| is_space) {
            self.first_gap = Some(line.start());
        }
        self.tiles_touch = self.tiles_touch || spaces().zip(spaces().skip(1)).any(|(this, next)| !this && !next);
        self.is_uneven = self.is_uneven || spaces().enumerate().any(|(column, is_space)| is_space != (column % 2 == 1));
    }

    /// Refuses rows that are past a limit whatever their spaces turn out to mean.
    fn check_size(&self, limit: CellLimit) -> Result<(), Diagnostic> {
        let columns = self.cells_of_first_row;
        let error = if self.floors.max(self.rows_of_floor).max(columns) > MAX_SIDE as usize {
            SizeError::Side
        } else if columns * self.rows > limit.cells() {
            SizeError::Cells(limit)
        } else {
            return Ok(());
        };
        Err(Diagnostic::from(error).at(self.origin.clone()))
    }

    /// The columns that the maze lies in if spaces are its air, or `None` if they mean nothing.
    fn columns_of_air(self, limit: CellLimit) -> Result<Option<Range<usize>>, Diagnostic> {
        let refuse = |place, cause| Err(Diagnostic::error(cause, "write every air cell as a dot").at(place));
        // Padding can make a short text a large level.
        let width = self.columns.as_ref().map_or(0, Range::len);
        let too_large = |error| Err(Diagnostic::from(error).at(self.origin));
        match self.first_gap {
            Some(place) if self.has_dots && self.tiles_touch => {
                refuse(place, "the maze has both dots and spaces, so the spaces may or may not be air")
            }
            _ if self.has_dots => Ok(None),
            Some(place) if !self.is_uneven => {
                refuse(place, "the spaces may be air, or may only stand between the cells")
            }
            _ if width > MAX_SIDE as usize => too_large(SizeError::Side),
            _ if width.saturating_mul(self.rows) > limit.cells() => too_large(SizeError::Cells(limit)),
            _ => Ok(self.columns),
        }
    }
}
