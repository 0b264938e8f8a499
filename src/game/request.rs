//! Everything that can be asked of the game.

use std::path::PathBuf;

use super::{Place, Reply};
use crate::{
    draft::{Axis, Blank, FloorEdit, Reshaping, Tool},
    dungeon::{Cell, Direction, Level, Size, State, Tile},
    store::{Loaded, Setting},
};

#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// What the command line named, and what was read there if it exists.
    Start(Option<PathBuf>, Option<Result<Loaded, String>>, Mode),
    /// The same, for a level that is opened to show these moves being made.
    Replay(Loaded, Vec<Direction>),
    /// A file, a folder or pasted text that has been read, or the report of why it could not be.
    Open(Result<Loaded, String>, Mode),
    Generated(Level),
    Go(Navigation),
    /// Plays the draft from this state instead of its start.
    Playtest(State),
    Play(PlayRequest),
    /// Several at once, so that a fast stroke changes the level on show only once.
    Edit(Vec<EditRequest>),
    /// Gives the draft the name, notes and other details of this level.
    Describe(Level),
    /// Watches this version of the level, which is not itself changed.
    WhatIf(Level),
    /// With the text on the clipboard.
    Paste(Option<String>),
    Files(FileRequest),
    Set(Setting),
    Answer(Reply),
    /// Another program may have changed the open level's file.
    CheckFile,
    /// Time has passed.
    Tick,
    /// Writes now whatever is waiting to be written.
    Flush,
}

/// What is being done with the open level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Play,
    Edit,
    Watch,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Play, Self::Edit, Self::Watch];

    pub fn name(self) -> &'static str {
        ["Play", "Edit", "Watch"][self as usize]
    }
}

/// What lies beside the menu's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Dungeon,
    Campaign,
    Levels,
    MyLevels,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Navigation {
    /// Drops the stroke in hand, closes the page, or opens or closes the menu.
    Menu,
    Page(Page),
    Switch(Mode),
    /// The latest unfinished run.
    Continue,
    /// Its first level, or its map once a level has been escaped.
    Campaign,
    Level(Place),
    /// The first of them.
    Lessons,
    /// Watches the next level of the pack, or with -1 the one before.
    WatchNext(isize),
    New,
    OpenFile,
    OpenFolder,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayRequest {
    Move(Direction),
    WalkTo(Cell),
    Undo,
    /// Undoes this many moves.
    Rewind(u32),
    Redo,
    /// Makes the next move of a replay.
    Advance,
    Restart,
    ToggleRoute,
    /// The window is about to follow the route, which is help as showing it is.
    SeeRoute,
    /// Tells the level's own hint.
    Idea,
    /// Marks the next place to go.
    Waypoint(Cell),
    Hint,
    ToggleDark,
    /// Copies a line that tells how the daily puzzle went.
    CopyResult,
    Review,
    /// Goes on after an escape.
    Onward,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditRequest {
    Tool(Tool),
    /// A kind of tile, or the next of its varieties.
    TileKind(Tile),
    Tile(Tile),
    /// How many more floors a box or a shaft reaches through.
    Reach(i32),
    /// Puts the cursor where the pointer is.
    Point(Cell),
    Press {
        erasing: bool,
    },
    Release,
    Cursor(Direction),
    JumpTo(Cell),
    ToggleRock,
    UseTool,
    Clear,
    SelectAll,
    Copy,
    Cut,
    Nudge(Direction),
    Reshape(Reshaping),
    Floor(FloorEdit),
    Resize {
        axis: Axis,
        at_far_end: bool,
        grow: bool,
    },
    SetSize(Size),
    BeginAgain(Blank),
    /// Sets one cell, as a step of its own.
    Set(Cell, Tile),
    /// Makes what is typed next a step of its own.
    EndStep,
    Undo,
    Redo,
    Save,
    SaveAs,
    CopyCode,
    /// Writes the level to a file or the clipboard, as judge text or else as RON.
    Export {
        judge: bool,
        to_file: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileRequest {
    Open(PathBuf, Mode),
    /// Within this folder, and by this name.
    NewPack(PathBuf, String),
    /// One that will be saved in this folder.
    NewLevel(PathBuf),
    /// A level, and the folder that it goes to.
    MoveInto(PathBuf, PathBuf),
    /// That of a level or a pack.
    CopyCode(PathBuf),
    /// Writes what came in a share code into My levels.
    KeepReceived,
    Rename(PathBuf, String),
    Duplicate(PathBuf),
    /// By this many places in its pack.
    Move(PathBuf, isize),
    Delete(PathBuf),
    Reveal(PathBuf),
}
