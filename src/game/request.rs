//! Everything that can be asked of the game.

use std::path::PathBuf;

use super::{Place, Reply};
use crate::{
    draft::{Axis, Blank, FloorEdit, Reshaping, Tool},
    dungeon::{Cell, Direction, Level, Size, State, Tile},
    itinerary::Milestone,
    run::Push,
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
    /// Sets the run aside to follow the route, which the window has found to exist.
    Follow,
    /// Several at once, so that a fast stroke changes the level on show only once.
    Edit(Vec<EditRequest>),
    /// Gives the draft the name, notes and other details of this level.
    Describe(Level),
    /// Watches this version of the level, which is not itself changed. With none, it watches the level again.
    WhatIf(Option<Level>),
    /// The answer that a student's program gave for the open level, to be shown beside the verdict.
    Claim(i64),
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
}

/// The screen in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Play,
    Edit,
    Watch,
    /// The lantern travels the route by itself, and the run waits behind it.
    Follow,
    /// A page of the menu, and the mode that waits behind it.
    Menu(Page, Mode),
}

impl Screen {
    pub fn mode(self) -> Mode {
        match self {
            Self::Play | Self::Follow => Mode::Play,
            Self::Edit => Mode::Edit,
            Self::Watch => Mode::Watch,
            Self::Menu(_, mode) => mode,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Title,
    Pause,
    /// What the title's entry of that name leads to.
    WaysTo(Mode),
    Campaign,
    Levels,
    MyLevels,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Navigation {
    /// Closes the page, stops following, drops the stroke in hand, or else pauses.
    Menu,
    Page(Page),
    /// Opens the campaign's map, or closes it.
    Map,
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
    Push(Push),
    Undo,
    /// Undoes this many moves.
    Rewind(u32),
    Redo,
    /// Makes the next move of a replay.
    Advance,
    Restart,
    ToggleRoute,

    /// Tells the level's own hint, which does not count as help.
    Nudge,
    /// Names the next thing to achieve.
    Goal(Milestone),
    /// Marks the next place to go.
    Waypoint(Cell),
    Hint,
    ToggleDark,
    /// Copies a line that tells how the daily puzzle went.
    CopyResult,
    /// Copies the level and all that was done in it, as one word.
    CopyRun,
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
    BeginAgain(Blank, Size),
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
