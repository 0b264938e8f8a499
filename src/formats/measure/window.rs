//! Walks through a bracketed text with only a few megabytes of it in sight.

use std::borrow::Cow;

use super::{Excess, Tally, repeats};
use crate::formats::{
    Diagnostic,
    text_layer::{Document, Lines, MAX_LINE},
};

/// How far ahead a step is sure to see.
pub(super) const REACH: usize = MAX_LINE;
const WINDOW: usize = 4 * REACH;

pub(super) trait Walker {
    /// Passes over one thing at `at`, and gives the offset after it. `text` begins `base` bytes into the input.
    /// Giving the end of `text` ends the walk, for what lies beyond cannot be told apart.
    fn step(&mut self, text: &str, at: usize, base: usize) -> Result<usize, Excess>;

    /// Where the maze being measured begins in the input.
    fn origin(&self) -> usize;

    fn tally(&mut self) -> &mut Tally;
}

/// The whole text, or else the text before a maze that is past a limit, with that maze's refusal.
pub(super) fn read_within_limits(
    mut lines: Lines,
    mut walker: impl Walker,
) -> Result<(Document, Option<Diagnostic>), Diagnostic> {
    if let Some(excess) = walk(&mut lines, &mut walker)? {
        let (before, place) = Document::read_up_to(lines, walker.origin())?;
        return Ok((before, Some(Diagnostic::from(excess).at(place))));
    }
    Ok((Document::read(lines)?, None))
}

fn walk(lines: &mut Lines, walker: &mut impl Walker) -> Result<Option<Excess>, Diagnostic> {
    loop {
        let base = lines.offset() as usize;
        let text = as_text(lines.peek(WINDOW)?);
        match walk_window(&text, base, walker) {
            Ok(at) if at < text.len() => lines.skip(at)?,
            outcome => return Ok(outcome.err()),
        };
    }
}

/// Gives the offset that it came to.
fn walk_window(text: &str, base: usize, walker: &mut impl Walker) -> Result<usize, Excess> {
    let stop = if text.len() < WINDOW { text.len() } else { text.len() - REACH };
    let (mut at, mut last_row_end) = (0, None);
    while at < stop {
        let rows_before = walker.tally().rows_of_floor;
        at = walker.step(text, at, base)?;
        let tally = walker.tally();
        if tally.rows_of_floor > rows_before && at < stop {
            if let Some(from) = last_row_end.filter(|_| rows_before > 0) {
                let alike = repeats(&text.as_bytes()[from..stop], at - from);
                tally.add_rows(alike, tally.columns)?;
                at += alike * (at - from);
            }
            last_row_end = Some(at);
        }
    }
    Ok(at)
}

/// A byte that is not UTF-8 becomes a space, so that offsets stay the same.
fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let parts = bytes.utf8_chunks().flat_map(|chunk| [chunk.valid(), &"   "[..chunk.invalid().len()]]);
        parts.collect()
    })
}
