//! A key as the panels take it.

use bevy::input::keyboard::KeyboardInput;
use bevy_egui::{
    egui,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::ModifierKeysState,
};

pub(super) fn panel_events(
    input: &KeyboardInput,
    held: &ModifierKeysState,
    clipboard: impl FnOnce() -> Option<String>,
) -> Vec<egui::Event> {
    let pressed = input.state.is_pressed();
    // After a dead key, the accented letter is only here.
    let typed = input.text.as_deref().filter(|text| !text.contains(char::is_control));
    let modifiers = held.to_egui_modifiers();
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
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
    use bevy::{
        input::{ButtonState, keyboard::Key},
        prelude::*,
    };

    use super::*;

    fn edit(key_code: KeyCode, logical_key: Key, text: Option<&str>, with_command: bool) -> Option<egui::Event> {
        let state = ButtonState::Pressed;
        let window = Entity::PLACEHOLDER;
        let input = KeyboardInput { key_code, logical_key, state, text: text.map(Into::into), repeat: false, window };
        let mut held = ModifierKeysState::default();
        *(if cfg!(target_os = "macos") { &mut held.win } else { &mut held.ctrl }) = with_command;
        panel_events(&input, &held, || Some("S.E".into()))
            .into_iter()
            .find(|event| !matches!(event, egui::Event::Key { .. }))
    }

    #[test]
    fn paste_goes_by_position_where_the_layout_has_no_v() {
        let pressed = |with_command| edit(KeyCode::KeyV, Key::Character("м".into()), Some("м"), with_command);
        assert_eq!(
            [false, true].map(pressed),
            [egui::Event::Text("м".into()), egui::Event::Paste("S.E".into())].map(Some)
        );
    }

    #[test]
    fn a_dead_key_types_nothing_and_then_its_accent() {
        assert_eq!(edit(KeyCode::BracketLeft, Key::Dead(Some('^')), None, false), None);
        assert_eq!(edit(KeyCode::Space, Key::Space, Some("^"), false), Some(egui::Event::Text("^".into())));
    }
}
