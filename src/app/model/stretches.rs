//! A route that comes back on itself would be a tangle, so it is parted into stretches, each with a number and a colour.

use std::collections::HashSet;

use super::{Leg, Trace, TraceStyle, Traces};
use crate::{
    app::base::palette::{LATER, STRETCHES},
    dungeon::{Direction, Dungeon},
};

/// A stretch with fewer legs than this may turn back once, and go on.
const SHORTEST: usize = 4;

impl Trace {
    /// Only where the dungeon moves is it parted. The first stretch comes last, to be drawn over the others, and those for
    /// which there is no colour left are one.
    pub fn parted(self, dungeon: &Dungeon) -> Vec<Self> {
        if !dungeon.has_moving_parts() || self.legs.is_empty() {
            return vec![self];
        }
        let mut parts = Vec::from_iter(self.stretches().take(STRETCHES.len()));
        let rest = &self.legs[parts.iter().map(|legs| legs.len()).sum()..];
        parts.extend((!rest.is_empty()).then_some(rest));
        let part = |(index, legs): (usize, &[Leg])| Self {
            style: if index == 0 { self.style } else { TraceStyle::Later },
            colour: STRETCHES.get(index).copied().unwrap_or(LATER),
            legs: legs.into(),
        };
        parts.into_iter().enumerate().rev().map(part).collect()
    }

    pub fn stretches(&self) -> impl Iterator<Item = &[Leg]> {
        let mut rest = &self.legs[..];
        std::iter::from_fn(move || rest.split_off(..first_stretch(rest)).filter(|legs| !legs.is_empty()))
    }

    /// Which stretch of a parted route it is, from 0.
    pub fn stretch_index(&self) -> Option<usize> {
        let is_of_a_route = matches!(self.style, TraceStyle::Route | TraceStyle::Later);
        STRETCHES.iter().position(|&colour| is_of_a_route && colour == self.colour)
    }
}

impl Traces {
    /// Of three stretches or more, only one can be followed at a time.
    pub fn is_faint(&self, trace: &Trace) -> bool {
        let is_later = |trace: &Trace| trace.style == TraceStyle::Later;
        is_later(trace) && self.paths.iter().filter(|other| is_later(other)).count() > 1
    }

    /// Makes another stretch than the first the bold one, if there is such a stretch.
    pub fn bring_out(&mut self, index: usize) {
        if self.paths.iter().any(|path| path.stretch_index() == Some(index)) {
            for path in self.paths.iter_mut().filter(|path| path.stretch_index().is_some()) {
                path.style = if path.stretch_index() == Some(index) { TraceStyle::Route } else { TraceStyle::Later };
            }
        }
    }
}

/// How many legs come before the first that returns to a cell.
fn first_stretch(legs: &[Leg]) -> usize {
    let (mut left, mut has_turned_back) = (HashSet::new(), false);
    for (index, leg) in legs.iter().enumerate().filter(|(_, leg)| leg.direction != Direction::Wait) {
        if left.contains(&leg.to) {
            if index >= SHORTEST || std::mem::replace(&mut has_turned_back, true) {
                return index;
            }
            left.clear();
        }
        left.insert(leg.from);
    }
    legs.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, search::Guide, store::built_in_packs};

    fn parted(dungeon: Dungeon) -> Vec<Trace> {
        let guide = Guide::new(dungeon, &Default::default()).unwrap();
        Trace::shortest_route(&guide, guide.dungeon().start()).parted(guide.dungeon())
    }

    #[test]
    fn a_route_is_parted_where_it_doubles_back_unless_that_is_at_once_or_nothing_moves() {
        let letters = |trace: &Trace| String::from_iter(trace.legs.iter().map(|leg| leg.direction.letter()));
        let parts = |picture| Vec::from_iter(parted(dungeon(picture)).iter().rev().map(letters));
        assert_eq!(parts("S.....L/####.##/E+...##"), ["EEEEEE", "WWSSWWWW"]);
        assert_eq!(parts("L.S+.E"), ["WWEEEEE"]);
        assert_eq!(parts("S.L......+.E"), ["EEEEEEEEEEE"]);
        assert_eq!(parts("a....SAE"), ["WWWWWEEEEEEE"]);
    }

    #[test]
    fn of_three_stretches_only_the_one_brought_out_is_not_faint() {
        let mut traces = Traces {
            paths: parted(dungeon(
                "E+A....S....L/#######.#####/#######.#####/#######.#####/#######.#####/#######a#####",
            )),
            marks: Vec::new(),
        };
        let bold = |traces: &Traces| {
            Vec::from_iter(traces.paths.iter().filter(|path| !traces.is_faint(path)).map(Trace::stretch_index))
        };
        assert_eq!(bold(&traces), [Some(0)]);
        traces.bring_out(2);
        traces.bring_out(3);
        assert_eq!(bold(&traces), [Some(2)]);
    }

    #[test]
    fn the_stretches_of_every_level_join_up_and_are_numbered_in_order() {
        for entry in built_in_packs().into_iter().flat_map(|pack| pack.entries) {
            let parts = parted(Dungeon::new(entry.level.clone()).unwrap());
            for (index, part) in parts.iter().rev().enumerate() {
                assert_eq!(part.stretch_index(), (index < STRETCHES.len()).then_some(index), "{}", entry.title);
            }
            for [later, earlier] in parts.array_windows() {
                assert_eq!(earlier.legs.last().unwrap().to, later.legs[0].from, "{}", entry.title);
            }
        }
    }
}
