//! Gives each key the modifiers that were held when it went down, however long a frame takes.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Keystroke>().add_systems(PreUpdate, track_modifiers.before(EguiInputSet::ReadBevyMessages));
}

#[derive(Message, Clone)]
pub(super) enum Keystroke {
    Key(KeyboardInput, ModifierKeysState),
    FocusLost,
}

/// A modifier goes down by its meaning and comes up by its position, since its meaning may change in between.
#[derive(Default)]
pub(super) struct HeldModifiers(Vec<(KeyCode, Key)>);

impl HeldModifiers {
    pub fn after(&mut self, input: &KeyboardInput) -> ModifierKeysState {
        self.0.retain(|(position, _)| *position != input.key_code);
        self.0.extend(input.state.is_pressed().then(|| (input.key_code, input.logical_key.clone())));
        let is_held = |wanted: Key| self.0.iter().any(|(_, meaning)| *meaning == wanted);
        let mut state = ModifierKeysState::default();
        (state.shift, state.ctrl, state.alt) = (is_held(Key::Shift), is_held(Key::Control), is_held(Key::Alt));
        state.win = is_held(Key::Super) || is_held(Key::Meta);
        state
    }
}

fn track_modifiers(
    mut events: MessageReader<WindowEvent>,
    mut strokes: MessageWriter<Keystroke>,
    mut held: Local<HeldModifiers>,
) {
    strokes.write_batch(events.read().filter_map(|event| match event {
        WindowEvent::KeyboardInput(key) => Some(Keystroke::Key(key.clone(), held.after(key))),
        WindowEvent::KeyboardFocusLost(_) => {
            held.0.clear();
            Some(Keystroke::FocusLost)
        }
        _ => None,
    }));
}
