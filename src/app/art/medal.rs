//! The picture of a medal.

use bevy_egui::{
    egui,
    egui::{Color32, Mesh, Painter, Pos2, Stroke},
};

use crate::{app::art::palette::*, store::Award};

/// A medal bears one, two or three stars, so it is not told by colour alone. An assisted one is hollow.
pub(crate) fn paint_medal(painter: &Painter, centre: Pos2, radius: f32, award: Option<Award>) {
    let Some(Award { medal: won, assisted }) = award else {
        painter.circle_stroke(centre, radius, Stroke::new(1.0, HOVERED));
        return;
    };
    let metal = medal(won);
    let stars = won as u8 + 1;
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
        paint_star(painter, middle, size, if assisted { metal } else { WELL });
    }
}

/// egui's smoothing draws a spike out of so sharp a corner, so the fill is a bare mesh and each edge a line.
fn paint_star(painter: &Painter, middle: Pos2, size: f32, colour: Color32) {
    const CORNERS: u32 = 10;
    let corner = |number: u32| {
        let reach = (size - 0.5) * if number.is_multiple_of(2) { 1.0 } else { 0.42 };
        middle + egui::Vec2::angled((number as f32 / CORNERS as f32 - 0.25) * std::f32::consts::TAU) * reach
    };
    let mut fill = Mesh::default();
    for number in 0..CORNERS {
        fill.colored_vertex(corner(number), colour);
        fill.add_triangle(number, (number + 1) % CORNERS, CORNERS);
        painter.line_segment([corner(number), corner(number + 1)], Stroke::new(1.0, colour));
    }
    fill.colored_vertex(middle, colour);
    painter.add(fill);
}
