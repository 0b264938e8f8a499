//! Sets floors one above another on the screen, as closely and as large as they can be without hiding each other.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{
    camera::{Room, Viewport},
    layout::{Storeys, ground_of},
};
use crate::{
    app::{
        art::{WALL_DEPTH, WALL_HEIGHT, is_blank},
        state::{EXPLODED_SIDE, MOST_EXPLODED, View, Viewpoint},
    },
    dungeon::{Cell, Level, Tile},
    game::Mode,
};

/// The angle round and the angle down at which floors are first seen.
pub(super) const RESTING_ANGLES: Vec2 = vec2(0.3, 0.63);
/// How tall the tallest piece is.
const PIECE_HEIGHT: f32 = 1.1;
/// The width of the upright strips in which two floors are compared.
const STRIP: f32 = 0.5;
/// What hangs under one floor may pass this far in front of the rim of the next.
const OVERLAP: f32 = 0.08;
/// A higher floor is always at least this much higher on the screen.
const LEAST_RISE: f32 = 1.6;
/// Shafts are easiest to follow when they are upright, so floors are staggered only for this much gain: in a maze, and
/// where things fall down them.
const WORTH_STAGGERING_A_MAZE: f32 = 1.12;
const WORTH_STAGGERING_A_PUZZLE: f32 = 1.42;
/// With this many floors even a puzzle is staggered as readily as a maze, but no further than to give a cell so many points.
const MANY_FLOORS: usize = 4;
const AMPLE: f32 = 56.0;
/// The fewest points a cell at which every floor at once can be read.
pub(super) const LEGIBLE: f32 = 23.0;

pub(crate) fn rotation(angles: Vec2) -> Quat {
    Quat::from_euler(EulerRot::YXZ, -angles.x, -angles.y, 0.0)
}

/// For each floor on show, from the lowest, the cells beside which its name goes.
pub(super) type NamePlaces = [[Option<Vec2>; 3]; MOST_EXPLODED as usize];

/// What is drawn of some floors.
pub(super) struct Footprints {
    /// From the lowest: each cell's middle, and whether it is open.
    floors: Vec<Vec<(Vec2, bool)>>,
    has_heavy_things: bool,
}

/// A floor as the camera sees it, in the world's units.
struct Silhouette {
    bounds: Rect,
    /// The lowest and highest point in each strip, from the left.
    strips: Vec<[f32; 2]>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    /// How far each floor lies to the right of the one below, and how far above it.
    pub shift: f32,
    rises: [f32; MOST_EXPLODED as usize - 1],
    /// Around them all, with the lowest left where it is.
    pub bounds: Rect,
    /// Around each floor, from the top left corner of those bounds, with y down.
    pub floors: Vec<egui::Rect>,
}

impl Stack {
    /// The points a cell that it gets among the usual cards and buttons. Cards that come and go are left out, since
    /// they must not make floors slide.
    pub fn scale_in_window(&self, screen: Vec2) -> f32 {
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(screen.x, screen.y));
        let corners = [
            (Align2::RIGHT_TOP, [318.0, 190.0]),
            (Align2::LEFT_TOP, [60.0, 60.0]),
            (Align2::LEFT_BOTTOM, [140.0, 104.0]),
            (Align2::RIGHT_BOTTOM, [140.0, 104.0]),
        ];
        let panels = corners.map(|(corner, size)| corner.align_size_within_rect(size.into(), window));
        let size = egui::vec2(self.bounds.width(), self.bounds.height());
        Room::best_for_parts(window, &panels, size, &self.floors).scale_to_fit(size)
    }

    pub fn storeys(&self, angles: Vec2) -> Storeys {
        let [first @ .., last] = self.rises.map(|rise| rise / angles.y.cos());
        Storeys { step: rotation(angles) * Vec3::X * self.shift + Vec3::Y * last, extra: Vec4::from(first) - last }
    }

    /// The points a cell at which it fills `room`.
    pub fn scale(&self, room: Vec2) -> f32 {
        (room / self.bounds.size()).min_element()
    }
}

impl Footprints {
    /// `region` holds the corners of what is shown of each floor. In the editor blank rock keeps its room.
    pub fn of(level: &Level, floors: RangeInclusive<u32>, region: [Vec2; 2], with_blanks: bool) -> Self {
        let [low, high] = region.map(|corner| corner.as_uvec2());
        let floor = |floor| {
            let cells =
                (low.y..high.y).flat_map(|row| (low.x..high.x).map(move |column| Cell::new(floor, row, column)));
            let drawn = cells.filter(|&cell| with_blanks || !is_blank(&level.grid, cell));
            drawn.map(|cell| (ground_of(cell).xz(), with_blanks || level.grid.tile(cell) != Tile::Rock)).collect()
        };
        let may_be_heavy = level.size().cells() <= 1 << 16;
        Self {
            floors: floors.map(floor).collect(),
            has_heavy_things: may_be_heavy && level.grid.features().any(|(_, tile)| tile.is_heavy()),
        }
    }

    /// A floor that falls into parts, one behind another, would read as several. So each part is named: at its left,
    /// or where a `stagger` puts another floor there, at the front corner that is clear of the one below.
    pub fn name_places(&self, angles: Vec2, stagger: f32) -> NamePlaces {
        let right = (rotation(angles) * Vec3::X).xz();
        let outward = if stagger == 0.0 { -right } else { right.perp() + right * 0.5 * stagger.signum() };
        let depth = |middle: &Vec2| if right.x.abs() > right.y.abs() { middle.y } else { middle.x };
        std::array::from_fn(|floor| {
            let mut middles: Vec<Vec2> =
                self.floors.get(floor).into_iter().flatten().map(|&(middle, _)| middle).collect();
            middles.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
            let mut parts = middles.chunk_by(|a, b| depth(b) - depth(a) < 1.5);
            std::array::from_fn(|_| {
                parts.next()?.iter().copied().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward)))
            })
        })
    }

    fn silhouettes(&self, angles: Vec2) -> Vec<Silhouette> {
        let to_view = rotation(angles).inverse();
        let (sine, cosine) = angles.y.sin_cos();
        let half = Vec2::from_angle(angles.x).abs().element_sum() / 2.0;
        let outline = |&(middle, is_open): &(Vec2, bool)| {
            let centre = (to_view * vec3(middle.x, 0.0, middle.y)).xy();
            let top = (half * sine + WALL_HEIGHT * cosine).max(if is_open { PIECE_HEIGHT * cosine } else { 0.0 });
            Rect::from_corners(centre - vec2(half, half * sine + WALL_DEPTH * cosine), centre + vec2(half, top))
        };
        let silhouette = |cells: &Vec<(Vec2, bool)>| {
            let bounds = cells.iter().map(outline).fold(Rect::EMPTY, |all, cell| all.union(cell));
            let strip = |x: f32| ((x - bounds.min.x) / STRIP) as usize;
            let mut strips = vec![[f32::MAX, f32::MIN]; if cells.is_empty() { 0 } else { strip(bounds.max.x) + 1 }];
            for cell in cells.iter().map(outline) {
                for [low, high] in &mut strips[strip(cell.min.x)..=strip(cell.max.x)] {
                    *low = low.min(cell.min.y);
                    *high = high.max(cell.max.y);
                }
            }
            Silhouette { bounds, strips }
        };
        self.floors.iter().map(silhouette).collect()
    }

    /// The closest stack in which each floor lies `shift` to the right of the one below.
    pub fn stack(&self, angles: Vec2, shift: f32) -> Stack {
        stack(&self.silhouettes(angles), shift)
    }

    /// The stack that makes cells largest, given the scale that each would get.
    pub fn best_stack(&self, angles: Vec2, scale_of: impl Fn(&Stack) -> f32) -> Stack {
        let floors = self.silhouettes(angles);
        let upright = stack(&floors, 0.0);
        let reach = (upright.bounds.width() / STRIP) as i16 + 2;
        let is_tall = floors.len() >= MANY_FLOORS;
        let gain_needed =
            if self.has_heavy_things && !is_tall { WORTH_STAGGERING_A_PUZZLE } else { WORTH_STAGGERING_A_MAZE };
        let worth = |stack: &Stack| {
            let scale = if is_tall { scale_of(stack).min(AMPLE) } else { scale_of(stack) };
            scale / if stack.shift == 0.0 { 1.0 } else { gain_needed + stack.shift.abs() * 0.006 }
        };
        let staggered = (-reach..=reach).map(|strips| stack(&floors, f32::from(strips) * STRIP));
        let weighed = staggered.map(|stack| (worth(&stack), stack));
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(upright, |(_, stack)| stack)
    }
}

fn stack(floors: &[Silhouette], shift: f32) -> Stack {
    let mut places: Vec<Vec2> = Vec::new();
    for above in floors {
        let mut place = places.last().map_or(Vec2::ZERO, |below| below + vec2(shift, LEAST_RISE));
        for (below, its_place) in floors.iter().zip(&places) {
            let offset = ((above.bounds.min.x + place.x - below.bounds.min.x - its_place.x) / STRIP).round() as isize;
            for (strip, [low, _]) in above.strips.iter().enumerate() {
                if let Some([_, high]) = strip.checked_add_signed(offset).and_then(|strip| below.strips.get(strip)) {
                    place.y = place.y.max(its_place.y + high - low - OVERLAP);
                }
            }
        }
        places.push(place);
    }
    let drawn = floors.iter().zip(&places).filter(|(floor, _)| !floor.strips.is_empty());
    let placed = drawn.map(|(floor, &by)| Rect::from_corners(floor.bounds.min + by, floor.bounds.max + by));
    let bounds = placed.clone().reduce(|all, floor| all.union(floor)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0));
    let from_the_corner = |point: Vec2| egui::pos2(point.x - bounds.min.x, bounds.max.y - point.y);
    Stack {
        floors: placed
            .map(|floor| egui::Rect::from_two_pos(from_the_corner(floor.min), from_the_corner(floor.max)))
            .collect(),
        shift,
        rises: std::array::from_fn(|step| places.get(step + 1).map_or(LEAST_RISE, |above| above.y - places[step].y)),
        bounds,
    }
}

/// What is left of a window, in points, by the editor's panel or a timeline.
pub(super) fn usual_room(screen: Vec2, is_editing: bool, has_timeline: bool) -> Vec2 {
    let taken = vec2(if is_editing { 330.0 } else { 0.0 }, if is_editing || has_timeline { 130.0 } else { 0.0 });
    (screen - taken).max(Vec2::ONE)
}

/// The view in which a mode opens on a level, in a window of this size.
pub(crate) fn usual_view(level: &Level, mode: Mode, viewport: &Viewport) -> View {
    const MOST_CELLS_IN_A_SLICE: usize = 128 * 128;
    let size = level.size();
    let screen = vec2(viewport.screen.width(), viewport.screen.height());
    if fits_at_once(level, usual_room(screen, mode == Mode::Edit, mode == Mode::Watch), mode == Mode::Edit) {
        View::Exploded
    } else if mode != Mode::Watch || (size.floors() == 1 && size.cells() <= MOST_CELLS_IN_A_SLICE) {
        View::Slice
    } else {
        View::Whole
    }
}

/// Whether every floor at once can be read in a window of this size. The editor shows blank rock too.
fn fits_at_once(level: &Level, screen: Vec2, with_blanks: bool) -> bool {
    let size = level.size();
    let floors = Viewpoint { view: View::Exploded, floor: 0 }.floors(size);

    let whole = [Vec2::ZERO, uvec2(size.columns(), size.rows()).as_vec2()];
    *floors.end() + 1 == size.floors()
        && size.rows().max(size.columns()) <= EXPLODED_SIDE
        && Footprints::of(level, floors, whole, with_blanks)
            .best_stack(RESTING_ANGLES, |stack| stack.scale_in_window(screen))
            .scale_in_window(screen)
            >= LEGIBLE
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        app::scene::layout::FloorLayout,
        dungeon::testing::{level, plain_dungeons, seeded},
        store::built_in_packs,
    };

    fn footprints(level: &Level) -> Footprints {
        let size = level.size();
        Footprints::of(level, 0..=size.floors() - 1, [Vec2::ZERO, uvec2(size.columns(), size.rows()).as_vec2()], false)
    }

    #[test]
    fn every_shipped_level_but_the_three_tallest_opens_with_all_its_floors_in_view() {
        let entries = built_in_packs().into_iter().flat_map(|pack| pack.entries);
        let too_large: Vec<String> = entries
            .filter(|entry| !fits_at_once(&entry.level, vec2(1280.0, 720.0), false))
            .map(|entry| entry.title)
            .collect();
        assert_eq!(too_large, ["The Broken Stair", "Hollow Hill", "Thirty Cubed"]);
    }

    #[test]
    fn four_floors_of_five_by_seven_get_44_points_a_cell_in_the_usual_window() {
        let tower = level(&[&["......."; 5].join("/")[..]; 4].join("|"));
        let scale = |stack: &Stack| stack.scale_in_window(vec2(1280.0, 720.0));
        let reached = scale(&footprints(&tower).best_stack(RESTING_ANGLES, scale));
        assert!(reached >= 44.0, "{reached}");
    }

    #[test]
    fn deep_narrow_floors_go_side_by_side_and_wide_ones_stay_upright() {
        let shift = |floor: &str| {
            footprints(&level(&[floor; 3].join("|")))
                .best_stack(RESTING_ANGLES, |stack| stack.scale(vec2(950.0, 600.0)))
                .shift
                .abs()
        };
        assert!(shift(&["..."; 12].join("/")) > 3.0);
        assert_eq!(shift(&["............"; 3].join("/")), 0.0);
    }

    #[test]
    fn a_floor_in_two_parts_is_named_at_both_while_one_lies_behind_the_other() {
        let floors = footprints(&level("S/././././E|./#/#/#/#/."));
        let names = |angles| floors.name_places(angles, 0.0).map(|places| places.iter().flatten().count());
        assert_eq!(names(RESTING_ANGLES)[..3], [1, 2, 0]);
        assert_eq!(names(RESTING_ANGLES + Vec2::X * std::f32::consts::FRAC_PI_2)[..3], [1, 1, 0]);
    }

    #[test]
    fn a_staggered_floor_is_named_at_the_front_corner_that_overhangs() {
        let floors = footprints(&level("S../.../..E|.../.../..."));
        let place = |stagger| floors.name_places(RESTING_ANGLES, stagger)[1][0].unwrap().floor();
        assert_eq!([0.0, -4.0, 4.0].map(place), [vec2(0.0, 0.0), vec2(0.0, 2.0), vec2(2.0, 2.0)]);
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn no_cell_lies_over_an_open_cell_of_another_floor(dungeon in plain_dungeons([3, 6, 6]), round in -3.2..3.2f32, down in 0.3..1.1f32) {
            let floors = footprints(dungeon.level());
            let angles = vec2(round, down);
            let layout = FloorLayout { storeys: floors.best_stack(angles, |stack| stack.scale(vec2(950.0, 600.0))).storeys(angles), ..default() };
            let seen = |floor: usize, middle: Vec2| (rotation(angles).inverse() * layout.to_world(vec3(middle.x, floor as f32, middle.y))).xy();
            let cells = || floors.floors.iter().enumerate().flat_map(|(floor, cells)| cells.iter().map(move |&(middle, is_open)| (floor, seen(floor, middle), is_open)));
            for (floor, at, _) in cells().filter(|cell| cell.2) {
                prop_assert!(cells().all(|(other, there, _)| other == floor || at.distance(there) > 0.6));
            }
        }
    }
}
