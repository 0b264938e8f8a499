//! Text that has no mark of any format. It is read plainly if it can be, and otherwise as a drawing.

use super::{
    Diagnostic, Format, Found, ReadOptions, Source, drawn_text,
    matrix::{read_bare, read_literals},
    other_programs, room_walls,
    sniff::Layout,
    text,
    text_layer::{Document, LONGEST_DRAWING, Lines},
};

/// The mazes of a text, as the first and the source of the rest.
pub(super) struct Mazes {
    pub format: Format,
    pub first: Found,
    pub rest: Box<dyn Source>,
}

impl Mazes {
    pub fn only(format: Format, first: Found) -> Self {
        Self { format, first, rest: Box::new(Vec::new().into_iter()) }
    }
}

/// It gives nothing if the text is not of its kind.
type DrawingReader = fn(&Document, &ReadOptions, &mut Vec<Diagnostic>) -> Result<Option<Mazes>, Diagnostic>;

/// In the order in which they are tried, on what the plain reading refuses or leaves without one start.
const DRAWING_READERS: [DrawingReader; 2] = [room_walls::read, drawn_text::read];

pub(super) fn read(
    layout: Layout,
    mut lines: Lines,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Mazes, Diagnostic> {
    let other_program = other_programs::recognise(lines.peek(other_programs::HEAD)?, options);
    let mut text = None;
    let plain = read_plainly(layout, &mut lines, options, warnings, &mut text);
    let is_final = match &plain {
        Ok(mazes) => !options.legend.is_given() && (options.start.is_some() || mazes.first.has_one_start()),
        Err(error) => error.is_limit,
    };
    if is_final {
        return plain;
    }
    if let Some(refusal) = other_program {
        return Err(refusal);
    }
    let mut own_warnings = Vec::new();
    let drawn = match text.or_else(|| lines.drawing()) {
        Some(document) => read_as_drawing(&document, options, &mut own_warnings),
        None => Ok(None),
    };
    let must_be_drawn = plain.is_err() || options.legend.is_given();
    match drawn {
        Ok(Some(mazes)) if must_be_drawn || mazes.first.has_one_start() => {
            *warnings = own_warnings;
            Ok(mazes)
        }
        Err(error) if must_be_drawn => Err(error),
        _ if plain.is_ok() && options.legend.is_given() => {
            Err(Diagnostic::error("no rows were found to give this legend to", "leave out its flags"))
        }
        _ => plain,
    }
}

/// Literals take the text out of `lines`, and so leave a copy in `text` for another reading.
fn read_plainly(
    layout: Layout,
    lines: &mut Lines,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
    text: &mut Option<Document>,
) -> Result<Mazes, Diagnostic> {
    match layout {
        Layout::Literals => {
            let mut literals = read_literals(lines, options.limit)?;
            if literals.document.text.len() <= LONGEST_DRAWING {
                *text = Some(literals.document.clone());
            }
            let Some(first) = literals.next_level(warnings)? else {
                let mend = "write the maze as rows in a list, as in [[1,0],[0,0]]";
                return Err(Diagnostic::error("no dungeon found among the brackets", mend));
            };
            Ok(Mazes { format: Format::Matrix, first, rest: Box::new(literals) })
        }
        Layout::BareRows => Ok(Mazes::only(Format::Matrix, read_bare(lines, options.limit, warnings)?)),
        Layout::Tiles => Ok(Mazes::only(Format::Text, text::read(lines, options.limit, warnings)?)),
        Layout::Unknown(place) => {
            let mend = "use a RON level, a share code, the judge format, a matrix, a picture, or rows of #, ., S and E; --format names a format that is not recognised";
            Err(Diagnostic::error("no dungeon found", mend).at(place))
        }
    }
}

fn read_as_drawing(
    document: &Document,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Mazes>, Diagnostic> {
    for read in DRAWING_READERS {
        warnings.clear();
        if let Some(mazes) = read(document, options, warnings)? {
            return Ok(Some(mazes));
        }
    }
    Ok(None)
}
