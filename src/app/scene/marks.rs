//! Draws the cells that are pointed out.

use bevy::prelude::*;

use super::{
    layout::{ground_of, toward},
    material::{Look, MeshSpawner},
    pen::{Pen, style},
};
use crate::{
    app::{
        art::{CORNERS, Decal, MeshData, WALL_HEIGHT, add_decal, palette::mark_colour},
        engine::Phase,
        state::{Mark, MarkKind, SceneOverlay, ShownLevel, ViewPlan},
    },
    dungeon::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_marks.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct MarkPart;

fn spawn_marks(
    mut spawner: MeshSpawner,
    old: Query<Entity, With<MarkPart>>,
    overlay: Res<SceneOverlay>,
    plan: Res<ViewPlan>,
    shown: Res<ShownLevel>,
) {
    if !overlay.is_changed() && !plan.is_changed() {
        return;
    }
    spawner.despawn(old);
    let mut lines = MeshData::default();
    let mut decals = MeshData::default();
    let is_near = |mark: &&Mark| mark.cell.floor.abs_diff(plan.floor) <= 1 || plan.floors().contains(&mark.cell.floor);
    for mark in overlay.marks.iter().filter(is_near) {
        let (decal, forward) = match mark.kind {
            MarkKind::Fault => {
                add_crossed_frame(&mut lines, mark);
                continue;
            }
            MarkKind::Front => (Decal::Pool, Vec2::Y * 1.3),
            MarkKind::OutOfReach => (Decal::Peril, Vec2::Y * 0.8),
            MarkKind::Hoofprints(heading) => (Decal::Hoofprints, toward(heading).xz()),
            MarkKind::NextStep(way) if Direction::COMPASS.contains(&way) => (Decal::Step, toward(way).xz()),
            MarkKind::OpenStep => (Decal::Frame, Vec2::Y),
            // A cross would hide a hole.
            MarkKind::Fatal if !shown.level().grid.is_open_below(mark.cell) => (Decal::Peril, Vec2::Y * 1.1),
            MarkKind::Fatal
            | MarkKind::NextStep(_)
            | MarkKind::MinotaurStops
            | MarkKind::Waypoint
            | MarkKind::Destination
            | MarkKind::WrongTurn => (Decal::Ring, Vec2::Y * 1.1),
        };
        add_decal(&mut decals, ground_of(mark.cell), decal, mark_colour(mark.kind), forward);
    }
    spawner.spawn(&[Look::Ribbon, Look::RibbonBehind], lines, MarkPart);
    spawner.spawn(&[Look::Decal], decals, MarkPart);
}

/// A frame around the top of a cell, with a cross in it.
fn add_crossed_frame(mesh: &mut MeshData, mark: &Mark) {
    let colour = mark_colour(mark.kind);
    // The colour is deepened, to stand out on pale stone.
    let pen = Pen {
        colour: colour * colour,
        half_width: 0.045,
        opacity: 1.0,
        lift: WALL_HEIGHT + 0.04,
        style: style::RIMMED | style::SOON,
    };
    let corners = CORNERS.map(|corner| ground_of(mark.cell) + vec3(corner.x, 0.0, corner.y) * 0.44);
    for [from, to] in [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3]] {
        pen.draw(mesh, corners[from], corners[to]);
    }
}
