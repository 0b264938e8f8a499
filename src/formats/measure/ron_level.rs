//! Measures a level file. Its rows are the strings that lie two lists deep.

use memchr::{memchr, memchr2, memmem};

use super::{
    DEEPEST, Excess, Tally,
    window::{Walker, read_within_limits},
};
use crate::{
    dungeon::{CellLimit, SizeError},
    formats::{
        Diagnostic,
        text_layer::{Document, Lines, plain_length},
    },
};

/// The text of the level, unless it is past a limit.
pub(crate) fn ron_level(lines: Lines, limit: CellLimit) -> Result<Document, Diagnostic> {
    let level = LevelFile { tally: Tally::new(limit), origin: 0, depth: 0, lists: 0 };
    let (document, refusal) = read_within_limits(lines, level)?;
    refusal.map_or(Ok(document), Err)
}

struct LevelFile {
    tally: Tally,
    origin: usize,
    /// The brackets that are open, and how many of them are lists.
    depth: usize,
    lists: usize,
}

impl Walker for LevelFile {
    fn step(&mut self, text: &str, at: usize, base: usize) -> Result<usize, Excess> {
        let rest = &text.as_bytes()[at..];
        let length = match rest {
            [b'"', ..] => self.take_string(&rest[1..], string_length(&rest[1..]))?.map(|length| length + 2),
            [b'r', b'"' | b'#', ..] => self.take_raw_string(&rest[1..])?.map(|length| length + 1),
            [b'/', b'/', ..] => memchr2(b'\n', b'\r', rest),
            [b'/', b'*', ..] => block_comment_length(rest),
            [b'(' | b'[' | b'{', ..] if self.depth == DEEPEST => return Err(Excess::Nesting),
            [open @ (b'(' | b'[' | b'{'), ..] => {
                if *open == b'[' && self.lists == 0 {
                    self.origin = base + at;
                }
                (self.depth, self.lists) = (self.depth + 1, self.lists + usize::from(*open == b'['));
                Some(1)
            }
            [close @ (b')' | b']' | b'}'), ..] => {
                self.depth = self.depth.saturating_sub(1);
                self.lists = self.lists.saturating_sub(usize::from(*close == b']'));
                self.tally.end_floor();
                Some(1)
            }
            _ => Some(1),
        };
        Ok(length.map_or(text.len(), |length| at + length))
    }

    fn origin(&self) -> usize {
        self.origin
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }
}

impl LevelFile {
    /// `inside` begins after the opening quote, and `length` is known if the closing one is in sight.
    fn take_string(&mut self, inside: &[u8], length: Option<usize>) -> Result<Option<usize>, SizeError> {
        if self.lists == 2 {
            let row = &inside[..length.or_else(|| memchr(b'\n', inside)).unwrap_or(inside.len())];
            self.tally.add_rows(1, least_cells(row))?;
        }
        Ok(length)
    }

    /// `rest` begins after the `r` of `r#"…"#`. An `r` that opens no string has no more to it.
    fn take_raw_string(&mut self, rest: &[u8]) -> Result<Option<usize>, SizeError> {
        let hashes = rest.iter().take_while(|&&byte| byte == b'#').count();
        let Some(inside) = rest[hashes..].strip_prefix(b"\"") else { return Ok(Some(0)) };
        let end = [b"\"", &rest[..hashes]].concat();
        Ok(self.take_string(inside, memmem::find(inside, &end))?.map(|length| length + 2 * end.len()))
    }
}

fn string_length(inside: &[u8]) -> Option<usize> {
    let mut length = 0;
    loop {
        length += memchr2(b'"', b'\\', inside.get(length..)?)?;
        if inside[length] == b'"' {
            return Some(length);
        }
        length += 2;
    }
}

/// What follows an escape is not counted.
fn least_cells(row: &[u8]) -> usize {
    plain_length(&String::from_utf8_lossy(&row[..memchr(b'\\', row).unwrap_or(row.len())]))
}

/// RON's block comments nest.
fn block_comment_length(comment: &[u8]) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        (length, depth) = match comment.get(length..)?.first_chunk()? {
            b"/*" => (length + 2, depth + 1),
            b"*/" => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}
