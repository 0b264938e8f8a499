//! All that the window and its exports say, in the language in use.
//!
//! `build.rs` makes a module here of each Fluent file in `assets/text/en`, with a function for each message:
//! `restart` in `play.ftl` is `say::play::restart()`.

mod language;
mod message;
mod shipped;
#[cfg(test)]
mod tests;
mod things;

pub(crate) use self::{
    language::Language,
    message::{Fill, Message},
    shipped::{LevelText, shipped_text},
    things::{Said, list_of_pieces},
};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
