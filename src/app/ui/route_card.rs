//! The card in a corner of the scene that says in words what the route does next.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, TextFormat, Vec2, text::LayoutJob, vec2};

use super::{Labels, bold, icon, icons, keep_clear, paint_portrait, paint_stretch_number, regular};
use crate::{
    app::{
        base::palette::{CARD, MUTED, ROUTE, TEXT},
        model::{Errand, Leg, MOST_NUMBERED, Stretch, Trace, TraceStyle, View},
        view::{MOST_LEGS_IN_WHOLE, Portrait, is_small},
    },
    dungeon::Direction,
    formats::count,
};

/// In points: the side of an errand's picture, and the way from one to the next.
const PICTURE: f32 = 30.0;
const PITCH: f32 = 40.0;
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

impl Labels<'_> {
    pub(super) fn show_route_card(&self, painter: &Painter) {
        let view = self.viewpoint.view;
        let is_cut_short = self.traces.paths.iter().any(|path| path.legs.len() > MOST_LEGS_IN_WHOLE);
        let ends_at_climb = view == View::FirstPerson || view == View::Slice || self.eye.is_near();
        let climb = self.next_climb().filter(|&(before, ..)| before > 0 && ends_at_climb && self.following.is_none());
        if view == View::Whole && is_cut_short {
            self.paint_remark(painter, format!("Only the first {MOST_LEGS_IN_WHOLE} moves"));
        } else if self.lists_errands() {
            self.paint_errands(painter);
        } else if let Some((before, _, words)) = climb {
            self.paint_remark(painter, format!("Route: {}, then {words}", count(before, "move")));
        } else if view == View::Whole
            && self.paths(TraceStyle::Route).any(Trace::is_winding)
            && !is_small(&self.shown.in_the_light().grid)
        {
            self.paint_remark(painter, "Bold: the general course. Thin: every turn".into());
        }
    }

    fn lists_errands(&self) -> bool {
        self.viewpoint.view != View::FirstPerson && self.traces.is_parted()
    }

    /// It is `raised` so many points from the corner.
    fn paint_card(&self, painter: &Painter, [width, height]: [f32; 2], raised: f32) -> Rect {
        let corner = self.eye.viewport.free.left_bottom() + vec2(MARGIN, -6.0 - raised);
        let card = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(width + 2.0 * MARGIN, height));
        painter.rect_filled(card, 8, CARD);
        keep_clear(painter, card);
        card.shrink2(vec2(MARGIN, 0.0))
    }

    fn paint_remark(&self, painter: &Painter, words: String) {
        let words = painter.layout_no_wrap(words, regular(12.0), TEXT);
        // The list of moves may lie along the bottom.
        let card = self.paint_card(painter, [words.size().x, 30.0], 34.0);
        painter.galley(card.left_center() - vec2(0.0, words.size().y / 2.0), words, TEXT);
    }

    fn picture_of_stretch(&self, index: usize) -> Rect {
        let first = self.eye.viewport.free.left_bottom() + vec2(2.0 * MARGIN + PICTURE / 2.0 - 3.0, -32.0);
        Rect::from_center_size(first + Vec2::X * PITCH * index as f32, Vec2::splat(PICTURE))
    }

    /// The stretch whose picture is under a point.
    pub fn stretch_pictured_at(&self, point: Pos2) -> Option<usize> {
        let is_under = |&index: &usize| self.picture_of_stretch(index).expand((PITCH - PICTURE) / 2.0).contains(point);
        (0..self.traces.stretches().count().min(MOST_NUMBERED)).filter(|_| self.lists_errands()).find(is_under)
    }

    /// The bold stretch's errand in words, over a picture of each errand in turn.
    fn paint_errands(&self, painter: &Painter) {
        let mut ahead = self.traces.stretches_ahead();
        let Some((dungeon, (now, path))) = self.shown.dungeon().ok().zip(ahead.next()) else { return };
        let words = instruction(now, path, ahead.next().map(|(_, next)| next));
        let all = self.traces.stretches().count();
        let mut title = LayoutJob::default();
        title.append(&format!("Route, {} of {all}:", now.index + 1), 0.0, TextFormat::simple(regular(13.0), MUTED));
        title.append(&words, 6.0, TextFormat::simple(bold(13.0), ROUTE));
        let title = painter.layout_job(title);
        let row = PITCH * all.min(MOST_NUMBERED) as f32 - if all > MOST_NUMBERED { 0.0 } else { PITCH - PICTURE };
        let card = self.paint_card(painter, [title.size().x.max(row), 70.0], 0.0);
        painter.galley(card.min + vec2(0.0, 6.0), title, TEXT);
        for (stretch, _) in self.traces.stretches().take(MOST_NUMBERED) {
            let (place, is_bold) = (self.picture_of_stretch(stretch.index), stretch.index == now.index);
            painter.rect(place, 7, TEXT, Stroke::new(2.5 * f32::from(is_bold), ROUTE), StrokeKind::Outside);
            paint_portrait(
                painter,
                place.expand(5.0).translate(vec2(1.0, -3.0)),
                Portrait::Bare(stretch.piece(dungeon)),
                1.0,
            );
            paint_stretch_number(painter, place.left_bottom() + vec2(3.0, 0.0), stretch.index, is_bold);
            if stretch.errand != Errand::Exit {
                let between = place.right_center() + Vec2::X * (PITCH - PICTURE) / 2.0;
                painter.text(between, Align2::CENTER_CENTER, icon::CARET_RIGHT, icons(11.0), TEXT);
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
