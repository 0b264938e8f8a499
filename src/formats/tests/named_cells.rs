//! The start and the exit, as code names them.

use super::{options::with_flags, *};

const GRID: &str = "grid = [[0, 0, 0], [0, 0, 0]]\n";

#[test]
fn names_go_by_their_stem_and_tuples_pair_up_in_order() {
    for code in [
        "start = (0, 1)\ntarget = (1, 2)",
        "src = [0, 1]; dst = [1, 2];",
        "const startPos = [0, 1], finish_cell = [1, 2];",
        "START = 0, 1\nGOAL = 1, 2",
        "start, goal = (0, 1), (1, 2)",
        "goal, start = (1,2), (0,1)  # backwards",
        r#""source": {"row": 0, "col": 1}, "dest": {"col": 2, "row": 1}"#,
        "print(solve(grid, start=(0, 1), end=(1, 2)))",
        "start = (0, 1)\nend = (1, 2)\nend_time = (0, 0)\ntarget_size = (9, 9)\nsrc = (1, 1)\ndest = (r + 1, c)",
    ] {
        assert_eq!(pictures(&format!("{GRID}{code}")), [".S./..E"], "{code}");
        assert_eq!(pictures(&format!("0 0 0 0\n0 0 0 0\n{code}")), [".S../..E."], "{code}");
    }
}

#[test]
fn other_uses_of_those_names_are_no_cells() {
    for code in [
        "target = 5",
        "exit(0)",
        "sys.exit(main(a, b))",
        "print(a, end='', sep=b)",
        "if end == (a, b): pass",
        "end = time.time()",
        "dest = [x for x in y]",
    ] {
        assert_eq!(pictures(&format!("{GRID}start = (0, 1)\n{code}")), [".S./..."], "{code}");
    }
}

#[test]
fn a_cell_that_cannot_be_taken_from_the_code_needs_a_flag() {
    for code in [
        "end = (len(grid) - 1, len(grid[0]) - 1)",
        "target = n - 1, m - 1",
        "s, goal = 1, (R-1, C-1)",
        "goal = {row: n, col: m}",
    ] {
        let text = format!("{GRID}start = (0, 1)\n{code}");
        assert!(read_with(text.as_str(), &ReadOptions::default()).unwrap_err().mend.contains("--exit"), "{code}");
        assert_eq!(picture(&with_flags(text, "--exit 1,2").unwrap().0), ".S./..E");
    }
    assert!(with_flags("m = [0 0 0; 0 1 0];\nstart = [1 1];", "").unwrap_err().contains("MATLAB"));
}
