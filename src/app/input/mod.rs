//! Keys become actions.

mod action;
mod bindings;
mod keys;

pub(super) use action::Action;
pub(super) use bindings::{Bindings, Scope};
pub(super) use keys::{Keyboard, plugin};
