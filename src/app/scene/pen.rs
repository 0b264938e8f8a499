//! Lines that face the eye.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::art::{CORNERS, MeshData, Vertex, coloured};

/// The styles, as in `ribbon.wgsl`.
pub(crate) mod style {
    pub const ARROW: u8 = 1;
    pub const DASHED: u8 = 2;
    /// With a dark rim. With an arrow too, or if it is `SOON`, it is seen through what hides it.
    pub const RIMMED: u8 = 4;
    /// Drawn in the slice though it is a few floors away.
    pub const SOON: u8 = 8;
    /// Drawn only while the floors lie straight above one another.
    pub const THREAD: u8 = 16;
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub colour: Color32,
    pub half_width: f32,
    pub opacity: f32,
    /// How far above the ground it draws.
    pub lift: f32,
    pub style: u8,
}

impl Pen {
    /// One straight piece, between points in the grid's units.
    pub fn draw(self, shape: &mut MeshData, from: Vec3, to: Vec3) {
        self.draw_when(shape, from, to, 0.0);
    }

    /// A piece that appears once `revealed` of the route is.
    pub fn draw_when(self, shape: &mut MeshData, from: Vec3, to: Vec3, revealed: f32) {
        shape.polygon(CORNERS.map(|corner| Vertex {
            offset: vec3(corner.x.max(0.0), corner.y * (1.0 + revealed), self.lift),
            anchor: from.extend(self.half_width),
            extra: to.extend(self.opacity),
            detail: coloured(self.colour, self.style),
        }));
    }
}
