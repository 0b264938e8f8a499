//! Splits the lines of a block into a sheet of symbols.

use super::{Read, strokes};
use crate::{
    dungeon::Size,
    formats::{
        Diagnostic, ReadOptions, count,
        drawing::{Inference, Sheet, StatedLegend, Symbol},
        matrix::{empty_columns, whole_number},
        rows::{uneven_floor, uneven_row},
        text_layer::Line,
    },
};

type Row = Vec<Symbol>;
const SPACE: Symbol = Symbol::Written(' ');

/// Gives nothing if the lines are no maze.
pub(super) fn sheet_of(
    floors: &[Vec<Line>],
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Read>, Diagnostic> {
    let lines: Vec<&Line> = floors.iter().flatten().collect();
    let texts: Vec<String> = lines.iter().map(|line| line.plain().into_owned()).collect();
    // Padding must not make a large sheet of a short text.
    let lengths = || texts.iter().map(String::len);
    let is_sparse = lengths().max().unwrap_or(0) * texts.len() > 8 * lengths().sum::<usize>();
    let bracketed = texts.iter().filter(|text| text.trim_start().starts_with(['[', '{'])).count();
    if is_sparse || (1..texts.len()).contains(&bracketed) {
        return Ok(None);
    }
    let mut steps = Vec::new();
    let mut heights = Vec::from_iter(floors.iter().map(Vec::len));
    if let Some(sheet) = Some(&texts).filter(|_| floors.len() == 1).and_then(|texts| strokes::fold(texts)) {
        sheet.size.check(options.limit)?;
        return Ok(Some(Read { steps: vec![Inference::WallsBetweenCells(sheet.size)], sheet, is_matrix: false }));
    }
    let fields = fields(&texts, &options.legend);
    let is_matrix = fields.is_some() || texts.iter().any(|text| text.contains(['0', '1']));
    let (rows, is_halved) = if let Some(mut fields) = fields {
        if floors.len() == 1 && drop_numbering(&mut fields) {
            steps.push(Inference::Numbering);
        }
        let Some(symbols) =
            fields.iter().map(|row| row.iter().map(|word| symbol(word, &options.legend)).collect()).collect()
        else {
            return Ok(None);
        };
        let mut rows: Vec<Row> = symbols;
        drop_empty_edges(&mut rows, floors.len() == 1, warnings);
        if floors.len() == 1 {
            heights = vec![rows.len()];
        }
        (rows, false)
    } else {
        let mut rows = characters(&texts);
        pad(&mut rows, warnings);
        halved(&rows).map_or((rows, false), |halved| (halved, true))
    };
    let columns = rows.first().map_or(0, Vec::len);
    let ragged = rows
        .iter()
        .position(|row| row.len() != columns)
        .map(|index| uneven_row(rows[index].len(), columns).at(lines[index + lines.len() - rows.len()].start()));
    let uneven = heights
        .iter()
        .position(|&height| height != heights[0])
        .map(|floor| uneven_floor(floor, &count(heights[floor], "row"), heights[0]).at(floors[floor][0].start()));
    if let Some(error) = ragged.or(uneven) {
        // In the usual symbols the plain reader has said it better.
        let is_foreign =
            rows.iter().flatten().any(|symbol| symbol.usual_meaning().is_none() && *symbol != Symbol::Written('\t'));
        return if is_foreign && rows.len() > 2 { Err(error) } else { Ok(None) };
    }
    if columns == 0 || (heights[0] == 1 && heights.len() > 1) {
        return Ok(None);
    }
    let size = Size::new([heights.len(), heights[0], columns].map(|side| side as u64), options.limit)?;
    steps.extend(is_halved.then_some(Inference::Halved(size)));
    steps.extend((bracketed > 0).then_some(Inference::Brackets(size)));
    let sheet = Sheet::new(size, rows.into_iter().flatten())
        .filter(|sheet| sheet.is_like_a_maze() || options.legend.is_given());
    Ok(sheet.map(|sheet| Read { sheet, steps, is_matrix }))
}

/// A word of one character, a digit however a numeric library writes it, or a word that the legend allows.
pub(super) fn symbol(word: &str, legend: &StatedLegend) -> Option<Symbol> {
    if word.is_empty() {
        return Some(Symbol::Empty);
    }
    let digit = || char::from_digit(whole_number(word)?.try_into().ok()?, 10).filter(|_| word.contains(['.', '+']));
    word.parse().ok().or_else(digit).map(Symbol::Written).or_else(|| legend.word(word))
}

/// The words of each line, if separators stand between the cells.
fn fields<'a>(texts: &'a [String], legend: &StatedLegend) -> Option<Vec<Vec<&'a str>>> {
    let inner = |text| match str::trim(text).strip_prefix(['[', '{']) {
        Some(rest) => rest.trim_end_matches([',', ';']).trim_end_matches([']', '}']),
        None => text,
    };
    let rows = || texts.iter().map(|text| inner(text.as_str()));
    let is_bracketed = texts.iter().all(|text| text.trim_start().starts_with(['[', '{']));
    let unquoted = |word| str::trim(word).trim_matches(['"', '\'']);
    if let Some(separator) = [',', ';', '\t']
        .into_iter()
        .find(|&c| rows().all(|row| row.trim_end_matches(' ').contains(c)) && rows().any(|row| row.trim().contains(c)))
    {
        return Some(rows().map(|row| row.split(separator).map(unquoted).collect()).collect());
    }
    let words: Vec<Vec<&str>> = rows().map(|row| row.split_whitespace().map(unquoted).collect()).collect();
    let is_cell = |word: &&str| {
        legend.names(word)
            || symbol(word, &StatedLegend::default()).is_some()
            || (word.len() < 5 && !word.starts_with('0') && whole_number(word).is_some())
    };
    let last = words.last()?.len();
    let are_even = words.iter().skip(1).all(|row| row.len() == last);
    ((are_even || is_bracketed) && words.iter().all(|row| row.len() > 1 && row.iter().all(is_cell))).then_some(words)
}

/// Takes away a first row and a first column that only count, and says whether there were any.
fn drop_numbering(rows: &mut Vec<Vec<&str>>) -> bool {
    let counts = |words: &[&str]| {
        let counts_from = |first: i64| words.iter().zip(first..).all(|(word, number)| word.parse() == Ok(number));
        words.len() >= 3 && (counts_from(0) || counts_from(1))
    };
    let has_heading = rows.len() > 2 && (counts(&rows[0]) || counts(&rows[0][1..]));
    let first_column: Vec<&str> = rows.iter().skip(has_heading.into()).map(|row| row[0]).collect();
    let has_index = counts(&first_column);
    // 0, 1, 2, 3 alone could be air, rock and the two ends.
    if !(has_heading && (has_index || rows[0].len() > 4)) && !(has_index && rows.len() > 4) {
        return false;
    }
    rows.drain(..usize::from(has_heading));
    for row in rows.iter_mut() {
        drop(row.drain(..usize::from(has_index)));
    }
    true
}

/// Spreadsheets save the empty rows and columns around a maze too.
fn drop_empty_edges(rows: &mut Vec<Row>, may_drop_rows: bool, warnings: &mut Vec<Diagnostic>) {
    let is_empty = |symbol: &&Symbol| **symbol == Symbol::Empty;
    let is_filled = |row: &Row| !row.iter().all(|symbol| is_empty(&symbol));
    let all = rows.len();
    let filled = rows.iter().position(is_filled).zip(rows.iter().rposition(is_filled));
    if let Some((top, bottom)) = filled.filter(|_| may_drop_rows) {
        *rows = rows.drain(top..=bottom).collect();
    }
    let cause = format!("left out {} beside the maze", count(all - rows.len(), "empty row"));
    warnings.extend((rows.len() < all).then(|| Diagnostic::warning(cause, "fill a row with dots if it is air")));
    let before = rows.iter().map(|row| row.iter().take_while(is_empty).count()).min().unwrap_or(0);
    for row in rows.iter_mut() {
        drop(row.drain(..before));
    }
    let after = rows.iter().map(|row| row.iter().rev().take_while(is_empty).count()).min().unwrap_or(0);
    for row in rows.iter_mut() {
        row.truncate(row.len() - after);
    }
    warnings.extend(empty_columns(before + after));
}

/// Each character as a cell, less the common indentation, and less the spaces if one follows every cell.
fn characters(texts: &[String]) -> Vec<Row> {
    let indent = texts.iter().map(|text| text.chars().take_while(|c| c.is_whitespace()).count()).min().unwrap_or(0);
    let row = |text: &String| text.chars().skip(indent).collect::<String>();
    let rows: Vec<String> = texts.iter().map(row).collect();
    let is_spaced = rows.iter().all(|row| row.chars().skip(1).step_by(2).all(char::is_whitespace));
    let width = rows.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
    let has_spaces = rows.iter().any(|row| row.trim_end().contains(' '));
    let cells = |row: &String| {
        let row = if has_spaces { row } else { row.trim_end() };
        row.chars().take(width).step_by(1 + usize::from(is_spaced)).map(Symbol::Written).collect()
    };
    rows.iter().map(cells).collect()
}

/// Where spaces are air, an editor may have trimmed them from the end of a row.
fn pad(rows: &mut [Row], warnings: &mut Vec<Diagnostic>) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let short = rows.iter().filter(|row| row.len() < width).count();
    if short > 0 && rows.iter().flatten().any(|&symbol| symbol == SPACE) {
        for row in rows.iter_mut() {
            row.resize(width, SPACE);
        }
        warnings.push(Diagnostic::warning(format!("padded {} with air", count(short, "short row")), ""));
    }
}

/// Block characters are drawn two to a cell to make it square. A mark then stands beside air, or beside itself.
fn halved(rows: &[Row]) -> Option<Vec<Row>> {
    let is_block = |symbol| matches!(symbol, Symbol::Written('▀'..='▟' | '■'));
    let is_air = |symbol| matches!(symbol, Symbol::Written(' ' | '.' | '░'));
    let cell = |pair: &[Symbol]| match *pair {
        [left, right] if left == right || (is_air(right) && !is_block(left)) => Some(left),
        [left, right] if is_air(left) && !is_block(right) => Some(right),
        _ => None,
    };
    let halved: Option<Vec<Row>> = rows.iter().map(|row| row.chunks(2).map(cell).collect()).collect();
    halved.filter(|halved| halved.iter().flatten().any(|&symbol| is_block(symbol)))
}
