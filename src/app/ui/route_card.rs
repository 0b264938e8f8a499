//! The card in a corner of the scene that says in words what the route does next.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, TextFormat, Ui, Vec2, text::LayoutJob, vec2};

use super::{Labels, bold, icon, icon_and_words, icons, keep_clear, paint_portrait, paint_stretch_number, regular};
use crate::{
    app::{
        base::palette::{CARD, HOVERED, MUTED, RAISED, ROUTE, TEXT},
        model::{Excerpt, Leg, Stretch, Trace, TraceStyle, View},
        view::{MOST_LEGS_IN_WHOLE, Portrait, is_small},
    },
    dungeon::Direction,
    formats::count,
};

/// In points: the side of an errand's picture, and the way from one to the next.
const PICTURE: f32 = 30.0;
const PITCH: f32 = 40.0;
const MOST_PICTURES: usize = 8;
const SWITCH_WIDTH: f32 = 48.0;
const MARGIN: f32 = 9.0;

/// A stretch's errand, with what its line cannot show: a wait before it, and the `next` coming back along it.
fn instruction(stretch: Stretch, path: &Trace, next: Option<&Trace>) -> String {
    let errand = stretch.errand.words();
    let last_move = path.legs.iter().rfind(|leg| leg.from != leg.to).map(Leg::ends);
    let turns_back = next.and_then(|next| next.legs.first()).is_some_and(|leg| Some(leg.ends()) == last_move);
    let after = if turns_back { ", and turn back" } else { "" };
    match &path.legs[..] {
        [first, _, ..] if first.direction == Direction::Wait => format!("Wait, then {}{after}", errand.to_lowercase()),
        _ => format!("{errand}{after}"),
    }
}

fn picture_at(card: Rect, nth: usize) -> Rect {
    Rect::from_min_size(card.min + vec2(MARGIN + PITCH * nth as f32, 29.0), Vec2::splat(PICTURE))
}

/// The switch for the whole route, which follows the pictures.
fn whole_route_switch(card: Rect) -> Rect {
    let right = card.right() - MARGIN;
    picture_at(card, 0).with_min_x(right - SWITCH_WIDTH).with_max_x(right).shrink2(vec2(0.0, 3.0))
}

fn paint_card(painter: &Painter, card: Rect) {
    painter.rect_filled(card, 8, CARD);
    keep_clear(painter, card);
}

impl Labels<'_> {
    pub(super) fn show_route_card(&self, painter: &Painter) {
        let view = self.viewpoint.view;
        let is_cut_short = self.traces.paths.iter().any(|path| path.legs.len() > MOST_LEGS_IN_WHOLE);
        let ends_at_climb = view == View::FirstPerson || view == View::Slice || self.eye.is_near();
        let climb = self.next_climb().filter(|_| ends_at_climb && self.following.is_none());
        if view == View::Whole && is_cut_short {
            self.paint_remark(painter, format!("Only the first {MOST_LEGS_IN_WHOLE} moves"));
        } else if self.lists_errands() {
            self.paint_errands(painter);
        } else if let Some((before, _, words)) = climb {
            let first = if before == 0 { "now".into() } else { format!("{}, then", count(before, "move")) };
            self.paint_remark(painter, format!("Route: {first} {words}"));
        } else if view == View::Whole
            && self.paths(TraceStyle::Route).any(Trace::is_winding)
            && !is_small(&self.shown.in_the_light().grid)
        {
            self.paint_remark(painter, "Bold: the general course. Thin: every turn".into());
        }
    }

    fn lists_errands(&self) -> bool {
        self.viewpoint.view != View::FirstPerson && self.traces.is_parted() && !self.editing.0
    }

    fn paint_remark(&self, painter: &Painter, words: String) {
        let words = painter.layout_no_wrap(words, regular(12.0), TEXT);
        // The list of moves may lie along the bottom.
        let corner = self.eye.viewport.free.left_bottom() + vec2(MARGIN, -40.0);
        let card = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(words.size().x + 2.0 * MARGIN, 30.0));
        paint_card(painter, card);
        painter.galley(card.center() - words.size() / 2.0, words, TEXT);
    }

    /// The first stretches, and the last.
    fn pictured(&self) -> Vec<Stretch> {
        let mut stretches = self.traces.stretches().map(|(stretch, _)| stretch);
        let mut pictured = Vec::from_iter(stretches.by_ref().take(MOST_PICTURES - 1));
        pictured.extend(stretches.last());
        pictured
    }

    /// The card of errands, as wide as its row of pictures. It takes the right corner if that hides less.
    fn errands_card(&self) -> Rect {
        let row = PITCH * self.pictured().len() as f32 + SWITCH_WIDTH;
        let room = self.eye.viewport.free.shrink2(vec2(MARGIN, 6.0));
        let [left, right] = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]
            .map(|corner| corner.align_size_within_rect(vec2(row + 2.0 * MARGIN, 70.0), room));
        if self.hidden_by(left) > self.hidden_by(right) + 2.0 { right } else { left }
    }

    /// What the picture or the switch under a point stands for.
    pub fn excerpt_pictured_at(&self, point: Pos2) -> Option<Excerpt> {
        if !self.lists_errands() {
            return None;
        }
        let card = self.errands_card();
        let pictures = (0..).zip(self.pictured()).map(|(nth, it)| (Excerpt::From(it.index), picture_at(card, nth)));
        let mut places = pictures.chain([(Excerpt::Whole, whole_route_switch(card))]);
        places.find(|(_, place)| place.expand((PITCH - PICTURE) / 2.0).contains(point)).map(|(excerpt, _)| excerpt)
    }

    pub fn offer_whole_route(&self, ui: &Ui, is_on: bool) {
        if self.lists_errands() {
            let (painter, place) = (self.painter(ui), whole_route_switch(self.errands_card()));
            let (glyph, colour) = if is_on { (icon::CHECK_SQUARE, ROUTE) } else { (icon::SQUARE, TEXT) };
            painter.rect_filled(place, 6, if ui.rect_contains_pointer(place) { HOVERED } else { RAISED });
            let words = painter.layout_job(icon_and_words(glyph, "All", bold(12.0), colour));
            painter.galley(place.center() - words.size() / 2.0, words, colour);
        }
    }

    /// The bold stretch's errand in words, over a picture of each errand in turn.
    fn paint_errands(&self, painter: &Painter) {
        let mut ahead = self.traces.stretches_ahead();
        let Some((dungeon, (now, path))) = self.shown.dungeon().ok().zip(ahead.next()) else { return };
        let words = instruction(now, path, ahead.next().map(|(_, next)| next));
        let all = self.traces.stretches().count();
        let mut title = LayoutJob::default();
        let heading = match now.index {
            0 => format!("Route, {all} errands left:"),
            later => format!("Route, errand {} of {all}:", later + 1),
        };
        title.append(&heading, 0.0, TextFormat::simple(regular(13.0), MUTED));
        title.append(&words, 6.0, TextFormat::simple(bold(13.0), ROUTE));
        let title = painter.layout_job(title);
        let card = self.errands_card();
        // A long title widens it toward the middle.
        let more = (title.size().x + 2.0 * MARGIN - card.width()).max(0.0);
        let is_left = card.left() < self.eye.viewport.free.left() + 2.0 * MARGIN;
        let widened = if is_left { card.with_max_x(card.right() + more) } else { card.with_min_x(card.left() - more) };
        paint_card(painter, widened);
        painter.galley(widened.min + vec2(MARGIN, 6.0), title, TEXT);
        for (nth, stretch) in self.pictured().into_iter().enumerate() {
            let (place, is_bold) = (picture_at(card, nth), stretch.index == now.index);
            painter.rect(place, 7, TEXT, Stroke::new(2.5 * f32::from(is_bold), ROUTE), StrokeKind::Outside);
            paint_portrait(
                painter,
                place.expand(5.0).translate(vec2(1.0, -3.0)),
                Portrait::Bare(stretch.piece(dungeon)),
                1.0,
            );
            paint_stretch_number(painter, place.left_bottom() + vec2(3.0, 0.0), stretch.index, is_bold);
            if nth > 0 {
                let between = place.left_center() - Vec2::X * (PITCH - PICTURE) / 2.0;
                let glyph = if stretch.index == nth { icon::CARET_RIGHT } else { icon::DOTS_THREE };
                painter.text(between, Align2::CENTER_CENTER, glyph, icons(11.0), TEXT);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, search::Guide};

    #[test]
    fn an_instruction_says_when_the_route_turns_back() {
        let first = |picture| {
            let guide = Guide::new(dungeon(picture), &Default::default()).unwrap();
            let mut paths = Trace::route_ahead(&guide, guide.dungeon().start(), usize::MAX);
            let first = paths.pop().unwrap();
            instruction(first.stretch.unwrap(), &first, paths.last())
        };
        assert_eq!(["SL+E", "L.S+E"].map(first), ["Throw the lever", "Throw the lever, and turn back"]);
    }
}
