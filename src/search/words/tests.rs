use std::collections::{BTreeMap, BTreeSet, HashMap};

use proptest::prelude::*;

use super::*;
use crate::{
    dungeon::{
        Cell, CellLimit, Exits, Grid, Level, Size, State,
        testing::{dungeon, plain_dungeons, replay, seeded},
    },
    search::{Distances, ExitDistances, Explanation, StateSpace, Survey},
};

/// By another crate's search, a state at a time through the step function.
fn minutes_from(dungeon: &Dungeon, start: State) -> HashMap<State, u32> {
    let moves = |&state: &State| dungeon.moves(state).map(|(_, next)| (next, 1u32));
    let reached = pathfinding::prelude::dijkstra_all(&start, moves).into_iter();
    reached.map(|(state, (_, minutes))| (state, minutes)).chain([(start, 0)]).collect()
}

fn nearest_exit(dungeon: &Dungeon, reached: &HashMap<State, u32>) -> Option<u32> {
    reached.iter().filter(|(state, _)| dungeon.is_exit(state.cell)).map(|(_, &minutes)| minutes).min()
}

fn assert_agrees(dungeon: &Dungeon) {
    let (progress, reached) = (&Progress::default(), minutes_from(dungeon, dungeon.start()));
    let expected = nearest_exit(dungeon, &reached);
    assert_eq!(minutes(dungeon, progress), expected);
    if let Some(exit) = dungeon.only_exit().filter(|_| dungeon.is_plain()) {
        let swept = sweep::minutes_within(&dungeon.level().grid, dungeon.start().cell, exit, usize::MAX);
        assert_eq!(swept.ok(), Some(expected));
    }
    let found = escape(dungeon, progress);
    assert_eq!(found.as_ref().map(|escape| escape.route.len() as u32), expected);
    assert!(found.is_none_or(|escape| replay(dungeon, dungeon.start(), &escape.route).cell == escape.exit));

    let (distances, mut first) = (Distances::new(dungeon), BTreeMap::<Cell, u32>::new());
    for (state, &minutes) in &reached {
        first.entry(state.cell).and_modify(|least| *least = minutes.min(*least)).or_insert(minutes);
    }
    for cell in dungeon.size().all_cells() {
        let arrival = distances.first_arrival(cell);
        assert_eq!(arrival.map(|(minutes, _)| minutes), first.get(&cell).copied());
        assert!(arrival.is_none_or(|(minutes, state)| reached[&state] == minutes));
    }
    let survey = Survey::of(StateSpace::widest(dungeon.clone(), progress).unwrap().into(), progress);
    assert!(dungeon.level().all_exits().all(|exit| survey.minutes_to_exit(exit) == first.get(&exit).copied()));
    let open = dungeon.level().grid.symbols().iter().filter(|&&symbol| symbol != b'#').count();
    assert_eq!((survey.reachable(), survey.unreached().count()), (first.len(), open - first.len()));

    let exit_distances = ExitDistances::new(dungeon.clone(), progress).unwrap();
    let (_, last) = first.last_key_value().and_then(|(&cell, _)| distances.first_arrival(cell)).unwrap();
    assert_eq!(exit_distances.verdict().minutes(), expected);
    let on_a_route = |&(&state, &minutes): &(&State, &u32)| {
        expected.is_some() && exit_distances.minutes_left(state).map(|left| minutes + left) == expected
    };
    let cells = BTreeSet::from_iter(reached.iter().filter(on_a_route).map(|(state, _)| state.cell));
    assert_eq!(BTreeSet::from_iter(exit_distances.follow_every_route(progress, |_, _| {}).iter()), cells);
    assert_eq!(exit_distances.minutes_left(last), nearest_exit(dungeon, &minutes_from(dungeon, last)));
}

/// Every shape of brick, with sides on both sides of each boundary, from open ground to nearly solid rock.
fn around_word_boundaries(features: &'static [u8]) -> impl Strategy<Value = Dungeon> {
    let long = prop::sample::select(vec![2, 3, 4, 5, 7, 8, 9, 16, 17, 30, 31, 32, 33, 63, 64, 65, 127, 128, 129]);
    let thin = (1..10u64, 1..10u64, long).prop_map(|sides| Vec::from(<[u64; 3]>::from(sides))).prop_shuffle();
    (prop_oneof![9 => thin, 1 => prop::collection::vec(15..19u64, 3)], 0..65u8).prop_flat_map(move |(sides, rock)| {
        let size = Size::new(sides.try_into().unwrap(), CellLimit::Window).unwrap();
        let symbols =
            prop::collection::vec((0..100u8).prop_map(move |roll| if roll < rock { b'#' } else { b'.' }), size.cells());
        let places = prop::collection::vec(0..size.cells(), 2..=features.len());
        (symbols, places, prop::bool::weighted(0.1)).prop_filter_map("a fault", move |(mut symbols, places, border)| {
            places.into_iter().zip(features).rev().for_each(|(place, &symbol)| symbols[place] = symbol);
            let exits = if border { Exits::Border } else { Exits::Marked };
            Dungeon::new(Level { exits, ..Level::new(Grid::from_symbols(size, symbols)) }).ok()
        })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn plain_levels_agree_with_a_search_by_states(dungeon in prop_oneof![around_word_boundaries(b"SE"), plain_dungeons([40, 40, 4])]) {
        assert_agrees(&dungeon);
    }

    #[test]
    fn tiles_among_plain_cells_agree_with_a_search_by_states(dungeon in around_word_boundaries(b"SEaAA+L-_11>v<^ooB")) {
        assert_agrees(&dungeon);
    }
}

#[test]
fn the_sweep_takes_an_open_hall_and_leaves_a_winding_corridor_to_the_flood() {
    let (open, wall) = (".".repeat(40), "#".repeat(39));
    let hall = format!("S{open}/{}/{open}E", vec![format!(".{open}"); 20].join("/"));
    assert_eq!(minutes_at_once(&dungeon(&hall)), Some(Some(61)));
    let snake = format!("S{wall}/{}{wall}E", format!("{open}/{wall}./{open}/.{wall}/").repeat(9) + &open + "/");
    assert_eq!(minutes_at_once(&dungeon(&snake)), None);
}

#[test]
fn minutes_that_need_a_third_byte_are_kept() {
    let (there, turn) = (".".repeat(16_000), "#".repeat(15_999));
    let snake = format!("S{}/{turn}./{there}/.{turn}/{there}/{turn}./{there}/.{turn}/{}E", &there[1..], &there[1..]);
    let (snake, progress) = (dungeon(&snake), &Progress::default());
    assert_eq!(ExitDistances::new(snake.clone(), progress).unwrap().verdict().minutes(), Some(80_003));
    assert_eq!(Explanation::of(&snake, progress).unwrap().on_a_shortest_route.count(), 80_004);
    assert_eq!(Distances::new(&snake).minutes_to(Cell::new(0, 8, 15_999)), Some(80_003));
}

#[test]
fn a_long_route_along_the_bottom_of_a_later_layer_is_counted() {
    let bottom = format!("Sa{}AE", ".".repeat(300));
    let level = dungeon(&[bottom].into_iter().chain(vec!["#".repeat(304); 16]).collect::<Vec<_>>().join("|"));
    assert_eq!(Explanation::of(&level, &Progress::default()).unwrap().shortest_routes, "1");
}
