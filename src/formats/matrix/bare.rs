//! A matrix without brackets: a row a line, as a spreadsheet or a print statement leaves it.

use super::{
    cell,
    literal::{Item, named_cells},
    unknown_cell, word_cell,
};
use crate::{
    dungeon::{CellLimit, Tile},
    formats::{
        Diagnostic, Found,
        found::NamedCell,
        measure,
        rows::Rows,
        text_layer::{Line, Lines, Prose, plain_chars},
    },
};

/// A line with one of these may name an entrance or an exit.
const BRACKETS: [char; 3] = ['[', '(', '{'];

/// The words of a line with their offsets. Two commas with nothing between them give an empty word.
fn words(line: &Line) -> Vec<(usize, String)> {
    let mut words: Vec<(usize, String)> = Vec::new();
    let (mut in_word, mut field_is_empty) = (false, true);
    for (offset, c) in plain_chars(&line.text).filter(|(_, c)| !matches!(c, '"' | '\'')) {
        if matches!(c, ',' | ';' | '|') {
            if field_is_empty {
                words.push((offset, String::new()));
            }
            (in_word, field_is_empty) = (false, true);
        } else if c.is_whitespace() {
            in_word = false;
        } else if let Some((_, word)) = words.last_mut().filter(|_| in_word) {
            word.push(c);
        } else {
            words.push((offset, c.into()));
            (in_word, field_is_empty) = (true, false);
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

/// The cells of a row, none for a blank line, or `None` for anything else.
pub(crate) fn bare_row_length(line: &Line, columns: Option<usize>) -> Option<usize> {
    let cells = cells(line);
    let is_row = !line.text.contains(BRACKETS) && is_meant_as_row(&cells, columns);
    (cells.is_empty() || is_row).then_some(cells.len())
}

pub(crate) fn read_bare(
    mut lines: Lines,
    limit: CellLimit,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Found, Diagnostic> {
    measure::bare_rows(&mut lines, limit)?;
    let mut rows = Rows::new(limit);
    let mut prose = Prose::default();
    let (mut first_row, mut last_row, mut prose_after) = (None, None, None);
    let [mut entrance, mut exit]: [Option<NamedCell>; 2] = [None, None];
    while let Some(line) = lines.next_line()? {
        let cells = cells(&line);
        let named = if line.text.contains(BRACKETS) { named_cells(&line.text) } else { Vec::new() };
        if !named.is_empty() {
            for item in named {
                let (slot, named) = match item {
                    Item::Entrance(named) => (&mut entrance, named),
                    Item::Exit(named) => (&mut exit, named),
                    Item::Maze(_) => continue,
                };
                if slot.replace(NamedCell { place: Some(line.start()), ..named }).is_some() {
                    let mend = "give one of each, as start = [0,0] and exit = [2,2]";
                    return Err(Diagnostic::error("a second entrance or exit", mend).at(line.start()));
                }
            }
        } else if cells.is_empty() {
            if rows.floor_is_open() {
                rows.end_floor().map_err(|error| error.at(last_row.clone()))?;
            }
        } else if is_meant_as_row(&cells, rows.columns()) {
            if prose_after.is_some() {
                return Err(Diagnostic::error("text stands between the rows", "remove this line").at(prose_after));
            }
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
    (found.entrance, found.exit) = (entrance, exit);
    warnings.extend(prose.warning());
    Ok(found)
}
