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

impl Refusal {
    /// Rock needs no explaining.
    pub fn reason(self) -> Option<String> {
        match self {
            Self::Rock => None,
            Self::Locked(_) => Some("Locked. Find the key with the same symbol.".into()),
            Self::Current(flow) => Some(format!("This current only lets you go {}.", flow.name())),
            Self::Pit => Some("The only way out of a pit is down.".into()),
            Self::Gate => Some("The gate is shut. Gates swap at a lever, or while every plate is held down.".into()),
            Self::Minotaur => Some("The minotaur is in the way.".into()),
            Self::Boulder => Some("There is no room behind the boulder.".into()),
            Self::BoulderBarred => Some("Nothing heavy can enter an exit, a door or a portal.".into()),
            Self::BoulderUpOrDown => Some("A boulder is in the way, and cannot be pushed up or down.".into()),
            Self::NoWaiting => Some("There is nothing to wait for without a minotaur.".into()),
        }
    }
}
