//! The paths and marks on show, which the scene draws as ribbons and the maps as lines.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, Dungeon, Event, State, Stop, Tile},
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
    /// What follows the next stretch of a route that crosses itself.
    Later,
    /// Those parts of that which come back to where they began.
    Errand,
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

    /// Where the dungeon moves a route doubles back, so only its next stretch is bold, and that comes last. Of the rest,
    /// one line that never crosses itself leads on to the exit.
    pub fn by_stretch(self, dungeon: &Dungeon) -> Vec<Self> {
        if !dungeon.has_moving_parts() {
            return vec![self];
        }
        let (first, rest) = self.legs.split_at(stretch(&self.legs));
        let last_leg_from: HashMap<Cell, usize> = rest.iter().map(|leg| leg.from).zip(0..).collect();
        let (mut later, mut errands, mut next) = (Vec::new(), Vec::new(), 0);
        while let Some(leg) = rest.get(next) {
            let onward = last_leg_from[&leg.from];
            errands.extend_from_slice(&rest[next..onward]);
            later.push(rest[onward]);
            next = onward + 1;
        }
        let part = |style, legs: &[Leg]| Self { style, colour: self.colour, legs: legs.into() };
        vec![part(TraceStyle::Errand, &errands), part(TraceStyle::Later, &later), part(self.style, first)]
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkStyle {
    /// A crossed frame on top of the cell.
    Frame,
    /// Where the minotaur will tread, and the way that he will be going.
    Hoofprints(Direction),
    Ring,
    /// The player can go there, by moving this way.
    Step(Direction),
    /// Likewise, where an arrow would hide a hole or a piece.
    StepOntoSomething,
    /// To go there is fatal.
    Peril,
    /// Something that may be there, drawn small. The start is the lantern.
    Figure(Tile),
}

impl MarkStyle {
    /// How far across its cell a figure stands, so that all three kinds can share one.
    pub fn aside(self) -> f32 {
        match self {
            Self::Figure(Tile::Minotaur) => 0.27,
            Self::Figure(Tile::Boulder) => -0.27,
            _ => 0.0,
        }
    }
}

/// A cell that is pointed out, such as a rock to dig.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub cell: Cell,
    pub style: MarkStyle,
    pub colour: Color32,
    pub label: Option<String>,
}

impl Mark {
    pub fn new(cell: Cell, style: MarkStyle, colour: Color32) -> Self {
        Self { cell, style, colour, label: None }
    }

    pub fn fault(cell: Cell, label: Option<String>) -> Self {
        Self { label, ..Self::new(cell, MarkStyle::Frame, palette::DANGER) }
    }

    pub fn rocks_to_dig(rocks: &[Cell]) -> impl Iterator<Item = Self> {
        (0..).zip(rocks).map(|(number, &cell)| Self::fault(cell, (number == 0).then(|| "Dig here".into())))
    }

    /// The cells of this floor that a move can safely enter.
    pub fn steps(dungeon: &Dungeon, state: State) -> impl Iterator<Item = Self> {
        Direction::COMPASS.into_iter().filter_map(move |way| {
            dungeon.step(state, way).ok().filter(|next| !only_leads_back(dungeon, next.cell, way))?;
            let cell = dungeon.size().neighbour(state.cell, way)?;
            let style =
                if is_bare(dungeon, &state, cell) { MarkStyle::Step(way) } else { MarkStyle::StepOntoSomething };
            Some(Self::new(cell, style, palette::PLAYER))
        })
    }

    /// Where the minotaur goes if the player stays put, and each cell that it would be fatal to move to.
    pub fn threats(dungeon: &Dungeon, state: State) -> Vec<Self> {
        let step = |(event, _)| match event {
            Event::Stepped { from, to } => {
                let heading =
                    Direction::COMPASS.into_iter().find(|&way| dungeon.size().neighbour(from, way) == Some(to))?;
                Some(Self::new(to, MarkStyle::Hoofprints(heading), palette::MINOTAUR))
            }
            Event::Fell { to, .. } => Some(Self::new(to, MarkStyle::Ring, palette::MINOTAUR)),
            _ => None,
        };
        let fatal = Direction::ALL.into_iter().filter(|&way| matches!(dungeon.step(state, way), Err(Stop::Fatal(_))));
        let perils: Vec<Cell> = fatal.filter_map(|way| dungeon.size().neighbour(state.cell, way)).collect();
        let steps = dungeon
            .events(state, Direction::Wait)
            .into_iter()
            .filter_map(step)
            .filter(|mark| !perils.contains(&mark.cell));
        // A cross would hide a hole.
        let peril = |&cell: &Cell| {
            let is_hole = dungeon.level().grid.tile_near(cell, Direction::Down.offset()) != Tile::Rock;
            Self::new(cell, if is_hole { MarkStyle::Ring } else { MarkStyle::Peril }, palette::MINOTAUR)
        };
        steps.chain(perils.iter().map(peril)).collect()
    }
}

/// Whether there is only ground to see in a cell.
pub(crate) fn is_bare(dungeon: &Dungeon, state: &State, cell: Cell) -> bool {
    let grid = &dungeon.level().grid;
    matches!(grid.tile(cell), Tile::Air | Tile::Start | Tile::Minotaur | Tile::Boulder)
        && !dungeon.is_occupied(state, cell)
        && grid.tile_near(cell, Direction::Down.offset()) == Tile::Rock
}

/// Such a move is not offered, unless there is a minotaur to spend its minutes on.
pub(crate) fn only_leads_back(dungeon: &Dungeon, entered: Cell, way: Direction) -> bool {
    let tile = dungeon.level().grid.tile(entered);
    !dungeon.has_minotaur() && (tile == Tile::Current(way.opposite()) || (tile, way) == (Tile::Pit, Direction::Up))
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Traces {
    /// Later ones are drawn over earlier ones.
    pub paths: Vec<Trace>,
    pub marks: Vec<Mark>,
}

impl Traces {
    /// Of a route that crosses itself, only those of its next stretch.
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

    fn threats(picture: &str) -> Vec<([u32; 3], MarkStyle)> {
        let level = dungeon(picture);
        Mark::threats(&level, level.start()).into_iter().map(|mark| (mark.cell.to_array(), mark.style)).collect()
    }

    #[test]
    fn a_step_is_offered_unless_it_is_refused_fatal_or_only_leads_back() {
        let steps = |picture| {
            let level = dungeon(picture);
            Mark::steps(&level, level.start()).map(|mark| mark.cell.to_array()).collect::<Vec<_>>()
        };
        assert_eq!(steps("#.#/AS</aE#"), [[0, 0, 1], [0, 2, 1]]);
        assert_eq!(steps("ES..M"), [[0, 0, 0]]);
    }

    #[test]
    fn his_next_steps_his_landing_and_each_fatal_move_are_marked() {
        let west = MarkStyle::Hoofprints(Direction::West);
        assert_eq!(threats("ES....M"), [([0, 0, 5], west), ([0, 0, 4], west)]);
        assert_eq!(threats("ES..M"), [([0, 0, 3], west), ([0, 0, 2], MarkStyle::Peril)]);
        assert_eq!(threats("####.#|ES...M"), [([1, 0, 4], west), ([0, 0, 4], MarkStyle::Ring)]);
        assert!(threats("##.#|ES.M").contains(&([1, 0, 2], MarkStyle::Ring)));
        assert_eq!(threats("SLE|#+#|#@#"), [([0, 0, 1], MarkStyle::Peril)]);
    }

    #[test]
    fn a_route_that_doubles_back_is_bold_for_a_stretch_and_then_one_line_with_its_errands() {
        let parts = |picture| {
            let guide = Guide::new(dungeon(picture), &default()).unwrap();
            let traces = Trace::shortest_route(&guide, guide.dungeon().start()).by_stretch(guide.dungeon());
            Vec::from_iter(
                traces.iter().map(|trace| String::from_iter(trace.legs.iter().map(|leg| leg.direction.letter()))),
            )
        };
        assert_eq!(parts("L.S+.E"), ["", "", "WWEEEEE"]);
        assert_eq!(parts("S.....L/####.##/E+...##"), ["", "WWSSWWWW", "EEEEEE"]);
        assert_eq!(parts("a....S.+AE/######.###/######L###"), ["SSNN", "EEEEEEEEE", "WWWWW"]);
        assert_eq!(parts("a.SAE"), ["WWEEEE"]);
    }
}
