//! What the pointer does to the scene. Nothing that begins on a panel or a dialog gets here.
//!
//! The raw events are read in order, because a whole drag can fit into one slow frame.

use bevy_egui::{
    egui,
    egui::{Event, Modifiers, MouseWheelUnit, Order, PointerButton, Pos2, Rect, Ui},
};

use crate::app::scene::Steer;

/// How far the pointer may stray in a click.
const CLICK_SLOP: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grip {
    pub button: PointerButton,
    pub modifiers: Modifiers,
    began: Pos2,
    pub at: Pos2,
    pub dragged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Grip),
    Drag(Grip, egui::Vec2),
    Release(Grip),
    Zoom(f32),
}

impl Gesture {
    /// What it does to the camera, where nothing else has a use for it.
    pub fn steer(self) -> Option<Steer> {
        match self {
            Self::Drag(grip, by) if grip.modifiers.shift || grip.button == PointerButton::Secondary => {
                Some(Steer::Pan(by))
            }
            Self::Drag(_, by) => Some(Steer::Turn(by)),
            Self::Zoom(by) => Some(Steer::Zoom(by)),
            Self::Press(_) | Self::Release(_) => None,
        }
    }
}

fn is_clear(ui: &Ui, area: Rect, floating: &[Rect], point: Pos2) -> bool {
    let context = ui.ctx();
    area.contains(point)
        && !floating.iter().any(|panel| panel.contains(point))
        && !context.any_popup_open()
        && context.memory(|memory| memory.top_modal_layer().is_none())
        && context.layer_id_at(point).is_none_or(|layer| layer.order == Order::Background)
}

/// Where the pointer is, if it is over `area` and not on a panel `floating` there.
pub(crate) fn hover(ui: &Ui, area: Rect, floating: &[Rect]) -> Option<Pos2> {
    ui.ctx().pointer_hover_pos().filter(|&point| is_clear(ui, area, floating, point))
}

/// This frame's gestures that began in `area`, and not on a panel `floating` there.
pub(crate) fn gestures(ui: &Ui, area: Rect, floating: &[Rect]) -> Vec<Gesture> {
    let id = egui::Id::new("gestures");
    let (mut grip, mut pointer): (Option<Grip>, Option<Pos2>) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut gestures = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        let over_area = || pointer.is_some_and(|point| is_clear(ui, area, floating, point));
        match event {
            Event::PointerButton { pos, button, pressed: true, modifiers }
                if grip.is_none() && is_clear(ui, area, floating, pos) =>
            {
                grip = Some(Grip { button, modifiers, began: pos, at: pos, dragged: false });
                gestures.extend(grip.map(Gesture::Press));
            }
            Event::PointerButton { button, pressed: false, .. } => {
                gestures.extend(grip.take_if(|grip| grip.button == button).map(Gesture::Release));
            }
            Event::WindowFocused(false) => gestures.extend(grip.take().map(Gesture::Release)),
            Event::PointerMoved(to) => {
                pointer = Some(to);
                if let Some(grip) = grip.as_mut().filter(|grip| grip.dragged || grip.began.distance(to) > CLICK_SLOP) {
                    let by = to - grip.at;
                    grip.at = to;
                    grip.dragged = true;
                    gestures.push(Gesture::Drag(*grip, by));
                }
            }
            Event::MouseWheel { unit, delta, .. } if over_area() => {
                gestures
                    .push(Gesture::Zoom((delta.y * if unit == MouseWheelUnit::Point { 0.004 } else { 0.12 }).exp()));
            }
            Event::Zoom(by) if over_area() => gestures.push(Gesture::Zoom(by)),
            _ => {}
        }
    }
    ui.data_mut(|data| data.insert_temp(id, (grip, pointer)));
    gestures
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{TouchPhase, pos2, vec2};

    use super::*;
    use crate::app::widgets::testing::harness;

    /// Presses at `from`, drags to `to`, lets go and scrolls there, all in one frame.
    fn steering(from: Pos2, to: Pos2) -> Vec<Steer> {
        let mut harness = harness(Vec::new(), |ui, steers: &mut Vec<Steer>| {
            let free = ui.max_rect().with_max_x(940.0);
            let toolbar = Rect::from_min_max(Pos2::ZERO, pos2(400.0, 48.0));
            egui::Area::new("card".into())
                .fixed_pos([100.0, 100.0])
                .show(ui.ctx(), |ui| ui.allocate_space(vec2(50.0, 50.0)));
            steers.extend(gestures(ui, free, &[toolbar]).into_iter().filter_map(Gesture::steer));
        });
        let modifiers = Modifiers::NONE;
        let button = |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers };
        let wheel =
            Event::MouseWheel { unit: MouseWheelUnit::Line, delta: vec2(0.0, 1.0), phase: TouchPhase::Move, modifiers };
        harness.input_mut().events =
            vec![Event::PointerMoved(from), wheel, button(from, true), Event::PointerMoved(to), button(to, false)];
        harness.run();
        harness.into_state()
    }

    #[test]
    fn a_scroll_and_a_drag_on_the_scene_steer_the_camera() {
        let steers = steering(pos2(400.0, 300.0), pos2(1200.0, 300.0));
        assert!(
            matches!(steers[..], [Steer::Zoom(by), Steer::Turn(turn)] if by > 1.0 && turn == vec2(800.0, 0.0)),
            "{steers:?}"
        );
    }

    #[test]
    fn a_scroll_or_a_drag_from_a_panel_does_not_reach_the_scene() {
        for on_a_panel in [pos2(1200.0, 690.0), pos2(300.0, 25.0), pos2(120.0, 120.0)] {
            assert_eq!(steering(on_a_panel, pos2(400.0, 300.0)), []);
        }
    }
}
