//! A stream of text, a line at a time, whatever its encoding and line endings.

use std::{
    borrow::Cow,
    io::{self, BufRead, Cursor, Read},
};

use super::{
    plain_chars,
    typography::from_windows_1252,
    utf16::{Utf16, byte_order},
};
use crate::{
    dungeon::{CellLimit, MAX_SIDE, SizeError, is_rock_and_air},
    formats::{Diagnostic, Place},
};

const BLOCK: usize = 1 << 16;
/// Far more than the widest row needs, with spaces between its cells.
const MAX_LINE: usize = 1 << 20;
/// No spelling of a level within the limit needs more than this.
const MAX_BYTES_A_CELL: usize = 8;

/// The cells after which [`Lines::check_rows_to_come`] is worth its while.
pub(crate) const MANY_CELLS: usize = 1 << 19;

pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    pub fn place(&self, offset: usize) -> Place {
        Place::in_line(&self.text, self.number, offset)
    }

    /// The place of the first character that is not white space.
    pub fn start(&self) -> Place {
        self.place(self.visible().next().map_or(0, |(offset, _)| offset))
    }

    pub fn end(&self) -> Place {
        self.place(self.text.trim_end().len())
    }

    /// The plain characters other than white space, with their offsets.
    pub fn visible(&self) -> impl Iterator<Item = (usize, char)> {
        plain_chars(&self.text).filter(|(_, c)| !c.is_whitespace())
    }

    pub fn is_blank(&self) -> bool {
        self.visible().next().is_none()
    }

    pub fn plain(&self) -> String {
        plain_chars(&self.text).map(|(_, c)| c).collect()
    }
}

pub(crate) struct Lines {
    input: Box<dyn Read + Send>,
    /// Holds unread bytes at `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    input_ended: bool,
    number: usize,
    /// Keeps what has been read, so that it can be read again once the format is known.
    looking_ahead: bool,
}

impl Lines {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        Self { input, buffer: Vec::new(), start: 0, end: 0, input_ended: false, number: 0, looking_ahead: true }
    }

    /// The unread bytes in the buffer: at least `length` of them, unless the input ends first.
    pub fn peek(&mut self, length: usize) -> Result<&[u8], Diagnostic> {
        while self.end - self.start < length && self.fill()? {}
        Ok(&self.buffer[self.start..self.end])
    }

    /// From here on the input is text: switches to UTF-16 if it is that, and drops a byte-order mark.
    pub fn decode_as_text(&mut self) -> Result<(), Diagnostic> {
        if let Some(unit) = byte_order(self.peek(4)?) {
            let head = Cursor::new(self.buffer[..self.end].to_vec());
            let rest = std::mem::replace(&mut self.input, Box::new(io::empty()));
            let rest = if self.input_ended { Box::new(io::empty()) } else { rest };
            *self = Self::new(Box::new(Utf16::new(head.chain(rest), unit)));
        }
        if self.peek(3)?.starts_with("\u{feff}".as_bytes()) {
            self.buffer.drain(..3);
            self.end -= 3;
        }
        if self.peek(1)?.iter().take(1024).any(|&byte| byte == 0) {
            return Err(Diagnostic::error(
                "this is neither text nor a PNG or MagicaVoxel file",
                "save the maze as plain text, as a PNG with one pixel a cell, or as .vox",
            ));
        }
        Ok(())
    }

    /// Goes back to the first line, for the last time.
    pub fn rewind(&mut self) {
        (self.start, self.number, self.looking_ahead) = (0, 0, false);
    }

    pub fn bytes_looked_at(&self) -> usize {
        self.start
    }

    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Diagnostic> {
        let mut scanned = 0;
        let (length, ending) = loop {
            let unread = &self.buffer[self.start..self.end];
            match find_line_end(unread, scanned, self.input_ended) {
                Ok(found) => break found,
                Err(_) if unread.is_empty() && self.input_ended => return Ok(None),
                Err(_) if self.input_ended => break (unread.len(), 0),
                Err(_) if unread.len() > MAX_LINE => {
                    let cause = format!("this line is past the limit of {MAX_SIDE} cells a side");
                    let place = Place::in_line(&String::from_utf8_lossy(&unread[..80]), self.number + 1, 0);
                    return Err(Diagnostic::error(cause, "put each row on a line of its own").at(place));
                }
                Err(sure_up_to) => scanned = sure_up_to,
            }
            self.fill()?;
        };
        let bytes = &self.buffer[self.start..][..length];
        self.start += length + ending;
        self.number += 1;
        let text = str::from_utf8(bytes).map_or_else(|_| from_windows_1252(bytes).into(), Cow::Borrowed);
        Ok(Some(Line { number: self.number, text }))
    }

    /// Appends rows that are just `columns` cells of rock and air, up to `total` symbols, for as long as
    /// the buffer has such rows. They are nearly all of any large file, so they skip the tolerant way.
    pub fn take_plain_rows(&mut self, columns: usize, total: usize, symbols: &mut Vec<u8>) {
        const CHECKED_AT_ONCE: usize = 1024;
        let mut most = CHECKED_AT_ONCE;
        loop {
            let (mut rest, mut lines, before) = (&self.buffer[self.start..self.end], 0, symbols.len());
            while symbols.len() < total.min(before + most) {
                rest = match (rest, rest.get(columns..)) {
                    ([b'\n', after @ ..] | [b'\r', b'\n', after @ ..], _) => after,
                    (_, Some([b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) => {
                        symbols.extend_from_slice(&rest[..columns]);
                        after
                    }
                    _ => break,
                };
                lines += 1;
            }
            if lines > 0 && is_rock_and_air(&symbols[before..]) {
                (self.start, self.number) = (self.end - rest.len(), self.number + lines);
                continue;
            }
            // Something else is among them: take them again one at a time, up to it.
            symbols.truncate(before);
            if lines == 0 || std::mem::replace(&mut most, 1) == 1 {
                return;
            }
        }
    }

    /// Everything that is unread, for the formats that are not read by lines.
    pub fn into_bytes(mut self, limit: CellLimit) -> Result<Vec<u8>, Diagnostic> {
        let most = Self::max_bytes(limit);
        self.buffer.truncate(self.end);
        self.buffer.drain(..self.start);
        if !self.input_ended {
            let mut rest = self.input.take(most + 1);
            rest.read_to_end(&mut self.buffer).map_err(|error| Diagnostic::unreadable(&error))?;
        }
        Self::check_length(self.buffer.len() as u64, limit)?;
        Ok(self.buffer)
    }

    /// For a maze with no header, once it has turned out large: refuses it now if its remaining lines
    /// would pass the limit, which is far quicker than reading them as cells.
    pub fn check_rows_to_come(
        &mut self,
        cells_so_far: usize,
        columns: usize,
        limit: CellLimit,
    ) -> Result<(), Diagnostic> {
        let mut rest = self.peek(Self::max_bytes(limit) as usize)?;
        let lengths = std::iter::from_fn(|| rest.skip_until(b'\n').ok().filter(|&length| length > 0));
        let rows_that_fit = limit.cells().saturating_sub(cells_so_far) / columns.max(1);
        lengths
            .filter(|&length| length > columns)
            .nth(rows_that_fit)
            .map_or(Ok(()), |_| Err(SizeError::Cells(limit).into()))
    }

    /// Refuses a file that is too long to be read whole.
    pub fn check_length(bytes: u64, limit: CellLimit) -> Result<(), Diagnostic> {
        let most = Self::max_bytes(limit);
        if bytes <= most {
            return Ok(());
        }
        let cause = format!("the file is past the limit of {} MiB for a level of {limit}", most >> 20);
        Err(Diagnostic::error(cause, "use a smaller level"))
    }

    fn max_bytes(limit: CellLimit) -> u64 {
        (limit.cells() * MAX_BYTES_A_CELL) as u64
    }

    /// Reads once, without waiting for a full block. Returns false at the end of the input.
    fn fill(&mut self) -> Result<bool, Diagnostic> {
        if !self.looking_ahead {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + BLOCK {
            self.buffer.resize(self.end + BLOCK, 0);
        }
        while !self.input_ended {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.input_ended = true,
                Ok(length) => {
                    self.end += length;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Diagnostic::unreadable(&error)),
            }
        }
        Ok(false)
    }
}

/// The length of the first line and of its ending, or else how far there is surely no ending.
fn find_line_end(bytes: &[u8], from: usize, complete: bool) -> Result<(usize, usize), usize> {
    for at in from..bytes.len() {
        let ending = match bytes[at..] {
            [b'\n' | 0x0b | 0x0c, ..] => 1,
            [b'\r'] | [b'\r', b'\r'] | [0xc2 | 0xe2] | [0xe2, 0x80] if !complete => return Err(at),
            // CR CR LF is what converting a file's line endings twice leaves.
            [b'\r', b'\r', b'\n', ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => 2,
            [b'\r', ..] => 1,
            _ => continue,
        };
        return Ok((at, ending));
    }
    Err(bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte a read, so that every boundary falls inside something.
    struct Trickle(std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).into_iter().count())
        }
    }

    fn lines_of(bytes: Vec<u8>) -> Vec<String> {
        let mut lines = Lines::new(Box::new(Trickle(bytes.into_iter())));
        lines.decode_as_text().unwrap();
        lines.rewind();
        std::iter::from_fn(|| lines.next_line().unwrap().map(|line| line.text.into_owned())).collect()
    }

    #[test]
    fn every_line_ending_ends_one_line() {
        for ending in ["\n", "\r\n", "\r", "\r\r\n", "\u{b}", "\u{85}", "\u{2028}"] {
            assert_eq!(lines_of(["a…", "", "b"].join(ending).into()), ["a…", "", "b"], "{ending:?}");
        }
    }

    #[test]
    fn utf16_is_read_in_both_byte_orders_with_or_without_a_mark() {
        for text in ["\u{feff}ab😀\nc", "ab😀\nc"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(lines_of(text.encode_utf16().flat_map(to_bytes).collect()), ["ab😀", "c"]);
            }
        }
    }

    #[test]
    fn a_windows_code_page_keeps_its_ellipsis() {
        assert_eq!(lines_of(b"S\x85E".to_vec()), ["S…E"]);
    }
}
