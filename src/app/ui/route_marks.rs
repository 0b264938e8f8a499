//! Numbers along a route, which tell its order where a line alone would not.

use bevy_egui::egui::{Painter, Pos2, vec2};

use super::{Labels, bearings::paint_badge};
use crate::app::{
    base::palette::ROUTE,
    model::{Trace, TraceStyle},
    view::ground_of,
};

const MOST_MINUTE_MARKS: usize = 10;

impl Labels<'_> {
    fn paths(&self, style: TraceStyle) -> impl Iterator<Item = &Trace> {
        self.traces.paths.iter().filter(move |trace| trace.style == style)
    }

    /// Round minutes along a long route, each with its floor.
    pub(super) fn mark_minutes(&self, painter: &Painter) {
        for route in self.paths(TraceStyle::Route) {
            let mut round = (0..7).flat_map(|power| [10, 20, 50].map(|first| first * 10usize.pow(power)));
            let every = round.find(|every| route.legs.len() / every <= MOST_MINUTE_MARKS).unwrap_or(usize::MAX);
            let mut taken = Vec::from_iter(self.on_screen(self.actors.lantern.position, 0.9));
            for minute in (0..route.legs.len().saturating_sub(every / 2)).step_by(every).skip(1) {
                let cell = route.legs[minute].from;
                let is_clear = |at: &Pos2| taken.iter().all(|other| ((*other - *at) * vec2(0.5, 1.0)).length() > 55.0);
                if let Some(at) = self.on_screen(ground_of(cell), 0.1).filter(is_clear) {
                    painter.circle_filled(at, 4.0, ROUTE);
                    paint_badge(painter, at + vec2(0.0, 16.0), &format!("{minute} min, floor {}", cell.floor), ROUTE);
                    taken.push(at);
                }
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
}
