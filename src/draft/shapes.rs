//! The sets of cells that the tools cover.

use crate::dungeon::{Cell, Grid, Size};

/// A box of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub low: Cell,
    pub high: Cell,
}

impl Region {
    pub fn between(a: Cell, b: Cell) -> Self {
        let corner =
            |pick: fn(u32, u32) -> u32| Cell::new(pick(a.floor, b.floor), pick(a.row, b.row), pick(a.column, b.column));
        Self { low: corner(u32::min), high: corner(u32::max) }
    }

    pub fn sides(self) -> [u32; 3] {
        [0, 1, 2].map(|axis| self.high.to_array()[axis] - self.low.to_array()[axis] + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        Self::between(self.low, cell).low == self.low && Self::between(self.high, cell).high == self.high
    }

    /// Moved by `offset`, but no further than the edge of the level.
    pub fn shifted(self, offset: [i64; 3], size: Size) -> Self {
        let low = self.low.to_array();
        let high = self.high.to_array();
        let sides = size.sides();
        let by = [0, 1, 2]
            .map(|axis| offset[axis].clamp(-i64::from(low[axis]), i64::from(sides[axis] - 1 - high[axis])) as i32);
        Self {
            low: size.offset(self.low, by).unwrap_or(self.low),
            high: size.offset(self.high, by).unwrap_or(self.high),
        }
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { low, high } = self;
        (low.floor..=high.floor)
            .flat_map(move |floor| (low.row..=high.row).map(move |row| (floor, row)))
            .flat_map(move |(floor, row)| (low.column..=high.column).map(move |column| Cell::new(floor, row, column)))
    }
}

/// A straight line in which each cell shares a face with the next, so that it can be walked.
pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let start = from.to_array();
    let goal = to.to_array();
    std::iter::successors(Some(start), move |at| {
        let covered = |axis: usize| {
            (f64::from(at[axis].abs_diff(start[axis])) + 0.5) / f64::from(goal[axis].abs_diff(start[axis]))
        };
        let axis = (0..3).filter(|&axis| at[axis] != goal[axis]).min_by(|&a, &b| covered(a).total_cmp(&covered(b)))?;
        let mut next = *at;
        next[axis] = if at[axis] < goal[axis] { at[axis] + 1 } else { at[axis] - 1 };
        Some(next)
    })
    .map(|[floor, row, column]| Cell::new(floor, row, column))
}

/// The cells of one floor that are joined to `from` and hold the same tile, the nearest first.
pub(super) fn same_tiles(grid: &Grid, from: Cell) -> impl Iterator<Item = Cell> {
    let size = grid.size();
    let tile = grid.tile(from);
    let mut seen = vec![false; size.floor_cells()];
    let mut first_visit = move |cell: Cell| !std::mem::replace(&mut seen[size.index(Cell { floor: 0, ..cell })], true);
    first_visit(from);
    let mut waiting = std::collections::VecDeque::from([from]);
    std::iter::from_fn(move || {
        let cell = waiting.pop_front()?;
        let around = size.beside(cell);
        waiting.extend(around.filter(|&near| grid.tile(near) == tile && first_visit(near)));
        Some(cell)
    })
}
