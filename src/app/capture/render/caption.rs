//! The words on an exported picture.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Rect};

use crate::{
    app::{
        base::palette::*,
        model::{Answer, Playback, Solution},
        ui::{Labels, PanelHost, bold, regular, verdict_colour},
    },
    formats::printable,
};

pub(super) const HEIGHT: f32 = 62.0;

pub(super) fn show_caption(
    mut host: PanelHost,
    labels: Labels,
    playback: Res<Playback>,
    solution: Res<Solution>,
) -> Result {
    let ui = &host.open("caption")?;
    let (free, strip) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - HEIGHT);
    host.leave_free(ui, free);
    labels.number_cells(ui, &playback);
    labels.show(ui, playback.lantern_name());
    ui.painter().rect_filled(strip, 0, CARD);
    paint_caption(ui.painter(), strip, &host.shown.level().name, &playback, solution.answer(), None);
    Ok(())
}

/// `ink` replaces the colours, for paper.
pub(super) fn paint_caption(
    painter: &Painter,
    strip: Rect,
    name: &str,
    playback: &Playback,
    answer: Answer,
    ink: Option<Color32>,
) {
    let (words, colour) = match answer {
        Answer::Found(verdict) if !playback.showing.answer_hidden => (verdict.to_string(), verdict_colour(verdict)),
        _ => ("How many minutes to escape?".into(), TEXT),
    };
    let inner = strip.shrink2(egui::vec2(18.0, 7.0));
    painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, words, bold(24.0), ink.unwrap_or(colour));
    painter.text(inner.left_top(), Align2::LEFT_TOP, printable(name), regular(13.0), ink.unwrap_or(MUTED));
    // The last minute of the flood is the answer.
    if playback.flood() > 0.0 && !(playback.showing.answer_hidden && playback.is_over()) {
        painter.text(inner.right_top(), Align2::RIGHT_TOP, playback.moment(), bold(15.0), ink.unwrap_or(TEXT));
    }
}
