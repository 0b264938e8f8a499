use super::*;
use crate::dungeon::{Exits, Overlay};

const FULL: &str = r##"Level(
    version: 1,
    name: "Say “hi”",
    author: "me",
    notes: "a\nb",
    theme: "moss",
    exits: Border,
    route: Hidden,
    floors: [
        [
            "Sa1",
            "o>1",
        ],
    ],
)
"##;

#[test]
fn every_field_is_read() {
    let level = read(FULL).0.remove(0);
    assert_eq!([&level.name, &level.author, &level.notes, &level.theme], ["Say “hi”", "me", "a\nb", "moss"]);
    assert_eq!((level.exits, level.route), (Exits::Border, Overlay::Hidden));
    assert_eq!(picture(&level), "Sa1/o>1");
}

#[test]
fn only_the_floors_are_needed() {
    assert_eq!(pictures("// mine\n(floors: [[\"s…\"], [\"###e\"]])"), ["S...|###E"]);
}

#[test]
fn a_pasted_level_is_read() {
    let plain = FULL.replace(['“', '”'], "");
    for variant in [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        format!("My level\n```ron\n{plain}```\nEnjoy!"),
        plain.replace("    ", "\u{a0}\u{a0}").replace('"', "”"),
    ] {
        assert_eq!(read(&variant).0, read(&plain).0, "{variant}");
    }
}

#[test]
fn faults_are_placed() {
    assert_refused(&FULL.replace("o>1", "o?1"), [12, 15], "'?'");
    assert_refused(&FULL.replace("o>1", "o>"), [12, 14], "2 cells");
    assert_refused(&FULL.replace("o>1", "o>."), [11, 16], "no twin");
    assert_refused(&FULL.replace("author", "auhtor"), [4, 5], "auhtor");
    assert_refused(&FULL.replace("Border", "Edge"), [7, 12], "Edge");
    assert_refused(&FULL.replace("\"Sa1\",", "\"Sa1\""), [12, 13], "comma");
    assert_refused("Level(floors: [[\"S\", \"E\"], [\".\"]])", [1, 30], "floor 1 has 1 row");
    assert_refused(&format!("(floors: [[\"{}…S?\"]])", "#".repeat(63)), [1, 78], "'?'");
    assert_refused("Level(floors: [])", [1, 7], "at least one");
}

#[test]
fn a_newer_file_is_not_blamed_for_its_new_fields() {
    assert_refused("Level(weather: Rain, version: 3, floors: 3)", [1, 22], "newer");
}

#[test]
fn a_second_level_in_the_file_is_not_dropped_as_prose() {
    assert!(read_with(FULL.repeat(2), &ReadOptions::default()).is_err());
}

#[test]
fn only_a_level_that_needs_version_2_is_written_as_that() {
    let plain = read(FULL).0.remove(0);
    let hinted = Level { hint: "Go \"round\".".into(), ..plain.clone() };
    let levels = "M@+-L_".chars().map(|symbol| (crate::dungeon::testing::level(&format!("S{symbol}E")), 2));
    for (level, version) in levels.chain([(plain, 1), (hinted, 2)]) {
        let text = crate::formats::ron_text(&level);
        assert!(text.contains(&format!("version: {version},")), "{text}");
        assert_eq!(read(&text).0, [level]);
    }
}

#[test]
fn a_level_is_found_inside_a_chat_message() {
    let level = r#"Level(name: "Short (really)", floors: [["a.S.A.E"]])"#;
    for message in [
        format!("try this one:\n{level}\nlet me know!"),
        format!("[10:31] Try `{level}` :)\n[10:32] will do (later)"),
        format!("see {} please", level.replace('"', "”")).replace(" please", "\nplease"),
    ] {
        assert_eq!(pictures(&message), ["a.S.A.E"], "{message}");
    }
}
