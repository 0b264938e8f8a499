//! A route that comes back on itself would be a tangle, so it is parted into numbered stretches, each with one errand.

use std::collections::{HashMap, HashSet};

use super::{Errand, Leg, Mark, MarkStyle, Trace, TraceStyle, Traces, errand::moved, traces::MOST_LEGS_AHEAD};
use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, Dungeon, State, Tile},
    search::Guide,
};

/// Those after so many have no number.
pub(crate) const MOST_NUMBERED: usize = 9;
/// More than these could not be told apart in the scene.
const MOST_AT_ONCE: usize = 4;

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

    /// The piece that it is about.
    pub fn piece(self, dungeon: &Dungeon) -> Tile {
        match self.errand {
            Errand::Walk => Tile::Start,
            Errand::Lure | Errand::LureToPlate | Errand::DropMinotaur => Tile::Minotaur,
            Errand::Push | Errand::DropBoulder | Errand::PushToPlate => Tile::Boulder,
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
            |style, from: State, moves: &[_]| Self::new(style, palette::ROUTE, from.cell, moves.iter().copied());
        if !dungeon.has_moving_parts() {
            return vec![trace(TraceStyle::Route, from, moves)];
        }
        let mut parts = Vec::from_iter(Stretch::all(dungeon, from, moves).map(|(stretch, moves)| {
            let style = if stretch.index == 0 { TraceStyle::Route } else { TraceStyle::Later };
            Self { stretch: Some(stretch), ..trace(style, stretch.from, moves) }
        }));
        parts.reverse();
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

    /// Those that the scene draws in full: the bold one, the next, and more for as long as they would not be a tangle.
    pub fn stretches_on_show(&self) -> Vec<(Stretch, &Trace)> {
        let (mut first_entered, mut pushes) = (HashMap::new(), 0);
        let mut is_plain = |&(nth, (stretch, path)): &(usize, (Stretch, &Trace))| {
            // To turn back along the last stretch is no tangle.
            let crosses = path.legs.iter().any(|leg| *first_entered.entry(leg.to).or_insert(nth) + 1 < nth);
            // After some pushes, the pieces are far from where they are drawn.
            let is_outdated = pushes > usize::from(!stretch.errand.is_push()) && nth > 1;
            pushes += usize::from(stretch.errand.is_push());
            !crosses && !is_outdated
        };
        self.stretches_ahead()
            .take(MOST_AT_ONCE)
            .enumerate()
            .take_while(|it| is_plain(it))
            .map(|(_, shown)| shown)
            .collect()
    }

    /// The route after the bold stretch without its loops: it leaves each cell as the route does for the last time.
    pub fn main_line(&self) -> Vec<Leg> {
        let legs = Vec::from_iter(self.stretches_ahead().skip(1).flat_map(|(_, path)| path.legs.iter().copied()));
        let last_to_leave =
            HashMap::<Cell, usize>::from_iter(legs.iter().enumerate().map(|(index, leg)| (leg.from, index)));
        let onward = |index: usize| legs.get(index).map(|leg| last_to_leave[&leg.from]);
        std::iter::successors(onward(0), |index| onward(index + 1)).map(|index| legs[index]).collect()
    }

    /// Makes a stretch the bold one, if there is such a stretch, and shows what will have moved from `now` by then.
    pub fn bring_out(&mut self, index: usize, dungeon: &Dungeon, now: State) {
        let Some((Stretch { from, .. }, _)) = self.stretches().nth(index) else { return };
        for path in &mut self.paths {
            if let Some(stretch) = path.stretch {
                path.style = if stretch.index == index { TraceStyle::Route } else { TraceStyle::Later };
            }
        }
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
            traces.bring_out(index, &level, level.start());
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
    fn the_scene_has_the_next_two_stretches_and_more_until_they_cross_or_the_boulders_have_moved() {
        let on_show = |(picture, bold)| {
            let level = dungeon(picture);
            let mut traces = parted(&level);
            traces.bring_out(bold, &level, level.start());
            Vec::from_iter(traces.stretches_on_show().into_iter().map(|(stretch, _)| stretch.index))
        };
        let straight_on = [0, 2, 5].map(|bold| ("Sa.b.c.d.L.+ABCDE", bold));
        assert_eq!(straight_on.map(on_show), [vec![0, 1, 2, 3], vec![2, 3, 4, 5], vec![5]]);
        let [crossing, pushing] =
            ["bA.S.aBL+E", "S@.###/#.####/#@####/#.@..#/#.#E##"].map(|picture| on_show((picture, 0)));
        assert_eq!((crossing, pushing), (vec![0, 1], vec![0, 1]));
    }

    #[test]
    fn the_main_line_runs_from_the_bold_stretch_to_the_exit_without_its_detours() {
        let main_line = |(picture, bold)| {
            let level = dungeon(picture);
            let mut traces = parted(&level);
            traces.bring_out(bold, &level, level.start());
            String::from_iter(traces.main_line().iter().map(|leg| leg.direction.letter()))
        };
        let with_a_key_aside = [0, 1, 2].map(|bold| ("SL..+AE/##.####/##a####", bold));
        assert_eq!(with_a_key_aside.map(main_line), ["EEEEE", "NNEEEE", ""]);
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
            let line = traces.main_line();
            assert!(line.array_windows().all(|[leg, next]| leg.to == next.from), "{}", entry.title);
            assert_eq!(line.last().map(|leg| leg.to), traces.is_parted().then_some(reached), "{}", entry.title);
            assert_eq!(HashSet::<Cell>::from_iter(line.iter().map(|leg| leg.to)).len(), line.len(), "{}", entry.title);
        }
    }
}
