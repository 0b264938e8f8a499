use proptest::prelude::*;

use super::*;
use crate::{
    dungeon::{
        CellLimit, Level, Size,
        testing::{dungeon, moving_dungeons, seeded},
    },
    search::{ExitDistances, Explanation, Rating},
};

fn told(dungeon: &Dungeon, doubts: bool) -> Vec<String> {
    let found = findings(dungeon, &Progress::default());
    found.iter().filter(|finding| finding.is_doubt() == doubts).map(Finding::to_string).collect()
}

fn doubts(picture: &str) -> Vec<String> {
    told(&dungeon(picture), true)
}

#[test]
fn a_sound_level_raises_no_doubt_and_tells_what_each_piece_is_worth() {
    assert_eq!(doubts("a.SAE/#.###"), [""; 0]);
    assert_eq!(
        told(&dungeon("a.SAE/#.###"), false),
        [
            "a player can never get stuck",
            "without key a at 0,0,0: no way out",
            "without door A at 0,0,3: 2 min",
            "there is only one shortest route",
            "1 cell is on no shortest escape"
        ]
    );
}

#[test]
fn a_tunnel_makes_the_door_and_its_key_pointless() {
    assert_eq!(
        doubts("a..SAE/###..."),
        ["key a at 0,0,0 does not matter: the same time without it"],
        "the door still costs the two minutes of the way round"
    );
    assert_eq!(doubts("a..SA/###.E").len(), 2);
}

#[test]
fn a_current_that_strands_the_player_is_shown_with_the_moves() {
    assert_eq!(
        doubts("E.S.>>."),
        [
            "stuck for good at 0,0,4, after the moves EE",
            "the current at 0,0,4 does not matter: the same time without it"
        ]
    );
    let rest = told(&dungeon("E.S.>>."), false);
    assert!(rest.contains(&"a player is stuck in 3 of the 7 possible positions".into()), "{rest:?}");
    assert!(rest.contains(&"2 cells are on no shortest escape, 1 of them on no escape at all".into()));
}

#[test]
fn among_boulders_a_wrong_push_is_a_note_and_a_stranding_current_still_a_doubt() {
    let level = dungeon(".<.S@./###.../###..E");
    assert!(told(&level, true).contains(&"stuck for good at 0,0,1, after the moves WW".into()));
    let cornered = dungeon("S.../.@../#_#+/###E");
    assert!(told(&cornered, false).contains(&"stuck for good at 0,1,2, after the moves SEE".into()));
}

#[test]
fn a_pit_over_rock_and_a_shaft_that_leads_nowhere_are_doubted() {
    assert_eq!(doubts("oSE")[0], "there is only rock under the pit at 0,0,0");
    assert_eq!(doubts("S..#|.#.E"), ["no shortest escape takes the shaft at 0,0,0"]);
}

#[test]
fn shafts_by_the_dozen_are_not_doubted() {
    let hall = |length| format!("SE{0}|##{0}", ".".repeat(length));
    assert_eq!(doubts(&hall(12)), ["no shortest escape takes 12 shafts, at 0,0,2; 0,0,3; 0,0,4; …"]);
    assert!(doubts(&hall(13)).is_empty());
}

#[test]
fn a_shaft_and_a_cell_that_only_a_boulder_takes_are_used() {
    let level = dungeon("##_####|S@..+.E");
    assert_eq!(told(&level, true), ["the gate at 1,0,4 does not matter: the same time without it"]);
    assert!(told(&level, false).contains(&"a shortest escape takes the shaft at 0,0,2".into()));
}

#[test]
fn a_level_too_large_says_so_and_still_has_its_pits_checked() {
    let mut grid = Grid::filled(Size::new([1, 300, 300], CellLimit::Window).unwrap(), Tile::Air);
    for (column, tile) in [Tile::Start, Tile::Exit, Tile::Pit].into_iter().enumerate() {
        grid.set(Cell::new(0, 0, column as u32), tile);
    }
    let (vast, progress) = (Dungeon::new(Level::new(grid)).unwrap(), Progress::default());
    assert_eq!(findings(&vast, &progress), [Finding::PitsOverRock(vec![Cell::new(0, 0, 2)]), Finding::TooManyCells]);
    assert!(suggestions(&vast, &progress).is_err());
    let gates = dungeon(&format!("SEL{}", "+".repeat(70)));
    assert!(findings(&gates, &progress).contains(&Finding::TooManyPieces));
}

#[test]
fn each_suggestion_is_deeper_and_has_the_effect_that_it_claims() {
    let (level, progress) = (dungeon("S..#.../.#...#./...#..E"), Progress::default());
    let (before, found) = (Rating::of(&level, &progress).unwrap().unwrap(), suggestions(&level, &progress).unwrap());
    assert!(found.tried == found.possible && found.best[0].rating.legs > before.legs, "{found:?}");
    for suggestion in found.best {
        let mut changed = level.level().clone();
        if suggestion.tile == Tile::Start {
            changed.grid.set(level.start().cell, Tile::Air);
        }
        changed.grid.set(suggestion.cell, suggestion.tile);
        let changed = Dungeon::new(changed).unwrap();
        assert_eq!(suggestion.raises_a_doubt, !told(&changed, true).is_empty());
        let after = Rating::of(&changed, &progress).unwrap().unwrap();
        assert!(after.legs > before.legs || after.ramblers < before.ramblers || after.minutes > before.minutes);
        assert_eq!(after, suggestion.rating);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn findings_agree_with_the_guide_and_the_explanation(dungeon in moving_dungeons([2, 4, 5])) {
        let progress = Progress::default();
        let exit_distances = ExitDistances::new(dungeon.clone(), &progress).unwrap();
        let explained = Explanation::of(&dungeon, &progress).unwrap();
        for finding in findings(&dungeon, &progress) {
            match finding {
                Finding::Routes { count, .. } => prop_assert_eq!(count, explained.shortest_routes.clone()),
                Finding::Stuck { cell, moves, .. } => {
                    let mut states = vec![dungeon.start()];
                    moves.iter().for_each(|&way| states.push(dungeon.step(states[states.len() - 1], way).unwrap()));
                    let (end, before) = states.split_last().unwrap();
                    prop_assert_eq!((end.cell, exit_distances.minutes_left(*end)), (cell, None));
                    prop_assert!(before.iter().all(|&state| exit_distances.minutes_left(state).is_some()));
                }
                Finding::Unused { .. } => {
                    let cells = finding.cells();
                    prop_assert!(exit_distances.route(dungeon.start()).all(|(_, state)| !cells.contains(&state.cell)));
                }
                _ => {}
            }
        }
    }
}
