//! Pictures of pieces, drawn over the scene: those of other floors, and those of a search's many positions.

use std::f32::consts::TAU;

use super::{Labels, bearings::tag, bold, captions::keep_clear, icon, icon_and_words, paint_portrait};
use crate::{
    app::{
        base::palette::*,
        model::MarkStyle,
        view::{Portrait, WALL_HEIGHT, ground_of},
    },
    dungeon::{Cell, Tile},
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Rect, Stroke};

const MOST_GHOSTS: usize = 40;
/// Over a larger floor it would be a haze.
const MOST_GHOSTLY_CELLS: usize = 400;
const MOST_FIGURES: usize = 900;

impl Labels<'_> {
    /// A picture is drawn for each size, so there are few.
    fn figure_size(&self, cells: f32) -> egui::Vec2 {
        egui::Vec2::splat((self.eye.scale_at(self.eye.focus) * cells / 12.0).round().clamp(2.0, 9.0) * 12.0)
    }

    /// A piece that is on another floor than the one that it is drawn on, and whether that is up or down.
    pub(super) fn show_ghost(&self, painter: &Painter, tile: Tile, place: Vec3, floor: f32) {
        let (Some(at), size) =
            (self.on_screen(place.with_y(floor), WALL_HEIGHT), self.figure_size(0.85).max(egui::Vec2::splat(48.0)))
        else {
            return;
        };
        // It keeps to the corner of a cell that is open here too, which may be its hole.
        let is_over_ground =
            self.cell_under(at, self.shown.size()).is_some_and(|cell| self.shown.level().grid.tile(cell) != Tile::Rock);
        let at = at
            + egui::vec2(0.35, 0.62)
                * self.eye.scale_at(self.eye.focus)
                * f32::from(is_over_ground && tile != Tile::Exit);
        keep_clear(painter, Rect::from_center_size(at, size * 0.8));
        // On a disc it is not taken for a piece of this floor.
        let rim = if tile == Tile::Exit { Stroke::new(2.0, EXIT) } else { Stroke::new(1.2, MUTED) };
        painter.circle(at, size.x * 0.42, HOVERED.gamma_multiply(0.9), rim);
        paint_portrait(painter, Rect::from_center_size(at, size), Portrait::Bare(tile), 1.0);
        let glyph = if place.y > floor { icon::ARROW_UP } else { icon::ARROW_DOWN };
        let (words, colour) = match tile {
            Tile::Exit => ((place.y - floor).abs().to_string(), EXIT),
            _ => (String::new(), TEXT),
        };
        if tile == Tile::Exit {
            // Its full label stands where that covers no ground.
            let above = at - egui::vec2(0.0, size.y * 0.42);
            let is_ground = |across: f32| {
                let under = self.cell_under(above + egui::vec2(across, -21.0), self.shown.size());
                under.is_some_and(|cell| self.shown.level().grid.tile(cell) != Tile::Rock)
            };
            if painter.clip_rect().shrink(70.0).contains(above)
                && ![-45.0, -22.0, 0.0, 22.0, 45.0].into_iter().any(is_ground)
            {
                return tag(painter, above, glyph, &format!("Exit, floor {}", place.y), EXIT);
            }
        }
        let galley = painter.layout_job(icon_and_words(glyph, &words, bold(11.0), colour));
        let badge = Rect::from_center_size(at + egui::vec2(0.32, 0.32) * size, galley.size());
        painter.rect_filled(badge.expand2(egui::vec2(2.0, 1.0)), 8, WELL.gamma_multiply(0.9));
        painter.galley(badge.min, galley, TEXT);
    }

    /// In the slice, what matters on the floors next to this one.
    pub(super) fn show_ghosts(&self, painter: &Painter) {
        let floor = self.viewpoint.floor as f32;
        let ghosts = self.pieces_that_matter().filter(|(_, place)| (place.y - floor).abs() == 1.0);
        let ghosts = Vec::from_iter(ghosts.take(MOST_GHOSTS));
        let has_ghosts = |other: &u32| ghosts.iter().any(|(_, place)| place.y == *other as f32);
        let others = self.viewpoint.floor.checked_sub(1).into_iter().chain([self.viewpoint.floor + 1]);
        others.filter(has_ghosts).for_each(|other| self.show_ghostly_ground(painter, other));
        ghosts.into_iter().for_each(|(tile, place)| self.show_ghost(painter, tile, place, floor));
    }

    /// What the ghosts of another floor stand on, where this floor has no ground of its own.
    fn show_ghostly_ground(&self, painter: &Painter, other: u32) {
        let (grid, size, floor) = (&self.shown.level().grid, self.shown.size(), self.viewpoint.floor);
        let cells = (0..size.floor_cells()).take_while(|_| size.floor_cells() <= MOST_GHOSTLY_CELLS);
        let is_rock = |cell, floor| grid.tile(Cell { floor, ..cell }) == Tile::Rock;
        for cell in cells.map(|index| size.cell(index)).filter(|&cell| is_rock(cell, floor) && !is_rock(cell, other)) {
            let middle = ground_of(Cell { floor, ..cell });
            let corners = [[-0.45, -0.45], [0.45, -0.45], [0.45, 0.45], [-0.45, 0.45]];
            let corners =
                corners.into_iter().filter_map(|[x, z]| self.on_screen(middle + vec3(x, 0.0, z), WALL_HEIGHT));
            let (fill, edge) = (ABOVE.gamma_multiply(0.22), Stroke::new(1.2, ABOVE.gamma_multiply(0.75)));
            painter.add(egui::Shape::convex_polygon(corners.collect(), fill, edge));
        }
    }

    pub(super) fn pieces_that_matter(&self) -> impl Iterator<Item = (Tile, Vec3)> {
        let held = self.actors.state.unwrap_or_default().keys;
        let matters = move |tile: Tile| match tile {
            Tile::Key(key) | Tile::Door(key) => !held.has(key),
            _ => tile.is_mechanism() || matches!(tile, Tile::Portal(_)),
        };
        let fixed = self
            .shown
            .listed_pieces()
            .iter()
            .filter(move |&&(_, tile)| matters(tile))
            .map(|&(cell, tile)| (tile, ground_of(cell)));
        fixed.chain(
            self.actors
                .heavy
                .iter()
                .filter(|(_, actor)| !actor.is_unseen(&self.shown))
                .map(|&(tile, actor)| (tile, actor.position)),
        )
    }

    /// A faint picture in a ring of the route's colour, where the route will leave a heavy thing.
    pub(super) fn show_outcome(&self, painter: &Painter, cell: Cell, tile: Tile) {
        let Some(at) = self.on_screen(ground_of(cell), 0.25).filter(|_| self.is_on_show(cell)) else { return };
        let place = Rect::from_center_size(at, self.figure_size(0.95));
        paint_portrait(painter, place, Portrait::Bare(tile), 0.65);
        let ring = Vec::from_iter(
            (0..=24u8).map(|step| at + egui::Vec2::angled(f32::from(step) * TAU / 24.0) * place.width() * 0.36),
        );
        painter.extend(egui::Shape::dashed_line(&ring, Stroke::new(3.4, WELL), 5.0, 3.0));
        painter.extend(egui::Shape::dashed_line(&ring, Stroke::new(1.8, ROUTE), 5.0, 3.0));
        keep_clear(painter, place.scale_from_center(0.75));
    }

    /// A dashed arrow for a move of something heavy.
    pub(super) fn show_fall(&self, painter: &Painter, ends: [Cell; 2]) {
        let on_screen = |end| self.on_screen(ground_of(end), 0.0).filter(|_| self.is_on_show(end));
        let [Some(from), Some(to)] = ends.map(on_screen) else { return };
        let way = (to - from).normalized();
        let tip = to - way * self.figure_size(0.95).x * if ends[0].floor == ends[1].floor { 0.3 } else { 0.6 };
        for stroke in [Stroke::new(3.8, WELL), Stroke::new(2.0, DANGER)] {
            painter.extend(egui::Shape::dashed_line(&[from, tip - way * 9.0], stroke, 7.0, 5.0));
        }
        let head = vec![tip, tip - way * 11.0 + way.rot90() * 6.0, tip - way * 11.0 - way.rot90() * 6.0];
        painter.add(egui::Shape::convex_polygon(head, DANGER, Stroke::new(1.0, WELL)));
    }

    pub(super) fn show_figures(&self, painter: &Painter) {
        for mark in
            self.traces.marks.iter().filter(|mark| self.layout.floors().contains(&mark.cell.floor)).take(MOST_FIGURES)
        {
            if let (MarkStyle::Figure(tile), Some(at)) = (mark.style, self.on_screen(ground_of(mark.cell), 0.22)) {
                let at = at + egui::Vec2::X * mark.style.aside() * self.eye.scale_at(self.eye.focus);
                paint_portrait(painter, Rect::from_center_size(at, self.figure_size(0.9)), Portrait::Bare(tile), 1.0);
            }
        }
    }
}
