//! Tells the titles and remarks around a maze from the maze itself.

use super::{Line, is_made_of};
use crate::formats::{Diagnostic, Place, count};

/// The line's numbers, if it holds nothing else. Those too large to count saturate.
pub(crate) fn integers(line: &Line) -> Option<Vec<i64>> {
    let number = |word: &str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| word.parse().unwrap_or(i64::MAX))
    };
    let text = line.plain();
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|word| !word.is_empty())
        .map(number)
        .collect()
}

/// Whether a line is a row of `#`, `.`, `S` and `E`, allowing for a slip or two of the finger.
/// Such a line is never skipped as prose, for that would change the maze.
pub(crate) fn is_row_of_tiles(line: &Line) -> bool {
    if is_made_of(line.text.as_bytes(), *b"#. ") {
        return !line.is_blank();
    }
    let mut tiles = 0;
    let mut others = 0;
    let mut letters_in_a_row = 0;
    for (_, c) in line.visible() {
        let is_tile = matches!(c, '#' | '.' | 'S' | 'E' | 's' | 'e');
        *(if is_tile { &mut tiles } else { &mut others }) += 1;
        letters_in_a_row = if c.is_alphabetic() { letters_in_a_row + 1 } else { 0 };
        if letters_in_a_row >= 3 && others > 0 {
            return false;
        }
    }
    tiles > others
}

/// A stretch of skipped lines, to be reported as one warning.
#[derive(Default)]
pub(crate) struct Prose {
    first: Option<Place>,
    lines: usize,
}

impl Prose {
    pub fn skip(&mut self, line: &Line) {
        self.first.get_or_insert_with(|| line.start());
        self.lines += 1;
    }

    /// Ends the stretch.
    pub fn warning(&mut self) -> Option<Diagnostic> {
        let Self { first, lines } = std::mem::take(self);
        let cause = format!("skipped {} of text outside the maze", count(lines, "line"));
        Some(Diagnostic::warning(cause, "remove the text to silence this").at(first?))
    }
}
