//! What can keep a level from being played.

use super::{Cell, Portal, Tile};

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
    #[error("with gates and {keys} key(s), a level of this size is past the limit of 2^27 search states")]
    TooManyStatesWithGates { keys: usize },
    #[error("a second minotaur, at {0}")]
    SecondMinotaur(Cell),
    #[error("more than four boulders: one is at {0}")]
    FifthBoulder(Cell),
    #[error("the {} at {} has nothing under it, and would fall", .0.name(), .1)]
    Hanging(Tile, Cell),
    #[error("with a {} (at {}), a level is limited to 2^16 cells", .0.name(), .1)]
    TooLargeForHeavy(Tile, Cell),
    /// Only a search finds this one.
    #[error("the level is too open to solve: it is past the limit of 2^22 reachable states")]
    TooOpen,
}

impl Fault {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::SecondStart(cell) | Self::LonePortal(_, cell) | Self::ThirdPortal(_, cell) => Some(cell),
            Self::SecondMinotaur(cell) | Self::FifthBoulder(cell) => Some(cell),
            Self::Hanging(_, cell) | Self::TooLargeForHeavy(_, cell) => Some(cell),
            Self::NoStart | Self::NoExit | Self::TooOpen => None,
            Self::TooManyStates { .. } | Self::TooManyStatesWithGates { .. } => None,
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
            Self::TooManyStatesWithGates { .. } => "use fewer different keys, no gates or a smaller level",
            Self::SecondMinotaur(_) => "keep one M",
            Self::FifthBoulder(_) => "keep at most four @",
            Self::Hanging(..) => "put rock under it, or start it lower down",
            Self::TooLargeForHeavy(..) => "use a smaller level, or no minotaur and no boulders",
            Self::TooOpen => "use fewer boulders, or give them and the minotaur less open floor",
        }
    }
}
