//! Words and marks pinned to things in the scene.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui};

use super::{bold, icon, icon_and_words, regular, tinted};
use crate::{
    app::{
        base::palette::*,
        model::{Playback, Traces, View, Viewpoint},
        view::{Actors, Beacons, Eye, Layout, WALL_HEIGHT, ground_of},
    },
    dungeon::{Cell, Size},
    formats::count,
};

#[derive(SystemParam)]
pub struct Labels<'w> {
    pub eye: Res<'w, Eye>,
    pub layout: Res<'w, Layout>,
    pub actors: Res<'w, Actors>,
    beacons: Res<'w, Beacons>,
    viewpoint: Res<'w, Viewpoint>,
    traces: Res<'w, Traces>,
}

impl Labels<'_> {
    /// Where a point of the grid is on screen, `lift` above its ground.
    pub fn on_screen(&self, grid: Vec3, lift: f32) -> Option<Pos2> {
        self.eye.to_screen(self.layout.to_world(grid) + Vec3::Y * lift)
    }

    /// The cell of a floor nearest to a point of the screen, and whether the point is really on it.
    pub fn cell_at(&self, point: Pos2, floor: u32, size: Size) -> Option<(Cell, bool)> {
        // Halfway up the walls, neither their tops nor the ground seem far off.
        let hit = self.eye.to_plane(point, floor as f32 * self.layout.spacing + WALL_HEIGHT / 2.0)?.xz();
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
            .find(|&(_, exact)| exact)
            .map(|(cell, _)| cell)
    }

    /// Writes on each wet cell of the floor in view how many minutes it is from the start.
    pub fn number_cells(&self, ui: &Ui, playback: &Playback) {
        const REACH: u32 = 40;
        let scale = self.eye.scale_at(self.eye.focus);
        let Some(search) = playback.search().filter(|_| playback.showing.numbers && scale > 15.0) else { return };
        let (painter, size) = (self.painter(ui), search.dungeon().size());
        let span = |centre: f32, side: u32| (centre as u32).saturating_sub(REACH)..side.min(centre as u32 + REACH);
        let font = bold((scale * 0.3).round().clamp(9.0, 20.0));
        for row in span(self.eye.focus.z, size.rows()) {
            for cell in
                span(self.eye.focus.x, size.columns()).map(|column| Cell::new(self.viewpoint.floor, row, column))
            {
                if let Some((minutes, at)) = playback.minutes_at(cell).zip(self.on_screen(ground_of(cell), 0.25)) {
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

    pub fn painter(&self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.eye.viewport.free)
    }

    /// The bearings that every view has: the floors, the lantern, called `player`, the exit and the compass.
    pub fn show(&self, ui: &Ui, size: Size, player: &str) {
        let painter = self.painter(ui);
        let free = self.eye.viewport.free;
        if self.viewpoint.view == View::Exploded {
            self.name_floors(&painter, size);
        } else {
            let mut job =
                icon_and_words(icon::STACK_SIMPLE, &format!("Floor {}", self.viewpoint.floor), bold(15.0), TEXT);
            job.append(
                &if size.floors() == 1 { "the only one".into() } else { format!("of 0–{}", size.floors() - 1) },
                6.0,
                egui::TextFormat { valign: egui::Align::Center, ..egui::TextFormat::simple(regular(12.0), MUTED) },
            );
            let galley = painter.layout_job(job);
            let rect = Rect::from_min_size(free.left_top() + egui::vec2(22.0, 16.0), galley.size());
            painter.rect_filled(rect.expand2(egui::vec2(10.0, 6.0)), 8, CARD);
            painter.galley(rect.min, galley, TEXT);
        }
        self.name_marks(&painter);
        self.name_player(&painter, player);
        self.name_exit(&painter);
        compass(&painter, free.right_top() + egui::vec2(-42.0, 42.0), self.eye.heading());
    }

    fn name_floors(&self, painter: &Painter, size: Size) {
        let [low, high] = self.eye.region;
        for floor in Layout::of(*self.viewpoint, size).floors() {
            let corners = [[low.x, low.y], [high.x, low.y], [low.x, high.y], [high.x, high.y]]
                .map(|[x, z]| self.on_screen(vec3(x, floor as f32, z), 0.0));
            if let Some(leftmost) = corners.into_iter().flatten().min_by(|a, b| a.x.total_cmp(&b.x)) {
                let colour = if floor == self.viewpoint.floor { TEXT } else { MUTED };
                let at = egui::pos2((leftmost.x - 18.0).max(painter.clip_rect().left() + 70.0), leftmost.y);
                painter.text(at, Align2::RIGHT_CENTER, format!("Floor {floor}"), bold(13.0), colour);
            }
        }
    }

    /// The lantern speaks for itself unless it is small or on another floor.
    fn name_player(&self, painter: &Painter, name: &str) {
        let Some(state) = self.actors.state else { return };
        if self.viewpoint.view == View::FirstPerson {
            return;
        }
        let elsewhere = state.cell.floor != self.viewpoint.floor;
        if !elsewhere && self.eye.scale_at(self.eye.focus) > 30.0 {
            return;
        }
        if let Some(at) = self.on_screen(self.actors.lantern.position, 0.9) {
            let words = if elsewhere { format!("{name}, on floor {}", state.cell.floor) } else { name.into() };
            tag(painter, at, "", &words, PLAYER);
        }
    }

    fn name_marks(&self, painter: &Painter) {
        let on_show = |floor| {
            if self.layout.apart > 0.5 { self.layout.floors().contains(&floor) } else { floor == self.viewpoint.floor }
        };
        for mark in self.traces.marks.iter().filter(|mark| on_show(mark.cell.floor)).take(24) {
            if let Some((label, at)) = mark.label.as_ref().zip(self.on_screen(ground_of(mark.cell), WALL_HEIGHT + 0.2))
            {
                tag(painter, at, "", label, mark.colour);
            }
        }
    }

    fn name_exit(&self, painter: &Painter) {
        let Some(beacon) = self.beacons.0.first() else { return };
        let from = self.actors.state.map_or(self.viewpoint.floor, |state| state.cell.floor);
        let floors = count(beacon.exit.floor.abs_diff(from), "floor");
        let (glyph, words) = match beacon.exit.floor.cmp(&from) {
            _ if from != self.viewpoint.floor => (icon::DOOR_OPEN, format!("Exit, on floor {}", beacon.exit.floor)),
            std::cmp::Ordering::Greater => (icon::ARROW_FAT_UP, format!("Exit, {floors} up")),
            std::cmp::Ordering::Less => (icon::ARROW_FAT_DOWN, format!("Exit, {floors} down")),
            std::cmp::Ordering::Equal => (icon::DOOR_OPEN, "Exit, this floor".into()),
        };
        if self.actors.state.is_none_or(|state| state.cell != beacon.exit) {
            let at = self.eye.toward(self.layout.to_world(beacon.drawn_at) + Vec3::Y * 1.2);
            tag(painter, at, glyph, &words, EXIT);
        }
    }
}

/// A label over `point`. If that is out of sight, the label waits at the edge and points the way.
pub fn tag(painter: &Painter, point: Pos2, icon: &str, words: &str, colour: Color32) {
    let galley = painter.layout_job(icon_and_words(icon, words, bold(12.5), colour));
    let size = egui::vec2(galley.size().x + 18.0, 24.0);
    let area = painter.clip_rect();
    let room = area.shrink2(size / 2.0 + egui::Vec2::splat(18.0));
    if !room.is_positive() {
        return;
    }
    let mut centre = room.clamp(point - egui::vec2(0.0, size.y / 2.0 + 9.0));
    // The top corners hold the floor's name and the compass.
    if centre.x - size.x / 2.0 < area.left() + 170.0 || centre.x + size.x / 2.0 > area.right() - 76.0 {
        centre.y = centre.y.max(area.top() + 92.0);
    }
    let rect = Rect::from_center_size(centre, size);
    let way = (point - centre).normalized();
    let edge = centre + way * ((size / 2.0) / way.abs()).min_elem();
    if !rect.contains(point) {
        painter.add(Shape::convex_polygon(
            vec![edge + way * 9.0, edge - way.rot90() * 6.0 - way * 3.0, edge + way.rot90() * 6.0 - way * 3.0],
            colour,
            Stroke::NONE,
        ));
    }
    painter.rect(rect, 12, tinted(colour, 0.1), Stroke::new(1.2, colour), StrokeKind::Inside);
    painter.galley(centre - galley.size() / 2.0, galley, colour);
}

fn compass(painter: &Painter, centre: Pos2, heading: f32) {
    painter.circle(centre, 28.0, CARD.gamma_multiply(0.9), Stroke::new(1.0, LINE));
    let toward = |quarters: f32| egui::Vec2::angled((quarters - 1.0) * std::f32::consts::FRAC_PI_2 - heading);
    for (quarters, letter) in [(0.0, "N"), (1.0, "E"), (2.0, "S"), (3.0, "W")] {
        let (size, colour) = if letter == "N" { (12.0, DANGER) } else { (9.5, MUTED) };
        painter.text(centre + toward(quarters) * 19.5, Align2::CENTER_CENTER, letter, bold(size), colour);
    }
    for (quarters, colour) in [(0.0, DANGER), (2.0, MUTED)] {
        let points =
            [(0.0, 12.0), (1.0, 3.5), (3.0, 3.5)].map(|(turn, length)| centre + toward(quarters + turn) * length);
        painter.add(Shape::convex_polygon(points.into(), colour, Stroke::NONE));
    }
}
