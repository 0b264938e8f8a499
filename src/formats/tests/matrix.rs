use super::*;
use crate::dungeon::Exits;

#[test]
fn every_spelling_gives_the_same_maze() {
    for text in [
        r#"{"maze": [[1,1,0],[0,0,1]], "entrance": [1,0]}"#,
        r#"{"entrance": [1,0], "maze": [[1,1,0],[0,0,1]]}"#,
        "{\n \"maze\": [\n  [\n   1,\n   1,\n   0\n  ],\n  [\n   0,\n   0,\n   1\n  ]\n ],\n \"entrance\": [\n 1,\n 0\n ]\n}",
        r#"Input: maze = [["+","+","."],[".",".","+"]], entrance = [1,0]"#,
        "[[“+”,“+”,“.”],[“.”,“.”,“+”]]\n[1,0]",
        "# it's my maze [[0]]\nmaze = [\n  [1, 1, 0],  # top row\n  [0, 0, 1],\n]\nstart = (1, 0)\nprint(maze[0, 1])",
        "int[][] maze = new int[][]{new int[]{1,1,0}, /* [[ */ {0,0,1}};\nint[] entrance = new int[]{1, 0};",
        "const maze = [['#','#','.'],['S','.','#']]; // S is the start",
        "let maze = vec![vec![1,1,0], vec![0,0,1]]; let entrance = vec![1,0];",
        "[[1. 1. 0.]\n [0. 0. 1.]]\n[1 0]",
        "[\"##.\", \"S.#\"]",
        "1 1 0\n0 0 1\n[1, 0]",
        "1,1,0,,\r\n0,0,1,,\r\nentrance = [1,0]",
        "My maze\n\n\"1\";\"1\";\"0\"\nS;0;1\n",
        "1\t1\t0\nS\t0\t1",
        "110\nS01",
        "1.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n[1.0, 0.0]",
        r#"{"maze": [["1","1","0"],["0","0","1"]], "entrance": ["1","0"]}"#,
        "+ + .\nS . +",
    ] {
        let levels = read(text).0;
        assert_eq!(
            (levels.len(), picture(&levels[0]).as_str(), levels[0].exits),
            (1, "##./S.#", Exits::Border),
            "{text}"
        );
    }
}

#[test]
fn a_marked_or_named_exit_replaces_the_border() {
    for text in ["{{{'S','.'}},{{'#','E'}}}", "maze = [[[0,0]],[[1,0]]], start = [0,0,0], destination = [1,0,1]"] {
        let level = read(text).0.remove(0);
        assert_eq!((picture(&level).as_str(), level.exits), ("S.|#E", Exits::Marked));
    }
}

#[test]
fn bare_rows_take_an_exit_by_name_or_by_letter() {
    for text in ["0 0 0\n0 0 0\nstart = (0,0), end = (1,1)", "S00\n0E0"] {
        assert_eq!(pictures(text), ["S../.E."]);
    }
}

#[test]
fn each_literal_is_a_dungeon_with_its_own_entrance() {
    assert_eq!(pictures("[[0,0]] [0,0]\n[[0,0]] [0,1]"), ["S.", ".S"]);
    assert_eq!(pictures("entrance = [0,0]; a = [[0,0]]; entrance = [0,1]; b = [[0,0]]"), ["S.", ".S"]);
}

#[test]
fn a_table_of_directions_is_not_a_dungeon() {
    let (levels, warnings) = read("int[][] d = {{0,1},{1,0},{0,-1},{-1,0}};\nchar[][] m = {{'S','E'}};");
    assert_eq!((levels.len(), warnings.len()), (1, 1));
}

#[test]
fn a_blank_line_starts_the_next_floor() {
    assert_eq!(pictures("S 1\n0 1\n\n1 1\n0 0\n"), ["S#/.#|##/.."]);
}

#[test]
fn faults_are_placed() {
    assert_refused("[[0,1],\n [0,1,1]]", [2, 2], "3 cells");
    assert_refused("[[0,1],[0,2]]", [1, 11], "`2`");
    assert_refused("[[true,false]]", [1, 3], "`true`");
    assert_refused("[[0,1],[0,1]", [1, 1], "never closed");
    assert_refused("[[null,1]]", [1, 3], "`null`");
    assert_refused("[[0,0.5]]", [1, 5], "`0.5`");
    assert_refused("[[0,0]]\n[0,0]\n[0,1]", [3, 1], "belongs to no maze");
    assert_refused("0 0\n0 0\n[0,0]\n[1,1]", [4, 1], "second entrance");
    assert_refused("[[0,,1]]", [1, 5], "missing");
    assert_refused("[[0,1],0]", [1, 8], "nest");
    assert_refused(&"[".repeat(100_000), [1, 1], "nest");
    assert_refused("[[0,1]]", [1, 1], "no start");
    assert_refused("[[0,1]] [0,-1]", [1, 9], "outside");
    assert_refused("[['S',0]] [0,1]", [1, 11], "S marks");
    assert_refused("1 2 1 1\n1 0 S 1\n1 1 0 1", [1, 3], "`2`");
    assert_refused("1 0 1\n1 S 1\nand then\n1 0 1", [3, 1], "between");
    assert_refused("1 0 1\n\n1 S 1\n\n1 0 1", [1, 1], "blank line");
}
