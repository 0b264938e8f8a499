//! Keys and gamepads become actions, or go to the panels.

mod bindings;
mod commands;
mod gamepad;
mod keys;
mod layout;
mod modifiers;
mod pointer;
mod typing;

use bevy::prelude::*;
pub(crate) use bindings::{Bindings, Chord};
pub(crate) use commands::Scope;
pub(crate) use gamepad::buttons_in;
pub(crate) use keys::{Keyboard, Rebinding};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        modifiers::plugin,
        pointer::plugin,
        keys::plugin,
        typing::plugin,
        layout::plugin,
        gamepad::plugin,
    ));
}
