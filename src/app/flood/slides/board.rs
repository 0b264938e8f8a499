//! The grid of a search: a number on each cell that it has reached, and arrows along its path.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{JUST_ADDED, colours};
use crate::{
    app::{
        art::{Portrait, palette::*, ways},
        flood::playback::Playback,
        labels::describe,
        maps::{FloorMap, FloorMapLayout, symbols},
        state::{Piece, ShownLevel},
        widgets::{bold, paint_fitted},
    },
    dungeon::{Cell, State, Tile},
    say,
    search::{Algorithm, Beat, CellEntry, Role, Snapshot},
};

const GROUND: Color32 = rgb(0xF0E8D6);
const ROCK: Color32 = rgb(0x2A3248);
/// In points a cell. Nothing is written on a smaller cell.
const LEAST_SCALE_FOR_WRITING: f32 = 17.0;
const LARGEST_SCALE: f32 = 84.0;

/// The more often every path has entered a cell, the redder.
pub(super) fn worn(times: u32) -> Color32 {
    GROUND.lerp_to_gamma(rgb(0xF06840), (0.16 + (times as f32).log10() * 0.36).min(1.0))
}

pub(super) struct Board<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub playback: &'a Playback,
    pub shown: &'a ShownLevel,
}

impl Board<'_> {
    /// `with_axes` numbers the rows and columns, and shows part of a floor rather than make it illegible.
    pub fn paint(&self, ui: &Ui, room: Rect, floor: u32, with_axes: bool) -> Vec<FloorMap> {
        let size = self.shown.size();
        let Snapshot { search, step, beat, in_hand, .. } = self.snapshot;
        let name = if size.floors() > 1 { 17.0 } else { 0.0 };
        let margin = if with_axes { vec2(26.0, 19.0 + name) } else { vec2(name / 3.0, name) };
        let least = if with_axes { LEAST_SCALE_FOR_WRITING + 5.0 } else { 7.0 };
        let mut spread = FloorMapLayout::around(size, floor, room.size(), margin, least);
        spread.scale = spread.scale.clamp(if with_axes { least } else { 0.0 }, LARGEST_SCALE);
        let maps = Vec::from_iter(spread.maps(room, in_hand.cell));
        let is_partial = maps.len() == 1;
        for (slot, map) in maps.iter().enumerate() {
            let version = (self.shown.revision(), step, *beat, self.playback.withholds_end());
            map.fill(ui, ("board", search.algorithm as u8, slot), version, |cell| self.fill(map, cell));
            let painter = map.painter(ui);
            map.rule(&painter, WELL.gamma_multiply(0.55));
            if map.scale >= LEAST_SCALE_FOR_WRITING {
                for cell in map.cells() {
                    self.inscribe(&painter, map.square(cell), cell);
                }
            } else {
                map.mark_ways(&painter, self.shown, None, WELL);
                map.mark_pieces(&painter, self.shown, Some(self.position()));
            }
            if !self.playback.showing.reads_route_back {
                self.paint_path(&painter, map);
            }
            if is_partial && map.scale < LEAST_SCALE_FOR_WRITING {
                self.paint_path_from_above(&painter, map);
            }
            painter.rect_stroke(map.rect, 0, Stroke::new(1.0, HOVERED), StrokeKind::Outside);
            if size.floors() > 1 {
                let corner = map.rect.left_top() - vec2(0.0, margin.y - 1.0);
                let colour = if map.floor == in_hand.cell.floor && *beat != Beat::End { PLAYER } else { TEXT };
                ui.painter().text(
                    corner,
                    Align2::LEFT_TOP,
                    if is_partial {
                        say::present::one_floor_of(map.floor, size.floors())
                    } else {
                        say::common::floor(map.floor)
                    },
                    bold(12.5),
                    colour,
                );
            }
            if with_axes {
                let hand = Some(in_hand.cell).filter(|_| !matches!(beat, Beat::Begin | Beat::End));
                map.number_axes(ui.painter(), TEXT, hand);
            }
        }
        maps
    }

    /// How the pieces stand: as the step in hand has them, and before the first and after the last as the level does.
    fn position(&self) -> State {
        let Snapshot { search, step, beat, .. } = self.snapshot;
        search.state(if *beat == Beat::End { 0 } else { *step })
    }

    /// A cell that is done with has the minute at which it was first reached, as it has in the scene. One that is in hand
    /// or waiting has that of its card. Where the two differ, the other is given too.
    fn numbers(&self, entry: CellEntry) -> (u32, Option<String>) {
        let is_every_path = self.snapshot.search.algorithm == Algorithm::EveryPath;
        match self.snapshot.taken_at(entry.cell).next() {
            Some(first) if first.minutes != entry.minutes && !is_every_path => {
                if entry.role == Role::Done || self.snapshot.beat == Beat::End {
                    (first.minutes, Some(say::present::later_distance(entry.minutes)))
                } else {
                    (entry.minutes, Some(say::present::earlier_distance(first.minutes)))
                }
            }
            _ => (entry.minutes, None),
        }
    }

    /// Off its path, every path remembers nothing of a cell.
    fn entry(&self, cell: Cell) -> Option<CellEntry> {
        self.snapshot
            .at(cell)
            .filter(|_| !self.playback.withholds_end() || self.playback.showing.racing)
            .filter(|entry| entry.role != Role::Done || self.snapshot.search.algorithm != Algorithm::EveryPath)
    }

    fn colours(&self, entry: CellEntry) -> [Color32; 2] {
        let is_stacked = self.snapshot.search.algorithm.is_recursive() && entry.role == Role::Held;
        colours(if is_stacked { CellEntry { minutes: 0, ..entry } } else { entry }, self.playback.colour_range())
    }

    fn fill(&self, map: &FloorMap, cell: Cell) -> Color32 {
        let level = self.shown.level();
        match (self.entry(cell), self.snapshot.times_entered(cell)) {
            (Some(entry), _) => self.colours(entry)[0],
            _ if level.is_exit(cell) => EXIT,
            (None, 0) if level.grid.tile(cell) == Tile::Rock => ROCK,
            (None, 0) => map.speck(self.shown, cell).filter(|&speck| speck != UP).unwrap_or(GROUND),
            (None, times) => worn(times),
        }
    }

    fn inscribe(&self, painter: &Painter, square: Rect, cell: Cell) {
        let level = self.shown.level();
        let side = square.width();
        let entry = self.entry(cell);
        let times = self.snapshot.times_entered(cell);
        let ink = entry.map_or(WELL, |entry| self.colours(entry)[1]);
        let inner = square.shrink(side * 0.08);
        let small = (side * 0.24).round().max(9.0);
        let write = |align, words: &str, size: f32| paint_fitted(painter, inner, align, words, bold(size.round()), ink);
        let counts = self.snapshot.search.algorithm == Algorithm::EveryPath && times > 0;
        let number = entry
            .filter(|_| !(self.playback.showing.answer_hidden && self.playback.showing.racing))
            .map(|entry| self.numbers(entry));
        let piece = self.shown.pieces_at(cell, Some(self.position())).last();
        let has_corners = side >= 34.0;
        // A small cell has room for its piece or its number, and the piece matters more.
        let is_taken = !has_corners && piece.is_some_and(|Piece(tile, _)| !tile.is_plain());
        match &number {
            _ if is_taken => {}
            Some((minutes, _)) => {
                write(Align2::CENTER_CENTER, &minutes.to_string(), side * if side < 34.0 { 0.54 } else { 0.44 })
            }
            None if counts => {
                write(Align2::CENTER_CENTER, &format!("×{times}"), side * if side < 34.0 { 0.46 } else { 0.32 })
            }
            None => {}
        }
        let is_written = (number.is_some() || counts) && !is_taken;
        if let Some((_, other)) = number
            && side > 42.0
        {
            let aside = if counts { Some(format!("×{times}")) } else { other };
            if let Some(aside) = &aside {
                paint_fitted(
                    painter,
                    square.shrink2(vec2(side * 0.08, side * 0.05)),
                    Align2::RIGHT_BOTTOM,
                    aside,
                    bold(small - 1.0),
                    ink,
                )
            }
        }
        let corner = Rect::from_min_size(square.min + Vec2::splat(2.0), Vec2::splat(side * 0.36));
        let piece = piece.unwrap_or(Piece(Tile::Air, false));
        match piece.0 {
            Tile::Rock | Tile::Air => {}
            Tile::Exit if !is_written => write(Align2::CENTER_CENTER, "E", side * 0.5),
            Tile::Start if !has_corners => {
                painter.rect_stroke(square, 0, Stroke::new(2.0, PLAYER), StrokeKind::Inside);
            }
            Tile::Exit if !has_corners => {}
            Tile::Start if !is_written => write(Align2::CENTER_CENTER, "S", side * 0.5),
            Tile::Exit => write(Align2::LEFT_TOP, "E", small),
            Tile::Start => write(Align2::LEFT_TOP, "S", small),

            tile => {
                let name = (side > 42.0 && !is_written).then(|| describe(Portrait::Of(tile)).name);
                if let Some(name) = &name {
                    write(Align2::CENTER_BOTTOM, name, small - 1.0);
                }
                let place = match name {
                    _ if is_written => corner,
                    Some(_) => square.shrink(side * 0.24).translate(vec2(0.0, -0.12 * side)),
                    None => square.shrink(side * 0.16),
                };
                painter.rect_filled(place, side * 0.08, CARD);
                symbols::piece(painter, place, piece);
            }
        }
        if let Some(entry) = entry.filter(|_| self.playback.showing.reads_route_back) {
            self.paint_parent(painter, square, entry);
        }
        let top_right = Align2::RIGHT_TOP.align_size_within_rect(corner.size(), square);
        symbols::ways(painter, top_right, ways(&level.grid, cell), ink);
        let outline = match entry.map(|entry| entry.role) {
            Some(Role::Added) if self.snapshot.beat != Beat::End => JUST_ADDED,
            _ if level.is_exit(cell) && is_written => rgb(0x14B844),
            _ => return,
        };
        painter.rect_stroke(square, 0, Stroke::new((side * 0.07).max(2.0), outline), StrokeKind::Inside);
    }

    /// On the lines between cells, where it covers no number.
    fn paint_path(&self, painter: &Painter, map: &FloorMap) {
        let legs = self.snapshot.path.array_windows().filter(|[from, to]| map.shows(*from) && map.shows(*to));
        for &[from, to] in legs.filter(|[from, to]| from.distance(*to) == 1 && map.scale >= 12.0) {
            let [from, to] = [from, to].map(|cell| map.square(cell).center());
            let way = (to - from).normalized();
            let size = (map.scale * 0.1).max(3.0);
            // It keeps to one side, since a path may come back the way that it went.
            let middle = from.lerp(to, 0.5) + way.rot90() * map.scale * 0.14;
            symbols::arrowhead(painter, middle + way * 0.4, way, size + 2.0, Color32::WHITE);
            symbols::arrowhead(painter, middle, way, size, WELL);
        }
    }

    /// On all floors at once, since one floor would hide how long it is.
    fn paint_path_from_above(&self, painter: &Painter, map: &FloorMap) {
        let stroke = Stroke::new(1.0, if self.snapshot.beat == Beat::End { ROUTE } else { PLAYER });
        let legs = self
            .snapshot
            .path
            .array_windows()
            .map(|&ends| Shape::line_segment(ends.map(|cell| map.square(cell).center()), stroke));
        painter.extend(legs);
    }

    /// An arrow on the side of a cell that it was reached from.
    fn paint_parent(&self, painter: &Painter, square: Rect, entry: CellEntry) {
        let Some(way) = entry.came_by.map(|direction| -symbols::heading(direction)) else { return };
        let side = square.width();
        symbols::arrowhead(painter, square.center() + way * side * 0.37, way, side * 0.11, self.colours(entry)[1]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::Showing, dungeon::testing::dungeon};

    #[test]
    fn at_the_end_of_a_search_the_board_numbers_each_cell_as_the_scene_does() {
        for picture in ["#######/#...ME#/##.#..#/####..#/#.S...#/#######", "a.S.AE", "L.S.+E"] {
            let level = dungeon(picture);
            let playback = Playback::of(&level, Showing { by_step: true, at: f64::INFINITY, ..Showing::default() });
            let shown = ShownLevel::new(level.level().clone());
            let board = Board { snapshot: &playback.snapshot().unwrap(), playback: &playback, shown: &shown };
            let in_the_scene = playback.minutes_at();
            for cell in level.size().all_cells().filter(|&cell| in_the_scene(cell).is_some()) {
                assert_eq!(
                    board.entry(cell).map(|entry| board.numbers(entry).0),
                    in_the_scene(cell),
                    "{cell} of {picture}"
                );
            }
        }
    }
}
