//! The pieces in the whole view, which has no cubes for them to belong to.

use bevy::prelude::*;

use super::{
    layout::ground_of,
    material::{Look, MeshSpawner},
};
use crate::app::{
    art::{MeshData, Model, barring, build_tile, piece_size, scaled},
    engine::Phase,
    state::{ShownLevel, ViewPlan},
};

const MOST_PIECES: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_pieces.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct WholeViewPieces;

fn spawn_pieces(
    mut spawner: MeshSpawner,
    mut were_built: Local<bool>,
    old: Query<Entity, With<WholeViewPieces>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
) {
    if std::mem::replace(&mut *were_built, plan.draws_air) == plan.draws_air && !shown.is_changed() {
        return;
    }
    spawner.despawn(old);
    if !plan.draws_air {
        return;
    }
    let grid = &shown.level().grid;
    let mut pieces = MeshData::default();
    for (cell, tile) in grid.features().take(MOST_PIECES) {
        let size = piece_size(grid, cell);
        Model::new(&mut pieces, ground_of(cell)).posed(scaled(size, size, size), |model| {
            build_tile(model, tile, barring(grid, cell));
            model
        });
    }
    spawner.spawn(&[Look::Prop], pieces, WholeViewPieces);
}
