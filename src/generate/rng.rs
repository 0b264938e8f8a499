//! Random numbers that are the same everywhere for the same seed.

use std::ops::RangeInclusive;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::dungeon::fnv1a;

pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: &str, number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&fnv1a(seed.as_bytes()).to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to but not including `bound`, or 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end().saturating_sub(*range.start()).saturating_add(1))
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// One of the items with the highest score.
    pub fn best<T, Score: Ord>(&mut self, items: impl Iterator<Item = (T, Score)>) -> Option<T> {
        let (mut best, mut ties): (Option<(T, Score)>, u32) = (None, 0);
        for (item, score) in items {
            match best.as_ref().map(|(_, highest)| score.cmp(highest)) {
                Some(std::cmp::Ordering::Less) => continue,
                Some(std::cmp::Ordering::Equal) => ties += 1,
                _ => ties = 1,
            }
            if ties == 1 || self.below(ties) == 0 {
                best = Some((item, score));
            }
        }
        best.map(|(item, _)| item)
    }
}

/// A seed that is short enough to read out.
pub(crate) fn fresh_seed() -> String {
    format!("{:06}", rand::make_rng::<ChaCha8Rng>().next_u32() % 1_000_000)
}
