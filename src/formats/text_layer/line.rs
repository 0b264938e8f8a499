//! One line of text, and the places in it.

use std::borrow::Cow;

use super::{is_printable_ascii, plain_chars};
use crate::formats::Place;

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

    pub fn plain(&self) -> Cow<'_, str> {
        if is_printable_ascii(self.text.as_bytes()) {
            return Cow::Borrowed(&self.text);
        }
        plain_chars(&self.text).map(|(_, c)| c).collect()
    }
}
