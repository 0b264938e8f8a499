use super::*;
use crate::dungeon::Exits;

#[test]
fn every_way_of_drawing_it_gives_the_same_maze() {
    for (text, warnings) in [
        ("#S###\n#...#\n###E#\n", 0),
        ("\n\n   #s###  \r\n  #…#\r\n###e#", 0),
        ("# S # # #\n# . . . #\n# # # E #\n", 0),
        ("    #S###\n    #   #\n    ###E#\n", 0),
        ("#S###\n#\u{a0}\u{a0}\u{a0}#\n###E#\n", 0),
        ("My maze:\n```\n#S###\n#...#\n###E#\n```\nAnswer: 4\n", 1),
    ] {
        assert_eq!((pictures(text), read(text).1.len()), (vec!["#S###/#...#/###E#".to_owned()], warnings), "{text:?}");
    }
}

#[test]
fn a_blank_line_starts_a_floor_and_no_e_means_border_exits() {
    let level = read("Floor 0\nS#\n.#\n\nFloor 1\n##\n..\n").0.remove(0);
    assert_eq!((picture(&level).as_str(), level.exits), ("S#/.#|##/..", Exits::Border));
}

#[test]
fn where_spaces_are_air_only_the_common_indentation_goes_and_short_rows_are_padded() {
    let (levels, warnings) = read("  ####\n   S\n  ####\n");
    assert_eq!((picture(&levels[0]).as_str(), warnings.len()), ("####/.S../####", 1));
}

#[test]
fn what_is_in_doubt_is_refused() {
    assert_refused("#S##\n#. #\n##E#", [2, 1], "both dots and spaces");
    assert_refused("S # #\n# # E", [1, 1], "may be air");
    assert_refused("S..\nthen\n..E", [2, 1], "row or a remark");
    assert_refused("#wall\nS...E", [1, 1], "row or a remark");
    assert_refused("S...\n.#x.\n...E", [2, 3], "`x`");
    assert_refused("S...\n.#.\n...E", [2, 1], "3 cells");
    assert_refused("S..\n\n.#.\n\n..E", [1, 1], "blank line");
    assert_refused("#S###\n#\t#\n###E#", [2, 2], "'\\t'");
}
