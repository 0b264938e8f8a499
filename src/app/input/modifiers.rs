//! Gives each key the modifiers that were held when it went down, however long a frame takes.
//!
//! They are the desktop's word for it, since following the keys themselves misses a remapped one, and one that is let
//! go while the layout changes.

use bevy::{
    input::keyboard::KeyboardInput,
    prelude::*,
    winit::{RawWinitWindowEvent, converters::convert_keyboard_input},
};
use bevy_egui::{EguiGlobalSettings, EguiInputSet, input::ModifierKeysState};
use winit::event::WindowEvent;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().input_system_settings.run_write_modifiers_keys_state_system =
        false;
    app.add_message::<Keystroke>().add_systems(PreUpdate, track_modifiers.in_set(EguiInputSet::InitReading));
}

#[derive(Message, Clone)]
pub(super) enum Keystroke {
    Key(KeyboardInput, ModifierKeysState),
    Focused(bool),
}

fn track_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut strokes: MessageWriter<Keystroke>,
    (window, mut held): (Single<Entity, With<Window>>, ResMut<ModifierKeysState>),
) {
    for RawWinitWindowEvent { event, .. } in events.read() {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let state = modifiers.state();
                (held.shift, held.ctrl, held.alt, held.win) =
                    (state.shift_key(), state.control_key(), state.alt_key(), state.super_key());
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                strokes.write(Keystroke::Key(convert_keyboard_input(event, *window), *held));
            }
            &WindowEvent::Focused(is_focused) => {
                if !is_focused {
                    *held = default();
                }
                strokes.write(Keystroke::Focused(is_focused));
            }
            _ => {}
        }
    }
}
