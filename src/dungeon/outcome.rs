//! What a move can lead to, besides the next state.

use super::{Cell, Direction, Key};

/// Why a move leads to no state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// No time passes.
    Refused(Refusal),
    Fatal(Fate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Rock,
    Locked(Key),
    Current(Direction),
    Pit,
    Gate,
    Minotaur,
    /// The boulder has nowhere to go.
    Boulder,
    /// It would go into an exit, a door or a portal.
    BoulderBarred,
    BoulderUpOrDown,
    NoWaiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Caught,
    Crushed,
}

/// One thing that happens within a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The player goes from the first cell to the next one, and pushes any boulder there on to the third.
    Walked {
        from: Cell,
        to: Cell,
        pushed_to: Option<Cell>,
    },
    Teleported {
        from: Cell,
        to: Cell,
    },
    /// Something heavy drops one cell.
    Fell {
        from: Cell,
        to: Cell,
    },
    /// The minotaur takes a step.
    Stepped {
        from: Cell,
        to: Cell,
    },
    /// The gates swap, or swap back.
    Swapped,
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
