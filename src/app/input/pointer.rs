//! Hands the pointer to the panels, with each change of focus in its place among the moves.
//!
//! A button that is let go in another window is never reported, so a brush stops when the focus goes. bevy_egui
//! would pass on all of a frame's moves first, and in a slow frame the brush would paint those too.

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::{
    EguiGlobalSettings, EguiInputSet, EguiZoomFactor, PrimaryEguiContext, egui,
    input::{EguiContextPointerPosition, EguiInputEvent, ModifierKeysState},
};

pub(super) fn plugin(app: &mut App) {
    let systems = &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    (systems.run_write_window_pointer_moved_messages, systems.run_write_pointer_button_messages) = (false, false);
    app.add_systems(PreUpdate, pass_pointer_to_panels.in_set(EguiInputSet::FocusContext));
}

fn pass_pointer_to_panels(
    (mut events, mut panel_events): (MessageReader<WindowEvent>, MessageWriter<EguiInputEvent>),
    panels: Single<(Entity, &EguiZoomFactor, &mut EguiContextPointerPosition), With<PrimaryEguiContext>>,
    held: Res<ModifierKeysState>,
) {
    let (context, zoom, mut pointer) = panels.into_inner();
    let meaning = |event: &WindowEvent| match event {
        WindowEvent::CursorMoved(moved) => {
            pointer.position = (moved.position / zoom.zoom_factor).to_array().into();
            Some(egui::Event::PointerMoved(pointer.position))
        }
        WindowEvent::MouseButtonInput(input) => Some(egui::Event::PointerButton {
            pos: pointer.position,
            button: match input.button {
                MouseButton::Left => egui::PointerButton::Primary,
                MouseButton::Right => egui::PointerButton::Secondary,
                MouseButton::Middle => egui::PointerButton::Middle,
                _ => return None,
            },
            pressed: input.state.is_pressed(),
            modifiers: held.to_egui_modifiers(),
        }),
        WindowEvent::WindowFocused(focus) => Some(egui::Event::WindowFocused(focus.focused)),
        _ => None,
    };
    panel_events.write_batch(events.read().filter_map(meaning).map(|event| EguiInputEvent { context, event }));
}

#[cfg(test)]
mod tests {
    use bevy::{ecs::system::RunSystemOnce, window::WindowFocused};

    use super::*;

    #[test]
    fn a_loss_of_focus_keeps_its_place_among_the_moves_of_one_frame() {
        let (mut world, window) = (World::new(), Entity::PLACEHOLDER);
        world.init_resource::<ModifierKeysState>();
        world.init_resource::<Messages<WindowEvent>>();
        world.init_resource::<Messages<EguiInputEvent>>();
        world.spawn((PrimaryEguiContext, EguiZoomFactor::default(), EguiContextPointerPosition::default()));
        let moved = |x| WindowEvent::from(CursorMoved { window, position: vec2(x, 0.0), delta: None });
        world.write_message_batch([moved(1.0), WindowFocused { window, focused: false }.into(), moved(2.0)]);
        world.run_system_once(pass_pointer_to_panels).unwrap();
        let passed = Vec::from_iter(world.resource_mut::<Messages<EguiInputEvent>>().drain().map(|sent| sent.event));
        let to = |x| egui::Event::PointerMoved(egui::pos2(x, 0.0));
        assert_eq!(passed, [to(1.0), egui::Event::WindowFocused(false), to(2.0)]);
    }
}
