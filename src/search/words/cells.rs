//! A set of cells, kept by brick.

use super::{Lattice, Word};
use crate::dungeon::{Cell, Grid, Size};

#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub(super) lattice: Lattice,
    pub(super) words: Vec<u64>,
}

impl Cells {
    pub fn none(size: Size) -> Self {
        let lattice = Lattice::new(size);
        Self { lattice, words: vec![0; lattice.bricks] }
    }

    /// Those that are not rock.
    pub fn open(grid: &Grid) -> Self {
        let mut cells = Self::none(grid.size());
        cells.lattice.add_open_cells(grid, &mut cells.words, |cells| cells);
        cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let Word { brick, cells } = self.lattice.word(0, cell);
        self.words[brick] & cells != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.insert_word(self.lattice.word(0, cell));
    }

    /// The word may be of any layer. Returns those of its cells that are new, in the first layer.
    #[inline]
    pub(in crate::search) fn insert_word(&mut self, word: Word) -> Word {
        let brick = if word.brick < self.words.len() { word.brick } else { word.brick % self.words.len() };
        let cells = word.cells & !self.words[brick];
        self.words[brick] |= cells;
        Word { brick, cells }
    }

    pub fn remove(&mut self, cell: Cell) {
        let Word { brick, cells } = self.lattice.word(0, cell);
        self.words[brick] &= !cells;
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|cells| cells.count_ones() as usize).sum()
    }

    /// In no order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let words = self.words.iter().enumerate().map(|(brick, &cells)| Word { brick, cells });
        words.flat_map(Word::each_cell).map(|word| self.lattice.locate(word).1)
    }
}
