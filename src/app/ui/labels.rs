//! Words and marks pinned to things in the scene.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Painter, Pos2, Rect, Ui};

use super::{
    bearings::{
        paint_cave_key, paint_compass, paint_elsewhere, paint_floor_card, paint_floor_name, point_to_exit, tag,
    },
    bold,
    captions::keep_clear,
    describe, icon_and_words, paint_portrait,
};
use crate::{
    app::{
        base::palette::*,
        model::{Editing, Following, Mark, Piece, Playback, ShownLevel, Traces, View, Viewpoint},
        view::{
            Actors, Beacon, Beacons, Eye, Layout, Portrait, WALL_HEIGHT, ground_of, is_blank, is_small, ringed_floors,
        },
    },
    dungeon::{Cell, Direction, Size, Tile},
};

#[derive(SystemParam)]
pub struct Labels<'w> {
    pub eye: Res<'w, Eye>,
    pub layout: Res<'w, Layout>,
    pub actors: Res<'w, Actors>,
    pub shown: Res<'w, ShownLevel>,
    pub(super) editing: Res<'w, Editing>,
    beacons: Res<'w, Beacons>,
    pub(super) following: Option<Res<'w, Following>>,
    playback: Option<Res<'w, Playback>>,
    pub viewpoint: Res<'w, Viewpoint>,
    pub traces: Res<'w, Traces>,
}

impl Labels<'_> {
    /// Where a point of the grid is on screen, `lift` above its ground.
    pub fn on_screen(&self, grid: Vec3, lift: f32) -> Option<Pos2> {
        self.eye.to_screen(self.layout.to_world(grid) + Vec3::Y * lift)
    }

    /// The cell of a floor nearest to a point of the screen, and whether the point is really on it.
    pub fn cell_at(&self, point: Pos2, floor: u32, size: Size) -> Option<(Cell, bool)> {
        // A little up the walls, neither their tops nor the ground seem far off.
        let origin = self.layout.origin(floor as f32);
        let hit = (self.eye.to_plane(point, origin.y + WALL_HEIGHT / 3.0)? - origin).xz();
        let inside = hit.clamp(Vec2::ZERO, uvec2(size.columns(), size.rows()).as_vec2() - 0.01);
        Some((Cell::new(floor, inside.y as u32, inside.x as u32), inside.distance(hit) < 0.2))
    }

    /// The cell under a point of the screen. In the exploded view it may be on any floor, the highest first.
    pub fn cell_under(&self, point: Pos2, size: Size) -> Option<Cell> {
        let floors = if self.viewpoint.view == View::Exploded {
            Layout::of(*self.viewpoint, size).floors()
        } else {
            self.viewpoint.floor..=self.viewpoint.floor
        };
        floors
            .rev()
            .filter_map(|floor| self.cell_at(point, floor, size))
            .find(|&(cell, exact)| {
                exact
                    && self.eye.keeps(ground_of(cell))
                    && (self.editing.0 || !is_blank(&self.shown.level().grid, cell))
            })
            .map(|(cell, _)| cell)
    }

    /// Writes on each wet cell of the floor in view how many minutes it is from the start.
    pub fn number_cells(&self, ui: &Ui, playback: &Playback) {
        const REACH: u32 = 40;
        let scale = self.eye.scale_at(self.eye.focus);
        let Some(search) = playback.search().filter(|_| playback.showing.numbers && scale > 15.0) else { return };
        let (painter, size) = (self.painter(ui), search.dungeon().size());
        let focus = self.eye.focus - self.layout.origin(self.layout.lowest.midpoint(self.layout.highest));
        let span = |centre: f32, side: u32| (centre as u32).saturating_sub(REACH)..side.min(centre as u32 + REACH);
        let font = bold((scale * 0.3).round().clamp(9.0, 20.0));
        let minutes_at = playback.minutes_at();
        for row in span(focus.z, size.rows()) {
            for cell in span(focus.x, size.columns()).map(|column| Cell::new(self.viewpoint.floor, row, column)) {
                if let Some((minutes, at)) = minutes_at(cell).zip(self.on_screen(ground_of(cell), 0.1)) {
                    let number = painter.layout_no_wrap(minutes.to_string(), font.clone(), TEXT);
                    painter.rect_filled(
                        Rect::from_center_size(at, number.size() + egui::vec2(5.0, -1.0)),
                        5,
                        WELL.gamma_multiply(0.72),
                    );
                    painter.galley(at - number.size() / 2.0, number, TEXT);
                }
            }
        }
    }

    /// How much larger than usual the small signs on cells are, so that they keep up with large cells.
    pub fn zoom(&self) -> f32 {
        (self.eye.scale_at(self.eye.focus) / 15.0).floor().clamp(5.0, 7.0) / 5.0
    }

    pub fn painter(&self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.eye.viewport.free)
    }

    /// All that every view has. The lantern is called `player`.
    pub fn show(&self, ui: &Ui, player: &str) {
        self.show_bearings(ui);
        self.show_notes(ui, player);
    }

    /// What has a place of its own: the floors, the exit, the compass and the cards.
    pub fn show_bearings(&self, ui: &Ui) {
        let (painter, free, size, view) =
            (self.painter(ui), self.eye.viewport.free, self.shown.size(), self.viewpoint.view);
        if view == View::Slice {
            self.show_ghosts(&painter);
        }
        self.show_figures(&painter);
        let exit = self.beacons.0.first();
        if let Some(beacon) =
            exit.filter(|beacon| !beacon.on_show && view != View::FirstPerson && self.eye.keeps(beacon.drawn_at))
        {
            self.show_ghost(&painter, Tile::Exit, ground_of(beacon.exit), beacon.drawn_at.y);
        }
        if view == View::Exploded && size.floors() > 1 {
            self.name_floors(&painter);
        }
        let is_block = view == View::Whole && !self.shown.is_dark() && !is_small(&self.shown.level().grid);
        if is_block {
            let is_clear = |exit: &Cell| ground_of(*exit).distance(self.actors.lantern.position) > 2.5;
            self.number_floors(&painter, exit.map(|beacon| beacon.exit).filter(is_clear));
            if self.following.is_none() {
                self.mark_minutes(&painter);
            }
            if let Some(at) = self.actors.state.and(self.on_screen(self.actors.lantern.position, 0.4)) {
                paint_over_scene(&painter, at, 36.0, Tile::Start);
            }
        }
        // In the dark a draught still tells how high the exit is, or a large maze would be hopeless.
        let unseen_exit = self.shown.first_exit().filter(|_| self.shown.is_dark()).map(|exit| exit.floor);
        // An arrow at the edge toward an exit on another floor would be read as up or down, so that one gets a bearing.
        let is_elsewhere = |beacon: &&Beacon| !beacon.on_show || !self.eye.keeps(beacon.drawn_at);
        let way = exit.filter(is_elsewhere).map(|beacon| ground_of(beacon.exit) - self.actors.lantern.position);
        let bearing = way.map(|way| egui::vec2(way.x, way.z)).filter(|way| way.length() > 0.5);
        let is_cut = self.eye.surroundings.is_some();
        let mut second_line = free.left_top() + egui::vec2(9.0, 39.0);
        if view != View::Exploded || is_cut || exit.map_or(unseen_exit.is_some(), |beacon| !beacon.on_show) {
            let exit = exit.map(|beacon| beacon.exit.floor).or(unseen_exit);
            paint_floor_card(
                &painter,
                free.left_top() + egui::vec2(9.0, 7.0),
                self.viewpoint.floor,
                size.floors(),
                exit,
                bearing,
            );
            if size.floors() > 1 && !self.editing.0 && !self.shown.is_dark() && self.playback.is_none() {
                let elsewhere = self
                    .pieces_that_matter()
                    .map(|(tile, place)| (tile, place.y.round() as i32 - self.viewpoint.floor as i32));
                second_line.x = paint_elsewhere(
                    &painter,
                    second_line,
                    elsewhere.filter(|&(_, floors_up)| floors_up != 0).collect(),
                );
            }
        }
        if self.shown.is_crowded() && matches!(view, View::Slice | View::Exploded) {
            paint_cave_key(&painter, second_line, Stonework::of(self.shown.level().theme()));
        }
        if view == View::FirstPerson {
            // It is held out at the edge of the view, where its light comes from.
            let side = (free.height() / 120.0).round() * 48.0;
            let held =
                Rect::from_center_size(free.right_bottom() - egui::vec2(0.36, 0.22) * side, egui::Vec2::splat(side));
            paint_portrait(ui.painter(), held, Portrait::Bare(Tile::Start), 1.0);
        }
        self.show_route_card(&painter);
        let compass = free.right_top() + egui::vec2(-50.0, 47.0);
        let mut faded = painter.clone();
        if view == View::Exploded && self.hidden_by(Rect::from_center_size(compass, egui::Vec2::splat(72.0))) > 2.0 {
            faded.set_opacity(0.3);
        }
        paint_compass(&faded, compass, self.eye.heading(), bearing);
        let is_reached = |beacon: &&Beacon| self.actors.state.is_some_and(|state| state.cell == beacon.exit);
        if let Some(beacon) = exit.filter(|beacon| !is_block && !is_elsewhere(beacon) && !is_reached(beacon)) {
            // In first person walls hide it, until it is near.
            let is_walled = view == View::FirstPerson && beacon.drawn_at.distance(self.actors.lantern.position) > 2.5;
            let lift = Vec3::Y * if is_walled { 1.2 } else { 0.5 };
            point_to_exit(&painter, self.eye.toward(self.layout.to_world(beacon.drawn_at) + lift), is_walled);
        }
    }

    /// What finds room among all that has been drawn before it.
    pub fn show_notes(&self, ui: &Ui, player: &str) {
        let (painter, view) = (self.painter(ui), self.viewpoint.view);
        if view != View::FirstPerson && self.traces.is_parted() {
            self.show_outcomes(&painter);
            self.pin_stretches(&painter);
            self.name_hovering(&painter);
        }
        if matches!(view, View::Slice | View::Exploded) {
            self.name_footings(&painter);
            self.name_standstill(&painter);
            self.name_waits(&painter);
            if (self.eye.is_near() || view == View::Slice) && self.following.is_none() {
                self.name_next_climb(&painter);
            }
        }
        if view == View::FirstPerson && self.following.is_none() {
            self.name_climb_ahead(&painter);
        }
        self.name_marks(&painter);
        self.name_player(&painter, player);
    }

    fn name_floors(&self, painter: &Painter) {
        let yours = self.actors.state.map(|state| state.cell.floor);
        let (size, symbols) = (self.shown.size(), self.shown.level().grid.symbols());
        let is_known = |&(floor, _): &(u32, _)| {
            let own = &symbols[floor as usize * size.floor_cells()..][..size.floor_cells()];
            !self.shown.is_dark() || own.iter().any(|&symbol| symbol != Tile::Rock.symbol())
        };
        for (floor, places) in Layout::of(*self.viewpoint, size).floors().zip(self.eye.names).filter(is_known) {
            for at in places.iter().flatten().filter_map(|at| self.on_screen(vec3(at.x, floor as f32, at.y), 0.0)) {
                let colour = if yours == Some(floor) {
                    PLAYER
                } else if floor == self.viewpoint.floor {
                    TEXT
                } else {
                    MUTED
                };
                let end = at - egui::vec2(self.eye.scale_at(self.eye.focus) * 0.66 + 4.0, 0.0);
                keep_clear(painter, paint_floor_name(painter, end, floor, colour));
            }
        }
    }

    /// Up the block's leftmost edge, and on the exit, whose height the eye alone cannot tell.
    fn number_floors(&self, painter: &Painter, exit: Option<Cell>) {
        let size = self.shown.size();
        let corners = [0, size.columns()].map(|x| [0, size.rows()].map(|z| uvec3(x, 0, z).as_vec3()));
        let across = |corner: Vec3| self.on_screen(corner, 0.0).map_or(f32::MAX, |at| at.x);
        let left = corners.into_iter().flatten().min_by(|&a, &b| across(a).total_cmp(&across(b)));
        for floor in ringed_floors(size) {
            let at = left.and_then(|left| self.on_screen(left.with_y(floor as f32), 0.0));
            // The floor's cards lie along the top.
            let room = painter.clip_rect().shrink(50.0).with_min_y(painter.clip_rect().top() + 80.0);
            if let Some(at) = at.filter(|&at| room.contains(at)) {
                keep_clear(painter, paint_floor_name(painter, at - egui::vec2(6.0, 0.0), floor, MUTED));
            }
        }
        if let Some((exit, at)) = exit.and_then(|exit| Some((exit, self.on_screen(ground_of(exit), 0.4)?))) {
            paint_over_scene(painter, at, 48.0, Tile::Exit);
            keep_clear(painter, Rect::from_center_size(at - egui::vec2(0.0, 16.0), egui::vec2(100.0, 76.0)));
            tag(painter, at - egui::vec2(0.0, 18.0), "", &format!("Exit, floor {}", exit.floor), EXIT);
        }
    }

    /// The lantern speaks for itself unless it is small, a floor may lie over it, or its floor is not on show.
    fn name_player(&self, painter: &Painter, name: &str) {
        let Some(state) = self.actors.state else { return };
        let is_labelled = |mark: &Mark| mark.label.is_some() && mark.cell.distance(state.cell) <= 1;
        if self.viewpoint.view == View::FirstPerson || self.traces.marks.iter().any(is_labelled) {
            return;
        }
        let elsewhere = !self.layout.floors().contains(&state.cell.floor);
        let is_roofed = self.viewpoint.view == View::Whole
            && state.cell.floor + 1 < self.shown.size().floors()
            && (self.playback.is_some() || !is_small(&self.shown.level().grid));
        if !elsewhere && !is_roofed && self.eye.scale_at(self.eye.focus) > 20.0 {
            return;
        }
        if let Some(at) = self.on_screen(self.actors.lantern.position, 0.9) {
            // It stands clear of the keys around a small lantern.
            let at = at - egui::vec2(0.0, (34.0 - self.eye.scale_at(self.eye.focus)).max(0.0));
            let words =
                if elsewhere || is_roofed { format!("{name}, floor {}", state.cell.floor) } else { name.into() };
            if is_roofed && self.following.is_none() && self.traces.route_legs().next().is_some() {
                self.caption(painter, state.cell, icon_and_words("", &words, bold(12.5), PLAYER), PLAYER);
            } else {
                tag(painter, at, "", &words, PLAYER);
            }
        }
    }

    pub fn is_on_show(&self, cell: Cell) -> bool {
        let floors =
            if self.layout.apart > 0.5 { self.layout.floors() } else { self.viewpoint.floor..=self.viewpoint.floor };
        floors.contains(&cell.floor) && self.eye.keeps(ground_of(cell))
    }

    /// A heavy thing over a shaft hides what holds it up, and the lid on a hole does not say what fills it.
    fn name_footings(&self, painter: &Painter) {
        let settled = self.actors.state.filter(|_| !self.actors.is_moving());
        let heavy =
            self.shown.dungeon().ok().zip(settled).into_iter().flat_map(|(dungeon, state)| dungeon.heavy_things(state));
        let name = |tile| describe(Portrait::Of(tile))[0].to_lowercase();
        let badge = |cell, words: String| self.small_caption(painter, cell, &words, TEXT);
        for (cell, tile) in heavy.filter(|&(cell, _)| !self.shown.is_unseen(cell)) {
            let [below, above] = [Direction::Down, Direction::Up].map(|way| self.shown.size().neighbour(cell, way));
            if let Some(Piece(footing, _)) = below.and_then(|below| self.shown.pieces_at(below, settled).last()) {
                badge(cell, format!("held up by the {} below", name(footing)));
            }
            let is_bare_hole = |&hole: &Cell| {
                self.shown.level().grid.tile(hole) != Tile::Rock
                    && self.shown.pieces_at(hole, settled).all(|Piece(over, _)| !over.is_heavy())
                    && settled.is_some_and(|state| state.cell != hole)
            };
            if let Some(hole) = above.filter(is_bare_hole) {
                badge(hole, format!("plugged by the {} below", name(tile)));
            }
        }
    }

    /// With no hoofprints, a minotaur who cannot come nearer would look like one whose steps are not shown.
    fn name_standstill(&self, painter: &Painter) {
        let is_in_play =
            !self.editing.0 && self.playback.is_none() && self.following.is_none() && !self.actors.is_moving();
        let Some((dungeon, state)) = self.shown.dungeon().ok().zip(self.actors.state).filter(|_| is_in_play) else {
            return;
        };
        let stays = |his: &Cell| {
            his.floor == state.cell.floor
                && !dungeon.is_exit(state.cell)
                && dungeon.step(state, Direction::Wait) == Ok(state)
        };
        let his = dungeon.minotaur(state).filter(|his| stays(his) && !self.shown.is_unseen(*his));
        if let Some(his) = his.filter(|&his| his != state.cell) {
            self.small_caption(painter, his, "if you wait, he stands still", TEXT);
        }
    }

    fn name_marks(&self, painter: &Painter) {
        for mark in self.traces.marks.iter().filter(|mark| mark.label.is_some() && self.is_on_show(mark.cell)).take(24)
        {
            if let Some((label, at)) = mark.label.as_ref().zip(self.on_screen(ground_of(mark.cell), WALL_HEIGHT + 0.2))
            {
                tag(painter, at, "", label, mark.colour);
            }
        }
    }
}

/// In the whole view of a large level a piece is a speck, which the route may hide.
fn paint_over_scene(painter: &Painter, at: Pos2, side: f32, tile: Tile) {
    paint_portrait(painter, Rect::from_center_size(at, egui::Vec2::splat(side)), Portrait::Bare(tile), 1.0);
}
