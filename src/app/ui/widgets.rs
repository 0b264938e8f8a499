//! The small parts that panels are made of.

use bevy_egui::egui::{
    self, Align2, Color32, Context, FontId, Label, LayerId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, Widget, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use super::theme::{RADIUS, bold, icons, regular, tinted};
use crate::{
    app::{palette::*, solution::Answer},
    search::Verdict,
    store::Award,
};

/// A `Ui` over the whole window, under every dialog.
pub fn root(context: &Context, name: &str) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ui::new(context.clone(), egui::Id::new(name), builder)
}

pub fn card<R>(ui: &mut Ui, rect: Rect, padding: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect(rect, RADIUS, CARD, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(rect.shrink(padding)));
    inner.set_clip_rect(rect.shrink(2.0));
    contents(&mut inner)
}

/// The look of cards that float over the scene.
pub fn floating(accent: Color32) -> egui::Frame {
    egui::Frame::new().fill(CARD).stroke(Stroke::new(1.0, tinted(accent, 0.55))).corner_radius(RADIUS).inner_margin(16)
}

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).font(font).color(colour)
}

/// The small heading of a part of a panel.
pub fn caption(ui: &mut Ui, words: &str) {
    ui.label(text(words.to_uppercase(), bold(10.5), MUTED).extra_letter_spacing(0.9));
}

pub fn title(ui: &mut Ui, words: &str) {
    ui.add(Label::new(text(words, bold(17.0), TEXT)).truncate());
}

pub fn remark(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, regular(12.5), MUTED)).wrap())
}

/// One line, made smaller if it must be to fit.
pub fn fitted(ui: &mut Ui, words: String, size: f32, colour: Color32) {
    let width = ui.painter().layout_no_wrap(words.clone(), bold(size), colour).size().x;
    let size = (size * (ui.available_width() / width).min(1.0) * 2.0).floor() / 2.0;
    ui.add(Label::new(text(words, bold(size), colour)).extend());
}

pub fn verdict_colour(verdict: Verdict) -> Color32 {
    if verdict.minutes().is_some() { ROUTE } else { DANGER }
}

/// The largest text on the screen.
pub fn verdict(ui: &mut Ui, answer: Answer) {
    let (words, colour) = match answer {
        Answer::Found(verdict) => (verdict.to_string(), verdict_colour(verdict)),
        Answer::Searching(share) => (format!("Searching… {:.0}%", share * 100.0), MUTED),
        Answer::Unfinished => ("Not finished yet".into(), MUTED),
    };
    fitted(ui, words, 24.0, colour);
}

pub fn icon_and_words(icon: &str, words: &str, font: FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format = |font| egui::TextFormat { valign: egui::Align::Center, ..egui::TextFormat::simple(font, colour) };
    job.append(icon, 0.0, format(icons(font.size + 2.5)));
    job.append(words, if icon.is_empty() || words.is_empty() { 0.0 } else { 5.0 }, format(font));
    job
}

pub fn key_cap_size(painter: &Painter, key: &str) -> egui::Vec2 {
    vec2((painter.layout_no_wrap(key.into(), bold(10.5), MUTED).size().x + 8.0).max(17.0), 17.0)
}

pub fn paint_key_cap(painter: &Painter, centre: Pos2, key: &str, colour: Color32) {
    let rect = Rect::from_center_size(centre, key_cap_size(painter, key));
    painter.rect(rect, 4, WELL.gamma_multiply(0.9), Stroke::new(1.0, colour.gamma_multiply(0.45)), StrokeKind::Inside);
    painter.text(centre, Align2::CENTER_CENTER, key, bold(10.5), colour);
}

pub fn key_cap(ui: &mut Ui, key: &str) {
    let (rect, response) = ui.allocate_exact_size(key_cap_size(ui.painter(), key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, key));
    paint_key_cap(ui.painter(), rect.center(), key, TEXT);
}

/// An icon, a label and the key that does the same.
#[derive(Clone)]
#[must_use]
pub struct Button<'a> {
    icon: &'a str,
    label: &'a str,
    key: Option<String>,
    accent: Option<Color32>,
    size: egui::Vec2,
    label_shown: bool,
    from_left: bool,
}

impl<'a> Button<'a> {
    pub fn new(icon: &'a str, label: &'a str) -> Self {
        Self { icon, label, key: None, accent: None, size: vec2(0.0, 30.0), label_shown: true, from_left: false }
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
        const PADDING: f32 = 8.0;
        let colour = self.accent.unwrap_or(TEXT);
        let mut key = self.key.as_deref().filter(|_| self.label_shown);
        let mut job = icon_and_words(self.icon, if self.label_shown { self.label } else { "" }, regular(13.0), colour);
        let cap_width = |key: Option<&str>| key.map_or(0.0, |key| key_cap_size(ui.painter(), key).x + 6.0);
        if self.size.x > 0.0 && self.label_shown {
            // A narrow button gives up its key first, and then the end of its label.
            key = key.filter(|_| {
                ui.painter().layout_job(job.clone()).size().x
                    + cap_width(key)
                    + PADDING * if self.from_left { 2.5 } else { 1.0 }
                    <= self.size.x
            });
            job.wrap = egui::text::TextWrapping::truncate_at_width(
                self.size.x - if self.from_left { 2.0 * PADDING } else { 4.0 },
            );
        }
        let galley = ui.painter().layout_job(job);
        let (cap_width, contents) = (cap_width(key), galley.size().x + cap_width(key));
        let width = if self.size.x > 0.0 { self.size.x } else { contents + 2.0 * PADDING };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.size.y), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), self.accent.is_some(), self.label)
        });
        paint_plate(ui.painter(), rect, self.accent, &response);
        let left = if self.from_left { rect.left() + PADDING + 2.0 } else { rect.center().x - contents / 2.0 };
        if let Some(key) = key {
            let right = if self.from_left { rect.right() - PADDING } else { left + contents };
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

/// The width of each of `count` controls that share a line.
pub fn share(ui: &Ui, count: u8) -> f32 {
    ((ui.available_width() + ui.spacing().item_spacing.x) / f32::from(count) - ui.spacing().item_spacing.x).floor()
}

/// A square button with a picture over a word, and its key in the corner.
pub fn swatch(
    ui: &mut Ui,
    width: f32,
    label: &str,
    key: Option<String>,
    lit: bool,
    picture: impl FnOnce(&Painter, Rect, Color32),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 42.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, lit, label));
    let (colour, painter) = (if lit { PLAYER } else { TEXT }, ui.painter());
    paint_plate(painter, rect, lit.then_some(PLAYER), &response);
    picture(painter, Rect::from_center_size(rect.center_top() + vec2(0.0, 15.0), egui::Vec2::splat(20.0)), colour);
    painter.text(rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, label, regular(10.5), colour);
    if let Some(key) = key.filter(|key| key.chars().count() <= 2) {
        painter.text(rect.left_top() + vec2(4.0, 3.0), Align2::LEFT_TOP, key, bold(9.0), MUTED);
    }
    response
}

/// The background of anything that can be pressed. With the focus it is outlined, and scrolled into view.
pub fn paint_plate(painter: &Painter, rect: Rect, accent: Option<Color32>, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let fill = match (accent, response.hovered()) {
        (Some(accent), hovered) => tinted(accent, if hovered { 0.3 } else { 0.2 }),
        (None, true) => HOVERED,
        (None, false) => RAISED,
    };
    let outline = match accent {
        _ if response.has_focus() => Stroke::new(1.5, TEXT),
        Some(accent) => Stroke::new(1.0, tinted(accent, 0.55)),
        None => Stroke::NONE,
    };
    painter.rect(rect, 7, fill, outline, StrokeKind::Inside);
}

/// A line of buttons of which one is lit. Returns whether another was chosen.
pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = share(ui, options.len() as u8);
        for &(option, label) in options {
            if ui.add(Button::new("", label).lit(option == before, PLAYER).width(width)).clicked() {
                *chosen = option;
            }
        }
    });
    *chosen != before
}

/// A `Ui` that fills a strip of the screen from one end.
pub fn strip(ui: &mut Ui, rect: Rect, from_right: bool) -> Ui {
    let layout = if from_right { egui::Layout::right_to_left } else { egui::Layout::left_to_right };
    let mut strip = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout(egui::Align::Center)));
    strip.spacing_mut().item_spacing.x = 4.0;
    strip
}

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
