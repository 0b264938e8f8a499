//! Undercroft's own level file.

use std::{borrow::Cow, fmt, marker::PhantomData};

use ron::{error::SpannedError, extensions::Extensions};
use serde::{
    Deserialize, Deserializer,
    de::{Error as _, IgnoredAny, SeqAccess, Visitor},
};

use super::{
    Diagnostic, Found, Place,
    rows::{Rows, too_deep},
    text_layer::{Document, Line, Lines, Prose, STRAY_BYTE, is_made_of, not_utf8, plain_char, plain_chars},
};
use crate::dungeon::{CellLimit, Exits, Level, MAX_SIDE, Overlay, SizeError, Tile};

const VERSION: u64 = 2;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct RonLevel<'a> {
    version: Option<u64>,
    name: Option<String>,
    author: Option<String>,
    notes: Option<String>,
    hint: Option<String>,
    theme: Option<String>,
    #[serde(default)]
    exits: Exits,
    #[serde(default)]
    route: Overlay,
    #[serde(borrow)]
    floors: Side<Side<Row<'a>>>,
}

/// Reads only the version, so that a newer file is not blamed for fields unknown here.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct Versioned {
    version: u64,
}

/// Borrowed from the text when it has no escapes, which gives each tile its column.
#[derive(Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

/// A list that stops being read at the limit of a side.
struct Side<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Side<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
            type Value = Side<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
                let mut items = Vec::new();
                while let Some(item) = list.next_element()? {
                    if items.len() == MAX_SIDE as usize {
                        return Err(A::Error::custom(SizeError::Side));
                    }
                    items.push(item);
                }
                Ok(Side(items))
            }
        }

        deserializer.deserialize_seq(Items(PhantomData))
    }
}

/// Whether a line can be the first of a level file, comments aside.
pub(super) fn opens_level(line: &str) -> bool {
    opens_own_line(line) || level_within(line).is_some()
}

fn opens_own_line(line: &str) -> bool {
    let line = line.trim();
    let fields = line.strip_prefix("Level").unwrap_or(line).trim_start().strip_prefix('(');
    let named_field = |fields: &str| fields.split_once(':').is_some_and(|(name, _)| !name.trim().contains(' '));
    line.starts_with("#![enable")
        || fields.is_some_and(|fields| {
            line.starts_with("Level(")
                || fields.is_empty()
                || fields.trim().starts_with('/')
                || (named_field(fields) && (line.contains('[') || !line.ends_with(')')))
        })
}

/// Where a level begins in the middle of a line of chat.
fn level_within(line: &str) -> Option<usize> {
    let (before, fields) = line.split_once("Level(")?;
    let first = fields.split_once(':').map_or(fields, |(name, _)| name).trim();
    let is_a_field =
        ["", "version", "name", "author", "notes", "hint", "theme", "exits", "route", "floors"].contains(&first);
    (is_a_field && before.ends_with([' ', '`']) && !before.contains("//")).then_some(before.len())
}

pub(super) fn read(mut lines: Lines, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    let document = Document::read_within_limits(&mut lines, |head| parse(&head).map(drop))?;
    let found = read_tidied(&document, limit, warnings)?;
    let Level { name, author, notes, hint, theme, .. } = &found.level;
    let spoilt = [name, author, notes, hint, theme].into_iter().find(|words| words.contains(STRAY_BYTE));
    match spoilt {
        Some(words) if document.has_stray_bytes => {
            let offset = document.text.find(words.as_str()).unwrap_or(0);
            Err(not_utf8().at(document.text[offset..].find(STRAY_BYTE).map(|within| document.place(offset + within))))
        }
        _ => Ok(found),
    }
}

fn read_tidied(document: &Document, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    let first_error = match parse(document) {
        Ok(file) => return build(file, document, limit),
        Err(error) if error.is_limit => return Err(error),
        Err(error) => error,
    };
    // A name may hold any character, so the text is tidied only when it cannot be read as it is.
    let (bare, skipped) = without_prose(&document.text);
    let plain = bare.chars().filter_map(plain_char).collect();
    let mut error = first_error;
    for tidied in [bare, plain].map(Document::new) {
        match parse(&tidied) {
            Ok(file) => {
                warnings.extend(skipped);
                return build(file, &tidied, limit);
            }
            Err(later) if line_of(&later) > line_of(&error) => error = later,
            Err(_) => {}
        }
    }
    Err(error)
}

fn line_of(error: &Diagnostic) -> usize {
    error.place.as_ref().map_or(usize::MAX, |place| place.line)
}

/// Blanks the text above the level and below its closing bracket, keeping the lines and columns.
fn without_prose(text: &str) -> (String, Option<Diagnostic>) {
    let first = text.lines().find(|line| opens_level(line)).unwrap_or(text);
    let start = first.as_ptr().addr() - text.as_ptr().addr();
    let start = start + level_within(first).filter(|_| !opens_own_line(first)).unwrap_or(0);
    let (before, level) = text.split_at(start);
    let (level, after) = level.split_at(length_of_level(level).unwrap_or(level.len()));
    // Rows or a second level are no prose.
    if [before, after].iter().any(|text| text.lines().any(|line| opens_level(line) || line.contains("[\""))) {
        return (text.into(), None);
    }
    let mut prose = Prose::default();
    let last = text[..text.len() - after.len()].matches('\n').count();
    for (index, text) in before.lines().enumerate().chain((last..).zip(after.lines())) {
        if !text.trim().is_empty() && !text.trim().starts_with("//") {
            prose.skip(&Line { number: index + 1, text: text.into() });
        }
    }
    (before.chars().map(|c| if c == '\n' { c } else { ' ' }).chain(level.chars()).collect(), prose.warning())
}

/// As far as it parses, or if it does not, up to the last line that could close it.
fn length_of_level(text: &str) -> Option<usize> {
    let end_of = |line: &str| line.as_ptr().addr() - text.as_ptr().addr() + line.len();
    let mut reader = ron::Deserializer::from_str(text).ok()?;
    match IgnoredAny::deserialize(&mut reader) {
        Ok(_) => Some(text.len() - reader.remainder().len()),
        Err(_) => text
            .lines()
            .rfind(|line| {
                line.trim_end().ends_with(')') && !line.ends_with(":)") && (!line.contains('(') || opens_level(line))
            })
            .map(end_of),
    }
}

fn parse(document: &Document) -> Result<RonLevel<'_>, Diagnostic> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let file = options.from_str::<RonLevel>(&document.text);
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => options.from_str::<Versioned>(&document.text).ok().map(|file| file.version),
    };
    let place = || document.place(document.text.find("version").unwrap_or(0));
    match version {
        Some(0) => Err(Diagnostic::error("there is no version 0", "write version: 1").at(place())),
        Some(version) if version > VERSION => Err(Diagnostic::error(
            format!("this level was made by a newer release (it is version {version}; this one reads up to {VERSION})"),
            "update Undercroft",
        )
        .at(place())),
        _ => file.map_err(|error| syntax_error(&error, document)),
    }
}

fn syntax_error(error: &SpannedError, document: &Document) -> Diagnostic {
    let end = document.offset(error.span.end.line, error.span.end.col);
    let one_of = |names: &[&str]| format!("use one of: {}", names.join(", "));
    let (cause, mend) = match &error.code {
        ron::Error::NoSuchStructField { found, expected, .. } => (format!("unknown field `{found}`"), one_of(expected)),
        ron::Error::NoSuchEnumVariant { found, expected, .. } => (format!("unknown value `{found}`"), one_of(expected)),
        ron::Error::MissingStructField { field, .. } => {
            (format!("the level has no `{field}`"), r##"add floors: [["S.", "#E"]]"##.into())
        }
        ron::Error::ExpectedComma => {
            ("a comma or a closing bracket is missing".into(), "put a comma after each row, floor and field".into())
        }
        ron::Error::ExpectedArray => {
            ("expected a list".into(), "floors is a list of floors, each a list of rows: [[\"S.E\"]]".into())
        }
        ron::Error::Message(_) => return Diagnostic::from(SizeError::Side).at(document.place(end)),
        ron::Error::ExpectedString
            if document.text[end..].chars().filter(|c| !c.is_whitespace()).take(4).eq(['['; 4]) =>
        {
            return too_deep().at(document.place(end));
        }
        ron::Error::ExpectedString => ("expected text".into(), "put it in double quotes".into()),
        other => (other.to_string(), r##"a level looks like this: Level(floors: [["S.", "#E"]])"##.into()),
    };
    let at = if matches!(error.code, ron::Error::NoSuchStructField { .. } | ron::Error::NoSuchEnumVariant { .. }) {
        error.span.start
    } else {
        error.span.end
    };
    Diagnostic::error(cause, mend).at(document.place(document.offset(at.line, at.col)))
}

fn build(file: RonLevel, document: &Document, limit: CellLimit) -> Result<Found, Diagnostic> {
    let origin = document.place(document.text.find("floors").unwrap_or(0));
    let mut rows = Rows::new(limit);
    for floor in &file.floors.0 {
        let place = |row: &str, offset: usize| document.offset_of(row).map(|start| document.place(start + offset));
        let row_place = |row: Option<&Row>| row.and_then(|row| place(&row.0, 0)).unwrap_or_else(|| origin.clone());
        for row in &floor.0 {
            push_row(&mut rows, &row.0, |offset| place(&row.0, offset))
                .map_err(|(offset, c)| unknown_tile(c).at(place(&row.0, offset).unwrap_or_else(|| origin.clone())))?;
            rows.end_row().map_err(|error| error.at(row_place(Some(row))))?;
        }
        rows.end_floor().map_err(|error| error.at(row_place(floor.0.last())))?;
    }
    let mut found = rows.finish(origin)?;
    found.level = Level {
        name: file.name.unwrap_or_default(),
        author: file.author.unwrap_or_default(),
        notes: file.notes.unwrap_or_default(),
        hint: file.hint.unwrap_or_default(),
        theme: file.theme.unwrap_or_default(),
        exits: file.exits,
        route: file.route,
        grid: found.level.grid,
    };
    Ok(found)
}

/// Fails with the first character that is no tile, and its offset.
fn push_row(rows: &mut Rows, row: &str, place: impl Fn(usize) -> Option<Place>) -> Result<(), (usize, char)> {
    // Even a row with a door in it is mostly tiles that no fault points at, which are taken a stretch at a time.
    const STRETCH: usize = 32;
    let mut start = 0;
    while start < row.len() {
        let stretch = &row[start..row.ceil_char_boundary(start + STRETCH)];
        if is_made_of(stretch.as_bytes(), *b"#.Eabcd^v<>o") {
            rows.push_plain(stretch.as_bytes());
        } else {
            for (offset, c) in plain_chars(stretch) {
                rows.push(tile(c).ok_or((start + offset, c))?, || place(start + offset));
            }
        }
        start += stretch.len();
    }
    Ok(())
}

fn tile(c: char) -> Option<Tile> {
    u8::try_from(c).ok().and_then(Tile::from_symbol).or_else(|| super::rows::plain_tile(c))
}

fn unknown_tile(c: char) -> Diagnostic {
    Diagnostic::error(
        format!("{c:?} is not a tile"),
        "use # rock, . air, S start, E exit, a-d keys, A-D doors, 1-9 portals, ^ v < > currents, o pit, M minotaur, @ boulder, + - gates, L lever or _ plate",
    )
}
