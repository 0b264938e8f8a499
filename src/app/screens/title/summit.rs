//! The picture of the tower's ending: night comes over the same hills, and the lantern shines from the roof.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};

use super::landscape::{band, paint_figure, paint_landscape};
use crate::{app::art::palette::rgb, dungeon::Tile};

/// `fallen` goes from 0 to 1 as the night comes, and `clock` keeps things stirring.
pub(super) fn paint_summit(painter: &Painter, screen: Rect, fallen: f32, clock: f32) {
    paint_landscape(painter, screen, 1.0 - 0.92 * fallen, clock, false);
    let unit = screen.height();
    for star in (1..90u8).map(f32::from) {
        let at = screen.lerp_inside([(star * 0.618).fract(), (star * star * 0.0731).fract() * 0.42]);
        let twinkle = 0.7 + 0.3 * (clock * 2.0 + star).sin();
        painter.circle_filled(
            at,
            0.8 + (star * 0.37).fract(),
            Color32::WHITE.gamma_multiply(twinkle * (fallen * 2.0 - 1.0).max(0.0)),
        );
    }

    let roof = screen.lerp_inside([0.27, 0.5]);
    let lantern = roof - vec2(0.0, unit * (0.03 + 0.09 * fallen));
    let light = Color32::from_rgb_additive(255, 206, 120).gamma_multiply(0.55 * fallen * fallen);
    for side in [0.0, PI] {
        band(painter, 8, |share| {
            let angle = side + (share - 0.5) * 0.2 + 0.08 * (clock * 0.5).sin();
            [(lantern, light), (lantern + Vec2::angled(angle) * screen.width() * 0.8, Color32::TRANSPARENT)]
        });
    }
    band(painter, 48, |share| {
        [(lantern, light), (lantern + Vec2::angled(share * 2.0 * PI) * unit * 0.22, Color32::TRANSPARENT)]
    });
    paint_figure(painter, lantern, unit * 0.26, Tile::Start, 1.0);

    let stone = |colour: u32| rgb(colour).lerp_to_gamma(rgb(0x141830), 0.7 * fallen);
    let block = |left: f32, right: f32, top: f32, bottom: f32, colour: Color32| {
        painter.rect_filled(
            Rect::from_min_max(roof + vec2(left, top) * unit, roof + vec2(right, bottom) * unit),
            0,
            colour,
        );
    };
    let shaft =
        [vec2(-0.1, 0.04), vec2(0.1, 0.04), vec2(0.125, 0.6), vec2(-0.125, 0.6)].map(|corner| roof + corner * unit);
    painter.add(Shape::convex_polygon(shaft.into(), stone(0x94765E), Stroke::NONE));
    block(-0.13, 0.13, 0.0, 0.05, stone(0xB09074));
    for left in [-0.13, -0.058, 0.014, 0.086] {
        block(left, left + 0.044, -0.035, 0.0, stone(0xB09074));
    }
    // The windows light up from the bottom, the way that you came.
    for storey in (0..4u8).map(f32::from) {
        let lit = (fallen * 5.0 - storey).clamp(0.0, 1.0);
        let x = if storey % 2.0 == 0.0 { -0.04 } else { 0.03 };
        let top = 0.42 - 0.105 * storey;
        block(x - 0.012, x + 0.012, top, top + 0.05, stone(0x283450).lerp_to_gamma(rgb(0xFFD080), lit));
    }
}
