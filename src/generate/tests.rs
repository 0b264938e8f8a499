use proptest::prelude::*;

use super::*;
use crate::dungeon::{CellLimit, fnv1a, testing::seeded};

fn request(sides: [u64; 3], style: Style) -> Request {
    let size = Size::new(sides, CellLimit::CommandLine).unwrap();
    Request { size, seed: "pinned".into(), style, minutes: None, keys: 0, trapped: false, exits: Default::default() }
}

fn make(request: &Request) -> Result<Level, Unmet> {
    generate(request, 0, &Progress::default())
}

fn minutes(level: &Level) -> Option<u32> {
    crate::search::ExitDistances::new(Dungeon::new(level.clone()).unwrap(), &Progress::default())
        .unwrap()
        .verdict()
        .minutes()
}

fn styles() -> impl Strategy<Value = Style> {
    prop::sample::select(Style::ALL.to_vec())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_level_meets_what_was_asked(
        sides in (1..5u64, 13..20u64, 13..20u64), style in styles(), seed: u16, keys in 0..3usize, least in 14..20u32, trapped: bool,
    ) {
        let wanted = (!trapped).then_some(least..=least + 4);
        let asked = Request { seed: seed.to_string(), keys, trapped, minutes: wanted.clone(), ..request(sides.into(), style) };
        let level = make(&asked).unwrap();
        prop_assert_eq!(level.size(), asked.size);
        prop_assert_eq!(minutes(&level).map(|took| (least..=least + 4).contains(&took)), wanted.map(|_| true));
        let placed: Vec<_> = level.grid.features().filter(|(_, tile)| matches!(tile, Tile::Key(_))).collect();
        prop_assert_eq!(placed.len(), keys);
        for (cell, _) in placed {
            let mut without = level.clone();
            without.grid.set(cell, Tile::Air);
            prop_assert_eq!(minutes(&without), None);
        }
    }

    #[test]
    fn any_size_with_two_cells_gives_a_level(sides in (1..4u64, 1..8u64, 2..8u64), style in styles()) {
        prop_assert!(minutes(&make(&request(sides.into(), style)).unwrap()).is_some());
    }
}

#[test]
fn a_seed_keeps_its_level_for_ever() {
    let fingerprint = |request: Request| fnv1a(make(&request).unwrap().grid.symbols());
    let plain = Style::ALL.map(|style| fingerprint(request([5, 21, 21], style)));
    let locked =
        Style::ALL.map(|style| fingerprint(Request { keys: 2, minutes: Some(40..=60), ..request([3, 21, 21], style) }));
    assert_eq!(
        [plain, locked],
        [
            [15340706031697981636, 3333920969222445048, 9856681813785186923],
            [17241889015624867808, 2943059981719443549, 15486126773259995087]
        ]
    );
}

#[test]
fn a_maze_has_loops() {
    let grid = make(&request([3, 15, 15], Style::Maze)).unwrap().grid;
    let open: Vec<Cell> = grid.size().all_cells().filter(|&cell| grid.tile(cell) != Tile::Rock).collect();
    let joins =
        open.iter().flat_map(|&cell| [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|offset| grid.tile_near(cell, offset)));
    assert!(joins.filter(|&tile| tile != Tile::Rock).count() >= open.len());
}

#[test]
fn a_refusal_names_the_demand_that_failed() {
    let small = request([1, 5, 5], Style::Maze);
    assert!(matches!(make(&Request { minutes: Some(20..=22), ..small.clone() }), Err(Unmet::Minutes { .. })));
    assert!(matches!(
        make(&Request { minutes: Some(900..=999), ..small.clone() }),
        Err(Unmet::MinutesOutOfReach { .. })
    ));
    assert_eq!(make(&Request { keys: 4, ..small.clone() }), Err(Unmet::Keys(4)));
    assert_eq!(make(&Request { keys: 5, ..small }), Err(Unmet::TooManyKeys));
    assert_eq!(make(&Request { trapped: true, ..request([1, 1, 2], Style::Maze) }), Err(Unmet::Trap));
}
