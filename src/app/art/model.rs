//! A kit for building small flat-shaded models. Their light is baked into their colours.

use std::f32::consts::TAU;

use bevy::{math::Affine3A, prelude::*};
use bevy_egui::egui::Color32;

use super::mesh::{MeshData, Vertex, box_face, coloured};
use crate::dungeon::{Direction, Key};

/// Where the light comes from; the same as in `prop.wgsl`.
const LIGHT: Vec3 = vec3(-0.4, 0.72, 0.57);

/// How a part stands, as in `prop.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stance {
    Still,
    /// Turns its +z side to the camera, and leans back from one that looks steeply down.
    Facing,
    /// Likewise, and bobs and sways.
    Floating,
    /// Turns with the camera, and stays level.
    Turning,
    Spinning,
    /// Turns with its entity, so it is lit as it is drawn.
    Rolling,
    /// Wavers like a flame.
    Flickering,
    /// Brightens in waves that run along it.
    Flowing,
    /// Stands across a passage that runs north and south, and turns only as far as it must to be seen.
    BarringNorthSouth,
    BarringEastWest,
}

/// What moves a part from its first pose to its second, as in `prop.wgsl`.
#[derive(Clone, Copy)]
pub(super) enum Driver {
    Key(Key),
    Gate {
        starts_open: bool,
    },
    Lever,
    Plate,
    /// The camera is on this side of the part, which may then hide what lies behind it.
    Seen(Direction),
}

#[derive(Clone, Copy)]
struct Brush {
    colour: Color32,
    /// From 0 to 1, how little the light matters to a part. Above 1 it also blooms.
    shine: f32,
    pose: Affine3A,
    /// The driver's number, the move that it makes, and how much it lights the part up.
    drive: (u8, Affine3A, f32),
}

/// Adds parts to a shape, each in the current paint, stance and pose.
pub(crate) struct Model<'a> {
    shape: &'a mut MeshData,
    anchor: Vec3,
    pub stance: Stance,
    brush: Brush,
}

pub(crate) fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

pub(crate) fn scaled(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_scale(vec3(x, y, z))
}

/// Tips the top toward +z.
pub(crate) fn pitched(angle: f32) -> Affine3A {
    Affine3A::from_rotation_x(angle)
}

pub(crate) fn turned(angle: f32) -> Affine3A {
    Affine3A::from_rotation_y(angle)
}

/// Tips the top toward −x.
pub(crate) fn rolled(angle: f32) -> Affine3A {
    Affine3A::from_rotation_z(angle)
}

/// The corners of a regular polygon, anticlockwise, with a flat side at the bottom.
pub(crate) fn polygon(sides: u16, radius: f32) -> Vec<[f32; 2]> {
    let corner = |side| Vec2::from_angle((f32::from(side) + 0.5) * TAU / f32::from(sides)).rotate(Vec2::NEG_Y) * radius;
    (0..sides).map(|side| corner(side).into()).collect()
}

/// A model that stands at the origin.
pub(crate) fn modelled(build: impl FnOnce(&mut Model)) -> MeshData {
    let mut shape = MeshData::default();
    build(&mut Model::new(&mut shape, Vec3::ZERO));
    shape
}

impl<'a> Model<'a> {
    pub fn new(shape: &'a mut MeshData, anchor: Vec3) -> Self {
        let brush =
            Brush { colour: Color32::WHITE, shine: 0.0, pose: Affine3A::IDENTITY, drive: (0, Affine3A::IDENTITY, 0.0) };
        Self { shape, anchor, stance: Stance::Still, brush }
    }

    pub fn paint(&mut self, colour: Color32) -> &mut Self {
        self.glow(colour, 0.0)
    }

    pub fn glow(&mut self, colour: Color32, shine: f32) -> &mut Self {
        self.brush.colour = colour;
        self.brush.shine = shine;
        self
    }

    /// Builds some parts in another pose. What they set of the paint and the stance ends with them.
    pub fn posed(&mut self, pose: Affine3A, build: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let before = (self.brush, self.stance);
        self.brush.pose *= pose;
        build(self);
        (self.brush, self.stance) = before;
        self
    }

    /// Builds some parts, and their mirror image across x = 0.
    pub fn mirrored(&mut self, build: impl Fn(&mut Self) -> &mut Self) -> &mut Self {
        self.posed(Affine3A::IDENTITY, &build).posed(scaled(-1.0, 1.0, 1.0), &build)
    }

    /// Builds parts that `driver` moves by `change`, and lights up by `light`.
    pub(super) fn driven(
        &mut self,
        driver: Driver,
        change: Affine3A,
        light: f32,
        build: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let number = match driver {
            Driver::Key(key) => 1 + key.index() as u8,
            Driver::Gate { starts_open } => 5 + u8::from(starts_open),
            Driver::Lever => 7,
            Driver::Plate => 8,
            Driver::Seen(side) => 9 + side as u8,
        };
        self.posed(Affine3A::IDENTITY, |model| {
            model.brush.drive = (number, model.brush.pose * change * model.brush.pose.inverse(), light);
            build(model)
        })
    }

    /// The corners go anticlockwise, seen from outside.
    pub fn face(&mut self, corners: &[Vec3]) -> &mut Self {
        let Brush { colour, shine, pose, drive: (driver, change, light) } = self.brush;
        let mut corners: Vec<Vec3> = corners.iter().map(|&corner| pose.transform_point3(corner)).collect();
        if pose.matrix3.determinant() < 0.0 {
            corners[1..].reverse();
        }
        let fan = corners.array_windows().map(|&[from, to]| (from - corners[0]).cross(to - corners[0]));
        let normal = fan.sum::<Vec3>().normalize_or_zero();
        let rolls = self.stance == Stance::Rolling;
        let detail = coloured(if rolls { colour } else { lit(colour, normal, shine) }, self.stance as u8 | driver << 4);
        self.shape.polygon(corners.into_iter().map(|offset| Vertex {
            offset,
            anchor: self.anchor.extend(shine),
            extra: if rolls { normal.extend(0.0) } else { (change.transform_point3(offset) - offset).extend(light) },
            detail,
        }));
        self
    }

    /// A flat shape that faces +z. Every corner must be in sight of the first.
    pub fn sheet(&mut self, outline: &[[f32; 2]], z: f32) -> &mut Self {
        self.face(&Vec::from_iter(outline.iter().map(|&[x, y]| vec3(x, y, z))))
    }

    /// A flat ring between an outer and an inner radius, which faces +z.
    pub fn ring(&mut self, sides: u16, radii: [f32; 2], z: f32) -> &mut Self {
        self.skin(&radii.map(|radius| polygon(sides, radius).into_iter().map(|[x, y]| vec3(x, y, z)).collect()))
    }

    /// A flat shape that lies on the ground with its top to the north.
    pub fn mat(&mut self, outline: &[[f32; 2]], height: f32) -> &mut Self {
        self.posed(pitched(-TAU / 4.0), |model| model.sheet(outline, height))
    }

    pub fn block(&mut self, centre: [f32; 3], half: [f32; 3]) -> &mut Self {
        for normal in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
            self.face(&box_face(centre.into(), half.into(), normal));
        }
        self
    }

    /// A square bar between two points.
    pub fn bar(&mut self, from: Vec3, to: Vec3, thickness: f32) -> &mut Self {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
        let half = vec3(thickness, from.distance(to) + thickness * 0.8, thickness) / 2.0;
        self.posed(Affine3A::from_rotation_translation(turn, from.midpoint(to)), |model| {
            model.block([0.0; 3], half.into())
        })
    }

    /// Bars from each point to the next and back to the first, facing +z.
    pub fn hoop(&mut self, outline: &[[f32; 2]], thickness: f32) -> &mut Self {
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.bar(Vec2::from(from).extend(0.0), Vec2::from(to).extend(0.0), thickness);
        }
        self
    }

    /// Faces from each ring of corners to the next. A ring goes anticlockwise, seen from the next.
    pub fn skin(&mut self, rings: &[Vec<Vec3>]) -> &mut Self {
        for [low, high] in rings.array_windows() {
            for side in 0..low.len() {
                let next = (side + 1) % low.len();
                let mut corners = vec![low[side], low[next], high[next], high[side]];
                corners.dedup();
                self.face(&corners);
            }
        }
        self
    }

    /// A profile of `[radius, height]` from the bottom up, turned about the vertical. A flat side faces +z.
    pub fn lathe(&mut self, sides: u16, profile: &[[f32; 2]]) -> &mut Self {
        let ring = |&[radius, height]: &[f32; 2]| {
            polygon(sides, radius).into_iter().map(|[x, y]| vec3(x, height, -y)).collect()
        };
        self.skin(&Vec::from_iter(profile.iter().map(ring)))
    }

    pub fn ball(&mut self, [x, y, z]: [f32; 3], [wide, tall, deep]: [f32; 3]) -> &mut Self {
        let profile = [[0.0, -1.0], [0.72, -0.74], [1.05, 0.0], [0.76, 0.72], [0.0, 1.0]];
        self.posed(at(x, y, z) * scaled(wide, tall, deep), |model| model.lathe(7, &profile))
    }

    /// A tube through some points, each given as `[x, y, z, radius]`.
    pub fn limb(&mut self, sides: u16, points: &[[f32; 4]]) -> &mut Self {
        let centre = |index: usize| Vec4::from(points[index.min(points.len() - 1)]).xyz();
        let mut turn = Quat::IDENTITY;
        let rings = points.iter().enumerate().map(|(index, point)| {
            let along = (centre(index + 1) - centre(index.saturating_sub(1))).normalize();
            turn = Quat::from_rotation_arc(turn * Vec3::Y, along) * turn;
            polygon(sides, point[3]).into_iter().map(|[x, y]| centre(index) + turn * vec3(x, 0.0, -y)).collect()
        });
        self.skin(&Vec::from_iter(rings))
    }
}

/// Shadows are a little blue.
fn lit(colour: Color32, normal: Vec3, shine: f32) -> Color32 {
    let light = (0.56 + 0.48 * normal.dot(LIGHT).max(0.0) + 0.06 * normal.y).lerp(1.0, shine.min(1.0));
    let shade = |channel: u8, tint: f32| (f32::from(channel) * light.lerp(1.0, tint)) as u8;
    Color32::from_rgb(shade(colour.r(), 0.0), shade(colour.g(), 0.04), shade(colour.b(), 0.2))
}
