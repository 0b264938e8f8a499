//! The sky and the hills that both endings look out on.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::{
    app::art::{Portrait, paint_portrait, palette::rgb},
    dungeon::Tile,
};

/// The sky from its top to the horizon, before the sun is up and after.
const SKIES: [[u32; 3]; 2] = [[0x0A0E22, 0x1C1C4C, 0x7C3C50], [0x3C84D0, 0x9CCCE8, 0xFFE0A0]];
/// From far to near: how far down each ridge lies, how high it rolls, and its colour by day.
const HILLS: [(f32, f32, u32); 4] =
    [(0.5, 0.05, 0x90B0C8), (0.56, 0.04, 0x70A498), (0.63, 0.035, 0x4C9060), (0.72, 0.02, 0x2C6C40)];

/// Where each is, and how large.
const CLOUDS: [(f32, f32, f32); 3] = [(0.14, 0.22, 0.035), (0.86, 0.17, 0.028), (0.29, 0.36, 0.018)];

/// Fills the space between two lines, with a colour at each.
pub(super) fn band(painter: &Painter, steps: u16, edges: impl Fn(f32) -> [(Pos2, Color32); 2]) {
    let mut mesh = Mesh::default();
    for step in 0..=steps {
        for (at, colour) in edges(f32::from(step) / f32::from(steps)) {
            mesh.colored_vertex(at, colour);
        }
    }
    mesh.indices.extend((0..2 * u32::from(steps)).flat_map(|first| [first, first + 1, first + 2]));
    painter.add(mesh);
}

/// `risen` goes from 0 to 1 as the day comes, and `clock` keeps things stirring.
pub(super) fn paint_landscape(painter: &Painter, screen: Rect, risen: f32, clock: f32, has_mound: bool) {
    let at = |x: f32, y: f32| screen.lerp_inside([x, y]);
    let unit = screen.height();
    let sky = [0, 1, 2].map(|part| rgb(SKIES[0][part]).lerp_to_gamma(rgb(SKIES[1][part]), risen));
    for (part, [top, bottom]) in [[0.0, 0.3], [0.3, 0.6]].into_iter().enumerate() {
        band(painter, 1, |x| [(at(x, top), sky[part]), (at(x, bottom), sky[part + 1])]);
    }
    let sun = at(0.7, 0.6 - 0.24 * risen);
    let light = Color32::from_rgb_additive(255, 214, 130);
    for (radius, strength) in [(0.75, 0.55), (0.2, 0.7)] {
        let round = |share: f32| Vec2::angled(share * 2.0 * PI) * unit * radius;
        band(painter, 96, |share| {
            let ray = 1.0 + 0.3 * (share * 24.0 * PI + clock * 0.3).sin() * radius;
            [(sun, light.gamma_multiply(strength * risen)), (sun + round(share) * ray, Color32::TRANSPARENT)]
        });
    }
    painter.circle_filled(sun, unit * 0.058, rgb(0xFFFCE8));
    for (x, y, size) in CLOUDS {
        let middle = at(x + 0.03 * risen, y);
        let colour = sky[1].lerp_to_gamma(Color32::WHITE, 0.8 * risen);
        for (aside, radius) in [(-1.5, 0.6), (-0.6, 0.95), (0.5, 1.2), (1.6, 0.7)] {
            painter.circle_filled(middle + vec2(aside, -radius) * size * unit, radius * size * unit, colour);
        }
        painter.rect_filled(
            Rect::from_two_pos(middle + vec2(-1.5, -0.7) * size * unit, middle + vec2(1.6, 0.0) * size * unit),
            0,
            colour,
        );
    }
    for bird in (0..5u8).map(f32::from) {
        let middle = at(0.42 + 0.035 * bird + 0.1 * risen, 0.3 - 0.02 * (bird - 2.0).abs() - 0.04 * risen);
        let wing = vec2(9.0, -4.0 * (clock * 5.0 + bird).cos());
        let stroke = Stroke::new(1.8, rgb(0x28344C).gamma_multiply(risen));
        painter.add(Shape::line(vec![middle + wing * vec2(-1.0, 1.0), middle, middle + wing], stroke));
    }
    let by_day = |colour| in_the_light(colour, risen);
    for (number, (level, roll, colour)) in (0u8..).zip(HILLS) {
        let phase = f32::from(number) * 2.1;
        // The nearest rises to the hill that the way out is in.
        let mound = |x: f32| if number == 3 && has_mound { 0.3 * (-((x - 0.12) * 5.0).powi(2)).exp() } else { 0.0 };
        let ridge = |x: f32| level + roll * ((x * 7.0 + phase).sin() + 0.4 * (x * 17.0 - phase).sin()) - mound(x);
        band(painter, 120, |x| {
            [(at(x, ridge(x)), by_day(colour)), (at(x, 1.0), by_day(colour).lerp_to_gamma(Color32::BLACK, 0.35))]
        });
        for x in (1..9u8)
            .map(|tree| (f32::from(tree * tree) * 0.137 + phase * 0.31).fract())
            .filter(|x| !(0.08..0.2).contains(x))
        {
            let foot = at(x, ridge(x) + 0.008);
            let size = unit * (0.016 + 0.005 * f32::from(number * number)) * (1.0 + 0.3 * (x * 90.0).sin());
            for tier in [0.0, 0.55] {
                let corners = [vec2(-0.5, 0.0), vec2(0.0, -1.2), vec2(0.5, 0.0)]
                    .map(|corner| foot + (corner * (1.0 - 0.3 * tier) - vec2(0.0, tier)) * size);
                painter.add(Shape::convex_polygon(
                    corners.into(),
                    by_day(colour).lerp_to_gamma(Color32::BLACK, 0.2 - 0.15 * tier),
                    Stroke::NONE,
                ));
            }
        }
    }
}

pub(super) fn paint_figure(painter: &Painter, middle: Pos2, size: f32, tile: Tile, opacity: f32) {
    // A picture is drawn for each size, so the sizes are few.
    let side = (size / 20.0).round() * 20.0;
    paint_portrait(painter, Rect::from_center_size(middle, Vec2::splat(side)), Portrait::Bare(tile), opacity);
}

/// A colour as the light of the hour leaves it.
pub(super) fn in_the_light(colour: u32, risen: f32) -> Color32 {
    rgb(colour).lerp_to_gamma(rgb(SKIES[0][0]), 0.85 * (1.0 - risen))
}
