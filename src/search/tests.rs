//! Holds the searches to the `pathfinding` crate, run over rules written a second time.

use proptest::prelude::*;

use super::{
    plain_rules::{End, Position, Rules},
    *,
};
use crate::dungeon::{
    Direction, Dungeon, Fate, Fault, State, Stop,
    testing::{dungeon, moving_dungeons, plain_dungeons, puzzle_dungeons, replay, seeded},
};

fn assert_agrees(dungeon: &Dungeon, states: impl Iterator<Item = State>) {
    let rules = Rules { level: dungeon.level(), passes_exits: false };
    let escape = shortest_escape(dungeon, &Progress::default()).unwrap();
    assert_eq!(Verdict::of(escape.as_ref()).minutes(), rules.minutes_out(&rules.start()));
    assert_eq!(verdict(dungeon, &Progress::default()), Ok(Verdict::of(escape.as_ref())));
    if let Some(escape) = &escape {
        assert_eq!(replay(dungeon, dungeon.start(), &escape.route).cell, escape.exit);
    }

    let exit_distances = ExitDistances::new(dungeon.clone(), &Progress::default()).unwrap();
    for state in states {
        let expected = rules.minutes_out(&Position::of(dungeon, state));
        assert_eq!(exit_distances.minutes_left(state), expected);
        let route: Vec<_> = exit_distances.route(state).map(|(direction, _)| direction).collect();
        assert_eq!(route.len() as u32, expected.unwrap_or(0));
        if expected.is_some() {
            replay(dungeon, state, &route);
        }
    }
}

/// Whether they can be reached or not.
fn some_states(dungeon: &Dungeon) -> impl Iterator<Item = State> {
    let open = dungeon.size().all_cells().filter(|&cell| dungeon.level().grid.tile(cell) != crate::dungeon::Tile::Rock);
    open.step_by(3).flat_map(|cell| dungeon.dense_states_at(cell).step_by(3))
}

/// Every state of a run, with each of its moves held to the plain rules.
fn checked_states(dungeon: &Dungeon) -> Vec<State> {
    let rules = Rules { level: dungeon.level(), passes_exits: false };
    assert_eq!(Position::of(dungeon, dungeon.start()), rules.start());
    let onward =
        |&state: &State| dungeon.moves(state).map(|(_, next)| next).filter(move |_| !dungeon.is_exit(state.cell));
    let states: Vec<State> = pathfinding::prelude::bfs_reach(dungeon.start(), onward).take(400).collect();
    for &state in states.iter().filter(|state| !dungeon.is_exit(state.cell)) {
        for direction in Direction::WITH_WAIT {
            let ours = dungeon.step(state, direction);
            let last_event = dungeon.events(state, direction).pop().map_or(state, |(_, after)| after);
            assert!(ours.is_err() || ours == Ok(last_event));
            let ours = ours.map(|next| Position::of(dungeon, next)).map_err(|stop| match stop {
                Stop::Refused(_) => End::Refused,
                Stop::Fatal(Fate::Caught) => End::Caught,
                Stop::Fatal(Fate::Crushed) => End::Crushed,
            });
            assert_eq!(ours, rules.step(&Position::of(dungeon, state), direction.letter()));
        }
    }
    states
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn plain_levels_agree_with_an_independent_search(dungeon in plain_dungeons([4, 7, 7])) {
        assert_agrees(&dungeon, some_states(&dungeon));
    }

    #[test]
    fn levels_with_keys_portals_currents_and_pits_agree_with_an_independent_search(dungeon in puzzle_dungeons([3, 6, 6])) {
        assert_agrees(&dungeon, some_states(&dungeon));
    }

    #[test]
    fn what_is_explained_agrees_with_the_plain_rules(dungeon in moving_dungeons([2, 4, 5])) {
        let rules = Rules { level: dungeon.level(), passes_exits: true };
        let found = Explanation::of(&dungeon, &Progress::default()).unwrap();
        let flood = rules.flood();
        for (exit, minutes) in found.exits {
            let there = flood.iter().filter(|(now, _)| now.you == exit.to_array().map(|number| number as i32));
            prop_assert_eq!(minutes, there.map(|(_, &(minutes, _))| minutes).min());
        }
        let ends = flood.iter().filter(|(now, (minutes, _))| rules.is_exit(now.you) && Some(*minutes) == found.minutes);
        prop_assert_eq!(found.shortest_routes, ends.map(|(_, (_, ways))| ways).sum::<u128>().to_string());
        prop_assert_eq!(found.reachable.unwrap(), flood.keys().map(|now| now.you).collect::<std::collections::HashSet<_>>().len());
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn with_every_tile_each_move_and_the_hints_agree_with_the_plain_rules(dungeon in moving_dungeons([3, 4, 5])) {
        let states = checked_states(&dungeon);
        assert_agrees(&dungeon, states.iter().copied().step_by(states.len() / 6 + 1));
    }
}

#[test]
fn a_search_that_runs_out_of_room_never_says_trapped() {
    let hall = dungeon("S......../........./..@...@../........./....@..../........./..@....../........#/.......#E");
    assert_eq!(verdict(&hall, &Progress::default()), Err(Fault::TooOpen));
}

#[test]
fn a_route_crosses_itself_to_fetch_a_key() {
    let escape = shortest_escape(&dungeon("a.SAE"), &Progress::default()).unwrap().unwrap();
    assert_eq!(crate::dungeon::Direction::spell(&escape.route), "WWEEEE");
}

#[test]
fn the_verdict_has_the_judges_wording() {
    assert_eq!(Verdict(Some(1)).to_string(), "Escaped in 1 minute(s).");
    assert_eq!(Verdict(None).to_string(), "Trapped!");
}

#[test]
fn a_cancelled_search_stops_at_once() {
    for picture in ["S.a..E", "S.@../....E"] {
        let progress = Progress::default();
        progress.cancel();
        assert_eq!(shortest_escape(&dungeon(picture), &progress), Ok(None));
        assert_eq!(progress.states(), 1);
    }
}

#[test]
fn a_level_with_too_many_states_is_sound_if_an_exit_is_met_and_a_hint_searches_from_the_player() {
    let room = dungeon("S......../........./....@..../........./..@...@../........./........./........./........E");
    let progress = &Progress::default();
    let space = std::sync::Arc::new(StateSpace::until(&room, reached::Until::FirstExit, progress).unwrap());
    let exit_distances = ExitDistances::of(space.clone(), progress);
    assert_eq!((exit_distances.verdict(), exit_distances.route(room.start()).count()), (Verdict(Some(16)), 16));
    let astray = replay_to(&room, "EEESNWWW");
    let pushed = replay_to(&room, "SSEEEEW");
    assert!(exit_distances.knows(astray) && !exit_distances.knows(pushed));
    assert_eq!(ExitDistances::from_state(&room, pushed, progress).unwrap().minutes_left(pushed), Some(11));
    assert_eq!(Exploration::new(&space, Algorithm::BreadthFirst, progress).minutes(), Some(16));
    assert!(Exploration::new(&space, Algorithm::EveryPath, progress).capped);
    assert_eq!(problems(room.level(), progress), []);
}

fn replay_to(dungeon: &Dungeon, moves: &str) -> State {
    let moves = crate::dungeon::Direction::read_all(moves).unwrap();
    moves.into_iter().fold(dungeon.start(), |state, way| dungeon.step(state, way).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_search_that_stops_at_the_first_exit_is_right_in_all_that_it_knows(dungeon in moving_dungeons([2, 4, 4])) {
        let progress = &Progress::default();
        let whole = ExitDistances::new(dungeon.clone(), progress).unwrap();
        let partial = ExitDistances::from_state(&dungeon, dungeon.start(), progress).unwrap();
        prop_assert!(partial.knows(dungeon.start()));
        for state in checked_states(&dungeon).into_iter().filter(|&state| partial.knows(state)) {
            prop_assert_eq!(partial.minutes_left(state), whole.minutes_left(state));
        }
        let survey = Survey::of(StateSpace::widest(dungeon, progress).unwrap().into(), progress);
        let routes = |exit_distances| Explanation::new(&survey, exit_distances, 0, progress).shortest_routes;
        prop_assert_eq!(routes(&partial), routes(&whole));
    }
}
