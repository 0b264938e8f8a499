use super::*;

const TWO: &str = "2 2 4\nS...\n###.\n\n####\nE...\n\n1 1 2\nSE\n\n0 0 0\n";
const PICTURES: [&str; 2] = ["S.../###.|####/E...", "SE"];

#[test]
fn a_file_holds_many_dungeons() {
    assert_eq!(pictures(TWO), PICTURES);
    assert_eq!(read(TWO).1, []);
    assert!(pictures("0 0 0").is_empty());
}

#[test]
fn the_way_a_file_was_saved_typed_or_pasted_changes_nothing() {
    let spaced: String = TWO.chars().flat_map(|c| [c, ' ']).collect();
    for variant in [
        TWO.replace('\n', "\r\n"),
        TWO.replace('\n', "\r"),
        TWO.replace('\n', "\n\n"),
        TWO.replace("\n\n", "\n"),
        TWO.replace('\n', " \t\n    "),
        TWO.replace("0 0 0\n", ""),
        TWO.replace("...", "…"),
        TWO.replace(' ', "\u{a0}"),
        TWO.replace(' ', ", "),
        TWO.replace('#', "＃").replace('S', "\u{200b}S"),
        TWO.to_lowercase(),
        format!("\u{feff}{TWO}\u{1a}"),
        spaced,
    ] {
        assert_eq!(
            (pictures(&variant), read(&variant).1),
            (PICTURES.map(String::from).to_vec(), vec![]),
            "{variant:?}"
        );
    }
}

#[test]
fn prose_around_the_data_is_skipped_with_a_warning() {
    for variant in [
        format!("Sample Input [1] (copy)\n\n{TWO}"),
        format!("(Source: a contest)\n{TWO}"),
        format!("# Case one\n{TWO}"),
        format!("{TWO}Output\n11\n-1\nEscaped in 11 minute(s).\n"),
    ] {
        assert_eq!(pictures(&variant), PICTURES);
        assert_eq!(read(&variant).1.len(), 1);
    }
}

#[test]
fn a_header_of_ones_is_not_a_matrix_row() {
    assert_eq!(pictures("1 1 1\nS\n"), ["S"]);
}

#[test]
fn faults_are_placed() {
    assert_refused("1 2 3\nS.E\n##\n", [3, 3], "2 cells");
    assert_refused("1 1 3\nS.E#\n", [2, 4], "4 cells");
    assert_refused("1 1 3\nSaE\n", [2, 2], "'a'");
    assert_refused("1 2 3\nS.E\n", [1, 1], "after 1 row");
    assert_refused("1 2 3\nS.E\n0 0 0\n", [3, 1], "after 1 row");
    assert_refused("1 1 3\nS.E\n#x#\n", [3, 1], "left over");
    assert_refused("1 2 2\nSE\n.S\n", [3, 2], "second start");
    assert_refused("1 1 2\nSE\n0 0 0\n1 1 2\nSE\n", [4, 1], "closing");
    assert_refused("2 -1 2\nSE\n", [1, 1], "at least one");
    assert_refused("600 600 600\nSE\n", [1, 1], "limit");
    assert_refused("1 1 99999999999999999999999\nSE\n", [1, 1], "limit");
}
