//! The one map of a level that is too large to see at once.

use bevy_egui::egui::{self, Align2, Rect, Ui};

use crate::{
    app::{
        art::palette::*,
        maps::{MAP_TITLE_HEIGHT, Minimap, WaterLayer},
        scene::SceneView,
        widgets::bold,
    },
    say,
};

const PADDING: f32 = 10.0;

/// Shows the floor in view between the level's `card` and `lowest`, if the scene needs it. Returns what it covers.
pub(crate) fn corner_map(
    ui: &mut Ui,
    scene: &SceneView,
    card: Rect,
    lowest: f32,
    water: Option<WaterLayer>,
) -> Option<Rect> {
    // One floor is no help to someone who only looks at the whole.
    if scene.plan.draws_air && (scene.plan.shows_search || scene.plan.is_following) {
        return None;
    }
    let misses_floors = !scene.plan.shows_every_floor && !scene.shown.is_small();
    if !(scene.hides_next_cell() || scene.camera.is_cropped || misses_floors) {
        return None;
    }
    let size = scene.shown.size();
    let width = (card.width() * 0.66).round();
    let top = card.bottom() + 8.0;
    let wanted = (width - 2.0 * PADDING) * (size.rows() as f32 / size.columns() as f32).clamp(0.3, 1.0);
    let bottom = (top + wanted + MAP_TITLE_HEIGHT + 2.0 * PADDING).min(lowest - 8.0);
    let place = Rect::from_x_y_ranges(card.right() - width..=card.right(), top..=bottom);
    if place.height() < 60.0 {
        return None;
    }
    ui.painter().rect_filled(place, 14, CARD);
    Minimap { water, ..Minimap::of(scene) }.show(ui, place.shrink(PADDING));
    // In the dark a draught still tells how high the exit is, or a large maze would be hopeless.
    if let Some(exit) = scene.shown.first_exit()
        && scene.beacons.0.is_empty()
        && size.floors() > 1
    {
        let words = say::hud::exit_floor(exit.floor);
        let corner = place.right_top() + egui::vec2(-PADDING, PADDING);
        ui.painter().text(corner, Align2::RIGHT_TOP, words, bold(11.0), EXIT);
    }
    Some(place)
}
