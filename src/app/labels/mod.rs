//! Words on the scene. Whoever has some adds a `Label`, and one placer finds room for them all.

mod bearings;
mod compass;
mod pieces;
mod placer;
mod sections;

use bevy_egui::{
    egui,
    egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, text::LayoutJob},
};

use self::placer::{Wish, place};
pub(crate) use self::{
    pieces::{PieceWords, describe, piece_line},
    placer::LabelSide,
};
use crate::app::{
    art::palette::*,
    scene::SceneView,
    widgets::{bold, icon_and_words},
};

const PADDING: egui::Vec2 = egui::vec2(7.0, 3.0);
/// A label further than this from what it names is tied to it by a line.
const LONGEST_TAIL: f32 = 16.0;

pub(crate) struct Label {
    anchor: Pos2,
    side: LabelSide,
    words: LayoutJob,
    colour: Color32,
    /// Whether it points at its anchor.
    points: bool,
}

impl Label {
    /// Words above a point, which point at it. If that is out of sight, they wait at the edge and point the way.
    pub fn new(anchor: Pos2, glyph: &str, words: &str, colour: Color32) -> Self {
        let words = icon_and_words(glyph, words, bold(12.5), colour);
        Self { anchor, side: LabelSide::Above, words, colour, points: true }
    }

    /// On one side of its point, and pointing at nothing.
    pub fn standing(self, side: LabelSide) -> Self {
        Self { side, points: false, ..self }
    }

    pub fn on_side(self, side: LabelSide) -> Self {
        Self { side, ..self }
    }
}

/// One frame's labels. Those that are added first get the best places.
pub(crate) struct Labels {
    painter: Painter,
    wanted: Vec<Label>,
    kept_clear: Vec<Rect>,
}

impl Labels {
    /// They stay within what `painter` may paint.
    pub fn new(painter: Painter) -> Self {
        Self { painter, wanted: Vec::new(), kept_clear: Vec::new() }
    }

    /// Labels that keep off the lantern, the heavy things, and the `panels` that float over the scene.
    pub fn over_scene(ui: &egui::Ui, scene: &SceneView, panels: &[Rect]) -> Self {
        let mut labels = Self::new(scene.painter(ui));
        labels.kept_clear.extend(panels);
        if !scene.plan.is_inside {
            let size = (egui::vec2(0.56, 0.85) * scene.scale()).max(egui::Vec2::splat(24.0));
            let heavy =
                scene.actors.heavy.iter().map(|(_, actor)| actor).filter(|actor| !actor.is_unseen(&scene.shown));
            for actor in heavy.chain([&scene.actors.lantern]) {
                if let Some(middle) = scene.on_screen(actor.position, 0.55) {
                    labels.kept_clear.push(Rect::from_center_size(middle, size));
                }
            }
        }
        labels
    }

    pub fn add(&mut self, label: Label) {
        self.wanted.push(label);
    }

    /// Lights a point, and keeps labels off it.
    pub fn ring(&mut self, at: Pos2, colour: Color32) {
        const RADIUS: f32 = 9.0;
        self.painter.circle(at, RADIUS, colour, Stroke::new(2.5, TEXT));
        self.kept_clear.push(Rect::from_center_size(at, egui::Vec2::splat(RADIUS)));
    }

    pub fn paint(self) {
        let painter = &self.painter;
        let galleys: Vec<_> = self.wanted.iter().map(|label| painter.layout_job(label.words.clone())).collect();
        let mut wishes = Vec::new();
        for (label, galley) in self.wanted.iter().zip(&galleys) {
            wishes.push(Wish { anchor: label.anchor, side: label.side, size: galley.size() + 2.0 * PADDING });
        }
        let places = place(&wishes, painter.clip_rect().shrink(12.0), &self.kept_clear);
        for ((label, galley), place) in self.wanted.iter().zip(galleys).zip(places) {
            let Some(place) = place else { continue };
            if label.points && !place.contains(label.anchor) {
                let is_in_sight = painter.clip_rect().contains(label.anchor)
                    && !self.kept_clear.iter().any(|clear| clear.contains(label.anchor));
                paint_tail(painter, place, label, is_in_sight);
            }
            painter.rect(place, 8, CARD, Stroke::new(1.0, label.colour.gamma_multiply(0.6)), StrokeKind::Inside);
            painter.galley(place.min + PADDING, galley, label.colour);
        }
    }
}

fn paint_tail(painter: &Painter, place: Rect, label: &Label, is_in_sight: bool) {
    let root = place.shrink(4.0).clamp(label.anchor);
    let way = (label.anchor - root).normalized();
    if is_in_sight && root.distance(label.anchor) > LONGEST_TAIL {
        // In the label's own colour, the line could pass for a piece of the route.
        painter.line_segment([root, label.anchor], Stroke::new(2.6, WELL));
        painter.line_segment([root, label.anchor], Stroke::new(0.8, MUTED));
    } else {
        let corners = vec![root + way * 13.0, root - way.rot90() * 7.0, root + way.rot90() * 7.0];
        painter.add(Shape::convex_polygon(corners, label.colour, Stroke::new(1.0, WELL)));
    }
}
