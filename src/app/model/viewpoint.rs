//! How the level on show is being looked at.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Showing, ShownLevel};
use crate::{
    dungeon::{Cell, Size},
    game::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>().init_resource::<Editing>().add_observer(change_viewpoint);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum View {
    #[default]
    Slice,
    Exploded,
    Whole,
    FirstPerson,
}

impl View {
    pub fn name(self) -> &'static str {
        ["Slice", "Floors", "Whole", "First person"][self as usize]
    }

    pub fn all_in(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::Play => &[Self::Exploded, Self::Slice, Self::Whole, Self::FirstPerson],
            Mode::Edit => &[Self::Exploded, Self::Slice],
            Mode::Watch => &[Self::Exploded, Self::Slice, Self::Whole],
        }
    }

    /// The view that shows most of a flood.
    pub fn best_for_water(size: Size) -> Self {
        match size.floors() {
            1..=5 if size.floor_cells() <= 600 => Self::Exploded,
            1 if size.cells() <= 128 * 128 => Self::Slice,
            _ => Self::Whole,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Viewpoint {
    pub view: View,
    pub floor: u32,
}

/// Whether a builder is at work, who needs to see blank rock too.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Editing(pub bool);

fn change_viewpoint(action: On<Action>, mut viewpoint: ResMut<Viewpoint>, shown: Res<ShownLevel>) {
    let top = shown.size().floors() - 1;
    let has_floors = viewpoint.view != View::FirstPerson;
    match *action {
        Action::ShowView(view) => viewpoint.view = view,
        Action::FloorAbove if has_floors => viewpoint.floor = (viewpoint.floor + 1).min(top),
        Action::FloorBelow if has_floors => viewpoint.floor = viewpoint.floor.saturating_sub(1),
        Action::LookAt(Cell { floor, .. }) => *viewpoint = Viewpoint { view: View::Slice, floor },
        Action::ShowFloor(floor) if has_floors => viewpoint.floor = floor.min(top),
        _ => {}
    }
}

/// Where the user has put the camera, as a change from where the view would put it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pose {
    /// Round, then down.
    pub turned: [f32; 2],
    /// The logarithm of how much further away it is.
    pub zoomed_out: f32,
    pub panned: [f32; 3],
    /// Shows all of the level, however large.
    pub framed: bool,
}

impl Pose {
    pub fn everything() -> Self {
        Self { framed: true, ..default() }
    }
}

/// All that says what to draw, besides the level. The window hands its own to `render`.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shot {
    /// With none, there is no search on show, and the route is a shortest one.
    pub showing: Option<Showing>,
    pub viewpoint: Viewpoint,
    pub camera: Pose,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Content {
    Search,
    /// For a film.
    SearchThenRoute,
    /// The route being followed, up to this minute.
    Route(f64),
    Plan,
}
