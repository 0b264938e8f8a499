//! A level past a limit is refused from its header or as it is passed, and one at the limit is not.

use std::io::{self, Cursor, Read};

use super::{imports, *};
/// How a maze is written. In each part, `%` stands for the next one down, repeated.
struct Spelling {
    file: &'static str,
    floor: &'static str,
    row: &'static str,
    two_cells: &'static str,
}

const fn spelling([file, floor, row, two_cells]: [&'static str; 4]) -> Spelling {
    Spelling { file, floor, row, two_cells }
}

const SPELLINGS: [Spelling; 15] = [
    spelling(["%", "%\n", "%\n", "#."]),
    spelling(["Level No. 1\r\n\r\n%", "A floor. See:\r\n%\r\n", "  %\r\n", "# . "]),
    spelling(["%", "%\r", "%\r", "##"]),
    spelling(["%", "%    \n", "%\n", "##"]),
    spelling(["Maze 1 of 10\n%[0, 0, 1]\n", "%\n", "%\n", "1 0 "]),
    spelling(["%", "%,,,,\r\n", "%\r\n", "\"+\",0,"]),
    spelling(["%", "%\n", "%\n", "10"]),
    spelling(["{\"maze\": [%], \"entrance\": [0,0,1]}", "[%],", "[%],", "1,0,"]),
    spelling(["# maze [[1]]\nm = [%]", "[ # floor [1,1]\n%],\n", "[%], # row [0]\n", "'#','.',"]),
    spelling(["int[][][] m = {%};", "{%/* {1,0}, */},", "new int[]{%},\n", "1, 0, "]),
    spelling(["[%]", "[%]\n\n", "[%]\n", "1. 0. "]),
    spelling(["\u{feff}“é” [%]", "[%],", "'%',", "#."]),
    spelling(["Level(notes: \"\\\"[[\\\\\", floors: [%])", "[\n%],\n", "\"%\",\n", "#."]),
    spelling(["Level(floors: [%])", "[/* /* */ \"#\" */ %],", "\"%\", // \"#\"\n", "#."]),
    spelling(["Level(name: r#\"\"[\"#,\nfloors: [%])", "[%],", "r#\"%\"#,", "#."]),
];

impl Spelling {
    fn floor(&self, rows: usize, columns: usize) -> String {
        self.floor.replace('%', &self.row.replace('%', &self.two_cells.repeat(columns / 2)).repeat(rows))
    }

    fn write(&self, [floors, rows, columns]: [usize; 3]) -> String {
        self.file.replace('%', &self.floor(rows, columns).repeat(floors))
    }

    fn head(&self) -> &str {
        self.file.split_once('%').unwrap().0
    }
}

struct Repeated(Cursor<Vec<u8>>);

impl Read for Repeated {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

/// Reads `head` and then `body` without end, so that only a refusal on the way can finish.
fn read_endless(head: impl Into<Vec<u8>>, body: impl AsRef<[u8]>) -> Result<Reader, Diagnostic> {
    let body = body.as_ref().repeat(1 + 4096 / body.as_ref().len());
    let stream = Cursor::new(head.into()).chain(Repeated(Cursor::new(body)));
    Reader::new(Input::stream(stream), &ReadOptions::default().for_window())
}

#[track_caller]
fn endless_refusal(head: impl Into<Vec<u8>>, body: impl AsRef<[u8]>) -> Diagnostic {
    read_endless(head, body).and_then(|mut reader| reader.try_for_each(|found| found.map(drop))).unwrap_err()
}

#[test]
fn every_spelling_here_is_one_that_the_readers_take() {
    for spelling in SPELLINGS {
        assert_eq!(read(&spelling.write([2, 3, 4])).0[0].size().sides(), [2, 3, 4], "{}", spelling.write([2, 3, 4]));
    }
}

#[test]
fn a_side_may_reach_its_limit_but_not_pass_it() {
    let refusal = |text| read_with(text, &ReadOptions::default()).err().map(|error| error.cause);
    for spelling in SPELLINGS {
        for (at_limit, past) in
            [([16_384, 2, 4], [16_385, 2, 4]), ([1, 16_384, 4], [1, 16_385, 4]), ([1, 2, 16_384], [1, 2, 16_386])]
        {
            let shown = spelling.write([1, 1, 2]);
            assert_eq!(refusal(spelling.write(at_limit)), None, "{at_limit:?} of {shown}");
            assert!(
                refusal(spelling.write(past)).is_some_and(|cause| cause.contains("16384 cells a side")),
                "{past:?} of {shown}"
            );
        }
    }
}

#[test]
fn an_endless_maze_is_refused_whether_it_is_read_by_lines_or_whole() {
    for spelling in [0, 6, 7, 12].map(|number| &SPELLINGS[number]) {
        let error = endless_refusal(spelling.head(), spelling.floor(64, 64));
        assert!(error.is_limit && error.cause.contains("2^24 cells ("), "{error}");
    }
}

#[test]
fn an_endless_maze_in_utf16_is_refused() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let error = endless_refusal(utf16("\u{feff}é = ["), utf16("[1,0],"));
    assert!(error.cause.contains("16384 cells a side"), "{error}");
    assert_eq!(line_and_column(&error), Some([1, 5]));
}

#[test]
fn an_endless_row_is_refused() {
    for (head, body) in [
        ("", "#."),
        ("[[", "0,"),
        ("[[0,1],[", "0,\n"),
        ("[\"", "#."),
        ("[\"#.\",\"", "#."),
        ("Level(floors: [[\"", "#."),
    ] {
        let error = endless_refusal(head, body);
        assert!(error.is_limit, "{head}{body}: {error}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    for head in ["", "maze = [[0,1],", "Level(floors: "] {
        assert!(endless_refusal(head, "[").cause.contains("nest past the limit"), "{head}");
    }
    for head in ["", "maze = [[0,1],", "Level(floors: ", "Level(version: 3, weather: "] {
        for body in ["[", "[\n", "{ "] {
            let error = endless_refusal(head, body);
            assert!(error.is_limit, "{head}{body}: {error}");
        }
    }
}

#[test]
fn an_endless_stream_with_a_small_maze_in_it_is_refused_by_its_length() {
    for (head, body) in [("[[0,1]]", " "), ("Level(floors: [[\"SE\"]]) /*", "*"), ("S.E\n", "       \n")] {
        assert!(endless_refusal(head, body).cause.contains("128 MiB"), "{head}");
    }
}

#[test]
fn the_mazes_before_one_that_is_too_large_are_read() {
    let mut reader = read_endless("[['S','E']]\r\n[[0,0]] [0,1]\r\nbig = [", "[0,1],").unwrap();
    let small: Vec<_> = reader.by_ref().take(2).map(|found| picture(&found.unwrap().level)).collect();
    assert_eq!(small, ["SE", ".S"]);
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.render("file").contains("file:3:7") && error.render("file").contains("big = [[0,1],"), "{error}");
}

#[test]
fn a_large_maze_from_a_stream_is_read_whole() {
    for spelling in SPELLINGS {
        let stream = Input::stream(Cursor::new(spelling.write([5, 256, 1024])));
        let found = Reader::new(stream, &ReadOptions::default()).unwrap().next().unwrap().unwrap();
        assert_eq!(found.level.size().sides(), [5, 256, 1024]);
    }
}

#[test]
fn keys_multiply_the_cells_towards_the_limit_on_search_states() {
    let fault = |tiles: &str| {
        let row = |tiles: &str| format!("\"{tiles:.<4096}\",");
        let text = format!("Level(floors: [[{}{}]])", row(tiles), row("o>").repeat(4095));
        Reader::new(Input::memory(text), &ReadOptions::default()).unwrap().next().unwrap().unwrap().dungeon().err()
    };
    assert_eq!(fault("SabccE"), None);
    assert!(fault("SabcdE").unwrap().cause.contains("with 4 key(s)"));
}

#[test]
fn a_short_text_is_not_padded_past_the_limit() {
    let text = format!("{}\n{}", "#".repeat(16_000), "#\n".repeat(16_000));
    assert_refused(&text, [1, 1], "2^27 cells");
}

#[test]
fn spaces_between_cells_do_not_count_towards_a_side() {
    let text = ["# ", ". "].map(|cell| cell.repeat(16_384)).join("\n");
    assert_eq!(read(&text).0[0].size().sides(), [1, 2, 16_384]);
}

#[test]
fn a_picture_is_refused_before_its_pixels_are_read() {
    let picture = imports::png([16_385, 1], png::ColorType::Grayscale, png::BitDepth::Eight, &[], &[0; 16_385]);
    assert!(endless_refusal(&picture[..33], [0]).cause.contains("16384 cells a side"));
}

#[test]
fn a_maze_with_no_header_is_refused_at_each_limit() {
    let refusal = |text: String| read_with(text, &ReadOptions::default().for_window()).unwrap_err().cause;
    assert!(refusal("#.\n".repeat(20_000)).contains("16384 cells a side"));
    for [open, row, close] in [["", "#.", "\n"], ["", "1 0 ", "\n"], ["[", "1,0,", "],"]] {
        let rows = format!("{open}{}{close}", row.repeat(2100)).repeat(4200);
        assert!(refusal(format!("{open}{rows}")).contains("2^24 cells"));
    }
}
