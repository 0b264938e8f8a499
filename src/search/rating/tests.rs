use proptest::prelude::*;

use super::*;
use crate::dungeon::{
    CellLimit, Exits, Grid, Level, Size, Tile,
    testing::{dungeon, level, moving_dungeons, replay, seeded},
};

fn rating(picture: &str) -> Rating {
    Rating::of(&dungeon(picture), &Progress::default()).unwrap().unwrap()
}

#[test]
fn the_measures_are_those_of_a_second_implementation() {
    let figures = |picture| {
        let Rating { minutes, legs, ramblers, states, .. } = rating(picture);
        (minutes, legs, ramblers, states)
    };
    assert_eq!(figures("S.........E"), (10, 1, 1000, 11));
    assert_eq!(figures("aSAE"), (4, 2, 1000, 5));
    assert_eq!(figures("...ME/#.#../###../.S..."), (8, 2, 76, 20));
    assert_eq!(figures("1S.L+E/#@.1##/>.o###"), (4, 2, 329, 34));
    assert_eq!(
        figures("######.E/#S##.#../.@##.#.#/.......#/####.###|##..####/##...###/##..####/###.####/########"),
        (19, 4, 55, 97)
    );
    assert_eq!(
        figures("S.A..../.#####./.#####./......a/....EM.|#######/#######/......./#######/#######"),
        (37, 8, 12, 199)
    );
}

#[test]
fn a_grade_needs_both_its_legs_and_few_enough_ramblers() {
    let grade = |legs, ramblers| Rating { legs, ramblers, ..rating("SE") }.grade();
    assert_eq!([grade(3, 0), grade(30, 501)], [None, None]);
    assert_eq!([grade(4, 500), grade(12, 51), grade(8, 50), grade(12, 6), grade(12, 5)].map(Option::unwrap), {
        use Grade::*;
        [Easy, Easy, Medium, Medium, Hard]
    });
}

#[test]
fn a_kind_is_idle_if_the_minutes_are_the_same_without_it() {
    use Kind::*;
    assert_eq!(rating("1S.L+E/#@.1##/>.o###").idle, [Boulders, Gates, Portals, Currents, Pits]);
    // Without the gate the boulder falls on the player, and without the boulder nothing changes.
    assert_eq!(rating("S.E|+##|@##").idle, [Boulders]);
    // The key's cell does not become a border exit.
    let bordered = Dungeon::new(Level { exits: Exits::Border, ..level("#a##/#S../####") }).unwrap();
    assert_eq!(Rating::of(&bordered, &Progress::default()).unwrap().unwrap().idle, [Keys]);
}

#[test]
fn a_peek_is_a_change_of_floor_that_is_taken_straight_back() {
    assert_eq!(["UED", "UDE", "DUD"].map(|route| peeks(&Direction::read_all(route).unwrap())), [0, 1, 2]);
}

#[test]
fn a_trapped_level_has_no_rating_and_a_vast_one_is_refused() {
    assert_eq!(Rating::of(&dungeon("S#E"), &Progress::default()), Ok(None));
    let mut vast = Grid::filled(Size::new([2, 256, 256], CellLimit::Window).unwrap(), Tile::Air);
    [Tile::Start, Tile::Exit].into_iter().enumerate().for_each(|(index, tile)| vast.set(vast.size().cell(index), tile));
    assert_eq!(Rating::of(&Dungeon::new(Level::new(vast)).unwrap(), &Progress::default()), Err(TooLargeToRate));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_graphs_route_is_a_shortest_one_and_needs_no_more_legs_than_moves(dungeon in moving_dungeons([2, 4, 4])) {
        let progress = Progress::default();
        let graph = MoveGraph::new(&dungeon, MOST_STATES, &progress).unwrap();
        let route = graph.route();
        prop_assert_eq!(route.as_ref().map(|route| route.len() as u32), verdict(&dungeon, &Progress::default()).unwrap().minutes());
        if let Some(route) = route {
            replay(&dungeon, dungeon.start(), &route);
            prop_assert!(Walker::new(&graph, &progress).fewest_legs(u32::MAX).unwrap() as usize <= route.len());
        }
    }
}
