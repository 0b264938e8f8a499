use proptest::prelude::*;

use super::*;
use crate::{
    dungeon::{
        CellLimit, Exits, Grid, Level, Size,
        testing::{plain_dungeons, replay, seeded},
    },
    search::{Progress, escape::general_escape},
};

fn assert_agrees(dungeon: &Dungeon) {
    let expected = general_escape(dungeon, &Progress::default()).unwrap().map(|escape| escape.route.len() as u32);
    assert_eq!(minutes(dungeon), expected);
    assert!(rows::portable(dungeon).map_or(true, |minutes| minutes == expected));
    let found = escape(dungeon);
    assert_eq!(found.as_ref().map(|escape| escape.route.len() as u32), expected);
    assert!(found.is_none_or(|escape| replay(dungeon, dungeon.start(), &escape.route).cell == escape.exit));
}

/// Widths on both sides of each boundary of a brick and a word, from open ground to nearly solid rock.
fn around_word_boundaries() -> impl Strategy<Value = Dungeon> {
    let columns = prop::sample::select(vec![2, 3, 4, 5, 7, 8, 9, 30, 31, 32, 33, 63, 64, 65, 127, 128, 129]);
    (1..10u64, 1..10u64, columns, 0..65u8).prop_flat_map(|(floors, rows, columns, rock)| {
        let size = Size::new([floors, rows, columns], CellLimit::Window).unwrap();
        let symbols =
            prop::collection::vec((0..100u8).prop_map(move |roll| if roll < rock { b'#' } else { b'.' }), size.cells());
        (symbols, 0..size.cells(), 1..size.cells(), prop::bool::weighted(0.1)).prop_map(
            move |(mut symbols, start, further, border)| {
                (symbols[start], symbols[(start + further) % size.cells()]) = (b'S', b'E');
                let exits = if border { Exits::Border } else { Exits::Marked };
                Dungeon::new(Level { exits, ..Level::new(Grid::from_symbols(size, symbols)) }).unwrap()
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn the_fast_search_agrees_with_the_general_one(dungeon in prop_oneof![around_word_boundaries(), plain_dungeons([40, 40, 4])]) {
        assert_agrees(&dungeon);
    }
}
