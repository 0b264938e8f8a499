//! The paths and marks on show, which the scene draws as ribbons and the maps as lines.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Mark;
use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, Dungeon, State},
    search::Guide,
};

/// A longer path is drawn, or followed, only so far.
pub(crate) const MOST_LEGS: usize = 1_000_000;
/// The route ahead is worked out again after every move.
const MOST_LEGS_AHEAD: usize = 20_000;
/// A stretch goes on for the first of these even if it turns back, and never for more than the second.
const STRETCH_LENGTHS: [usize; 2] = [4, 8];

/// One move. Through a portal, `to` is not next to `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
}

impl Leg {
    pub fn keeps_its_floor(&self) -> bool {
        self.from.floor == self.to.floor
    }

    /// The same whichever way it is walked.
    pub fn ends(&self) -> [Cell; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceStyle {
    Route,
    /// A route that draws itself from its end back, as the timeline goes on.
    Found,
    /// The rest of a route, from where it first comes back on itself.
    Later,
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
}

impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        (self.style, self.colour) == (other.style, other.colour)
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
        });
        Self { style, colour, legs: legs.collect() }
    }

    pub fn shortest_route(guide: &Guide, from: State) -> Self {
        Self::route_ahead(guide, from, MOST_LEGS_AHEAD)
    }

    pub fn route_ahead(guide: &Guide, from: State, moves: usize) -> Self {
        Self::new(TraceStyle::Route, palette::ROUTE, from.cell, guide.route(from).take(moves.min(MOST_LEGS_AHEAD)))
    }

    /// Where the dungeon moves, a route doubles back, and would be a tangle. So it is parted where it first does that, and
    /// the first part comes last.
    pub fn parted(self, dungeon: &Dungeon) -> Vec<Self> {
        let mut left = HashSet::new();
        let comes_back = |leg: &Leg| {
            left.insert(leg.from);
            leg.direction != Direction::Wait && left.contains(&leg.to)
        };
        let Some(at) = dungeon.has_moving_parts().then(|| self.legs.iter().position(comes_back)).flatten() else {
            return vec![self];
        };
        let (first, rest) = self.legs.split_at(at.max(1));
        let part = |style, legs: &[Leg]| Self { style, colour: self.colour, legs: legs.into() };
        vec![part(TraceStyle::Later, rest), part(self.style, first)]
    }

    /// The parts in which it is told in words.
    pub fn stretches(&self) -> impl Iterator<Item = &[Leg]> {
        let mut rest = &self.legs[..];
        std::iter::from_fn(move || rest.split_off(..stretch(rest)).filter(|legs| !legs.is_empty()))
    }
}

/// How many legs come before the first that returns to a cell, or early on, the first that is made a second time.
fn stretch(legs: &[Leg]) -> usize {
    let [least, most] = STRETCH_LENGTHS;
    let is_new = |&number: &usize| {
        let leg = legs[number];
        leg.direction == Direction::Wait
            || legs[..number]
                .iter()
                .all(|earlier| if number < least { *earlier != leg } else { earlier.from != leg.to })
    };
    (0..legs.len().min(most)).take_while(is_new).count()
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Traces {
    /// Later ones are drawn over earlier ones.
    pub paths: Vec<Trace>,
    pub marks: Vec<Mark>,
}

impl Traces {
    /// Of a route that has been parted, only those of its first part.
    pub fn route_legs(&self) -> impl Iterator<Item = &Leg> {
        self.paths.iter().filter(|trace| trace.style == TraceStyle::Route).flat_map(|route| route.legs.iter())
    }

    /// The cells that the route enters before it leaves its floor.
    pub fn way_to_next_climb(&self) -> impl Iterator<Item = Cell> {
        self.route_legs().take_while(|leg| leg.keeps_its_floor()).map(|leg| leg.to)
    }

    /// Where the route ends.
    pub fn destination(&self) -> Option<Cell> {
        let routes = self
            .paths
            .iter()
            .filter(|trace| matches!(trace.style, TraceStyle::Later | TraceStyle::Route | TraceStyle::Found));
        routes.filter_map(|route| route.legs.last()).map(|leg| leg.to).next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn a_route_that_doubles_back_is_parted_where_it_first_does_so_if_the_dungeon_moves() {
        let parts = |picture| {
            let guide = Guide::new(dungeon(picture), &default()).unwrap();
            let traces = Trace::shortest_route(&guide, guide.dungeon().start()).parted(guide.dungeon());
            Vec::from_iter(
                traces.iter().map(|trace| String::from_iter(trace.legs.iter().map(|leg| leg.direction.letter()))),
            )
        };
        assert_eq!(parts("L.S+.E"), ["EEEEE", "WW"]);
        assert_eq!(parts("S.....L/####.##/E+...##"), ["WWSSWWWW", "EEEEEE"]);
        assert_eq!(parts("S.L......+.E"), ["EEEEEEEEEEE"]);
        assert_eq!(parts("a.SAE"), ["WWEEEE"]);
    }
}
