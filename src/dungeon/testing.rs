//! Levels for tests: drawn in a line, or random.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Cell, CellLimit, Direction, Dungeon, Exits, Fault, Grid, Level, Size, State, Tile};

/// Reads a level in which `/` ends a row and `|` a floor.
pub fn level(picture: &str) -> Level {
    let floors: Vec<Vec<&str>> = picture.split('|').map(|floor| floor.split('/').collect()).collect();
    let sides = [floors.len(), floors[0].len(), floors[0][0].len()].map(|side| side as u64);
    let size = Size::new(sides, CellLimit::Window).unwrap();
    Level::new(Grid::from_symbols(size, floors.concat().concat().into_bytes()))
}

pub fn dungeon(picture: &str) -> Dungeon {
    Dungeon::new(level(picture)).unwrap()
}

/// The inverse of [`level`].
pub fn picture(level: &Level) -> String {
    let floors: Vec<String> = level.grid.floors().map(|rows| Vec::from_iter(rows).join("/")).collect();
    floors.join("|")
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(532), failure_persistence: None, ..ProptestConfig::default() }
}

/// Follows a route through the step function, which must end at the first exit that it meets.
pub fn replay(dungeon: &Dungeon, from: State, route: &[Direction]) -> State {
    let end = route.iter().fold(from, |state, &direction| {
        assert!(!dungeon.is_exit(state.cell), "the route passes an exit");
        dungeon.step(state, direction).unwrap()
    });
    assert!(dungeon.is_exit(end.cell), "the route ends at {}", end.cell);
    end
}

pub fn plain_dungeons(max_sides: [u64; 3]) -> impl Strategy<Value = Dungeon> {
    dungeons(max_sides, b"##...", b"SEE")
}

pub fn puzzle_dungeons(max_sides: [u64; 3]) -> impl Strategy<Value = Dungeon> {
    dungeons(max_sides, b"########....................ABCD^v<>o", b"SEa11b22cd")
}

/// With every tile, heavy things and mechanisms too.
pub fn moving_dungeons(max_sides: [u64; 3]) -> impl Strategy<Value = Dungeon> {
    let bulk = b"################........................................+++--LL_AB^v<>o";
    prop_oneof![
        dungeons(max_sides, bulk, b"SEM@@_a11b@"),
        dungeons(max_sides, bulk, b"SE@@_aM11"),
        dungeons(max_sides, bulk, b"SEL+_a11b")
    ]
}

/// Fills a grid from `bulk`, then scatters at least the first two of `features` over it.
fn dungeons(
    [floors, rows, columns]: [u64; 3],
    bulk: &'static [u8],
    features: &'static [u8],
) -> impl Strategy<Value = Dungeon> {
    (1..=floors, 1..=rows, 2..=columns)
        .prop_flat_map(move |sides| {
            let size = Size::new(sides.into(), CellLimit::Window).unwrap();
            let symbols = prop::collection::vec(prop::sample::select(bulk), size.cells());
            let places = prop::collection::vec(0..size.cells(), 2..=features.len());
            (Just(size), symbols, places, prop::bool::weighted(0.2))
        })
        .prop_filter_map("the level has a fault", move |(size, mut symbols, places, border)| {
            for (&place, &symbol) in places.iter().zip(features).rev() {
                symbols[place] = symbol;
            }
            let exits = if border { Exits::Border } else { Exits::Marked };
            let mut level = Level { exits, ..Level::new(Grid::from_symbols(size, symbols)) };
            for fault in Dungeon::new(level.clone()).err().into_iter().flatten() {
                if let Fault::Hanging(_, cell) = fault {
                    level.grid.set(Cell { floor: cell.floor - 1, ..cell }, Tile::Rock);
                }
            }
            Dungeon::new(level).ok()
        })
}
