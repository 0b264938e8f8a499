//! What can keep a level from being played.

use super::{Cell, Portal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the level has no start")]
    NoStart,
    #[error("a second start, at {0}")]
    SecondStart(Cell),
    #[error("the level has no exit")]
    NoExit,
    #[error("portal {} at {} has no twin", .0.digit(), .1)]
    LonePortal(Portal, Cell),
    #[error("a third portal {}, at {}", .0.digit(), .1)]
    ThirdPortal(Portal, Cell),
    #[error("with {keys} key(s), a level of this size is past the limit of 2^27 search states")]
    TooManyStates { keys: usize },
}

impl Fault {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::SecondStart(cell) | Self::LonePortal(_, cell) | Self::ThirdPortal(_, cell) => Some(cell),
            Self::NoStart | Self::NoExit | Self::TooManyStates { .. } => None,
        }
    }

    pub fn mend(self) -> &'static str {
        match self {
            Self::NoStart => "mark one cell with S, or give --start floor,row,column",
            Self::SecondStart(_) => "keep one S",
            Self::NoExit => "mark a cell with E, or give --exit floor,row,column or --exit border",
            Self::LonePortal(..) => "add a second portal with the same number, or remove this one",
            Self::ThirdPortal(..) => "portals come in pairs: give this one another number",
            Self::TooManyStates { .. } => "use fewer different keys or a smaller level",
        }
    }
}
