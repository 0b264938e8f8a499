//! One run on a strip, as a line that rises and falls with its floor.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::Axis;
use crate::{
    app::{
        art::palette::{DANGER, LINE, WELL},
        maps::symbols,
        route::{OtherRun, Profile},
        widgets::bold,
    },
    dungeon::Tile,
    say,
};

/// In points: above the highest floor and below the lowest, from one floor to the next, and the most for all of them.
const MARGIN: f32 = 12.0;
const STOREY: f32 = 16.0;
const TALLEST: f32 = 56.0;
const LINE_WIDTH: f32 = 3.5;

pub(super) struct Lane<'a> {
    profile: &'a Profile,
    pub axis: Axis,
    top: f32,
}

impl<'a> Lane<'a> {
    pub fn new(profile: &'a Profile, axis: Axis, top: f32) -> Self {
        Self { profile, axis, top }
    }

    fn storeys(profile: &Profile) -> u32 {
        profile.floors.end() - profile.floors.start()
    }

    pub fn height(profile: &Profile) -> f32 {
        2.0 * MARGIN + (Self::storeys(profile) as f32 * STOREY).min(TALLEST)
    }

    pub fn bottom(&self) -> f32 {
        self.top + Self::height(self.profile)
    }

    fn y(&self, floor: u32) -> f32 {
        let share = (self.profile.floors.end() - floor) as f32 / Self::storeys(self.profile).max(1) as f32;
        self.top + MARGIN + share * (Self::height(self.profile) - 2.0 * MARGIN)
    }

    pub fn point(&self, at: f64) -> Pos2 {
        let from = self.y(self.profile.floor_at(at as usize));
        let to = self.y(self.profile.floor_at(at as usize + 1));
        pos2(self.axis.x(at), from + (to - from) * at.fract() as f32)
    }

    /// With no `name` of its own it names its lowest and highest floors.
    pub fn paint(&self, painter: &Painter, name: Option<&str>, colour_at: impl Fn(usize) -> Color32) {
        let floors = &self.profile.floors;
        for floor in [*floors.start(), *floors.end()].into_iter().filter(|_| Self::storeys(self.profile) > 0) {
            painter.hline(self.axis.span, self.y(floor), Stroke::new(1.0, LINE));
            if name.is_none() {
                self.axis.name_row(painter, self.y(floor), &say::common::floor(floor));
            }
        }
        if let Some(name) = name {
            self.axis.name_row(painter, self.top.midpoint(self.bottom()), name);
        }
        self.paint_line(painter, 0, self.profile.minutes(), colour_at);
        for &(minute, piece) in &self.profile.pieces {
            self.pin(painter, minute, piece);
        }
        if self.profile.route.reaches_exit() {
            self.pin(painter, self.profile.minutes(), Tile::Exit);
        }
    }

    fn paint_line(&self, painter: &Painter, first: usize, last: usize, colour_at: impl Fn(usize) -> Color32) {
        // A long route has more minutes than the strip has points.
        let stride = 3 * self.profile.minutes() / self.axis.span.span() as usize + 1;
        for from in (first..last).step_by(stride) {
            let ends = [from, (from + stride).min(last)].map(|minute| self.point(minute as f64));
            // A little too long, so that the pieces meet at their corners.
            let overlap = (ends[1] - ends[0]).normalized();
            painter.line_segment([ends[0] - overlap, ends[1] + overlap], Stroke::new(LINE_WIDTH, colour_at(from)));
        }
    }

    pub fn pin(&self, painter: &Painter, minute: usize, piece: Tile) {
        let at = self.point(minute as f64);
        painter.circle_filled(at, 11.0, WELL);
        symbols::tile(painter, Rect::from_center_size(at, Vec2::splat(18.0)), piece);
    }

    pub fn paint_lantern(&self, painter: &Painter, at: f64) {
        symbols::player(painter, Rect::from_center_size(self.point(at), Vec2::splat(20.0)), None);
    }

    /// Where another run lost time, and where it came to grief.
    pub fn paint_troubles(&self, painter: &Painter, other: &OtherRun) {
        let mut written_to = f32::MIN;
        for turn in &other.wrong_turns {
            self.paint_line(painter, turn.number - 1, turn.number, |_| DANGER);
            let words = painter.layout_no_wrap(format!("+{}", turn.minutes), bold(11.0), WELL);
            let place =
                Align2::CENTER_CENTER.anchor_size(self.point(turn.number as f64 - 1.0), words.size() + vec2(8.0, 2.0));
            if place.left() > written_to {
                written_to = place.right();
                painter.rect_filled(place, 7, DANGER);
                painter.galley(place.min + vec2(4.0, 1.0), words, WELL);
            }
        }
        if !self.profile.route.reaches_exit() {
            paint_cross(painter, self.point(other.minutes() as f64), 6.0, DANGER);
        }
    }
}

pub(super) fn paint_cross(painter: &Painter, centre: Pos2, half: f32, colour: Color32) {
    for arm in [vec2(half, half), vec2(half, -half)] {
        painter.line_segment([centre - arm, centre + arm], Stroke::new(2.4, colour));
    }
}
