//! The compass, for a camera that no longer faces north.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Align2, Painter, Rect, Shape, Stroke, Vec2};

use crate::app::{art::palette::*, widgets::bold};

pub(super) const COMPASS_SIZE: f32 = 50.0;

/// `heading` is the angle from north to where the camera faces, clockwise.
pub(super) fn paint_compass(painter: &Painter, place: Rect, heading: f32) {
    let centre = place.center();
    let toward = |quarters: f32| Vec2::angled((quarters - 1.0) * FRAC_PI_2 - heading);
    painter.circle_filled(centre, COMPASS_SIZE / 2.0, CARD);
    // Only north is lettered, since a W for west would be taken for the key.
    painter.text(centre + toward(0.0) * 17.5, Align2::CENTER_CENTER, "N", bold(11.0), TEXT);
    for (quarters, colour) in [(0.0, TEXT), (2.0, HOVERED)] {
        let corners = [(0.0, 10.5), (1.0, 3.5), (3.0, 3.5)];
        let needle = corners.map(|(turn, length)| centre + toward(quarters + turn) * length);
        painter.add(Shape::convex_polygon(needle.into(), colour, Stroke::NONE));
    }
}
