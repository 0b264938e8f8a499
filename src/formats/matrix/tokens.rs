//! Splits source code of any C-like or Python-like language just finely enough to find its arrays.

use super::cell;
use crate::formats::text_layer::{is_printable_ascii, plain_char};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open(char),
    Close(char),
    /// A name or a number.
    Word(&'a str),
    /// What stands between two quotes.
    Quoted(&'a str),
    Mark(char),
}

#[derive(Clone, Copy)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self { text, offset }
    }

    pub fn peek(mut self) -> Option<Token<'a>> {
        self.next().map(|(_, token)| token)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn skip_past(&mut self, end: &str) {
        self.offset += self.rest().find(end).map_or(self.rest().len(), |at| at + end.len());
    }

    /// After a `#`: whether it starts a comment and is not a cell of rock.
    fn at_hash_comment(&self) -> bool {
        let mut words = self.rest().trim_start_matches([' ', '\t', '!']).chars();
        matches!([words.next(), words.next()], [Some(a), Some(b)] if a.is_alphanumeric() && (b.is_alphanumeric() || b == '='))
    }

    /// After an opening quote: the text up to its twin on the same line. An apostrophe in prose has none.
    fn quoted(&mut self, quote: char) -> Option<&'a str> {
        const LONGEST: usize = 1 << 16;
        let rest = self.rest();
        // A plain row is found at once.
        if let Some(end) = memchr::memchr(quote as u8, &rest.as_bytes()[..rest.len().min(LONGEST)])
            && is_printable_ascii(&rest.as_bytes()[..end])
        {
            self.offset += end + 1;
            return Some(&rest[..end]);
        }
        // A row this long is past every limit, and is refused for that.
        if let Some(row) = rest.get(..LONGEST).filter(|row| row.chars().all(|c| cell(c).is_some())) {
            self.offset += LONGEST;
            return Some(row);
        }
        let mut on_this_line = rest.char_indices().take(LONGEST).take_while(|&(_, c)| c != '\n');
        let (end, closing) = on_this_line.find(|&(_, c)| plain_char(c) == Some(quote))?;
        self.offset += end + closing.len_utf8();
        Some(&rest[..end])
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.offset;
            let written = self.rest().chars().next()?;
            self.offset += written.len_utf8();
            let Some(c) = plain_char(written).filter(|c| !c.is_whitespace()) else { continue };
            let token = match c {
                '/' if self.rest().starts_with('*') => {
                    self.skip_past("*/");
                    continue;
                }
                '/' | '#' if if c == '/' { self.rest().starts_with('/') } else { self.at_hash_comment() } => {
                    self.skip_past("\n");
                    continue;
                }
                '[' | '{' | '(' => Token::Open(c),
                ']' | '}' | ')' => Token::Close(c),
                '\'' if self.text[..start].ends_with(char::is_alphabetic) => Token::Mark(c),
                '"' | '\'' => self.quoted(c).map_or(Token::Mark(c), Token::Quoted),
                _ if c.is_alphanumeric() || c == '_' || c == '-' => {
                    let in_word =
                        |next: char| next.is_alphanumeric() || next == '_' || (next == '.' && c.is_ascii_digit());
                    self.offset += self.rest().find(|next| !in_word(next)).unwrap_or(self.rest().len());
                    Token::Word(&self.text[start..self.offset])
                }
                _ => Token::Mark(c),
            };
            return Some((start, token));
        }
    }
}
