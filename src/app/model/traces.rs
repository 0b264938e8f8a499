//! The paths and marks on show, which the scene draws as ribbons and the maps as lines.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Mark, MarkStyle, Stretch};
use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, Dungeon, State},
    search::Guide,
};

/// A longer path is drawn, or followed, only so far.
pub(crate) const MOST_LEGS: usize = 1_000_000;
/// The route ahead is worked out again after every move.
pub(super) const MOST_LEGS_AHEAD: usize = 20_000;
/// Only so much of a route is looked at for where it comes back on itself.
const MOST_IN_LANES: usize = 2000;
/// How far each is south or east of the middle, in the order that they are taken. A wall may hide those to the south.
const LANES: [f32; 5] = [0.0, -0.25, 0.23, -0.42, 0.38];

/// One move. Through a portal, `to` is not next to `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leg {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
    lane: u8,
}

impl Leg {
    pub fn keeps_its_floor(&self) -> bool {
        self.from.floor == self.to.floor
    }

    /// The same whichever way it is walked.
    pub fn ends(&self) -> [Cell; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }

    /// How far it runs from the middle of its passage, in the grid's units.
    pub fn aside(&self) -> Vec3 {
        let across = if matches!(self.direction, Direction::East | Direction::West) { Vec3::Z } else { Vec3::X };
        across * LANES[usize::from(self.lane)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceStyle {
    Route,
    /// A route that draws itself from its end back, as the timeline goes on.
    Found,
    /// A stretch of a route that follows the bold one.
    Later,
    /// A stretch that only the maps draw, since in the scene it would make a tangle.
    Withheld,
    /// Thin, for a way that is only being pointed out.
    Way,
    /// A little to one side, so that it shows next to a route.
    Beside,
    /// Faint, and fainter toward its beginning.
    Trail,
}

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub style: TraceStyle,
    pub colour: Color32,
    /// Shared, so that a long one is copied and compared at once.
    pub legs: Arc<[Leg]>,
    /// Which part of a parted route it is.
    pub stretch: Option<Stretch>,
}

impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        (self.style, self.colour, self.stretch) == (other.style, other.colour, other.stretch)
            && (Arc::ptr_eq(&self.legs, &other.legs) || self.legs == other.legs)
    }
}

impl Trace {
    pub fn new(
        style: TraceStyle,
        colour: Color32,
        mut from: Cell,
        moves: impl Iterator<Item = (Direction, State)>,
    ) -> Self {
        let legs = moves.take(MOST_LEGS).map(|(direction, to)| Leg {
            from: std::mem::replace(&mut from, to.cell),
            direction,
            to: to.cell,
            lane: 0,
        });
        Self::of_legs(style, colour, legs.collect())
    }

    pub(super) fn of_legs(style: TraceStyle, colour: Color32, mut legs: Vec<Leg>) -> Self {
        if matches!(style, TraceStyle::Route | TraceStyle::Found) {
            let in_lanes = legs.len().min(MOST_IN_LANES);
            choose_lanes(&mut legs[..in_lanes]);
        }
        Self { style, colour, legs: legs.into(), stretch: None }
    }

    pub fn shortest_route(guide: &Guide, from: State) -> Self {
        Self::new(TraceStyle::Route, palette::ROUTE, from.cell, guide.route(from).take(MOST_LEGS_AHEAD))
    }

    /// Whether it is long, and more than twice as long as the straightest way between its ends.
    pub fn is_winding(&self) -> bool {
        let ends = self.legs.first().zip(self.legs.last());
        ends.is_some_and(|(first, last)| self.legs.len() > (2 * first.from.distance(last.to) as usize).max(60))
    }

    /// The legs before the first that turns back, as far as a climb.
    pub fn outward(&self) -> &[Leg] {
        let goes_on = |last: &Leg, next: &Leg| last.keeps_its_floor() && (next.to != last.from || next.to == next.from);
        self.legs.chunk_by(goes_on).next().unwrap_or_default()
    }
}

/// Each straight run takes the first lane in which no earlier one shares a cell with it.
fn choose_lanes(legs: &mut [Leg]) {
    let mut taken = HashSet::new();
    let runs = legs.chunk_by_mut(|last, next| last.direction == next.direction);
    for run in runs.filter(|run| run[0].direction != Direction::Wait) {
        let axis = run[0].direction.offset().map(i32::abs);
        let cells = Vec::from_iter(run.iter().flat_map(|leg| [leg.from, leg.to]));
        let is_free = |&lane: &u8| cells.iter().all(|&cell| !taken.contains(&(cell, axis, lane)));
        let lane = (0..LANES.len() as u8).find(is_free).unwrap_or(0);
        taken.extend(cells.iter().map(|&cell| (cell, axis, lane)));
        run.iter_mut().for_each(|leg| leg.lane = lane);
    }
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Traces {
    /// Later ones are drawn over earlier ones.
    pub paths: Vec<Trace>,
    pub marks: Vec<Mark>,
}

impl Traces {
    /// Of a route that has been parted, only those of its bold stretch.
    pub fn route_legs(&self) -> impl Iterator<Item = &Leg> {
        self.paths.iter().filter(|trace| trace.style == TraceStyle::Route).flat_map(|route| route.legs.iter())
    }

    /// Gives the route's colour to the mark of the step that it takes from `now`.
    pub fn light_next_step(&mut self, dungeon: &Dungeon, now: State) {
        let first = self.route_legs().next().filter(|leg| leg.from == now.cell);
        let entered = first.and_then(|leg| dungeon.size().neighbour(now.cell, leg.direction));
        let is_step = |mark: &&mut Mark| matches!(mark.style, MarkStyle::Step(_) | MarkStyle::StepOntoSomething);
        if let Some(step) = self.marks.iter_mut().filter(is_step).find(|mark| Some(mark.cell) == entered) {
            step.colour = palette::ROUTE;
        }
    }

    /// Only the first moves of the route.
    pub fn next_moves(&self, moves: usize) -> Self {
        let legs = self.route_legs().take(moves).copied().collect();
        Self { paths: vec![Trace::of_legs(TraceStyle::Route, palette::ROUTE, legs)], marks: Vec::new() }
    }

    /// The cells that the route enters before it leaves its floor.
    pub fn way_to_next_climb(&self) -> impl Iterator<Item = Cell> {
        self.route_legs().take_while(|leg| leg.keeps_its_floor()).map(|leg| leg.to)
    }

    /// Where the route ends.
    pub fn destination(&self) -> Option<Cell> {
        let routes = self.paths.iter().filter(|trace| {
            matches!(trace.style, TraceStyle::Withheld | TraceStyle::Later | TraceStyle::Route | TraceStyle::Found)
        });
        routes.filter_map(|route| route.legs.last()).map(|leg| leg.to).next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn a_passage_has_a_lane_for_each_time_that_it_is_walked() {
        let lanes = |picture| {
            let guide = Guide::new(dungeon(picture), &default()).unwrap();
            Vec::from_iter(Trace::shortest_route(&guide, guide.dungeon().start()).legs.iter().map(|leg| leg.lane))
        };
        assert_eq!(lanes("S.#/#.E"), [0, 0, 0]);
        assert_eq!(lanes("aSAE"), [0, 1, 1, 1]);
        assert_eq!(lanes("EBaSAb"), [0, 1, 1, 1, 2, 2, 2, 2, 2]);
    }
}
