//! A text held whole, for the formats whose shape does not follow its lines.

use std::cell::Cell;

use super::{Lines, typography::from_windows_1252};
use crate::formats::{Diagnostic, Place};

pub(crate) struct Document {
    /// Carriage returns have become line feeds.
    pub text: String,
    /// The byte offset of the first thing that was not UTF-8, and so had to be guessed.
    pub guessed_at: Option<usize>,
    /// The offset, line and column last asked for. Counting on from there keeps many look-ups linear.
    last: Cell<(usize, usize, usize)>,
}

impl Document {
    pub fn read(lines: Lines) -> Result<Self, Diagnostic> {
        lines.into_bytes().map(Self::decode)
    }

    /// Only what comes before `offset`, and the place there.
    pub fn read_up_to(mut lines: Lines, offset: usize) -> Result<(Self, Place), Diagnostic> {
        const SHOWN_AFTER: usize = 256;
        lines.restart()?;
        let head = lines.peek(offset + SHOWN_AFTER)?;
        let (before, after) = head.split_at(offset.min(head.len()));
        let (document, after) =
            (Self::decode(before.into()), Self::decode(after[..after.len().min(SHOWN_AFTER)].into()));
        let end = document.place(document.text.len());
        let place = Place::between(&document.text, &after.text, end.line, end.column);
        Ok((document, place))
    }

    fn decode(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) => Self::new(text),
            Err(error) => {
                let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
                let valid = Self::new(String::from_utf8_lossy(valid).into_owned()).text;
                Self { guessed_at: Some(valid.len()), ..Self::new(valid + &from_windows_1252(rest)) }
            }
        }
    }

    pub fn new(mut text: String) -> Self {
        if text.contains('\r') {
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { text, guessed_at: None, last: Cell::new((0, 1, 1)) }
    }

    pub fn place(&self, offset: usize) -> Place {
        let offset = self.text.floor_char_boundary(offset);
        let (from, mut line, mut column) = Some(self.last.get()).filter(|last| last.0 <= offset).unwrap_or((0, 1, 1));
        let mut passed = &self.text[from..offset];
        if let Some(last_break) = passed.rfind('\n') {
            (line, column) = (line + passed.bytes().filter(|&byte| byte == b'\n').count(), 1);
            passed = &passed[last_break + 1..];
        }
        column += passed.chars().count();
        self.last.set((offset, line, column));
        Place::between(&self.text[..offset], &self.text[offset..], line, column)
    }

    /// The byte offset of a line and column.
    pub fn offset(&self, line: usize, column: usize) -> usize {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        start + self.text[start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
    }

    /// Where `part` begins, if it is a slice of this text.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        part.as_ptr().addr().checked_sub(self.text.as_ptr().addr()).filter(|&offset| offset <= self.text.len())
    }
}
