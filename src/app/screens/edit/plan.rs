//! The plan: the floors side by side, or one of them close up, with the floors above and below drawn faintly.

use std::ops::Range;

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    app::{
        art::palette::{self, ABOVE, MUTED, PLAYER, TEXT, UP, WELL},
        maps::{FloorMap, FloorMapLayout, Ink, symbols},
        scene::Steer,
        state::{Action, SceneOverlay, ShownLevel},
        widgets::{bold, regular},
    },
    dungeon::{Cell, Direction, Grid, Size, State, Tile},
    game::EditRequest,
    say,
};

/// In points a cell: the least at which floors stand side by side, the least at which one floor opens, and the most.
const LEAST_SIDE_BY_SIDE: f32 = 11.0;
const LEAST_FIRST_SCALE: f32 = 5.0;
const LARGEST_SCALE: f32 = 64.0;
/// To the left of a floor and above it, for its rulers and its name.
const MARGIN: Vec2 = vec2(30.0, 38.0);

#[derive(Clone, Debug, Default)]
pub(super) struct PlanView {
    /// Points a cell, while the user has zoomed in on one floor.
    zoom: Option<f32>,
    /// The column and row in the middle, once there has been a reason to choose.
    centre: Option<Vec2>,
    /// Those that were last drawn, and their points a cell.
    floors: Range<u32>,
    scale: f32,
    /// The floor that those on show are chosen around. It stays while the cursor is on one of them, or they would
    /// slide away from under the pointer.
    middle_floor: u32,
}

impl PlanView {
    pub fn obey(&mut self, action: Action) {
        match action {
            Action::ZoomIn => self.steer(Steer::Zoom(1.25)),
            Action::ZoomOut => self.steer(Steer::Zoom(0.8)),
            Action::Frame => self.zoom = Some(0.0),
            Action::Edit(EditRequest::Cursor(_) | EditRequest::JumpTo(_)) => self.centre = None,
            _ => {}
        }
    }

    pub fn steer(&mut self, steer: Steer) {
        match steer {
            Steer::Zoom(by) => self.zoom = Some(self.zoom.unwrap_or(self.scale).max(self.scale) * by),
            Steer::Pan(by) | Steer::Turn(by) => {
                self.centre = self.centre.map(|centre| centre - by / self.scale.max(1e-3))
            }
        }
    }

    fn lay_out(&mut self, room: Rect, size: Size, cursor: Cell) -> Vec<FloorMap> {
        if !self.floors.contains(&cursor.floor) || self.floors.len() == 1 {
            self.middle_floor = cursor.floor;
        }
        let mut layout = FloorMapLayout::around(size, self.middle_floor, room.size(), MARGIN, LEAST_SIDE_BY_SIDE);
        let fit = layout.scale.min(LARGEST_SCALE);
        self.zoom.take_if(|zoom| *zoom <= fit && fit >= LEAST_FIRST_SCALE);
        self.zoom = self.zoom.map(|zoom| zoom.clamp(fit, LARGEST_SCALE));
        self.scale = self.zoom.unwrap_or(fit.max(LEAST_FIRST_SCALE));
        if self.zoom.is_some() {
            layout = FloorMapLayout::new(size, cursor.floor..cursor.floor + 1, room.size(), MARGIN);
        }
        layout.scale = self.scale;
        let extent = vec2(size.columns() as f32, size.rows() as f32);
        let margin = ((room.size() - MARGIN).max(Vec2::ONE) / self.scale).min(extent) / 2.0;
        let centre = self.centre.unwrap_or(middle_of(cursor)).clamp(margin, extent - margin);
        self.centre = (self.scale > fit).then_some(centre);
        let mut maps: Vec<FloorMap> =
            layout.maps(room, Cell::new(cursor.floor, centre.y as u32, centre.x as u32)).collect();
        self.floors = maps[0].floor..maps[0].floor + maps.len() as u32;
        // Where one stands above another, up is to look like up.
        if maps.iter().any(|map| map.rect.top() != maps[0].rect.top()) {
            for (map, floor) in maps.iter_mut().zip(self.floors.clone().rev()) {
                map.floor = floor;
            }
            maps.reverse();
        }

        maps
    }

    /// Draws the plan in `free`, with the pieces where `state` or else the level has them, and returns where its cells lie.
    pub fn show(
        &mut self,
        ui: &Ui,
        free: Rect,
        shown: &ShownLevel,
        state: Option<State>,
        overlay: &SceneOverlay,
        cursor: Cell,
    ) -> Vec<FloorMap> {
        let level = shown.level();
        let maps = self.lay_out(free.shrink2(vec2(6.0, 10.0)), shown.size(), cursor);
        let is_alone = maps.len() == 1;
        let ink = Ink::of(level);
        let is_over_air =
            |cell| level.grid.tile(cell) == Tile::Rock && level.grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock;
        for (slot, map) in maps.iter().enumerate() {
            map.fill(ui, ("plan", slot), (shown.revision(), is_alone), |cell| {
                if is_alone && is_over_air(cell) {
                    ink.rock.lerp_to_gamma(ink.air, 0.24)
                } else {
                    ink.colour(level, cell)
                }
            });
            let painter = map.painter(ui);
            map.rule(&painter, WELL.gamma_multiply(0.55));
            if is_alone {
                outline_floor_above(&painter, map, &level.grid);
            }
            map.mark_ways(&painter, shown, Some(Cell { floor: map.floor, ..cursor }), UP);
            map.mark_pieces(&painter, shown, state);
            map.overlay(&painter, overlay, 1.0, palette::path_colour);
            if let Some(cell) = state.map(|state| state.cell).or_else(|| shown.start()).filter(|&cell| map.shows(cell))
            {
                symbols::player(&painter, map.square(cell), None);
            }
            if map.floor != cursor.floor {
                painter.rect_stroke(
                    map.square(cursor),
                    0,
                    Stroke::new(1.5, TEXT.gamma_multiply(0.6)),
                    StrokeKind::Inside,
                );
            }
            paint_rulers(ui.painter(), map, cursor);
            let colour = if map.floor == cursor.floor { PLAYER } else { MUTED };
            let name = if is_alone && shown.size().floors() > 1 {
                say::edit::lone_floor(map.floor)
            } else {
                say::common::floor(map.floor)
            };
            ui.painter().text(map.rect.left_top() - vec2(0.0, 16.0), Align2::LEFT_BOTTOM, name, bold(12.0), colour);
        }
        maps
    }
}

/// As many numbers of rows and columns as there is room for, with the cursor's lit.
fn paint_rulers(painter: &Painter, map: &FloorMap, cursor: Cell) {
    let every =
        [1, 2, 5, 10, 20, 50, 100, 500].into_iter().find(|&every| every as f32 * map.scale >= 20.0).unwrap_or(2000);
    let numbers = |span: &Range<u32>, lit: u32| {
        let is_clear =
            move |number: &u32| number.is_multiple_of(every) && number.abs_diff(lit) as f32 * map.scale >= 18.0;
        let others = span.clone().filter(is_clear).map(|number| (number, MUTED));
        others.chain(span.contains(&lit).then_some((lit, TEXT))).collect::<Vec<_>>()
    };
    for (column, colour) in numbers(&map.columns, cursor.column) {
        let at = pos2(map.square(Cell { column, ..cursor }).center().x, map.rect.top() - 2.0);
        painter.text(at, Align2::CENTER_BOTTOM, column, regular(10.5), colour);
    }
    for (row, colour) in numbers(&map.rows, cursor.row) {
        let at = pos2(map.rect.left() - 4.0, map.square(Cell { row, ..cursor }).center().y);
        painter.text(at, Align2::RIGHT_CENTER, row, regular(10.5), colour);
    }
}

fn middle_of(cell: Cell) -> Vec2 {
    vec2(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

fn outline_floor_above(painter: &Painter, map: &FloorMap, grid: &Grid) {
    const INSET: f32 = 0.22;
    if map.scale < 10.0 {
        return;
    }
    for cell in map.cells() {
        let is_open = |way: Vec2| grid.tile_near(cell, [1, way.y as i32, way.x as i32]) != Tile::Rock;
        for out in
            Direction::COMPASS.map(symbols::heading).into_iter().filter(|&out| is_open(Vec2::ZERO) && !is_open(out))
        {
            let end = |along: Vec2| {
                let reach = 0.5
                    + if !is_open(along) {
                        -INSET
                    } else if is_open(along + out) {
                        INSET
                    } else {
                        0.0
                    };
                map.square(cell).center() + (out * (0.5 - INSET) + along * reach) * map.scale
            };
            painter.line_segment([end(out.rot90()), end(-out.rot90())], Stroke::new(1.4, ABOVE.gamma_multiply(0.75)));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;
    use crate::dungeon::CellLimit;

    fn laid_out(plan: &mut PlanView, sides: [u64; 3], floor: u32) -> Vec<(u32, usize)> {
        let size = Size::new(sides, CellLimit::Window).unwrap();
        let maps = plan.lay_out(Rect::from_min_size(Pos2::ZERO, vec2(620.0, 500.0)), size, Cell::new(floor, 0, 0));
        maps.iter().map(|map| (map.floor, map.columns.len())).collect()
    }

    #[test]
    fn every_floor_shows_whole_after_it_is_widened_and_a_zoom_closes_in_on_one() {
        let plan = &mut PlanView::default();
        assert_eq!(laid_out(plan, [4, 5, 7], 2), [(0, 7), (1, 7), (2, 7), (3, 7)]);
        assert_eq!(laid_out(plan, [4, 5, 40], 2), [(0, 40), (1, 40), (2, 40), (3, 40)]);
        plan.obey(Action::ZoomIn);
        assert_eq!(laid_out(plan, [4, 5, 40], 2).len(), 1);
        plan.obey(Action::Frame);
        assert_eq!(laid_out(plan, [4, 5, 40], 2).len(), 4);
    }

    #[test]
    fn the_floors_on_show_stay_while_the_cursor_is_among_them() {
        let plan = &mut PlanView::default();
        let first = laid_out(plan, [30, 15, 15], 10);
        assert!(first.len() > 1);
        assert_eq!(laid_out(plan, [30, 15, 15], first[0].0), first);
        assert_ne!(laid_out(plan, [30, 15, 15], 25), first);
    }
}
