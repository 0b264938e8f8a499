//! Draws the traces, such as the route and the trail, as ribbons.

use bevy::prelude::*;

use super::{
    material::{Look, MeshSpawner},
    paths::{Sight, add_traces},
    pen::{Pen, style},
};
use crate::app::view::art::{CORNERS, Decal, Shape, WALL_HEIGHT, add_decal};
use crate::app::{
    base::Phase,
    model::{Mark, MarkStyle, ShownLevel, Traces, View, Viewpoint},
    view::{
        camera::Eye,
        layout::{Layout, ground_of, is_small, toward},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_ribbons.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct Ribbon;

fn spawn_ribbons(
    mut spawner: MeshSpawner,
    old: Query<Entity, With<Ribbon>>,
    traces: Res<Traces>,
    viewpoint: Res<Viewpoint>,
    (shown, eye, mut built_for): (Res<ShownLevel>, Res<Eye>, Local<(bool, Rect)>),
) {
    // First person has no region, and sees only a little way.
    let lantern = (eye.focus.xz() / 16.0).floor() * 16.0;
    let [low, high] = if viewpoint.view == View::FirstPerson { [lantern - 16.0, lantern + 32.0] } else { eye.region };
    let (is_near, region) = (eye.is_near(), Rect::from_corners(low, high).inflate(1.0));
    if std::mem::replace(&mut *built_for, (is_near, region)) == (is_near, region)
        && !traces.is_changed()
        && !viewpoint.is_changed()
    {
        return;
    }
    spawner.despawn(old);
    let floors = Layout::of(*viewpoint, shown.size()).floors();
    let (mut shape, mut flat) = (Shape::default(), Shape::default());
    for mark in traces
        .marks
        .iter()
        .filter(|mark| mark.cell.floor.abs_diff(viewpoint.floor) <= 1 || floors.contains(&mark.cell.floor))
    {
        add_mark(&mut shape, &mut flat, mark);
    }
    let sight =
        Sight { view: viewpoint.view, floors, region, is_large: !is_small(&shown.in_the_light().grid), is_near };
    add_traces(&mut shape, &traces, &sight);
    spawner.spawn(&[Look::Ribbon, Look::RibbonBehind], shape, Ribbon);
    spawner.spawn(&[Look::Decal], flat, Ribbon);
}

fn add_mark(lines: &mut Shape, flat: &mut Shape, mark: &Mark) {
    let (decal, forward) = match mark.style {
        MarkStyle::Frame => return add_frame(lines, mark),
        // The labels draw it, over everything.
        MarkStyle::Figure(_) => return,
        MarkStyle::Hoofprints(heading) => (Decal::Hoofprints, toward(heading).xz()),
        MarkStyle::Step(way) => (Decal::Step, toward(way).xz()),
        MarkStyle::StepOntoSomething => (Decal::Frame, Vec2::Y),
        MarkStyle::Ring => (Decal::Ring, Vec2::Y * 1.1),
        MarkStyle::Peril => (Decal::Peril, Vec2::Y * 1.1),
    };
    add_decal(flat, ground_of(mark.cell), decal, mark.colour, forward);
}

/// A frame around the top of a cell, with a cross in it.
fn add_frame(shape: &mut Shape, mark: &Mark) {
    // Deepened, to stand out on pale stone.
    let pen = Pen {
        colour: mark.colour * mark.colour,
        half_width: 0.045,
        opacity: 1.0,
        lift: WALL_HEIGHT + 0.04,
        style: style::RIMMED | style::SOON,
    };
    let corners = CORNERS.map(|corner| ground_of(mark.cell) + vec3(corner.x, 0.0, corner.y) * 0.44);
    for [from, to] in [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3]] {
        pen.draw(shape, corners[from], corners[to]);
    }
}
