//! How a plan of every floor lies on its page.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::layout::FloorMapLayout;
use crate::dungeon::Size;

const HEADING: f32 = 66.0;
/// Between floors, with room for their titles.
const GAP: Vec2 = vec2(14.0, 26.0);

pub(crate) struct PlanPage {
    pub heading: Rect,
    pub rest: Rect,
    /// For the floors.
    pub room: Rect,
    pub spread: FloorMapLayout,
}

impl PlanPage {
    /// In points. A page of more pixels than this is magnified.
    pub const USUAL: Vec2 = vec2(900.0, 720.0);
    pub const LEAST_PIXELS_A_CELL: f32 = 2.0;

    pub fn new(size: Size, paper: Rect) -> Self {
        let (heading, rest) = paper.shrink(10.0).split_top_bottom_at_y(HEADING);
        let room = rest.shrink(12.0).with_max_y(rest.bottom() - 28.0);
        Self { heading, rest, room, spread: FloorMapLayout::new(size, 0..size.floors(), room.size(), GAP) }
    }

    pub fn pixels_a_cell(size: Size, pixels: [u32; 2]) -> f32 {
        let scale = magnification(pixels, Self::USUAL);
        let points = Vec2::from(pixels.map(|side| side as f32)) / scale;
        Self::new(size, Rect::from_min_size(Pos2::ZERO, points)).spread.scale * scale
    }

    pub fn is_legible(size: Size, pixels: [u32; 2]) -> bool {
        Self::pixels_a_cell(size, pixels) >= Self::LEAST_PIXELS_A_CELL
    }
}

/// The pixels to a point. Words keep their share of a large picture, and stay legible in a small one.
pub(crate) fn magnification(pixels: [u32; 2], usual: Vec2) -> f32 {
    (Vec2::from(pixels.map(|side| side as f32)) / usual).min_elem().max(0.8)
}
