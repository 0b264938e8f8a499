//! The searches side by side.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{
    board::Board,
    legend::{LINE_HEIGHT, paint_race_legend},
};
use crate::{
    app::{
        art::palette::*,
        flood::playback::Playback,
        maps::{FloorMap, FloorMapLayout},
        state::ShownLevel,
        widgets::{bold, paint_fitted},
    },
    say::{self, Said},
    search::{Algorithm, Beat},
};

/// Of a search's name and figures, which stand above its grid or beside it.
const HEADING: Vec2 = vec2(132.0, 56.0);

pub(crate) fn paint_race(ui: &Ui, room: Rect, playback: &Playback, shown: &ShownLevel, floor: u32) -> Vec<FloorMap> {
    let painter = ui.painter();
    let Some(rivals) = playback.rivals() else {
        paint_fitted(painter, room, Align2::CENTER_CENTER, say::common::searching(), bold(17.0), MUTED);
        return Vec::new();
    };
    paint_race_legend(painter, room, rivals.clone().any(|rival| rival.algorithm == Algorithm::EveryPath));
    let room = room.with_max_y(room.bottom() - LINE_HEIGHT);
    let racers = rivals.clone().count() as u8;
    let slot = |across: u8| room.size() / vec2(across.into(), racers.div_ceil(across).into());
    let scale = |&(across, taken): &(u8, Vec2)| {
        let floors = if shown.size().floors() <= 3 { shown.size().floors() } else { 1 };
        FloorMapLayout::new(shown.size(), 0..floors, slot(across) - taken - Vec2::splat(16.0), Vec2::ZERO).scale
    };
    let layouts = [(2, HEADING * Vec2::Y), (racers, HEADING * Vec2::Y), (2, HEADING * Vec2::X)];
    let (across, taken) = layouts.into_iter().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(layouts[0]);
    let mut maps = Vec::new();
    for (number, search) in (0u8..).zip(rivals) {
        let corner = room.min + slot(across) * vec2((number % across).into(), (number / across).into());
        let place = Rect::from_min_size(corner, slot(across)).shrink(3.0);
        let snapshot = playback.in_race(search);
        painter.rect_filled(place, 8, CARD);
        let inner = place.shrink(5.0);
        let is_done = snapshot.step + 1 == search.steps();
        let (result, colour) = match snapshot.beat {
            Beat::End => playback.result_of(search),
            _ => (if is_done { say::present::done() } else { say::present::searching() }.into(), MUTED),
        };
        let line = |number: f32| inner.shrink2(vec2(3.0, 0.0)).translate(vec2(0.0, 18.5 * number));
        paint_fitted(painter, line(0.0), Align2::LEFT_TOP, &search.algorithm.words(), bold(16.0), TEXT);
        let steps = say::present::steps(snapshot.step + 1);
        paint_fitted(painter, line(1.0), Align2::LEFT_TOP, &steps, bold(16.0), PLAYER);
        if taken.x > 0.0 {
            painter.galley(line(2.3).min, painter.layout(result, bold(15.0), colour, taken.x - 8.0), colour);
        } else {
            paint_fitted(painter, line(2.05), Align2::LEFT_TOP, &result, bold(14.0), colour);
        }
        maps.extend(Board { snapshot: &snapshot, playback, shown }.paint(
            ui,
            Rect { min: inner.min + taken, ..inner },
            floor,
            false,
        ));
    }
    maps
}
