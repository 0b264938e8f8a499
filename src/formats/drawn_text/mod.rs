//! Text that is a maze, but not in the symbols or the shape of `text` and `matrix`.

mod blocks;
mod cells;
mod literal;
mod strokes;

use blocks::blocks;
use literal::AnyCells;

use super::{
    Diagnostic, Format, Found, Place, ReadOptions, Source,
    drawing::{Drawing, Inference, Openings, Sheet, Symbol},
    matrix::Literals,
    text_layer::Document,
};
use crate::dungeon::Tile;

/// The mazes of a text, as the first and the source of the rest.
pub(super) struct Mazes {
    pub format: Format,
    pub first: Found,
    pub rest: Box<dyn Source>,
}

/// Gives nothing if the text is not a maze, or has nothing about it to infer.
pub(super) fn read(
    document: Document,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Mazes>, Diagnostic> {
    let mut literals = Literals::new(document, AnyCells(options.clone()));
    match literals.next_level(warnings) {
        Ok(Some(first)) => return Ok(Some(Mazes { format: Format::Matrix, first, rest: Box::new(literals) })),
        Ok(None) => warnings.clear(),
        Err(error) => return if options.legend.is_given() { Err(error) } else { Ok(None) },
    }
    let (mut mazes, mut format) = (Vec::new(), Format::Text);
    let (blocks, ends) = blocks(&literals.document, &options.legend, warnings)?;
    for block in blocks {
        let Some(mut read) = cells::sheet_of(&block.floors, options, warnings)? else { return Ok(None) };
        block.check_header(&mut read)?;
        format = if read.is_matrix { Format::Matrix } else { format };
        mazes.push(found(read, |symbol| block.place_of(symbol), options, warnings));
    }
    let mut mazes = mazes.into_iter();
    let Some(mut first) = mazes.next() else { return Ok(None) };
    ends.give_to(&mut first);
    let is_news = options.legend.is_given() || first.drawing.as_ref().is_some_and(|drawing| drawing.note().is_some());
    Ok(is_news.then(|| Mazes { format, first, rest: Box::new(mazes) }))
}

/// A sheet, and how it was come by.
struct Read {
    sheet: Sheet,
    steps: Vec<Inference>,
    /// Its cells are numbers, or have separators between them.
    is_matrix: bool,
}

/// `place_of` finds where a symbol is first written, or with none where the maze begins.
fn found(
    Read { sheet, steps, is_matrix }: Read,
    place_of: impl Fn(Option<char>) -> Option<Place>,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Found {
    let may_run_between_openings = !is_matrix && options.start.is_none() && sheet.size.floors() == 1;
    let openings = if may_run_between_openings { Openings::TwoAreEnds } else { Openings::AreExits };
    let is_binary = ['0', '1'].iter().all(|&digit| sheet.symbols().contains(&Symbol::Written(digit)));
    let mut drawing = Drawing::new(sheet, &options.legend, openings, steps, &place_of);
    if options.invert {
        drawing.swap_rock_and_air();
    }
    if drawing.has_coins() && !options.legend.entries().any(|entry| entry == ('C', Tile::Air)) {
        warnings.push(Diagnostic::warning("the coins (C) are taken as air, so the route does not collect them", ""));
    }
    let mut found = Found::drawn(drawing, place_of(None));
    found.is_binary = is_binary && !options.legend.is_given();
    found
}
