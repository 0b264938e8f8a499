//! Single quads that a shader paints: marks on the ground, and light in the air.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::mesh::{CORNERS, MeshData, Vertex, coloured};

/// The kinds of decal, as in `decal.wgsl`.
#[derive(Clone, Copy)]
pub(crate) enum Decal {
    Shadow,
    Pool,
    BorderExit,
    Hoofprints,
    Ring,
    Peril,
    Step,
    /// The same with nothing in its middle.
    Frame,
}

/// Covers a cell's ground. `forward` is the way that it points, as east and south, and its length is the size.
pub(crate) fn add_decal(shape: &mut MeshData, anchor: Vec3, decal: Decal, colour: Color32, forward: Vec2) {
    shape.polygon(CORNERS.map(|corner| {
        let offset = (forward * corner.y - forward.perp() * corner.x) / 2.0;
        Vertex {
            offset: vec3(offset.x, 0.03, offset.y),
            anchor: anchor.extend(0.0),
            extra: vec4(corner.x / 2.0, corner.y / 2.0, forward.length(), 0.0),
            detail: coloured(colour, decal as u8),
        }
    }));
}

/// The kinds of glow, as in `glow.wgsl`.
#[derive(Clone, Copy)]
pub(crate) enum Glow {
    Halo,
    Burst,
}

/// `size` is the half-width, then the height above the anchor, then the strength.
pub(crate) fn add_glow(shape: &mut MeshData, anchor: Vec3, glow: Glow, colour: Color32, size: Vec3) {
    let detail = coloured(colour, glow as u8);
    shape.polygon(CORNERS.map(|corner| Vertex {
        offset: corner.extend(0.0),
        anchor: anchor.extend(0.0),
        extra: size.extend(0.0),
        detail,
    }));
}
