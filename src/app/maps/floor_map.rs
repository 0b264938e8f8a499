//! One floor, or a window onto one, laid on a rectangle of the screen.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    ops::Range,
};

use bevy_egui::egui::{
    self, Color32, ColorImage, Painter, Pos2, Rect, Stroke, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use super::symbols;
use crate::{
    app::{
        art::{
            WHOLE_TEXTURE,
            palette::{DOWN, EXIT, PLAYER, ThemePalette, UP, WELL, mark_colour},
            ways,
        },
        state::{MarkKind, PathOverlay, PathStyle, SceneOverlay, ShownLevel},
        widgets::{bold, regular},
    },
    dungeon::{Cell, Level, Size, State, Tile},
};

/// Below this many points a cell there is no room for symbols.
const LEAST_FOR_SYMBOLS: f32 = 5.0;

/// The colours of a map's rock and air.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Ink {
    pub rock: Color32,
    pub air: Color32,
}

impl Ink {
    pub fn of(level: &Level) -> Self {
        let ThemePalette { wall, ground, .. } = ThemePalette::of(level.theme());
        // Ground is the brighter, as in the scene, but dim enough for both pale and dark symbols.
        Self { rock: WELL.lerp_to_gamma(wall, 0.3), air: WELL.lerp_to_gamma(ground, 0.5) }
    }

    /// In the dark an opening is dim, and what lies beyond it black.
    pub fn colour_as_seen(self, shown: &ShownLevel, cell: Cell) -> Color32 {
        match shown.is_dark() && shown.level().grid.tile(cell) == Tile::Rock {
            true if !shown.borders_on_seen(cell) => WELL,
            true if shown.is_unseen(cell) => self.rock.lerp_to_gamma(PLAYER, 0.45),
            _ => self.colour(shown.level(), cell),
        }
    }

    pub fn colour(self, level: &Level, cell: Cell) -> Color32 {
        if level.grid.tile(cell) == Tile::Rock { self.rock } else { self.air }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FloorMap {
    pub floor: u32,
    pub rect: Rect,
    /// Points a cell.
    pub scale: f32,
    pub rows: Range<u32>,
    pub columns: Range<u32>,
    /// The middle of a cell is left to the route, which then marks a climb with a small ring.
    pub has_symbols_in_corners: bool,
}

impl FloorMap {
    /// The scale at which a whole floor fits in `room`.
    pub fn scale_to_fit(size: Size, room: Vec2) -> f32 {
        let scale = (room / vec2(size.columns() as f32, size.rows() as f32)).min_elem().max(1e-3);
        if scale > 3.0 { scale.floor() } else { scale }
    }

    /// As much of the floor of `focus` as fits in `room` at `scale`, around `focus`.
    pub fn new(size: Size, focus: Cell, room: Rect, scale: f32) -> Self {
        let span = |centre: u32, side: u32, points: f32| {
            let length = ((points / scale + 0.01) as u32).clamp(1, side);
            let first = centre.saturating_sub(length / 2).min(side - length);
            first..first + length
        };
        let rows = span(focus.row, size.rows(), room.height());
        let columns = span(focus.column, size.columns(), room.width());
        let extent = vec2(columns.len() as f32, rows.len() as f32) * scale;
        let rect = Rect::from_min_size((room.center() - extent / 2.0).round(), extent);
        Self { floor: focus.floor, rect, scale, rows, columns, has_symbols_in_corners: false }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        cell.floor == self.floor && self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows
            .clone()
            .flat_map(move |row| self.columns.clone().map(move |column| Cell::new(self.floor, row, column)))
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let corner = vec2(cell.column as f32 - self.columns.start as f32, cell.row as f32 - self.rows.start as f32);
        Rect::from_min_size(self.rect.min + corner * self.scale, Vec2::splat(self.scale))
    }

    /// The cell nearest to a point of the screen.
    pub fn cell_near(&self, point: Pos2) -> Cell {
        let within = (point - self.rect.min) / self.scale;
        let along = |span: &Range<u32>, cells: f32| (span.start + cells.max(0.0) as u32).min(span.end - 1);
        Cell::new(self.floor, along(&self.rows, within.y), along(&self.columns, within.x))
    }

    pub fn painter(&self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.rect.expand(2.0))
    }

    /// Paints a colour a cell through a texture, which is kept under `slot` until `version` changes.
    pub fn fill(&self, ui: &Ui, slot: impl Hash, version: impl Hash, colour_of: impl Fn(Cell) -> Color32) {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let slot = egui::Id::new(hasher.hash_one(slot));
        let version = hasher.hash_one((version, self.floor, &self.rows, &self.columns, self.scale.to_bits()));
        let kept = ui.data(|data| data.get_temp::<(u64, TextureHandle)>(slot)).filter(|(kept, _)| *kept == version);
        let (_, texture) = kept.unwrap_or_else(|| {
            // About a texel a pixel. An even stride would see only the walls of a maze drawn on a lattice.
            let stride = (1.0 / (self.scale * ui.pixels_per_point())) as usize | 1;
            // The last line is always among them, since a border's exits lie there.
            let [rows, columns] = [&self.rows, &self.columns]
                .map(|span| Vec::from_iter((span.start..span.end - 1).step_by(stride).chain([span.end - 1])));
            let size = [columns.len(), rows.len()];
            let texels = rows
                .iter()
                .flat_map(|&row| columns.iter().map(move |&column| Cell::new(self.floor, row, column)))
                .map(colour_of);
            let options = TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
            let made = (version, ui.ctx().load_texture("map", ColorImage::new(size, texels.collect()), options));
            ui.data_mut(|data| data.insert_temp(slot, made.clone()));
            made
        });
        ui.painter().image(texture.id(), self.rect, WHOLE_TEXTURE, Color32::WHITE);
    }

    /// Where there is no room for symbols, an exit or a way up or down is a cell's colour.
    pub fn speck(&self, shown: &ShownLevel, cell: Cell) -> Option<Color32> {
        if self.scale >= LEAST_FOR_SYMBOLS {
            return None;
        }
        let level = shown.level();
        match ways(&level.grid, cell) {
            _ if level.is_exit(cell) => Some(EXIT),
            _ if shown.is_crowded() => None,
            [true, _] => Some(UP),
            [_, down] => down.then_some(DOWN),
        }
    }

    /// Faint lines between the cells, so that they can be counted.
    pub fn rule(&self, painter: &Painter, colour: Color32) {
        if self.scale >= 9.0 {
            let stroke = Stroke::new(1.0, colour);
            for column in 1..self.columns.len() {
                painter.vline(self.rect.left() + column as f32 * self.scale, self.rect.y_range(), stroke);
            }
            for row in 1..self.rows.len() {
                painter.hline(self.rect.x_range(), self.rect.top() + row as f32 * self.scale, stroke);
            }
        }
    }

    /// Numbers the rows to its left and the columns above it. Those of `lit` stand out.
    pub fn number_axes(&self, painter: &Painter, ink: Color32, lit: Option<Cell>) {
        let lit = lit.filter(|&cell| self.shows(cell));
        let first = Cell::new(self.floor, self.rows.start, self.columns.start);
        let write = |at, align, number: u32, is_lit: bool| {
            let size = (self.scale * 0.5).min(14.0) * if number > 99 { 0.85 } else { 1.0 };
            let (font, colour) = if is_lit { (bold(size), PLAYER) } else { (regular(size), ink) };
            painter.text(at, align, number, font, colour);
        };
        for row in self.rows.clone() {
            let at = self.square(Cell { row, ..first }).left_center() - vec2(5.0, 0.0);
            write(at, egui::Align2::RIGHT_CENTER, row, lit.is_some_and(|cell| cell.row == row));
        }
        for column in self.columns.clone() {
            let at = self.square(Cell { column, ..first }).center_top() - vec2(0.0, 2.0);
            write(at, egui::Align2::CENTER_BOTTOM, column, lit.is_some_and(|cell| cell.column == column));
        }
    }

    /// The ways up and down. In a crowded level only those next to `near` are marked.
    pub fn mark_ways(&self, painter: &Painter, shown: &ShownLevel, near: Option<Cell>, ladders: Color32) {
        let is_near = |cell: Cell| near.is_some_and(|near| near.floor == cell.floor && near.distance(cell) <= 1);
        if self.scale >= LEAST_FOR_SYMBOLS {
            for cell in self.cells().filter(|&cell| !shown.is_crowded() || is_near(cell)) {
                symbols::ways(painter, self.square(cell), ways(&shown.level().grid, cell), ladders);
            }
        }
    }

    /// As `state` has them, or else as the level does.
    pub fn mark_pieces(&self, painter: &Painter, shown: &ShownLevel, state: Option<State>) {
        if self.scale < LEAST_FOR_SYMBOLS {
            // A few exits are enlarged. Many are plain enough as specks.
            for &exit in shown.exits().iter().filter(|&&exit| shown.exits().len() <= 64 && self.shows(exit)) {
                symbols::tile(
                    painter,
                    Rect::from_center_size(self.square(exit).center(), Vec2::splat(6.0)),
                    Tile::Exit,
                );
            }
            return;
        }
        for cell in self.cells() {
            for piece in shown.pieces_at(cell, state) {
                symbols::piece(painter, self.square(cell), piece);
            }
        }
    }

    /// `revealed` is how much of a route that draws itself is drawn.
    pub fn overlay(
        &self,
        painter: &Painter,
        overlay: &SceneOverlay,
        revealed: f32,
        colour_of: fn(PathStyle) -> Color32,
    ) {
        for path in &overlay.paths {
            self.path(painter, path, revealed, colour_of(path.style));
        }
        for mark in overlay.marks.iter().filter(|mark| self.shows(mark.cell)) {
            let square = self.square(mark.cell).expand((5.0 - self.scale).max(0.0) / 2.0);
            let radius = square.width() * 0.4;
            let colour = mark_colour(mark.kind);
            let stroke = Stroke::new(1.5, colour);
            match mark.kind {
                MarkKind::NextStep(_) | MarkKind::OpenStep => continue,
                MarkKind::Fault | MarkKind::Fatal | MarkKind::OutOfReach => {
                    painter.rect(square, 0, colour.gamma_multiply(0.45), stroke, egui::StrokeKind::Inside)
                }
                MarkKind::WrongTurn | MarkKind::Destination | MarkKind::Waypoint | MarkKind::MinotaurStops => {
                    painter.circle_stroke(square.center(), radius, stroke)
                }
                MarkKind::Hoofprints(_) | MarkKind::Front => {
                    painter.circle_filled(square.center(), radius * 0.5, colour)
                }
            };
        }
    }

    fn path(&self, painter: &Painter, path: &PathOverlay, revealed: f32, colour: Color32) {
        let width = (self.scale * 0.17).clamp(1.5, 4.0).max(self.scale * 0.07);
        let is_route = matches!(path.style, PathStyle::Route | PathStyle::Found | PathStyle::DeadEnd);
        let stroke = match path.style {
            _ if is_route => Stroke::new(width, colour),
            PathStyle::Trail => Stroke::new(width * 0.6, colour.gamma_multiply(0.45)),
            _ => Stroke::new(width * 0.6, colour),
        };
        let steps = path.steps();
        let first =
            if path.style == PathStyle::Found { steps.len() - (steps.len() as f32 * revealed) as usize } else { 0 };
        // Where a cell is less than a pixel, a line joins every so many.
        let stride = (1.0 / (self.scale * painter.pixels_per_point())) as usize * 3;
        if stride > 0 {
            for chunk in steps[first..].chunks(stride) {
                let ends = [chunk[0].from, chunk[chunk.len() - 1].to()];
                if ends.iter().any(|&end| self.shows(end)) && ends[0].distance(ends[1]) as usize <= stride {
                    painter.line_segment(ends.map(|end| self.square(end).center()), stroke);
                }
            }
            return;
        }
        let faint = Stroke::new((width * 0.5).max(1.0), colour.gamma_multiply(0.6));
        let steps_an_arrow = (26.0 / self.scale).ceil() as usize;
        let aside = if path.style == PathStyle::Beside { vec2(0.24, -0.24) * self.scale } else { Vec2::ZERO };
        for (index, step) in steps.iter().enumerate().skip(first).rev().filter(|(_, step)| self.shows(step.from)) {
            let is_bold = index < path.bold_steps;
            let stroke = if is_bold { stroke } else { faint };
            let from = self.square(step.from).center() + aside;
            let way = symbols::heading(step.direction);
            if way != Vec2::ZERO {
                painter.line_segment([from - way * stroke.width / 2.0, from + way * self.scale], stroke);
                if is_route && is_bold && (steps.len() - 1 - index) % steps_an_arrow == steps_an_arrow / 2 {
                    symbols::arrowhead(painter, from + way * self.scale / 2.0, way, width * 1.3 + 1.6, colour);
                }
            } else if is_route {
                let around_the_symbol = (self.scale * 0.56).min(self.scale * 0.44 + 2.0).max(3.0);
                let radius = if self.has_symbols_in_corners { self.scale * 0.11 } else { around_the_symbol };
                painter.circle_stroke(from, radius, Stroke { width: stroke.width * 0.7, ..stroke });
            }
        }
    }
}
