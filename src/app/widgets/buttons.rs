//! Everything that can be pressed.

use bevy_egui::{
    egui,
    egui::{
        Align2, Color32, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, WidgetType, vec2,
    },
};

use super::{
    parts::{icon_and_words, key_cap_size, paint_fitted, paint_key_cap, share},
    theme::{bold, regular, tinted},
};
use crate::app::art::palette::*;

const SMALLEST_TYPE: f32 = 10.0;

/// An icon, a label and the key that does the same.
#[derive(Clone)]
#[must_use]
pub(crate) struct Button<'a> {
    icon: &'a str,
    label: &'a str,
    key: Option<String>,
    accent: Option<Color32>,
    size: egui::Vec2,
    label_shown: bool,
    from_left: bool,
    /// It lies on the scene, and not on a card.
    is_floating: bool,
}

impl<'a> Button<'a> {
    pub fn new(icon: &'a str, label: &'a str) -> Self {
        Self {
            icon,
            label,
            key: None,
            accent: None,
            size: vec2(0.0, 30.0),
            label_shown: true,
            from_left: false,
            is_floating: false,
        }
    }

    pub fn key(self, key: Option<String>) -> Self {
        Self { key: self.key.or(key), ..self }
    }

    /// Lights it in `accent` if `on`.
    pub fn lit(self, on: bool, accent: Color32) -> Self {
        Self { accent: on.then_some(accent), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { size: vec2(width, self.size.y), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { size: vec2(self.size.x, height), ..self }
    }

    /// A dark pill of this height, which can lie on the scene.
    pub fn floating(self, height: f32) -> Self {
        Self { is_floating: true, ..self.height(height) }
    }

    /// A full-width line of a list, with its key at the far end.
    pub fn row(self, ui: &Ui, height: f32) -> Self {
        Self { size: vec2(ui.available_width(), height), from_left: true, ..self }
    }

    /// Moves the label and key to a tooltip if `narrow`.
    pub fn icon_only(self, narrow: bool) -> Self {
        Self { label_shown: !narrow, ..self }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let padding = if self.is_floating { 13.0 } else { 8.0 };
        let colour = self.accent.unwrap_or(TEXT);
        let font = if self.is_floating { bold(13.5) } else { regular(13.0) };
        let label = if self.label_shown { self.label } else { "" };
        let mut job = icon_and_words(self.icon, label, font.clone(), colour);
        let mut key = self.key.as_deref().filter(|_| self.label_shown);
        let width_of_cap = |key: Option<&str>| key.map_or(0.0, |key| key_cap_size(ui.painter(), key).x + 6.0);
        if self.size.x > 0.0 && self.label_shown {
            // A narrow button gives up its key first, then some of its type's size, and last the end of its label.
            let margins = if self.from_left { 2.0 * padding + 2.0 } else { 8.0 };
            if ui.painter().layout_job(job.clone()).size().x + width_of_cap(key) + margins > self.size.x {
                key = None;
            }
            let room = self.size.x - if self.from_left { 2.0 * padding } else { 4.0 };
            let share_that_fits = (room - 2.0) / ui.painter().layout_job(job.clone()).size().x;
            if share_that_fits < 1.0 {
                let size = ((font.size * share_that_fits * 2.0).floor() / 2.0 - 0.5).max(SMALLEST_TYPE);
                job = icon_and_words(self.icon, label, egui::FontId { size, ..font }, colour);
            }
            job.wrap = egui::text::TextWrapping::truncate_at_width(room);
        }
        let galley = ui.painter().layout_job(job);
        let cap_width = width_of_cap(key);
        let contents = galley.size().x + cap_width;
        let width = if self.size.x > 0.0 { self.size.x } else { contents + 2.0 * padding };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.size.y), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), self.accent.is_some(), self.label)
        });
        if self.is_floating {
            // Only its words fade when it is disabled, or the scene would show through.
            let opaque = Painter::new(ui.ctx().clone(), ui.layer_id(), ui.clip_rect());
            let (fill, outline) = plate_colours(CARD, self.accent, &response);
            opaque.rect(rect, rect.height() / 2.0, fill, outline, StrokeKind::Inside);
        } else {
            paint_plate(ui.painter(), rect, self.accent, &response);
        }
        let left = if self.from_left { rect.left() + padding + 2.0 } else { rect.center().x - contents / 2.0 };
        if let Some(key) = key {
            let right = if self.from_left { rect.right() - padding } else { left + contents };
            let centre = egui::pos2(right - (cap_width - 6.0) / 2.0, rect.center().y);
            paint_key_cap(ui.painter(), centre, key, self.accent.unwrap_or(MUTED));
        }
        let all_shown = self.label_shown && !galley.elided && key.is_some() == self.key.is_some();
        ui.painter().galley(egui::pos2(left, rect.center().y - galley.size().y / 2.0), galley, colour);
        match &self.key {
            _ if all_shown => response,
            Some(key) => response.on_hover_text(format!("{}  ({key})", self.label)),
            None => response.on_hover_text(self.label),
        }
    }
}

/// A word, and a knob that slides into `accent` when it is on.
pub(crate) fn switch(ui: &mut Ui, label: &str, key: Option<String>, is_on: bool, accent: Color32) -> Response {
    let words = ui.painter().layout_no_wrap(label.into(), regular(12.5), if is_on { accent } else { MUTED });
    let (rect, response) = ui.allocate_exact_size(vec2(words.size().x + 40.0, 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, label));
    ui.painter().galley(rect.left_center() - vec2(0.0, words.size().y / 2.0), words, MUTED);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(34.0, 19.0), rect);
    let outline = if response.has_focus() { Stroke::new(1.5, TEXT) } else { Stroke::NONE };
    ui.painter().rect(track, 10, if is_on { tinted(accent, 0.45) } else { HOVERED }, outline, StrokeKind::Outside);
    let knob = track.center() + vec2(if is_on { 7.5 } else { -7.5 }, 0.0);
    let resting = if response.hovered() { TEXT } else { MUTED };
    ui.painter().circle_filled(knob, 7.0, if is_on { accent } else { resting });
    match key {
        Some(key) => response.on_hover_text(format!("{label}  ({key})")),
        None => response,
    }
}

/// A square button with a picture over a word, and its key in the corner.
pub(crate) fn swatch(
    ui: &mut Ui,
    width: f32,
    label: &str,
    key: Option<String>,
    lit: bool,
    picture: impl FnOnce(&Painter, Rect, Color32),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 42.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, lit, label));
    let colour = if lit { PLAYER } else { TEXT };
    let painter = ui.painter();
    paint_plate(painter, rect, lit.then_some(PLAYER), &response);
    picture(painter, Rect::from_center_size(rect.center_top() + vec2(0.0, 15.0), egui::Vec2::splat(20.0)), colour);
    paint_fitted(painter, rect.shrink(2.0), Align2::CENTER_BOTTOM, label, regular(10.5), colour);
    if let Some(key) = key.filter(|key| key.chars().count() <= 2) {
        painter.text(rect.left_top() + vec2(4.0, 3.0), Align2::LEFT_TOP, key, bold(9.0), MUTED);
    }
    response
}

/// The background of anything that can be pressed. With the focus it is outlined, and scrolled into view.
pub(crate) fn paint_plate(painter: &Painter, rect: Rect, accent: Option<Color32>, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let (fill, outline) = plate_colours(RAISED, accent, response);
    painter.rect(rect, 7, fill, outline, StrokeKind::Inside);
}

fn plate_colours(resting: Color32, accent: Option<Color32>, response: &Response) -> (Color32, Stroke) {
    let fill = match (accent, response.hovered()) {
        (Some(accent), hovered) => tinted(accent, if hovered { 0.3 } else { 0.2 }),
        (None, true) => HOVERED,
        (None, false) => resting,
    };
    let outline = match accent {
        _ if response.has_focus() => Stroke::new(1.5, TEXT),
        Some(accent) => Stroke::new(1.0, tinted(accent, 0.55)),
        None => Stroke::NONE,
    };
    (fill, outline)
}

/// A line of buttons of which one is lit. Returns whether another was chosen.
pub(crate) fn choose<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, impl AsRef<str>)]) -> bool {
    let before = *chosen;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = share(ui, options.len() as u8);
        for &(option, ref label) in options {
            if ui.add(Button::new("", label.as_ref()).lit(option == before, PLAYER).width(width)).clicked() {
                *chosen = option;
            }
        }
    });
    *chosen != before
}
