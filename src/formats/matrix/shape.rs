//! Tells an array literal of cells from any other bracket in pasted code.

use super::{
    cell,
    tokens::{Token, Tokens},
    word_cell,
};
use crate::formats::text_layer::plain_chars;

/// Whether a line of a file shows that it holds array literals.
pub(crate) fn opens_literal(line: &str) -> bool {
    let mut last = None;
    for (offset, token) in Tokens::new(line, 0) {
        if matches!(token, Token::Open('[' | '{')) && Shape::of(Tokens::new(line, offset)).is_some() {
            return true;
        }
        last = Some(token);
    }
    matches!(last, Some(Token::Open('[' | '{')))
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Brackets around the innermost items.
    pub depth: usize,
    /// The innermost items are whole rows, as in `["S.", "#E"]`.
    pub rows_are_strings: bool,
}

impl Shape {
    /// The shape of the literal that starts here, if it starts like a maze.
    pub fn of(mut tokens: Tokens) -> Option<Self> {
        const DEEPEST_LOOKED_AT: usize = 8;
        let mut depth = 0;
        let first = loop {
            match next_in_literal(&mut tokens)?.1 {
                Token::Open('[' | '{') if depth < DEEPEST_LOOKED_AT => depth += 1,
                Token::Open('[' | '{') => return Some(Self { depth, rows_are_strings: false }),
                token => break token,
            }
        };
        let rows_are_strings = match first {
            _ if matches!(tokens.peek(), Some(Token::Mark(':' | '=') | Token::Open(_))) => return None,
            Token::Quoted(text) if plain_chars(text).nth(1).is_some() => {
                plain_chars(text).all(|(_, c)| cell(c).is_some()).then_some(true).or((depth > 1).then_some(true))?
            }
            Token::Quoted(_) | Token::Mark('#' | '.' | '+') => false,
            Token::Word(word) if word_cell(word).is_some() || word.parse::<f64>().is_ok() => false,
            Token::Word(word) if ["true", "false", "null", "none"].contains(&word.to_lowercase().as_str()) => false,
            _ => return None,
        };
        Some(Self { depth, rows_are_strings }).filter(|shape| shape.row_depth() >= 2)
    }

    /// How many brackets are open inside a row, whether it is written with brackets or as a string.
    pub fn row_depth(self) -> usize {
        self.depth + usize::from(self.rows_are_strings)
    }
}

/// The next token, passing over Java's `new char[]` and Rust's `vec!` before an inner bracket.
pub(crate) fn next_in_literal<'a>(tokens: &mut Tokens<'a>) -> Option<(usize, Token<'a>)> {
    match tokens.next()? {
        (_, Token::Word("new")) => {
            tokens.find(|(_, token)| !matches!(token, Token::Word(_) | Token::Open('[') | Token::Close(']')))
        }
        (_, Token::Word("vec")) => tokens.nth(1),
        other => Some(other),
    }
}
