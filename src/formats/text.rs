//! A maze drawn in text: rows of `#`, `S`, `E` and dots or spaces, with no header.

use super::{
    Diagnostic, Found, Place, count,
    judge::{plain_tile, unknown_plain_tile},
    rows::Rows,
    text_layer::{Line, Lines, MANY_CELLS, Prose, is_row_of_tiles, plain_chars},
};
use crate::dungeon::{CellLimit, MAX_SIDE, SizeError, Tile};

/// A row as it was typed, and whether a blank line came before it.
struct Drawn {
    line: Line<'static>,
    starts_a_floor: bool,
}

impl Drawn {
    /// Its characters from the first that is visible to the last, and how many come before them.
    fn span(&self) -> (usize, Vec<char>) {
        let plain = self.line.plain();
        (plain.chars().take_while(|c| c.is_whitespace()).count(), plain.trim().chars().collect())
    }
}

pub(super) fn read(lines: Lines, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    let drawn = gather(lines, limit, warnings)?;
    let origin =
        drawn.first().ok_or_else(|| Diagnostic::error("no dungeon found", "draw rows of #, ., S and E"))?.line.start();
    let air_from = columns_of_air(&drawn)?;
    let mut rows = Rows::new(limit);
    let (mut padded, mut first_padded) = (0, None);
    for (number, Drawn { line, starts_a_floor }) in drawn.iter().enumerate() {
        if *starts_a_floor && number > 0 {
            rows.end_floor().map_err(|error| error.at(drawn[number - 1].line.start()))?;
        }
        let cells: Vec<(usize, char)> = match &air_from {
            Some(columns) => plain_chars(&line.text).take(columns.end).skip(columns.start).collect(),
            None => line.visible().collect(),
        };
        for &(offset, c) in &cells {
            let tile = if c == ' ' { Some(Tile::Air) } else { plain_tile(c) };
            rows.push(tile.ok_or_else(|| unknown_plain_tile(c).at(line.place(offset)))?, || Some(line.place(offset)));
        }
        if let Some(missing) =
            air_from.as_ref().map(|columns| columns.len() - cells.len()).filter(|&missing| missing > 0)
        {
            rows.push_plain(&vec![Tile::Air.symbol(); missing]);
            first_padded.get_or_insert_with(|| line.end());
            padded += 1;
        }
        rows.end_row().map_err(|error| error.at(line.start()))?;
    }
    rows.end_floor().map_err(|error| error.at(drawn.last().map(|row| row.line.start())))?;
    let found = rows.finish_as_maze(origin)?;
    found.refuse_double_spacing()?;
    let padding = Diagnostic::warning(
        format!("padded {} with air", count(padded, "short row")),
        "write air as dots to be sure of it",
    );
    warnings.extend(first_padded.map(|place| padding.at(place)));
    Ok(found)
}

/// Keeps the rows and skips the prose around them.
fn gather(mut lines: Lines, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Drawn>, Diagnostic> {
    let mut drawn: Vec<Drawn> = Vec::new();
    let (mut prose, mut after_blank, mut cells, mut rows_of_floor) = (Prose::default(), true, 0, 0);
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
            (after_blank, touching) = (true, None);
        } else if is_row_of_tiles(&line) {
            if let Some((place, _)) = touching.take().filter(|&(_, same)| !after_blank || same == Some(length)) {
                return Err(doubtful(place));
            }
            let columns = if line.text.contains('.') { line.visible().count() } else { length };
            rows_of_floor = if after_blank { 1 } else { rows_of_floor + 1 };
            if columns.max(rows_of_floor) > MAX_SIDE as usize {
                return Err(Diagnostic::from(SizeError::Side).at(line.start()));
            }
            let line = Line { number: line.number, text: line.text.into_owned().into() };
            drawn.push(Drawn { line, starts_a_floor: std::mem::take(&mut after_blank) });
            cells += columns;
            if (MANY_CELLS..MANY_CELLS + columns).contains(&cells) {
                lines.check_rows_to_come(cells, columns, limit)?;
            }
        } else {
            let like_a_row = line.text.contains(['#', '.']).then_some(length);
            if !after_blank && like_a_row == drawn.last().map(|row| row.span().1.len()) {
                return Err(doubtful(line.start()));
            }
            prose.skip(&line);
            touching = Some((line.start(), like_a_row));
        }
    }
    warnings.extend(prose.warning());
    Ok(drawn)
}

/// The columns that the maze lies in if spaces are its air, or `None` if they mean nothing.
fn columns_of_air(drawn: &[Drawn]) -> Result<Option<std::ops::Range<usize>>, Diagnostic> {
    let has_dots = drawn.iter().any(|row| row.line.visible().any(|(_, c)| c == '.'));
    let has_gap = |row: &&Drawn| row.span().1.iter().any(|c| c.is_whitespace());
    let is_spaced_out = |row: &Drawn| row.span().1.array_windows().all(|[a, b]| a.is_whitespace() || b.is_whitespace());
    let is_evenly_spaced =
        |row: &Drawn| row.span().1.iter().enumerate().all(|(column, c)| c.is_whitespace() == (column % 2 == 1));
    let refuse =
        |row: &Drawn, cause| Err(Diagnostic::error(cause, "write every air cell as a dot").at(row.line.start()));
    match drawn.iter().find(has_gap) {
        Some(row) if has_dots && !drawn.iter().all(is_spaced_out) => {
            refuse(row, "the maze has both dots and spaces, so the spaces may or may not be air")
        }
        _ if has_dots => Ok(None),
        Some(row) if drawn.iter().all(is_evenly_spaced) => {
            refuse(row, "the spaces may be air, or may only stand between the cells")
        }
        _ => {
            let spans = || drawn.iter().map(Drawn::span);
            let (first, last) =
                (spans().map(|(indent, _)| indent).min(), spans().map(|(indent, cells)| indent + cells.len()).max());
            Ok(Some(first.unwrap_or(0)..last.unwrap_or(0)))
        }
    }
}
