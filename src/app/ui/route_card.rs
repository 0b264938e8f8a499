//! The card in a corner of the scene that says in words what the route does next.

use bevy_egui::egui::{Align2, Painter, Rect, vec2};

use super::{
    Labels, bold,
    captions::keep_clear,
    pins::{paint_stretch_number, remember_pin},
    regular,
};
use crate::{
    app::{
        base::palette::{CARD, MUTED, ROUTE, TEXT},
        model::{Leg, MOST_NUMBERED, Stretch, Trace, TraceStyle, View},
        view::{MOST_LEGS_IN_WHOLE, is_small},
    },
    dungeon::Direction,
    formats::count,
};

/// The points from one stretch's number to the next.
const PITCH: f32 = 23.0;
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
        } else if view != View::FirstPerson && self.traces.is_parted() {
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

    /// The bold stretch's errand, over the numbers of them all and a key to their lines.
    fn paint_errands(&self, painter: &Painter) {
        let mut ahead = self.traces.stretches_ahead();
        let Some((stretch, path)) = ahead.next() else { return };
        let words = instruction(stretch, path, ahead.next().map(|(_, next)| next));
        let words = painter.layout_no_wrap(format!("{}  {words}", stretch.index + 1), bold(14.0), ROUTE);
        let all = self.traces.stretches().count();
        let numbered = all.min(MOST_NUMBERED);
        let more = if all > numbered { format!("and {} more", all - numbered) } else { String::new() };
        let [title, more] = ["Route".into(), more].map(|words| painter.layout_no_wrap(words, regular(12.0), MUTED));
        let first = title.size().x + 4.0;
        let after = first + PITCH * numbered as f32;
        let key = painter.layout_no_wrap("Line: the way out. Dots: errands on the way.".into(), regular(11.0), MUTED);
        let width = words.size().x.max(after + more.size().x).max(key.size().x);
        let card = self.paint_card(painter, [width, 68.0], 0.0);
        painter.galley(card.min + vec2(0.0, 6.0), words, ROUTE);
        painter.galley(card.min + vec2(0.0, 49.0), key, MUTED);
        let row = card.min + vec2(0.0, 36.0);
        for (across, words) in [(0.0, title), (after + 2.0, more)] {
            painter.galley(row + vec2(across, -words.size().y / 2.0), words, MUTED);
        }
        for index in 0..numbered {
            let centre = row + vec2(first + PITCH * (index as f32 + 0.5), 0.0);
            paint_stretch_number(painter, centre, index, index == stretch.index);
            remember_pin(painter, Rect::from_center_size(centre, vec2(PITCH, PITCH)), index);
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
