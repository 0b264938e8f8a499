//! Recognises a format by its content, reading no further than it must.

use super::{
    Diagnostic, Format, Place, code, judge,
    matrix::{is_bare_row, opens_literal},
    movingai,
    picture::is_picture,
    ron_level::opens_level,
    text_layer::{Lines, is_row_of_tiles},
    vox,
};

/// Data that has not shown itself by here is not waited for.
const LOOK_AHEAD: u64 = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Ron,
    Literals,
    BareRows,
    Judge,
    Text,
    Picture,
    Vox,
    MovingAi,
    Code,
    /// It may yet be a drawing. Its first text is here.
    Unknown(Option<Place>),
}

pub(super) fn sniff(lines: &mut Lines, asked: Option<Format>) -> Result<Shape, Diagnostic> {
    if lines.peek(1)?.is_empty() {
        return Err(Diagnostic::error("the input is empty", "give it a level"));
    }
    match (asked, lines.peek(4)?) {
        (Some(Format::Png), _) => return Ok(Shape::Picture),
        (Some(Format::Vox), _) => return Ok(Shape::Vox),
        (None, head) if is_picture(head) => return Ok(Shape::Picture),
        (None, head) if head.starts_with(vox::MAGIC) => return Ok(Shape::Vox),
        _ => lines.decode_as_text()?,
    }
    let shape = match asked {
        Some(Format::Text) => Shape::Text,
        Some(Format::Movingai) => Shape::MovingAi,
        Some(Format::Code) => Shape::Code,
        Some(Format::Ron) => Shape::Ron,
        Some(Format::Judge) => Shape::Judge,
        Some(Format::Matrix) => {
            recognise(lines).ok().filter(|shape| *shape == Shape::Literals).unwrap_or(Shape::BareRows)
        }
        None if is_message_with_code(&String::from_utf8_lossy(lines.peek(1)?)) => Shape::Code,
        Some(Format::Png | Format::Vox) | None => recognise(lines)?,
    };
    lines.restart();
    Ok(shape)
}

/// Chat is full of brackets and dots, so this is asked first, of what has arrived. A level's notes may hold a code too.
fn is_message_with_code(text: &str) -> bool {
    code::find(text, code::SURE_LETTERS).is_some_and(|at| !text[..at].lines().any(opens_level))
}

fn recognise(lines: &mut Lines) -> Result<Shape, Diagnostic> {
    // `1 1 1` is a header if tiles follow it, and a row if more of its kind do.
    let mut after_bare_row = false;
    let mut after_header = false;
    let mut first_text = None;
    // These have no mark of their own, so they are chosen only if nothing else turns up.
    let mut otherwise = None;
    let mut has_piece_of_code = false;
    while lines.offset() < LOOK_AHEAD {
        let line = match lines.next_line() {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(too_long) => {
                let head = String::from_utf8_lossy(lines.peek(0)?).chars().take(4096).collect::<String>();
                return bracketed(&head).ok_or(too_long);
            }
        };
        if line.is_blank() || line.text.trim_start().starts_with("//") {
            continue;
        }
        if otherwise.is_none() && movingai::opens_map(&line) {
            return Ok(Shape::MovingAi);
        }
        if is_message_with_code(&line.text) {
            return Ok(Shape::Code);
        }
        has_piece_of_code |= code::find(&line.text, 0).is_some();
        let is_bare_row = is_bare_row(&line);
        // Three small numbers may also be cells: with 2 and 3 for the ends, or with empty ones between them.
        let header = judge::header(&line);
        let may_be_cells = header.is_some_and(|numbers| numbers.iter().all(|number| (0..=3).contains(number)));
        let has_gap = |gap: &&str| line.text.replace(' ', "").trim_matches([',', ';', '\t']).contains(gap);
        let has_empty_cells = may_be_cells && first_text.is_some() && [",,", ";;", "\t\t"].iter().any(has_gap);
        if (after_bare_row && is_bare_row) || (after_header && may_be_cells) {
            return Ok(Shape::BareRows);
        } else if after_header {
            return Ok(Shape::Judge);
        } else if let Some(shape) = bracketed(&line.plain()) {
            return Ok(shape);
        }
        (after_bare_row, after_header) = (is_bare_row, header.is_some() && !has_empty_cells);
        if after_header && !may_be_cells {
            return Ok(Shape::Judge);
        }
        if is_row_of_tiles(&line) && !is_bare_row {
            otherwise = Some(Shape::Text);
        }
        otherwise = otherwise.or((is_bare_row && line.visible().count() > 2).then_some(Shape::BareRows));
        first_text.get_or_insert_with(|| line.start());
    }
    if after_header {
        return Ok(Shape::Judge);
    }
    Ok(otherwise.or(has_piece_of_code.then_some(Shape::Code)).unwrap_or(Shape::Unknown(first_text)))
}

fn bracketed(line: &str) -> Option<Shape> {
    if opens_level(line) { Some(Shape::Ron) } else { opens_literal(line).then_some(Shape::Literals) }
}
