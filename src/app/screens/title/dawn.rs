//! The picture of the descent's ending: morning over the hills, and the lantern leaving the undercroft.

use std::f32::consts::PI;

use bevy_egui::egui::{Painter, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::landscape::{band, in_the_light, paint_figure, paint_landscape};
use crate::dungeon::Tile;

/// `risen` goes from 0 to 1 as the day comes, and `clock` keeps things stirring.
pub(super) fn paint_dawn(painter: &Painter, screen: Rect, risen: f32, clock: f32) {
    paint_landscape(painter, screen, risen, clock, true);
    let at = |x: f32, y: f32| screen.lerp_inside([x, y]);
    let unit = screen.height();
    let by_day = |colour| in_the_light(colour, risen);
    let door = at(0.14, 0.72);
    band(painter, 40, |along| {
        let middle = door + vec2(0.2 * (along * 2.6).sin() * along, 0.3 * along) * unit;
        [-1.0, 1.0].map(|side| (middle + vec2(side * (0.07 + 0.05 * along) * unit, 0.0), by_day(0xC8B080)))
    });
    for (size, colour) in [(1.0, 0x8C8C94), (0.8, 0x140E20)] {
        let arch = (0..=8u8).map(|step| {
            door + vec2(0.0, -0.11 * unit) + Vec2::angled(PI + f32::from(step) * PI / 8.0) * 0.09 * unit * size
        });
        let feet = [1.0, -1.0].map(|side| door + vec2(side * 0.09 * unit * size, 0.0));
        painter.add(Shape::convex_polygon(arch.chain(feet).collect(), by_day(colour), Stroke::NONE));
    }
    let figure = |middle, size: f32, tile, opacity| paint_figure(painter, middle, unit * size, tile, opacity);
    // He comes to see you off.
    figure(door + vec2(0.0, -0.045 * unit), 0.19, Tile::Minotaur, (risen * 4.0 - 3.0).max(0.0));
    let flight = door.lerp(at(0.5, 0.52), risen);
    figure(
        pos2(flight.x, flight.y - unit * (0.05 + 0.008 * (clock * 2.0).sin())),
        0.3,
        Tile::Start,
        (risen * 6.0).min(1.0),
    );
}
