//! Measures a maze that is written a row a line.

use super::{Tally, is_worth_measuring};
use crate::{
    dungeon::CellLimit,
    formats::{
        Diagnostic,
        matrix::bare_row_length,
        text_layer::{Line, Lines, is_row_of_tiles},
    },
};

enum Seen {
    Row { columns: usize },
    Blank,
    Other,
}

/// Refuses a `text` maze that is past a limit, or else goes back to its first line.
pub(crate) fn drawn_rows(lines: &mut Lines, limit: CellLimit) -> Result<(), Diagnostic> {
    let is_usual = |byte| matches!(byte, b'#' | b'.' | b' ' | b'\t' | b'E' | b'e');
    measure(
        lines,
        limit,
        is_usual,
        |row, _| drawn(row.trim_ascii().iter().map(u8::is_ascii_whitespace)),
        |line, _| {
            if line.is_blank() || is_row_of_tiles(line) {
                drawn(line.plain().trim().chars().map(char::is_whitespace))
            } else {
                Seen::Other
            }
        },
    )
}

/// A trimmed row, as whether each character is a space. Spaces are surely air only if two tiles touch.
#[inline]
fn drawn(spaces: impl Iterator<Item = bool> + Clone) -> Seen {
    let tiles_touch = spaces.clone().zip(spaces.clone().skip(1)).any(|(this, next)| !this && !next);
    match if tiles_touch { spaces.count() } else { spaces.filter(|&is_space| !is_space).count() } {
        0 => Seen::Blank,
        columns => Seen::Row { columns },
    }
}

/// Refuses a matrix of bare rows that is past a limit, or else goes back to its first line.
pub(crate) fn bare_rows(lines: &mut Lines, limit: CellLimit) -> Result<(), Diagnostic> {
    let is_cell = |byte| matches!(byte, b'0' | b'1' | b'#' | b'.' | b'+' | b'E' | b'e');
    let is_usual = |byte| is_cell(byte) | matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'');
    measure(
        lines,
        limit,
        is_usual,
        // Rows are all of one length, so the cells of one that has room for so many need no counting.
        |row, columns| match row.iter().position(|&byte| is_cell(byte)) {
            None => Seen::Blank,
            Some(first) if row.len() - first >= columns => Seen::Row { columns },
            Some(_) => Seen::Other,
        },
        |line, columns| match bare_row_length(line, columns) {
            Some(0) => Seen::Blank,
            Some(columns) => Seen::Row { columns },
            None => Seen::Other,
        },
    )
}

/// After the first row, a line of usual bytes goes to `glance`, and any other to `read`, each with that row's length.
fn measure(
    lines: &mut Lines,
    limit: CellLimit,
    is_usual: impl Fn(u8) -> bool + Copy,
    glance: impl Fn(&[u8], usize) -> Seen,
    read: impl Fn(&Line, Option<usize>) -> Seen,
) -> Result<(), Diagnostic> {
    if !is_worth_measuring(lines)? {
        return Ok(());
    }
    let (mut tally, mut first_length, mut origin) = (Tally::new(limit), None, None);
    loop {
        let seen = if let Some(columns) = first_length
            && let Some(row) = lines.take_line_of(is_usual)
        {
            glance(row, columns)
        } else if let Some(line) = lines.next_line()? {
            let seen = read(&line, first_length);
            if let (Seen::Row { columns }, None) = (&seen, first_length) {
                (first_length, origin) = (Some(*columns), Some(line.start()));
            }
            seen
        } else {
            return lines.restart();
        };
        match seen {
            Seen::Row { columns } => {
                tally.add_row(columns).map_err(|error| Diagnostic::from(error).at(origin.take()))?
            }
            Seen::Blank => tally.end_floor(),
            Seen::Other => {}
        }
    }
}
