//! Everything that a key or a button can ask for.

use bevy::prelude::*;

use super::viewpoint::View;
use crate::{
    dungeon::{Cell, Direction},
    game::{EditRequest, Mode, Navigation, Page, PlayRequest},
    itinerary::DeadEnd,
    search::{Algorithm, Guess},
};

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
    /// Writes what came in a share code into My levels.
    KeepReceived,

    /// It counts for as long as its key is held.
    LookThrough,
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
    /// In percent.
    FadeMaze(u8),

    TogglePlan,
    PlayFromCursor,
    /// From the minute that the editor has scrubbed to.
    PlayFromMinute,

    PlayPause,
    Step(i32),
    ToStart,
    ToEnd,
    Seek(u32),
    /// Plays one of the tries of a pasted run, by its number.
    ShowTry(usize),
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
    /// A pupil takes the search's steps, or no longer.
    ToggleQuiz,
    Guess(Guess),
    /// Takes one step for the pupil.
    ShowSolution,

    /// Shows the four searches side by side, or no longer.
    Race,
    /// Begins to follow the route, or stops.
    Follow,
    /// Leaves the route, and plays the search from its start.
    ShowSearch,
    /// With none, goes back to the route.
    ShowAside(Option<Aside>),
    Export,
}

/// A run that a puzzle's story plays in place of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    /// The walk that would be shortest if nothing moved.
    Straight,
    /// The escape that skips the story's milestone of this number.
    Bypass(usize),
    DeadEnd(DeadEnd),
}

impl Action {
    pub fn may_open_a_dialog(self) -> bool {
        use Action::*;
        matches!(self, Help | Random | Daily | Paste | Export | Play(PlayRequest::Onward))
    }

    /// Whether the pause page offers it, and goes back to the run to do it.
    pub fn resumes_play(self) -> bool {
        matches!(
            self,
            Self::Follow
                | Self::Play(PlayRequest::Redo | PlayRequest::ToggleDark | PlayRequest::Skip | PlayRequest::CopyRun)
        )
    }

    /// Whether a key of Play still asks for it on a page of the menu.
    pub fn works_on(self, page: Page, behind: Mode) -> bool {
        let is_map = self == Self::Go(Navigation::Map);
        match page {
            Page::Campaign => is_map,
            Page::Pause => behind == Mode::Play && (is_map || self.resumes_play()),
            _ => false,
        }
    }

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
