//! Hands the keyboard to the panels in order.
//!
//! bevy_egui gives every key of a frame the modifiers that are held at its end, so in a slow frame Ctrl+V types a v.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext, egui,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::{EguiInputEvent, ModifierKeysState},
};

use super::modifiers::Keystroke;

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, pass_keys_to_panels.in_set(EguiInputSet::ReadBevyMessages));
}

fn pass_keys_to_panels(
    (mut strokes, mut panel_events): (MessageReader<Keystroke>, MessageWriter<EguiInputEvent>),
    panels: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for stroke in strokes.read() {
        if let Keystroke::Key(key, held) = stroke {
            let events = meaning(key, held, || clipboard.get_text());
            panel_events.write_batch(events.into_iter().map(|event| EguiInputEvent { context: *panels, event }));
        }
    }
}

fn meaning(
    input: &KeyboardInput,
    held: &ModifierKeysState,
    clipboard: impl FnOnce() -> Option<String>,
) -> Vec<egui::Event> {
    let pressed = input.state.is_pressed();
    let typed = match &input.logical_key {
        Key::Space => Some(" "),
        Key::Character(text) if !text.contains(char::is_control) => Some(text.as_str()),
        _ => None,
    };
    let (modifiers, physical_key) = (held.to_egui_modifiers(), bevy_to_egui_physical_key(&input.key_code));
    // A layout with no Latin letters goes by position.
    let key = bevy_to_egui_key(&input.logical_key).or(physical_key);
    let edit = match key {
        _ if !pressed => None,
        _ if held.text_input_is_allowed() => typed.map(|text| egui::Event::Text(text.into())),
        Some(egui::Key::C) if modifiers.command => Some(egui::Event::Copy),
        Some(egui::Key::X) if modifiers.command => Some(egui::Event::Cut),
        Some(egui::Key::V) if modifiers.command => clipboard().map(egui::Event::Paste),
        _ => None,
    };
    let stroke = key.map(|key| egui::Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    edit.into_iter().chain(stroke).collect()
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState::{Pressed, Released};

    use super::*;

    #[test]
    fn a_key_has_the_modifiers_that_were_held_when_it_went_down() {
        let (control, v) = ((KeyCode::ControlLeft, Key::Control), (KeyCode::KeyV, Key::Character("м".into())));
        let command = if cfg!(target_os = "macos") { (KeyCode::SuperLeft, Key::Super) } else { control };
        let mut held = crate::app::input::modifiers::HeldModifiers::default();
        let edits: Vec<_> =
            [(&v, Pressed), (&command, Pressed), (&v, Pressed), (&v, Released), (&command, Released), (&v, Pressed)]
                .into_iter()
                .flat_map(|(key, state)| {
                    let (key_code, logical_key) = key.clone();
                    let input = KeyboardInput {
                        key_code,
                        logical_key,
                        state,
                        text: None,
                        repeat: false,
                        window: Entity::PLACEHOLDER,
                    };
                    meaning(&input, &held.after(&input), || Some("S.E".into()))
                })
                .filter(|event| !matches!(event, egui::Event::Key { .. }))
                .collect();
        assert_eq!(
            edits,
            [egui::Event::Text("м".into()), egui::Event::Paste("S.E".into()), egui::Event::Text("м".into())]
        );
    }
}
