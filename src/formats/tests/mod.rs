//! Each format as people write it, and each way of getting it wrong.

mod any_bytes;
mod code;
mod drawn_text;
mod encodings;
mod headers;
mod imports;
mod judge;
mod limits;
mod matrix;
mod mazes;
mod named_cells;
mod options;
mod other_programs;
mod picture_colours;
mod pictures;
mod ron_level;
mod text;
mod write;

use super::{Diagnostic, Input, ReadOptions, Reader};
use crate::dungeon::{Level, testing::picture};

fn read_with(bytes: impl Into<Vec<u8>>, options: &ReadOptions) -> Result<(Vec<Level>, Vec<Diagnostic>), Diagnostic> {
    let mut reader = Reader::new(Input::memory(bytes), options)?;
    let levels = reader.by_ref().map(|found| found.map(|found| found.level)).collect::<Result<_, _>>()?;
    Ok((levels, reader.take_warnings()))
}

#[track_caller]
fn read(text: &str) -> (Vec<Level>, Vec<Diagnostic>) {
    read_with(text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{}", error.render(text)))
}

#[track_caller]
fn pictures(text: &str) -> Vec<String> {
    read(text).0.iter().map(picture).collect()
}

fn line_and_column(error: &Diagnostic) -> Option<[usize; 2]> {
    error.place.as_ref().map(|place| [place.line, place.column])
}

/// Asserts that reading and checking `text` fails at `[line, column]`, with `words` in the cause.
#[track_caller]
fn assert_refused(text: &str, at: [usize; 2], words: &str) {
    let read =
        || Reader::new(Input::memory(text), &ReadOptions::default())?.try_for_each(|found| found?.dungeon().map(drop));
    let error: Diagnostic = read().unwrap_err();
    assert!(error.cause.contains(words), "{}", error.render("test"));
    assert!(!error.mend.is_empty());
    assert_eq!(line_and_column(&error), Some(at), "{}", error.render("test"));
}
