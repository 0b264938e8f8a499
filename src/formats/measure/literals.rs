//! Measures each array literal of cells in a text.

use super::{
    DEEPEST, Excess, Tally,
    window::{REACH, Walker, read_within_limits},
};
use crate::{
    dungeon::{CellLimit, MAX_SIDE, SizeError},
    formats::{
        Diagnostic,
        matrix::{Shape, Token, Tokens, skip_constructor},
        text_layer::{Document, Lines, plain_chars},
    },
};

/// The text up to the first literal that is past a limit, if any, and that literal's refusal.
pub(crate) fn literals(lines: Lines, limit: CellLimit) -> Result<(Document, Option<Diagnostic>), Diagnostic> {
    read_within_limits(lines, Code { limit, origin: 0, literal: None })
}

struct Code {
    limit: CellLimit,
    origin: usize,
    literal: Option<Literal>,
}

impl Walker for Code {
    #[inline]
    fn step(&mut self, text: &str, at: usize, base: usize) -> Result<usize, Excess> {
        if let Some(literal) = self.literal.as_mut().filter(|literal| literal.depth > 0) {
            return literal.take_usual_row(text, at)?.map_or_else(|| literal.take_token(text, at), Ok);
        }
        let mut tokens = Tokens::new(text, at);
        if let Some((offset, Token::Open('[' | '{'))) = tokens.next() {
            self.origin = base + offset;
            self.literal = Shape::of(Tokens::new(text, offset)).map(|shape| Literal {
                shape,
                depth: 1,
                tally: Tally::new(self.limit),
                columns: None,
                in_row: 0,
            });
        }
        Ok(tokens.offset)
    }

    fn origin(&self) -> usize {
        self.origin
    }
}

struct Literal {
    shape: Shape,
    depth: usize,
    tally: Tally,
    /// The cells of the last row that was read token by token.
    columns: Option<usize>,
    in_row: usize,
}

impl Literal {
    /// Rows are all of one length, so once that is known it is enough to find where each ends.
    #[inline]
    fn take_usual_row(&mut self, text: &str, at: usize) -> Result<Option<usize>, SizeError> {
        let Some(columns) = self.columns.filter(|_| self.depth + 1 == self.shape.row_depth()) else { return Ok(None) };
        let rest = &text.as_bytes()[at..];
        let gap = rest.iter().take_while(|byte| matches!(byte, b',' | b' ' | b'\n' | b'\r' | b'\t')).count();
        let Some((&open, inside)) = rest[gap..].split_first() else { return Ok(None) };
        let close = match (open, self.shape.rows_are_strings) {
            (b'[', false) => b']',
            (b'{', false) => b'}',
            (b'(', false) => b')',
            (b'"' | b'\'', true) => open,
            _ => return Ok(None),
        };
        match memchr::memchr2(open, close, &inside[..inside.len().min(REACH)]) {
            Some(length) if inside[length] == close && length >= columns => {
                self.tally.add_row(columns).map(|()| Some(at + gap + length + 2))
            }
            _ => Ok(None),
        }
    }

    fn take_token(&mut self, text: &str, at: usize) -> Result<usize, Excess> {
        let mut tokens = Tokens::new(text, at);
        skip_constructor(&mut tokens);
        let Some((offset, token)) = tokens.next() else { return Ok(text.len()) };
        if let Some(end) = self.take_usual_row(text, offset)? {
            return Ok(end);
        }
        let row_depth = self.shape.row_depth();
        match token {
            Token::Mark(',' | ';') => {}
            Token::Open(_) if self.depth == DEEPEST => return Err(Excess::Nesting),
            Token::Open(_) => (self.depth, self.in_row) = (self.depth + 1, 0),
            Token::Close(_) => {
                if self.depth == row_depth && !self.shape.rows_are_strings {
                    self.end_row(self.in_row)?;
                } else if self.depth + 1 == row_depth {
                    self.tally.end_floor();
                }
                self.depth -= 1;
            }
            Token::Quoted(row) if self.shape.rows_are_strings => self.end_row(plain_chars(row).count())?,
            _ if self.in_row == MAX_SIDE as usize => return Err(SizeError::Side.into()),
            _ => self.in_row += 1,
        }
        Ok(tokens.offset)
    }

    fn end_row(&mut self, columns: usize) -> Result<(), SizeError> {
        self.columns = Some(columns);
        self.tally.add_row(columns)
    }
}
