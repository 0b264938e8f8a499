//! Draws each path on the scene as a ribbon.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        art::{
            MeshData,
            palette::{self, ROUTE_LATER},
        },
        engine::Phase,
        scene::{CameraView, Look, MeshSpawner, Pen, ground_of, style},
        state::{PathOverlay, PathStyle, SceneOverlay, ViewPlan},
    },
    itinerary::{Step, StepKind},
};

/// In the slice, more of a long route would crowd the floors above and below.
const STEPS_SOON: usize = 16;
/// More steps in sight than this would take too long to build.
const MOST_DRAWN: usize = 40_000;
/// From the middle of a passage to a path that runs next to another.
const BESIDE: Vec3 = vec3(0.24, 0.0, -0.24);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_lines.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct PathLine;

/// All that a line depends on, besides its path.
#[derive(Clone, PartialEq)]
struct Sight {
    plan: ViewPlan,
    /// The columns and rows on show.
    region: Rect,
    /// Only the player's surroundings are on show.
    is_near: bool,
}

fn spawn_lines(
    mut spawner: MeshSpawner,
    old: Query<Entity, With<PathLine>>,
    overlay: Res<SceneOverlay>,
    plan: Res<ViewPlan>,
    camera: Res<CameraView>,
    mut built_for: Local<Option<Sight>>,
) {
    // From inside there is no region, and the camera sees only a little way.
    let patch = (camera.focus.xz() / 16.0).floor() * 16.0;
    let [low, high] = if plan.is_inside { [patch - 16.0, patch + 32.0] } else { camera.region };
    let sight =
        Sight { plan: plan.clone(), region: Rect::from_corners(low, high).inflate(1.0), is_near: camera.is_near() };
    if built_for.as_ref() == Some(&sight) && !overlay.is_changed() {
        return;
    }
    spawner.despawn(old);
    let mut mesh = MeshData::default();
    for path in overlay.paths.iter().filter(|path| sight.draws(path.style)) {
        add_path(&mut mesh, path, &sight);
    }
    spawner.spawn(&[Look::Ribbon, Look::RibbonBehind], mesh, PathLine);
    *built_for = Some(sight);
}

impl Sight {
    fn draws(&self, style: PathStyle) -> bool {
        match style {
            PathStyle::Route | PathStyle::Found | PathStyle::Travelled => !self.plan.draws_tube,
            PathStyle::Trail => !self.plan.is_inside,
            PathStyle::DeadEnd | PathStyle::Pointed | PathStyle::Offered | PathStyle::Beside => true,
        }
    }

    fn sees(&self, step: &Step) -> bool {
        let floors = self.plan.lowest.saturating_sub(2)..=self.plan.highest + 4;
        floors.contains(&step.from.floor) && self.region.contains(ground_of(step.from).xz())
    }

    /// How many steps are in view in one piece.
    fn unbroken(&self, path: &PathOverlay) -> usize {
        let steps = path.steps();
        if self.plan.draws_one_floor || self.plan.is_inside {
            return path.itinerary.steps_on_first_floor().len() + 1;
        }
        if self.plan.stacks_floors && self.is_near {
            let mut floor_changes = 0;
            for (index, step) in steps.iter().enumerate() {
                floor_changes += u32::from(!step.keeps_its_floor());
                if floor_changes == 2 || (ground_of(step.to()) - ground_of(steps[0].from)).xz().length() > 12.0 {
                    return index + 1;
                }
            }
        }
        steps.len()
    }
}

fn add_path(mesh: &mut MeshData, path: &PathOverlay, sight: &Sight) {
    let steps = path.steps();
    let unbroken = sight.unbroken(path);
    let is_route = path.style == PathStyle::Route;
    // Parts that come back into a narrow view would not show their order.
    let last =
        if is_route && (sight.is_near || sight.plan.is_inside) { unbroken.min(steps.len()) } else { steps.len() };
    let in_sight: Vec<usize> = (0..last).filter(|&index| sight.sees(&steps[index])).take(MOST_DRAWN).collect();
    // The earlier is drawn over the later.
    for index in in_sight.into_iter().rev() {
        add_step(mesh, path, index, pen_for(path, index, unbroken), sight);
    }
}

fn pen_for(path: &PathOverlay, index: usize, unbroken: usize) -> Pen {
    let colour = palette::path_colour(path.style);
    let bold = Pen { colour, half_width: 0.058, opacity: 1.0, lift: 0.1, style: style::ARROW | style::RIMMED };
    let steps = path.steps().len();
    match path.style {
        _ if index >= path.bold_steps || (path.style == PathStyle::Route && index >= unbroken) => {
            Pen { colour: ROUTE_LATER, half_width: 0.02, opacity: 0.7, style: style::RIMMED, ..bold }
        }
        PathStyle::Route | PathStyle::DeadEnd if index < STEPS_SOON => Pen { style: bold.style | style::SOON, ..bold },
        PathStyle::Route | PathStyle::Found | PathStyle::DeadEnd => bold,
        PathStyle::Pointed | PathStyle::Travelled => {
            Pen { half_width: 0.028, lift: 0.14, style: style::RIMMED, ..bold }
        }
        PathStyle::Offered => Pen { half_width: 0.036, lift: 0.16, style: style::RIMMED | style::SOON, ..bold },
        PathStyle::Beside => Pen { half_width: 0.04, ..bold },
        PathStyle::Trail => {
            let along = (index + 1) as f32 / steps as f32;
            Pen { half_width: 0.04, opacity: 0.9 * along * along, lift: 0.05, style: style::DASHED, ..bold }
        }
    }
}

fn add_step(mesh: &mut MeshData, path: &PathOverlay, index: usize, pen: Pen, sight: &Sight) {
    let step = &path.steps()[index];
    let aside = if path.style == PathStyle::Beside { BESIDE } else { Vec3::ZERO };
    let from = ground_of(step.from) + aside;
    let entered = ground_of(step.entered) + aside;
    let revealed_at = if path.style == PathStyle::Found {
        let steps = path.steps().len();
        ((steps - index - 1) as f32 / steps as f32).max(1e-4)
    } else {
        0.0
    };
    if step.kind == StepKind::Wait {
        // A wait is a loop on the spot.
        let around = |twelfths: u8| from + Quat::from_rotation_y(f32::from(twelfths) * TAU / 12.0) * Vec3::X * 0.36;
        let pen = Pen { half_width: pen.half_width * 0.7, style: pen.style & !style::ARROW, ..pen };
        for twelfths in 0..12 {
            pen.draw_when(mesh, around(twelfths), around(twelfths + 1), revealed_at);
        }
        return;
    }
    let leaves_lantern_clear = index == 0 && path.style != PathStyle::Trail && !sight.plan.is_inside;
    let start = if leaves_lantern_clear { from.lerp(entered, 0.28) } else { from };
    pen.draw_when(mesh, start, entered, revealed_at);
    if step.kind == StepKind::Portal {
        let leap = Pen { half_width: 0.035, opacity: pen.opacity * 0.8, style: style::DASHED, lift: 0.55, ..pen };
        leap.draw_when(mesh, entered, ground_of(step.to()) + aside, revealed_at);
    }
}
