//! A stream of text, a line at a time, whatever its encoding and line endings.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Document, Line};
use crate::{
    dungeon::{CellLimit, MAX_SIDE, ShortLine, is_rock_and_air},
    formats::{Diagnostic, Input, Place},
};

/// A format is told from the first.
const BLOCK: usize = 1 << 16;
/// Cores take turns at a batch, and with about a dungeon to a block each parses what is in its own cache.
const BATCH_BLOCK: usize = 1 << 15;
/// Far more than the widest row needs, with spaces between its cells.
const MAX_LINE: usize = 1 << 20;
/// This much of a text is held after it is read, so that it can be read again as a drawing.
pub(crate) const LONGEST_DRAWING: usize = 16 << 20;
/// What a byte that is not UTF-8 is read as.
pub(crate) const STRAY_BYTE: char = char::REPLACEMENT_CHARACTER;

pub(crate) fn not_utf8() -> Diagnostic {
    Diagnostic::error("this is not UTF-8", "save it as UTF-8")
}

pub(crate) struct Lines {
    input: Input,
    /// What has been read stays in the buffer until that is longer than this.
    held: usize,
    /// Holds unread bytes at `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The bytes that have left the buffer.
    dropped: u64,
    input_ended: bool,
    number: usize,
    /// The input may be no longer than a level of this limit needs.
    limit: Option<CellLimit>,
}

impl Lines {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            held: LONGEST_DRAWING,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            dropped: 0,
            input_ended: false,
            number: 0,
            limit: None,
        }
    }

    /// The unread bytes in the buffer: at least `length` of them, unless the input ends first.
    pub fn peek(&mut self, length: usize) -> Result<&[u8], Diagnostic> {
        while self.end - self.start < length && self.fill()? {}
        Ok(&self.buffer[self.start..self.end])
    }

    /// Passes over `length` bytes, and says whether there were so many. Lines among them go uncounted.
    pub fn skip(&mut self, mut length: usize) -> Result<bool, Diagnostic> {
        loop {
            let step = length.min(self.end - self.start);
            self.start += step;
            length -= step;
            if length == 0 || !self.fill()? {
                return Ok(length == 0);
            }
        }
    }

    /// How many bytes have been read or skipped.
    pub fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    /// From here on the input is text: UTF-8, or what its byte-order mark says.
    pub fn decode_as_text(&mut self) -> Result<(), Diagnostic> {
        let head = io::Cursor::new(self.buffer[..self.end].to_vec());
        let rest = std::mem::replace(&mut self.input.bytes, Box::new(io::empty()));
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(head.chain(rest));
        self.input.bytes = Box::new(text);
        self.end = 0;
        self.input_ended = false;
        if self.peek(4)?.iter().take(1024).any(|&byte| byte == 0) {
            return Err(Diagnostic::error(
                "this is not text, a picture or a MagicaVoxel file",
                "if it is text, save it as UTF-8; or else save it as PNG, JPEG, BMP, GIF or .vox",
            ));
        }
        Ok(())
    }

    /// Goes back to the beginning, which must still be held.
    pub fn restart(&mut self) {
        debug_assert_eq!(self.dropped, 0);
        self.start = 0;
        self.number = 0;
    }

    /// For a format that is read twice.
    pub fn hold_all(&mut self) {
        self.held = usize::MAX;
    }

    /// For a format that is read only once, and so may be a stream of any length.
    pub fn without_restart(self) -> Self {
        Self { held: 0, ..self }
    }

    /// The whole text, unless it is too long for a drawing.
    pub fn drawing(&mut self) -> Option<Document> {
        (self.dropped == 0).then(|| self.restart())?;
        let text = self.peek(LONGEST_DRAWING + 1).ok().filter(|text| text.len() <= LONGEST_DRAWING)?;
        Some(Document::decode(text.into()))
    }

    /// Refuses an input that is longer than any level within the limit needs: a file now, a stream when it gets there.
    pub fn limit_length(&mut self, limit: CellLimit) -> Result<(), Diagnostic> {
        self.limit = Some(limit);
        self.check_length(self.input.length().unwrap_or(0))
    }

    fn check_length(&self, bytes: u64) -> Result<(), Diagnostic> {
        let Some(limit) = self.limit.filter(|&limit| bytes > limit.file_bytes()) else { return Ok(()) };
        let cause = format!("the file is past the limit of {} MiB for a level of {limit}", limit.file_bytes() >> 20);
        Err(Diagnostic::limit(cause, "use a smaller level, or the judge format"))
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
                    return Err(Diagnostic::limit(cause, "put each row on a line of its own").at(place));
                }
                Err(sure_up_to) => scanned = sure_up_to,
            }
            self.fill()?;
        };
        let bytes = &self.buffer[self.start..][..length];
        self.start += length + ending;
        self.number += 1;
        let line = Line { number: self.number, text: String::from_utf8_lossy(bytes) };
        if let Some(offset) = line.text.find(STRAY_BYTE)
            && is_row_with_stray_bytes(bytes)
        {
            return Err(not_utf8().at(line.place(offset)));
        }
        Ok(Some(line))
    }

    /// Appends rows that are just `columns` cells of rock and air, up to `total` symbols, for as long as
    /// the buffer has such rows. They are nearly all of any large file, so they skip the tolerant way.
    pub fn take_plain_rows(&mut self, columns: usize, total: usize, symbols: &mut Vec<u8>) {
        // A short row is copied with what follows it.
        symbols.reserve_exact(total - symbols.len() + ShortLine::BLOCK);
        let (lines, length) = append_plain_rows(&self.buffer[self.start..self.end], columns, total, symbols);
        self.start += length;
        self.number += lines;
    }

    /// The whole input, for the formats that are not read by lines.
    pub fn take_bytes(&mut self) -> Result<Vec<u8>, Diagnostic> {
        self.peek(usize::MAX)?;
        self.buffer.truncate(std::mem::take(&mut self.end));
        Ok(std::mem::take(&mut self.buffer))
    }

    /// Reads once, without waiting for a full block. Returns false at the end of the input.
    fn fill(&mut self) -> Result<bool, Diagnostic> {
        if self.start > 0 && (self.end > self.held || self.dropped > 0) {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.dropped, self.start, self.end) = (self.offset(), 0, self.end - self.start);
        }
        if self.buffer.len() < self.end + BLOCK {
            self.buffer.resize(self.end + BLOCK, 0);
        }
        let block = if self.held == 0 { BATCH_BLOCK } else { BLOCK };
        while !self.input_ended {
            match self.input.bytes.read(&mut self.buffer[self.end..][..block]) {
                Ok(0) => self.input_ended = true,
                Ok(length) => {
                    self.end += length;
                    return self.check_length(self.dropped + self.end as u64).map(|()| true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Diagnostic::unreadable(&error)),
            }
        }
        Ok(false)
    }
}

/// Whether a line is made of tiles and one other byte. To skip it as prose would change the maze.
fn is_row_with_stray_bytes(line: &[u8]) -> bool {
    let mut others = line.iter().filter(|byte| !b"#.SE01 ,".contains(byte));
    others.next().is_some_and(|first| others.all(|other| other == first))
}

/// Passes over empty lines too. Returns the lines and the bytes that it took.
fn append_plain_rows(text: &[u8], columns: usize, total: usize, symbols: &mut Vec<u8>) -> (usize, usize) {
    let mut rest = text;
    let mut lines = 0usize;
    let short_line = ShortLine::of(columns);
    while symbols.len() < total {
        // A test and a copy of a fixed length need no call.
        while let Some((pattern, block)) = short_line.zip(rest.first_chunk())
            && pattern.begins(block)
            && symbols.len() < total
        {
            let length = symbols.len().wrapping_add(columns);
            symbols.extend_from_slice(block);
            symbols.truncate(length);
            rest = &rest[columns.wrapping_add(1)..];
            lines = lines.wrapping_add(1);
        }
        rest = match rest.split_at_checked(columns) {
            _ if symbols.len() == total => break,
            _ if let [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] = rest => after,
            Some((row, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) if is_rock_and_air(row) => {
                symbols.extend_from_slice(row);
                after
            }
            _ => break,
        };
        lines += 1;
    }
    (lines, text.len() - rest.len())
}

/// The length of the first line and of its ending, or else how far there is surely no ending.
fn find_line_end(bytes: &[u8], from: usize, complete: bool) -> Result<(usize, usize), usize> {
    const AT_ONCE: usize = 32;
    let is_within_a_line = |block: &&[u8; AT_ONCE]| {
        block.iter().fold(true, |all, &byte| all & ((byte == b'\t') | (b' '..=b'~').contains(&byte)))
    };
    let passed = AT_ONCE * bytes[from..].as_chunks().0.iter().take_while(is_within_a_line).count();
    for at in from + passed..bytes.len() {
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
        let mut lines = Lines::new(Input::stream(Trickle(bytes.into_iter())));
        lines.decode_as_text().unwrap();

        std::iter::from_fn(|| lines.next_line().unwrap().map(|line| line.text.into_owned())).collect()
    }

    #[test]
    fn every_line_ending_ends_one_line() {
        for ending in ["\n", "\r\n", "\r", "\r\r\n", "\u{b}", "\u{85}", "\u{2028}"] {
            assert_eq!(lines_of(["a…", "", "b"].join(ending).into()), ["a…", "", "b"], "{ending:?}");
        }
    }

    #[test]
    fn a_byte_order_mark_says_how_the_text_is_encoded() {
        let text = "\u{feff}ab😀\nc";
        assert_eq!(lines_of(text.into()), ["ab😀", "c"]);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(lines_of(text.encode_utf16().flat_map(to_bytes).collect()), ["ab😀", "c"]);
        }
    }
}
