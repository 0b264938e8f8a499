//! Numbers over the rows.

use super::{options::with_flags, *};

fn picture_with(text: &str, flags: &str) -> String {
    picture(&with_flags(text, flags).unwrap().0)
}

#[test]
fn a_count_is_of_floors_where_the_parts_share_their_ends_and_of_mazes_where_each_has_its_own() {
    assert_eq!(pictures("2\nA.##\n#.##\n\n#.##\n#..B\n"), ["S.##/#.##|#.##/#..E"]);
    assert_eq!(pictures("2\nA.##\n#B##\n\n#A##\n#..B\n"), ["S.##/#E##", "#S##/#..E"]);
    assert_eq!(
        picture_with("2\nx.xx\nxxxx\n\nx.xx\nx..x\n", "--rock x --start 0,0,1 --exit 1,1,2"),
        "#S##/####|#.##/#.E#"
    );
}

#[test]
fn floors_of_digits_are_read_under_their_three_sides_in_either_order() {
    for header in ["2 3 4", "3 4 2"] {
        for between in ["", "\n"] {
            let text = format!("{header}\n0 0 1 1\n1 0 1 1\n1 1 1 1\n{between}1 1 1 1\n1 0 0 1\n1 1 0 1\n");
            assert_eq!(picture_with(&text, "--start 0,0,0 --exit 1,2,2"), "S.##/#.##/####|####/#..#/##E#", "{text}");
        }
    }
    assert!(with_flags("3 3 4\n0 0 1 1\n1 0 1 1\n1 1 1 1\n", "--start 0,0").unwrap_err().contains("header"));
    let either = format!("2 4 4\n{}", "0 1 1 0\n".repeat(8));
    assert!(with_flags(either, "--start 0,0,0").unwrap_err().contains("floors"));
}

#[test]
fn one_number_that_is_no_size_is_skipped_with_a_warning() {
    for number in [0, 1, 42] {
        let (levels, warnings) = read(&format!("{number}\nxxxxxx\nxS   x\nxxxx x\n"));
        assert_eq!(picture(&levels[0]), "######/#S...#/####.#");
        assert!(number == 1 || warnings.iter().any(|warning| warning.cause.contains("not the size")));
    }
}
