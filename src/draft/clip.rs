//! A block of tiles lifted out of a level.

use super::{Region, Reshaping};
use crate::dungeon::{Cell, CellLimit, Direction, Grid, Size, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clip(pub Grid);

impl Clip {
    pub fn copy(grid: &Grid, region: Region) -> Option<Self> {
        let size = Size::new(region.sides().map(u64::from), CellLimit::Window).ok()?;
        Some(Self(Grid::from_symbols(size, region.cells().map(|cell| grid.tile(cell).symbol()).collect())))
    }

    /// Flips or turns the block, and its currents with it.
    pub fn reshaped(&self, how: Reshaping) -> Option<Self> {
        let [floors, rows, columns] = self.0.size().sides();
        let sides = if how == Reshaping::Rotate { [floors, columns, rows] } else { [floors, rows, columns] };
        Some(Self(Grid::from_fn(Size::new(sides.map(u64::from), CellLimit::Window).ok()?, |cell| {
            let source = match how {
                Reshaping::FlipEastWest => Cell { column: columns - 1 - cell.column, ..cell },
                Reshaping::FlipNorthSouth => Cell { row: rows - 1 - cell.row, ..cell },
                Reshaping::Rotate => Cell::new(cell.floor, rows - 1 - cell.column, cell.row),
            };
            match (self.0.tile(source), how) {
                (Tile::Current(flow), Reshaping::Rotate) => Tile::Current(flow.turned(1)),
                (Tile::Current(flow @ (Direction::East | Direction::West)), Reshaping::FlipEastWest)
                | (Tile::Current(flow @ (Direction::North | Direction::South)), Reshaping::FlipNorthSouth) => {
                    Tile::Current(flow.opposite())
                }
                (tile, _) => tile,
            }
        })))
    }

    /// Where it lies with its lowest corner as near to `corner` as lets all of it into a level of `size`.
    pub fn fit(&self, corner: [i64; 3], size: Size) -> Option<Region> {
        let own = self.0.size().sides();
        let room = size.sides();
        let mut low = [0; 3];
        for axis in 0..3 {
            low[axis] = corner[axis].clamp(0, room[axis].checked_sub(own[axis])?.into()) as u32;
        }
        let high = Cell::new(low[0] + own[0] - 1, low[1] + own[1] - 1, low[2] + own[2] - 1);
        Some(Region { low: Cell::new(low[0], low[1], low[2]), high })
    }

    pub fn tiles_in(&self, region: Region) -> impl Iterator<Item = (Cell, Tile)> + use<> {
        let grid = self.0.clone();
        region.cells().zip(grid.size().all_cells().map(move |cell| grid.tile(cell)))
    }
}
