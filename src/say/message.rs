//! Something to be said, as its key and its arguments. It becomes words when it is shown.

use std::fmt;

use fluent_bundle::FluentArgs;

use super::Language;
use crate::formats::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Keyed {
        file: &'static str,
        key: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// Words that have been made already, such as a reader's report on a file.
    Verbatim(String),
    /// Each after the other, with the language's comma between them.
    List(Vec<Message>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// It chooses among the forms of a plural.
    Number(i64),
    Words(Message),
}

/// What can fill a gap in a message.
pub(crate) trait Fill {
    fn argument(&self) -> Argument;
}

impl Message {
    pub(super) fn new(file: &'static str, key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self::Keyed { file, key, arguments }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keyed { file, key, arguments } => {
                let mut values = FluentArgs::new();
                for (name, argument) in arguments {
                    match argument {
                        Argument::Number(number) => values.set(*name, *number),
                        Argument::Words(words) => values.set(*name, words.to_string()),
                    }
                }
                f.write_str(&Language::current().words(file, key, &values))
            }
            // They may be a user's, or come from a file.
            Self::Verbatim(words) => f.write_str(&printable(words)),
            Self::List(items) => {
                f.write_str(&Vec::from_iter(items.iter().map(Self::to_string)).join(super::common::comma()))
            }
        }
    }
}

impl From<String> for Message {
    fn from(words: String) -> Self {
        Self::Verbatim(words)
    }
}

impl From<&str> for Message {
    fn from(words: &str) -> Self {
        Self::Verbatim(words.into())
    }
}

impl<T: Fill + ?Sized> Fill for &T {
    fn argument(&self) -> Argument {
        T::argument(self)
    }
}

impl Fill for Message {
    fn argument(&self) -> Argument {
        Argument::Words(self.clone())
    }
}

macro_rules! fill_with_numbers {
    ($($number:ty),*) => {$(
        impl Fill for $number {
            fn argument(&self) -> Argument {
                Argument::Number(i128::try_from(*self).unwrap_or_default() as i64)
            }
        }
    )*};
}
fill_with_numbers!(u8, u32, usize, i64);

macro_rules! fill_with_text {
    ($($text:ty),*) => {$(
        impl Fill for $text {
            fn argument(&self) -> Argument {
                Argument::Words(self.to_string().into())
            }
        }
    )*};
}
fill_with_text!(str, String, char, std::path::Display<'_>, crate::dungeon::Size, crate::formats::Diagnostic);
