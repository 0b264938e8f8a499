//! A place's backdrop: four fogged layers against its sky, painted once.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage};
use image::{Rgb, RgbImage, imageops::fast_blur};

use super::{
    mesh::MeshData,
    model::{Model, at, pitched, scaled},
    palette::{ThemePalette, rgb},
    rasteriser::Rasteriser,
    rng::ArtRng,
    scenery::{Row, Scenery},
};
use crate::dungeon::Theme;

/// Its width over its height.
pub(crate) const BACKDROP_ASPECT: f32 = 1.6;
/// How much of each layer's own colour the fog leaves, and how dark that colour is, from far to near.
const CLARITY: [(f32, f32); 4] = [(0.3, 1.0), (0.48, 0.85), (0.72, 0.75), (0.92, 0.55)];

fn channels(colour: Color32) -> Vec4 {
    Vec4::from(colour.to_array().map(f32::from)) / 255.0
}

/// It is this many pixels high.
pub(crate) fn paint_backdrop(theme: Theme, height: usize) -> ColorImage {
    let size = [(height as f32 * BACKDROP_ASPECT) as usize, height];
    let scenery = Scenery::of(theme);
    let layers = [0, 1, 2, 3].map(|layer| paint_layer(scenery.layers[layer], size, layer >= 2));
    let glow = glow_of(&layers);
    let [top, haze, bottom] = ThemePalette::of(theme).sky.map(channels);
    let rays = channels(rgb(scenery.rays));
    let pixel = |index: usize| {
        let point =
            vec2((index % size[0]) as f32 / size[0] as f32, (index / size[0]) as f32 / size[1] as f32) * 2.0 - 1.0;
        let edge = top.lerp(bottom, ((point.y + 0.5) / 1.5).clamp(0.0, 1.0).powi(2));
        let sky = edge.lerp(haze, (-(point * vec2(1.35, 1.1)).length_squared()).exp());
        let mut colour = if scenery.aurora == 0 { sky } else { sky + channels(rgb(scenery.aurora)) * aurora_at(point) };
        for (number, (layer, (clarity, light))) in layers.iter().zip(CLARITY).enumerate() {
            let own = channels(layer.pixels[index]);
            // What is bright shines through the fog.
            colour = colour * (1.0 - own.w) + (sky * own.w).lerp(own * light, clarity).lerp(own, shine(own) * clarity);
            if number == 1 {
                let across = (point.x + 1.2) / (point.y + 2.4);
                let shafts = ((across * 31.0).sin() + (across * 53.0 + 1.0).sin() * 0.6).clamp(0.0, 1.0);
                colour +=
                    rays * shafts * ((0.8 - point.y) / 1.8).max(0.0) * (1.0 - (across - 0.5).abs() * 2.0).max(0.0);
            }
        }
        colour += channels(glow.pixels[index]) * 0.55;
        // A little noise keeps so gentle a slope from showing as bands.
        let [red, green, blue, _] = (colour * 255.0 + (index * 7 + index / size[0] * 3) as f32 * 0.618 % 1.0)
            .to_array()
            .map(|channel| channel as u8);
        Color32::from_rgb(red, green, blue)
    };
    ColorImage::new(size, (0..size[0] * size[1]).map(pixel).collect())
}

/// Two folds with a bright hem, which fade upward in soft rays.
fn aurora_at(point: Vec2) -> f32 {
    let fold = |height: f32, phase: f32| {
        let above = height + (point.x * 4.0 + phase).sin() * 0.1 + (point.x * 9.0 + phase).sin() * 0.035 - point.y;
        let rays = 0.8 + 0.2 * (point.x * 47.0 + (point.x * 19.0 + phase).sin() * 2.5).sin();
        (above * 14.0 + 0.5).clamp(0.0, 1.0).powi(2) * (-above.max(0.0) * 7.0 / rays).exp()
    };
    fold(-0.5, 2.4) + 0.5 * fold(-0.74, 0.3)
}

fn shine(colour: Vec4) -> f32 {
    (colour.xyz().max_element() * 8.0 - 7.0).max(0.0)
}

/// The light that the brightest things of the nearer layers spread around them.
fn glow_of(layers: &[ColorImage; 4]) -> ColorImage {
    let [width, height] = layers[0].size.map(|side| side as u32);
    let bright = RgbImage::from_fn(width, height, |x, y| {
        let own = layers[1..].iter().map(|layer| channels(layer[(x as usize, y as usize)]));
        Rgb(own
            .map(|own| own * shine(own))
            .fold(Vec4::ZERO, Vec4::max)
            .xyz()
            .to_array()
            .map(|channel| (channel * 255.0) as u8))
    });
    ColorImage::from_rgb(layers[0].size, &fast_blur(&bright, height as f32 / 28.0))
}

/// What is `scattered` strays from its place, so that the two sides differ.
fn paint_layer(rows: &[Row], size: [usize; 2], scattered: bool) -> ColorImage {
    let mut shape = MeshData::default();
    let mut canvas = Rasteriser::new(size, 2);
    for (number, &Row(ornament, places, height, scale)) in (0u8..).zip(rows) {
        let sides = places.iter().flat_map(|&x| [x, -x].into_iter().take(if x <= 0.0 { 1 } else { 2 }));
        for x in sides {
            let rng = &mut ArtRng::of([number.into(), x.to_bits(), height.to_bits()]);
            let strayed = ArtRng::of([x.signum().to_bits(), 1, 1]).about(0.5) * f32::from(scattered && x != 0.0);
            let scale = scale * (1.0 + strayed * 0.4);
            let pose = at(x + strayed, height + strayed.abs() * height.signum(), f32::from(number) * 4.0)
                * scaled(scale, scale, scale)
                * pitched(0.06);
            Model::new(&mut shape, Vec3::ZERO).posed(pose, |model| ornament.build(model, rng));
        }
    }
    let scale = size[1] as f32 / 10.0;
    canvas.draw(&shape, scaled(scale, scale, scale), 0.0);
    canvas.into_image()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_its_own_backdrop_which_is_the_same_each_time_and_brightest_behind_the_puzzle() {
        let pictures = Theme::ALL.map(|theme| paint_backdrop(theme, 50));
        for (theme, picture) in Theme::ALL.into_iter().zip(&pictures) {
            assert_eq!(pictures.iter().filter(|other| *other == &paint_backdrop(theme, 50)).count(), 1);
            let light = |columns: std::ops::Range<usize>| {
                columns.flat_map(|x| (0..50).map(move |y| picture[(x, y)].intensity())).sum::<f32>()
            };
            assert!(light(35..45) > light(0..10) * 1.3, "{theme:?}");
        }
    }
}
