use proptest::prelude::*;

use super::*;
use crate::{
    dungeon::{
        CellLimit, Exits, Grid, Overlay, Size, Tile,
        testing::{level, plain_dungeons, puzzle_dungeons, seeded},
    },
    formats::{JudgeDungeon, has_comments, ron_text},
    search::{Progress, Verdict, shortest_escape},
};

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "\"",
        "\\",
        "\n",
        "\r",
        "\r\n",
        "迷宫",
        "//",
        "/*",
        ")",
        "…",
        "“",
        "\u{2028}",
        "\0",
        "\u{1b}[2J",
        "version: 9",
        " ",
    ];
    let piece =
        prop_oneof![prop::sample::select(pieces.to_vec()).prop_map(String::from), any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn saving_and_loading_changes_nothing(
        dungeon in puzzle_dungeons([3, 4, 5]),
        [name, author, notes, theme] in [awkward_text(), awkward_text(), awkward_text(), awkward_text()],
        hidden: bool,
    ) {
        let route = if hidden { Overlay::Hidden } else { Overlay::Shown };
        let level = Level { name, author, notes, theme, route, ..dungeon.level().clone() };
        let text = ron_text(&level);
        prop_assert!(!has_comments(&text));
        prop_assert_eq!(read(&text), (vec![level], vec![]));
    }

    #[test]
    fn the_judge_format_keeps_the_verdict(dungeon in plain_dungeons([3, 4, 5])) {
        let verdict = |dungeon| Verdict::of(shortest_escape(&dungeon, &Progress::default()).unwrap().as_ref());
        if let Ok(judge) = JudgeDungeon::new(dungeon.level()) {
            let again = crate::dungeon::Dungeon::new(read(&judge.whole_file()).0.remove(0)).unwrap();
            prop_assert_eq!(verdict(again), verdict(dungeon));
        }
    }
}

#[test]
fn a_level_is_written_a_row_a_line() {
    let expected = "Level(\n    version: 1,\n    floors: [\n        [\n            \"S.\",\n            \"#E\",\n        ],\n    ],\n)\n";
    assert_eq!(ron_text(&level("S./#E")), expected);
}

#[test]
fn the_judge_format_refuses_what_it_would_lose_and_warns_of_what_judges_do_not_expect() {
    assert!(JudgeDungeon::new(&level("SaE")).err().unwrap().cause.contains("key a"));
    let border = JudgeDungeon::new(&Level { exits: Exits::Border, ..level(".S.") }).unwrap();
    assert_eq!((border.whole_file().as_str(), border.warnings.len()), ("1 1 3\nESE\n\n0 0 0\n", 1));
    assert_eq!(JudgeDungeon::new(&level(&format!("S{}E", ".".repeat(29)))).unwrap().warnings.len(), 1);
}

#[test]
fn comments_are_found_outside_strings_only() {
    assert!(has_comments("Level(\n// mine\nfloors: [])") && has_comments("My level\nLevel(floors: [])"));
    assert!(!has_comments(r#"Level(name: "a\"//b", floors: [])"#));
}

#[test]
fn the_narrowest_levels_that_a_window_holds_are_saved_within_its_limit_on_files() {
    for sides in [[512, 16_384, 1], [512, 16_384, 2], [341, 16_384, 3]] {
        let level = Level::new(Grid::filled(Size::new(sides, CellLimit::Window).unwrap(), Tile::Air));
        assert!(ron_text(&level).len() as u64 <= CellLimit::Window.file_bytes(), "{sides:?}");
    }
}
