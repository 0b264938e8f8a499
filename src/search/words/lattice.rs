//! Cuts a level into bricks of 64 cells, a word each: 4×4×4 in a cube, and flatter or longer in a thin level.

use super::open_bits;
use crate::dungeon::{Cell, Grid, Size};

/// Some of the cells of one brick.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Word {
    pub brick: usize,
    pub cells: u64,
}

impl Word {
    /// One for each cell of a lattice, for a word of one cell.
    #[inline]
    pub fn number(self) -> usize {
        self.brick << 6 | self.cells.trailing_zeros() as usize
    }

    #[inline]
    pub fn numbered(number: usize) -> Self {
        Self { brick: number >> 6, cells: 1 << (number & 63) }
    }

    #[inline]
    pub fn among(self, cells: u64) -> Self {
        Self { cells: self.cells & cells, ..self }
    }

    #[inline]
    pub fn each_cell(self) -> impl Iterator<Item = Self> {
        let mut rest = self.cells;
        std::iter::from_fn(move || {
            let cells = rest & rest.wrapping_neg();
            rest ^= cells;
            (cells != 0).then_some(Self { cells, ..self })
        })
    }
}

/// The floors, the rows or the columns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Axis {
    /// A brick's side along it, as a power of two.
    power: u32,
    /// How many bits apart two neighbours along it are, as a power of two.
    place: u32,
    /// How many bricks apart two neighbouring bricks are.
    stride: usize,
    /// The cells of a brick's first face across it, and of its last.
    faces: [u64; 2],
    /// None, if one brick spans the level.
    crossing: u64,
}

impl Axis {
    const fn new(power: u32, place: u32, stride: usize, is_crossed: bool) -> Self {
        // A run of ones as long as a step, once in every step across the whole brick.
        let run = (1u128 << (1 << place)) - 1;
        let period = (1u128 << (1 << (place + power))) - 1;
        let first = (u64::MAX as u128 / period * run) as u64;
        let faces = [first, first << ((1 << (place + power)) - (1 << place))];
        Self { power, place, stride, faces, crossing: u64::MAX * is_crossed as u64 }
    }

    /// The neighbours of some cells: those in their own brick, those in the brick before, and those in the next.
    #[inline(always)]
    fn spread(&self, cells: u64) -> [u64; 3] {
        let ([first, last], step) = (self.faces, 1u32.wrapping_shl(self.place));
        let across = step.wrapping_shl(self.power).wrapping_sub(step);
        let within = (cells & !last).wrapping_shl(step) | (cells & !first).wrapping_shr(step);
        let leaving = cells & self.crossing;
        [within, (leaving & first).wrapping_shl(across), (leaving & last).wrapping_shr(across)]
    }
}

/// An empty brick ends each line of bricks, so that no edge needs a test. Each layer of states has bricks of its own.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Lattice {
    axes: [Axis; 3],
    /// In one layer.
    pub bricks: usize,
}

impl Lattice {
    pub fn new(size: Size) -> Self {
        let sides = size.sides();
        let mut axes = [Axis::default(); 3];
        for _ in 0..u64::BITS.ilog2() {
            // The shortest side doubles, among those that would leave little of the last brick outside the level.
            let merit = |&axis: &usize| {
                let power = axes[axis].power;
                (power < 5, (sides[axis] >> power).min(8), std::cmp::Reverse(power))
            };
            axes[(0..3).max_by_key(merit).unwrap_or(2)].power += 1;
        }
        let mut place = 0;
        let mut stride = 1;
        for (axis, side) in axes.iter_mut().zip(sides).rev() {
            let power = axis.power;
            let along = side.div_ceil(1 << axis.power) as usize;
            *axis = Axis::new(power, place, stride, along > 1);
            place += power;
            stride *= along + usize::from(along > 1);
        }
        Self { axes, bricks: stride }
    }

    /// The same lattice if its bricks are 4×4×4, in a form that lets the compiler see so.
    #[inline(always)]
    pub fn as_cubic(&self) -> Option<Self> {
        const CUBIC: [Axis; 3] = [Axis::new(2, 4, 0, true), Axis::new(2, 2, 0, true), Axis::new(2, 0, 1, true)];
        let with_stride = |axis: usize| Axis { stride: self.axes[axis].stride, ..CUBIC[axis] };
        let axes = [with_stride(0), with_stride(1), CUBIC[2]];
        (axes == self.axes).then_some(Self { axes, ..*self })
    }

    /// The cells next to those of a word, in its own brick and the six around. A brick may lie outside the lattice.
    #[inline(always)]
    pub fn for_each_beside(&self, Word { brick, cells }: Word, mut each: impl FnMut(Word)) {
        let [up, south, east] = &self.axes;
        let spread =
            [(east.stride, east.spread(cells)), (south.stride, south.spread(cells)), (up.stride, up.spread(cells))];
        each(Word { brick, cells: spread[0].1[0] | spread[1].1[0] | spread[2].1[0] });
        for (stride, [_, before, next]) in spread {
            each(Word { brick: brick.wrapping_add(stride), cells: next });
            each(Word { brick: brick.wrapping_sub(stride), cells: before });
        }
    }

    /// The same a direction at a time, each with how far its bits are rotated to the left from those that they come from.
    #[inline(always)]
    pub fn for_each_shift(&self, Word { brick, cells }: Word, mut each: impl FnMut(Word, u32)) {
        for axis in &self.axes {
            let ([first, last], [_, before, next]) = (axis.faces, axis.spread(cells));
            let step = 1u32.wrapping_shl(axis.place);
            let across = step.wrapping_shl(axis.power).wrapping_sub(step);
            each(Word { brick, cells: (cells & !last).wrapping_shl(step) }, step);
            each(Word { brick, cells: (cells & !first).wrapping_shr(step) }, step.wrapping_neg());
            each(Word { brick: brick.wrapping_sub(axis.stride), cells: before }, across);
            each(Word { brick: brick.wrapping_add(axis.stride), cells: next }, across.wrapping_neg());
        }
    }

    #[inline(always)]
    pub fn word(&self, layer: usize, cell: Cell) -> Word {
        let mut brick = layer.wrapping_mul(self.bricks);
        let mut bit = 0;
        for (axis, along) in self.axes.iter().zip(cell.to_array()) {
            let whole = along.wrapping_shr(axis.power);
            brick = brick.wrapping_add((whole as usize).wrapping_mul(axis.stride));
            bit |= (along ^ whole.wrapping_shl(axis.power)).wrapping_shl(axis.place);
        }
        Word { brick, cells: 1u64.wrapping_shl(bit) }
    }

    /// The layer and the cell of the first of a word's cells.
    pub fn locate(&self, word: Word) -> (usize, Cell) {
        let mut rest = (word.brick % self.bricks) as u32;
        let bit = word.cells.trailing_zeros();
        let [floor, row, column] = self.axes.map(|Axis { power, place, stride, .. }| {
            let whole = rest / stride as u32;
            rest %= stride as u32;
            whole << power | bit >> place & ((1 << power) - 1)
        });
        (word.brick / self.bricks, Cell::new(floor, row, column))
    }

    /// Sets the cells that are not rock in one layer of `bricks`, whose words `word_of` gives.
    #[inline(always)]
    pub fn add_open_cells<T>(&self, grid: &Grid, bricks: &mut [T], word_of: impl Fn(&mut T) -> &mut u64) {
        let size = grid.size();
        let side = 1 << self.axes[2].power;
        let columns = size.columns() as usize;
        let piece = u64::MAX >> (64 - side);
        let mut first = 0;
        for floor in 0..size.floors() {
            for row in 0..size.rows() {
                let Word { brick, cells } = self.word(0, Cell::new(floor, row, 0));
                let line = &mut bricks[brick..][..columns.div_ceil(side)];
                for (run, column) in line.chunks_mut(32 / side).zip((0..).step_by(32)) {
                    let mut bits = u64::from(open_bits(grid.symbols(), first + column, (columns - column).min(32)));
                    for brick in run {
                        *word_of(brick) |= (bits & piece).wrapping_mul(cells);
                        bits = bits.wrapping_shr(side as u32);
                    }
                }
                first += columns;
            }
        }
    }
}
