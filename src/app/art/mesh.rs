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
pub(crate) const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

pub(crate) fn vertex_layout() -> [VertexAttributeDescriptor; 4] {
    [
        Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
        ANCHOR.at_shader_location(1),
        EXTRA.at_shader_location(2),
        DETAIL.at_shader_location(3),
    ]
}

/// A colour in the top three bytes of a detail, above a look's own flags.
pub(crate) fn coloured(colour: Color32, flags: u8) -> u32 {
    u32::from_be_bytes([colour.r(), colour.g(), colour.b(), flags])
}

/// The corners of one face of a box, anticlockwise when seen from where `normal` points.
pub(crate) fn box_face(centre: Vec3, half: Vec3, normal: Vec3) -> [Vec3; 4] {
    let u = normal.yzx();
    let v = normal.cross(u);
    CORNERS.map(|corner| centre + (normal + u * corner.x + v * corner.y) * half)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Vertex {
    pub offset: Vec3,
    pub anchor: Vec4,
    pub extra: Vec4,
    pub detail: u32,
}

impl Vertex {
    pub fn colour(self) -> Color32 {
        let [red, green, blue, _] = self.detail.to_be_bytes();
        Color32::from_rgb(red, green, blue)
    }
}

#[derive(Clone, Default)]
pub(crate) struct MeshData {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl MeshData {
    /// As a fan from its first corner.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        self.indices.extend((first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> {
        self.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|index| self.vertices[index as usize]))
    }

    /// A vertex of each model in it that shines at least this much.
    pub fn lights(&self, least: f32) -> Vec<Vertex> {
        let mut lights: Vec<Vertex> = self.vertices.iter().copied().filter(|vertex| vertex.anchor.w >= least).collect();
        lights.dedup_by_key(|vertex| vertex.anchor.xyz());
        lights
    }

    pub fn into_mesh(self) -> Option<Mesh> {
        let vertices = || self.vertices.iter();
        (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(
                    Mesh::ATTRIBUTE_POSITION,
                    Vec::from_iter(vertices().map(|vertex| vertex.offset)),
                )
                .with_inserted_attribute(ANCHOR, Vec::from_iter(vertices().map(|vertex| vertex.anchor)))
                .with_inserted_attribute(EXTRA, Vec::from_iter(vertices().map(|vertex| vertex.extra)))
                .with_inserted_attribute(DETAIL, Vec::from_iter(vertices().map(|vertex| vertex.detail)))
                .with_inserted_indices(Indices::U32(self.indices))
        })
    }
}
