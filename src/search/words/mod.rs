//! Breadth-first search a machine word of cells at a time, for every level with nothing heavy in it. It is exact:
//! property tests hold it to a plain search.
//!
//! `flood` follows the front a minute at a time. Where only the verdict of a plain level is wanted, `sweep` is tried
//! first, which is far quicker if the route makes few detours.

mod bit_planes;
mod cells;
mod flood;
mod front;
mod frontier_index;
mod lattice;
mod route;
mod sweep;
#[cfg(test)]
mod tests;
mod to_exit;

pub(super) use bit_planes::BitPlanes;
pub(crate) use cells::Cells;
pub(super) use flood::{Course, Flood};
pub(super) use frontier_index::FrontierIndex;
pub(super) use lattice::{Lattice, Word};
pub(super) use route::escape;
pub(super) use to_exit::ToExit;

use super::Progress;
use crate::dungeon::{Dungeon, rock_bits};

pub(super) fn minutes(dungeon: &Dungeon, progress: &Progress) -> Option<u32> {
    sweep::minutes(dungeon).unwrap_or_else(|sweep::Unsuited| {
        flood(dungeon, Course::ToFirstExit, progress).escape.map(|(minutes, _)| minutes)
    })
}

/// The minutes, if they can be had in much less time than a flood takes.
pub(super) fn minutes_at_once(dungeon: &Dungeon) -> Option<Option<u32>> {
    sweep::minutes(dungeon).ok()
}

pub(super) fn flood<'a>(dungeon: &'a Dungeon, course: Course, progress: &Progress) -> Flood<'a> {
    let mut flood = Flood::new(dungeon);
    flood.run(course, progress, |_, _| {});
    flood
}

/// A bit for each of up to 32 symbols from `first` on, set where the cell is open.
#[inline(always)]
fn open_bits(symbols: &[u8], first: usize, count: usize) -> u32 {
    #[cold]
    fn padded(last_row: &[u8]) -> [u8; 32] {
        std::array::from_fn(|column| last_row.get(column).copied().unwrap_or(0))
    }
    // Reading on past the row keeps every load whole. Only the last row has nothing after it.
    let rest = &symbols[first..];
    let rock = rest.first_chunk().map_or_else(|| rock_bits(&padded(rest)), rock_bits);
    !rock & (u32::MAX >> (32 - count))
}
