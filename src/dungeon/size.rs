//! The extent of a dungeon, its limits, and the numbering of its cells.

use std::fmt;

use super::{Cell, Direction};

pub(crate) const MAX_SIDE: u32 = 16_384;

/// How many cells a level may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CellLimit {
    #[default]
    CommandLine,
    Window,
}

impl CellLimit {
    pub fn cells(self) -> usize {
        match self {
            Self::CommandLine => 1 << 27,
            Self::Window => 1 << 24,
        }
    }

    /// The longest file of one level: enough for quotes, a comma and a space to each cell.
    pub fn file_bytes(self) -> u64 {
        8 * self.cells() as u64
    }
}

impl fmt::Display for CellLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CommandLine => "2^27 cells (512×512×512)",
            Self::Window => "2^24 cells (256×256×256) in a window",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SizeError {
    #[error("a level needs at least one floor, one row and one column")]
    Empty,
    #[error("the level is past the limit of {MAX_SIDE} cells a side")]
    Side,
    #[error("the level is past the limit of {0}")]
    Cells(CellLimit),
}

/// Floors × rows × columns, none of them zero. Cells are numbered in reading order from the bottom floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    floors: u32,
    rows: u32,
    columns: u32,
}

impl Size {
    /// That of a new level.
    pub const BLANK: Self = Self { floors: 3, rows: 9, columns: 13 };

    pub fn new(sides: [u64; 3], limit: CellLimit) -> Result<Self, SizeError> {
        if sides.contains(&0) {
            return Err(SizeError::Empty);
        }
        if sides.iter().any(|&side| side > u64::from(MAX_SIDE)) {
            return Err(SizeError::Side);
        }
        if sides.iter().product::<u64>() > limit.cells() as u64 {
            return Err(SizeError::Cells(limit));
        }
        let [floors, rows, columns] = sides.map(|side| side as u32);
        Ok(Self { floors, rows, columns })
    }

    #[inline]
    pub fn floors(self) -> u32 {
        self.floors
    }

    pub fn rows(self) -> u32 {
        self.rows
    }

    pub fn columns(self) -> u32 {
        self.columns
    }

    pub fn sides(self) -> [u32; 3] {
        [self.floors, self.rows, self.columns]
    }

    pub fn floor_cells(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    pub fn cells(self) -> usize {
        self.floors as usize * self.floor_cells()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.floor < self.floors && cell.row < self.rows && cell.column < self.columns
    }

    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        // The limit on cells rules out overflow, and checking for it would slow every search.
        let line = cell.floor.wrapping_mul(self.rows).wrapping_add(cell.row);
        line.wrapping_mul(self.columns).wrapping_add(cell.column) as usize
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        let line = index as u32 / self.columns;
        let column = index as u32 % self.columns;
        Cell::new(line / self.rows, line % self.rows, column)
    }

    /// The cell `[floors, rows, columns]` away, if it is inside.
    #[inline]
    pub fn offset(self, cell: Cell, [floors, rows, columns]: [i32; 3]) -> Option<Cell> {
        let moved = Cell::new(
            cell.floor.wrapping_add_signed(floors),
            cell.row.wrapping_add_signed(rows),
            cell.column.wrapping_add_signed(columns),
        );
        self.contains(moved).then_some(moved)
    }

    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.offset(cell, direction.offset())
    }

    /// The cells that share a face with `cell`, in the order of [`Direction::ALL`].
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// Those of its neighbours that are on its floor.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::COMPASS.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    pub fn last_cell(self) -> Cell {
        self.cell(self.cells() - 1)
    }

    pub fn check(self, limit: CellLimit) -> Result<(), SizeError> {
        Self::new(self.sides().map(u64::from), limit).map(drop)
    }

    /// Whether the cell is in the first or last row or column of its floor.
    #[inline]
    pub fn on_border(self, cell: Cell) -> bool {
        cell.row == 0 || cell.column == 0 || cell.row == self.rows - 1 || cell.column == self.columns - 1
    }

    pub fn all_cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cells()).map(move |index| self.cell(index))
    }

    /// The border of every floor, in reading order.
    pub fn border_cells(self) -> impl Iterator<Item = Cell> {
        (0..self.floors * self.rows).flat_map(move |line| {
            let floor = line / self.rows;
            let row = line % self.rows;
            let whole_row = row == 0 || row == self.rows - 1;
            let stride = if whole_row { 1 } else { (self.columns - 1).max(1) };
            (0..self.columns).step_by(stride as usize).map(move |column| Cell::new(floor, row, column))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}×{}", self.floors, self.rows, self.columns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_is_reached_but_not_passed() {
        assert!(Size::new([512; 3], CellLimit::CommandLine).is_ok());
        assert!(Size::new([256; 3], CellLimit::Window).is_ok());
        assert_eq!(Size::new([257, 256, 256], CellLimit::Window), Err(SizeError::Cells(CellLimit::Window)));
        assert_eq!(Size::new([1, 1, 16_385], CellLimit::CommandLine), Err(SizeError::Side));
        assert_eq!(Size::new([u64::MAX; 3], CellLimit::CommandLine), Err(SizeError::Side));
        assert_eq!(Size::new([1, 0, 1], CellLimit::CommandLine), Err(SizeError::Empty));
    }

    #[test]
    fn the_border_lists_each_of_its_cells_once() {
        for sides in [[2, 4, 5], [1, 1, 1], [2, 3, 1], [1, 3, 2]] {
            let size = Size::new(sides, CellLimit::Window).unwrap();
            let expected: Vec<_> = size.all_cells().filter(|&cell| size.on_border(cell)).collect();
            assert_eq!(size.border_cells().collect::<Vec<_>>(), expected);
        }
    }
}
