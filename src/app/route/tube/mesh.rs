//! The shapes of a tube, of its shadow and of the ground that the shadow falls on.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    Tube,
    course::{Link, Point},
};
use crate::app::{
    art::{
        CORNERS, MeshData, Vertex, coloured,
        palette::{WELL, along_route, rgb},
    },
    scene::add_pane,
};

/// In cells, and more in long strides. The shader keeps it within limits on the screen.
const HALF_WIDTH: f32 = 0.14;
/// Shares of the tube's width.
const TIE: f32 = 0.3;
const SECOND_PASS: f32 = 0.45;
const PORTAL_DOT: f32 = 0.55;
const PLUMB_LINE: f32 = 0.0;
/// More would be a curtain.
const MOST_PLUMB_LINES: usize = 60;
const GROUND: Color32 = rgb(0x5868A8);

#[derive(Default)]
pub(super) struct Shapes {
    pub tube: MeshData,
    /// The parts of it that hide what is behind them.
    pub edge: MeshData,
    pub ground: MeshData,
    /// The points that the camera is to keep in view.
    pub outline: Vec<Vec3>,
}

/// Draws the pieces of one tube.
#[derive(Clone, Copy)]
struct Brush {
    minutes: f32,
    half_width: f32,
}

impl Shapes {
    pub fn of(tube: &Tube) -> Self {
        let course = &tube.course;
        let brush = Brush {
            minutes: tube.profile.minutes().max(1) as f32,
            half_width: HALF_WIDTH * (course.stride as f32 / 2.0).max(1.0),
        };
        let mut shapes = Self::default();
        shapes.outline.extend(course.points.iter().map(|point| point.at));
        shapes.add_ground(tube, brush);
        for tie in &tube.ties {
            shapes.outline.extend(tie.points.iter().map(|point| point.at));
            for link in tie.links() {
                shapes.add_link(link, TIE, brush);
            }
        }
        // A level run is drawn over the end of a climb, and a second pass within the first.
        let mut links = course.links();
        links.sort_by_key(|link| (link.is_repeated, !link.is_climb()));
        for link in links {
            shapes.add_link(link, if link.is_repeated { SECOND_PASS } else { 1.0 }, brush);
        }
        // The lantern and the exit's arch stand on the ends.
        for minute in [0.0, f64::MAX] {
            shapes.outline.push(course.point_at(minute) + Vec3::Y * course.stride as f32 / tube.angle.rise);
        }
        shapes
    }

    /// A shadow gives the plan, and a line under each climb ties the two together.
    fn add_ground(&mut self, tube: &Tube, brush: Brush) {
        let [low, high] = tube.course.bounds();
        let is_flat = low.y == high.y;
        let gap = if is_flat { 0.1 } else { 1.0 + 0.06 * (high - low).xz().max_element() };
        let height = low.y - gap / tube.angle.rise;
        let area = Rect::from_corners(low.xz(), high.xz()).inflate(tube.course.stride as f32);
        add_pane(&mut self.ground, area, height, GROUND, 0, 0.0);
        if is_flat {
            return;
        }
        let under = |point: Point| Point { at: point.at.with_y(height), ..point };
        let links = tube.course.links();
        for link in links.iter().filter(|link| !link.to.is_by_portal) {
            self.outline.push(under(link.to).at);
            brush.draw(&mut self.tube, [under(link.from), under(link.to)], 0.7, |_| WELL.lerp_to_gamma(GROUND, 0.07));
        }
        let climbs: Vec<&[Link]> =
            links.chunk_by(|a, b| a.is_climb() == b.is_climb()).filter(|run| run[0].is_climb()).collect();
        for climb in climbs.iter().filter(|_| climbs.len() <= MOST_PLUMB_LINES) {
            let ends = [climb[0].from, climb[climb.len() - 1].to];
            let foot = if ends[0].at.y < ends[1].at.y { ends[0] } else { ends[1] };
            brush.draw(&mut self.tube, [foot, under(foot)], PLUMB_LINE, |_| WELL.lerp_to_gamma(GROUND, 0.4));
        }
    }

    fn add_link(&mut self, link: Link, width: f32, brush: Brush) {
        let shade = if link.is_climb() { 0.3 } else { 0.0 };
        let mut draw = |ends: [Point; 2], width: f32| {
            for shape in [&mut self.tube, &mut self.edge] {
                brush.draw(shape, ends, width, |share| along_route(share).lerp_to_gamma(WELL, shade));
            }
        };
        if !link.to.is_by_portal {
            return draw([link.from, link.to], width);
        }
        // A leap is an arc of dots.
        let distance = link.from.at.distance(link.to.at);
        let dots = (distance * 0.45 / brush.half_width).clamp(6.0, 60.0) as u8;
        for dot in 1..dots {
            let share = f32::from(dot) / f32::from(dots);
            let at = link.from.at.lerp(link.to.at, share) + Vec3::Y * (share * PI).sin() * distance * 0.12;
            draw([Point { at, ..link.to }; 2], PORTAL_DOT * width);
            self.outline.push(at);
        }
    }
}

impl Brush {
    /// `colour_at` is given the share of the route that comes before each end.
    fn draw(self, shape: &mut MeshData, ends: [Point; 2], width: f32, colour_at: impl Fn(f32) -> Color32) {
        let [from, to] = ends.map(|end| end.at.extend(end.minute as f32 / self.minutes));
        shape.polygon(CORNERS.map(|corner| Vertex {
            offset: vec3(corner.x.max(0.0), corner.y * self.half_width, width),
            anchor: from,
            extra: to,
            detail: coloured(colour_at(if corner.x > 0.0 { to.w } else { from.w }), 0),
        }));
    }
}
