//! The block of tiles.

use std::{fmt, sync::Arc};

use super::{Cell, Direction, Size, Tile, scan::leading_rock_and_air};

/// Tiles are kept as their symbols, a byte each, so that a row of a file is copied straight in.
/// Clones share the bytes until one of them is changed.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    size: Size,
    symbols: Arc<Vec<u8>>,
}

static TILES: [Tile; 256] = {
    let mut tiles = [Tile::Rock; 256];
    let mut symbol = 0;
    while symbol < 256 {
        if let Some(tile) = Tile::from_symbol(symbol as u8) {
            tiles[symbol] = tile;
        }
        symbol += 1;
    }
    tiles
};

impl Grid {
    pub fn filled(size: Size, tile: Tile) -> Self {
        Self::from_symbols(size, vec![tile.symbol(); size.cells()])
    }

    pub fn from_fn(size: Size, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        Self::from_symbols(size, size.all_cells().map(|cell| tile_at(cell).symbol()).collect())
    }

    pub fn from_symbols(size: Size, symbols: Vec<u8>) -> Self {
        assert_eq!(symbols.len(), size.cells(), "a grid has one symbol a cell");
        Self { size, symbols: Arc::new(symbols) }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        TILES[usize::from(self.symbols[self.size.index(cell)])]
    }

    /// The tile `[floors, rows, columns]` away from `cell`. All around the grid is rock.
    pub fn tile_near(&self, cell: Cell, offset: [i32; 3]) -> Tile {
        self.size.offset(cell, offset).map_or(Tile::Rock, |near| self.tile(near))
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.size.index(cell);
        Arc::make_mut(&mut self.symbols)[index] = tile.symbol();
    }

    pub fn is_open_below(&self, cell: Cell) -> bool {
        self.tile_near(cell, Direction::Down.offset()) != Tile::Rock
    }

    /// Every cell that holds something other than rock or air, in reading order.
    pub fn features(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let index = next + leading_rock_and_air(&self.symbols[next..]);
            let symbol = *self.symbols.get(index)?;
            next = index + 1;
            Some((self.size.cell(index), TILES[usize::from(symbol)]))
        })
    }

    pub fn find(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.features().filter(move |&(_, tile)| tile == wanted).map(|(cell, _)| cell)
    }

    /// Each floor from the bottom, as its rows of symbols.
    pub fn floors(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.symbols
            .chunks(self.size.floor_cells())
            .map(|floor| floor.chunks(self.size.columns() as usize).map(|row| str::from_utf8(row).unwrap_or_default()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.floors().map(Vec::from_iter)).finish()
    }
}
