//! The card in the top right corner, which always has the verdict.

use bevy_egui::{
    egui,
    egui::{Rect, Ui, UiBuilder},
};

use crate::app::{
    art::palette::*,
    route::{show_verdict, status_in_words},
    state::SearchStatus,
    widgets::{GAP, bold, text},
};

/// The verdict is the largest type on the screen.
const VERDICT_SIZE: f32 = 22.0;

/// The card is as tall as what it holds: the level's name, the verdict, and then the `rest`. Returns what it covers.
pub(crate) fn level_card(ui: &mut Ui, name: &str, status: SearchStatus, rest: impl FnOnce(&mut Ui)) -> Rect {
    let inside = ui.max_rect().shrink(GAP);
    let width = (inside.width() * 0.1 + 180.0).clamp(250.0, 306.0).round();
    let mut corner = ui.new_child(UiBuilder::new().max_rect(inside.with_min_x(inside.right() - width)));
    let frame = egui::Frame::new().fill(CARD).corner_radius(14).inner_margin(egui::Margin::symmetric(16, 12));
    let card = frame.show(&mut corner, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(egui::Label::new(text(name, bold(16.0), TEXT)).truncate());
        ui.add_space(6.0);
        // In the verdict's colour, it is read as part of it, and the verdict is not taken for the player's own result.
        ui.label(text("Shortest route", bold(13.5), status_in_words(status).1));
        show_verdict(ui, status, VERDICT_SIZE);
        ui.add_space(6.0);
        rest(ui);
    });
    card.response.rect
}
