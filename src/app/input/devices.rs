//! The keyboard and the pointer as one stream, in the order in which things happened, however long a frame takes.
//!
//! bevy_egui would pass on each kind of event apart from the others, with the modifiers that are held at the frame's
//! end. The modifiers here are the desktop's word for it, since following the keys themselves misses a remapped one,
//! and one that is let go while the layout changes.

use bevy::{
    a11y::ActionRequest,
    input::keyboard::KeyboardInput,
    prelude::*,
    winit::{RawWinitWindowEvent, converters::convert_keyboard_input},
};
use bevy_egui::{EguiGlobalSettings, EguiInputSet, EguiZoomFactor, PrimaryEguiContext, egui, input::ModifierKeysState};
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};

use crate::app::engine::Activity;

pub(super) fn plugin(app: &mut App) {
    let replaced = &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    replaced.run_write_modifiers_keys_state_system = false;
    replaced.run_write_keyboard_input_messages_system = false;
    replaced.run_write_window_pointer_moved_messages = false;
    replaced.run_write_pointer_button_messages = false;
    replaced.run_write_mouse_wheel_messages_system = false;
    app.add_message::<DeviceInput>()
        .add_message::<RawWinitWindowEvent>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, (read_devices, read_screen_reader).in_set(EguiInputSet::InitReading));
}

#[derive(Message, Clone)]
pub(crate) enum DeviceInput {
    Key(KeyboardInput, ModifierKeysState),
    /// A move, a button, the wheel or a screen reader's request, as the panels take it.
    Pointer(egui::Event),
    Focused(bool),
}

fn read_devices(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut inputs: MessageWriter<DeviceInput>,
    window: Single<(Entity, &Window)>,
    zoom: Single<&EguiZoomFactor, With<PrimaryEguiContext>>,
    mut held: ResMut<ModifierKeysState>,
    mut pointer: Local<egui::Pos2>,
) {
    let (entity, window) = *window;
    for RawWinitWindowEvent { event, .. } in events.read() {
        let modifiers = held.to_egui_modifiers();
        let input = match *event {
            WindowEvent::ModifiersChanged(changed) => {
                held.shift = changed.state().shift_key();
                held.ctrl = changed.state().control_key();
                held.alt = changed.state().alt_key();
                held.win = changed.state().super_key();
                continue;
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                DeviceInput::Key(convert_keyboard_input(event, entity), *held)
            }
            WindowEvent::Focused(is_focused) => {
                if !is_focused {
                    *held = default();
                }
                DeviceInput::Focused(is_focused)
            }
            WindowEvent::CursorMoved { position, .. } => {
                *pointer =
                    egui::pos2(position.x as f32, position.y as f32) / (window.scale_factor() * zoom.zoom_factor);
                DeviceInput::Pointer(egui::Event::PointerMoved(*pointer))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let Some(button) = pointer_button(button) else { continue };
                let pressed = state.is_pressed();
                DeviceInput::Pointer(egui::Event::PointerButton { pos: *pointer, button, pressed, modifiers })
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let (unit, delta) = scrolled(delta, window.scale_factor());
                DeviceInput::Pointer(egui::Event::MouseWheel { unit, delta, phase: egui::TouchPhase::Move, modifiers })
            }
            _ => continue,
        };
        inputs.write(input);
    }
}

/// bevy_egui tells a screen reader what is on the screen, but does not pass on what that asks for.
fn read_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    mut inputs: MessageWriter<DeviceInput>,
    mut activity: ResMut<Activity>,
) {
    for ActionRequest(request) in requests.read() {
        inputs.write(DeviceInput::Pointer(egui::Event::AccessKitActionRequest(request.clone())));
        activity.stay_awake();
    }
}

fn pointer_button(button: MouseButton) -> Option<egui::PointerButton> {
    match button {
        MouseButton::Left => Some(egui::PointerButton::Primary),
        MouseButton::Right => Some(egui::PointerButton::Secondary),
        MouseButton::Middle => Some(egui::PointerButton::Middle),
        _ => None,
    }
}

/// A trackpad reports pixels, of which a Retina screen has two to the point.
fn scrolled(delta: MouseScrollDelta, pixels_per_point: f32) -> (egui::MouseWheelUnit, egui::Vec2) {
    match delta {
        MouseScrollDelta::LineDelta(x, y) => (egui::MouseWheelUnit::Line, egui::vec2(x, y)),
        MouseScrollDelta::PixelDelta(by) => {
            (egui::MouseWheelUnit::Point, egui::vec2(by.x as f32, by.y as f32) / pixels_per_point)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trackpad_scrolls_as_far_on_a_retina_screen() {
        let trackpad = scrolled(MouseScrollDelta::PixelDelta((0.0, 40.0).into()), 2.0);
        let wheel = scrolled(MouseScrollDelta::LineDelta(0.0, 1.0), 2.0);
        assert_eq!(trackpad, (egui::MouseWheelUnit::Point, egui::vec2(0.0, 20.0)));
        assert_eq!(wheel, (egui::MouseWheelUnit::Line, egui::vec2(0.0, 1.0)));
    }
}
