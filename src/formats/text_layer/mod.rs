//! The tolerant layer under every text format: encodings, line endings, typography and prose.

mod bytes;
mod document;

mod line;
mod lines;
mod prose;
mod typography;

pub(super) use bytes::{is_made_of, is_printable_ascii};
pub(super) use document::Document;
pub(super) use line::Line;
pub(super) use lines::{LONGEST_DRAWING, Lines, STRAY_BYTE, not_utf8};
pub(super) use prose::{Prose, integers, is_row_of_tiles};
pub(super) use typography::{plain_char, plain_chars};
