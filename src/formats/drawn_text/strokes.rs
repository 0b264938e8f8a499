//! Walls drawn between cells, as `+--+`, `|_` or box drawing. The strokes are painted and then folded like a picture.

use std::collections::BTreeSet;

use crate::formats::drawing::{Band, Lattice, Sheet, Symbol};

/// Which ways a stroke leaves the middle of its character: north, east, south and west.
const ARMS: [(&str, [bool; 4]); 15] = [
    ("-=─━═—", [false, true, false, true]),
    ("|│┃║", [true, false, true, false]),
    ("┌┏╔╭╒╓", [false, true, true, false]),
    ("┐┓╗╮╕╖", [false, false, true, true]),
    ("└┗╚╰╘╙", [true, true, false, false]),
    ("┘┛╝╯╛╜", [true, false, false, true]),
    ("├┣╠╞╟", [true, true, true, false]),
    ("┤┫╣╡╢", [true, false, true, true]),
    ("┬┳╦╤╥", [false, true, true, true]),
    ("┴┻╩╧╨", [true, true, false, true]),
    ("┼╋╬╪╫", [true; 4]),
    ("╵╹", [true, false, false, false]),
    ("╶╺", [false, true, false, false]),
    ("╷╻", [false, false, true, false]),
    ("╴╸", [false, false, false, true]),
];

fn arms(c: char) -> Option<[bool; 4]> {
    let may_be_one = matches!(c, '-' | '=' | '|' | '—' | '─'..='╿');
    ARMS.iter().find(|(strokes, _)| may_be_one && strokes.contains(c)).map(|&(_, arms)| arms)
}

pub(super) fn is_stroke(c: char) -> bool {
    matches!(c, '_' | '+') || arms(c).is_some()
}

/// Each character covers three by three points, and shares its edges with its neighbours.
pub(super) fn fold(lines: &[String]) -> Option<Sheet> {
    let post = lines.first()?.trim_start().chars().next().filter(|&c| "oO*.:".contains(c));
    let width = 2 * lines.iter().map(|line| line.chars().count()).max()? + 1;
    let mut ink = vec![false; width * (2 * lines.len() + 1)];
    let mut rows = BTreeSet::new();
    let mut columns = BTreeSet::new();
    let mut posts = Vec::new();
    let mut others = Vec::new();
    for (row, line) in (1..).step_by(2).zip(lines) {
        for (column, c) in (1..).step_by(2).zip(line.chars()).filter(|(_, c)| !c.is_whitespace()) {
            let middle = row * width + column;
            if c == '_' {
                ink[middle + width - 1..][..3].fill(true);
                rows.insert(row + 1);
            } else if let Some([north, east, south, west]) = arms(c) {
                for (point, is_inked) in [
                    (middle, true),
                    (middle - width, north),
                    (middle + 1, east),
                    (middle + width, south),
                    (middle - 1, west),
                ] {
                    ink[point] |= is_inked;
                }
                rows.extend((!(north && south) || east || west).then_some(row));
                columns.extend((!(east && west) || north || south).then_some(column));
            } else if c == '+' || Some(c) == post {
                posts.push((row, column, c));
            } else {
                others.push((row, column, c));
            }
        }
    }
    // Between underscores a post stands at the foot of its character.
    let below = 1 - rows.first()? % 2;
    columns.first()?;
    // Dots and stars also mark routes, so one counts as a post only where it is in line with a wall.
    let is_in_line = |&&(row, column, c): &&(usize, usize, char)| {
        c == '+' || rows.contains(&(row + below)) || columns.contains(&column)
    };
    let in_line: Vec<_> = posts.iter().filter(is_in_line).collect();
    rows.extend(in_line.iter().map(|(row, ..)| row + below));
    columns.extend(in_line.iter().map(|(_, column, _)| column));
    let lattice = Lattice { rows: bands(&rows)?, columns: bands(&columns)? };
    let is_post = |row: usize, column: usize| columns.contains(&column) && rows.contains(&(row + below));
    for (row, column, c) in posts {
        if is_post(row, column) { ink[(row + below) * width + column] = true } else { others.push((row, column, c)) }
    }
    let mut sheet = lattice.fold(|row, column| ink[row * width + column])?;
    let cube = |row: usize, column: usize| lattice.cube_at([row, column].map(|at| at as f32));
    others.into_iter().all(|(row, column, c)| sheet.set(cube(row, column), Symbol::Written(c))).then_some(sheet)
}

/// The evenly spaced lines of wall that take in all of `lines`, and the rooms between them.
fn bands(lines: &BTreeSet<usize>) -> Option<Vec<Band>> {
    fn common_divisor(a: usize, b: usize) -> usize {
        if b == 0 { a } else { common_divisor(b, a % b) }
    }
    let (&first, &last) = (lines.first()?, lines.last()?);
    let period =
        Some(lines.iter().fold(0, |period, line| common_divisor(period, line - first))).filter(|&period| period > 1)?;
    let inset = (period / 2).min(2);
    let wall_and_room = |line: usize| {
        let room =
            Band { end: (line + period) as f32 - 0.5, core: line + inset..line + period - inset + 1, is_thin: false };
        [Band { end: line as f32 + 0.5, core: line..line + 1, is_thin: true }]
            .into_iter()
            .chain((line < last).then_some(room))
    };
    Some((first..=last).step_by(period).flat_map(wall_and_room).collect())
}
