//! The four searches side by side.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{board::Board, paint_fitted};
use crate::{
    app::{
        base::palette::*,
        model::{Playback, ShownLevel},
        ui::{Spread, bold},
    },
    formats::count,
    search::Beat,
};

const HEADING: f32 = 42.0;

pub fn paint_race(ui: &Ui, room: Rect, playback: &Playback, shown: &ShownLevel, floor: u32) {
    let painter = ui.painter();
    let Some(rivals) = playback.rivals() else {
        return paint_fitted(painter, room, Align2::CENTER_CENTER, "Running the four searches…", bold(17.0), MUTED);
    };
    let slot = |across: u8| room.size() / vec2(across.into(), (4 / across).into());
    let floors = 0..shown.size().floors().min(3);
    let scale =
        |across| Spread::new(shown.size(), floors.clone(), slot(across) - vec2(16.0, HEADING + 12.0), Vec2::ZERO).scale;
    let across = if scale(4) >= scale(2) { 4 } else { 2 };
    for (number, search) in (0u8..).zip(rivals) {
        let corner = room.min + slot(across) * vec2((number % across).into(), (number / across).into());
        let (place, snapshot) = (Rect::from_min_size(corner, slot(across)).shrink(3.0), playback.in_race(search));
        painter.rect_filled(place, 8, CARD);
        let (heading, board) = place.shrink(5.0).split_top_bottom_at_y(place.top() + HEADING + 3.0);
        let (name, steps) = heading.shrink2(vec2(3.0, 0.0)).split_left_right_at_fraction(0.54);
        paint_fitted(painter, name, Align2::LEFT_TOP, search.algorithm.name(), bold(16.0), TEXT);
        let is_done = snapshot.step + 1 == search.steps();
        let taken = count(snapshot.step + 1, "step");
        paint_fitted(painter, steps, Align2::RIGHT_TOP, &taken, bold(16.0), if is_done { TEXT } else { PLAYER });
        let (result, colour) = match snapshot.beat {
            Beat::End => playback.result_of(search),
            _ => (if is_done { "done" } else { "searching" }.into(), MUTED),
        };
        paint_fitted(painter, heading.shrink2(vec2(3.0, 2.0)), Align2::LEFT_BOTTOM, &result, bold(14.0), colour);
        Board { snapshot: &snapshot, playback, shown }.paint(ui, board, floor, false);
    }
}
