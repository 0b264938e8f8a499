//! Where a move up or down would come out, for the views that do not show that floor.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, text::LayoutJob, vec2};

use crate::{
    app::{
        base::palette::{CARD, LINE, TEXT, UP},
        ui::{Ink, Labels, Sheet, symbols},
    },
    dungeon::{Cell, Direction},
};

/// In points, for five cells.
const MAP_SIDE: f32 = 90.0;
const CARD_SIZE: Vec2 = vec2(124.0, MAP_SIDE + 34.0);

/// At the right edge under the compass: a way up in the upper place, and a way down in the lower.
pub(super) fn show(ui: &Ui, labels: &Labels, way: Direction, landing: Cell, title: LayoutJob) {
    let (painter, free, shown) = (labels.painter(ui), labels.eye.viewport.free, &*labels.shown);
    let down = if way == Direction::Down { CARD_SIZE.y + 6.0 } else { 0.0 };
    let card = Rect::from_min_size(free.right_top() + vec2(-CARD_SIZE.x - 9.0, 92.0 + down), CARD_SIZE);
    painter.rect(card, 8, CARD, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let title = painter.layout_job(title);
    painter.galley(card.center_top() + vec2(-title.size().x / 2.0, 6.0), title, TEXT);
    let room = Rect::from_center_size(card.center() + vec2(0.0, 10.0), Vec2::splat(MAP_SIDE));
    let (sheet, ink) = (Sheet::new(shown.size(), landing, room, MAP_SIDE / 5.0), Ink::of(shown.level(), true));
    for cell in sheet.cells() {
        painter.rect_filled(sheet.square(cell).shrink(0.5), 2, ink.colour_as_seen(shown, cell));
    }
    if !shown.is_crowded() {
        sheet.mark_ways(&painter, shown, None, UP);
    }
    sheet.mark_pieces(&painter, shown, labels.actors.state, true);
    symbols::player(&painter, sheet.square(landing), Some(labels.eye.heading()));
}
