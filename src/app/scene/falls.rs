//! Leads the eye down with whatever falls: a streak behind it, and the floor in view going with it.

use bevy::prelude::*;

use super::{
    actors::Actors,
    material::{Look, MeshSpawner},
    pen::{Pen, style},
};
use crate::app::{
    art::{Decal, MeshData, add_decal, palette::rgb},
    engine::{Activity, Motion, Phase},
    state::{LevelShown, ViewPlan, Viewpoint},
};

/// For how long a streak fades once the thing has landed.
const SECONDS_TO_FADE: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFall>()
        .add_observer(|_: On<LevelShown>, mut fall: ResMut<LastFall>| fall.0 = None)
        .add_systems(Update, (follow_fall.in_set(Phase::Aim), spawn_streak.in_set(Phase::Build)));
}

#[derive(Resource, Default)]
struct LastFall(Option<Fall>);

/// In the grid's units.
#[derive(Clone, Copy)]
struct Fall {
    top: Vec3,
    tip: Vec3,
    /// From 1 while it falls, to 0.
    strength: f32,
}

#[derive(Component, Clone)]
struct Streak;

fn follow_fall(
    mut last: ResMut<LastFall>,
    mut viewpoint: ResMut<Viewpoint>,
    mut activity: ResMut<Activity>,
    actors: Res<Actors>,
    plan: Res<ViewPlan>,
    motion: Res<Motion>,
) {
    let falling = actors.falling().filter(|_| plan.draws_cubes && !plan.is_editing && !motion.reduced);
    let fall = match (falling, last.0) {
        (Some(tip), Some(fall)) if fall.tip.xz() == tip.xz() && fall.tip.y >= tip.y => {
            Fall { tip, strength: 1.0, ..fall }
        }
        (Some(tip), _) => Fall { top: tip.with_y(tip.y.ceil()), tip, strength: 1.0 },
        (None, Some(fall)) => {
            let strength = fall.strength - motion.seconds / SECONDS_TO_FADE;
            Fall { tip: fall.tip.with_y(fall.tip.y.floor()), strength, ..fall }
        }
        (None, None) => return,
    };
    activity.work_is_pending();
    last.0 = (fall.strength > 0.0).then_some(fall);
    // The view comes back as soon as the lantern moves on.
    let is_watched = fall.strength > 0.4 && actors.lantern.stride == 0.0;
    let floor = if is_watched { fall.tip.y } else { actors.lantern.position.y }.round() as u32;
    if viewpoint.floor != floor {
        viewpoint.floor = floor;
    }
}

fn spawn_streak(mut spawner: MeshSpawner, last: Res<LastFall>, old: Query<Entity, With<Streak>>) {
    if !last.is_changed() {
        return;
    }
    spawner.despawn(old);
    let Some(Fall { top, tip, strength }) = last.0 else { return };
    let colour = rgb(0xFFF0C8);
    let pen = Pen { colour, half_width: 0.14, opacity: strength, lift: 0.0, style: style::SOON };
    let mut streak = MeshData::default();
    // Floors need not be evenly spaced, so it is drawn a floor at a time.
    let mut from = top;
    while from.y > tip.y {
        let to = from.with_y((from.y - 1.0).max(tip.y));
        pen.draw(&mut streak, from, to);
        from = to;
    }
    spawner.spawn(&[Look::Ribbon], streak, Streak);
    if strength < 1.0 {
        let mut dust = MeshData::default();
        add_decal(&mut dust, tip, Decal::Ring, colour, Vec2::Y * (1.0 + 0.9 * (1.0 - strength * strength)));
        spawner.spawn(&[Look::Decal], dust, Streak);
    }
}
