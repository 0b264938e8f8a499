//! The minutes along the foot of a timeline.

use bevy_egui::egui::{Align2, Painter, Rangef, Rect, pos2};

use crate::{
    app::{art::palette::MUTED, widgets::regular},
    say,
};

#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub span: Rangef,
    last: f64,
}

impl Axis {
    pub const HEIGHT: f32 = 15.0;
    /// To its left, for the names of floors and lanes.
    const GUTTER: f32 = 72.0;

    pub fn new(rect: Rect, last: f64) -> Self {
        let left = rect.left() + Self::GUTTER;
        Self { span: Rangef::new(left, (rect.right() - 18.0).max(left + 1.0)), last: last.max(1.0) }
    }

    pub fn x(self, at: f64) -> f32 {
        self.span.min + (at / self.last) as f32 * self.span.span()
    }

    /// The nearest whole minute.
    pub fn at(self, x: f32) -> f64 {
        (f64::from((x - self.span.min) / self.span.span()) * self.last).round().clamp(0.0, self.last)
    }

    /// The least round number of minutes of which there are no more than `most` in `minutes`.
    pub fn round_step(minutes: usize, most: usize) -> usize {
        let mut round = (0..9).flat_map(|power| [1, 2, 5].map(|first| first * 10usize.pow(power)));
        round.find(|step| minutes <= step * most).unwrap_or(minutes)
    }

    pub fn paint_minutes(self, painter: &Painter, bottom: f32) {
        let most = (self.span.span() / 75.0) as usize;
        for minute in (0..=self.last as usize).step_by(Self::round_step(self.last as usize, most)) {
            let words = if minute == 0 { say::route::first_minute().into() } else { minute.to_string() };
            painter.text(pos2(self.x(minute as f64), bottom), Align2::CENTER_BOTTOM, words, regular(11.0), MUTED);
        }
    }

    pub fn name_row(self, painter: &Painter, y: f32, name: &str) {
        painter.text(pos2(self.span.min - 14.0, y), Align2::RIGHT_CENTER, name, regular(11.0), MUTED);
    }
}
