//! A matrix without brackets: a row a line, as a spreadsheet or a print statement leaves it.

use super::{Ends, cell, unknown_cell, word_cell};
use crate::{
    dungeon::{CellLimit, Tile},
    formats::{
        Diagnostic, Found, count,
        rows::Rows,
        text_layer::{Line, Lines, Prose, plain_chars},
    },
};

/// A line with one of these may name an entrance or an exit.
const NAMING: [char; 4] = ['[', '(', '{', '='];

/// The words of a line with their offsets. Two commas with nothing between them give an empty word.
fn words(line: &Line) -> Vec<(usize, String)> {
    let mut words: Vec<(usize, String)> = Vec::new();
    let mut in_word = false;
    let mut field_is_empty = true;
    for (offset, c) in plain_chars(&line.text).filter(|(_, c)| !matches!(c, '"' | '\'')) {
        if matches!(c, ',' | ';' | '|') {
            if field_is_empty {
                words.push((offset, String::new()));
            }
            in_word = false;
            field_is_empty = true;
        } else if c.is_whitespace() {
            in_word = false;
        } else if let Some((_, word)) = words.last_mut().filter(|_| in_word) {
            word.push(c);
        } else {
            words.push((offset, c.into()));
            in_word = true;
            field_is_empty = false;
        }
    }
    // Spreadsheets pad with empty columns on either side.
    while words.pop_if(|(_, word)| word.is_empty()).is_some() {}
    words.into_iter().skip_while(|(_, word)| word.is_empty()).collect()
}

/// Each cell of a line: its offset, and its tile or else the word that is none. `0110` is four cells.
fn cells(line: &Line) -> Vec<(usize, Result<Tile, String>)> {
    match words(line).as_slice() {
        [(start, only)] if word_cell(only).is_none() => {
            only.char_indices().map(|(offset, c)| (start + offset, cell(c).ok_or_else(|| c.into()))).collect()
        }
        words => words.iter().map(|(offset, word)| (*offset, word_cell(word).ok_or_else(|| word.clone()))).collect(),
    }
}

/// Whether a line is a row of cells that only a matrix would write.
pub(crate) fn is_bare_row(line: &Line) -> bool {
    let only_in_a_matrix = line.visible().any(|(_, c)| matches!(c, '0' | '1' | '+' | ',' | ';'));
    let cells = cells(line);
    only_in_a_matrix && !cells.is_empty() && cells.iter().all(|(_, cell)| cell.is_ok())
}

/// Whether a line is meant as a row, though it may hold a slip.
fn is_meant_as_row(cells: &[(usize, Result<Tile, String>)], columns: Option<usize>) -> bool {
    let good = cells.iter().filter(|(_, cell)| cell.is_ok()).count();
    let numbers_only = cells.iter().all(|(_, cell)| cell.as_ref().err().is_none_or(|word| word.parse::<f64>().is_ok()));
    good * 2 > cells.len() || (numbers_only && (cells.len() >= 3 || Some(cells.len()) == columns))
}

/// How many empty fields come before a row's cells, and how many after.
fn padding(line: &Line) -> [usize; 2] {
    let is_padding = |c: &char| matches!(c, ',' | ';' | '"') || c.is_whitespace();
    let fields =
        |chars: &mut dyn Iterator<Item = char>| chars.take_while(is_padding).filter(|c| matches!(c, ',' | ';')).count();
    [fields(&mut line.text.chars()), fields(&mut line.text.chars().rev())]
}

pub(crate) fn empty_columns(columns: usize) -> Option<Diagnostic> {
    let cause = format!("left out {} beside the maze", count(columns, "empty column"));
    (columns > 0).then(|| Diagnostic::warning(cause, "fill a column with 0 if it is air"))
}

pub(crate) fn read_bare(
    lines: &mut Lines,
    limit: CellLimit,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Found, Diagnostic> {
    let mut rows = Rows::new(limit);
    let mut prose = Prose::default();
    let mut first_row = None;
    let mut last_row = None;
    let mut prose_after = None;
    let mut ends = Ends::default();
    let mut empty = None;
    let mut is_binary = false;
    while let Some(line) = lines.next_line()? {
        let cells = cells(&line);
        if line.text.contains(NAMING) && ends.add_line(&line)? {
            continue;
        } else if cells.is_empty() {
            if rows.floor_is_open() {
                rows.end_floor().map_err(|error| error.at(last_row.clone()))?;
            }
        } else if is_meant_as_row(&cells, rows.columns()) {
            if prose_after.is_some() {
                return Err(Diagnostic::error("text stands between the rows", "remove this line").at(prose_after));
            }
            let [before, after] = padding(&line);
            let [first_before, least_after] = empty.get_or_insert([before, after]);
            if before != *first_before {
                return Err(unknown_cell("").at(line.start()));
            }
            *least_after = after.min(*least_after);
            is_binary = is_binary || line.text.contains('1');
            for (offset, cell) in cells {
                let tile = cell.map_err(|word| unknown_cell(&word).at(line.place(offset)))?;
                rows.push(tile, || Some(line.place(offset)));
            }
            rows.end_row().map_err(|error| error.at(line.start()))?;
            first_row.get_or_insert_with(|| line.start());
            last_row = Some(line.start());
        } else {
            prose.skip(&line);
            if rows.cells() > 0 {
                prose_after.get_or_insert_with(|| line.start());
            }
        }
    }
    if rows.floor_is_open() {
        rows.end_floor().map_err(|error| error.at(last_row))?;
    }
    let origin = first_row.ok_or_else(|| Diagnostic::error("no dungeon found", "write rows of 0 and 1"))?;
    let mut found = rows.finish_as_maze(origin)?;
    found.refuse_double_spacing()?;
    ends.give_to(&mut found);
    found.is_binary = is_binary;
    warnings.extend(empty_columns(empty.into_iter().flatten().sum()).map(|warning| warning.at(found.place_of(None))));
    warnings.extend(prose.warning());
    Ok(found)
}
