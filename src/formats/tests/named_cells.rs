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

const HALL: &str = "maze = [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]\n";

#[test]
fn ends_are_read_from_lists_separate_numbers_and_calls() {
    for code in [
        "start = (0, 1)\ngoals = [(2, 4)]",
        "start = (0, 1)\nexit_list = [[2, 4]]",
        "start = (0, 1)\nend_row, end_col = 2, 4",
        "int startRow = 0, startCol = 1, endRow = 2, endCol = 4;",
        "sr, sc, er, ec = 0, 1, 2, 4",
        "const startX = 1;\nconst startY = 0;\nconst endX = 4;\nconst endY = 2;",
        "start = {x: 1, y: 0}; goal = {x: 4, y: 2}",
        "start_x, start_y = 0, 1\nend_x, end_y = 2, 4\nif maze[x][y]: pass",
        "print(bfs(maze, (0, 1), (2, 4)))",
        "start = (0, 1)\nprint(bfs(maze, start, (2, 4)))",
        "System.out.println(solve(maze, new int[]{0, 1}, new int[]{2, 4}));",
        "shortest(maze, 0, 1, 2, 4);",
        "start = (0, 1)\nend_y = 2\nend_x = 4\nbfs(maze, start, (end_y, end_x))",
        "start = (0, 1)\nbfs(maze, start, 2, 4)",
        "auto src = make_pair(0, 1); auto dest = make_pair(2, 4);",
    ] {
        assert_eq!(pictures(&format!("{HALL}{code}")), [".S.../.###./....E"], "{code}");
    }
    assert_eq!(pictures(&format!("goals = {{(2, 4), (2, 0)}}\n{HALL}start = 0, 1")), [".S.../.###./E...E"]);
    assert_eq!(pictures("0 0 0 0\n0 0 0 0\nstart = (0, 1)\nend_row = 1\nend_col = 3"), [".S../...E"]);
}

#[test]
fn any_other_cell_in_a_variable_or_an_argument_asks_for_the_exit_and_both_mends_work() {
    for code in [
        "cheese = (2, 4)",
        "ziel = [2, 4]",
        "цель = (2, 4)",
        "tr, tc = 2, 4",
        "a, b = 2, 4",
        "int x2 = 4, y2 = 2;",
        "treasures = [(2, 4), (2, 0)]",
        "print(shortest_path((2, 4)))",
        "bfs(0, 1, 2, 4)",
        "lower_right = 2, 4",
        "path_end = (2, 4)",
        "maze[2][4] = 9",
        "bfs(maze, start, (len(maze) - 1, len(maze[0]) - 1))",
        "Point home = new Point(2, 4);",
        "int home[2] = {2, 4};",
        r#""cheese": [2, 4]"#,
        "end_row, end_col = len(maze) - 1, len(maze[0]) - 1",
        "endX = 2; endY = 0",
    ] {
        let text = format!("{HALL}start = (0, 1)\n{code}");
        let refusal = read_with(text.as_str(), &ReadOptions::default()).expect_err(code);
        assert!(refusal.mend.contains("--exit"), "{code}");
        assert_eq!(picture(&with_flags(text.as_str(), "--exit 2,4").unwrap().0), ".S.../.###./....E");
        assert_eq!(with_flags(text, "--exit border").unwrap().0.exits, crate::dungeon::Exits::Border);
    }
}

#[test]
fn directions_sizes_visited_cells_and_prose_are_no_exits() {
    for code in [
        "for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n    pass",
        "DIRS = [(0, 2), (2, 0), (0, -2), (-2, 0)]",
        "rows, cols = 3, 5\nWALL, OPEN = 1, 0",
        "visited = {(0, 1), (0, 2)}\nvisited.add((0, 3))",
        "plt.figure(figsize=(2, 2))",
        "for i in range(0, 3): maze[0][2] = 0",
        "exits = []",
        "for dr, dc in ((0, 1), (1, 0), (-1, 0), (0, -1)): pass",
        "var ways = List.of(new int[]{0, 1}, new int[]{1, 0}, new int[]{0, -1});",
        "def bfs(maze, start, end):\n    queue = deque([(start, 0)])\n    heappush(queue, (0, start))",
        "print(nearestExit(maze, [0, 1]))",
        "Output: 1\nExplanation: There are exits at [0,2] and [2,4].",
    ] {
        assert_eq!(pictures(&format!("{HALL}entrance = [0, 1]\n{code}")), [".S.../.###./....."], "{code}");
    }
    assert_eq!(pictures(&format!("{HALL}nearestExit(maze, [0, 1])")), [".S.../.###./....."]);
}

#[test]
fn another_array_beside_the_maze_is_passed_over_but_a_slip_in_the_maze_is_not() {
    for other in [
        "dist = [[0] * 5 for _ in range(3)]",
        "visited = [[0, 0], [0, 0]]",
        "prices = [[5, 7], [9, 4]]",
        "seen = [[False, False], [False, False]]",
    ] {
        for text in [format!("{other}\n{HALL}start = (0, 1)"), format!("{HALL}start = (0, 1)\n{other}")] {
            assert_eq!(pictures(&text), [".S.../.###./....."], "{text}");
        }
    }
    assert!(with_flags("maze = [[0, 0], [0]]\nvisited = [[0, 0], [0, 0]]\nstart = (0, 0)", "").is_err());
}

#[test]
fn where_neither_end_is_named_the_help_asks_for_both() {
    for code in ["", "player = (0, 1)\ntreasure = (2, 4)"] {
        let read =
            || Reader::new(Input::memory(format!("{HALL}{code}")), &ReadOptions::default())?.next().unwrap()?.dungeon();
        let mend = read().unwrap_err().mend;
        assert!(mend.contains("--start") && mend.contains("--exit"), "{mend}");
    }
}
