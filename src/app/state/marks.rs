//! The cells that are pointed out: where a move can go, what threatens, and what is wrong.

use crate::{
    dungeon::{Cell, Direction},
    say::{self, Message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    /// Something is wrong with the cell, or a rock should be dug.
    Fault,
    WrongTurn,
    /// A hint's place to make for.
    Waypoint,
    /// A click or a drag would take the player there.
    Destination,
    /// The route enters it next, by this move.
    NextStep(Direction),
    /// The player can safely enter it.
    OpenStep,
    /// To enter it is fatal.
    Fatal,
    /// The minotaur will tread there, going this way.
    Hoofprints(Direction),
    MinotaurStops,
    /// A search stands there in some position of this minute.
    Front,
    /// The player can never stand there again.
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub cell: Cell,
    pub kind: MarkKind,
    pub label: Option<Message>,
}

impl Mark {
    pub fn new(cell: Cell, kind: MarkKind) -> Self {
        Self { cell, kind, label: None }
    }

    pub fn labelled(cell: Cell, kind: MarkKind, label: Message) -> Self {
        Self { cell, kind, label: Some(label) }
    }

    /// Only the first is labelled.
    pub fn rocks_to_dig(rocks: &[Cell]) -> Vec<Self> {
        let mut marks: Vec<Self> = rocks.iter().map(|&rock| Self::new(rock, MarkKind::Fault)).collect();
        if let Some(first) = marks.first_mut() {
            first.label = Some(say::marks::dig_here());
        }
        marks
    }
}
