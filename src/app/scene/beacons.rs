//! The light that shows the exits through everything.

use bevy::prelude::*;

use super::{
    actors::Actors,
    layout::ground_of,
    material::{Look, MeshSpawner},
};
use crate::{
    app::{
        art::{Glow, MeshData, add_glow, palette},
        engine::Phase,
        state::{SceneOverlay, ShownLevel, ViewPlan},
    },
    dungeon::Cell,
};

const MOST_BEACONS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Beacons>().add_systems(Update, spawn_beacons.in_set(Phase::Build));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Beacon {
    pub exit: Cell,
    /// Where it is drawn: an exit far above or below is brought to the nearest floor on show.
    pub drawn_at: Vec3,
    pub on_show: bool,
}

/// The exit that the route leads to, or else the nearest, and then a few more.
#[derive(Resource, Default)]
pub(crate) struct Beacons(pub Vec<Beacon>);

#[derive(Component, Clone)]
pub(super) struct BeaconPart;

pub(super) fn spawn_beacons(
    mut spawner: MeshSpawner,
    mut beacons: ResMut<Beacons>,
    old: Query<Entity, With<BeaconPart>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    actors: Res<Actors>,
    overlay: Res<SceneOverlay>,
) {
    if !shown.is_changed() && !plan.is_changed() && !overlay.is_changed() {
        return;
    }
    let player = actors.state.map(|state| state.cell).unwrap_or_default();
    let goal = overlay.destination().filter(|&cell| shown.size().contains(cell) && shown.level().is_exit(cell));
    let mut exits: Vec<Cell> = shown.exits().iter().copied().filter(|&exit| Some(exit) != goal).collect();
    exits.sort_by_key(|exit| exit.distance(player));

    let floors = *plan.open_floors().start() as f32..=*plan.open_floors().end() as f32;
    let beacon = |exit: Cell| {
        let ground = ground_of(exit);
        Beacon {
            exit,
            drawn_at: ground.with_y(ground.y.clamp(*floors.start(), *floors.end())),
            on_show: floors.contains(&ground.y),
        }
    };
    let mut all = goal.into_iter().chain(exits).map(beacon);
    let first = all.next();
    beacons.0 = first.into_iter().chain(all.filter(|beacon| beacon.on_show)).take(MOST_BEACONS).collect();

    spawner.despawn(old);
    let mut light = MeshData::default();
    for (number, beacon) in beacons.0.iter().filter(|beacon| beacon.on_show && !plan.is_inside).enumerate() {
        let strength = if number == 0 { 1.0 } else { 0.45 };
        add_glow(&mut light, beacon.drawn_at, Glow::Halo, palette::EXIT, vec3(1.2, 0.5, strength * 0.34));
    }
    spawner.spawn(&[Look::Glow], light, BeaconPart);
}
