//! Meshes in the one vertex layout that every look reads; `frame.wgsl` describes it.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexAttributeDescriptor, VertexFormat},
    prelude::*,
};
use bevy_egui::egui::Color32;

const ANCHOR: MeshVertexAttribute = MeshVertexAttribute::new("anchor", 532_001, VertexFormat::Float32x4);
const EXTRA: MeshVertexAttribute = MeshVertexAttribute::new("extra", 532_002, VertexFormat::Float32x4);
const DETAIL: MeshVertexAttribute = MeshVertexAttribute::new("detail", 532_003, VertexFormat::Uint32);

/// The corners of a quad from −1 to 1, anticlockwise.
pub(super) const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

pub(super) fn vertex_layout() -> [VertexAttributeDescriptor; 4] {
    [
        Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
        ANCHOR.at_shader_location(1),
        EXTRA.at_shader_location(2),
        DETAIL.at_shader_location(3),
    ]
}

/// A colour in the top three bytes of a detail, above a look's own flags.
pub(super) fn coloured(colour: Color32, flags: u8) -> u32 {
    u32::from_be_bytes([colour.r(), colour.g(), colour.b(), flags])
}

/// The corners of one face of a box, anticlockwise when seen from where `normal` points.
pub(super) fn box_face(centre: Vec3, half: Vec3, normal: Vec3) -> [Vec3; 4] {
    let u = normal.yzx();
    let v = normal.cross(u);
    CORNERS.map(|corner| centre + (normal + u * corner.x + v * corner.y) * half)
}

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub offset: Vec3,
    pub anchor: Vec4,
    pub extra: Vec4,
    pub detail: u32,
}

#[derive(Default)]
pub(super) struct Shape {
    offsets: Vec<Vec3>,
    anchors: Vec<Vec4>,
    extras: Vec<Vec4>,
    details: Vec<u32>,
    indices: Vec<u32>,
}

impl Shape {
    pub fn quad(&mut self, corners: [Vertex; 4]) {
        let first = self.offsets.len() as u32;
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        for vertex in corners {
            self.offsets.push(vertex.offset);
            self.anchors.push(vertex.anchor);
            self.extras.push(vertex.extra);
            self.details.push(vertex.detail);
        }
    }

    pub fn into_mesh(self) -> Option<Mesh> {
        (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.offsets)
                .with_inserted_attribute(ANCHOR, self.anchors)
                .with_inserted_attribute(EXTRA, self.extras)
                .with_inserted_attribute(DETAIL, self.details)
                .with_inserted_indices(Indices::U32(self.indices))
        })
    }
}
