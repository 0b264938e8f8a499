//! What is drawn only near the player or the cursor: in a cave, the ways up and down.

use bevy::prelude::*;

use super::{
    material::{Look, MeshSpawner},
    props::Props,
};
use crate::{
    app::{
        base::Phase,
        model::{Editing, ShownLevel, View, Viewpoint},
        view::actors::Actors,
    },
    dungeon::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(Update, spawn_nearby.in_set(Phase::Build));
}

/// The cell under the pointer, or under the editor's cursor.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Spotlight(pub Option<Cell>);

#[derive(Component, Clone)]
struct Nearby;

fn spawn_nearby(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<Cell>>,
    old: Query<Entity, With<Nearby>>,
    (shown, viewpoint): (Res<ShownLevel>, Res<Viewpoint>),
    (actors, spotlight, editing): (Res<Actors>, Res<Spotlight>, Res<Editing>),
) {
    let centre = spotlight
        .0
        .filter(|_| editing.0)
        .or(actors.state.map(|state| state.cell))
        .filter(|&cell| shown.size().contains(cell));
    if centre == *built_for && !shown.is_changed() && !viewpoint.is_changed() {
        return;
    }
    *built_for = centre;
    spawner.despawn(old);
    let Some(centre) = centre else { return };
    let grid = &shown.level().grid;
    if shown.is_crowded() && matches!(viewpoint.view, View::Slice | View::Exploded) {
        let mut props = Props::default();
        let beside = grid.size().beside(centre);
        beside.chain([centre]).for_each(|cell| props.add_ways(grid, cell));
        spawner.spawn(&[Look::Prop], props.solid, Nearby);
    }
}
