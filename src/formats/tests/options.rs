use clap::Parser;

use super::*;
use crate::dungeon::Exits;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: ReadOptions,
}

pub(super) fn with_flags(bytes: impl Into<Vec<u8>>, flags: &str) -> Result<(Level, Vec<Diagnostic>), String> {
    let Flags { options } = Flags::parse_from(["test"].into_iter().chain(flags.split_whitespace()));
    read_with(bytes, &options).map(|(mut levels, warnings)| (levels.remove(0), warnings)).map_err(|error| error.cause)
}

fn picture_with(text: &str, flags: &str) -> Result<String, String> {
    with_flags(text, flags).map(|(level, _)| picture(&level))
}

#[test]
fn flags_replace_the_files_own_start_and_exits() {
    assert_eq!(picture_with("1 1 5\nS...E", "--start 0,1 --exit 0,0,0 --exit 0,3").unwrap(), "ES.E.");
    assert_eq!(picture_with("[[0,0]] [0,0]", "--start 0,1").unwrap(), ".S");
    let (level, _) = with_flags("1 1 3\nS.E", "--exit border").unwrap();
    assert_eq!((picture(&level).as_str(), level.exits), ("S..", Exits::Border));
}

#[test]
fn a_start_on_rock_is_a_warning_and_an_exit_on_rock_an_error() {
    let (level, warnings) = with_flags("1 1 3\nS#E", "--start 0,1").unwrap();
    assert_eq!((picture(&level).as_str(), warnings.len()), (".SE", 1));
    assert!(picture_with("1 1 3\nS#E", "--exit 0,1").unwrap_err().contains("rock"));
}

#[test]
fn a_cell_must_be_inside_and_name_its_floor() {
    assert!(picture_with("1 1 2\nSE", "--start 0,2").unwrap_err().contains("outside"));
    assert!(picture_with("2 1 2\nSE\n..", "--start 0,0").unwrap_err().contains("no floor"));
}

#[test]
fn inverting_comes_before_the_start_is_placed() {
    let (level, warnings) = with_flags("[[1,1,0]] [0,0]", "--invert").unwrap();
    assert_eq!((picture(&level).as_str(), warnings.len()), ("S.#", 0));
}

#[test]
fn pick_counts_from_one() {
    assert_eq!(picture_with("1 1 2\nSE\n1 1 2\nES", "--pick 2").unwrap(), "ES");
    assert!(picture_with("1 1 2\nSE", "--pick 2").unwrap_err().contains("1 dungeon"));
}
