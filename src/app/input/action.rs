//! Everything that a key or a button can ask for.

use crate::search::Algorithm;
use bevy::prelude::*;

use crate::{
    app::{screens::Mode, stage::View},
    draft::{Axis, FloorEdit, Reshaping, Tool},
    dungeon::{Cell, Direction, Tile},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Menu,
    Help,
    /// The run that was left unfinished last time.
    Continue,
    /// The first level of the campaign that has not been escaped.
    Campaign,
    Open,
    OpenFolder,
    New,
    Random,
    Paste,
    Switch(Mode),
    Quit,

    NextView,
    ShowView(View),
    FloorAbove,
    FloorBelow,
    ShowFloor(u32),
    TurnLeft,
    TurnRight,
    ZoomIn,
    ZoomOut,
    Frame,

    /// North is away from the camera.
    Move(Direction),
    Undo,
    Redo,
    Restart,
    ToggleRoute,
    Hint,
    WalkTo(Cell),
    Review,
    NextLevel,
    Skip,

    Save,
    SaveAs,
    /// Writes the level to a file or the clipboard, as judge text or else as RON.
    Export {
        judge: bool,
        to_file: bool,
    },
    Tool(Tool),
    /// A kind of tile, or the next of its varieties.
    TileKind(Tile),
    Tile(Tile),
    /// How many more floors a box or a shaft reaches through.
    Reach(i32),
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
    TogglePlan,

    PlayPause,
    Step(i32),
    ToStart,
    ToEnd,
    Speed(i32),
    ToggleUnit,
    ToggleCompare,
    Algorithm(Algorithm),
    ToggleNumbers,
    ToggleAllRoutes,
    ToggleAnswer,
    ExportPicture,
}

impl Action {
    /// Whether holding its key repeats it.
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(
            self,
            Move(_) | Step(_) | Cursor(_) | Nudge(_) | Undo | Redo | ZoomIn | ZoomOut | FloorAbove | FloorBelow
        )
    }
}
