//! Finds each label a place near what it names, where it covers no other label and nothing that must stay clear.

use std::f32::consts::TAU;

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

/// The points between a label and what it names, and between two labels.
const GAP: f32 = 9.0;
const SPACING: f32 = 2.0;
/// How far from its best place a label is tried, in points. The last are enough to get round a card.
const DISTANCES: [f32; 10] = [8.0, 16.0, 26.0, 38.0, 54.0, 76.0, 105.0, 145.0, 200.0, 300.0];
const DIRECTIONS: u8 = 12;

/// Where a label would best be, seen from its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabelSide {
    On,
    Above,
    Below,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wish {
    pub anchor: Pos2,
    pub side: LabelSide,
    pub size: Vec2,
}

/// A place in `room` for each wish in turn, or none for one that there is no room for.
pub(super) fn place(wishes: &[Wish], room: Rect, kept_clear: &[Rect]) -> Vec<Option<Rect>> {
    let mut taken = kept_clear.to_vec();
    let mut places = Vec::new();
    for wish in wishes {
        let is_free = |place: &Rect| taken.iter().all(|other| !other.intersects(place.expand(SPACING)));
        let place = candidates(*wish, room).find(is_free);
        taken.extend(place);
        places.push(place);
    }
    places
}

/// The best place, and then rings of places around it.
fn candidates(wish: Wish, room: Rect) -> impl Iterator<Item = Rect> {
    let half = wish.size / 2.0;
    let offset = match wish.side {
        LabelSide::On => Vec2::ZERO,
        LabelSide::Above => vec2(0.0, -half.y - GAP),
        LabelSide::Below => vec2(0.0, half.y + GAP),
        LabelSide::Left => vec2(-half.x - GAP, 0.0),
        LabelSide::Right => vec2(half.x + GAP, 0.0),
    };
    let middles = room.shrink2(half);
    // A room that is too small for the label has no middles, and so no candidates.
    let within = move |middle: Pos2| middles.is_positive().then(|| middles.clamp(middle));
    let best = within(wish.anchor + offset).unwrap_or_default();
    let ring = |distance| {
        (0..DIRECTIONS).map(move |turn| Vec2::angled(f32::from(turn) / f32::from(DIRECTIONS) * TAU) * distance)
    };
    let shifts = [Vec2::ZERO].into_iter().chain(DISTANCES.into_iter().flat_map(ring));
    shifts.filter_map(move |shift| within(best + shift)).map(move |middle| Rect::from_center_size(middle, wish.size))
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::seeded;

    const ROOM: Rect = Rect::from_min_max(Pos2::ZERO, pos2(800.0, 600.0));

    #[test]
    fn a_label_takes_its_best_place_if_that_is_free_and_waits_at_the_edge_for_what_is_out_of_sight() {
        let wish = |x| Wish { anchor: pos2(x, 300.0), side: LabelSide::On, size: vec2(60.0, 20.0) };
        let middles = place(&[wish(400.0), wish(5000.0)], ROOM, &[]).into_iter().flatten().map(|place| place.center());
        assert_eq!(middles.collect::<Vec<_>>(), [pos2(400.0, 300.0), pos2(770.0, 300.0)]);
        assert_eq!(place(&[wish(0.0)], Rect::from_min_size(Pos2::ZERO, vec2(40.0, -5.0)), &[]), [None]);
    }

    fn wishes() -> impl Strategy<Value = Wish> {
        let sides = prop::sample::select(vec![LabelSide::On, LabelSide::Above, LabelSide::Below, LabelSide::Left]);
        (-100.0..900.0f32, 200.0..400.0f32, sides, 17.0..220.0f32).prop_map(|(x, y, side, width)| Wish {
            anchor: pos2(x, y),
            side,
            size: vec2(width, 21.0),
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn labels_overlap_neither_each_other_nor_the_lantern(
            wishes in prop::collection::vec(wishes(), 1..30),
            lantern in (0.0..800.0f32, 200.0..400.0f32, 20.0..110.0f32),
        ) {
            let (x, y, side) = lantern;
            let lantern = Rect::from_center_size(pos2(x, y), Vec2::splat(side));
            let places = place(&wishes, ROOM, &[lantern]);
            prop_assert!(places.iter().take(5).all(Option::is_some));
            let placed: Vec<Rect> = places.into_iter().flatten().collect();
            for (number, label) in placed.iter().enumerate() {
                prop_assert!(ROOM.expand(0.01).contains_rect(*label) && !label.intersects(lantern));
                prop_assert!(placed[..number].iter().all(|other| !other.intersects(*label)));
            }
        }
    }
}
