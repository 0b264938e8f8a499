//! Tests on many symbols at once.

use wide::u8x16;

/// Has no early exit, so that the compiler tests many bytes at once.
#[inline]
pub(crate) fn is_rock_and_air(symbols: &[u8]) -> bool {
    symbols.iter().fold(0, |others, &symbol| others | (symbol ^ b'#').min(symbol ^ b'.')) == 0
}

/// How many symbols at the front are rock or air.
#[inline]
pub(super) fn leading_rock_and_air(symbols: &[u8]) -> usize {
    fn in_blocks<const BLOCK: usize>(symbols: &[u8], from: usize) -> usize {
        from + BLOCK * symbols[from..].as_chunks::<BLOCK>().0.iter().take_while(|block| is_rock_and_air(*block)).count()
    }
    // Where tiles stand close together, a long block would be read for each of them.
    match in_blocks::<1>(&symbols[..symbols.len().min(8)], 0) {
        8 => in_blocks::<1>(symbols, in_blocks::<16>(symbols, in_blocks::<128>(symbols, 8))),
        near => near,
    }
}

/// A bit for each symbol of a block, set if it is rock.
#[inline(always)]
pub(crate) fn rock_bits(block: &[u8; 32]) -> u32 {
    let ([low, high], rock) = (halves(block), u8x16::splat(b'#'));
    low.cmp_eq(rock).move_mask() as u32 | (high.cmp_eq(rock).move_mask() as u32) << 16
}

/// The pattern of a line of rock and air that fits in a block with its line feed.
#[derive(Clone, Copy)]
pub(crate) struct ShortLine {
    either: [[u8x16; 2]; 2],
    beyond: [u8x16; 2],
}

impl ShortLine {
    pub const BLOCK: usize = 32;

    #[inline]
    pub fn of(columns: usize) -> Option<Self> {
        let lanes = |first: u8, length: usize, then: u8| {
            let mut block = [then; Self::BLOCK];
            block[..length].fill(first);
            halves(&block)
        };
        (columns < Self::BLOCK).then(|| Self {
            either: [lanes(b'#', columns, b'\n'), lanes(b'.', columns, b'\n')],
            beyond: lanes(0, columns + 1, u8::MAX),
        })
    }

    #[inline(always)]
    pub fn begins(self, block: &[u8; Self::BLOCK]) -> bool {
        let (bytes, [rock, air]) = (halves(block), self.either);
        let fits = |half: usize| bytes[half].cmp_eq(rock[half]) | bytes[half].cmp_eq(air[half]) | self.beyond[half];
        (fits(0) & fits(1)).all()
    }
}

#[inline(always)]
fn halves(block: &[u8; 32]) -> [u8x16; 2] {
    let halves = block.as_chunks().0;
    [u8x16::new(halves[0]), u8x16::new(halves[1])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_found_wherever_it_stands_among_rock_and_air() {
        let plain = b"#..".repeat(100);
        assert_eq!(leading_rock_and_air(&plain), 300);
        for place in 0..plain.len() {
            let mut symbols = plain.clone();
            symbols[place] = b'E';
            assert_eq!(leading_rock_and_air(&symbols), place);
        }
    }

    #[test]
    fn rock_is_a_bit_at_its_own_place() {
        for place in 0..32 {
            assert_eq!(rock_bits(&std::array::from_fn(|at| if at == place { b'#' } else { b'.' })), 1 << place);
        }
    }

    #[test]
    fn a_short_line_is_just_its_cells_and_a_line_feed_whatever_follows() {
        for columns in 1..ShortLine::BLOCK {
            let mut block = [b'x'; ShortLine::BLOCK];
            (0..columns).for_each(|column| block[column] = b"#."[column % 2]);
            block[columns] = b'\n';
            let pattern = ShortLine::of(columns).unwrap();
            assert!(pattern.begins(&block));
            for place in 0..=columns {
                let mut spoilt = block;
                spoilt[place] = if place == columns { b'#' } else { b'\n' };
                assert!(!pattern.begins(&spoilt), "{place} of {columns}");
            }
        }
        assert!(ShortLine::of(ShortLine::BLOCK).is_none());
    }
}
