//! How a plan of every floor lies on its page.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::layout::FloorMapLayout;
use crate::dungeon::Size;

const HEADING: f32 = 66.0;
/// To the left of a floor and above it, with room for its title.
const GAP: Vec2 = vec2(14.0, 26.0);
/// The same, with room for the numbers of its rows and columns too.
const NUMBERED_GAP: Vec2 = vec2(34.0, 46.0);
/// In points a cell.
const LEAST_SCALE_TO_NUMBER: f32 = 12.0;

pub(crate) struct PlanPage {
    pub heading: Rect,
    /// For the floors.
    pub room: Rect,
    pub footer: Rect,
    pub spread: FloorMapLayout,
    /// There is room to number the rows and columns.
    pub is_numbered: bool,
}

impl PlanPage {
    /// In points. A page of more pixels than this is magnified.
    pub const USUAL: Vec2 = vec2(900.0, 720.0);
    pub const LEAST_PIXELS_A_CELL: f32 = 2.0;
    pub const ONE_LINE_FOOTER: f32 = 20.0;
    pub const MARGIN: f32 = 28.0;

    pub fn new(size: Size, paper: Rect, footer_height: f32) -> Self {
        let (heading, rest) = paper.shrink(10.0).split_top_bottom_at_y(HEADING);
        let footer = rest.shrink2(vec2(Self::MARGIN - 10.0, 8.0)).with_min_y(rest.bottom() - 8.0 - footer_height);
        let room = rest.shrink(12.0).with_max_y(footer.top()).translate(vec2(-7.0, -6.0));
        let with = |gap| FloorMapLayout::new(size, 0..size.floors(), room.size(), gap);
        let is_numbered = with(NUMBERED_GAP).scale >= LEAST_SCALE_TO_NUMBER;
        Self { heading, room, footer, spread: with(if is_numbered { NUMBERED_GAP } else { GAP }), is_numbered }
    }

    pub fn pixels_a_cell(size: Size, pixels: [u32; 2]) -> f32 {
        let scale = magnification(pixels, Self::USUAL);
        let points = Vec2::from(pixels.map(|side| side as f32)) / scale;
        Self::new(size, Rect::from_min_size(Pos2::ZERO, points), Self::ONE_LINE_FOOTER).spread.scale * scale
    }

    pub fn is_legible(size: Size, pixels: [u32; 2]) -> bool {
        Self::pixels_a_cell(size, pixels) >= Self::LEAST_PIXELS_A_CELL
    }
}

/// The pixels to a point. Words keep their share of a large picture, and stay legible in a small one.
pub(crate) fn magnification(pixels: [u32; 2], usual: Vec2) -> f32 {
    (Vec2::from(pixels.map(|side| side as f32)) / usual).min_elem().max(0.8)
}
