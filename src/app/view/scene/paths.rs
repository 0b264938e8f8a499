//! How each path is drawn: how boldly, how far, and in which lane.

use std::{f32::consts::TAU, ops::RangeInclusive};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    overview::gist,
    pen::{Pen, style},
};
use crate::{
    app::{
        base::palette::{EXIT, LATER, PLAYER, ROUTE},
        model::{Leg, Trace, TraceStyle, Traces, View},
        view::{
            art::Shape,
            layout::{MOST_LEGS_IN_WHOLE, ground_of, toward},
        },
    },
    dungeon::Direction,
};

/// In the slice, the rest of a long route would crowd the floors above and below.
const MOVES_SOON: usize = 16;
/// More legs in sight than this would take too long to build.
const MOST_DRAWN: usize = 40_000;
/// From the middle of a passage to the lane of a path that runs next to another.
const BESIDE: Vec3 = vec3(0.24, 0.0, -0.24);
/// About so many arrowheads lie along the gist of a route.
const ARROWS_ON_GIST: usize = 16;

pub(super) struct Sight {
    pub view: View,
    pub floors: RangeInclusive<u32>,
    /// The columns and rows on show.
    pub region: Rect,
    pub is_large: bool,
    /// Only the player's surroundings are on show.
    pub is_near: bool,
}

impl Sight {
    fn most_legs(&self) -> usize {
        if self.view == View::Whole { MOST_LEGS_IN_WHOLE } else { MOST_DRAWN }
    }

    /// How many legs are in view in one piece.
    fn unbroken(&self, legs: &[Leg]) -> usize {
        let mut climbs = 0;
        let goes_out = |leg: &Leg| match self.view {
            View::Slice => !leg.keeps_its_floor(),
            View::Exploded if self.is_near => {
                climbs += u32::from(!leg.keeps_its_floor());
                climbs == 2 || (ground_of(leg.to) - ground_of(legs[0].from)).xz().length() > 12.0
            }
            View::Whole | View::Exploded | View::FirstPerson => false,
        };
        legs.iter().position(goes_out).map_or(legs.len(), |out| out + 1)
    }
}

/// Where a leg meets the one before it or after it, from the middle of that cell.
fn joint(leg: &Leg, other: Option<&Leg>) -> Vec3 {
    leg.aside() + other.map_or(Vec3::ZERO, |other| other.aside() * toward(leg.direction).abs())
}

pub(super) fn add_traces(shape: &mut Shape, traces: &Traces, sight: &Sight) {
    let floors = sight.floors.start().saturating_sub(2)..=sight.floors.end() + 4;
    let is_in_sight = |leg: &Leg| floors.contains(&leg.from.floor) && sight.region.contains(ground_of(leg.from).xz());
    let is_joined = sight.view != View::FirstPerson && traces.is_parted();
    let is_drawn = |trace: &&Trace| match trace.style {
        TraceStyle::Later | TraceStyle::Withheld => false,
        TraceStyle::Trail => sight.view != View::FirstPerson,
        _ => !is_joined || trace.stretch.is_none(),
    };
    for trace in traces.paths.iter().filter(is_drawn) {
        let unbroken = sight.unbroken(&trace.legs);
        // From within, the way back would lie on the way there.
        let is_ahead = trace.style == TraceStyle::Route && sight.view == View::FirstPerson;
        let legs = if is_ahead { trace.outward() } else { &trace.legs };
        let is_overview = trace.style == TraceStyle::Route && sight.view == View::Whole && sight.is_large;
        let gist = is_overview.then(|| gist(trace)).flatten();
        let lane = if trace.style == TraceStyle::Beside { BESIDE } else { Vec3::ZERO };
        for index in (0..legs.len()).filter(|&index| is_in_sight(&legs[index])).take(sight.most_legs()) {
            let pen = pen_for(trace, index, unbroken, sight);
            let pen = match trace.style {
                // Pieces that come back into view would not show their order.
                TraceStyle::Route if sight.is_large && sight.is_near && index >= unbroken => continue,
                TraceStyle::Route if gist.is_some() => Pen { half_width: 0.04, opacity: 0.35, style: 0, ..pen },
                _ => pen,
            };
            add_leg(shape, trace, index, pen, sight.view, lane);
        }
        gist.into_iter().for_each(|gist| add_gist(shape, &gist, |index| pen_for(trace, index, unbroken, sight)));
    }
    if is_joined {
        add_stretches(shape, traces, sight, is_in_sight);
    }
}

/// One line, which is bold as far as the first errand.
fn add_stretches(shape: &mut Shape, traces: &Traces, sight: &Sight, is_in_sight: impl Fn(&Leg) -> bool) {
    let (line, bold) = (traces.line_on_show(), traces.route_legs().count());
    let unbroken = sight.unbroken(&line.legs);
    // The earlier is drawn over the later.
    for index in (0..unbroken.min(sight.most_legs())).rev().filter(|&index| is_in_sight(&line.legs[index])) {
        let pen = pen_for(&line, index, unbroken, sight);
        let pen = if index < bold { pen } else { Pen { colour: LATER, half_width: pen.half_width * 0.55, ..pen } };
        add_leg(shape, &line, index, pen, sight.view, Vec3::ZERO);
    }
}

fn add_gist(shape: &mut Shape, gist: &[Vec3], pen_at: impl Fn(usize) -> Pen) {
    let pieces = gist.array_windows().enumerate().filter(|(_, [from, to])| from.distance(*to) > 1e-3);
    let pieces = pieces.map(|(index, &[from, to])| (index, Pen { half_width: 0.3, ..pen_at(index) }, from, to));
    // A fence down to the base tells how high it runs.
    for (_, pen, from, to) in pieces.clone().filter(|(_, _, from, _)| from.y > 0.3) {
        Pen { half_width: 0.04, opacity: 0.7 * (to - from).xz().length().min(0.5), style: 0, ..pen }.draw(
            shape,
            from.with_y(0.0),
            from,
        );
    }
    for (_, pen, from, to) in pieces.clone() {
        Pen { style: pen.style & !style::ARROW, ..pen }.draw(shape, from, to);
    }
    // An arrowhead needs a longer piece to lie on.
    let every = gist.len().div_ceil(ARROWS_ON_GIST);
    for (_, pen, from, to) in pieces.filter(|(index, ..)| index % every == every / 2) {
        let way = (to - from).normalize() * 0.5;
        Pen { style: pen.style | style::HEAD_ONLY, ..pen }.draw(shape, from - way, from + way);
    }
}

fn pen_for(trace: &Trace, index: usize, unbroken: usize, sight: &Sight) -> Pen {
    let route =
        Pen { colour: trace.colour, half_width: 0.058, opacity: 1.0, lift: 0.1, style: style::ARROW | style::RIMMED };
    let along = (index + 1) as f32 / trace.legs.len() as f32;
    match trace.style {
        // Where it crosses itself, its colour tells which part comes first.
        TraceStyle::Route if sight.view == View::Whole && sight.is_large => {
            // One that is cut short never comes to the exit's green.
            let whole = if trace.legs.len() > sight.most_legs() { sight.most_legs() * 3 / 2 } else { trace.legs.len() };
            let colour = along_the_way((index + 1) as f32 / whole as f32);
            Pen { colour, half_width: 0.2, style: route.style | style::UNBROKEN, ..route }
        }
        TraceStyle::Route if index < MOVES_SOON.min(unbroken) => Pen { style: route.style | style::SOON, ..route },
        TraceStyle::Route if index >= unbroken => Pen { half_width: 0.026, opacity: 0.85, ..route },
        TraceStyle::Route | TraceStyle::Found | TraceStyle::Later | TraceStyle::Withheld => route,
        TraceStyle::Way => Pen { half_width: 0.028, lift: 0.14, style: style::RIMMED, ..route },
        TraceStyle::Beside => Pen { half_width: 0.04, ..route },
        TraceStyle::Trail => {
            Pen { half_width: 0.04, opacity: 0.9 * along * along, lift: 0.05, style: style::DASHED, ..route }
        }
    }
}

fn along_the_way(share: f32) -> Color32 {
    let [first, second, third] = [0.0, 1.0, 2.0].map(|passed| (share * 3.0 - passed).clamp(0.0, 1.0));
    PLAYER.lerp_to_gamma(Color32::WHITE, first).lerp_to_gamma(ROUTE, second).lerp_to_gamma(EXIT, third)
}

fn add_leg(shape: &mut Shape, trace: &Trace, index: usize, pen: Pen, view: View, lane: Vec3) {
    let (leg, next) = (&trace.legs[index], trace.legs.get(index + 1));
    let meeting = |leg, other| if view == View::FirstPerson { lane } else { lane + joint(leg, other) };
    let before = index.checked_sub(1).map(|before| &trace.legs[before]);
    let [aside_before, aside_after] = [before, next].map(|other| meeting(leg, other));
    let (middle, way) = (ground_of(leg.from), toward(leg.direction));
    let drawn = if view == View::Whole { trace.legs.len().min(MOST_LEGS_IN_WHOLE) } else { trace.legs.len() };
    let revealed = match trace.style {
        TraceStyle::Found => (drawn.saturating_sub(index + 1) as f32 / drawn as f32).max(1e-4),
        _ => 0.0,
    };
    let plain = Pen { style: pen.style & !style::ARROW, ..pen };
    if leg.direction == Direction::Wait {
        // A wait is a loop on the spot.
        let around = |step: u8| middle + Quat::from_rotation_y(f32::from(step) * TAU / 12.0) * Vec3::X * 0.36;
        let pen = Pen { half_width: pen.half_width * 0.7, ..plain };
        return (0..12).for_each(|step| pen.draw_when(shape, around(step), around(step + 1), revealed));
    }
    // The first piece leaves the lantern clear.
    let is_from_lantern = index == 0 && trace.style != TraceStyle::Trail;
    let clearance = if is_from_lantern && view != View::FirstPerson { 0.28 } else { 0.0 };
    let entered = middle + way + aside_after;
    pen.draw_when(shape, middle + aside_before + way * clearance, entered, revealed);
    // Where it turns back, it crosses to another lane.
    let crossing = next.map_or(Vec3::ZERO, |next| meeting(next, Some(leg)) - aside_after);
    if crossing != Vec3::ZERO {
        plain.draw_when(shape, entered, entered + crossing, revealed);
    }
    if (middle + way).distance(ground_of(leg.to)) > 0.5 {
        let leap = Pen { half_width: 0.035, opacity: pen.opacity * 0.8, style: style::DASHED, lift: 0.55, ..pen };
        leap.draw_when(shape, entered, ground_of(leg.to) + aside_after, revealed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, search::Guide};

    #[test]
    fn lanes_meet_at_a_corner_and_not_where_the_route_turns_back() {
        let guide = Guide::new(dungeon("EAS./###a"), &default()).unwrap();
        let route = Trace::shortest_route(&guide, guide.dungeon().start());
        let meet = |[leg, next]: &[Leg; 2]| joint(leg, Some(next)) == joint(next, Some(leg));
        assert_eq!(Vec::from_iter(route.legs.array_windows().map(meet)), [true, false, true, true, true]);
    }
}
