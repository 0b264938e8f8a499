//! Keys become actions, or go to the panels.

mod bindings;
mod commands;
mod keys;
mod modifiers;
mod typing;

use bevy::prelude::*;
pub(crate) use bindings::{Bindings, Chord};
pub(crate) use commands::Scope;
pub(crate) use keys::{Keyboard, Rebinding};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((modifiers::plugin, keys::plugin, typing::plugin));
}
