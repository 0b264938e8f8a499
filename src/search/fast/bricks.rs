//! Each 4×4×4 brick of cells is a word, and only the bricks that the front is in are touched.
//! Bit `16 × floor + 4 × row + column` of a word is that cell of its brick.

use super::open_bits;
use crate::dungeon::{Cell, Direction, Dungeon};

const WEST_FACE: u64 = 0x1111_1111_1111_1111;
const EAST_FACE: u64 = WEST_FACE << 3;
const NORTH_FACE: u64 = 0x000f_000f_000f_000f;
const SOUTH_FACE: u64 = NORTH_FACE << 12;

#[derive(Clone, Copy, Default)]
struct Brick {
    /// The open cells that are still dry.
    dry: u64,
    /// The cells that get wet in the coming minute.
    arriving: u64,
    exits: u64,
}

pub(super) struct Bricks<'a> {
    dungeon: &'a Dungeon,
    /// An empty brick ends each row, an empty row each layer, and the last brick stands for all that is outside.
    bricks: Vec<Brick>,
    /// Bricks to a row, and to a layer.
    strides: [usize; 2],
    /// For a route: each wet cell's minute modulo 3, plus 1, in two bits. Neighbours differ by at most a
    /// minute, so that is enough to walk back by.
    labels: Vec<[u64; 2]>,
}

impl<'a> Bricks<'a> {
    pub fn new(dungeon: &'a Dungeon) -> Self {
        let [floors, rows, columns] = dungeon.size().sides().map(|side| side as usize);
        let across = columns.div_ceil(4) + 1;
        let layer = across * (rows.div_ceil(4) + 1);
        let mut bricks = vec![Brick::default(); layer * floors.div_ceil(4) + 1];
        let symbols = dungeon.level().grid.symbols();
        for floor in 0..floors {
            for first_row in (0..rows).step_by(4) {
                let line = &mut bricks[floor / 4 * layer + first_row / 4 * across..][..across - 1];
                for (eight, first_column) in line.chunks_mut(8).zip((0..).step_by(32)) {
                    let bits = |row: usize| {
                        if row < rows {
                            open_bits(
                                symbols,
                                (floor * rows + row) * columns + first_column,
                                (columns - first_column).min(32),
                            )
                        } else {
                            0
                        }
                    };
                    let sheets = interleave([0, 1, 2, 3].map(|row| bits(first_row + row)));
                    for (number, brick) in eight.iter_mut().enumerate() {
                        brick.dry |= (sheets[number % 2] >> (number / 2 * 16) & 0xffff) << (floor % 4 * 16);
                    }
                }
            }
        }
        let mut all = Self { dungeon, bricks, strides: [across, layer], labels: Vec::new() };
        for exit in dungeon.level().all_exits() {
            let (brick, bit) = all.locate(exit);
            all.bricks[brick].exits |= bit;
        }
        all
    }

    fn locate(&self, cell: Cell) -> (usize, u64) {
        let [floor, row, column] = cell.to_array().map(|number| number as usize);
        (
            floor / 4 * self.strides[1] + row / 4 * self.strides[0] + column / 4,
            1 << (floor % 4 * 16 + row % 4 * 4 + column % 4),
        )
    }

    fn cell_at(&self, brick: usize, bit: u32) -> Cell {
        let [across, layer] = self.strides;
        Cell::new(
            (brick / layer * 4) as u32 + bit / 16,
            (brick % layer / across * 4) as u32 + bit / 4 % 4,
            (brick % across * 4) as u32 + bit % 4,
        )
    }

    /// The minutes to the nearest exit, and that exit.
    pub fn flood<const LABELLED: bool>(&mut self) -> Option<(u32, Cell)> {
        let ([across, layer], outside) = (self.strides, self.bricks.len() - 1);
        self.labels = vec![[0; 2]; if LABELLED { self.bricks.len() } else { 0 }];
        let (start, bit) = self.locate(self.dungeon.start().cell);
        self.bricks[start].dry &= !bit;
        let (mut front, mut touched) = (vec![(start, bit)], Vec::new());
        for minute in 0u32.. {
            if touched.len() < front.len() * 7 {
                touched.resize(front.len() * 7, 0);
            }
            let mut count = 0;
            for &(at, wet) in &front {
                if wet & self.bricks[at].exits != 0 {
                    return Some((minute, self.cell_at(at, (wet & self.bricks[at].exits).trailing_zeros())));
                }
                if LABELLED {
                    let label = minute % 3 + 1;
                    self.labels[at] =
                        [0, 1].map(|plane| self.labels[at][plane] | (wet * u64::from(label >> plane & 1)));
                }
                // There is no branch here to guess wrong: a brick is always written down, and kept only if it is new.
                let mut reach = |brick: usize, cells: u64| {
                    let index = brick.min(outside);
                    let brick = &mut self.bricks[index];
                    let fresh = cells & brick.dry;
                    touched[count] = index;
                    count += usize::from((brick.arriving == 0) & (fresh != 0));
                    brick.dry ^= fresh;
                    brick.arriving |= fresh;
                };
                let sideways = (wet & !EAST_FACE) << 1
                    | (wet & !WEST_FACE) >> 1
                    | (wet & !SOUTH_FACE) << 4
                    | (wet & !NORTH_FACE) >> 4;
                reach(at, sideways | wet << 16 | wet >> 16);
                reach(at + 1, (wet & EAST_FACE) >> 3);
                reach(at.wrapping_sub(1), (wet & WEST_FACE) << 3);
                reach(at + across, (wet & SOUTH_FACE) >> 12);
                reach(at.wrapping_sub(across), (wet & NORTH_FACE) << 12);
                reach(at + layer, wet >> 48);
                reach(at.wrapping_sub(layer), wet << 48);
            }
            if count == 0 {
                break;
            }
            front.clear();
            front.extend(touched[..count].iter().map(|&at| (at, std::mem::take(&mut self.bricks[at].arriving))));
        }
        None
    }

    /// After a labelled flood.
    pub fn route_to(&self, exit: Cell, minutes: u32) -> Vec<Direction> {
        let label = |cell| {
            let (brick, bit) = self.locate(cell);
            u32::from(self.labels[brick][0] & bit != 0) + 2 * u32::from(self.labels[brick][1] & bit != 0)
        };
        let mut cell = exit;
        let mut back = |minute: u32| {
            let before = |direction: Direction| {
                Some((
                    self.dungeon
                        .size()
                        .neighbour(cell, direction.opposite())
                        .filter(|&before| label(before) == minute % 3 + 1)?,
                    direction,
                ))
            };
            let direction;
            (cell, direction) = Direction::ALL.into_iter().find_map(before)?;
            Some(direction)
        };
        let mut route = Vec::with_capacity(minutes as usize);
        route.extend((0..minutes).rev().map_while(&mut back));
        route.reverse();
        route
    }
}

/// Turns four rows of 32 cells into eight 4×4 sheets of 16 bits: the even sheets in one word, the odd in the other.
#[inline(always)]
fn interleave(rows: [u32; 4]) -> [u64; 2] {
    let bytes_apart = rows.map(|row| {
        let halves = (u64::from(row) | u64::from(row) << 16) & 0x0000_ffff_0000_ffff;
        (halves | halves << 8) & 0x00ff_00ff_00ff_00ff
    });
    [0, 4].map(|nibble| (0..4).fold(0, |sheets, row| sheets | (bytes_apart[row] >> nibble & NORTH_FACE) << (4 * row)))
}
