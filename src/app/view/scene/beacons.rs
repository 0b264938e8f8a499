//! The beams that show the exits through everything.

use bevy::prelude::*;

use super::{
    material::{Look, MeshSpawner},
    ribbon::{Pen, style},
};
use crate::app::view::art::{CORNERS, Glow, Shape, add_glow};
use crate::{
    app::{
        base::{Phase, palette},
        model::{ShownLevel, Traces, View, Viewpoint},
        view::{
            actors::Actors,
            layout::{Layout, ground_of},
        },
    },
    dungeon::Cell,
};

const MOST_BEAMS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Beacons>().add_systems(Update, spawn_beacons.in_set(Phase::Build));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Beacon {
    pub exit: Cell,
    /// Where it is drawn: an exit far above or below is brought just past the floors on show.
    pub drawn_at: Vec3,
    pub on_show: bool,
}

/// The exit that the route leads to, or else the nearest, and then a few more.
#[derive(Resource, Default)]
pub(crate) struct Beacons(pub Vec<Beacon>);

#[derive(Component, Clone)]
struct BeaconPart;

fn spawn_beacons(
    mut spawner: MeshSpawner,
    mut beacons: ResMut<Beacons>,
    old: Query<Entity, With<BeaconPart>>,
    (shown, viewpoint, actors, traces): (Res<ShownLevel>, Res<Viewpoint>, Res<Actors>, Res<Traces>),
) {
    if !shown.is_changed() && !viewpoint.is_changed() && !traces.is_changed() {
        return;
    }
    let player = actors.state.map(|state| state.cell).unwrap_or_default();
    let goal = traces.destination().filter(|&cell| shown.size().contains(cell) && shown.level().is_exit(cell));
    let mut exits: Vec<Cell> = shown.exits().iter().copied().filter(|&exit| Some(exit) != goal).collect();
    exits.sort_by_key(|exit| exit.distance(player));

    let layout = Layout::of(*viewpoint, shown.size());
    let (floors, past) = match viewpoint.view {
        View::Slice => (layout.cut..=layout.cut, 2.0),
        View::Whole | View::FirstPerson => (0.0..=shown.size().floors() as f32, 0.0),
        View::Exploded => (layout.lowest..=layout.highest, 0.45),
    };
    let beacon = |exit: Cell| {
        let ground = ground_of(exit);
        let drawn_at = ground.with_y(ground.y.clamp(floors.start() - past, floors.end() + past));
        Beacon { exit, drawn_at, on_show: floors.contains(&ground.y) }
    };
    let mut all = goal.into_iter().chain(exits).map(beacon);
    let first = all.next();
    beacons.0 = first.into_iter().chain(all.filter(|beacon| beacon.on_show)).take(MOST_BEAMS).collect();

    spawner.despawn(old);
    let (mut beams, mut lines) = (Shape::default(), Shape::default());
    for (number, beacon) in beacons.0.iter().enumerate() {
        let strength = if number == 0 { 1.0 } else { 0.45 };
        if beacon.on_show && viewpoint.view != View::Whole && viewpoint.view != View::FirstPerson {
            add_glow(&mut beams, beacon.drawn_at, Glow::Halo, palette::EXIT, vec3(1.0, 0.5, strength * 0.5));
        } else {
            add_glow(&mut beams, beacon.drawn_at, Glow::Beam, palette::EXIT, vec3(0.36, 2.6, strength));
        }
        if !beacon.on_show {
            add_scaffold(&mut lines, beacon.drawn_at, beacon.drawn_at.y.clamp(*floors.start(), *floors.end()));
        }
    }
    spawner.spawn(&[Look::Glow], beams, BeaconPart);
    spawner.spawn(&[Look::Ribbon, Look::RibbonBehind], lines, BeaconPart);
}

/// The exit's own cell as a frame in the air, tied to the nearest floor on show, so that it does not
/// seem to stand on whatever lies in front of it.
fn add_scaffold(shape: &mut Shape, exit: Vec3, floor: f32) {
    let frame = Pen { colour: palette::EXIT, half_width: 0.03, opacity: 1.0, lift: 0.0, style: style::ON_ANY_FLOOR };
    let plumb = Pen { half_width: 0.014, opacity: 0.75, style: style::ON_ANY_FLOOR | style::DASHED, ..frame };
    let corners = CORNERS.map(|corner| exit + vec3(corner.x, 0.0, corner.y) * 0.42);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        frame.draw(shape, from, to);
        plumb.draw(shape, from, from.with_y(floor));
    }
}
