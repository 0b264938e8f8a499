//! Where a level's bytes come from.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use super::{Diagnostic, holds_code};

pub(crate) struct Input {
    pub(super) bytes: Box<dyn Read + Send>,
    length: Option<u64>,
    /// Someone is typing it at a terminal.
    pub typed: bool,
}

/// A share code may stand where a command takes the name of a file.
pub(crate) fn code_given_as(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| text.trim_start().starts_with('U') && holds_code(text) && !path.exists())
}

impl Input {
    pub fn file(path: &Path) -> Result<Self, Diagnostic> {
        let file = File::open(path).map_err(|error| Diagnostic::unreadable(&error))?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { length, ..Self::stream(file) })
    }

    pub fn stdin() -> Self {
        Self { typed: io::stdin().is_terminal(), ..Self::stream(io::stdin()) }
    }

    pub fn memory(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self { length: Some(bytes.len() as u64), ..Self::stream(io::Cursor::new(bytes)) }
    }

    pub fn stream(bytes: impl Read + Send + 'static) -> Self {
        Self { bytes: Box::new(bytes), length: None, typed: false }
    }

    /// In bytes, unless it is a stream.
    pub fn length(&self) -> Option<u64> {
        self.length
    }
}
