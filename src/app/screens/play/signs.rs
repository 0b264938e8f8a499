//! How the keys of the moves are lettered: each on a sign of its own, or together in a line.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, text::LayoutJob};

use crate::app::{
    base::palette::{MUTED, PLAYER, ROUTE, TEXT, WELL},
    ui::{bold, icons, keep_clear, regular},
};

/// Each key with its picture and its colour: the route's, and then the others.
pub(super) fn line_of_keys(mut keys: Vec<(&str, String, Color32)>) -> LayoutJob {
    let format =
        |font, colour| egui::TextFormat { valign: egui::Align::Center, ..egui::TextFormat::simple(font, colour) };
    let mut job = LayoutJob::single_section("Next".into(), format(bold(12.0), ROUTE));
    keys.sort_by_key(|&(.., colour)| colour != ROUTE);
    for (nth, (glyph, key, colour)) in keys.into_iter().enumerate() {
        if nth == 1 {
            job.append("or", 10.0, format(regular(12.0), MUTED));
        }
        let size = if nth == 0 { 14.0 } else { 12.0 };
        job.append(glyph, 6.0, format(icons(size + 3.0), colour));
        job.append(&key, 1.0, format(bold(size), colour));
    }
    job
}

/// Each move that can be made: its key, where it leads, and its colour.
pub(super) fn paint_list(painter: &Painter, centre: Pos2, moves: &[(String, String, Color32)]) {
    let mut job = LayoutJob::default();
    job.append("From here:", 4.0, egui::TextFormat::simple(regular(14.0), MUTED));
    for (key, way, colour) in moves {
        job.append(key, 16.0, egui::TextFormat::simple(bold(14.0), if *colour == TEXT { PLAYER } else { *colour }));
        job.append(way, 5.0, egui::TextFormat::simple(bold(14.0), *colour));
    }
    job.append(" ", 0.0, egui::TextFormat::simple(bold(14.0), TEXT));
    if !moves.is_empty() {
        paint_sign(painter, centre, job, PLAYER);
    }
}

/// A sign with an arrow before its words, which points the way that its move leads.
pub(super) fn paint_pointing_sign(
    painter: &Painter,
    centre: Pos2,
    mut words: LayoutJob,
    colour: Color32,
    way: egui::Vec2,
) {
    words.sections[0].leading_space += 10.0;
    let sign = paint_sign(painter, centre, words, colour);
    let (middle, reach) = (sign.left_center() + egui::vec2(8.0, 0.0), sign.height() * 0.26);
    let (tip, stroke) = (middle + way * reach, Stroke::new(1.6, if colour == TEXT { PLAYER } else { colour }));
    painter.line_segment([middle - way * reach, tip], stroke);
    painter.line(vec![tip + (way.rot90() - way) * reach * 0.75, tip, tip - (way.rot90() + way) * reach * 0.75], stroke);
}

pub(super) fn paint_sign(painter: &Painter, centre: Pos2, words: LayoutJob, colour: Color32) -> Rect {
    let galley = painter.layout_job(words);
    let rect = Rect::from_center_size(centre, (galley.size() + egui::vec2(9.0, 2.0)).max(egui::Vec2::splat(17.0)));
    painter.rect(rect, 5, WELL, Stroke::new(1.0, colour.gamma_multiply(0.5)), StrokeKind::Inside);
    painter.galley(centre - galley.size() / 2.0, galley, colour);
    keep_clear(painter, rect);
    rect
}
