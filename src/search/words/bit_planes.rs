//! A number for each cell of some bricks, kept a bit to a word, so that a whole word of cells is given one at once.

use super::Word;

/// For each byte, a word of ones where it has a bit.
static SPREAD: [[u64; 8]; 256] = {
    let mut words = [[0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        words[at / 8][at % 8] = u64::MAX * ((at / 8) >> (at % 8) & 1) as u64;
        at += 1;
    }
    words
};

#[derive(Debug)]
pub(in crate::search) struct BitPlanes {
    bricks: usize,
    /// Each number plus one, from its lowest byte. A byte takes room only once some number needs it.
    bytes: Vec<Vec<[u64; 8]>>,
}

impl BitPlanes {
    pub fn new(bricks: usize) -> Self {
        Self { bricks, bytes: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// For cells that have no number yet.
    #[inline(always)]
    pub fn set(&mut self, word: Word, number: u32) {
        let stored = number + 1;
        while self.bytes.len() <= stored.ilog2() as usize / 8 {
            self.bytes.push(vec![[0; 8]; self.bricks]);
        }
        for (bricks, byte) in self.bytes.iter_mut().zip(stored.to_le_bytes()).filter(|&(_, byte)| byte != 0) {
            let planes = &mut bricks[word.brick];
            *planes = std::array::from_fn(|bit| planes[bit] | (SPREAD[usize::from(byte)][bit] & word.cells));
        }
    }

    /// Those of a word's cells whose number is `number`, as far as its lowest byte tells.
    #[inline(always)]
    pub fn near(&self, word: Word, number: u32) -> Word {
        let planes = &self.bytes[0][word.brick];
        let wanted = &SPREAD[usize::from((number + 1) as u8)];
        word.among(!(0..8).fold(0, |differing, bit| differing | (planes[bit] ^ wanted[bit])))
    }

    /// For a word of one cell.
    #[inline(always)]
    pub fn get(&self, word: Word) -> Option<u32> {
        let byte =
            |planes: &[u64; 8]| (0..8).fold(0, |byte, bit| byte | u32::from(planes[bit] & word.cells != 0) << bit);
        self.bytes.iter().rev().fold(0, |stored, bricks| stored << 8 | byte(&bricks[word.brick])).checked_sub(1)
    }
}
