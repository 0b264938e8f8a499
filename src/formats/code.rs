//! Share codes and run codes: a level, a pack or a run as one word.
//!
//! After `UC1-` or `UR1-` comes base 64, with `-` for `/`, of three bytes of length, a CRC-32, and deflated JSON. The length
//! tells where a code ends in a message that goes on or was wrapped, and tells one that is cut short from one mistyped.

use std::{
    io::{Read, Write},
    sync::LazyLock,
};

use data_encoding::{BASE64_NOPAD, Encoding};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};

use super::{
    Diagnostic, Found, Marks, count,
    text_layer::{Document, plain_chars},
};
use crate::dungeon::{CellLimit, Exits, Grid, Level, Overlay, Size, Tile};

const VERSION: &str = "1";
pub(super) const OF_LEVELS: &str = "UC";
pub(super) const OF_A_RUN: &str = "UR";
const MOST_ACTIONS: usize = 100_000;
/// The length and the checksum.
const HEAD: usize = 7;
const MOST_LEVELS: usize = 1000;
const MOST_UNPACKED: usize = 4 << 20;
/// Spelt out, this still fits on the longest line that is read.
const MOST_PACKED: usize = 512 << 10;
/// With this many letters after its prefix, a word is no accident.
pub(super) const SURE_LETTERS: usize = 20;

static ALPHABET: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = BASE64_NOPAD.specification();
    alphabet.symbols = alphabet.symbols.replace('/', "-");
    alphabet.encoding().unwrap_or(BASE64_NOPAD)
});

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '+' || c == '-'
}

/// The name of a pack, and its levels.
#[derive(Deserialize, Serialize)]
struct Contents(String, Vec<Packed>);

/// A level, and a letter for each thing that was done in it.
#[derive(Deserialize, Serialize)]
struct RunContents(Packed, String);

/// Name, author, notes, hint and theme; border exits and hidden route; floors, rows and columns; the tiles.
#[derive(Deserialize, Serialize)]
struct Packed([String; 5], [u8; 2], [u64; 3], String);

impl Packed {
    fn of(level: &Level) -> Self {
        Self(
            [&level.name, &level.author, &level.notes, &level.hint, &level.theme].map(String::clone),
            [level.exits == Exits::Border, level.route == Overlay::Hidden].map(u8::from),
            level.size().sides().map(u64::from),
            level.grid.symbols().iter().map(|&symbol| char::from(symbol)).collect(),
        )
    }

    fn into_level(self) -> Option<Level> {
        let Self([name, author, notes, hint, theme], [border, hidden], sides, tiles) = self;
        let size = Size::new(sides, CellLimit::Window).ok().filter(|size| size.cells() == tiles.len())?;
        let exits = *[Exits::Marked, Exits::Border].get(usize::from(border))?;
        let route = *[Overlay::Shown, Overlay::Hidden].get(usize::from(hidden))?;
        let are_tiles = tiles.bytes().all(|symbol| Tile::from_symbol(symbol).is_some());
        let grid = are_tiles.then(|| Grid::from_symbols(size, tiles.into_bytes()))?;
        Some(Level { name, author, notes, hint, theme, exits, route, grid })
    }
}

/// What the levels of a code come from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bundle {
    name: String,
    /// A folder is a pack even with one level in it.
    is_folder: bool,
}

impl Bundle {
    pub fn new(name: &str, is_folder: bool) -> Self {
        Self { name: name.into(), is_folder }
    }
}

/// Gathers levels, and makes their code.
pub(crate) struct CodeWriter {
    bundle: Bundle,
    levels: Vec<Packed>,
    cells: usize,
}

fn too_large() -> Diagnostic {
    Diagnostic::error("that is too large for a code", "send the files, or make a code of fewer or smaller levels")
}

impl CodeWriter {
    pub fn new(bundle: Bundle) -> Self {
        Self { bundle, levels: Vec::new(), cells: 0 }
    }

    pub fn add(&mut self, level: &Level) -> Result<(), Diagnostic> {
        self.cells += level.size().cells();
        if self.cells > MOST_UNPACKED || self.levels.len() == MOST_LEVELS {
            return Err(too_large());
        }
        self.levels.push(Packed::of(level));
        Ok(())
    }

    pub fn finish(self) -> Result<String, Diagnostic> {
        // A level on its own goes by the name of its file only if it has none of its own.
        let name = match &self.levels[..] {
            [] => return Err(super::Reader::no_dungeon()),
            [Packed([own, ..], ..)] if !own.is_empty() && !self.bundle.is_folder => String::new(),
            _ => self.bundle.name,
        };
        let json = serde_json::to_vec(&Contents(name, self.levels)).ok().filter(|json| json.len() <= MOST_UNPACKED);
        json.and_then(|json| spell(OF_LEVELS, &json)).ok_or_else(too_large)
    }
}

pub(crate) fn share_code<'a>(
    bundle: Bundle,
    levels: impl IntoIterator<Item = &'a Level>,
) -> Result<String, Diagnostic> {
    let mut writer = CodeWriter::new(bundle);
    levels.into_iter().try_for_each(|level| writer.add(level))?;
    writer.finish()
}

/// `actions` has a letter for each thing that was done.
pub(crate) fn run_code(level: &Level, actions: &str) -> Result<String, Diagnostic> {
    if actions.len() > MOST_ACTIONS {
        return Err(too_many_actions());
    }
    let json = serde_json::to_vec(&RunContents(Packed::of(level), actions.into()));
    json.ok().filter(|json| json.len() <= MOST_UNPACKED).and_then(|json| spell(OF_A_RUN, &json)).ok_or_else(too_large)
}

fn too_many_actions() -> Diagnostic {
    Diagnostic::error(format!("a run's code holds at most {MOST_ACTIONS} actions"), "send a shorter run")
}

pub(super) fn spell(kind: &str, json: &[u8]) -> Option<String> {
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
    let packed =
        deflater.write_all(json).and_then(|()| deflater.finish()).ok().filter(|packed| packed.len() <= MOST_PACKED)?;
    let head = [&(packed.len() as u32).to_be_bytes()[1..], &crc32fast::hash(&packed).to_be_bytes()].concat();
    Some(format!("{kind}{VERSION}-{}", ALPHABET.encode(&[head, packed].concat())))
}

/// The offset, the version and the rest of the text of each word that begins as a code does.
fn beginnings(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let is_a_kind = |&(at, _): &(usize, &str)| text[at..].starts_with(OF_LEVELS) || text[at..].starts_with(OF_A_RUN);
    text.match_indices('U').filter(is_a_kind).filter_map(|(at, _)| {
        let after = &text[at + 2..];
        let (version, rest) = after.split_at(after.bytes().take(3).take_while(u8::is_ascii_digit).count());
        let begins_a_word = !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
        Some((at, version, rest.strip_prefix('-').filter(|_| begins_a_word && !version.is_empty())?))
    })
}

fn unbroken_letters(text: &str) -> usize {
    text.chars().take(SURE_LETTERS).take_while(|&c| is_letter(c)).count()
}

/// Where the first word begins that has a code's prefix and at least `letters` more.
pub(super) fn find(text: &str, letters: usize) -> Option<usize> {
    beginnings(text).find(|(_, _, rest)| unbroken_letters(rest) >= letters).map(|(at, ..)| at)
}

pub(crate) fn holds_code(text: &str) -> bool {
    find(text, 1).is_some()
}

/// The name of the first code's pack, and the levels of every code in a message.
pub(super) fn read(document: &Document) -> Result<(String, Vec<Found>), Diagnostic> {
    let text = &document.text;
    // Beside a whole code, a mention such as "UC1-something" is only talk.
    let least = if find(text, SURE_LETTERS).is_some() { SURE_LETTERS } else { 0 };
    let mut name = None;
    let mut found = Vec::new();
    let mut room = MOST_UNPACKED;
    let mut read_up_to = 0;
    for (at, version, rest) in beginnings(text).filter(|(_, _, rest)| unbroken_letters(rest) >= least) {
        if at < read_up_to {
            continue;
        }
        let place = document.place(at);
        let here = |error: Diagnostic| error.at(place.clone());
        if version != VERSION {
            return Err(here(Diagnostic::error(
                "this code was made by a newer release, or is mistyped",
                "update Undercroft",
            )));
        }
        let (packed, length) = gather(rest).map_err(here)?;
        let json = unpack(&packed, &mut room).map_err(here)?;
        let (Contents(pack_name, levels), actions) = parse(&json, text[at..].starts_with(OF_A_RUN)).map_err(here)?;
        if found.len() + levels.len() > MOST_LEVELS {
            return Err(here(past_the_limits()));
        }
        for level in levels {
            let mut each =
                Found::new(level.into_level().ok_or_else(|| here(damaged()))?, Some(place.clone()), Marks::default());
            each.actions.clone_from(&actions);
            found.push(each);
        }
        name.get_or_insert(pack_name);
        read_up_to = text.len() - rest.len() + length;
    }
    Ok((name.ok_or_else(|| Diagnostic::error("no code found", "a code begins with UC1- or UR1-"))?, found))
}

/// The checked bytes of the code that `text` begins with, after its prefix, and how much of the text it takes.
fn gather(text: &str) -> Result<(Vec<u8>, usize), Diagnostic> {
    let refuse = |cause: &str| Diagnostic::error(cause, "copy the whole code again");
    let take = |wanted: usize| -> (Vec<usize>, String) {
        // Mail wraps long words, and quotes each line.
        let unwrapped = plain_chars(text).filter(|&(_, c)| !c.is_whitespace() && c != '>');
        unwrapped.take_while(|&(_, c)| is_letter(c)).take(wanted).unzip()
    };
    let length = match ALPHABET.decode(take(4).1.as_bytes()).as_deref() {
        Ok(&[high, middle, low]) => u32::from_be_bytes([0, high, middle, low]) as usize,
        _ => return Err(refuse("the code is cut short")),
    };
    if length > MOST_PACKED {
        return Err(refuse("the code is mistyped near its beginning"));
    }
    let wanted = ALPHABET.encode_len(HEAD + length);
    let (offsets, word) = take(wanted);
    let unbroken = text.bytes().take(wanted).take_while(|&byte| is_letter(byte.into())).count();
    let bytes = ALPHABET
        .decode(word.as_bytes())
        .ok()
        .filter(|bytes| word.len() == wanted && bytes[3..HEAD] == crc32fast::hash(&bytes[HEAD..]).to_be_bytes());
    match (bytes, text[unbroken..].chars().next()) {
        (Some(bytes), _) => Ok((bytes[HEAD..].into(), offsets[wanted - 1] + 1)),
        _ if unbroken == wanted => Err(refuse("the code is mistyped: its checksum does not match")),
        (_, Some(stray)) if !stray.is_whitespace() && text[unbroken..].chars().nth(1).is_some_and(is_letter) => {
            Err(refuse(&format!("the code is mistyped: no code has {stray:?} in it")))
        }
        _ if word.len() == wanted => Err(refuse("the code is cut short or mistyped: its checksum does not match")),
        _ => {
            Err(refuse(&format!("the code is cut short: it lacks {} or more", count(wanted - word.len(), "character"))))
        }
    }
}

fn past_the_limits() -> Diagnostic {
    let cause = format!("the code would unpack past the limit of {} MiB or {MOST_LEVELS} levels", MOST_UNPACKED >> 20);
    Diagnostic::error(cause, "ask for the files")
}

fn damaged() -> Diagnostic {
    Diagnostic::error("the code holds no level that can be read", "ask for a new code")
}

/// Takes what it unpacks off the `room` that is left.
fn unpack(packed: &[u8], room: &mut usize) -> Result<Vec<u8>, Diagnostic> {
    let mut json = Vec::new();
    DeflateDecoder::new(packed).take(*room as u64 + 1).read_to_end(&mut json).map_err(|_| damaged())?;
    *room = room.checked_sub(json.len()).ok_or_else(past_the_limits)?;
    Ok(json)
}

/// A run's code gives its one level, and the letters of its actions.
fn parse(json: &[u8], is_a_run: bool) -> Result<(Contents, Option<String>), Diagnostic> {
    if !is_a_run {
        let contents = serde_json::from_slice(json).ok().filter(|Contents(_, levels)| !levels.is_empty());
        return Ok((contents.ok_or_else(damaged)?, None));
    }
    let RunContents(level, actions) = serde_json::from_slice(json).map_err(|_| damaged())?;
    if actions.len() > MOST_ACTIONS {
        return Err(too_many_actions());
    }
    Ok((Contents(String::new(), vec![level]), Some(actions)))
}
