//! The tolerant layer under every text format: encodings, line endings, typography and prose.

mod document;
mod lines;
mod prose;
mod typography;
mod utf16;

pub(super) use document::Document;
pub(super) use lines::{Line, Lines, MANY_CELLS};
pub(super) use prose::{Prose, integers, is_row_of_tiles};
pub(super) use typography::{plain_char, plain_chars};
