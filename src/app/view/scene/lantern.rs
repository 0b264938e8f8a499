//! The lantern's entities.

use bevy::prelude::*;

use super::{
    material::{Look, MeshSpawner},
    mesh::Shape,
    model::{Glow, Model, add_glow},
    props::build_lantern,
};
use crate::app::{
    base::{Phase, palette},
    view::lantern::Lantern,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_lantern).add_systems(Update, place_lantern.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct LanternPart;

fn spawn_lantern(mut spawner: MeshSpawner) {
    let (mut body, mut halo) = (Shape::default(), Shape::default());
    build_lantern(&mut Model::new(&mut body, Vec3::ZERO));
    add_glow(&mut halo, Vec3::ZERO, Glow::Halo, palette::PLAYER, vec3(1.15, 0.52, 0.9));
    spawner.spawn(&[Look::Prop], body, LanternPart);
    spawner.spawn(&[Look::Glow], halo, LanternPart);
}

fn place_lantern(lantern: Res<Lantern>, mut parts: Query<(&mut Transform, &mut Visibility), With<LanternPart>>) {
    for (mut transform, mut visibility) in &mut parts {
        transform.set_if_neq(Transform::from_translation(lantern.position));
        visibility.set_if_neq(if lantern.state.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    }
}
