//! A kit for building small models, decals and glows in code.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::mesh::{CORNERS, Shape, Vertex, box_face, coloured};
use crate::dungeon::Key;

/// How a part moves, as in `prop.wgsl`.
#[derive(Clone, Copy)]
pub(super) enum Movement {
    Still,
    Hover,
    Key(Key),
    Door(Key),
    Spin,
    /// Turns with the camera, so that it is never seen edge on.
    Facing,
}

/// Adds parts to a shape, each in the current paint, movement and pose.
pub(super) struct Model<'a> {
    shape: &'a mut Shape,
    anchor: Vec3,
    pub colour: Color32,
    /// How much a part shines by itself, from 0 to 1.
    shine: f32,
    pub movement: Movement,
    pub pose: Transform,
}

impl<'a> Model<'a> {
    pub fn new(shape: &'a mut Shape, anchor: Vec3) -> Self {
        Self { shape, anchor, colour: Color32::WHITE, shine: 0.0, movement: Movement::Still, pose: Transform::IDENTITY }
    }

    pub fn paint(&mut self, colour: Color32, shine: f32) -> &mut Self {
        (self.colour, self.shine) = (colour, shine);
        self
    }

    fn face(&mut self, corners: [Vec3; 4]) {
        let corners = corners.map(|corner| self.pose * corner);
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or_zero();
        let movement = match self.movement {
            Movement::Still => 0,
            Movement::Hover => 1,
            Movement::Key(key) => 2 | (key.index() as u8) << 3,
            Movement::Door(key) => 3 | (key.index() as u8) << 3,
            Movement::Spin => 4,
            Movement::Facing => 5,
        };
        let (anchor, detail) = (self.anchor.extend(self.shine), coloured(self.colour, movement));
        self.shape.quad(corners.map(|offset| Vertex { offset, anchor, extra: normal.extend(0.0), detail }));
    }

    /// A square bar between two points.
    pub fn bar(&mut self, from: Vec3, to: Vec3, thickness: f32) -> &mut Self {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
        let half = vec3(thickness, from.distance(to) + thickness, thickness) / 2.0;
        for normal in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
            self.face(box_face(Vec3::ZERO, half, normal).map(|corner| from.midpoint(to) + turn * corner));
        }
        self
    }

    /// Bars from each point to the next and back to the first, lying level at `height`.
    pub fn outline(&mut self, points: &[Vec2], height: f32, thickness: f32) -> &mut Self {
        for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.bar(vec3(from.x, height, from.y), vec3(to.x, height, to.y), thickness);
        }
        self
    }

    /// A profile of `[radius, height]` from the bottom up, turned about the vertical.
    pub fn lathe(&mut self, sides: u16, profile: &[[f32; 2]]) -> &mut Self {
        let point = |side: u16, [radius, height]: [f32; 2]| {
            let around = Vec2::from_angle(f32::from(side) * TAU / f32::from(sides)) * radius;
            vec3(around.x, height, -around.y)
        };
        for &[low, high] in profile.array_windows() {
            for side in 0..sides {
                self.face([point(side, low), point(side + 1, low), point(side + 1, high), point(side, high)]);
            }
        }
        self
    }
}

/// The corners of a regular polygon, the first of them to the north.
pub(super) fn polygon(sides: u16, radius: f32) -> Vec<Vec2> {
    (0..sides)
        .map(|side| Vec2::from_angle(f32::from(side) * TAU / f32::from(sides)).rotate(Vec2::NEG_Y) * radius)
        .collect()
}

/// The kinds of decal, as in `decal.wgsl`.
#[derive(Clone, Copy)]
pub(super) enum Decal {
    Hole,
    Pit,
    Current,
    Exit,
    Start,
    Portal,
}

/// Covers a cell's ground. `forward` is the way that a current flows, as east and south.
pub(super) fn add_decal(shape: &mut Shape, anchor: Vec3, decal: Decal, colour: Color32, forward: Vec2) {
    // A hole lies over whatever else its cell has.
    let height = if matches!(decal, Decal::Hole) { 0.012 } else { 0.006 };
    shape.quad(CORNERS.map(|corner| {
        let point = corner / 2.0;
        let offset = forward * point.y - forward.perp() * point.x;
        let detail = coloured(colour, decal as u8);
        Vertex {
            offset: vec3(offset.x, height, offset.y),
            anchor: anchor.extend(0.0),
            extra: point.extend(0.0).extend(0.0),
            detail,
        }
    }));
}

/// The kinds of glow, as in `glow.wgsl`.
#[derive(Clone, Copy)]
pub(super) enum Glow {
    Halo,
    Beam,
}

/// `size` is the half-width, then a halo's height above the anchor or a beam's length, then the strength.
pub(super) fn add_glow(shape: &mut Shape, anchor: Vec3, glow: Glow, colour: Color32, size: Vec3) {
    let detail = coloured(colour, glow as u8);
    shape.quad(CORNERS.map(|corner| Vertex {
        offset: corner.extend(0.0),
        anchor: anchor.extend(0.0),
        extra: size.extend(0.0),
        detail,
    }));
}
