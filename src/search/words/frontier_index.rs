//! The states of one minute, each with a place in a list, found without sorting.

use super::Word;

pub(in crate::search) struct FrontierIndex {
    /// For every brick, its cells that are on the roll and the place of the first of them.
    bricks: Vec<[u64; 2]>,
    listed: Vec<usize>,
}

impl FrontierIndex {
    pub fn new(bricks: usize) -> Self {
        Self { bricks: vec![[0; 2]; bricks], listed: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.listed.drain(..).for_each(|brick| self.bricks[brick] = [0; 2]);
    }

    #[inline(always)]
    pub fn add(&mut self, word: Word) {
        let [cells, _] = &mut self.bricks[word.brick];
        if *cells == 0 && word.cells != 0 {
            self.listed.push(word.brick);
        }
        *cells |= word.cells;
    }

    /// Keeps of each word the cells that `kept` does.
    pub fn narrow(&mut self, kept: impl Fn(Word) -> Word) {
        self.listed.retain(|&brick| {
            let [cells, _] = &mut self.bricks[brick];
            *cells = kept(Word { brick, cells: *cells }).cells;
            *cells != 0
        });
    }

    /// Gives each state its place, once all are added. Returns how many there are.
    pub fn close(&mut self) -> usize {
        self.listed.iter().fold(0, |count, &brick| {
            let [cells, first] = &mut self.bricks[brick];
            *first = count as u64;
            count + cells.count_ones() as usize
        })
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.listed.iter().map(|&brick| Word { brick, cells: self.bricks[brick][0] })
    }

    /// Those of a word's cells that are on it. The brick may lie outside the lattice.
    #[inline(always)]
    pub fn among(&self, word: Word) -> Word {
        word.among(self.bricks.get(word.brick).map_or(0, |&[cells, _]| cells))
    }

    pub fn first_place(&self, brick: usize) -> u32 {
        self.bricks[brick][1] as u32
    }

    /// For a word of one cell.
    #[inline(always)]
    pub fn place(&self, word: Word) -> u32 {
        let [cells, first] = self.bricks[word.brick];
        (first as u32).wrapping_add((cells & word.cells.wrapping_sub(1)).count_ones())
    }
}
