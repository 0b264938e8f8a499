//! Chance that is the same each time.

use std::ops::Range;

use crate::dungeon::fnv1a;

pub(crate) struct ArtRng(u64);

impl ArtRng {
    pub fn of(seeds: [u32; 3]) -> Self {
        Self(fnv1a(seeds.map(u32::to_le_bytes).as_flattened()))
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        self.0 = fnv1a(self.0.to_le_bytes());
        range.start + (range.end - range.start) * f32::from((self.0 >> 32) as u16) / 65536.0
    }

    /// At most this far to either side of 0.
    pub fn about(&mut self, reach: f32) -> f32 {
        self.within(-reach..reach)
    }

    pub fn happens(&mut self, chance: f32) -> bool {
        self.within(0.0..1.0) < chance
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.within(0.0..choices.len() as f32) as usize]
    }
}
