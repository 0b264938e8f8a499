//! Where a slide has drawn its cells and its cards, so that they can be clicked.

use bevy_egui::egui::{Pos2, Rect};

use crate::{app::maps::FloorMap, dungeon::Cell};

#[derive(Default)]
pub(crate) struct SlideTargets {
    pub(super) maps: Vec<FloorMap>,
    pub(super) cards: Vec<(Rect, Cell)>,
}

impl SlideTargets {
    /// With its square.
    pub fn cell_at(&self, point: Pos2) -> Option<(Cell, Rect)> {
        let map = self.maps.iter().find(|map| map.rect.contains(point))?;
        let cell = map.cell_near(point);
        Some((cell, map.square(cell)))
    }

    pub fn card_at(&self, point: Pos2) -> Option<(Cell, Rect)> {
        self.cards.iter().find(|(place, _)| place.contains(point)).map(|&(place, cell)| (cell, place))
    }

    pub(super) fn square(&self, cell: Cell) -> Option<Rect> {
        self.maps.iter().find(|map| map.shows(cell)).map(|map| map.square(cell))
    }
}
