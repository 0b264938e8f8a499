//! The levels in `levels/`, compiled into the program. Each folder is a pack, and one whose name begins with a number
//! is a chapter of the campaign.

mod lessons;
mod words;

use std::path::Path;

use include_dir::{Dir, File, include_dir};
pub(crate) use lessons::Lesson;
pub(crate) use words::{shown_hint, shown_name, shown_notes};

use super::{Entry, Origin, Pack, stem};
use crate::formats::{Input, Reader, capitalised};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The chapters come first, because numbers sort before letters.
fn folders() -> Vec<&'static Dir<'static>> {
    let mut folders = Vec::from_iter(LEVELS.dirs());
    folders.sort_by_key(|folder| folder.path());
    folders
}

fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    let mut files = Vec::from_iter(folder.files().filter(|file| file.path().extension() == Some("ron".as_ref())));
    files.sort_by_key(|file| file.path());
    files
}

/// What follows the number that a name begins with, if it begins with one.
fn after_number(path: &Path) -> Option<String> {
    let name = stem(path);
    Some(name.trim_start_matches(|letter: char| letter.is_ascii_digit()).to_owned()).filter(|rest| *rest != name)
}

pub(crate) fn built_in_packs() -> Vec<Pack> {
    let entry =
        |file: &File| Some(Entry::new(Reader::only_level(Input::memory(file.contents()), None).ok()?, Origin::BuiltIn));
    let pack = |folder: &'static Dir| {
        let words = after_number(folder.path()).unwrap_or(stem(folder.path())).replace('-', " ");
        let name = capitalised(words.trim());
        Pack { name, path: None, entries: files(folder).into_iter().filter_map(entry).collect(), is_received: false }
    };
    folders().into_iter().map(pack).collect()
}

/// For each chapter, whether each of its levels is a side room. One has a letter after its number: `07a-…` opens off `07-…`.
pub(crate) fn side_rooms() -> Vec<Vec<bool>> {
    let is_side_room =
        |file: &File| after_number(file.path()).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let chapters = folders().into_iter().filter(|folder| after_number(folder.path()).is_some());
    chapters.map(|folder| files(folder).into_iter().map(is_side_room).collect()).collect()
}

#[cfg(test)]
mod tests;
