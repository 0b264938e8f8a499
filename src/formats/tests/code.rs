//! Share codes, whole and as chat and mail leave them.

use proptest::prelude::*;

use super::*;
use crate::{
    dungeon::{
        CellLimit, Exits, Grid, Overlay, Size, Tile,
        testing::{level, moving_dungeons, seeded},
    },
    formats::{
        Bundle,
        code::{OF_A_RUN, OF_LEVELS, spell},
        ron_text, run_code, share_code,
    },
};

fn sample() -> Level {
    Level {
        name: "迷宫 \"one\"".into(),
        notes: "Two\nlines".into(),
        hint: "Push".into(),
        exits: Exits::Border,
        route: Overlay::Hidden,
        ..level("S@.#/a1A1|M+-L/_o>E")
    }
}

fn code() -> String {
    share_code(Bundle::default(), [&sample()]).unwrap()
}

fn refusal(text: &str) -> String {
    read_with(text, &ReadOptions::default()).unwrap_err().cause
}

/// Neither this test nor its files may change.
#[test]
fn a_code_of_the_first_version_opens_whole() {
    let code = include_str!("../../../tests/stored-code-1/code.txt");
    let levels = [
        include_str!("../../../tests/stored-code-1/01-all.ron"),
        include_str!("../../../tests/stored-code-1/02-border.ron"),
    ];
    assert_eq!(read(code).0, levels.map(|text| read(text).0.remove(0)));
    assert_eq!(Reader::new(Input::memory(code), &ReadOptions::default()).unwrap().pack_name(), Some("Kept"));
}

#[test]
fn a_code_is_found_however_a_message_surrounds_or_wraps_it() {
    let code = code();
    let lines: Vec<&str> = code.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap()).collect();
    for message in [
        format!("[12:03] Ann: ...\n[[1, 0]]\n[12:04] Ann: try “{code}”, it's fun"),
        format!("`{code}`-have fun"),
        format!("UC1-codes are short:\r\n> {}\r\nBye", lines.join("\r\n> ")),
        format!("// {}", lines.join("\u{200b}")),
    ] {
        assert_eq!(read(&message), (vec![sample()], Vec::new()), "{message}");
    }
    assert_eq!(read(&format!("{code} and {code}")).0.len(), 2);
}

#[test]
fn a_code_in_the_notes_of_a_level_is_only_text() {
    let host = Level { notes: format!("Next: {}", code()), ..level("SE") };
    assert_eq!(read(&ron_text(&host)).0, [host]);
}

#[test]
fn a_code_cut_anywhere_is_called_cut_short_and_any_wrong_letter_is_refused() {
    let code = code();
    for at in "UC1-".len()..code.len() {
        assert!(refusal(&code[..at]).contains("cut short"), "{at}");
        let other = if &code[at..=at] == "x" { "y" } else { "x" };
        let cause = refusal(&[&code[..at], other, &code[at + 1..]].concat());
        assert!(cause.contains("mistyped") || (at < 8 && cause.contains("cut short")), "{at}: {cause}");
    }
    assert!(refusal(&[&code[..30], "_", &code[31..]].concat()).contains("'_'"));
    assert!(refusal(&code.replacen("UC1", "UC2", 1)).contains("newer release"));
}

#[test]
fn a_code_that_would_unpack_past_the_limits_or_to_no_level_is_refused() {
    let holding = |json: String| refusal(&spell(OF_LEVELS, json.as_bytes()).unwrap());
    let packed = |sides, tiles| format!(r#"[["","","","",""],[0,0],{sides},"{tiles}"]"#);
    assert!(holding(" ".repeat(5 << 20)).contains("past the limit"));
    assert!(holding(format!(r#"["",[{}]]"#, vec![packed("[1,1,2]", "SE"); 1001].join(","))).contains("past the limit"));
    for (sides, tiles) in [("[9999,9999,9999]", "SE"), ("[1,1,3]", "SE"), ("[1,1,2]", "S?"), ("[0,0,0]", "")] {
        assert!(holding(format!(r#"["",[{}]]"#, packed(sides, tiles))).contains("no level"));
    }
    let vast = Level::new(Grid::filled(Size::new([200; 3], CellLimit::Window).unwrap(), Tile::Air));
    assert!(share_code(Bundle::default(), [&vast]).unwrap_err().cause.contains("too large"));
}

#[test]
fn a_run_code_of_the_first_version_gives_its_level_and_its_actions() {
    let sample = include_str!("../../../tests/stored-run-code-1/code.txt");
    let found = Reader::new(Input::memory(sample), &ReadOptions::default()).unwrap().next().unwrap().unwrap();
    assert_eq!((found.level.name.as_str(), found.level.grid.symbols()), ("Plate", &b"S@_.##..+E"[..]));
    assert_eq!(found.actions.as_deref(), Some("EEznrbhaSEEE"));
}

#[test]
fn a_run_code_is_bounded_when_it_is_made_and_when_it_is_read() {
    let endless = "EW".repeat(50_001);
    assert!(run_code(&sample(), &endless).is_err());
    let json = format!(r#"[[["","","","",""],[0,0],[1,1,2],"SE"],"{endless}"]"#);
    assert!(refusal(&spell(OF_A_RUN, json.as_bytes()).unwrap()).contains("at most 100000 actions"));
    assert!(refusal(&spell(OF_A_RUN, b"[]").unwrap()).contains("no level that can be read"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_pack_comes_back_whole_from_one_word(
        dungeons in prop::collection::vec(moving_dungeons([3, 5, 5]), 1..5),
        name in "\\PC{1,9}",
    ) {
        let levels: Vec<Level> = dungeons.iter().map(|dungeon| Level { author: name.clone(), ..dungeon.level().clone() }).collect();
        let code = share_code(Bundle::new("pack", true), &levels).unwrap();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_graphic()));
        let reader = Reader::new(Input::memory(code.as_str()), &ReadOptions::default()).unwrap();
        prop_assert_eq!((reader.pack_name(), read(&code).0), (Some("pack"), levels));
    }
}
