//! Everything that a key or a button can ask for.

use super::View;
use crate::{
    dungeon::{Cell, Direction},
    game::{EditRequest, Navigation, PlayRequest},
    search::Algorithm,
};
use bevy::prelude::*;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Go(Navigation),
    /// A move north is away from the camera.
    Play(PlayRequest),
    /// Likewise for the cursor.
    Edit(EditRequest),
    Help,
    Random,
    Daily,
    Paste,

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
    LookAt(Cell),

    TogglePlan,
    PlayFromCursor,
    /// From the minute that the editor has scrubbed to.
    PlayFromMinute,

    PlayPause,
    Step(i32),
    ToStart,
    ToEnd,
    Seek(u32),
    Hover(Option<Cell>),
    Speed(i32),
    ToggleUnit,
    ToggleCompare,
    Algorithm(Algorithm),
    ToggleNumbers,
    ToggleAllRoutes,
    ToggleAnswer,
    ToggleWater,
    TogglePresenting,
    /// Shows the four searches side by side, or no longer.
    Race,
    /// Begins to follow the route, or stops.
    Follow,
    Export,
}

impl Action {
    /// Whether holding its key repeats it.
    pub fn repeats(self) -> bool {
        use Action::*;
        self != Play(PlayRequest::Move(Direction::Wait))
            && matches!(
                self,
                Play(PlayRequest::Move(_) | PlayRequest::Undo | PlayRequest::Redo)
                    | Edit(EditRequest::Cursor(_) | EditRequest::Nudge(_) | EditRequest::Undo | EditRequest::Redo)
                    | Step(_)
                    | ZoomIn
                    | ZoomOut
                    | FloorAbove
                    | FloorBelow
            )
    }
}
