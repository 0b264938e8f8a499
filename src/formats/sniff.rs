//! Recognises a format by its content, reading no further than it must.

use super::{
    Diagnostic, Format, Place, code, judge,
    matrix::{is_bare_row, opens_literal},
    movingai,
    picture::is_picture,
    ron_level::opens_level,
    text_layer::{Line, Lines, is_row_of_tiles},
    vox,
};

/// Data that has not shown itself by here is not waited for.
const LOOK_AHEAD: u64 = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Sniffed {
    Picture,
    Vox,
    Code,
    MovingAi,
    Judge,
    Ron,
    Symbols(Layout),
}

/// How text that has no mark of any format seems to be laid out.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Literals,
    BareRows,
    Tiles,
    /// Its first text is here.
    Unknown(Option<Place>),
}

pub(super) fn sniff(lines: &mut Lines, asked: Option<Format>) -> Result<Sniffed, Diagnostic> {
    let head = lines.peek(4)?;
    match asked {
        _ if head.is_empty() => return Err(Diagnostic::error("the input is empty", "give it a level")),
        Some(Format::Png) => return Ok(Sniffed::Picture),
        Some(Format::Vox) => return Ok(Sniffed::Vox),
        None if is_picture(head) => return Ok(Sniffed::Picture),
        None if head.starts_with(vox::MAGIC) => return Ok(Sniffed::Vox),
        _ => lines.decode_as_text()?,
    }
    let sniffed = match asked {
        Some(Format::Text) => Sniffed::Symbols(Layout::Tiles),
        Some(Format::Movingai) => Sniffed::MovingAi,
        Some(Format::Code) => Sniffed::Code,
        Some(Format::Ron) => Sniffed::Ron,
        Some(Format::Judge) => Sniffed::Judge,
        Some(Format::Matrix) => match recognise(lines) {
            Ok(literals @ Sniffed::Symbols(Layout::Literals)) => literals,
            _ => Sniffed::Symbols(Layout::BareRows),
        },
        None if is_message_with_code(&String::from_utf8_lossy(lines.peek(1)?)) => Sniffed::Code,
        Some(Format::Png | Format::Vox) | None => recognise(lines)?,
    };
    lines.restart();
    Ok(sniffed)
}

/// Chat is full of brackets and dots, so this is asked first, of what has arrived. A level's notes may hold a code too.
fn is_message_with_code(text: &str) -> bool {
    code::find(text, code::SURE_LETTERS).is_some_and(|at| !text[..at].lines().any(opens_level))
}

/// The first line that settles the format does so.
fn recognise(lines: &mut Lines) -> Result<Sniffed, Diagnostic> {
    let mut passed = LinesPassed::default();
    while lines.offset() < LOOK_AHEAD {
        match lines.next_line() {
            Ok(None) => break,
            Ok(Some(line)) if line.is_blank() || line.text.trim_start().starts_with("//") => {}
            Ok(Some(line)) => match passed.settled_by(&line) {
                Some(sniffed) => return Ok(sniffed),
                None => passed.add(&line),
            },
            Err(_) if passed.header.is_some() => break,
            Err(unreadable) => {
                let head: String = String::from_utf8_lossy(lines.peek(0)?).chars().take(4096).collect();
                return bracketed(&head).filter(|_| unreadable.is_limit).ok_or(unreadable);
            }
        }
    }
    Ok(passed.best_guess())
}

#[derive(Default)]
struct LinesPassed {
    first_text: Option<Place>,
    /// The numbers of the last line, if it could be a judge's header.
    header: Option<[i64; 3]>,
    ends_with_bare_row: bool,
    has_bare_row: bool,
    has_row_of_tiles: bool,
    has_piece_of_code: bool,
}

/// Three small numbers may also be cells, with 2 and 3 for the ends.
fn may_be_cells(numbers: [i64; 3]) -> bool {
    numbers.iter().all(|number| (0..=3).contains(number))
}

impl LinesPassed {
    fn settled_by(&self, line: &Line) -> Option<Sniffed> {
        if !self.has_bare_row && !self.has_row_of_tiles && movingai::opens_map(line) {
            return Some(Sniffed::MovingAi);
        }
        if is_message_with_code(&line.text) {
            return Some(Sniffed::Code);
        }
        let is_row_of_digits = is_bare_row(line) && line.text.contains(['0', '1']);
        match self.header {
            // `1 1 1` is a header if tiles follow it, and a row if more of its kind do.
            Some(above) if may_be_cells(above) && judge::header(line).is_some_and(may_be_cells) => {
                Some(Sniffed::Symbols(Layout::BareRows))
            }
            _ if self.ends_with_bare_row && is_bare_row(line) => Some(Sniffed::Symbols(Layout::BareRows)),
            Some(_) if is_row_of_digits && !line.text.contains(['#', '.']) && judge::header(line) != Some([0; 3]) => {
                Some(Sniffed::Symbols(Layout::BareRows))
            }
            Some(_) => Some(Sniffed::Judge),
            None => bracketed(&line.plain()),
        }
    }

    fn add(&mut self, line: &Line) {
        let has_gap = |gap: &&str| line.text.replace(' ', "").trim_matches([',', ';', '\t']).contains(gap);
        let has_empty_cells = self.first_text.is_some() && [",,", ";;", "\t\t"].iter().any(has_gap);
        self.header = judge::header(line).filter(|&numbers| !(may_be_cells(numbers) && has_empty_cells));
        self.ends_with_bare_row = is_bare_row(line);
        self.has_bare_row |= self.ends_with_bare_row && line.visible().count() > 2;
        self.has_row_of_tiles |= !self.ends_with_bare_row && is_row_of_tiles(line);
        self.has_piece_of_code |= code::find(&line.text, 0).is_some();
        self.first_text.get_or_insert_with(|| line.start());
    }

    /// These have no mark of their own, so they are chosen only if nothing else has turned up.
    fn best_guess(self) -> Sniffed {
        if self.header.is_some() {
            Sniffed::Judge
        } else if self.has_row_of_tiles {
            Sniffed::Symbols(Layout::Tiles)
        } else if self.has_bare_row {
            Sniffed::Symbols(Layout::BareRows)
        } else if self.has_piece_of_code {
            Sniffed::Code
        } else {
            Sniffed::Symbols(Layout::Unknown(self.first_text))
        }
    }
}

fn bracketed(line: &str) -> Option<Sniffed> {
    if opens_level(line) {
        Some(Sniffed::Ron)
    } else {
        opens_literal(line).then_some(Sniffed::Symbols(Layout::Literals))
    }
}
