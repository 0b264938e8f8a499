//! The small parts that panels are made of.

use bevy_egui::{
    egui,
    egui::{
        Align2, Color32, Context, FontId, Label, LayerId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke,
        StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType, text::LayoutJob, vec2,
    },
};

use super::theme::{RADIUS, bold, icons, regular, tinted};
use crate::app::art::palette::*;

/// A `Ui` over the whole window, under every dialog.
pub(crate) fn root(context: &Context, name: &str) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ui::new(context.clone(), egui::Id::new(name), builder)
}

pub(crate) fn card<R>(ui: &mut Ui, rect: Rect, padding: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect(rect, RADIUS, CARD, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(rect.shrink(padding)));
    inner.set_clip_rect(rect.shrink(2.0));
    contents(&mut inner)
}

/// The look of cards that float over the scene.
pub(crate) fn floating(accent: Color32) -> egui::Frame {
    egui::Frame::new().fill(CARD).stroke(Stroke::new(1.0, tinted(accent, 0.55))).corner_radius(RADIUS).inner_margin(16)
}

/// Says what a `Ui` is, and so what the things in it belong to.
pub(crate) fn name_for_screen_readers(ui: &Ui, role: egui::accesskit::Role, name: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(name);
    });
}

pub(crate) fn text(text: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).font(font).color(colour)
}

/// The small heading of a part of a panel.
pub(crate) fn caption(ui: &mut Ui, words: &str) -> egui::Response {
    ui.label(text(words.to_uppercase(), bold(10.5), MUTED).extra_letter_spacing(0.9))
}

pub(crate) fn title(ui: &mut Ui, words: &str) {
    ui.add(Label::new(text(words, bold(17.0), TEXT)).truncate());
}

pub(crate) fn remark(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, regular(12.5), MUTED)).wrap())
}

/// One line, made smaller if it must be to fit.
pub(crate) fn fitted(ui: &mut Ui, words: String, size: f32, colour: Color32) {
    let width = ui.painter().layout_no_wrap(words.clone(), bold(size), colour).size().x;
    let size = (size * (ui.available_width() / width).min(1.0) * 2.0).floor() / 2.0;
    ui.add(Label::new(text(words, bold(size), colour)).extend());
}

pub(crate) fn icon_and_words(icon: &str, words: &str, font: FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format = |font| egui::TextFormat { valign: egui::Align::Center, ..egui::TextFormat::simple(font, colour) };
    job.append(icon, 0.0, format(icons(font.size + 2.5)));
    job.append(words, if icon.is_empty() || words.is_empty() { 0.0 } else { 5.0 }, format(font));
    job
}

pub(crate) fn key_cap_size(painter: &Painter, key: &str) -> egui::Vec2 {
    vec2((painter.layout_no_wrap(key.into(), bold(10.5), MUTED).size().x + 8.0).max(17.0), 17.0)
}

pub(crate) fn paint_key_cap(painter: &Painter, centre: Pos2, key: &str, colour: Color32) {
    let rect = Rect::from_center_size(centre, key_cap_size(painter, key));
    painter.rect(rect, 4, WELL.gamma_multiply(0.9), Stroke::new(1.0, colour.gamma_multiply(0.45)), StrokeKind::Inside);
    painter.text(centre, Align2::CENTER_CENTER, key, bold(10.5), colour);
}

pub(crate) fn key_cap(ui: &mut Ui, key: &str) {
    let (rect, response) = ui.allocate_exact_size(key_cap_size(ui.painter(), key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, key));
    paint_key_cap(ui.painter(), rect.center(), key, TEXT);
}

/// The width of each of `count` controls that share a line.
pub(crate) fn share(ui: &Ui, count: u8) -> f32 {
    ((ui.available_width() + ui.spacing().item_spacing.x) / f32::from(count) - ui.spacing().item_spacing.x).floor()
}

/// A `Ui` that fills a strip of the screen from one end.
pub(crate) fn strip(ui: &mut Ui, rect: Rect, from_right: bool) -> Ui {
    let layout = if from_right { egui::Layout::right_to_left } else { egui::Layout::left_to_right };
    let mut strip = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout(egui::Align::Center)));
    strip.spacing_mut().item_spacing.x = 4.0;
    strip
}

/// From the top of `room`, in as many lines as it takes. Returns where they end.
pub(crate) fn paint_wrapped(painter: &Painter, room: Rect, words: String, font: FontId, colour: Color32) -> f32 {
    let galley = painter.layout(words, font, colour, room.width());
    let end = room.top() + galley.size().y;
    painter.galley(room.min, galley, colour);
    end
}

/// The same as [`fitted`], for a painter.
pub(crate) fn paint_fitted(painter: &Painter, room: Rect, align: Align2, words: &str, font: FontId, colour: Color32) {
    let width = painter.layout_no_wrap(words.into(), font.clone(), colour).size().x;
    let size = (font.size * (room.width() / width).min(1.0) * 2.0).floor().max(2.0) / 2.0;
    painter.text(align.pos_in_rect(&room), align, words, FontId { size, ..font }, colour);
}
