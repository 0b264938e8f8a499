//! The entities of the lantern and the heavy things, and how each carries itself.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Actor, Actors};
use crate::{
    app::{
        art::{
            Decal, Glow, MeshData, Model, Mood, PLUG_HEIGHT, Stance, add_decal, add_glow, at, build_boulder,
            build_face, build_hunter, build_lantern, build_piece, build_sleeper, modelled, palette,
        },
        engine::{Motion, Phase},
        scene::{
            camera::CameraView,
            material::{Look, MeshSpawner},
        },
        state::{ShownLevel, ViewPlan},
    },
    dungeon::{Fate, Tile},
};

/// The lantern is afraid of a minotaur that is this many cells away.
const TOO_NEAR: f32 = 3.2;
/// Any larger, and it would hide the cell behind it.
const LANTERN_SIZE: f32 = 0.86;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_lantern)
        .add_systems(Update, (place_lantern, (spawn_heavy, place_heavy).chain()).in_set(Phase::Build));
}

#[derive(Component, Clone, Copy)]
enum LanternPart {
    Body,
    Face(Mood),
    Light,
    Burst,
}

#[derive(Component, Clone, Copy)]
struct HeavyPart {
    /// Of the heavy thing that it belongs to.
    number: usize,
    model: HeavyModel,
    /// For when that rests on another, which shows in the hole under it.
    is_raised: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum HeavyModel {
    Hunter,
    Sleeper,
    Boulder,
    Shadow,
}

fn spawn_lantern(mut spawner: MeshSpawner) {
    spawner.spawn(&[Look::Prop], modelled(build_lantern), LanternPart::Body);
    for mood in Mood::ALL {
        spawner.spawn(&[Look::Prop], modelled(|model| build_face(model, mood)), LanternPart::Face(mood));
    }
    let mut halo = MeshData::default();
    let mut pool = MeshData::default();
    add_glow(&mut halo, Vec3::ZERO, Glow::Halo, palette::PLAYER, vec3(1.3, 0.55, 0.2));
    add_decal(&mut pool, Vec3::ZERO, Decal::Pool, palette::PLAYER, Vec2::Y * 1.15);
    let mut burst = MeshData::default();
    add_glow(&mut burst, Vec3::ZERO, Glow::Burst, palette::rgb(0xC8FFC0), vec3(4.2, 0.6, 1.0));
    spawner.spawn(&[Look::Glow], burst, LanternPart::Burst);
    spawner.spawn(&[Look::Glow], halo, LanternPart::Light);
    spawner.spawn(&[Look::Decal], pool, LanternPart::Light);
}

fn show(visibility: &mut Mut<Visibility>, shown: bool) {
    visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
}

/// A way through the grid as the camera sees it: x to the right, z toward the eye.
fn as_seen(way: Vec3, eye: &CameraView) -> Vec3 {
    Quat::from_rotation_y(eye.heading()) * way.clamp_length_max(1.0)
}

fn mood(actors: &Actors) -> Mood {
    let is_near = |minotaur: &Actor| minotaur.position.distance(actors.lantern.position) < TOO_NEAR;
    if actors.gauges.hurt > 0.3 || actors.fate().is_some() {
        Mood::Wincing
    } else if actors.gauges.escaped > 0.0 {
        Mood::Joyful
    } else if actors.gauges.awake > 0.5 && actors.minotaur().is_some_and(is_near) {
        Mood::Afraid
    } else {
        Mood::Calm
    }
}

fn place_lantern(
    mut parts: Query<(&LanternPart, &mut Transform, &mut Visibility)>,
    actors: Res<Actors>,
    eye: Res<CameraView>,
    motion: Res<Motion>,
    plan: Res<ViewPlan>,
) {
    let lantern = actors.lantern;
    let mood = mood(&actors);
    let doomed = actors.gauges.doomed;
    let heading = as_seen(lantern.heading, &eye);
    let shiver = if mood == Mood::Afraid { (motion.clock * 38.0).sin() * 0.035 } else { 0.0 };
    let mut body = Transform::from_translation(lantern.position).with_rotation(
        Quat::from_rotation_z(shiver - heading.x * 0.3 * (lantern.stride * PI).sin())
            * Quat::from_rotation_y(heading.x * 0.25),
    );
    // It is knocked out of the way of what has taken its place, or lies flat in front of it.
    let knocked = (doomed * 2.5).min(1.0);
    body.translation += Quat::from_rotation_y(-eye.heading()) * vec3(0.2, 0.0, 0.55) * knocked;
    if actors.fate() == Some(Fate::Crushed) {
        body.scale = Vec3::ONE.lerp(vec3(1.4, 0.45, 0.6), knocked);
    } else {
        body.rotate_z(-1.2 * knocked);
        body.scale *= 1.0 - 0.25 * knocked;
    }
    // It jumps for joy, and is drawn into the light.
    let escaped = actors.gauges.escaped;
    body.scale *= LANTERN_SIZE * (1.0 + 0.25 * (escaped * 2.0 * PI).sin().max(0.0)) * (2.5 - escaped * 2.5).min(1.0);
    body.rotate_z((escaped * 3.0 * PI).sin() * 0.25);
    let is_there = actors.state.is_some() && escaped < 1.0;
    let is_seen = !plan.is_inside;
    for (part, mut transform, mut visibility) in &mut parts {
        let (place, shown) = match *part {
            LanternPart::Body => (body, is_seen),
            LanternPart::Face(its) => {
                (body.with_rotation(body.rotation * Quat::from_rotation_y(heading.x * 0.2)), is_seen && its == mood)
            }
            LanternPart::Light => (Transform::from_translation(lantern.position), is_seen && doomed < 0.2),
            LanternPart::Burst => (Transform::from_translation(lantern.position), escaped > 0.0),
        };
        transform.set_if_neq(place);
        show(&mut visibility, shown && is_there);
    }
}

fn spawn_heavy(
    mut spawner: MeshSpawner,
    mut spawned: Local<Vec<Tile>>,
    old: Query<Entity, With<HeavyPart>>,
    actors: Res<Actors>,
) {
    let wanted: Vec<Tile> = actors.heavy.iter().map(|&(tile, _)| tile).collect();
    if wanted == *spawned {
        return;
    }
    spawner.despawn(old);
    for (number, &tile) in wanted.iter().enumerate() {
        let mut shadow = MeshData::default();
        add_decal(&mut shadow, Vec3::ZERO, Decal::Shadow, palette::WELL, Vec2::Y);
        spawner.spawn(&[Look::Decal], shadow, HeavyPart { number, model: HeavyModel::Shadow, is_raised: false });
        let models: &[HeavyModel] =
            if tile == Tile::Minotaur { &[HeavyModel::Hunter, HeavyModel::Sleeper] } else { &[HeavyModel::Boulder] };
        for &model in models {
            for is_raised in [false, true] {
                let part = HeavyPart { number, model, is_raised };
                spawner.spawn(&[Look::Prop], modelled(|kit| part.build(kit)), part);
            }
        }
    }
    *spawned = wanted;
}

impl HeavyPart {
    fn build(self, kit: &mut Model) {
        let lift = if self.is_raised { PLUG_HEIGHT } else { 0.0 };
        kit.posed(at(0.0, lift, 0.0), |kit| {
            match self.model {
                HeavyModel::Hunter => build_hunter(kit),
                HeavyModel::Sleeper => build_sleeper(kit),
                HeavyModel::Boulder if self.is_raised => build_piece(kit, Tile::Boulder),
                HeavyModel::Boulder => {
                    kit.stance = Stance::Rolling;
                    build_boulder(kit);
                }
                HeavyModel::Shadow => {}
            }
            kit
        });
    }
}

fn place_heavy(
    mut parts: Query<(&HeavyPart, &mut Transform, &mut Visibility)>,
    actors: Res<Actors>,
    eye: Res<CameraView>,
    motion: Res<Motion>,
    level: Res<ShownLevel>,
    plan: Res<ViewPlan>,
) {
    let awake = actors.gauges.awake;
    let doomed = actors.gauges.doomed;
    for (&HeavyPart { number, model: model_kind, is_raised }, mut transform, mut visibility) in &mut parts {
        let Some(&(_, actor)) = actors.heavy.get(number) else { continue };
        let mut place = Transform::from_translation(actor.position);
        let swing = (actor.stride * PI).sin();
        let squashed = |by: f32| vec3(1.0 + by * 0.5, 1.0 - by, 1.0);
        match model_kind {
            HeavyModel::Boulder => {
                place.rotation = Quat::from_scaled_axis(Vec3::Y.cross(actor.heading) * actor.stride * PI)
            }
            HeavyModel::Sleeper => place.scale = squashed(0.025 * (motion.clock * 1.7).sin() - awake * 0.8) * 1.12,
            HeavyModel::Hunter => {
                let glare = as_seen(actors.lantern.position - actor.position, &eye).x;
                let foot = if (actor.position - actor.heading * actor.stride).element_sum().round() % 2.0 == 0.0 {
                    1.0
                } else {
                    -1.0
                };
                let gloat = (doomed * PI * 3.0).sin().abs();
                place.rotation = Quat::from_rotation_z(foot * swing * 0.24) * Quat::from_rotation_y(glare * 0.4);
                place.scale =
                    squashed(0.015 * (motion.clock * 4.0).sin() + (1.0 - awake) * 0.8 - (swing + gloat) * 0.16);
            }
            HeavyModel::Shadow => {}
        }
        transform.set_if_neq(place);
        let shown = match model_kind {
            HeavyModel::Hunter | HeavyModel::Sleeper => (awake > 0.4) == (model_kind == HeavyModel::Hunter),
            HeavyModel::Shadow => actor.position.y.fract() == 0.0,
            HeavyModel::Boulder => true,
        };
        let is_below = |(_, other): &(Tile, Actor)| other.position == actor.position - Vec3::Y;
        let rests_on_another = plan.draws_cubes && actor.stride == 0.0 && actors.heavy.iter().any(is_below);
        show(&mut visibility, shown && is_raised == rests_on_another && !actor.is_unseen(&level));
    }
}
