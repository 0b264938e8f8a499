//! What the view in use shows. Whatever draws asks this, and not which view it is.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    overlay::SceneOverlay,
    screen::CurrentScreen,
    shown_level::ShownLevel,
    viewpoint::{View, Viewpoint},
};
use crate::{
    app::engine::Phase,
    game::{Mode, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorScenery>()
        .insert_resource(ViewPlan::default())
        .add_systems(Update, plan_view.in_set(Phase::Plan));
}

/// Whether a builder wants to see the level dressed, and its backdrop.
#[derive(Resource, Default)]
pub(crate) struct EditorScenery(pub bool);

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct ViewPlan {
    /// The floor in view.
    pub floor: u32,
    pub lowest: u32,
    pub highest: u32,
    /// Rock is drawn as cubes, cut open from above.
    pub draws_cubes: bool,
    /// Only the floor in view is drawn, so a route is cut where it leaves it.
    pub draws_one_floor: bool,
    /// Several floors are pulled apart, so that none hides another.
    pub stacks_floors: bool,
    /// The air is drawn and the rock left out.
    pub draws_air: bool,
    /// The route is the subject, and is drawn as one tube.
    pub draws_tube: bool,
    /// There is so much air that the level is a block to see into.
    pub is_block: bool,
    /// The camera is inside the dungeon, and sees only the passage around it.
    pub is_inside: bool,
    pub shows_every_floor: bool,
    pub names_floors: bool,
    /// A builder is at work, who needs to see blank rock too.
    pub is_editing: bool,
    /// They have the scenery switched off.
    pub is_bare: bool,
    /// The search is the subject, and not the lantern.
    pub shows_search: bool,
    pub is_following: bool,
}

impl ViewPlan {
    pub fn new(viewpoint: Viewpoint, shown: &ShownLevel, screen: Screen, overlay: &SceneOverlay) -> Self {
        let floors = viewpoint.floors(shown.size());
        let shows_every_floor = floors == (0..=shown.size().floors() - 1);
        let common = Self {
            floor: viewpoint.floor.min(shown.size().floors() - 1),
            lowest: *floors.start(),
            highest: *floors.end(),
            shows_every_floor,
            is_editing: screen.mode() == Mode::Edit,
            shows_search: screen.mode() == Mode::Watch && !overlay.is_followed,
            is_following: overlay.is_followed,
            ..default()
        };
        match viewpoint.view {
            View::Slice => Self { draws_cubes: true, draws_one_floor: true, ..common },
            View::Exploded => {
                // A player goes by the shafts, and has no use for numbers.
                let names_floors = shown.size().floors() > 1 && (screen.mode() != Mode::Play || overlay.is_followed);
                Self { draws_cubes: true, stacks_floors: true, names_floors, ..common }
            }
            View::Whole => Self {
                draws_air: true,
                draws_tube: overlay.whole_route.is_some(),
                is_block: !shown.is_small(),
                ..common
            },
            View::FirstPerson => Self { is_inside: true, shows_every_floor: shown.size().floors() == 1, ..common },
        }
    }

    pub fn floors(&self) -> RangeInclusive<u32> {
        self.lowest..=self.highest
    }

    /// The floors whose pieces can be seen. From inside, those of other floors are behind the ceiling or the ground.
    pub fn open_floors(&self) -> RangeInclusive<u32> {
        if self.is_inside { self.floor..=self.floor } else { self.floors() }
    }
}

fn plan_view(
    mut plan: ResMut<ViewPlan>,
    viewpoint: Res<Viewpoint>,
    shown: Res<ShownLevel>,
    screen: Res<CurrentScreen>,
    overlay: Res<SceneOverlay>,
    scenery: Res<EditorScenery>,
) {
    let new = ViewPlan::new(*viewpoint, &shown, screen.0, &overlay);
    plan.set_if_neq(ViewPlan { is_bare: new.is_editing && !scenery.0, ..new });
}
