//! Text that is a maze, but not in the symbols or the shape of `text` and `matrix`.

mod blocks;
mod cells;
mod header;
mod literal;
mod strokes;

use blocks::{Block, blocks};
use literal::AnyCells;

use super::{
    Diagnostic, Format, Found, Place, ReadOptions, Source,
    drawing::{Drawing, Inference, Openings, Sheet, Symbol},
    matrix::Literals,
    symbols::Mazes,
    text_layer::Document,
};
use crate::dungeon::Tile;

/// Array literals in any symbols, or if the text has none, rows on lines of their own.
pub(super) fn read(
    document: &Document,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Mazes>, Diagnostic> {
    let mut literals = Literals::new(document.clone(), AnyCells(options.clone()));
    match literals.next_level(warnings) {
        Ok(Some(first)) => Ok(Some(Mazes { format: Format::Matrix, first, rest: Box::new(literals) })),
        Ok(None) => {
            warnings.clear();
            read_blocks(document, options, warnings)
        }
        Err(error) if options.legend.is_given() => Err(error),
        // Without a legend, the plain reader has said it better.
        Err(_) => Ok(None),
    }
}

/// Gives nothing if there is nothing about the rows to infer.
fn read_blocks(
    document: &Document,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Mazes>, Diagnostic> {
    let (mut blocks, ends) = blocks(document, &options.legend, warnings)?;
    if let [only] = &mut blocks[..]
        && only.has_its_count()
        && !are_floors(only, options)
    {
        blocks = only.floors.drain(..).map(Block::of_floor).collect();
    }
    let mut mazes = Vec::new();
    let mut format = Format::Text;
    for mut block in blocks {
        header::part_floors(&mut block)?;
        let Some(mut read) = cells::sheet_of(&block.floors, options, warnings)? else { return Ok(None) };
        header::check(&block, &mut read, warnings)?;
        if read.is_matrix {
            format = Format::Matrix;
        }
        mazes.push(found(read, |symbol| block.place_of(symbol), options, warnings));
    }
    let mut mazes = mazes.into_iter();
    let Some(mut first) = mazes.next() else { return Ok(None) };
    ends.give_to(&mut first);
    let is_news = options.legend.is_given() || first.drawing.as_ref().is_some_and(|drawing| drawing.note().is_some());
    Ok(is_news.then(|| Mazes { format, first, rest: Box::new(mazes) }))
}

/// Whether the parts under a count are floors and not mazes: they share their ends, or a flag names an upper floor.
fn are_floors(block: &Block, options: &ReadOptions) -> bool {
    let Ok(Some(read)) = cells::sheet_of(&block.floors, options, &mut Vec::new()) else { return false };
    let level = found(read, |_| None, options, &mut Vec::new()).level;
    let is_shared = |tile| (1..block.floors.len()).contains(&level.grid.find(tile).count());
    options.names_an_upper_floor() || is_shared(Tile::Start) || (options.start.is_some() && is_shared(Tile::Exit))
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
    if drawing.has_coins() && !options.legend.characters().any(|entry| entry == ('C', Tile::Air)) {
        warnings.push(Diagnostic::warning("the coins (C) are taken as air, so the route does not collect them", ""));
    }
    let mut found = Found::drawn(drawing, place_of(None));
    found.is_binary = is_binary && !options.legend.is_given();
    found
}
