//! Measures each array literal of cells in a text.

use super::{
    DEEPEST, Excess, Tally,
    window::{REACH, Walker, read_within_limits},
};
use crate::{
    dungeon::{CellLimit, MAX_SIDE, SizeError},
    formats::{
        Diagnostic,
        matrix::{Shape, Token, Tokens, next_in_literal},
        text_layer::{Document, Lines, plain_length},
    },
};

/// The text up to the first literal that is past a limit, if any, and that literal's refusal.
pub(crate) fn literals(lines: Lines, limit: CellLimit) -> Result<(Document, Option<Diagnostic>), Diagnostic> {
    let shape = Shape { depth: 0, rows_are_strings: false };
    read_within_limits(lines, Literal::new(shape, 0, limit))
}

/// The literal last met, which has ended once none of its brackets is open.
struct Literal {
    shape: Shape,
    origin: usize,
    open: usize,
    tally: Tally,
    /// The items since the last opening bracket.
    in_row: usize,
}

impl Walker for Literal {
    fn step(&mut self, text: &str, at: usize, base: usize) -> Result<usize, Excess> {
        let mut tokens = Tokens::new(text, at);
        if self.open > 0 {
            return self.take_token(text, tokens);
        }
        if let Some((offset, Token::Open('[' | '{'))) = tokens.next()
            && let Some(shape) = Shape::of(Tokens::new(text, offset))
        {
            *self = Self { open: 1, ..Self::new(shape, base + offset, self.tally.limit) };
        }
        Ok(tokens.offset)
    }

    fn origin(&self) -> usize {
        self.origin
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }
}

impl Literal {
    fn new(shape: Shape, origin: usize, limit: CellLimit) -> Self {
        Self { shape, origin, open: 0, tally: Tally::new(limit), in_row: 0 }
    }

    fn take_token(&mut self, text: &str, mut tokens: Tokens) -> Result<usize, Excess> {
        let Some((offset, token)) = next_in_literal(&mut tokens) else { return Ok(text.len()) };
        let row_depth = self.shape.row_depth();
        match token {
            Token::Open(_) if let Some(length) = self.whole_row(&text.as_bytes()[offset..]) => {
                self.tally.add_rows(1, self.tally.columns)?;
                return Ok(offset + length);
            }
            Token::Open(_) if self.open == DEEPEST => return Err(Excess::Nesting),
            Token::Open(_) => (self.open, self.in_row) = (self.open + 1, 0),
            Token::Close(_) => {
                if self.open == row_depth && !self.shape.rows_are_strings {
                    self.tally.add_rows(1, self.in_row)?;
                } else if self.open + 1 == row_depth {
                    self.tally.end_floor();
                }
                self.open -= 1;
            }
            Token::Mark(',' | ';') => {}
            Token::Quoted(row) if self.shape.rows_are_strings => self.tally.add_rows(1, plain_length(row))?,
            _ if self.in_row == MAX_SIDE as usize => return Err(SizeError::Side.into()),
            _ => self.in_row += 1,
        }
        Ok(tokens.offset)
    }

    /// The bytes of the row that `rest` starts with. Rows are all of one length, so after the first it is enough
    /// to find the end of one that has room for so many cells.
    fn whole_row(&self, rest: &[u8]) -> Option<usize> {
        let is_due = self.tally.columns > 0 && self.open + 1 == self.shape.row_depth() && !self.shape.rows_are_strings;
        let [open, close] = [*b"[]", *b"{}", *b"()"].into_iter().find(|&[open, _]| is_due && rest[0] == open)?;
        let inside = &rest[1..rest.len().min(REACH)];
        let length = memchr::memchr2(open, close, inside)?;
        (inside[length] == close && length >= self.tally.columns).then_some(length + 2)
    }
}
