//! Keys, the pointer and gamepads become actions, or go to the panels.

mod bindings;
mod commands;
mod devices;
mod gamepad;
mod keys;
mod layout;
mod queue;
mod typing;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::devices::DeviceInput;
pub(crate) use self::{
    bindings::{Bindings, Chord},
    commands::Scope,
    gamepad::buttons_in,
    keys::{Keyboard, Rebinding},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((devices::plugin, keys::plugin, queue::plugin, gamepad::plugin));
}

/// What asks the system about its devices, and so needs a desktop.
pub(crate) fn hardware_plugin(app: &mut App) {
    app.add_plugins(layout::plugin).add_systems(Startup, gamepad::wake_for_pads);
}
