//! Each row is a word, and a minute widens every row at once. The compiler turns that loop into vector instructions.

use super::open_bits;
use crate::dungeon::{Cell, Dungeon};

/// Beyond this many rows, a front is a small part of the level.
const MOST_ROWS: usize = 4096;
/// With more exits than this, checking each every minute costs more than the flood.
const MOST_EXITS: usize = 16;
/// A flood that has wet fewer cells at these minutes than it would from the corner of one open floor is in corridors.
const TRIALS: [u32; 2] = [8, 16];

/// The rows that are widened as one.
const LANES: usize = 16;

/// The level or its front is not of the kind that this is quick on.
pub(super) struct Unsuited;

pub(super) fn flood(dungeon: &Dungeon) -> Result<Option<u32>, Unsuited> {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f")]
        fn with_avx512(dungeon: &Dungeon) -> Result<Option<u32>, Unsuited> {
            portable(dungeon)
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2(dungeon: &Dungeon) -> Result<Option<u32>, Unsuited> {
            portable(dungeon)
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the processor has just said that it has AVX-512.
            return unsafe { with_avx512(dungeon) };
        } else if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just said that it has AVX2.
            return unsafe { with_avx2(dungeon) };
        }
    }
    portable(dungeon)
}

#[inline(always)]
pub(super) fn portable(dungeon: &Dungeon) -> Result<Option<u32>, Unsuited> {
    let [floors, rows, columns] = dungeon.size().sides().map(|side| side as usize);
    // Empty rows lie between the floors, and an empty floor above and below, so no edge needs a test.
    let stride = (rows + 1).next_multiple_of(LANES);
    let exits: Vec<Cell> = if !dungeon.is_plain() || columns > 32 || floors * stride > MOST_ROWS {
        Vec::new()
    } else {
        dungeon.level().all_exits().take(MOST_EXITS + 1).collect()
    };
    if exits.is_empty() || exits.len() > MOST_EXITS {
        return Err(Unsuited);
    }
    let word_of = |cell: Cell| (cell.floor as usize + 1) * stride + cell.row as usize;
    let length = (floors + 2) * stride;
    let mut all = vec![0u32; length * 3 + LANES];
    // A load that straddles two cache lines costs two.
    let aligned = all.as_ptr().align_offset(size_of::<[u32; LANES]>()).min(LANES);
    let (open, rest) = all[aligned..].split_at_mut(length);
    let (mut wet, mut next) = rest[..length * 2].split_at_mut(length);
    let symbols = dungeon.level().grid.symbols();
    for (floor, words) in open.chunks_mut(stride).skip(1).take(floors).enumerate() {
        for (row, word) in words[..rows].iter_mut().enumerate() {
            *word = open_bits(symbols, (floor * rows + row) * columns, columns);
        }
    }
    let start = dungeon.start().cell;
    wet[word_of(start)] = 1 << start.column;

    // Only groups of rows within a floor of the last minute's changes can change. Elsewhere `next` is as `wet`.
    let (floor, first) = (stride / LANES, word_of(start) / LANES);
    let mut changed = first..first + 1;
    // A route much longer than the level is wide winds through corridors.
    for minute in 1..=3 * (floors + rows + columns) as u32 {
        let groups = (changed.start - floor).max(floor)..(changed.end + floor).min((floors + 1) * floor);
        let (from, words) = (groups.start * LANES, groups.len() * LANES);
        let [here, north, south, below, above] =
            [from, from - 1, from + 1, from - stride, from + stride].map(|first| in_groups(&wet[first..][..words]));
        let (open, out) = (in_groups(&open[from..][..words]), next[from..][..words].as_chunks_mut::<LANES>().0);
        let around = north.iter().zip(south).zip(below.iter().zip(above));
        for ((out, (open, here)), ((north, south), (below, above))) in
            out.iter_mut().zip(open.iter().zip(here)).zip(around)
        {
            let mut widened = [0; LANES];
            for row in 0..LANES {
                let sideways = here[row] << 1 | here[row] >> 1 | north[row] | south[row];
                widened[row] = (here[row] | sideways | below[row] | above[row]) & open[row];
            }
            *out = widened;
        }
        let differs = |(out, here): (&[u32; LANES], &[u32; LANES])| {
            out.iter().zip(here).fold(0, |fresh, (out, here)| fresh | (out ^ here)) != 0
        };
        let pairs = || out.iter().zip(here);
        let Some((first, last)) = pairs().position(differs).zip(pairs().rposition(differs)) else { return Ok(None) };
        changed = groups.start + first..groups.start + last + 1;
        std::mem::swap(&mut wet, &mut next);
        if exits.iter().any(|&exit| wet[word_of(exit)] >> exit.column & 1 == 1) {
            return Ok(Some(minute));
        } else if TRIALS.contains(&minute)
            && wet.iter().fold(0u32, |cells, word| cells.wrapping_add(word.count_ones())) < minute * minute / 2
        {
            break;
        }
    }
    Err(Unsuited)
}

#[inline(always)]
fn in_groups(words: &[u32]) -> &[[u32; LANES]] {
    words.as_chunks().0
}
