//! Sets floors one above another on the screen, as closely and as large as they can be without hiding each other.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    camera::Viewport,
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
/// The points across and down that cards, panels and buttons usually take.
const USUAL_PANELS: Vec2 = vec2(330.0, 110.0);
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
}

impl Stack {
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

    /// A floor that falls into parts, one behind another, would read as several. So each part is named, at its left.
    pub fn name_places(&self, angles: Vec2) -> NamePlaces {
        let right = (rotation(angles) * Vec3::X).xz();
        let depth = |middle: &Vec2| if right.x.abs() > right.y.abs() { middle.y } else { middle.x };
        std::array::from_fn(|floor| {
            let mut middles: Vec<Vec2> =
                self.floors.get(floor).into_iter().flatten().map(|&(middle, _)| middle).collect();
            middles.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
            let mut parts = middles.chunk_by(|a, b| depth(b) - depth(a) < 1.5);
            std::array::from_fn(|_| parts.next()?.iter().copied().min_by(|a, b| a.dot(right).total_cmp(&b.dot(right))))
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

    /// The stack that makes cells largest in `room`.
    pub fn best_stack(&self, angles: Vec2, room: Vec2) -> Stack {
        let floors = self.silhouettes(angles);
        let upright = stack(&floors, 0.0);
        let reach = (upright.bounds.width() / STRIP) as i16 + 2;
        let gain_needed = if self.has_heavy_things { WORTH_STAGGERING_A_PUZZLE } else { WORTH_STAGGERING_A_MAZE };
        let worth = |stack: &Stack| {
            stack.scale(room) / if stack.shift == 0.0 { 1.0 } else { gain_needed + stack.shift.abs() * 0.006 }
        };
        let staggered = (-reach..=reach).map(|strips| stack(&floors, f32::from(strips) * STRIP));
        staggered.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(upright)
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
    Stack {
        shift,
        rises: std::array::from_fn(|step| places.get(step + 1).map_or(LEAST_RISE, |above| above.y - places[step].y)),
        bounds: placed.reduce(|all, floor| all.union(floor)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0)),
    }
}

/// The room that floors are stacked for. It leaves out cards that come and go, which must not make floors slide.
pub(super) fn usual_room(screen: Vec2) -> Vec2 {
    (screen - USUAL_PANELS).max(Vec2::ONE)
}

/// The view in which a mode opens on a level, in a window of this size.
pub(crate) fn usual_view(level: &Level, mode: Mode, viewport: &Viewport) -> View {
    const MOST_CELLS_IN_A_SLICE: usize = 128 * 128;
    let size = level.size();
    let screen = vec2(viewport.screen.width(), viewport.screen.height());
    if fits_at_once(level, screen, mode == Mode::Edit) {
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
    let room = usual_room(screen);
    let whole = [Vec2::ZERO, uvec2(size.columns(), size.rows()).as_vec2()];
    *floors.end() + 1 == size.floors()
        && size.rows().max(size.columns()) <= EXPLODED_SIDE
        && Footprints::of(level, floors, whole, with_blanks).best_stack(RESTING_ANGLES, room).scale(room) >= LEGIBLE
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
    fn every_shipped_level_but_the_two_caves_opens_with_all_its_floors_in_view() {
        let entries = built_in_packs().into_iter().flat_map(|pack| pack.entries);
        let too_large: Vec<String> = entries
            .filter(|entry| !fits_at_once(&entry.level, vec2(1280.0, 720.0), false))
            .map(|entry| entry.title)
            .collect();
        assert_eq!(too_large, ["Hollow Hill", "Thirty Cubed"]);
    }

    #[test]
    fn deep_narrow_floors_go_side_by_side_and_wide_ones_stay_upright() {
        let shift = |floor: &str| {
            footprints(&level(&[floor; 3].join("|"))).best_stack(RESTING_ANGLES, vec2(950.0, 600.0)).shift.abs()
        };
        assert!(shift(&["..."; 12].join("/")) > 3.0);
        assert_eq!(shift(&["............"; 3].join("/")), 0.0);
    }

    #[test]
    fn a_floor_in_two_parts_is_named_at_both_while_one_lies_behind_the_other() {
        let floors = footprints(&level("S/././././E|./#/#/#/#/."));
        let names = |angles| floors.name_places(angles).map(|places| places.iter().flatten().count());
        assert_eq!(names(RESTING_ANGLES)[..3], [1, 2, 0]);
        assert_eq!(names(RESTING_ANGLES + Vec2::X * std::f32::consts::FRAC_PI_2)[..3], [1, 1, 0]);
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn no_cell_lies_over_an_open_cell_of_another_floor(dungeon in plain_dungeons([3, 6, 6]), round in -3.2..3.2f32, down in 0.3..1.1f32) {
            let floors = footprints(dungeon.level());
            let angles = vec2(round, down);
            let layout = FloorLayout { storeys: floors.best_stack(angles, vec2(950.0, 600.0)).storeys(angles), ..default() };
            let seen = |floor: usize, middle: Vec2| (rotation(angles).inverse() * layout.to_world(vec3(middle.x, floor as f32, middle.y))).xy();
            let cells = || floors.floors.iter().enumerate().flat_map(|(floor, cells)| cells.iter().map(move |&(middle, is_open)| (floor, seen(floor, middle), is_open)));
            for (floor, at, _) in cells().filter(|cell| cell.2) {
                prop_assert!(cells().all(|(other, there, _)| other == floor || at.distance(there) > 0.6));
            }
        }
    }
}
