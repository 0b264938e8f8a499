//! What a search paints over the scene: a number on each wet cell, and small figures for its many positions.

use bevy_egui::{
    egui,
    egui::{Rect, Ui},
};

use super::playback::Playback;
use crate::{
    app::{
        art::{Portrait, paint_portrait, palette::*},
        scene::{SceneView, ground_of},
        state::MarkKind,
        widgets::bold,
    },
    dungeon::Cell,
};

const MOST_FIGURES: usize = 900;
/// The rows and columns around the camera's focus whose cells are numbered.
const NUMBERED_REACH: u32 = 40;
/// A smaller cell has no room for a number.
const LEAST_SCALE_FOR_NUMBERS: f32 = 15.0;

pub(crate) fn paint_over_water(ui: &Ui, scene: &SceneView, playback: &Playback) {
    if playback.showing.numbers && scene.scale() > LEAST_SCALE_FOR_NUMBERS {
        number_cells(ui, scene, playback);
    }
    paint_figures(ui, scene);
}

/// Writes on each wet cell of the floor in view how many minutes it is from the start.
fn number_cells(ui: &Ui, scene: &SceneView, playback: &Playback) {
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

fn paint_figures(ui: &Ui, scene: &SceneView) {
    let painter = scene.painter(ui);
    // A picture is drawn for each size, so the sizes are few.
    let size = egui::Vec2::splat((scene.scale() * 0.9 / 12.0).round().clamp(2.0, 9.0) * 12.0);
    for mark in scene.overlay.marks.iter().filter(|mark| scene.is_on_show(mark.cell)).take(MOST_FIGURES) {
        if let MarkKind::Figure(tile) = mark.kind
            && let Some(at) = scene.on_screen(ground_of(mark.cell), 0.22)
        {
            let middle = at + egui::Vec2::X * mark.kind.aside() * scene.scale();
            paint_portrait(&painter, Rect::from_center_size(middle, size), Portrait::Bare(tile), 1.0);
        }
    }
}
