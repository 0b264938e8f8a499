//! Words and marks pinned to things in the scene.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui};

use super::{
    icon,
    theme::{bold, tinted},
    widgets::icon_and_words,
};
use crate::{
    app::{
        camera::Eye,
        palette::*,
        scene::{Beacons, Lantern, Layout},
        stage::{View, Viewpoint},
    },
    formats::count,
};

#[derive(SystemParam)]
pub struct Labels<'w> {
    pub eye: Res<'w, Eye>,
    pub layout: Res<'w, Layout>,
    pub lantern: Res<'w, Lantern>,
    beacons: Res<'w, Beacons>,
    viewpoint: Res<'w, Viewpoint>,
}

impl Labels<'_> {
    /// Where a point of the grid is on screen, `lift` above its ground.
    pub fn on_screen(&self, grid: Vec3, lift: f32) -> Option<Pos2> {
        self.eye.to_screen(self.layout.to_world(grid) + Vec3::Y * lift)
    }

    pub fn painter(&self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.eye.viewport.free)
    }

    /// The bearings that every view has: the floors, the player, the exit and the compass.
    pub fn show(&self, ui: &Ui, size: crate::dungeon::Size) {
        let painter = self.painter(ui);
        let free = self.eye.viewport.free;
        if self.viewpoint.view == View::Exploded {
            self.name_shelves(&painter, size);
        } else {
            let floor = format!("Floor {}", self.viewpoint.floor);
            let named =
                painter.text(free.left_top() + egui::vec2(16.0, 14.0), Align2::LEFT_TOP, floor, bold(17.0), TEXT);
            let of = if size.floors() == 1 { "the only one".into() } else { format!("of 0 to {}", size.floors() - 1) };
            painter.text(named.left_bottom(), Align2::LEFT_TOP, of, super::theme::regular(12.0), MUTED);
        }
        self.name_player(&painter);
        self.name_exit(&painter);
        compass(&painter, free.right_top() + egui::vec2(-42.0, 42.0), self.eye.heading());
    }

    fn name_shelves(&self, painter: &Painter, size: crate::dungeon::Size) {
        let (east, south) = (size.columns() as f32, size.rows() as f32);
        for floor in Layout::of(*self.viewpoint, size).floors() {
            let corners = [[0.0, 0.0], [east, 0.0], [0.0, south], [east, south]]
                .map(|[x, z]| self.on_screen(vec3(x, floor as f32, z), 0.0));
            if let Some(leftmost) = corners.into_iter().flatten().min_by(|a, b| a.x.total_cmp(&b.x)) {
                let colour = if floor == self.viewpoint.floor { TEXT } else { MUTED };
                let at = egui::pos2((leftmost.x - 18.0).max(painter.clip_rect().left() + 70.0), leftmost.y);
                painter.text(at, Align2::RIGHT_CENTER, format!("Floor {floor}"), bold(13.0), colour);
            }
        }
    }

    /// The lantern speaks for itself unless it is small or on another floor.
    fn name_player(&self, painter: &Painter) {
        let Some(state) = self.lantern.state else { return };
        let elsewhere = state.cell.floor != self.viewpoint.floor;
        if !elsewhere && self.eye.scale_at(self.eye.focus) > 30.0 {
            return;
        }
        if let Some(at) = self.on_screen(self.lantern.position, 0.9) {
            let words = if elsewhere { format!("You, on floor {}", state.cell.floor) } else { "You".into() };
            tag(painter, at, "", &words, PLAYER);
        }
    }

    fn name_exit(&self, painter: &Painter) {
        let Some(beacon) = self.beacons.0.first() else { return };
        let from = self.lantern.state.map_or(self.viewpoint.floor, |state| state.cell.floor);
        let floors = count(beacon.exit.floor.abs_diff(from), "floor");
        let (glyph, words) = match beacon.exit.floor.cmp(&from) {
            std::cmp::Ordering::Greater => (icon::ARROW_FAT_UP, format!("Exit, {floors} up")),
            std::cmp::Ordering::Less => (icon::ARROW_FAT_DOWN, format!("Exit, {floors} down")),
            std::cmp::Ordering::Equal => (icon::DOOR_OPEN, "Exit, this floor".into()),
        };
        if self.lantern.state.is_none_or(|state| state.cell != beacon.exit) {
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
    if centre.x - size.x / 2.0 < area.left() + 110.0 || centre.x + size.x / 2.0 > area.right() - 76.0 {
        centre.y = centre.y.max(area.top() + 104.0);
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
