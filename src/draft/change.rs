//! The few kinds of change that every edit is made of. Applying one gives the change that undoes it,
//! which holds only what differs.

use std::mem::{replace, swap};

use crate::dungeon::{CellLimit, Exits, Grid, Level, Overlay, Size, SizeError, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Floors,
    Rows,
    Columns,
}

/// Everything about a level but its tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Details([String; 5], Exits, Overlay);

impl Details {
    pub fn of(level: &Level) -> Self {
        Self(
            [&level.name, &level.author, &level.notes, &level.hint, &level.theme].map(String::clone),
            level.exits,
            level.route,
        )
    }
}

#[derive(Debug)]
pub(super) enum Change {
    /// By the index of each cell, in order.
    Tiles(Vec<(u32, Tile)>),
    Details(Box<Details>),
    /// Puts in one slab of symbols across `axis`, making the grid `size`.
    Insert {
        axis: Axis,
        at: u32,
        slab: Vec<u8>,
        size: Size,
    },
    Remove {
        axis: Axis,
        at: u32,
        size: Size,
    },
    Grid(Grid),
}

impl Change {
    pub fn insert(grid: &Grid, axis: Axis, at: u32, slab: Option<Vec<u8>>) -> Result<Self, SizeError> {
        let size = resized(grid.size(), axis, 1)?;
        let slab = slab.unwrap_or_else(|| vec![Tile::Rock.symbol(); size.cells() - grid.size().cells()]);
        Ok(Self::Insert { axis, at, slab, size })
    }

    pub fn remove(grid: &Grid, axis: Axis, at: u32) -> Result<Self, SizeError> {
        Ok(Self::Remove { axis, at, size: resized(grid.size(), axis, -1)? })
    }

    pub fn apply(self, level: &mut Level) -> Self {
        let before = level.size();
        match self {
            Self::Tiles(mut tiles) => {
                for (index, tile) in &mut tiles {
                    let cell = before.cell(*index as usize);
                    let new = replace(tile, level.grid.tile(cell));
                    level.grid.set(cell, new);
                }
                tiles.reverse();
                Self::Tiles(tiles)
            }
            Self::Details(mut details) => {
                let Details(texts, exits, route) = &mut *details;
                for (text, own) in texts.iter_mut().zip([
                    &mut level.name,
                    &mut level.author,
                    &mut level.notes,
                    &mut level.hint,
                    &mut level.theme,
                ]) {
                    swap(text, own);
                }
                swap(exits, &mut level.exits);
                swap(route, &mut level.route);
                Self::Details(details)
            }
            Self::Insert { axis, at, slab, size } => {
                let (block, run) = strides(before, axis);
                let mut symbols = Vec::with_capacity(size.cells());
                for (old, new) in level.grid.symbols().chunks(block).zip(slab.chunks(run)) {
                    let (head, tail) = old.split_at(at as usize * run);
                    for part in [head, new, tail] {
                        symbols.extend(part);
                    }
                }
                level.grid = Grid::from_symbols(size, symbols);
                Self::Remove { axis, at, size: before }
            }
            Self::Remove { axis, at, size } => {
                let (block, run) = strides(before, axis);
                let mut symbols = Vec::with_capacity(size.cells());
                let mut slab = Vec::new();
                for old in level.grid.symbols().chunks(block) {
                    let (head, rest) = old.split_at(at as usize * run);
                    slab.extend(&rest[..run]);
                    for part in [head, &rest[run..]] {
                        symbols.extend(part);
                    }
                }
                level.grid = Grid::from_symbols(size, symbols);
                Self::Insert { axis, at, slab, size: before }
            }
            Self::Grid(grid) => Self::Grid(replace(&mut level.grid, grid)),
        }
    }
}

/// How many symbols one pass along an axis spans, and how many one step along it does.
fn strides(size: Size, axis: Axis) -> (usize, usize) {
    let lengths = [size.cells(), size.floor_cells(), size.columns() as usize, 1];
    (lengths[axis as usize], lengths[axis as usize + 1])
}

fn resized(size: Size, axis: Axis, by: i64) -> Result<Size, SizeError> {
    let mut sides = size.sides().map(u64::from);
    sides[axis as usize] = sides[axis as usize].saturating_add_signed(by);
    Size::new(sides, CellLimit::Window)
}
