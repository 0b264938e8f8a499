//! The picture of a medal.

use bevy_egui::egui::{self, Painter, Pos2, Stroke};

use crate::{app::palette::*, store::Award};

/// A medal bears one, two or three stars, so it is not told by colour alone. An assisted one is hollow.
pub fn paint_medal(painter: &Painter, centre: Pos2, radius: f32, award: Option<Award>) {
    let Some(Award { medal: won, assisted }) = award else {
        painter.circle_stroke(centre, radius, Stroke::new(1.0, HOVERED));
        return;
    };
    let (metal, stars) = (medal(won), won as u8 + 1);
    painter.circle(
        centre,
        radius,
        if assisted { WELL } else { metal },
        Stroke::new((radius / 10.0).max(1.5), metal.lerp_to_gamma(WELL, if assisted { 0.0 } else { 0.35 })),
    );
    for star in 0..stars {
        let around = egui::Vec2::angled(
            (f32::from(star) / f32::from(stars) - if stars == 2 { 0.0 } else { 0.25 }) * std::f32::consts::TAU,
        );
        let (middle, size) =
            if stars == 1 { (centre, radius * 0.62) } else { (centre + around * radius * 0.42, radius * 0.38) };
        let corner = |number: u8| {
            middle
                + egui::Vec2::angled((f32::from(number) / 10.0 - 0.25) * std::f32::consts::TAU)
                    * size
                    * if number.is_multiple_of(2) { 1.0 } else { 0.45 }
        };
        for tip in (0..10).step_by(2) {
            painter.add(egui::Shape::convex_polygon(
                vec![middle, corner(tip + 9), corner(tip), corner(tip + 1)],
                if assisted { metal } else { WELL },
                Stroke::NONE,
            ));
        }
    }
}
