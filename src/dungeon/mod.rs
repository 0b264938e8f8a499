//! What a dungeon is, and the rules for moving through it.

mod cell;
mod fault;
mod grid;
mod kind;
mod level;
mod outcome;
mod playable;
mod rules;
mod scan;
mod size;
mod state;
#[cfg(test)]
pub(crate) mod testing;
mod tile;

pub(crate) use cell::TypedCell;
pub use cell::{Cell, Direction};
pub(crate) use fault::Fault;
pub(crate) use grid::Grid;
pub(crate) use kind::Kind;
pub(crate) use level::{Exits, Level, Overlay, Theme, fnv1a};
pub(crate) use outcome::{Event, Fate, Refusal, Stop};
pub(crate) use playable::{Dungeon, MAX_STATES};
pub(crate) use rules::AtExit;
pub(crate) use scan::{ShortLine, is_rock_and_air, rock_bits};
pub(crate) use size::{CellLimit, MAX_SIDE, Size, SizeError};
pub(crate) use state::{MOST_BOULDERS, State};
pub(crate) use tile::{Key, Keys, Portal, Tile};
