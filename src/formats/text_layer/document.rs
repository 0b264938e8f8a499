//! A text held whole, for the formats whose shape does not follow its lines.

use std::cell::Cell;

use super::Lines;
use crate::formats::{Diagnostic, Place};

#[derive(Clone)]
pub(crate) struct Document {
    /// Carriage returns have become line feeds.
    pub text: String,
    /// Some of its bytes were not UTF-8.
    pub has_stray_bytes: bool,
    /// The offset, line and column last asked for. Counting on from there keeps many look-ups linear.
    last: Cell<(usize, usize, usize)>,
}

impl Document {
    pub fn read(lines: &mut Lines) -> Result<Self, Diagnostic> {
        lines.take_bytes().map(Self::decode)
    }

    /// Reads no more than the beginning of a long text, if `parse` finds a limit passed there already.
    pub fn read_within_limits(
        lines: &mut Lines,
        parse: impl FnOnce(Self) -> Result<(), Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        const BEGINNING: usize = 1 << 20;
        let Some(head) = lines.peek(BEGINNING)?.get(..BEGINNING) else { return Self::read(lines) };
        let head = String::from_utf8_lossy(head).into_owned();
        let passes_a_limit = parse(Self::new(head.clone())).is_err_and(|error| error.is_limit);
        if passes_a_limit { Ok(Self::new(head)) } else { Self::read(lines) }
    }

    pub fn decode(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) => Self::new(text),
            Err(error) => {
                Self { has_stray_bytes: true, ..Self::new(String::from_utf8_lossy(error.as_bytes()).into_owned()) }
            }
        }
    }

    pub fn new(mut text: String) -> Self {
        if text.contains('\r') {
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { text, has_stray_bytes: false, last: Cell::new((0, 1, 1)) }
    }

    pub fn place(&self, offset: usize) -> Place {
        let offset = self.text.floor_char_boundary(offset);
        let (from, mut line, mut column) = Some(self.last.get()).filter(|last| last.0 <= offset).unwrap_or((0, 1, 1));
        let mut passed = &self.text[from..offset];
        if let Some(last_break) = passed.rfind('\n') {
            line += passed.bytes().filter(|&byte| byte == b'\n').count();
            column = 1;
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
