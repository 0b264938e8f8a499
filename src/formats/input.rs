//! Where a level's bytes come from. They can be read twice, so that a level is measured before it is held.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Seek, Write},
    path::Path,
};

use tempfile::SpooledTempFile;

use super::{Diagnostic, describe_io, holds_code};

/// More of a stream than this is kept in a temporary file.
const KEPT_IN_MEMORY: usize = 16 << 20;

trait Stored: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stored for T {}

enum Bytes {
    Stored { contents: Box<dyn Stored>, length: u64 },
    Stream { rest: Box<dyn Read + Send>, kept: SpooledTempFile, keeps_more: bool },
}

pub(crate) struct Input {
    bytes: Bytes,
    /// Someone is typing it at a terminal.
    pub typed: bool,
}

/// A share code may stand where a command takes the name of a file.
pub(crate) fn code_given_as(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| text.trim_start().starts_with("UC") && holds_code(text) && !path.exists())
}

impl Input {
    pub fn file(path: &Path) -> Result<Self, Diagnostic> {
        let file = File::open(path).map_err(|error| Diagnostic::unreadable(&error))?;
        Ok(match file.metadata().ok().filter(|about| about.is_file()) {
            Some(about) => Self::stored(file, about.len()),
            None => Self::stream(file),
        })
    }

    pub fn stdin() -> Self {
        Self { typed: io::stdin().is_terminal(), ..Self::stream(io::stdin()) }
    }

    pub fn memory(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        let length = bytes.len() as u64;
        Self::stored(io::Cursor::new(bytes), length)
    }

    pub fn stream(rest: impl Read + Send + 'static) -> Self {
        let kept = SpooledTempFile::new(KEPT_IN_MEMORY);
        Self { bytes: Bytes::Stream { rest: Box::new(rest), kept, keeps_more: true }, typed: false }
    }

    fn stored(contents: impl Stored + 'static, length: u64) -> Self {
        Self { bytes: Bytes::Stored { contents: Box::new(contents), length }, typed: false }
    }

    /// In bytes, unless it is a stream.
    pub fn length(&self) -> Option<u64> {
        match self.bytes {
            Bytes::Stored { length, .. } => Some(length),
            Bytes::Stream { .. } => None,
        }
    }

    pub(super) fn rewind(&mut self) -> io::Result<()> {
        match &mut self.bytes {
            Bytes::Stored { contents, .. } => contents.rewind(),
            Bytes::Stream { kept, .. } => kept.rewind(),
        }
    }

    /// Promises that there will be no further rewind, so that a stream may be of any length.
    pub(super) fn stop_keeping(&mut self) {
        if let Bytes::Stream { keeps_more, .. } = &mut self.bytes {
            *keeps_more = false;
        }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (rest, kept, keeps_more) = match &mut self.bytes {
            Bytes::Stored { contents, .. } => return contents.read(buffer),
            Bytes::Stream { rest, kept, keeps_more } => (rest, kept, *keeps_more),
        };
        let length = kept.read(buffer)?;
        if length > 0 || buffer.is_empty() {
            return Ok(length);
        }
        let length = rest.read(buffer)?;
        if length == 0 {
            // A terminal would wait for a second Ctrl+D.
            *rest = Box::new(io::empty());
        } else if keeps_more {
            kept.write_all(&buffer[..length]).map_err(|error| io::Error::other(NotKept(describe_io(&error))))?;
        }
        Ok(length)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("so long a stream needs a temporary file, which cannot be written: {0}")]
pub(super) struct NotKept(String);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_read_again_whole_after_any_rewind() {
        let bytes: Vec<u8> = (0..KEPT_IN_MEMORY + 1000).map(|at| (at % 251) as u8).collect();
        let mut input = Input::stream(io::Cursor::new(bytes.clone()));
        for length in [10, KEPT_IN_MEMORY + 10, 5, bytes.len()] {
            let mut read = Vec::new();
            input.by_ref().take(length as u64).read_to_end(&mut read).unwrap();
            assert!(read == bytes[..length], "{length}");
            input.rewind().unwrap();
        }
    }
}
