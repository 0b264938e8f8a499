//! A line of the editor's panel that can be clicked.

use bevy_egui::egui::{self, Color32, Response, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob};

use crate::app::{
    art::palette::{MUTED, ROUTE, TEXT},
    widgets::{bold, icons, paint_plate, regular},
};

pub(super) const ICON_AT: egui::Vec2 = egui::vec2(13.0, 11.5);

/// A line that can be clicked, with its words beside an icon and perhaps more under them.
pub(super) fn line(ui: &mut Ui, glyph: &str, colour: Color32, [words, more]: [&str; 2], is_lit: bool) -> Response {
    let mut job = LayoutJob::default();
    let words_colour = if colour == MUTED { TEXT.gamma_multiply(0.85) } else { colour };
    job.append(words, 0.0, egui::TextFormat::simple(regular(12.0), words_colour));
    if !more.is_empty() {
        job.append(&format!("\n{more}"), 0.0, egui::TextFormat::simple(regular(11.5), MUTED));
    }
    job.wrap.max_width = ui.available_width() - 32.0;
    job.wrap.max_rows = 4;
    let galley = ui.painter().layout_job(job);
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), galley.size().y + 8.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words));
    if colour != MUTED || is_lit || response.hovered() || response.has_focus() {
        paint_plate(ui.painter(), rect, is_lit.then_some(if colour == MUTED { ROUTE } else { colour }), &response);
    }
    let font = if glyph.is_ascii() { bold(12.5) } else { icons(14.0) };
    ui.painter().text(rect.min + ICON_AT, egui::Align2::CENTER_CENTER, glyph, font, colour);
    ui.painter().galley(rect.min + egui::vec2(26.0, 4.0), galley, colour);
    response
}
