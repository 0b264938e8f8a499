//! Draws the traces, such as the route and the trail, as ribbons.

use std::{collections::HashSet, f32::consts::TAU, ops::RangeInclusive};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::material::{Look, MeshSpawner};
use crate::app::view::art::{CORNERS, Decal, Shape, Vertex, WALL_HEIGHT, add_decal, coloured};
use crate::app::{
    base::Phase,
    model::{Leg, Mark, MarkStyle, ShownLevel, Trace, TraceStyle, Traces, View, Viewpoint},
    view::layout::{Layout, ground_of, is_small, toward},
};
use crate::dungeon::{Cell, Direction};

/// In the slice, the rest of a long route would crowd the floors above and below.
const MOVES_SOON: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_ribbons.in_set(Phase::Build));
}

/// The styles, as in `ribbon.wgsl`.
pub(super) mod style {
    pub const ARROW: u8 = 1;
    pub const DASHED: u8 = 2;
    /// With a dark rim, and seen through what hides it.
    pub const RIMMED: u8 = 4;
    /// Not dimmed for being off the floor shown.
    pub const ON_ANY_FLOOR: u8 = 8;
    /// Drawn in the slice though it is a few floors away.
    pub const SOON: u8 = 16;
    /// Drawn only while the floors lie straight above one another.
    pub const THREAD: u8 = 32;
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: Color32,
    pub half_width: f32,
    pub opacity: f32,
    /// How far above the ground it draws.
    pub lift: f32,
    pub style: u8,
}

impl Pen {
    /// One straight piece, between points in the grid's units.
    pub fn draw(self, shape: &mut Shape, from: Vec3, to: Vec3) {
        self.draw_when(shape, from, to, 0.0);
    }

    /// A piece that appears once `revealed` of the route is.
    fn draw_when(self, shape: &mut Shape, from: Vec3, to: Vec3, revealed: f32) {
        shape.polygon(CORNERS.map(|corner| Vertex {
            offset: vec3(corner.x.max(0.0), corner.y * (1.0 + revealed), self.lift),
            anchor: from.extend(self.half_width),
            extra: to.extend(self.opacity),
            detail: coloured(self.colour, self.style),
        }));
    }
}

#[derive(Component, Clone)]
struct Ribbon;

fn spawn_ribbons(
    mut spawner: MeshSpawner,
    old: Query<Entity, With<Ribbon>>,
    traces: Res<Traces>,
    viewpoint: Res<Viewpoint>,
    shown: Res<ShownLevel>,
) {
    if !traces.is_changed() && !viewpoint.is_changed() {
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
    let (view, is_large) = (viewpoint.view, !is_small(&shown.whole().grid));
    let mut drawn = traces.route_legs().take(MOVES_SOON).map(Leg::ends).collect();
    for trace in traces.paths.iter().filter(|trace| trace.style != TraceStyle::Later || view != View::FirstPerson) {
        add_trace(&mut shape, trace, floors.start().saturating_sub(2)..=floors.end() + 4, (view, is_large), &mut drawn);
    }
    spawner.spawn(&[Look::Ribbon, Look::RibbonBehind], shape, Ribbon);
    spawner.spawn(&[Look::Decal], flat, Ribbon);
}

/// What comes later in a route is drawn only between cells that are not yet `drawn`, or it would be a tangle.
fn add_trace(
    shape: &mut Shape,
    trace: &Trace,
    floors: RangeInclusive<u32>,
    (view, is_large): (View, bool),
    drawn: &mut HashSet<[Cell; 2]>,
) {
    // Where only a part of the level is on show a route is in pieces, and those after the first are thin.
    let goes_out = |leg: &Leg| match view {
        View::Slice => !leg.keeps_its_floor(),
        View::Exploded => is_large && ground_of(leg.to).distance(ground_of(trace.legs[0].from)) > 7.5,
        View::Whole => is_large && leg.from.distance(trace.legs[0].from) > 12,
        View::FirstPerson => false,
    };
    let leaves = trace.legs.iter().position(goes_out).unwrap_or(trace.legs.len());
    let aside = if trace.style == TraceStyle::Beside { vec3(0.22, 0.0, -0.22) } else { Vec3::ZERO };
    let route =
        Pen { colour: trace.colour, half_width: 0.05, opacity: 1.0, lift: 0.1, style: style::ARROW | style::RIMMED };
    for (number, leg) in (1..).zip(&trace.legs).filter(|(_, leg)| floors.contains(&leg.from.floor)) {
        let pen = match trace.style {
            TraceStyle::Route if number <= MOVES_SOON.min(leaves + 1) => {
                Pen { style: route.style | style::SOON, ..route }
            }
            TraceStyle::Route if number > leaves + 1 => Pen { half_width: 0.026, opacity: 0.85, ..route },
            TraceStyle::Route | TraceStyle::Found => route,
            TraceStyle::Later if leg.direction == Direction::Wait || !drawn.insert(leg.ends()) => continue,
            TraceStyle::Later => Pen { half_width: 0.026, lift: 0.06, ..route },
            TraceStyle::Way => Pen { half_width: 0.028, lift: 0.14, style: style::RIMMED, ..route },
            TraceStyle::Beside => Pen { half_width: 0.04, ..route },
            TraceStyle::Trail => {
                let opacity = 0.9 * (number as f32 / trace.legs.len() as f32).powi(2);
                Pen { half_width: 0.04, opacity, lift: 0.05, style: style::DASHED, ..route }
            }
        };
        let from = ground_of(leg.from) + aside;
        let entered = ground_of(leg.from) + toward(leg.direction) + aside;
        // The first piece leaves the lantern clear.
        let is_from_lantern = number == 1 && !matches!(trace.style, TraceStyle::Trail | TraceStyle::Later);
        let clearance = if is_from_lantern && view != View::FirstPerson { 0.28 } else { 0.0 };
        let revealed = if trace.style == TraceStyle::Found {
            ((trace.legs.len() - number) as f32 / trace.legs.len() as f32).max(1e-4)
        } else {
            0.0
        };
        if leg.direction == Direction::Wait {
            // A wait is a loop on the spot.
            let around = |step: u8| from + Quat::from_rotation_y(f32::from(step) * TAU / 12.0) * Vec3::X * 0.42;
            let pen = Pen { style: pen.style & !style::ARROW, half_width: pen.half_width * 0.7, ..pen };
            (0..12).for_each(|step| pen.draw_when(shape, around(step), around(step + 1), revealed));
            continue;
        }
        pen.draw_when(shape, from + toward(leg.direction) * clearance, entered, revealed);
        if entered.distance(ground_of(leg.to)) > 0.5 {
            let leap = Pen {
                colour: trace.colour,
                half_width: 0.035,
                opacity: pen.opacity * 0.8,
                style: style::DASHED,
                lift: 0.55,
            };
            leap.draw_when(shape, entered, ground_of(leg.to), revealed);
        }
    }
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
