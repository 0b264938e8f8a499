//! Digits for walls, words for cells, and the files that are only named. Each mend that is offered is followed.

use super::{mazes::Maze, options::with_flags, *};

/// With these bits for north, east, south and west.
fn room_digits(maze: &Maze, bits: [u32; 4], set_is_wall: bool) -> String {
    let digit = |row: usize, column: usize| {
        let sides = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
        let set = sides.into_iter().zip(bits).filter(|&((row, column), _)| maze.is_wall(row, column) == set_is_wall);
        char::from_digit(set.map(|(_, bit)| bit).sum(), 16).unwrap().to_ascii_uppercase()
    };
    let line = |row| (1..maze.cubes[0].len()).step_by(2).map(|column| digit(row, column)).collect::<String>() + "\n";
    (1..maze.cubes.len()).step_by(2).map(line).collect()
}

#[test]
fn a_digit_to_a_room_is_read_whichever_bit_is_which_wall() {
    for seed in 0..24 {
        let maze = Maze::new(seed, seed % 2 == 0);
        let bits = [[1, 2, 4, 8], [2, 4, 8, 1], [1, 4, 2, 8]][seed as usize % 3];
        let mut text = room_digits(&maze, bits, seed % 4 < 2);
        for mark in ['S', 'E'].into_iter().filter(|_| seed % 2 == 0) {
            let row = maze.cubes.iter().position(|row| row.contains(&mark)).unwrap();
            let column = maze.cubes[row].iter().position(|&cube| cube == mark).unwrap();
            text += &format!("\n{},{}", column / 2, row / 2);
        }
        assert_eq!(pictures(&text), [maze.picture()], "{text}");
    }
}

#[test]
fn digits_whose_neighbours_disagree_are_no_maze() {
    assert_eq!(pictures("953\nC56\n0,0\n2,1"), ["#######/#S....#/#.###.#/#....E#/#######"]);
    assert!(with_flags("9B3\nC56\n0,0\n2,1", "").is_err());
    assert!(with_flags("FFF\nFFF\n0,0\n2,1", "").is_err());
}

#[test]
fn a_cell_of_several_characters_is_refused_until_a_flag_says_what_it_is() {
    for (text, flags) in [
        ("[[false, true, false], [false, false, false]]", "--rock true --air false --start 0,0 --exit 1,2"),
        ("[[False, True, False], [False, False, False]]", "--rock true --start 0,0 --exit 1,2"),
        ("maze = [[0, 1, 0], [0, 0, 99]]", "--start 0,0 --exit-mark 99"),
        ("[[-1, 1, 0], [0, 0, 10]]", "--start-mark=-1 --exit-mark 10"),
        ("TRUE,FALSE,TRUE\nTRUE,TRUE,TRUE", "--rock false --air true --start 0,0 --exit 1,2"),
    ] {
        assert!(with_flags(text, "--start 0,0").is_err(), "{text}");
        assert_eq!(picture(&with_flags(text, flags).unwrap().0), "S#./..E", "{text}");
    }
}

#[test]
fn other_editors_files_are_named_and_the_exports_that_are_offered_are_read() {
    let room = r#"{"top": true, "left": false}"#;
    for (text, name) in [
        (r#"<map version="1.9" tilewidth="8"><data encoding="base64">AAAA</data></map>"#.to_owned(), "Tiled"),
        (r#"{"layers": [{"data": [1, 0, 0, 1]}], "tilewidth": 8}"#.into(), "Tiled"),
        (r#"{"levels": [{"layerInstances": [{"intGridCsv": [1, 0]}]}]}"#.into(), "LDtk"),
        (format!("[[{room}, {room}], [{room}, {room}]]"), "walls"),
        ("; 1\n  ####\n###  #\n#.$@ #\n######".into(), "Sokoban"),
    ] {
        assert!(with_flags(text, "").unwrap_err().contains(name), "{name}");
    }
    for (export, legend) in
        [("12,12,13,12\n-1,4,4,13\n12,12,12,12\n", "--rock 12,13 --air=4,-1"), ("1,1,1,1,\n0,0,0,1,\n1,1,1,1", "")]
    {
        let level = with_flags(export, &format!("{legend} --start 1,0 --exit 1,2")).unwrap().0;
        assert_eq!(picture(&level), "####/S.E#/####");
    }
}
