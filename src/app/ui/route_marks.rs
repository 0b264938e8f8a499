//! Words along a route, which tell what a line alone would not.

use bevy_egui::egui::{Painter, Pos2, Stroke, vec2};

use super::{Labels, bearings::paint_badge};
use crate::{
    app::{
        base::palette::{ROUTE, WELL},
        model::{MOST_NUMBERED, Trace, TraceStyle},
        view::{MOST_LEGS_IN_WHOLE, ground_of},
    },
    dungeon::{Cell, Direction, Tile},
};

const MOST_MINUTE_MARKS: usize = 5;

impl Labels<'_> {
    pub(super) fn paths(&self, style: TraceStyle) -> impl Iterator<Item = &Trace> {
        self.traces.paths.iter().filter(move |trace| trace.style == style)
    }

    /// Round minutes along a long route, each with its floor.
    pub(super) fn mark_minutes(&self, painter: &Painter) {
        // A later stretch does not begin at minute 0.
        for route in
            self.paths(TraceStyle::Route).filter(|route| route.stretch.is_none_or(|stretch| stretch.index == 0))
        {
            let drawn = route.legs.len().min(MOST_LEGS_IN_WHOLE);
            let mut round = (0..7).flat_map(|power| [10, 20, 50].map(|first| first * 10usize.pow(power)));
            let every = round.find(|every| drawn / every <= MOST_MINUTE_MARKS).unwrap_or(usize::MAX);
            let mut taken = Vec::from_iter(self.on_screen(self.actors.lantern.position, 0.9));
            for minute in (0..drawn.saturating_sub(every / 2)).step_by(every).skip(1) {
                let cell = route.legs[minute].from;
                let is_clear = |at: &Pos2| taken.iter().all(|other| ((*other - *at) * vec2(0.5, 1.0)).length() > 55.0);
                if let Some(at) = self.on_screen(ground_of(cell), 0.1).filter(is_clear) {
                    painter.circle(at, 4.5, ROUTE, Stroke::new(1.5, WELL));
                    let words = format!("move {minute}, floor {}", cell.floor);
                    self.small_caption(painter, cell, &words, ROUTE);
                    taken.push(at);
                }
            }
            if let Some(at) = route.legs.get(drawn).and_then(|leg| self.on_screen(ground_of(leg.from), 0.1)) {
                paint_badge(painter, at - vec2(0.0, 12.0), "It goes on from here", ROUTE);
            }
        }
    }

    /// The route's next climb: the moves before it, where it begins, and where it leads.
    pub(super) fn next_climb(&self) -> Option<(usize, Cell, String)> {
        let mut legs = self.traces.route_legs().take(200).enumerate().skip_while(|(_, leg)| leg.keeps_its_floor());
        let (before, climb) = legs.next()?;
        let end = legs.map(|(_, leg)| leg).take_while(|leg| !leg.keeps_its_floor()).last().unwrap_or(climb).to.floor;
        Some((before, climb.from, format!("{} to floor {end}", if end > climb.from.floor { "up" } else { "down" })))
    }

    /// Where only the surroundings are on show, the route ends at its climb, so that says where it goes on.
    pub(super) fn name_next_climb(&self, painter: &Painter) {
        let Some((_, cell, words)) = self.next_climb() else { return };
        if self.actors.lantern.position.distance(ground_of(cell)) > 1.5 {
            self.small_caption(painter, cell, &format!("Then {words}"), ROUTE);
        }
    }

    /// In first person, a route that ends straight ahead would seem to run on along the passage.
    pub(super) fn name_climb_ahead(&self, painter: &Painter) {
        let Some((before @ 1..=4, cell, words)) = self.next_climb() else { return };
        let is_straight = Vec::from_iter(self.traces.route_legs().take(before))
            .array_windows()
            .all(|[leg, next]| leg.direction == next.direction);
        if let Some(at) = self.on_screen(ground_of(cell), 0.16).filter(|_| is_straight) {
            paint_badge(painter, at, &format!("Here, {words}"), ROUTE);
        }
    }

    pub(super) fn name_waits(&self, painter: &Painter) {
        let mut legs = self.traces.route_legs().take(20).skip_while(|leg| leg.direction == Direction::Wait);
        if let Some(wait) = legs.find(|leg| leg.direction == Direction::Wait) {
            self.small_caption(painter, wait.from, "wait here", ROUTE);
        }
    }

    /// A line that ends or turns back over a hole would seem to go down it.
    pub(super) fn name_hovering(&self, painter: &Painter) {
        let on_show = Vec::from_iter(self.traces.stretches_on_show().take(MOST_NUMBERED));
        for &(stretch, path) in &on_show {
            let Some(next) = self.traces.stretches().nth(stretch.index + 1).and_then(|(_, path)| path.legs.first())
            else {
                continue;
            };
            let turns_back = path.legs.last().is_some_and(|last| last.ends() == next.ends());
            let is_last = on_show.last().is_some_and(|&(last, _)| last == stretch);
            let is_hole = self.shown.level().grid.is_open_below(next.from);
            let words = match next.direction {
                _ if !is_hole || !(turns_back || is_last) => continue,
                Direction::Down => "then down".into(),
                Direction::Wait => "hover here, and wait".into(),
                way if turns_back => format!("hover, then back {}", way.name()),
                way => format!("hover, then {}", way.name()),
            };
            self.small_caption(painter, next.from, &words, ROUTE);
        }
    }

    /// Where the bold stretch leaves what it moves.
    pub(super) fn show_outcomes(&self, painter: &Painter) {
        let Some((dungeon, (stretch, path))) = self.shown.dungeon().ok().zip(self.traces.stretches_ahead().next())
        else {
            return;
        };
        stretch.falls(dungeon, &path.legs).into_iter().for_each(|ends| self.show_fall(painter, ends));
        for (cell, tile) in stretch.outcome(dungeon) {
            self.show_outcome(painter, cell, tile);
            if tile == Tile::Minotaur {
                self.small_caption(painter, cell, &format!("after errand {}, he is here", stretch.index + 1), ROUTE);
            }
        }
    }
}
