//! How the level on show is being looked at.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    action::Action,
    screen::CurrentScreen,
    shown_level::{LevelShown, ShownLevel},
};
use crate::{
    dungeon::{Cell, Size},
    game::{Mode, Screen},
};

/// The exploded view of a larger floor shows only this many rows and columns.
pub(crate) const EXPLODED_SIDE: u32 = 48;
pub(crate) const MOST_EXPLODED: u32 = 6;
/// How far up and down a shaft the first-person view reaches.
const FLOORS_IN_SIGHT: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>().add_observer(change_viewpoint).add_observer(keep_within_level);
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
        match self {
            Self::Slice => "Slice",
            Self::Exploded => "Floors",
            Self::Whole => "Whole",
            Self::FirstPerson => "First person",
        }
    }

    pub fn all_on(screen: Screen) -> &'static [Self] {
        match screen.mode() {
            Mode::Edit => &[Self::Exploded, Self::Slice],
            Mode::Watch if !screen.is_following() => &[Self::Exploded, Self::Slice, Self::Whole],
            Mode::Play | Mode::Watch => &[Self::Exploded, Self::Slice, Self::Whole, Self::FirstPerson],
        }
    }

    pub fn next_on(self, screen: Screen) -> Self {
        let all = Self::all_on(screen);
        *all.iter().skip_while(|&&view| view != self).nth(1).unwrap_or(&all[0])
    }

    /// The view to take in its place, where the lantern is to be followed through a large level.
    pub fn close_to_lantern(self) -> Self {
        if self == Self::Whole { Self::Slice } else { self }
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

impl Viewpoint {
    /// The floors that are drawn.
    pub fn floors(self, size: Size) -> RangeInclusive<u32> {
        let top = size.floors() - 1;
        let floor = self.floor.min(top);
        match self.view {
            View::Slice => floor..=floor,
            View::Whole => 0..=top,
            View::FirstPerson => floor.saturating_sub(FLOORS_IN_SIGHT)..=floor + FLOORS_IN_SIGHT,
            View::Exploded => {
                let depth = size.rows().min(EXPLODED_SIDE) as f32 + 0.35 * size.columns().min(EXPLODED_SIDE) as f32;
                // Fewer floors for larger floors, so that a cell stays several pixels tall.
                let floors = ((90.0 / depth) as u32).clamp(3, MOST_EXPLODED).min(size.floors());
                let lowest = floor.saturating_sub((floors - 1) / 2).min(size.floors() - floors);
                lowest..=lowest + floors - 1
            }
        }
    }
}

fn keep_within_level(_: On<LevelShown>, mut viewpoint: ResMut<Viewpoint>, shown: Res<ShownLevel>) {
    viewpoint.floor = viewpoint.floor.min(shown.size().floors() - 1);
}

fn change_viewpoint(
    action: On<Action>,
    mut viewpoint: ResMut<Viewpoint>,
    shown: Res<ShownLevel>,
    screen: Res<CurrentScreen>,
    mut commands: Commands,
) {
    let top = shown.size().floors() - 1;
    let has_floors = viewpoint.view != View::FirstPerson;
    match *action {
        Action::NextView => commands.trigger(Action::ShowView(viewpoint.view.next_on(screen.0))),
        Action::ShowView(view) => viewpoint.view = view,
        Action::FloorAbove if has_floors => viewpoint.floor = (viewpoint.floor + 1).min(top),
        Action::FloorBelow if has_floors => viewpoint.floor = viewpoint.floor.saturating_sub(1),
        Action::LookAt(Cell { floor, .. }) => *viewpoint = Viewpoint { view: View::Slice, floor },
        Action::ShowFloor(floor) if has_floors => viewpoint.floor = floor.min(top),
        _ => {}
    }
}
