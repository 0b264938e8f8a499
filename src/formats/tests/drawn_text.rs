//! Mazes in other legends and shapes, drawn at random and read back.

use super::{mazes::Maze, options::with_flags, *};
use crate::formats::Severity;

const SEEDS: std::ops::Range<u64> = 0..24;

#[track_caller]
fn assert_reads(text: &str, maze: &Maze) {
    let (levels, said) = read(text);
    assert_eq!(picture(&levels[0]), maze.picture(), "\n{text}");
    assert!(said.iter().any(|said| said.severity == Severity::Note), "\n{text}");
}

fn refusal(text: &str) -> String {
    let read =
        || Reader::new(Input::memory(text), &ReadOptions::default())?.try_for_each(|found| found?.dungeon().map(drop));
    read().unwrap_err().to_string()
}

#[test]
fn another_legend_is_inferred_however_the_rows_are_written() {
    let legends = [
        ["#", " ", "A", "B"],
        ["#", ".", "s", "g"],
        ["X", " ", "S", "E"],
        ["*", ".", "S", "F"],
        ["%", " ", "P", "."],
        ["1", "0", "P", "E"],
        ["1", "0", "2", "3"],
        ["W", "O", "A", "B"],
        ["█", " ", "S", "E"],
        ["#", "-", "S", "G"],
        ["⬛", "⬜", "S", "E"],
        ["@", "_", "S", "E"],
    ];
    for (seed, legend) in SEEDS.flat_map(|seed| legends.map(|legend| (seed, legend))) {
        let maze = Maze::new(seed, true);
        let rows = maze.written(legend, "");
        assert_reads(&rows.join("\n"), &maze);
        assert_reads(&format!("My maze, number 7:\r\n\r\n  {}\r\n\r\nGood luck!", rows.join("\r\n  ")), &maze);
        assert_reads(&format!("maze = [\n    \"{}\",\n]", rows.join("\",\n    \"")), &maze);
        assert_reads(&format!("{{\"maze\": [[\"{}\"]]}}", maze.written(legend, "\", \"").join("\"], [\"")), &maze);
        assert_reads(&format!("['{}']", maze.written(legend, "', '").join("']\n['")), &maze);
        for between in [" ", ",", "\t", ";"] {
            assert_reads(&maze.written(legend, between).join("\n"), &maze);
        }
    }
}

#[test]
fn blocks_drawn_two_to_a_cell_are_halved() {
    for maze in SEEDS.map(|seed| Maze::new(seed, true)) {
        for legend in [["██", "  ", "S ", " E"], ["▓▓", "░░", "SS", "EE"]] {
            assert_reads(&maze.written(legend, "").join("\n"), &maze);
        }
    }
}

#[test]
fn with_no_marks_it_runs_between_two_openings() {
    for maze in SEEDS.map(|seed| Maze::new(seed, false)) {
        for legend in [["#", " ", " ", " "], ["#", ".", ".", "."], ["██", "  ", "  ", "  "]] {
            let rows = maze.written(legend, "");
            assert_reads(&Vec::from_iter(rows.iter().map(|row| row.trim_end())).join("\n"), &maze);
        }
    }
    assert!(refusal("#.#.#\n#...#\n##.##").contains("no start"));
}

/// Each room is `[lines, width]` of characters, and `post` is given the walls to its north, east, south and west.
fn with_thin_walls(
    maze: &Maze,
    [lines, width]: [usize; 2],
    [across, down]: [char; 2],
    post: impl Fn([bool; 4]) -> char,
) -> String {
    let is_marked = maze.cubes[1].contains(&'S');
    let line = |row: usize, line: usize| {
        let cube = |column: usize| match (row % 2, column % 2, maze.cubes[row][column]) {
            (0, 0, _) => post(
                [(row.wrapping_sub(1), column), (row, column + 1), (row + 1, column), (row, column.wrapping_sub(1))]
                    .map(|(row, column)| maze.is_wall(row, column)),
            )
            .into(),
            (0, _, '#') => across.to_string().repeat(width),
            (_, 0, '#') => down.into(),
            (_, 0, _) => " ".into(),
            (_, _, mark @ ('S' | 'E')) if is_marked && line == 0 => format!("{mark:^width$}"),
            _ => " ".repeat(width),
        };
        (0..maze.cubes[0].len()).map(cube).collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..maze.cubes.len())
        .flat_map(|row| (0..if row % 2 == 0 { 1 } else { lines }).map(move |number| line(row, number)))
        .collect()
}

#[test]
fn walls_between_cells_give_a_cube_to_each_room_wall_and_post() {
    let junction = |arms: [bool; 4]| {
        " ╴╷┐╶─┌┬╵┘│┤└┴├┼".chars().nth(arms.iter().fold(0, |bits, &arm| 2 * bits + usize::from(arm))).unwrap()
    };
    for (seed, is_marked) in SEEDS.flat_map(|seed| [(seed, false), (seed, true)]) {
        let maze = Maze::new(seed, is_marked);
        for room in [[1, 1], [1, 2], [1, 3], [2, 5]] {
            for post in ['+', 'o', '.'] {
                assert_reads(&with_thin_walls(&maze, room, ['-', '|'], |_| post), &maze);
            }
            // A post that stands alone cannot be drawn in lines.
            let drawing =
                with_thin_walls(&maze, room, ['─', '│'], |arms| if arms == [false; 4] { '+' } else { junction(arms) });
            assert_reads(&format!("A maze\n\n{drawing}"), &maze);
        }
    }
}

#[test]
fn underscores_are_the_walls_below_their_cells() {
    for (maze, width, joins) in SEEDS.flat_map(|seed| {
        [(1, false), (2, false), (1, true)].map(|(width, joins)| (Maze::new(seed, false), width, joins))
    }) {
        let line = |row: usize| {
            let cube = |column: usize| match column % 2 {
                0 if maze.is_wall(row.wrapping_sub(1), column) => "|".into(),
                0 => if joins && maze.is_wall(row, column + 1) && maze.is_wall(row, column.wrapping_sub(1)) {
                    "_"
                } else {
                    " "
                }
                .into(),
                _ => if maze.is_wall(row, column) { "_" } else { " " }.repeat(width),
            };
            (0..maze.cubes[0].len()).map(cube).collect::<String>() + "\n"
        };
        assert_reads(&(0..maze.cubes.len()).step_by(2).map(line).collect::<String>(), &maze);
    }
}

#[test]
fn spreadsheets_and_numeric_languages_are_read() {
    for maze in SEEDS.map(|seed| Maze::new(seed, true)) {
        let digits = |between| maze.written(["1", "0", "S", "E"], between);
        assert_reads(&format!("m = [{}];", digits(" ").join("; ")), &maze);
        assert_reads(&format!("m = [\n{}\n];", digits(", ").join("\n")), &maze);
        assert_reads(&format!("[{}]", digits(", ").join("]\n[")), &maze);
        for between in [",", ", ", "\t"] {
            assert_reads(&maze.written(["1", "", "S", "E"], between).join("\n"), &maze);
        }
        for (between, first) in [(",", 0), ("\t", 1), ("  ", 0)] {
            let heading: String =
                (first..).take(maze.cubes[0].len()).map(|number| format!("{between}{number}")).collect();
            let rows: String =
                (first..).zip(digits(between)).map(|(number, row)| format!("\n{number}{between}{row}")).collect();
            assert_reads(&(heading + &rows), &maze);
        }
    }
}

#[test]
fn a_header_must_match_the_block_under_it() {
    let mazes = [3, 4, 4].map(|seed| Maze::new(seed, true));
    for (legend, between) in [(["#", ".", "S", "E"], ""), (["1", "0", "S", "E"], ""), (["1", "0", "2", "3"], " ")] {
        let block = |maze: &Maze| {
            format!("{} {}\n{}\n", maze.cubes.len(), maze.cubes[0].len(), maze.written(legend, between).join("\n"))
        };
        let blocks = mazes.each_ref().map(block);
        for text in [format!("3\n{}", blocks.concat()), blocks.concat() + "0 0\n", blocks.join("\n")] {
            assert_eq!(pictures(&text), mazes.each_ref().map(Maze::picture), "\n{text}");
        }
        assert!(refusal(&format!("4\n{}", blocks.concat())).contains("number of mazes"));
    }
    assert!(refusal("4 5\nXXXXX\nXA BX\nXXXXX").contains("3 rows of 5 cells"));
}

#[test]
fn a_legend_in_doubt_is_refused_with_the_flag_that_settles_it() {
    for (text, flag, flags, expected) in [
        ("Sxxx\nooox\nxxoE", "--rock", "--rock o", "S.../###./..#E"),
        ("#####\n#@.$#\n#...#\n#####", "--start-mark", "--start-mark @ --exit-mark $", "#####/#S.E#/#...#/#####"),
        ("#####\n#S~E#\n#...#\n#####", "--air", "--air ~", "#####/#S.E#/#...#/#####"),
        ("#####\n#S~E#\n#...#\n#####", "--rock", "--rock #~", "#####/#S#E#/#...#/#####"),
    ] {
        assert!(refusal(text).contains(flag), "{}", refusal(text));
        assert_eq!(picture(&with_flags(text, flags).unwrap().0), expected);
    }
    assert_eq!(picture(&with_flags("S 1 1\n0 0 E", "--rock 0").unwrap().0), "S../##E");
    assert!(with_flags("S.E", "--rock x --air x").unwrap_err().contains("two meanings"));
}

#[test]
fn a_ragged_or_broken_drawing_is_not_read_in_part() {
    for text in [
        "XXXXX\nXS.EX\nX..X\nXXXXX",
        "[[1,2,0],\n[0,1,3],\n[0,1]]",
        "+--+--+\n|S    |\n+- +  +\n|E    |\n+--+--+",
        "XXXXX\nXS.EX\nhello\nXXXXX",
    ] {
        assert!(read_with(text, &ReadOptions::default()).is_err(), "{text}");
    }
}

#[test]
fn what_a_reading_leaves_out_or_doubts_is_said() {
    for (text, words) in [
        ("11111\n1PCE1\n10001\n11111", "coins"),
        ("S,0,\n1,E,", "1 empty column"),
        ("S 1 1\n1 0 1\n0 1 E", "--invert"),
        ("%%%%%\n%P .%\n%   %\n%%%%%", "`%` is rock, a space air, `P` the start, `.` the exit"),
    ] {
        let said = Vec::from_iter(read(text).1.iter().map(Diagnostic::to_string)).join("\n");
        assert!(said.contains(words), "{text}: {said}");
    }
    assert_eq!(read("1 1 1 1 1\n1 S 0 1 1\n1 1 1 E 1\n1 1 1 1 1").1, []);
    assert_eq!(pictures("1,S,1,\n,1,E,1"), ["#S#./.#E#"]);
}

#[test]
fn small_mazes_are_not_mistaken_for_headers_or_remarks() {
    assert_eq!(pictures("2 0 1\n0 0 1\n1 0 3"), ["S.#/..#/#.E"]);
    assert_eq!(pictures("3 3\nS..\n.#.\n..E\n2 2\nS.\n.E\n0 0"), ["S../.#./..E", "S./.E"]);
}
