//! The flood of a plain level with one exit, in order of detours in place of minutes (Hadlock's algorithm).
//!
//! A route takes the exit's distance, and two minutes more for each move that leads away from it. A sweep visits rows of
//! 64 cells from the farthest to the nearest, so water runs on toward the exit at once, and back by one move a sweep.
//! The number of sweeps that it takes to wet the exit is therefore the answer.

use super::open_bits;
use crate::dungeon::{Cell, Dungeon, Grid};

const WORD: usize = u64::BITS as usize;
/// Each row that gets wetter pays for so many more visits. A sweep that cannot pay is in corridors.
const VISITS_EARNED: usize = 6;

/// The level is not of the kind that this is quick on.
pub(super) struct Unsuited;

pub(super) fn minutes(dungeon: &Dungeon) -> Result<Option<u32>, Unsuited> {
    let grid = &dungeon.level().grid;
    let size = dungeon.size();
    let words = size.floors() as usize * size.rows() as usize * (size.columns() as usize).div_ceil(WORD);
    // Rows of a few cells would take more memory than the level does.
    let is_wide_enough = words * 16 <= size.cells() + (1 << 16);
    let exit = dungeon.only_exit().filter(|_| dungeon.is_plain() && is_wide_enough).ok_or(Unsuited)?;
    minutes_within(grid, dungeon.start().cell, exit, words / 2)
}

/// It gives up once it has made `visits` more than it has earned.
pub(super) fn minutes_within(grid: &Grid, start: Cell, exit: Cell, mut visits: usize) -> Result<Option<u32>, Unsuited> {
    let mut water = Water::new(grid, start, exit);
    let mut minutes = start.distance(exit);
    while water.is_stirred.contains(&true) {
        let (made, wetter) = water.sweep();
        if water.is_wet(exit) {
            return Ok(Some(minutes));
        }
        visits = visits.saturating_add(wetter * VISITS_EARNED).checked_sub(made).ok_or(Unsuited)?;
        minutes += 2;
    }
    Ok(None)
}

/// A floor is cut into strips of 64 columns, each with a word a row.
struct Water<'a> {
    grid: &'a Grid,
    start: Cell,
    exit: Cell,
    rows: usize,
    strips_across: usize,
    /// A strip's words are read from the grid when the water first comes to it.
    open: Vec<u64>,
    is_read: Vec<bool>,
    /// One more strip, which stays dry, stands for all that is outside.
    wet: Vec<u64>,
    /// The strips that have changed, or have a neighbour that has, since they were last swept.
    is_stirred: Vec<bool>,
    /// For each row of the strip at hand, the cells that water may enter other than from north or south.
    fed: Vec<u64>,
}

impl<'a> Water<'a> {
    fn new(grid: &'a Grid, start: Cell, exit: Cell) -> Self {
        let [floors, rows, columns] = grid.size().sides().map(|side| side as usize);
        let strips_across = columns.div_ceil(WORD);
        let strips = floors * strips_across;
        let open = vec![0; strips * rows];
        let wet = vec![0; (strips + 1) * rows];
        let fed = vec![0; rows];
        let is_read = vec![false; strips];
        let is_stirred = vec![false; strips];
        let mut water = Self { grid, start, exit, rows, strips_across, open, is_read, wet, is_stirred, fed };
        let first = water.strip_of(start);
        water.is_stirred[first] = true;
        water
    }

    fn strip_of(&self, cell: Cell) -> usize {
        cell.floor as usize * self.strips_across + cell.column as usize / WORD
    }

    fn is_wet(&self, cell: Cell) -> bool {
        self.wet[self.strip_of(cell) * self.rows + cell.row as usize] >> (cell.column as usize % WORD) & 1 == 1
    }

    /// Returns how many visits it made, and how many rows got wetter.
    fn sweep(&mut self) -> (usize, usize) {
        let floors = self.grid.size().floors() as usize;
        let across = self.strips_across;
        let mut visits = floors * across;
        let mut wetter = 0;
        for floor in toward(self.exit.floor as usize, floors) {
            for place in toward(self.exit.column as usize / WORD, across) {
                let strip = floor * across + place;
                if !std::mem::take(&mut self.is_stirred[strip]) {
                    continue;
                }
                let around = [
                    (place > 0).then(|| strip - 1),
                    (place + 1 < across).then(|| strip + 1),
                    (floor > 0).then(|| strip - across),
                    (floor + 1 < floors).then(|| strip + across),
                ];
                self.read(floor, place);
                self.feed(strip, around);
                let changed = self.run_down(strip, place);
                if changed > 0 {
                    self.is_stirred[strip] = true;
                    around.iter().flatten().for_each(|&near| self.is_stirred[near] = true);
                }
                visits += self.rows;
                wetter += changed;
            }
        }
        (visits, wetter)
    }

    fn read(&mut self, floor: usize, place: usize) {
        let strip = floor * self.strips_across + place;
        let columns = self.grid.size().columns() as usize;
        if !std::mem::replace(&mut self.is_read[strip], true) {
            let symbols = self.grid.symbols();
            let width = (columns - place * WORD).min(WORD);
            let words = &mut self.open[strip * self.rows..][..self.rows];
            let first = floor * self.rows * columns + place * WORD;
            for half in (0..width).step_by(32) {
                read_half(words, &symbols[first + half..], columns, (width - half).min(32), half as u32);
            }
        }
    }

    /// `around` are the strips to the west and east, below and above.
    fn feed(&mut self, strip: usize, around: [Option<usize>; 4]) {
        let words = |strip: Option<usize>| &self.wet[strip.unwrap_or(self.is_read.len()) * self.rows..][..self.rows];
        let (own, [west, east, below, above]) =
            (words(Some(strip)), [words(around[0]), words(around[1]), words(around[2]), words(around[3])]);
        let others = west.iter().zip(east).zip(below.iter().zip(above));
        for ((fed, own), ((west, east), (below, above))) in self.fed.iter_mut().zip(own).zip(others) {
            *fed = own | own << 1 | own >> 1 | west >> 63 | east << 63 | below | above;
        }
        if strip == self.strip_of(self.start) {
            self.fed[self.start.row as usize] |= 1 << (self.start.column as usize % WORD);
        }
    }

    /// Wets each row of a strip in turn. Returns how many got wetter.
    #[inline(never)]
    fn run_down(&mut self, strip: usize, place: usize) -> usize {
        let open = &self.open[strip * self.rows..][..self.rows];
        let wet = &mut self.wet[strip * self.rows..][..self.rows];
        let exit_bit = self.exit.column as i64 - (place * WORD) as i64;
        let from_bit = |bit: i64| u64::MAX.unbounded_shl(bit.max(0) as u32);
        // Both have the exit's column, where the water stops.
        let western = !from_bit(exit_bit + 1);
        let eastern = from_bit(exit_bit);
        let exit_row = self.exit.row as usize;
        let mut wetter = 0;
        let mut wet_row = |row: usize, last: u64, next: usize| {
            let entered = (self.fed[row] | last | wet.get(next).copied().unwrap_or(0)) & open[row];
            let now = run_along(entered, open[row], [western, eastern]);
            wetter += usize::from(std::mem::replace(&mut wet[row], now) != now);
            now
        };
        // A loop over `toward` would cost a call a row.
        (0..exit_row).fold(0, |last, row| wet_row(row, last, row + 1));
        (exit_row..self.rows).rev().fold(0, |last, row| wet_row(row, last, row.wrapping_sub(1)));
        wetter
    }
}

/// Adds `count` cells of each row of `symbols` to its word, from bit `shift` up.
#[inline(never)]
fn read_half(words: &mut [u64], symbols: &[u8], columns: usize, count: usize, shift: u32) {
    let mut first = 0usize;
    for word in words {
        *word |= u64::from(open_bits(symbols, first, count)).wrapping_shl(shift);
        first = first.wrapping_add(columns);
    }
}

/// The cells of a row that are wet once those `entered` have run along it toward the exit, from both sides.
#[inline(always)]
fn run_along(entered: u64, open: u64, [western, eastern]: [u64; 2]) -> u64 {
    let mut now = entered | carried_up(entered, open & western);
    if entered & !western != 0 {
        now |= carried_up(entered.reverse_bits(), (open & eastern).reverse_bits()).reverse_bits();
    }
    now
}

/// The numbers below `count`, from both ends in to `goal`.
fn toward(goal: usize, count: usize) -> impl Iterator<Item = usize> {
    (0..goal).chain((goal..count).rev())
}

/// The bits above each seed in its run of `open` bits. An addition's carry runs through just those.
#[inline(always)]
fn carried_up(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds & open) ^ open) & open
}
