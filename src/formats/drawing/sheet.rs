//! A grid of symbols that have no meaning yet.

use std::fmt;

use crate::{
    dungeon::{Cell, Grid, Size, Tile},
    formats::matrix,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Written(char),
    /// A cell of several characters, such as `99` or `true`, in lower case and padded with zeros.
    Word([u8; 12]),
    /// A spreadsheet's cell with nothing in it.
    Empty,
    /// What folding finds.
    Wall,
    Gap,
    Mark {
        colour: &'static str,
        is_start: bool,
    },
}

impl Symbol {
    pub fn word(text: &str) -> Option<Self> {
        let mut letters = [0; 12];
        letters.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        letters.make_ascii_lowercase();
        Some(Self::Word(letters))
    }

    /// What it means where no legend is inferred.
    pub fn usual_meaning(self) -> Option<Tile> {
        match self {
            Self::Written(' ') | Self::Gap => Some(Tile::Air),
            Self::Written(c) => matrix::cell(c),
            Self::Empty | Self::Word(_) => None,
            Self::Wall => Some(Tile::Rock),
            Self::Mark { is_start, .. } => Some(if is_start { Tile::Start } else { Tile::Exit }),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Written(' ') => f.write_str("a space"),
            Self::Written(c) => write!(f, "`{c}`"),
            Self::Word(letters) => write!(f, "`{}`", String::from_utf8_lossy(letters).trim_end_matches('\0')),
            Self::Empty => f.write_str("an empty cell"),
            Self::Wall => f.write_str("a wall"),
            Self::Gap => f.write_str("a gap"),
            Self::Mark { colour, .. } => write!(f, "the {colour} mark"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub size: Size,
    symbols: Vec<Symbol>,
    counts: Vec<usize>,
    /// Each an index into `symbols`.
    cells: Vec<u8>,
}

impl Sheet {
    /// Text with more different symbols than this is no maze.
    const MOST_SYMBOLS: usize = 16;

    pub fn new(size: Size, cells: impl IntoIterator<Item = Symbol>) -> Option<Self> {
        let mut sheet = Self { size, symbols: Vec::new(), counts: Vec::new(), cells: Vec::with_capacity(size.cells()) };
        for symbol in cells {
            let index = sheet.tally(symbol)?;
            sheet.cells.push(index);
        }
        Some(sheet)
    }

    pub fn of_walls(size: Size, is_wall: Vec<bool>) -> Self {
        let cells: Vec<u8> = is_wall.into_iter().map(u8::from).collect();
        let walls = memchr::memchr_iter(1, &cells).count();
        Self { size, symbols: vec![Symbol::Gap, Symbol::Wall], counts: vec![cells.len() - walls, walls], cells }
    }

    pub(super) fn of_tiles(grid: &Grid) -> Self {
        let mut sheet =
            Self::of_walls(grid.size(), grid.symbols().iter().map(|&symbol| symbol == Tile::Rock.symbol()).collect());
        for (cell, tile) in grid.features().filter(|(_, tile)| tile.is_plain()) {
            sheet.set(cell, Symbol::Written(tile.symbol().into()));
        }
        sheet
    }

    fn tally(&mut self, symbol: Symbol) -> Option<u8> {
        let index = self.index_of(symbol).unwrap_or(self.symbols.len());
        if index == self.symbols.len() {
            (index < Self::MOST_SYMBOLS).then(|| self.symbols.push(symbol))?;
            self.counts.push(0);
        }
        self.counts[index] += 1;
        Some(index as u8)
    }

    /// Says whether there was room for the symbol.
    pub fn set(&mut self, cell: Cell, symbol: Symbol) -> bool {
        let Some(index) = self.tally(symbol) else { return false };
        let before = std::mem::replace(&mut self.cells[self.size.index(cell)], index);
        self.counts[usize::from(before)] -= 1;
        true
    }

    pub fn at(&self, cell: Cell) -> Symbol {
        self.symbols[usize::from(self.cells[self.size.index(cell)])]
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    pub(super) fn counts(&self) -> &[usize] {
        &self.counts
    }

    pub(super) fn index_of(&self, symbol: Symbol) -> Option<usize> {
        self.symbols.iter().position(|&own| own == symbol)
    }

    /// The indices of the symbols that are on it, the commonest first.
    pub(super) fn by_count(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.symbols.len()).filter(|&index| self.counts[index] > 0).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(self.counts[index]));
        order
    }

    /// Whether two symbols make up most of it, as they do of a maze and not of a word list.
    pub fn is_like_a_maze(&self) -> bool {
        let most: usize = self.by_count().iter().take(2).map(|&index| self.counts[index]).sum();
        self.size.floors() * self.size.rows() > 1 && self.size.columns() > 1 && most * 3 >= self.cells.len() * 2
    }

    /// Whether a symbol stands all round, but for a few openings.
    pub fn is_framed_by(&self, symbol: Symbol) -> bool {
        let mut own = 0;
        let mut others = 0;
        for cell in self.size.border_cells() {
            let is_own = self.at(cell) == symbol;
            *(if is_own { &mut own } else { &mut others }) += 1;
        }
        own >= others * 4
    }

    pub(super) fn tiles(&self, legend: &[Tile]) -> Vec<u8> {
        let mut symbols = [0; Self::MOST_SYMBOLS];
        for (symbol, tile) in symbols.iter_mut().zip(legend) {
            *symbol = tile.symbol();
        }
        self.cells.iter().map(|&index| symbols[usize::from(index) % Self::MOST_SYMBOLS]).collect()
    }
}
