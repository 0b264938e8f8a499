//! How the level on show is being looked at.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    action::Action,
    overlay::SceneOverlay,
    screen::CurrentScreen,
    shown_level::{LevelShown, ShownLevel},
};
use crate::{
    dungeon::{Cell, Size},
    game::Mode,
    say,
};

/// The exploded view of a larger floor shows only this many rows and columns.
pub(crate) const EXPLODED_SIDE: u32 = 48;
pub(crate) const MOST_EXPLODED: u32 = 6;
/// How far up and down a shaft the first-person view reaches.
const FLOORS_IN_SIGHT: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .insert_resource(MazeFade::FOR_PLAYING)
        .add_observer(change_viewpoint)
        .add_observer(keep_within_level);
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
            Self::Slice => say::hud::slice(),
            Self::Exploded => say::hud::floors(),
            Self::Whole => say::hud::whole(),
            Self::FirstPerson => say::hud::first_person(),
        }
    }

    /// A search has no lantern to look out from, unless its route is being followed.
    pub fn all_in(mode: Mode, is_followed: bool) -> &'static [Self] {
        match mode {
            Mode::Edit => &[Self::Exploded, Self::Slice],
            Mode::Watch if !is_followed => &[Self::Exploded, Self::Slice, Self::Whole],
            Mode::Play | Mode::Watch => &[Self::Exploded, Self::Slice, Self::Whole, Self::FirstPerson],
        }
    }

    pub fn next_among(self, all: &[Self]) -> Self {
        *all.iter().skip_while(|&&view| view != self).nth(1).unwrap_or(&all[0])
    }
}

/// How much of the maze is seen around the route in the whole view, from 0 to 100.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MazeFade(pub u8);

impl MazeFade {
    /// Only the first cells of the turnings not taken.
    pub const FOR_WATCHING: Self = Self(15);
    pub const FOR_PLAYING: Self = Self(45);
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
    overlay: Res<SceneOverlay>,
    mut fade: ResMut<MazeFade>,
    mut commands: Commands,
) {
    let top = shown.size().floors() - 1;
    let has_floors = viewpoint.view != View::FirstPerson;
    match *action {
        Action::NextView => {
            let next = viewpoint.view.next_among(View::all_in(screen.mode(), overlay.is_followed));
            commands.trigger(Action::ShowView(next));
        }
        Action::FadeMaze(percent) => fade.0 = percent,
        Action::ShowView(view) => viewpoint.view = view,
        Action::FloorAbove if has_floors => viewpoint.floor = (viewpoint.floor + 1).min(top),
        Action::FloorBelow if has_floors => viewpoint.floor = viewpoint.floor.saturating_sub(1),
        Action::LookAt(Cell { floor, .. }) => *viewpoint = Viewpoint { view: View::Slice, floor },
        Action::ShowFloor(floor) if has_floors => viewpoint.floor = floor.min(top),
        _ => {}
    }
}
