//! Keys become actions.

mod action;
mod bindings;
mod commands;
mod keys;

pub(super) use action::Action;
pub(super) use bindings::{Bindings, Chord};
pub(super) use commands::Scope;
pub(super) use keys::{Keyboard, Rebinding, plugin};
