//! The paths and marks on show, which the scene draws as ribbons and the maps as lines.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, State},
    search::Guide,
};

/// One move. Through a portal, `to` is not next to `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceStyle {
    Route,
    /// A route that draws itself from its end back, as the timeline goes on.
    Found,
    /// Thin, for a way that is only being pointed out.
    Way,
    /// A little to one side, so that it shows next to a route.
    Beside,
    /// Faint, and fainter toward its beginning.
    Trail,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace {
    pub style: TraceStyle,
    pub colour: Color32,
    pub legs: Vec<Leg>,
}

impl Trace {
    pub fn new(
        style: TraceStyle,
        colour: Color32,
        mut from: Cell,
        moves: impl Iterator<Item = (Direction, State)>,
    ) -> Self {
        let legs =
            moves.map(|(direction, to)| Leg { from: std::mem::replace(&mut from, to.cell), direction, to: to.cell });
        Self { style, colour, legs: legs.collect() }
    }

    pub fn shortest_route(guide: &Guide, from: State) -> Self {
        Self::new(TraceStyle::Route, palette::ROUTE, from.cell, guide.route(from))
    }
}

/// A cell that is pointed out, such as a rock to dig.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub cell: Cell,
    pub colour: Color32,
    pub label: Option<String>,
}

impl Mark {
    pub fn rocks_to_dig(rocks: &[Cell]) -> impl Iterator<Item = Self> {
        (0..).zip(rocks).map(|(number, &cell)| Self {
            cell,
            colour: palette::DANGER,
            label: (number == 0).then(|| "Dig here".into()),
        })
    }
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Traces {
    /// Later ones are drawn over earlier ones.
    pub paths: Vec<Trace>,
    pub marks: Vec<Mark>,
}

impl Traces {
    /// Where the route on top ends.
    pub fn destination(&self) -> Option<Cell> {
        let route = self.paths.iter().rfind(|trace| matches!(trace.style, TraceStyle::Route | TraceStyle::Found))?;
        route.legs.last().map(|leg| leg.to)
    }
}
