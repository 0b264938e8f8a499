//! Everything that a key or a button can ask for.

use bevy::prelude::*;

use crate::{app::stage::View, dungeon::Direction};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Menu,
    Help,
    Open,
    Play,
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
    NextLevel,
}

impl Action {
    /// Whether holding its key repeats it.
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(self, Move(_) | Undo | Redo | ZoomIn | ZoomOut | FloorAbove | FloorBelow)
    }
}
