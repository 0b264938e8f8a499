//! A plan with no answer, for a pupil to fill in. It reads the level alone, so it can show nothing of a search.

use std::{mem::discriminant, sync::Arc};

use bevy_egui::egui::{Align2, Galley, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::paper::{PAPER, PEN, paint_frame, paint_piece, paint_symbols};
use crate::{
    app::{
        art::{Portrait, ways},
        labels::describe,
        maps::{PlanPage, symbols},
        state::ShownLevel,
        widgets::{bold, paint_fitted, regular},
    },
    dungeon::{Cell, Tile},
    formats::printable,
    say,
    store::shown_name,
};

const SYMBOL: f32 = 20.0;
const GAP: f32 = 8.0;
const ANSWER_HEIGHT: f32 = 44.0;
/// In points a cell. That is room enough for a pen.
const LARGEST_SCALE: f32 = 96.0;

pub(super) fn paint_worksheet(ui: &Ui, shown: &ShownLevel) {
    let painter = ui.painter();
    let width = ui.max_rect().width() - 2.0 * PlanPage::MARGIN;
    let rules = painter.layout(rules(shown), regular(13.0), PEN, width);
    let column_width = width / 2.0;
    let legend =
        Vec::from_iter(legend(shown).into_iter().map(|(piece, words)| {
            (piece, painter.layout(words, regular(12.0), PEN, column_width - SYMBOL - 2.0 * GAP))
        }));
    let height_of =
        |row: &[(Portrait, Arc<Galley>)]| row.iter().map(|(_, words)| words.size().y).fold(SYMBOL, f32::max) + 4.0;
    let legend_height: f32 = legend.chunks(2).map(height_of).sum();
    let mut page =
        PlanPage::new(shown.size(), ui.max_rect(), ANSWER_HEIGHT + rules.size().y + legend_height + 4.0 * GAP);
    page.spread.scale = page.spread.scale.min(LARGEST_SCALE);

    paint_heading(painter, page.heading.shrink2(vec2(18.0, 7.0)), &printable(&shown_name(shown.level())));
    for map in page.spread.maps(page.room, Cell::default()) {
        map.fill(ui, ("worksheet", map.floor), (), |cell| PAPER.colour(shown.level(), cell));
        paint_frame(painter, &map, shown, page.is_numbered);
        paint_symbols(painter, &map, shown);
    }
    let mut corner = page.footer.min + vec2(0.0, GAP);
    painter.galley(corner, rules.clone(), PEN);
    corner.y += rules.size().y + GAP;
    for row in legend.chunks(2) {
        for ((piece, words), left) in row.iter().zip([0.0, column_width]) {
            let place = Rect::from_min_size(corner + vec2(left, 0.0), Vec2::splat(SYMBOL));
            paint_legend_symbol(painter, place, *piece);
            painter.galley(place.right_top() + vec2(GAP, 2.0), words.clone(), PEN);
        }
        corner.y += height_of(row);
    }
    let answer = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(110.0, ANSWER_HEIGHT), page.footer);
    painter.rect_stroke(answer, 4, Stroke::new(2.0, PEN), StrokeKind::Inside);
    let words = say::worksheet::answer();
    painter.text(answer.left_center() - vec2(GAP, 0.0), Align2::RIGHT_CENTER, words, bold(15.0), PEN);
}

fn paint_heading(painter: &Painter, place: Rect, name: &str) {
    let (left, right) = place.split_left_right_at_fraction(0.6);
    paint_fitted(painter, left, Align2::LEFT_TOP, name, regular(13.0), PEN);
    paint_fitted(painter, left, Align2::LEFT_BOTTOM, say::common::how_many_minutes_escape(), bold(24.0), PEN);
    let label = painter.text(right.left_bottom(), Align2::LEFT_BOTTOM, say::worksheet::pupil(), regular(13.0), PEN);
    painter.hline(label.right() + GAP..=right.right(), right.bottom(), Stroke::new(1.0, PEN));
}

fn rules(shown: &ShownLevel) -> String {
    let moves = match shown.size().floors() {
        1 => say::worksheet::flat_moves(),
        _ => say::worksheet::moves(),
    };
    let task = match shown.dungeon() {
        Ok(dungeon) if dungeon.has_moving_parts() => say::worksheet::puzzle_task(),
        _ => say::worksheet::maze_task(),
    };
    format!("{moves}\n{task}")
}

/// One line for each kind of thing that the level has.
fn legend(shown: &ShownLevel) -> Vec<(Portrait, String)> {
    let grid = &shown.level().grid;
    let mut tiles = vec![Tile::Start, Tile::Exit, Tile::Rock];
    for &(_, tile) in shown.listed_pieces() {
        if !tiles.iter().any(|listed| discriminant(listed) == discriminant(&tile)) {
            tiles.push(tile);
        }
    }
    let mut pieces = Vec::from_iter(tiles.into_iter().map(Portrait::Of));
    if grid.size().all_cells().any(|cell| ways(grid, cell)[0]) {
        pieces.splice(3..3, [Portrait::WayUp, Portrait::WayDown]);
    }
    let has_heavy_things = shown.dungeon().is_ok_and(|dungeon| dungeon.has_heavy_things());
    let line = |piece| {
        let words = describe(piece);
        let rule = match piece {
            Portrait::Of(Tile::Minotaur) => say::worksheet::minotaur(),
            Portrait::Of(Tile::Boulder) => say::worksheet::boulder(),
            Portrait::Of(Tile::Start | Tile::Exit | Tile::Rock) | Portrait::WayUp => words.brief,
            Portrait::Of(Tile::Door(_)) if !has_heavy_things => say::worksheet::door(),
            Portrait::WayDown if !has_heavy_things => say::worksheet::hole(),
            Portrait::WayDown => say::worksheet::hole_with_heavy_things(),
            _ => words.rule,
        };
        (piece, say::common::named(words.name, rule))
    };
    pieces.into_iter().map(line).collect()
}

fn paint_legend_symbol(painter: &Painter, place: Rect, piece: Portrait) {
    match piece {
        Portrait::WayUp => symbols::ways(painter, place, [true, false], PEN),
        Portrait::WayDown => symbols::ways(painter, place, [false, true], PEN),
        Portrait::Of(Tile::Rock) => drop(painter.rect_filled(place, 0, PAPER.rock)),
        Portrait::Of(tile) | Portrait::Bare(tile) => paint_piece(painter, place, tile),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn the_legend_has_the_levels_own_pieces_once_each() {
        let names = |picture| {
            Vec::from_iter(legend(&ShownLevel::new(level(picture))).into_iter().map(|(piece, _)| describe(piece).name))
        };
        assert_eq!(names("S#E"), ["Start", "Exit", "Rock"]);
        assert_eq!(names("SabAB|####E"), ["Start", "Exit", "Rock", "Ladder", "Hole", "Key", "Door"]);
    }
}
