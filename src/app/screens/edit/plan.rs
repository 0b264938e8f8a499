//! The large floor plan, with the floors above and below drawn faintly.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, Ui, Vec2, vec2};

use crate::{
    app::{
        art::{
            palette,
            palette::{ABOVE, MUTED, UP, WELL},
        },
        maps::{FloorMap, Ink, symbols},
        scene::Steer,
        state::{Action, SceneOverlay, ShownLevel},
        widgets::regular,
    },
    dungeon::{Cell, Direction, Grid, State, Tile},
    game::EditRequest,
};

/// In points a cell. A plan that would be smaller opens zoomed in.
const LEAST_FIRST_SCALE: f32 = 12.0;
const LARGEST_SCALE: f32 = 64.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PlanView {
    /// Points a cell, once the user has zoomed.
    scale: Option<f32>,
    /// The column and row in the middle, once there has been a reason to choose.
    centre: Option<Vec2>,
}

impl PlanView {
    pub fn obey(&mut self, action: Action) {
        match action {
            Action::ZoomIn => self.steer(Steer::Zoom(1.25)),
            Action::ZoomOut => self.steer(Steer::Zoom(0.8)),
            Action::Frame => self.scale = Some(0.0),
            Action::Edit(EditRequest::Cursor(_)) | Action::Edit(EditRequest::JumpTo(_)) => self.centre = None,
            _ => {}
        }
    }

    pub fn steer(&mut self, steer: Steer) {
        match steer {
            Steer::Zoom(by) => self.scale = self.scale.map(|scale| scale * by),
            Steer::Pan(by) | Steer::Turn(by) => {
                self.centre = self.centre.zip(self.scale).map(|(centre, scale)| centre - by / scale)
            }
        }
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
    ) -> FloorMap {
        let level = shown.level();
        let size = shown.size();
        let room = free.shrink2(vec2(20.0, 30.0));
        let fit = FloorMap::scale_to_fit(size, room.size()).min(LARGEST_SCALE);
        // A plan that fits stays whole as the level or the window changes size.
        let zoomed = self.scale.filter(|_| fit < LARGEST_SCALE * 0.6).unwrap_or(fit.max(LEAST_FIRST_SCALE));
        let scale = *self.scale.insert(zoomed.clamp(fit, LARGEST_SCALE));
        let extent = vec2(size.columns() as f32, size.rows() as f32);
        let margin = (room.size() / scale).min(extent) / 2.0;
        let centre = *self.centre.insert(self.centre.unwrap_or(middle_of(cursor)).clamp(margin, extent - margin));
        let map = FloorMap::new(size, Cell::new(cursor.floor, centre.y as u32, centre.x as u32), room, scale);

        let ink = Ink::of(level);
        let hollow_below =
            |cell| level.grid.tile(cell) == Tile::Rock && level.grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock;
        map.fill(ui, "plan", shown.revision(), |cell| {
            if hollow_below(cell) { ink.rock.lerp_to_gamma(ink.air, 0.24) } else { ink.colour(level, cell) }
        });
        let painter = map.painter(ui);
        map.rule(&painter, WELL.gamma_multiply(0.35));
        outline_floor_above(&painter, &map, &level.grid);
        map.mark_ways(&painter, shown, Some(cursor), UP);
        map.mark_pieces(&painter, shown, state);
        map.overlay(&painter, overlay, 1.0, palette::path_colour);
        let lantern = state.map(|state| state.cell).or_else(|| shown.start());
        if let Some(cell) = lantern.filter(|&cell| map.shows(cell)) {
            symbols::player(&painter, map.square(cell), None);
        }
        let heading =
            format!("Floor {}, north up. White lines: passages above. Paler rock: passages below.", cursor.floor);
        let galley = ui.painter().layout(heading, regular(11.5), MUTED, free.width() - 20.0);
        ui.painter().galley(
            Align2::CENTER_BOTTOM.anchor_size(map.rect.center_top() - vec2(0.0, 4.0), galley.size()).min,
            galley,
            MUTED,
        );
        map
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
