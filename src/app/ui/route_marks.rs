//! Words along a route, which tell what a line alone would not.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, vec2};

use super::{Labels, bearings::paint_badge, regular};
use crate::app::{
    base::palette::{CARD, LATER, ROUTE, TEXT},
    model::{Trace, TraceStyle},
    view::{MOST_LEGS_IN_WHOLE, ground_of},
};
use crate::{dungeon::Direction, formats::count};

const MOST_MINUTE_MARKS: usize = 10;

impl Labels<'_> {
    fn paths(&self, style: TraceStyle) -> impl Iterator<Item = &Trace> {
        self.traces.paths.iter().filter(move |trace| trace.style == style)
    }

    /// Round minutes along a long route, each with its floor.
    pub(super) fn mark_minutes(&self, painter: &Painter) {
        for route in self.paths(TraceStyle::Route) {
            let drawn = route.legs.len().min(MOST_LEGS_IN_WHOLE);
            let mut round = (0..7).flat_map(|power| [10, 20, 50].map(|first| first * 10usize.pow(power)));
            let every = round.find(|every| drawn / every <= MOST_MINUTE_MARKS).unwrap_or(usize::MAX);
            let mut taken = Vec::from_iter(self.on_screen(self.actors.lantern.position, 0.9));
            for minute in (0..drawn.saturating_sub(every / 2)).step_by(every).skip(1) {
                let cell = route.legs[minute].from;
                let is_clear = |at: &Pos2| taken.iter().all(|other| ((*other - *at) * vec2(0.5, 1.0)).length() > 55.0);
                if let Some(at) = self.on_screen(ground_of(cell), 0.1).filter(is_clear) {
                    painter.circle_filled(at, 4.0, ROUTE);
                    paint_badge(
                        painter,
                        at + vec2(0.0, 16.0),
                        &format!("in {minute} min, floor {}", cell.floor),
                        ROUTE,
                    );
                    taken.push(at);
                }
            }
            if let Some(at) = route.legs.get(drawn).and_then(|leg| self.on_screen(ground_of(leg.from), 0.1)) {
                paint_badge(painter, at - vec2(0.0, 12.0), "It goes on from here", ROUTE);
            }
        }
    }

    /// Where only the surroundings are on show, the route ends at its climb, so that says where it goes on.
    pub(super) fn name_next_climb(&self, painter: &Painter) {
        let mut legs = self.traces.route_legs().take(200).skip_while(|leg| leg.keeps_its_floor());
        let Some(climb) = legs.next().filter(|leg| self.actors.lantern.position.distance(ground_of(leg.from)) > 1.5)
        else {
            return;
        };
        let end = legs.take_while(|leg| !leg.keeps_its_floor()).last().unwrap_or(climb).to.floor;
        let words = format!("Then {} to floor {end}", if end > climb.from.floor { "up" } else { "down" });
        if let Some(at) = self.on_screen(ground_of(climb.from), 0.0).filter(|_| self.is_on_show(climb.from)) {
            paint_badge(painter, at + vec2(66.0 + self.eye.scale_at(self.eye.focus) * 0.3, 0.0), &words, ROUTE);
        }
    }

    pub(super) fn name_waits(&self, painter: &Painter) {
        let mut legs = self.traces.route_legs().take(20).skip_while(|leg| leg.direction == Direction::Wait);
        let wait = legs.find(|leg| leg.direction == Direction::Wait && self.is_on_show(leg.from));
        if let Some(at) = wait.and_then(|leg| self.on_screen(ground_of(leg.from), 0.3)) {
            paint_badge(painter, at, "wait", ROUTE);
        }
    }

    /// Says what each kind of line is, and where not all of a route is drawn. It lies in the bottom left corner.
    pub(super) fn explain_lines(&self, painter: &Painter, is_whole: bool) {
        let longest = self.traces.paths.iter().map(|path| path.legs.len()).max().unwrap_or(0);
        let bold = Stroke::new(5.0, ROUTE);
        let lines = if is_whole && longest > MOST_LEGS_IN_WHOLE {
            vec![(bold, format!("Only the first {MOST_LEGS_IN_WHOLE} moves"))]
        } else if let Some(later) = self.paths(TraceStyle::Later).next() {
            let rest = format!("Then it doubles back: {} more", later.legs.len());
            vec![
                (bold, format!("Next: {}", count(self.traces.route_legs().count(), "move"))),
                (Stroke::new(3.0, LATER), rest),
            ]
        } else {
            return;
        };
        let words = lines.iter().map(|(_, words)| painter.layout_no_wrap(words.clone(), regular(12.0), TEXT).size().x);
        let size = vec2(words.fold(0.0, f32::max) + 50.0, lines.len() as f32 * 17.0 + 10.0);
        let card = Align2::LEFT_BOTTOM.anchor_size(painter.clip_rect().left_bottom() + vec2(9.0, -6.0), size);
        painter.rect_filled(card, 8, CARD);
        for (row, (stroke, words)) in (0u8..).zip(lines) {
            let line = Rect::from_min_size(card.min + vec2(10.0, 13.5 + 17.0 * f32::from(row)), vec2(24.0, 0.0));
            painter.line_segment([line.min, line.max], stroke);
            painter.text(line.max + vec2(7.0, 0.0), Align2::LEFT_CENTER, words, regular(12.0), TEXT);
        }
    }
}
