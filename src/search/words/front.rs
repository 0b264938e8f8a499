//! The edge of a flood, and the two ways that it moves on among plain cells. Neither has a branch to guess wrong: a
//! neighbour is always written down, and kept only if it is new.

use fixedbitset::FixedBitSet;

use super::{Lattice, Word};

/// The open cells that are still dry, and those that get wet in the coming minute.
pub(super) type Brick = [u64; 2];
pub(super) const DRY: usize = 0;
const ARRIVING: usize = 1;

/// A front of no more words than the first is in corridors, until it has grown to the second.
const THIN: [usize; 2] = [8, 32];
/// The most words that are followed through corridors between two reports of progress.
const MOST_FOLLOWED: usize = 1 << 16;
/// The most bricks that one word spreads to.
const SPREAD: usize = 7;

pub(super) struct Front {
    /// The last stands for all that is outside.
    pub bricks: Vec<Brick>,
    pub minute: u32,
    pub words: Vec<Word>,
    /// The bricks that the next minute reaches, other than by the spread of `words`.
    also_reached: Vec<u32>,
    touched: Vec<u32>,
}

impl Front {
    pub fn new(mut bricks: Vec<Brick>, words: Vec<Word>) -> Self {
        words.iter().for_each(|word| bricks[word.brick][DRY] &= !word.cells);
        Self { bricks, minute: 0, words, also_reached: Vec::new(), touched: Vec::new() }
    }

    pub fn is_thin(&self) -> bool {
        self.words.len() <= THIN[0]
    }

    /// Of a wide front it is an estimate, since counting them all would slow the flood.
    pub fn states(&self) -> usize {
        let every = self.words.len() / 64 + 1;
        self.words.iter().step_by(every).map(|word| word.cells.count_ones() as usize * every).sum()
    }

    /// In the next minute, where it is dry.
    pub fn also_reach(&mut self, word: Word) {
        let [dry, arriving] = &mut self.bricks[word.brick];
        if *arriving == 0 && word.cells & *dry != 0 {
            self.also_reached.push(word.brick as u32);
        }
        *arriving |= word.cells & *dry;
    }

    /// One minute. All that arrives in a brick is gathered into one word.
    #[inline(always)]
    pub fn advance(&mut self, lattice: &Lattice) {
        let room = self.words.len() * SPREAD + self.also_reached.len();
        if self.touched.len() < room {
            self.touched.resize(room * 2, 0);
        }
        let bricks = &mut self.bricks[..];
        let touched = &mut self.touched[..];
        let mut count = self.also_reached.len();
        touched.iter_mut().zip(self.also_reached.drain(..)).for_each(|(place, brick)| *place = brick);
        let mut reach = |word: Word| {
            let index = word.brick.min(bricks.len() - 1);
            let brick = &mut bricks[index];
            let fresh = word.cells & brick[DRY];
            let was_idle = brick[ARRIVING] == 0;
            brick[ARRIVING] |= fresh;
            touched[count] = index as u32;
            count = count.wrapping_add(usize::from(was_idle & (fresh != 0)));
        };
        for &word in &self.words {
            lattice.for_each_beside(word, &mut reach);
        }
        self.words.clear();
        self.words.extend(touched[..count].iter().map(|&brick| {
            let [dry, arriving] = &mut bricks[brick as usize];
            *dry ^= *arriving;
            Word { brick: brick as usize, cells: std::mem::take(arriving) }
        }));
        self.minute += 1;
    }

    /// In corridors there is nothing to gather, and one queue runs through many minutes. It stops before a marked brick
    /// or where the front widens, which may be within a minute. Returns how many words it has spread.
    #[inline(always)]
    pub fn follow_corridors(
        &mut self,
        lattice: &Lattice,
        marked: &FixedBitSet,
        mut on_wet: impl FnMut(Word, u32),
    ) -> usize {
        const RING: usize = (THIN[1] + SPREAD + 1).next_power_of_two();
        if self.words.iter().any(|word| marked.contains(word.brick)) {
            return 0;
        }
        let mut queue = [(Word { brick: 0, cells: 0 }, 0); RING];
        let bricks = &mut self.bricks[..];
        let mut first = 0;
        let mut end = self.words.len();
        queue.iter_mut().zip(self.words.drain(..)).for_each(|(place, word)| *place = (word, self.minute));
        while first < end.min(MOST_FOLLOWED) && end - first < THIN[1] && !marked.contains(queue[first % RING].0.brick) {
            let (word, minute) = queue[first % RING];
            on_wet(word, minute);
            first += 1;
            lattice.for_each_beside(
                word,
                #[inline(always)]
                |beside| {
                    let dry = &mut bricks[beside.brick.min(bricks.len() - 1)][DRY];
                    let fresh = beside.among(*dry);
                    *dry ^= fresh.cells;
                    queue[end % RING] = (fresh, minute.wrapping_add(1));
                    end = end.wrapping_add(usize::from(fresh.cells != 0));
                },
            );
        }
        self.minute = queue[first % RING].1;
        for (word, minute) in (first..end).map(|place| queue[place % RING]) {
            if minute == self.minute {
                self.words.push(word);
            } else {
                self.bricks[word.brick][DRY] |= word.cells;
                self.also_reach(word);
            }
        }
        first
    }
}
