//! A level's floors in ink, for a plan and for a worksheet.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::{
    app::{
        art::{palette::PLAYER, ways},
        maps::{FloorMap, Ink, symbols},
        state::{Piece, ShownLevel},
        widgets::bold,
    },
    dungeon::{Cell, Tile},
    say,
};

pub(super) const PEN: Color32 = Color32::from_rgb(22, 28, 44);
pub(super) const PAPER: Ink = Ink { rock: Color32::from_rgb(166, 170, 180), air: Color32::WHITE };
/// In points a cell. From here up the symbols keep to the top of a cell, and leave the rest to be written in.
pub(super) const LEAST_SCALE_FOR_CORNERS: f32 = 24.0;
const LEAST_SCALE_FOR_LETTERS: f32 = 7.0;

/// Where the things in one cell go, so that none covers another.
#[derive(Debug)]
pub(super) struct CellPlaces {
    piece: Rect,
    ways: Rect,
    /// None if the symbols fill the cell.
    pub number: Option<Rect>,
}

impl CellPlaces {
    pub fn of(square: Rect, shown: &ShownLevel, cell: Cell) -> Self {
        Self::new(square, shown.pieces_at(cell, None).next().is_some(), ways(&shown.level().grid, cell) != [false; 2])
    }

    fn new(square: Rect, has_piece: bool, has_ways: bool) -> Self {
        let side = square.width();
        let part = |align: Align2, share: f32| {
            align.align_size_within_rect(Vec2::splat(side * share), square.shrink(side * 0.03))
        };
        if side >= LEAST_SCALE_FOR_CORNERS {
            return Self {
                piece: part(Align2::LEFT_TOP, 0.4),
                ways: part(Align2::RIGHT_TOP, 0.4),
                number: Some(part(Align2::LEFT_BOTTOM, 0.4)),
            };
        }
        if has_piece && has_ways {
            return Self {
                piece: part(Align2::LEFT_CENTER, 0.46),
                ways: part(Align2::RIGHT_CENTER, 0.46),
                number: None,
            };
        }
        Self { piece: square, ways: square, number: (!has_piece && !has_ways).then(|| part(Align2::LEFT_BOTTOM, 0.6)) }
    }
}

/// The lines between the cells, the numbers of the rows and columns, and the title.
pub(super) fn paint_frame(painter: &Painter, map: &FloorMap, shown: &ShownLevel, is_numbered: bool) {
    map.rule(painter, PEN.gamma_multiply(0.4));
    painter.rect_stroke(map.rect, 0, Stroke::new(1.5, PEN), StrokeKind::Outside);
    if is_numbered {
        map.number_axes(painter, PEN, None);
    }
    if shown.size().floors() > 1 {
        let corner = map.rect.left_top() - vec2(0.0, if is_numbered { 20.0 } else { 3.0 });
        painter.text(corner, Align2::LEFT_BOTTOM, floor_title(shown, map.floor), bold(12.0), PEN);
    }
}

pub(super) fn paint_symbols(painter: &Painter, map: &FloorMap, shown: &ShownLevel) {
    if map.scale < LEAST_SCALE_FOR_LETTERS {
        map.mark_ways(painter, shown, None, PEN);
        return map.mark_pieces(painter, shown, None);
    }
    // Where nearly every cell leads up or down, small symbols would only darken the page.
    let marks_ways = !shown.is_crowded() || map.scale >= LEAST_SCALE_FOR_CORNERS;
    for cell in map.cells() {
        let places = CellPlaces::of(map.square(cell), shown, cell);
        if marks_ways {
            symbols::ways(painter, places.ways, ways(&shown.level().grid, cell), PEN);
        }
        for piece in shown.pieces_at(cell, None) {
            paint_piece(painter, places.piece, piece.0);
        }
    }
}

pub(super) fn paint_piece(painter: &Painter, place: Rect, tile: Tile) {
    let side = place.width();
    match tile {
        Tile::Start => {
            painter.circle_filled(place.center(), side * 0.46, PLAYER);
            painter.text(place.center(), Align2::CENTER_CENTER, "S", bold((side * 0.66).round()), PEN);
        }
        Tile::Exit | Tile::Door(_) | Tile::Boulder => symbols::piece(painter, place, Piece(tile, false)),
        // These are drawn in pale lines, for a dark ground.
        _ => {
            painter.rect_filled(place, side * 0.15, PEN);
            symbols::piece(painter, place.shrink(side * 0.06), Piece(tile, false));
        }
    }
}

/// On a small map the start and the exit are easily missed.
fn floor_title(shown: &ShownLevel, floor: u32) -> String {
    let has_start = shown.start().is_some_and(|start| start.floor == floor);
    let has_exit = matches!(shown.exits(), [only] if only.floor == floor);
    match (has_start, has_exit) {
        (true, true) => say::export::floor_with_both(floor),
        (true, false) => say::export::floor_with_start(floor),
        (false, true) => say::export::floor_with_exit(floor),
        (false, false) => say::common::floor(floor),
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn a_piece_a_ladder_and_a_number_never_cover_each_other() {
        for side in [8.0, 16.0, 23.0, 24.0, 90.0] {
            for [has_piece, has_ways] in [[true, true], [true, false], [false, true]] {
                let places = CellPlaces::new(Rect::from_min_size(Pos2::ZERO, Vec2::splat(side)), has_piece, has_ways);
                let used = [has_piece.then_some(places.piece), has_ways.then_some(places.ways), places.number];
                let used = Vec::from_iter(used.into_iter().flatten());
                assert!(
                    used.iter().all(|one| used.iter().filter(|other| other.intersects(*one)).count() == 1),
                    "{places:?}"
                );
            }
        }
    }
}
