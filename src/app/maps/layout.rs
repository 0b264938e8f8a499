//! Several floors side by side, as large as their room allows.

use std::ops::Range;

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::floor_map::FloorMap;
use crate::dungeon::{Cell, Size};

pub(crate) struct FloorMapLayout {
    size: Size,
    floors: Range<u32>,
    /// To the left of each floor and above it.
    margin: Vec2,
    across: u32,
    /// Points a cell.
    pub scale: f32,
}

impl FloorMapLayout {
    pub fn new(size: Size, floors: Range<u32>, room: Vec2, margin: Vec2) -> Self {
        let count = floors.len() as u32;
        let scale = |across: u32| {
            FloorMap::scale_to_fit(size, room / vec2(across as f32, count.div_ceil(across) as f32) - margin)
        };
        let across = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
        Self { size, floors, margin, across, scale: scale(across) }
    }

    /// As many floors around `floor` as keep a cell `least` points wide, or else that one alone.
    pub fn around(size: Size, floor: u32, room: Vec2, margin: Vec2, least: f32) -> Self {
        let with = |count: u32| {
            let first = floor.saturating_sub(count / 2).min(size.floors() - count);
            Self::new(size, first..first + count, room, margin)
        };
        (2..=size.floors().min(12)).rev().map(with).find(|spread| spread.scale >= least).unwrap_or_else(|| with(1))
    }

    /// In the middle of `room`. A floor that is too large at this scale is shown around `focus`.
    pub fn maps(&self, room: Rect, focus: Cell) -> impl Iterator<Item = FloorMap> {
        let slots = vec2(self.across as f32, (self.floors.len() as u32).div_ceil(self.across) as f32);
        let floor = vec2(self.size.columns() as f32, self.size.rows() as f32) * self.scale;
        let slot = (floor + self.margin).min(room.size() / slots);
        let first = room.center() - slot * slots / 2.0;
        self.floors.clone().zip(0u32..).map(move |(floor, number)| {
            let corner = first + slot * vec2((number % self.across) as f32, (number / self.across) as f32);
            FloorMap::new(
                self.size,
                Cell { floor, ..focus },
                Rect::from_min_max(corner + self.margin, corner + slot),
                self.scale,
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;
    use crate::dungeon::CellLimit;

    #[test]
    fn floors_reach_across_a_page_in_one_direction_and_never_overlap() {
        let page = Rect::from_min_size(Pos2::ZERO, vec2(1200.0, 1700.0));
        for sides in [[3, 4, 5], [1, 9, 9], [30, 30, 30]] {
            let size = Size::new(sides, CellLimit::Window).unwrap();
            let spread = FloorMapLayout::new(size, 0..size.floors(), page.size(), Vec2::splat(10.0));
            let rects = Vec::from_iter(spread.maps(page, Cell::default()).map(|map| map.rect));
            let covered: f32 = rects.iter().map(Rect::area).sum();
            assert!(
                covered > page.area() * 0.5 && rects.iter().all(|&rect| page.expand(1.0).contains_rect(rect)),
                "{size}"
            );
            assert!(rects.iter().all(|one| rects.iter().filter(|other| other.intersects(*one)).count() == 1));
        }
    }
}
