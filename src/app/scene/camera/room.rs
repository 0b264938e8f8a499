//! Where on the screen the level goes, among the cards and buttons that float over the scene.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2};

/// The most points that a cell takes, in a tiny level.
const LARGEST_CELL: f32 = 116.0;
/// The points left clear around the level.
const MARGIN: f32 = 18.0;
/// The share of its size that a level gives up to be one point nearer the middle.
const WORTH_OF_CENTRING: f32 = 0.0004;

/// What floats over the scene.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct FloatingPanels(pub Vec<Rect>);

/// A part of the screen that nothing covers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub rect: Rect,
    /// Where the level would best be.
    middle: Pos2,
}

impl Room {
    /// The part of `free` in which something of `size`, in cells, is largest.
    pub fn best(free: Rect, panels: &[Rect], size: Vec2) -> Self {
        let room = |rect: Rect| {
            let inner = (rect.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(50.0));
            Self { rect: Rect::from_center_size(rect.center(), inner), middle: free.center() }
        };
        let worth = |room: &Self| {
            let scale = room.scale_to_fit(size);
            scale * (1.0 - WORTH_OF_CENTRING * room.offset_of(size * scale).length())
        };
        let rooms = clear_parts(free, panels).into_iter().map(room);
        rooms.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(room(free))
    }

    /// The same for something made of `parts`, which may pass between panels that its outline would not. They are in
    /// cells from its top left corner.
    pub fn best_for_parts(free: Rect, panels: &[Rect], size: Vec2, parts: &[Rect]) -> Self {
        const SHARES: [f32; 5] = [0.5, 0.25, 0.75, 0.0, 1.0];
        let for_its_outline = Self::best(free, panels, size);
        let all = Self::best(free, &[], size);
        let mut scale = all.scale_to_fit(size);
        while parts.len() > 1 && scale > for_its_outline.scale_to_fit(size) * 1.02 {
            let spare = all.rect.size() - size * scale;
            for shares in SHARES.into_iter().flat_map(|across| SHARES.map(|down| Vec2::new(across, down))) {
                let corner = all.rect.min + spare * shares;
                let mut placed = parts.iter().map(|&part| (part * scale).translate(corner.to_vec2()));
                if placed.all(|part| !panels.iter().any(|panel| panel.intersects(part))) {
                    return Self { rect: Rect::from_min_size(corner, size * scale), ..all };
                }
            }
            scale *= 0.97;
        }
        for_its_outline
    }

    pub fn scale_to_fit(self, size: Vec2) -> f32 {
        (self.rect.size() / size).min_elem().min(LARGEST_CELL)
    }

    /// How far from the middle something of so many points must be, to lie in the room.
    pub fn offset_of(self, points: Vec2) -> Vec2 {
        let spare = (self.rect.size() - points).max(Vec2::ZERO);
        Rect::from_center_size(self.rect.center(), spare).clamp(self.middle) - self.middle
    }
}

/// Each panel can be passed on any of its four sides.
fn clear_parts(free: Rect, panels: &[Rect]) -> Vec<Rect> {
    let mut parts = vec![free];
    for &panel in panels {
        let (covered, clear): (Vec<Rect>, Vec<Rect>) = parts.into_iter().partition(|part| part.intersects(panel));
        parts = clear;
        for part in covered {
            let sides = [
                part.with_max_x(panel.left()),
                part.with_min_x(panel.right()),
                part.with_max_y(panel.top()),
                part.with_min_y(panel.bottom()),
            ];
            parts.extend(sides.into_iter().filter(|side| side.size().min_elem() > 100.0));
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{pos2, vec2};

    use super::*;

    #[test]
    fn a_tall_level_stands_beside_the_card_a_wide_one_lies_under_it_and_a_tiny_one_is_centred() {
        let screen = Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
        let card = Rect::from_min_max(pos2(980.0, 12.0), pos2(1268.0, 160.0));
        let placed = |size: Vec2| {
            let room = Room::best(screen, &[card], size);
            let points = size * room.scale_to_fit(size);
            Rect::from_center_size(screen.center() + room.offset_of(points), points)
        };
        let [tall, wide, tiny] = [vec2(9.0, 10.0), vec2(20.0, 6.0), vec2(3.0, 2.0)].map(placed);
        assert!(tall.height() >= 719.0 - 2.0 * MARGIN && wide.width() >= 1279.0 - 2.0 * MARGIN);
        assert_eq!(tiny.center(), screen.center());
        assert!([tall, wide, tiny].iter().all(|level| !level.intersects(card)));
    }

    #[test]
    fn a_staircase_passes_between_cards_in_the_corners_that_it_leaves_empty() {
        let screen = Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
        let cards = [
            Rect::from_min_max(pos2(960.0, 0.0), pos2(1280.0, 200.0)),
            Rect::from_min_max(pos2(0.0, 600.0), pos2(150.0, 720.0)),
        ];
        let steps = [0.0, 1.0, 2.0, 3.0].map(|step| Rect::from_min_size(pos2(5.0 * step, 3.0 * step), vec2(8.0, 4.0)));
        let size = vec2(23.0, 13.0);
        let scale = Room::best_for_parts(screen, &cards, size, &steps).scale_to_fit(size);
        assert!(scale > 1.25 * Room::best(screen, &cards, size).scale_to_fit(size), "{scale}");
    }
}
