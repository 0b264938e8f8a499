//! Draws shapes into a picture on the processor, for what is drawn once and kept.

use bevy::{math::Affine3A, prelude::*};
use bevy_egui::egui::{Color32, ColorImage};

use super::mesh::MeshData;

pub(crate) struct Rasteriser {
    size: [usize; 2],
    /// Each pixel is the mean of this many samples across and down.
    fineness: usize,
    /// The colour of each sample, and how near to the eye it is.
    samples: Vec<(Color32, f32)>,
}

impl Rasteriser {
    pub fn new(size: [usize; 2], fineness: usize) -> Self {
        Self {
            size,
            fineness,
            samples: vec![(Color32::TRANSPARENT, f32::MIN); size[0] * size[1] * fineness * fineness],
        }
    }

    /// `view` leads to pixels from the middle, with y up and z toward the eye. Driven parts have moved by `driven`.
    pub fn draw(&mut self, shape: &MeshData, view: Affine3A, driven: f32) {
        let extent = vec2(self.size[0] as f32, self.size[1] as f32) * self.fineness as f32;
        for triangle in shape.triangles() {
            let [a, b, c] = triangle.map(|vertex| {
                let seen = view.transform_point3(vertex.anchor.xyz() + vertex.offset + vertex.extra.xyz() * driven);
                (seen.xy() * vec2(1.0, -1.0) * self.fineness as f32 + extent / 2.0).extend(seen.z)
            });
            let area = (c - a).xy().perp_dot((b - a).xy());
            if area <= 0.0 {
                continue;
            }
            let colour =
                triangle[0].colour().lerp_to_gamma(Color32::from_rgb(200, 228, 255), triangle[0].extra.w * driven);
            let low = a.min(b).min(c).xy().as_uvec2();
            let high = a.max(b).max(c).xy().ceil().min(extent).as_uvec2();
            for point in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| uvec2(x, y))) {
                let centre = point.as_vec2() + 0.5;
                let weight = |from: Vec3, to: Vec3| (centre - from.xy()).perp_dot((to - from).xy()) / area;
                let weights = vec3(weight(b, c), weight(c, a), weight(a, b));
                let sample = &mut self.samples[(point.y * extent.x as u32 + point.x) as usize];
                let nearness = weights.dot(vec3(a.z, b.z, c.z));
                if weights.min_element() >= -1e-5 && nearness >= sample.1 {
                    *sample = (colour, nearness);
                }
            }
        }
    }

    pub fn into_image(self) -> ColorImage {
        let [width, height] = self.size;
        let pixel = |index: usize| {
            let first = (index / width * width * self.fineness + index % width) * self.fineness;
            let samples = (0..self.fineness)
                .flat_map(|row| &self.samples[first + row * width * self.fineness..][..self.fineness]);
            let sum: UVec4 = samples.map(|(colour, _)| UVec4::from(colour.to_array().map(u32::from))).sum();
            let [red, green, blue, alpha] =
                (sum / (self.fineness * self.fineness) as u32).to_array().map(|channel| channel as u8);
            Color32::from_rgba_premultiplied(red, green, blue, alpha)
        };
        ColorImage::new(self.size, (0..width * height).map(pixel).collect())
    }
}
