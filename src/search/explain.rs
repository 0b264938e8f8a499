//! What the flood tells beyond the verdict: all shortest routes, all exits, and why a level traps.

use std::sync::Arc;

use num_bigint::BigUint;

use super::{
    ExitDistances, Progress, StateSpace, Survey,
    both::both,
    count::{Rounded, Tally},
    fewest_rocks,
    words::Cells,
};
use crate::dungeon::{Cell, Dungeon, Fault, Key, Tile};

/// Above this many cells the exact count would take too long, and it is rounded.
const MOST_CELLS_COUNTED_EXACTLY: usize = 1 << 18;

#[derive(Debug)]
pub(crate) struct Explanation {
    pub minutes: Option<u32>,
    /// The number of different shortest move sequences, in decimal, or rounded as `~3.99e360`.
    pub shortest_routes: String,
    /// The cells that the flood stands on, the start included, unless the level has too many states to tell.
    pub reachable: Option<usize>,
    /// In reading order, each with its minutes. Where the states are too many, only the nearest.
    pub exits: Vec<(Cell, Option<u32>)>,
    pub exit_count: usize,
    /// On a trapped plain level, a smallest list of rocks whose removal lets the player out.
    pub dig: Option<Vec<Cell>>,
    /// The doors that the flood came up to and never opened.
    pub shut_doors: Vec<(Cell, Key)>,
    pub on_a_shortest_route: Cells,
}

impl Explanation {
    pub fn of(dungeon: &Dungeon, progress: &Progress) -> Result<Self, Fault> {
        let space = Arc::new(StateSpace::widest(dungeon.clone(), progress)?);
        let is_large = dungeon.size().cells() > MOST_CELLS_COUNTED_EXACTLY;
        let (survey, exit_distances) =
            both(is_large, || Survey::of(space.clone(), progress), || ExitDistances::of(space.clone(), progress));
        Ok(Self::new(&survey, &exit_distances, usize::MAX, progress))
    }

    /// It lists at most so many exits, and as many doors.
    pub fn new(survey: &Survey, exit_distances: &ExitDistances, most_listed: usize, progress: &Progress) -> Self {
        let dungeon = survey.dungeon();
        let size = survey.dungeon().size();
        let mut exits: Vec<_> =
            dungeon.level().all_exits().take(most_listed).map(|exit| (exit, survey.minutes_to_exit(exit))).collect();
        exits.sort_unstable();
        let minutes = exit_distances.verdict().minutes();
        let is_complete = survey.space().passes_exits();
        exits.retain(|&(_, own)| is_complete || own == minutes);
        let count =
            if size.cells() <= MOST_CELLS_COUNTED_EXACTLY { count_routes::<BigUint> } else { count_routes::<Rounded> };
        let (shortest_routes, on_a_shortest_route) = count(exit_distances, progress);
        let is_shut =
            |cell| is_complete && !survey.reaches(cell) && size.neighbours(cell).any(|near| survey.reaches(near));
        Self {
            minutes,
            shortest_routes,
            reachable: is_complete.then(|| survey.reachable()),
            exits,
            exit_count: dungeon.level().all_exits().count(),
            dig: (minutes.is_none() && dungeon.is_plain()).then(|| fewest_rocks(dungeon, progress)).flatten(),
            shut_doors: dungeon
                .level()
                .grid
                .features()
                .filter_map(|(cell, tile)| match tile {
                    Tile::Door(key) if is_shut(cell) => Some((cell, key)),
                    _ => None,
                })
                .take(most_listed)
                .collect(),
            on_a_shortest_route,
        }
    }
}

/// Each state on a shortest route carries the number of ways to it. Also gives the cells of all those routes.
fn count_routes<T: Tally>(exit_distances: &ExitDistances, progress: &Progress) -> (String, Cells) {
    let mut ways = vec![T::one()];
    let mut later = Vec::new();
    let cells = exit_distances.follow_every_route(progress, |states, moves| {
        later.resize_with(states, T::default);
        for &[from, to] in moves.iter() {
            later[to as usize] += &ways[from as usize];
        }
        std::mem::swap(&mut ways, &mut later);
        later.clear();
    });
    let routes = exit_distances.verdict().minutes().and_then(|_| T::sum(ways.iter()));
    (routes.unwrap_or_default().to_string(), cells)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        dungeon::{
            CellLimit, Exits, Grid, Level, Size, State,
            testing::{dungeon, plain_dungeons, puzzle_dungeons, seeded},
        },
        search::shortest_escape,
    };

    fn explain(dungeon: &Dungeon) -> Explanation {
        Explanation::of(dungeon, &Progress::default()).unwrap()
    }

    /// Tries every sequence of `left` more moves, and gathers the cells of those that end on an exit.
    fn every_route(dungeon: &Dungeon, from: State, left: u32, cells: &mut BTreeSet<Cell>) -> u64 {
        let routes = match left {
            0 => dungeon.is_exit(from.cell).into(),
            _ => dungeon.moves(from).map(|(_, next)| every_route(dungeon, next, left - 1, cells)).sum(),
        };
        cells.extend((routes > 0).then_some(from.cell));
        routes
    }

    /// Whether removing some `left` of `rocks` lets the player out.
    fn can_dig_out(level: &Level, rocks: &[Cell], left: usize) -> bool {
        if left == 0 {
            return shortest_escape(&Dungeon::new(level.clone()).unwrap(), &Progress::default()).unwrap().is_some();
        }
        (0..rocks.len()).any(|first| {
            let mut dug = level.clone();
            dug.grid.set(rocks[first], Tile::Air);
            can_dig_out(&dug, &rocks[first + 1..], left - 1)
        })
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn counts_and_exits_agree_with_brute_force(dungeon in prop_oneof![plain_dungeons([3, 3, 4]), puzzle_dungeons([2, 3, 4])]) {
            let found = explain(&dungeon);
            let reached = pathfinding::prelude::dijkstra_all(&dungeon.start(), |&state| dungeon.moves(state).map(|(_, next)| (next, 1u32)));
            let minutes_to = |cell| reached.iter().filter(|(state, _)| state.cell == cell).map(|(_, &(_, minutes))| minutes).min();
            let exits = dungeon.size().all_cells().filter(|&cell| dungeon.is_exit(cell));
            prop_assert_eq!(&found.exits, &exits.map(|exit| (exit, minutes_to(exit))).collect::<Vec<_>>());
            prop_assert_eq!(found.reachable.unwrap(), reached.keys().chain([&dungeon.start()]).map(|state| state.cell).collect::<BTreeSet<_>>().len());

            let mut cells = BTreeSet::new();
            let routes = found.minutes.map_or(0, |minutes| every_route(&dungeon, dungeon.start(), minutes, &mut cells));
            prop_assert_eq!(&found.shortest_routes, &routes.to_string());
            let marked = dungeon.size().all_cells().filter(|&cell| found.on_a_shortest_route.contains(cell));
            prop_assert_eq!(marked.collect::<BTreeSet<_>>(), cells);
        }

        #[test]
        fn the_dig_is_the_smallest_that_works(dungeon in plain_dungeons([2, 4, 4])) {
            let (found, level) = (explain(&dungeon), dungeon.level());
            prop_assert_eq!(found.dig.is_some(), found.minutes.is_none());
            if let Some(dig) = found.dig {
                let rocks: Vec<Cell> = level.size().all_cells().filter(|&cell| level.grid.tile(cell) == Tile::Rock).collect();
                prop_assert!(can_dig_out(level, &dig, dig.len()) && !can_dig_out(level, &rocks, dig.len() - 1));
            }
        }
    }

    #[test]
    fn the_open_cube_has_87_factorial_over_29_factorial_cubed_routes() {
        let mut grid = Grid::filled(Size::new([30; 3], CellLimit::Window).unwrap(), Tile::Air);
        grid.set(Cell::new(0, 0, 0), Tile::Start);
        grid.set(Cell::new(29, 29, 29), Tile::Exit);
        let factorial = |of: u32| (1..=of).map(BigUint::from).product::<BigUint>();
        assert_eq!(
            explain(&Dungeon::new(Level::new(grid)).unwrap()).shortest_routes,
            (factorial(87) / factorial(29).pow(3)).to_string()
        );
    }

    #[test]
    fn a_rock_dug_from_the_border_becomes_an_exit() {
        let level = Level { exits: Exits::Border, ..crate::dungeon::testing::level("###/#S#/###") };
        assert_eq!(explain(&Dungeon::new(level).unwrap()).dig.map(|dig| dig.len()), Some(1));
    }

    #[test]
    fn only_doors_that_the_water_came_to_are_named_as_shut() {
        let found = explain(&dungeon("aSABbCE"));
        assert_eq!((found.shut_doors, found.dig), (vec![(Cell::new(0, 0, 3), Key::ALL[1])], None));
    }
}
