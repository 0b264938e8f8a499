//! A route that comes back on itself would be a tangle, so it is parted into numbered stretches, each with one errand.

use std::collections::{HashMap, HashSet};

use super::{Errand, Leg, Mark, MarkStyle, Trace, TraceStyle, Traces, errand::moved, traces::MOST_LEGS_AHEAD};
use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, Dungeon, Event, State, Tile},
    search::Guide,
};

/// Those after so many have no number.
pub(crate) const MOST_NUMBERED: usize = 9;
/// More stretches than these could not be told apart in the scene.
const MOST_AT_ONCE: usize = 4;
const MOST_RETRACED: usize = 4;
/// Fewer moves than these would hide among the signs around the lantern.
const LEAST_MOVES_ON_SHOW: usize = 3;

/// What the scene shows of a parted route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excerpt {
    /// This stretch, and as many after it as stay plain.
    From(usize),
    Whole,
}

impl Excerpt {
    pub fn bold_stretch(self) -> usize {
        if let Self::From(index) = self { index } else { 0 }
    }

    /// `parts` is a parted route, last stretch first.
    pub fn style(self, parts: &mut [Trace]) {
        let bold = self.bold_stretch();
        let ahead = Vec::from_iter(parts.iter().rev().filter_map(|part| Some((part.stretch?, part))).skip(bold));
        let on_show = bold..bold + if self == Self::Whole { ahead.len() } else { plain_stretches(&ahead) };
        for part in parts {
            part.style = match part.stretch {
                Some(Stretch { index, .. }) if index == bold => TraceStyle::Route,
                Some(Stretch { index, .. }) if on_show.contains(&index) => TraceStyle::Later,
                Some(_) => TraceStyle::Withheld,
                None => part.style,
            };
        }
    }
}

/// How many make one plain line: all if they do, and else only enough to be seen.
fn plain_stretches(ahead: &[(Stretch, &Trace)]) -> usize {
    let (mut first_entered, mut pushes) =
        (HashMap::<_, _>::from_iter(ahead.first().map(|(first, _)| (first.from.cell, 0))), 0);
    let mut is_plain = |nth: usize, (stretch, path): (Stretch, &Trace)| {
        let firsts = Vec::from_iter(path.legs.iter().map(|leg| *first_entered.entry(leg.to).or_insert(nth)));
        // To turn back a little way along the last stretch is no tangle.
        let back = path.legs.iter().zip(&firsts).take_while(|&(leg, first)| first + 1 == nth && leg.keeps_its_floor());
        let crosses = firsts[back.take(MOST_RETRACED).count()..].iter().any(|&first| first < nth);
        // After some pushes, the pieces are far from where they are drawn.
        let is_outdated = pushes > usize::from(!stretch.errand.is_push()) && nth > 1;
        pushes += usize::from(stretch.errand.is_push());
        !crosses && !is_outdated
    };
    let plain = (0..ahead.len().min(MOST_AT_ONCE)).take_while(|&nth| is_plain(nth, ahead[nth])).count();
    let moves_in = |stretches: usize| {
        ahead[..stretches].iter().flat_map(|(_, path)| path.legs.iter()).filter(|leg| leg.from != leg.to).count()
    };
    (1..plain).find(|&enough| plain < ahead.len() && moves_in(enough) >= LEAST_MOVES_ON_SHOW).unwrap_or(plain)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    /// From 0.
    pub index: usize,
    /// How things stand when it begins, and when it ends.
    pub from: State,
    pub to: State,
    pub errand: Errand,
}

impl Stretch {
    /// Each stretch of a route, with its moves.
    pub fn all<'a>(
        dungeon: &'a Dungeon,
        mut from: State,
        mut moves: &'a [(Direction, State)],
    ) -> impl Iterator<Item = (Self, &'a [(Direction, State)])> {
        (0..).map_while(move |index| {
            let (length, errand) = first_stretch(dungeon, from, moves);
            let own = moves.split_off(..length)?;
            let to = own.last()?.1;
            Some((Self { index, from: std::mem::replace(&mut from, to), to, errand }, own))
        })
    }

    /// Each fall of a heavy thing in it, and each step of the minotaur after he has fallen. `legs` are its own.
    pub fn falls(self, dungeon: &Dungeon, legs: &[Leg]) -> Vec<[Cell; 2]> {
        let (mut state, mut moves) = (self.from, Vec::<[Cell; 2]>::new());
        for (event, _) in legs.iter().flat_map(|leg| {
            let events = dungeon.events(state, leg.direction);
            state = dungeon.step(state, leg.direction).unwrap_or(state);
            events
        }) {
            match event {
                Event::Fell { from, to } => moves.push([from, to]),
                Event::Stepped { from, to } if moves.iter().any(|&[_, landed]| landed == from) => {
                    moves.push([from, to])
                }
                _ => {}
            }
        }
        moves
    }

    /// The piece that it is about.
    pub fn piece(self, dungeon: &Dungeon) -> Tile {
        match self.errand {
            Errand::Walk => Tile::Start,
            Errand::Lure | Errand::DropMinotaur => Tile::Minotaur,
            Errand::Push | Errand::DropBoulder => Tile::Boulder,
            Errand::LureToPlate | Errand::PushToPlate => Tile::Plate,
            Errand::Plate | Errand::Lever | Errand::Key => dungeon.level().grid.tile(self.to.cell),
            Errand::Exit => Tile::Exit,
        }
    }

    /// Where it leaves each boulder that it moves, and the minotaur if it makes him fall.
    pub fn outcome(self, dungeon: &Dungeon) -> impl Iterator<Item = (Cell, Tile)> {
        let his_floor = dungeon.minotaur(self.from).map(|his| his.floor);
        moved(dungeon, self.from, self.to)
            .filter(move |&(cell, tile)| tile == Tile::Boulder || Some(cell.floor) != his_floor)
    }
}

/// A stretch ends when its errand is done, or before it would run along itself.
fn first_stretch(dungeon: &Dungeon, mut from: State, moves: &[(Direction, State)]) -> (usize, Errand) {
    let (mut walked, mut last, mut errand) = (HashSet::new(), Errand::Walk, Errand::Walk);
    for (index, &(way, to)) in moves.iter().enumerate() {
        let next = Errand::of_move(dungeon, from, to);
        let is_new = way == Direction::Wait || walked.insert([from.cell.min(to.cell), from.cell.max(to.cell)]);
        if !is_new || last.is_done_before(next) {
            return (index, errand);
        }
        (from, last, errand) = (to, next, errand.max(next));
    }
    (moves.len(), errand)
}

impl Trace {
    /// So many moves of the shortest route, parted.
    pub fn route_ahead(guide: &Guide, from: State, moves: usize) -> Vec<Self> {
        Self::parted(guide.dungeon(), from, &Vec::from_iter(guide.route(from).take(moves.min(MOST_LEGS_AHEAD))))
    }

    /// A route, parted only where the dungeon moves. The first stretch comes last, to be drawn over the others.
    pub fn parted(dungeon: &Dungeon, from: State, moves: &[(Direction, State)]) -> Vec<Self> {
        let trace =
            |from: State, moves: &[_]| Self::new(TraceStyle::Route, palette::ROUTE, from.cell, moves.iter().copied());
        if !dungeon.has_moving_parts() {
            return vec![trace(from, moves)];
        }
        let mut parts = Vec::from_iter(
            Stretch::all(dungeon, from, moves)
                .map(|(stretch, moves)| Self { stretch: Some(stretch), ..trace(stretch.from, moves) }),
        );
        parts.reverse();
        Excerpt::From(0).style(&mut parts);
        parts
    }
}

impl Traces {
    /// In order.
    pub fn stretches(&self) -> impl Iterator<Item = (Stretch, &Trace)> {
        self.paths.iter().rev().filter_map(|path| Some((path.stretch?, path)))
    }

    pub fn is_parted(&self) -> bool {
        self.stretches().nth(1).is_some()
    }

    /// The bold one and those after it.
    pub fn stretches_ahead(&self) -> impl Iterator<Item = (Stretch, &Trace)> {
        self.stretches().skip_while(|(_, path)| path.style != TraceStyle::Route)
    }

    pub fn stretches_on_show(&self) -> impl Iterator<Item = (Stretch, &Trace)> {
        self.stretches().filter(|(_, path)| path.style != TraceStyle::Withheld)
    }

    /// The stretches on show as one line, whose lanes keep it off itself.
    pub fn line_on_show(&self) -> Trace {
        Trace::of_legs(
            TraceStyle::Route,
            palette::ROUTE,
            self.stretches_on_show().flat_map(|(_, path)| path.legs.iter().copied()).collect(),
        )
    }

    /// Shows an excerpt, if the route has it, and what will have moved from `now` by the time that it begins.
    pub fn bring_out(&mut self, excerpt: Excerpt, dungeon: &Dungeon, now: State) {
        let Some((Stretch { from, .. }, _)) = self.stretches().nth(excerpt.bold_stretch()) else { return };
        excerpt.style(&mut self.paths);
        let lantern = (from.cell != now.cell).then_some((from.cell, Tile::Start));
        let moved = moved(dungeon, now, from).chain(lantern);
        self.marks.extend(moved.map(|(cell, tile)| Mark::new(cell, MarkStyle::Figure(tile), palette::tile(tile))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, store::built_in_packs};

    fn parted(dungeon: &Dungeon) -> Traces {
        let guide = Guide::new(dungeon.clone(), &Default::default()).unwrap();
        Traces { paths: Trace::route_ahead(&guide, dungeon.start(), usize::MAX), marks: Vec::new() }
    }

    #[test]
    fn a_route_is_parted_after_each_errand_unless_nothing_moves() {
        let letters = |trace: &Trace| String::from_iter(trace.legs.iter().map(|leg| leg.direction.letter()));
        let parts = |picture| Vec::from_iter(parted(&dungeon(picture)).paths.iter().rev().map(letters));
        assert_eq!(parts("S.....L/####.##/E+...##"), ["EEEEEE", "WWSSWWWW"]);
        assert_eq!(parts("S.L...+.E"), ["EE", "EEEEEE"]);
        assert_eq!(parts("S@.../###E#"), ["EEE", "S"]);
        assert_eq!(parts("a....SAE"), ["WWWWWEEEEEEE"]);
    }

    #[test]
    fn a_stretch_that_is_brought_out_shows_where_things_will_stand() {
        let level = dungeon("S@.../###E#");
        let brought_out = |index| {
            let mut traces = parted(&level);
            traces.bring_out(Excerpt::From(index), &level, level.start());
            let figures = traces.marks.iter().map(|mark| (mark.cell.column, mark.style));
            (traces.route_legs().count(), Vec::from_iter(figures))
        };
        assert_eq!([0, 2].map(brought_out), [(3, vec![]), (3, vec![])]);
        assert_eq!(
            brought_out(1),
            (1, vec![(4, MarkStyle::Figure(Tile::Boulder)), (3, MarkStyle::Figure(Tile::Start))])
        );
    }

    #[test]
    fn a_stretch_tells_where_a_boulder_ends_and_where_the_minotaur_lands() {
        let outcome = |picture| {
            let level = dungeon(picture);
            let (first, _) = parted(&level).stretches().next().unwrap();
            Vec::from_iter(first.outcome(&level).map(|(cell, tile)| (cell.to_array(), tile)))
        };
        assert_eq!(outcome("##.#|S@.E"), [([0, 0, 2], Tile::Boulder)]);
        assert_eq!(outcome("#######.#|E.S.....M"), [([0, 0, 7], Tile::Minotaur)]);
        assert_eq!(outcome("E.S......M"), []);
    }

    #[test]
    fn a_fall_is_told_from_its_hole_and_not_from_where_the_thing_stood() {
        let level = dungeon("#######.#|E.S.....M");
        let traces = parted(&level);
        let (first, path) = traces.stretches().next().unwrap();
        assert_eq!(first.falls(&level, &path.legs), [[Cell::new(1, 0, 7), Cell::new(0, 0, 7)]]);
    }

    #[test]
    fn the_scene_has_all_of_a_plain_route_and_of_any_other_only_enough_to_be_seen() {
        let on_show = |picture, excerpt| {
            let level = dungeon(picture);
            let mut traces = parted(&level);
            traces.bring_out(excerpt, &level, level.start());
            Vec::from_iter(traces.stretches_on_show().map(|(stretch, _)| stretch.index))
        };
        let straight_on = [0, 1, 2, 5].map(|bold| on_show("Sa.b.c.d.L.+ABCDE", Excerpt::From(bold)));
        assert_eq!(straight_on, [vec![0, 1], vec![1, 2], vec![2, 3, 4, 5], vec![5]]);
        assert_eq!(on_show("bA.S.aBL+E", Excerpt::From(0)), [0, 1]);
        assert_eq!(["L..S+E", "L.....S+E"].map(|picture| on_show(picture, Excerpt::From(0)).len()), [2, 1]);
        assert_eq!(on_show("bA.S.aBL+E", Excerpt::Whole), [0, 1, 2, 3]);
    }

    #[test]
    fn a_stretch_that_comes_back_along_the_last_has_a_lane_of_its_own() {
        let line = parted(&dungeon("L.S+E")).line_on_show();
        assert_eq!(
            Vec::from_iter(line.legs.iter().map(|leg| leg.aside().z != 0.0)),
            [false, false, true, true, true, true]
        );
    }

    #[test]
    fn the_stretches_of_every_level_join_up_and_none_runs_along_itself() {
        for entry in built_in_packs().into_iter().flat_map(|pack| pack.entries) {
            let level = Dungeon::new(entry.level.clone()).unwrap();
            let (traces, mut reached) = (parted(&level), level.start().cell);
            for (index, (stretch, path)) in traces.stretches().enumerate() {
                assert_eq!((stretch.index, path.legs[0].from), (index, reached), "{}", entry.title);
                reached = path.legs.last().unwrap().to;
                assert_eq!(stretch.errand == Errand::Exit, level.is_exit(reached), "{}", entry.title);
                let mut walked = HashSet::new();
                assert!(path.legs.iter().all(|leg| leg.from == leg.to || walked.insert(leg.ends())), "{}", entry.title);
            }
            let line = traces.line_on_show();
            assert!(line.legs.array_windows().all(|[leg, next]| leg.to == next.from), "{}", entry.title);
        }
    }
}
