//! A hex digit to each room, with a bit for each of its four walls. Lines of `x,y` after the rows give the ends.

use super::{
    Diagnostic, Format, Found, ReadOptions,
    drawing::{Drawing, Inference, Openings, Sheet, Symbol},
    symbols::Mazes,
    text_layer::{Document, Line, Prose, integers},
};
use crate::dungeon::{Cell, Direction, MAX_SIDE, Size};

/// In fewer rooms than this, or with fewer different digits, the walls could agree by chance.
const LEAST_ROOMS: usize = 6;
const LEAST_DIGITS: usize = 3;

pub(super) fn read(
    document: &Document,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Mazes>, Diagnostic> {
    let lines: Vec<Line> = (1..=MAX_SIDE as usize)
        .zip(document.text.lines())
        .map(|(number, text)| Line { number, text: text.into() })
        .collect();
    let Some((first, rooms)) = longest_block(&lines) else { return Ok(None) };
    let sides = [1, 2 * rooms.len() as u64 + 1, 2 * rooms[0].len() as u64 + 1];
    let digits_used = (0..16).filter(|digit| rooms.iter().any(|row| row.contains(digit))).count();
    if options.legend.is_given() || digits_used < LEAST_DIGITS || rooms.len() * rooms[0].len() < LEAST_ROOMS {
        return Ok(None);
    }
    let Ok(size) = Size::new(sides, options.limit) else { return Ok(None) };
    let mut readings: Vec<Vec<bool>> = conventions().filter_map(|convention| convention.cubes(&rooms, size)).collect();
    readings.dedup();
    if readings.len() > 1 {
        let cause = "each digit gives a room's walls, but it is in doubt which bit is which wall";
        return Err(Diagnostic::error(cause, "draw the maze in # and dots").at(lines[first].start()));
    }
    let Some(cubes) = readings.pop() else { return Ok(None) };
    let mut sheet = Sheet::of_walls(size, cubes);
    let mut steps = vec![Inference::RoomDigits(size)];
    let mut prose = Prose::default();
    let mut ends = Vec::new();
    for line in lines[..first].iter().filter(|line| !line.is_blank()) {
        prose.skip(line);
    }
    let after = &lines[first + rooms.len()..];
    for line in after.iter().filter(|line| !line.is_blank()) {
        match integers(line).as_deref() {
            Some(&[x, y]) => ends.push((line, [x, y])),
            _ if digits(line).is_some_and(|row| row.len() == rooms[0].len()) && ends.is_empty() => {
                return Err(Diagnostic::error("more rooms follow the maze", "keep one maze in a file").at(line.start()));
            }
            _ => prose.skip(line),
        }
    }
    match ends[..] {
        [] => {}
        [(start_line, start), (exit_line, exit)] => {
            let is_row_first = after.iter().any(|line| leads_by_rows_first(line, start, exit));
            for (line, [a, b], mark) in [(start_line, start, 'S'), (exit_line, exit, 'E')] {
                let room = if is_row_first { [a, b] } else { [b, a] };
                sheet.set(cube_of(room, size).map_err(|error| error.at(line.start()))?, Symbol::Written(mark));
            }
            steps.extend((!is_row_first).then_some(Inference::EndsAsXy));
        }
        [.., (line, _)] => {
            let mend = "give two lines of x,y: the start, and then the exit";
            return Err(Diagnostic::error("these are not a start and an exit", mend).at(line.start()));
        }
    }
    warnings.extend(prose.warning());
    let drawing = Drawing::new(sheet, &options.legend, Openings::TwoAreEnds, steps, |_| None);
    Ok(Some(Mazes::only(Format::Text, Found::drawn(drawing, Some(lines[first].start())))))
}

fn digits(line: &Line) -> Option<Vec<u8>> {
    let text = line.plain().replace("0x", "");
    let cells = text.chars().filter(|c| !c.is_whitespace() && *c != ',');
    cells.map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<Vec<u8>>>().filter(|row| row.len() > 1)
}

/// The index of its first line, and its rows. A row of another length among them would leave a wall open, so that
/// no convention fits.
fn longest_block(lines: &[Line]) -> Option<(usize, Vec<Vec<u8>>)> {
    let rows: Vec<Option<Vec<u8>>> = lines.iter().map(digits).collect();
    let length = |row: &Option<Vec<u8>>| row.as_ref().map(Vec::len);
    let mut longest = (0, Vec::new());
    let mut first = 0;
    for block in rows.chunk_by(|a, b| length(a) == length(b)) {
        if block[0].is_some() && block.len() > longest.1.len() {
            longest = (first, block.iter().flatten().cloned().collect());
        }
        first += block.len();
    }
    (longest.1.len() > 1).then_some(longest)
}

fn cube_of([row, column]: [i64; 2], size: Size) -> Result<Cell, Diagnostic> {
    let cube = |room: i64| u32::try_from(room.saturating_mul(2).saturating_add(1)).unwrap_or(u32::MAX);
    let cell = Cell::new(0, cube(row), cube(column));
    if !size.contains(cell) {
        return Err(Diagnostic::error("this room is outside the maze", "give it as x,y, counted from 0"));
    }
    Ok(cell)
}

/// Whether a line is a route that joins the ends only if they are given as row and column.
fn leads_by_rows_first(line: &Line, start: [i64; 2], exit: [i64; 2]) -> bool {
    let Ok(moves) = Direction::read_all(&line.text) else { return false };
    let along = |axis: usize| moves.iter().map(|way| i64::from(way.offset()[axis])).sum::<i64>();
    let [south, east] = [1, 2].map(along);
    south != east && start[0].checked_add(south) == Some(exit[0]) && start[1].checked_add(east) == Some(exit[1])
}

/// Programs differ in which bit is which side, and in whether a bit is a wall or a way through.
#[derive(Clone, Copy)]
struct Convention {
    /// For north, east, south and west.
    bits: [u8; 4],
    set_is_wall: bool,
}

fn conventions() -> impl Iterator<Item = Convention> {
    let orders = (0..=u8::MAX).map(|code| [0, 2, 4, 6].map(|shift| 1 << (code >> shift & 3)));
    let orders = orders.filter(|bits: &[u8; 4]| bits.iter().sum::<u8>() == 15);
    orders.flat_map(|bits| [true, false].map(|set_is_wall| Convention { bits, set_is_wall }))
}

impl Convention {
    /// Which cubes are rock, if neighbours agree on every wall between them and the border has few gaps.
    fn cubes(self, rooms: &[Vec<u8>], size: Size) -> Option<Vec<bool>> {
        let mut cubes: Vec<Option<bool>> = vec![None; size.cells()];
        let mut gaps_in_border = 0;
        for (row, digits) in (0..).zip(rooms) {
            for (column, &digit) in (0..).zip(digits) {
                let room = Cell::new(0, 2 * row + 1, 2 * column + 1);
                cubes[size.index(room)] = Some(false);
                for (way, bit) in Direction::COMPASS.into_iter().zip(self.bits) {
                    let side = size.neighbour(room, way)?;
                    let is_wall = (digit & bit != 0) == self.set_is_wall;
                    if cubes[size.index(side)].replace(is_wall) == Some(!is_wall) {
                        return None;
                    }
                    gaps_in_border += usize::from(!is_wall && size.on_border(side));
                }
            }
        }
        let is_framed = gaps_in_border <= 2.max(rooms.len().min(rooms[0].len()) / 2);
        let is_rock = |cell: Cell| {
            // A post stands wherever a wall meets it.
            cubes[size.index(cell)]
                .unwrap_or_else(|| size.beside(cell).any(|side| cubes[size.index(side)] == Some(true)))
        };
        is_framed.then(|| size.all_cells().map(is_rock).collect())
    }
}
