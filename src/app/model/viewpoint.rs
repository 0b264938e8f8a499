//! How the level on show is being looked at.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, ShownLevel};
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
