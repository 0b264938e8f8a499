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

/// A bit for each symbol of a block, set if it is among `wanted`.
#[inline(always)]
pub(crate) fn bits_among<const N: usize>(block: &[u8; 32], wanted: [u8; N]) -> u32 {
    let bits = |half: &[u8; 16]| {
        let equal =
            wanted.iter().fold(u8x16::ZERO, |equal, &symbol| equal | u8x16::new(*half).cmp_eq(u8x16::splat(symbol)));
        equal.move_mask() as u32
    };
    let halves = block.as_chunks().0;
    bits(&halves[0]) | bits(&halves[1]) << 16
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
            let others = !bits_among(symbols.first_chunk().unwrap(), *b"#.");
            assert_eq!(others, 1u32.unbounded_shl(place as u32));
        }
    }
}
