//! Hands the keyboard and the wheel to the panels.
//!
//! bevy_egui gives every key of a frame the modifiers that are held at its end, so in a slow frame Ctrl+V types a v.

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInput, EguiInputSet, EguiPreUpdateSet, PrimaryEguiContext, egui,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::{EguiInputEvent, ModifierKeysState},
};

use super::modifiers::Keystroke;

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, pass_keys_to_panels.in_set(EguiInputSet::ReadBevyMessages)).add_systems(
        PreUpdate,
        scroll_in_points.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn pass_keys_to_panels(
    (mut strokes, mut panel_events): (MessageReader<Keystroke>, MessageWriter<EguiInputEvent>),
    panels: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for stroke in strokes.read() {
        let Keystroke::Key(key, held) = stroke else { continue };
        let events = meaning(key, held, || clipboard.get_text());
        panel_events.write_batch(events.into_iter().map(|event| EguiInputEvent { context: *panels, event }));
    }
}

/// A trackpad reports pixels, of which a Retina screen has two to the point.
fn scroll_in_points(mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>, window: Single<&Window>) {
    for event in &mut input.events {
        if let egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } = event {
            *delta /= window.scale_factor();
        }
    }
}

fn meaning(
    input: &KeyboardInput,
    held: &ModifierKeysState,
    clipboard: impl FnOnce() -> Option<String>,
) -> Vec<egui::Event> {
    let pressed = input.state.is_pressed();
    // After a dead key, the accented letter is only here.
    let typed = input.text.as_deref().filter(|text| !text.contains(char::is_control));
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
    use bevy::{
        ecs::system::RunSystemOnce,
        input::{ButtonState, keyboard::Key},
    };

    use super::*;

    fn edit(key_code: KeyCode, logical_key: Key, text: Option<&str>, with_command: bool) -> Option<egui::Event> {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        let input = KeyboardInput { key_code, logical_key, state, text: text.map(Into::into), repeat: false, window };
        let mut held = ModifierKeysState::default();
        *(if cfg!(target_os = "macos") { &mut held.win } else { &mut held.ctrl }) = with_command;
        meaning(&input, &held, || Some("S.E".into()))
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

    #[test]
    fn a_trackpad_scrolls_as_far_on_a_retina_screen() {
        let wheel = |unit, by| {
            let (phase, modifiers) = (egui::TouchPhase::Move, default());
            egui::Event::MouseWheel { unit, delta: egui::vec2(0.0, by), phase, modifiers }
        };
        let (mut world, mut window, mut input) = (World::new(), Window::default(), EguiInput::default());
        window.resolution.set_scale_factor(2.0);
        input.events = vec![wheel(egui::MouseWheelUnit::Point, 40.0), wheel(egui::MouseWheelUnit::Line, 1.0)];
        world.spawn(window);
        let panels = world.spawn((input, PrimaryEguiContext)).id();
        world.run_system_once(scroll_in_points).unwrap();
        assert_eq!(
            world.get::<EguiInput>(panels).unwrap().events,
            [wheel(egui::MouseWheelUnit::Point, 20.0), wheel(egui::MouseWheelUnit::Line, 1.0)]
        );
    }
}
