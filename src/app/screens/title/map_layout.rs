//! Where each level lies on the campaign's map. The way winds down row by row, with side rooms hanging under it.

use bevy_egui::egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};

use crate::app::scene::THUMBNAIL_SIZE;

const LEAST_WIDTH: f32 = 205.0;
/// The room for a chapter's name, and for a level's.
const HEADING: f32 = 64.0;
pub(super) const CAPTION: f32 = 44.0;
const GAP: f32 = 16.0;

pub(super) struct MapLayout {
    /// For each level: its picture with its caption, and the level that the way to it comes from.
    pub spots: Vec<(Rect, Option<usize>)>,
    /// How far down each chapter lies.
    pub chapters: Vec<Rangef>,
}

impl MapLayout {
    /// `chapters` says of each level whether it is a side room.
    pub fn new(chapters: &[Vec<bool>], width: f32) -> Self {
        let across = ((width / LEAST_WIDTH) as usize).clamp(2, 5);
        let slot = width / across as f32;
        let picture = slot.min(270.0) - GAP;
        let size = vec2(picture, picture * THUMBNAIL_SIZE[1] as f32 / THUMBNAIL_SIZE[0] as f32 + CAPTION);
        let mut layout = Self { spots: Vec::new(), chapters: Vec::new() };
        let mut top = 0.0;
        let mut leftward = false;
        let mut last_on_the_way = None;
        for chapter in chapters {
            let first = layout.spots.len();
            let beginning = top;
            let mut way = Vec::new();
            for (number, &is_side_room) in (first..).zip(chapter) {
                layout.spots.push((Rect::NOTHING, last_on_the_way));
                if !is_side_room {
                    way.push(number);
                    last_on_the_way = Some(number);
                }
            }
            top += HEADING;
            let rows = way.len().div_ceil(across);
            for row in (0..rows).map(|row| &way[row * way.len() / rows..(row + 1) * way.len() / rows]) {
                let spot = |slots: f32, top: f32| {
                    let x = (slots + 0.5) * slot;
                    Rect::from_min_size(pos2(if leftward { width - x } else { x } - size.x / 2.0, top), size)
                };
                let slots_along = |step: usize| (step * (across - 1)) as f32 / (row.len() - 1).max(1) as f32;
                let mut free: Vec<(usize, f32)> = Vec::new();
                let row_top = top;
                for (step, &number) in row.iter().enumerate() {
                    layout.spots[number].0 = spot(slots_along(step), row_top);
                    for side_room in (number + 1..first + chapter.len()).take_while(|&next| chapter[next - first]) {
                        if free.is_empty() {
                            top += size.y + GAP;
                            // The way goes down through the last slot.
                            free.extend((0..across - 1).map(|slots| (slots, top)));
                        }
                        let remoteness =
                            |&place: &usize| ((free[place].0 as f32 - slots_along(step)).abs() * 16.0) as u32;
                        let (slots, its_top) = free.remove((0..free.len()).min_by_key(remoteness).unwrap_or(0));
                        layout.spots[side_room].0 = spot(slots as f32, its_top);
                    }
                }
                top = top + size.y + 2.0 * GAP;
                leftward = !leftward;
            }
            layout.chapters.push(Rangef::new(beginning, top));
        }
        layout
    }

    /// Puts the last chapter above ground: over the others, with its way leading up, and joined to none of them.
    pub fn raise_last_chapter(&mut self, levels: usize) {
        let Some(band) = self.chapters.pop() else { return };
        let first = self.spots.len() - levels;
        let (below, raised) = self.spots.split_at_mut(first);
        for (spot, _) in below {
            *spot = spot.translate(vec2(0.0, band.span()));
        }
        for (spot, from) in raised {
            *spot = Rect::from_min_size(pos2(spot.left(), HEADING + band.max - 2.0 * GAP - spot.bottom()), spot.size());
            *from = from.filter(|&from| from >= first);
        }
        for chapter in &mut self.chapters {
            *chapter = Rangef::new(chapter.min + band.span(), chapter.max + band.span());
        }
        self.chapters.push(Rangef::new(0.0, band.span()));
    }

    pub fn size(&self, width: f32) -> Vec2 {
        vec2(width, self.chapters.iter().map(|chapter| chapter.max).fold(0.0, f32::max))
    }

    /// The middle of a level's picture.
    pub fn middle(&self, number: usize) -> Pos2 {
        self.spots[number].0.center() - vec2(0.0, CAPTION / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::side_rooms;

    #[test]
    fn at_every_width_each_level_has_a_spot_of_its_own_within_its_chapter() {
        let crowded = vec![vec![false, true, true, true, true, true, false], vec![false]];
        for (chapters, width) in [side_rooms(), crowded]
            .iter()
            .flat_map(|chapters| [380.0, 540.0, 950.0, 2400.0].map(|width| (chapters, width)))
        {
            let mut layout = MapLayout::new(chapters, width);
            layout.raise_last_chapter(chapters[chapters.len() - 1].len());
            let bands =
                chapters.iter().zip(&layout.chapters).flat_map(|(levels, &band)| levels.iter().map(move |_| band));
            for (number, (&(spot, _), band)) in layout.spots.iter().zip(bands).enumerate() {
                assert!(
                    Rect::from_x_y_ranges(0.0..=width, band).contains_rect(spot) && spot.is_positive(),
                    "{number} at {width}"
                );
                assert!(layout.spots[..number].iter().all(|(other, _)| !other.intersects(spot)), "{number} at {width}");
            }
        }
    }

    #[test]
    fn a_side_room_and_the_next_level_both_lead_off_the_level_before() {
        let layout = MapLayout::new(&[vec![false, true, false], vec![false]], 950.0);
        assert_eq!(Vec::from_iter(layout.spots.iter().map(|spot| spot.1)), [None, Some(0), Some(0), Some(2)]);
    }

    #[test]
    fn the_tower_stands_over_the_descent_and_its_way_leads_up() {
        let mut layout = MapLayout::new(&[vec![false], vec![false; 6]], 600.0);
        layout.raise_last_chapter(6);
        assert!(layout.middle(6).y < layout.middle(1).y && layout.middle(1).y < layout.middle(0).y);
        assert_eq!([layout.spots[1].1, layout.spots[2].1], [None, Some(1)]);
    }
}
