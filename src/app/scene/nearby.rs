//! What is drawn only near the player or the cursor: in a cave, the ways up and down.

use bevy::prelude::*;

use super::{
    actors::Actors,
    material::{Look, MeshSpawner},
    props::Props,
};
use crate::{
    app::{
        engine::Phase,
        state::{CurrentScreen, ShownLevel, ViewPlan},
    },
    dungeon::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().init_resource::<LookThrough>().add_systems(
        Update,
        (
            spawn_nearby.in_set(Phase::Build),
            clear_spotlight.in_set(Phase::Solve).run_if(resource_changed::<CurrentScreen>),
        ),
    );
}

/// The cell under the pointer, or under the editor's cursor.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Spotlight(pub Option<Cell>);

/// The key is held that makes every piece duck, and shows the shafts in section.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct LookThrough(pub bool);

#[derive(Component, Clone)]
struct Nearby;

fn clear_spotlight(mut spotlight: ResMut<Spotlight>) {
    spotlight.0 = None;
}

fn spawn_nearby(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<Cell>>,
    old: Query<Entity, With<Nearby>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    actors: Res<Actors>,
    spotlight: Res<Spotlight>,
) {
    let centre = spotlight
        .0
        .filter(|_| plan.is_editing)
        .or(actors.state.map(|state| state.cell))
        .filter(|&cell| shown.size().contains(cell));
    if centre == *built_for && !shown.is_changed() && !plan.is_changed() {
        return;
    }
    *built_for = centre;
    spawner.despawn(old);
    let Some(centre) = centre else { return };
    let grid = &shown.level().grid;
    if shown.is_crowded() && plan.draws_cubes {
        let mut props = Props::default();
        let beside = grid.size().beside(centre);
        for cell in beside.chain([centre]) {
            props.add_ways(grid, cell);
        }
        spawner.spawn(&[Look::Prop], props.solid, Nearby);
    }
}
