//! Small maps of what a view cannot show: where a climb comes out, and the cells around the lantern where they are specks.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, text::LayoutJob, vec2};

use crate::{
    app::{
        base::palette::{CARD, LINE, MUTED, Stonework, TEXT},
        model::{Piece, View},
        ui::{Ink, Labels, Sheet, keep_clear, paint_portrait, regular},
        view::{Portrait, ground_of},
    },
    dungeon::{Cell, Tile},
};

/// In points, for five cells.
const MAP_SIDE: f32 = 90.0;
const MOVES_DRAWN: usize = 5;
const CARD_SIZE: Vec2 = vec2(124.0, MAP_SIDE + 48.0);

/// At the right edge, or the left if the exit is there, in one of three places from the top.
pub(super) fn show(ui: &Ui, labels: &Labels, place: u8, lantern: Cell, title: LayoutJob, remark: &str) -> Sheet {
    let (painter, free, shown) = (labels.painter(ui), labels.eye.viewport.free, &*labels.shown);
    let mut column = Rect::from_min_size(free.right_top() + vec2(-CARD_SIZE.x - 9.0, 92.0), CARD_SIZE * vec2(1.0, 3.0));
    let exit = shown.first_exit().filter(|_| labels.viewpoint.view == View::Whole);
    let exit = exit.and_then(|exit| labels.on_screen(ground_of(exit), 0.0));
    if exit.is_some_and(|at| column.expand2(vec2(55.0, 20.0)).contains(at)) {
        column = column.translate(vec2(free.left() + 9.0 - column.left(), 0.0));
    }
    let card = Rect::from_min_size(column.min + Vec2::Y * f32::from(place) * (CARD_SIZE.y + 4.0), CARD_SIZE);
    painter.rect(card, 8, CARD, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let title = painter.layout_job(title);
    painter.galley(card.center_top() + vec2(-title.size().x / 2.0, 6.0), title, TEXT);
    let room = Rect::from_center_size(card.center() + vec2(0.0, 2.0), Vec2::splat(MAP_SIDE));
    let Stonework { wall, ground, .. } = Stonework::of(shown.level().theme());
    let (sheet, ink) = (Sheet::new(shown.size(), lantern, room, MAP_SIDE / 5.0), Ink { rock: wall, air: ground });
    for cell in sheet.cells() {
        painter.rect_filled(sheet.square(cell).shrink(0.5), 3, ink.colour_as_seen(shown, cell));
    }
    sheet.traces(&painter.with_clip_rect(room), &labels.traces.next_moves(MOVES_DRAWN), 1.0);
    let pieces = sheet
        .cells()
        .flat_map(|cell| shown.pieces_at(cell, labels.actors.state).map(move |Piece(tile, _)| (cell, tile)));
    for (cell, tile) in pieces.filter(|&(_, tile)| tile != Tile::Start).chain([(lantern, Tile::Start)]) {
        paint_portrait(&painter, sheet.square(cell).expand(9.0), Portrait::Bare(tile), 1.0);
    }
    painter.text(room.right_top() + vec2(8.0, 0.0), Align2::CENTER_TOP, "↑\nN", regular(10.0), MUTED);
    painter.text(card.center_bottom() - vec2(0.0, 11.0), Align2::CENTER_CENTER, remark, regular(11.0), MUTED);
    keep_clear(&painter, card);
    sheet
}
