//! All that can differ between two minutes in one dungeon.

use super::{Cell, Keys, Size};

pub(crate) const MOST_BOULDERS: usize = 4;
/// So that a heavy thing's cell fits in 16 bits.
pub(super) const MOST_CELLS_WITH_HEAVY: usize = 1 << 16;

/// The indices of some boulders' cells, 16 bits each, from the lowest bits up. They are in order, since one boulder
/// is like another. The dungeon knows how many there are, and the other bits are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Boulders(u64);

impl Boulders {
    pub fn indices(self, count: usize) -> impl Iterator<Item = u16> {
        (0..count).map(move |slot| (self.0 >> (16 * slot)) as u16)
    }

    pub fn with(self, slot: usize, index: u16) -> Self {
        Self(self.0 | u64::from(index) << (16 * slot))
    }

    /// Compares all at once: a slot that matches is 0 after the xor, and so borrows from its top bit.
    #[inline(always)]
    pub fn contains(self, count: usize, index: u16) -> bool {
        const ONES: u64 = 0x0001_0001_0001_0001;
        let differences = self.0 ^ u64::from(index).wrapping_mul(ONES);
        ((differences.wrapping_sub(ONES) & !differences & ONES << 15).trailing_zeros() as usize / 16) < count
    }

    pub fn moved(self, count: usize, from: u16, to: u16) -> Self {
        let mut indices = [0; MOST_BOULDERS];
        for (slot, index) in indices.iter_mut().zip(self.indices(count)) {
            *slot = if index == from { to } else { index };
        }
        indices[..count].sort_unstable();
        indices.into_iter().enumerate().fold(Self::default(), |all, (slot, index)| all.with(slot, index))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub cell: Cell,
    pub keys: Keys,
    /// Whether levers have been entered an odd number of times.
    pub lever: bool,
    /// The index of his cell, or 0 where there is none.
    pub(super) minotaur: u16,
    pub(super) boulders: Boulders,
}

impl State {
    /// With nothing held and nothing heavy.
    pub fn at(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }

    /// The same dungeon with the player elsewhere.
    pub fn with_player_at(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    /// In two words, for a level small enough to have heavy things.
    #[inline(always)]
    pub fn pack(self, size: Size) -> [u64; 2] {
        let rest = size.index(self.cell) as u64 | u64::from(self.minotaur) << 16 | u64::from(self.keys.bits()) << 32;
        [rest | u64::from(self.lever) << 36, self.boulders.0]
    }

    #[inline(always)]
    pub fn unpack([rest, boulders]: [u64; 2], size: Size) -> Self {
        Self {
            cell: size.cell(usize::from(rest as u16)),
            keys: Keys::from_bits((rest >> 32) as u8),
            lever: rest >> 36 != 0,
            minotaur: (rest >> 16) as u16,
            boulders: Boulders(boulders),
        }
    }
}
