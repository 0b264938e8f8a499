//! A number on each wet cell.

use bevy_egui::egui::{self, Rect, Ui};

use super::playback::Playback;
use crate::{
    app::{
        art::palette::*,
        scene::{SceneView, ground_of},
        widgets::bold,
    },
    dungeon::Cell,
};

/// The rows and columns around the camera's focus whose cells are numbered.
const NUMBERED_REACH: u32 = 40;
/// A smaller cell has no room for a number.
const LEAST_SCALE_FOR_NUMBERS: f32 = 15.0;

/// Writes on each wet cell of the floor in view how many minutes it is from the start.
pub(crate) fn number_cells(ui: &Ui, scene: &SceneView, playback: &Playback) {
    if !playback.showing.numbers || scene.scale() <= LEAST_SCALE_FOR_NUMBERS {
        return;
    }
    let painter = scene.painter(ui);
    let size = scene.shown.size();
    let focus = scene.camera.focus - scene.layout.origin(scene.layout.lowest.midpoint(scene.layout.highest));
    let span = |centre: f32, side: u32| {
        (centre as u32).saturating_sub(NUMBERED_REACH)..side.min(centre as u32 + NUMBERED_REACH)
    };
    let font = bold((scene.scale() * 0.3).round().clamp(9.0, 20.0));
    let minutes_at = playback.minutes_at();
    for row in span(focus.z, size.rows()) {
        for column in span(focus.x, size.columns()) {
            let cell = Cell::new(scene.plan.floor, row, column);
            if let Some(minutes) = minutes_at(cell)
                && let Some(at) = scene.on_screen(ground_of(cell), 0.1)
            {
                let number = painter.layout_no_wrap(minutes.to_string(), font.clone(), TEXT);
                let plate = Rect::from_center_size(at, number.size() + egui::vec2(5.0, -1.0));
                painter.rect_filled(plate, 5, WELL.gamma_multiply(0.72));
                painter.galley(at - number.size() / 2.0, number, TEXT);
            }
        }
    }
}
