//! What the game asks of the window in return.

use std::path::PathBuf;

use super::Mode;
use crate::{
    dungeon::{Cell, Direction, Refusal, State},
    say::Message,
    search::Verdict,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// There is a new question to show.
    Ask,
    Notify(Notice),
    /// The level on show is not what it was.
    LevelChanged,
    /// What can be seen of it has changed.
    Sighted,
    /// It is another level altogether.
    LevelOpened,
    ModeEntered(Mode),
    Run(RunEvent),
    Reviewing(bool),
    Following(bool),
    /// The editor's cursor has moved by itself, or for a key.
    CursorMoved(Cell),
    /// The level that has been opened is the first that the player sees of its place.
    Arrived,
    /// The last level of the descent, or of the tower, has been left behind.
    CampaignEnded,
    /// Asks the generator for another level like the last.
    MakeAnother,
    /// Asks for a file or a folder to be read, and sent back to be opened.
    Load(PathBuf, Mode),
    Copy(String),
    ShowPasteBox(String),
    /// There is an import to be taken and shown.
    ShowImport,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RunEvent {
    /// A move from this state, which may be fatal.
    Moved(State, Direction),
    /// That move was taken back.
    Undone(State, Direction),
    Refused(Direction, Refusal),
    /// Another run has taken this one's place: by a restart, or by the undo of one.
    Replaced,
    Escaped(Verdict),
}

/// A short message that goes away by itself.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub tone: Tone,
    pub words: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Info,
    /// Shown only for as long as it is sent again each frame.
    Busy,
    Done,
    Warning,
}

impl Notice {
    pub fn new(tone: Tone, words: impl Into<Message>) -> Self {
        Self { tone, words: words.into() }
    }

    pub fn info(words: impl Into<Message>) -> Self {
        Self::new(Tone::Info, words)
    }

    pub fn done(words: impl Into<Message>) -> Self {
        Self::new(Tone::Done, words)
    }

    pub fn warning(words: impl Into<Message>) -> Self {
        Self::new(Tone::Warning, words)
    }
}
