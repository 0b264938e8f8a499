//! What there is to see in each view, and where it lies as the camera sees it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::{
    app::{
        art::{CORNERS, STONES_ALONG_PLINTH, WALL_DEPTH},
        scene::{
            layout::{Storeys, ground_of, whole_rise},
            stacking::{Footprints, NamePlaces, RESTING_ANGLES, rotation, usual_room},
        },
        state::{EXPLODED_SIDE, ShownLevel, View, ViewPlan, Viewpoint, is_small},
    },
    dungeon::{Cell, Grid, Level, Size, Tile},
};

/// A floor is shown whole if that leaves a cell this many points. In play a cell is never given fewer than the second.
const LEAST_TO_FIT: f32 = 26.0;
const LEAST_IN_PLAY: f32 = 36.0;
/// The points that a cell takes where the camera follows the player over a floor that is not shown whole.
const FOLLOWING_SCALE: f32 = 50.0;
/// The slice of a larger floor shows only this many rows and columns; the whole view shows the rest.
const SLICE_SIDE: f32 = 144.0;
/// The cells across the screen and into it that are kept around the player, of floors too large to read at once,
/// and the most that are kept to hold a route.
const SURROUNDINGS: [Vec2; 2] = [vec2(19.0, 7.0), vec2(19.0, 11.0)];

/// The angle round and the angle down at which each view starts: facing north, turned a little to show depth.
pub(super) fn resting_angles(view: View) -> Vec2 {
    match view {
        View::Slice => vec2(0.2, 0.74),
        View::Exploded => RESTING_ANGLES,
        View::Whole => vec2(0.55, 0.56),
        View::FirstPerson => vec2(0.0, 0.2),
    }
}

/// The turn to the other side of north that the whole view takes, if it would see the way to the exit end on.
pub(super) fn swing(start: Cell, exit: Cell) -> f32 {
    let way = (ground_of(exit) - ground_of(start)).xz();
    let usual = resting_angles(View::Whole).x;
    let across = |angle| way.dot(Vec2::from_angle(angle)).abs();
    if across(-usual) > 2.5 * across(usual) { -2.0 * usual } else { 0.0 }
}

/// The turn from the whole view's usual angles at which a route hides least of itself. North stays up the screen,
/// and the eye stays low enough to see height.
pub(super) fn clearest_turn(route: &[Cell], rise: f32) -> Vec2 {
    let usual = resting_angles(View::Whole);
    let hidden = |angles: Vec2| {
        let to_view = rotation(angles).inverse();
        let points =
            Vec::from_iter(route.iter().map(|&cell| (to_view * (ground_of(cell) * vec3(1.0, rise, 1.0))).xy()));
        let near = |(index, point): (usize, &Vec2)| {
            let overlaps = points.iter().skip(index + 4).map(|later| (1.3 - later.distance(*point)).max(0.0));
            // The beginning is needed first.
            overlaps.sum::<f32>() / (index as f32 + 30.0)
        };
        points.iter().enumerate().map(near).sum::<f32>() + angles.distance(usual) * 1e-3
    };
    let around = [0.7, 0.55, 0.4, 0.25].into_iter().flat_map(|turn| [turn, -turn]);
    let tried = around.flat_map(|turn| [0.34, 0.45, 0.56].map(|pitch| vec2(turn, pitch)));
    let best = tried.map(|angles| (angles, hidden(angles))).min_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(Vec2::ZERO, |(angles, _)| angles - usual)
}

/// From a cell to the middle of the air around it on its floor, so that the view of a cave need not be half blank rock.
pub(super) fn toward_air(grid: &Grid, cell: Cell) -> Vec3 {
    const REACH: i32 = 10;
    let around = (-REACH..=REACH).flat_map(|rows| (-REACH..=REACH).map(move |columns| ivec3(columns, 0, rows)));
    let air = around.filter(|way| grid.tile_near(cell, [0, way.z, way.x]) != Tile::Rock);
    let (sum, count) = air.fold((Vec3::ZERO, 0.0f32), |(sum, count), way| (sum + way.as_vec3(), count + 1.0));
    sum / count.max(1.0)
}

/// The part of each floor that is on show, around `followed`, as columns and rows.
pub(super) fn region(view: View, size: Size, followed: Vec2) -> [Vec2; 2] {
    let extent = uvec2(size.columns(), size.rows()).as_vec2();
    let most = match view {
        View::Slice => SLICE_SIDE,
        View::Exploded => EXPLODED_SIDE as f32,
        View::Whole | View::FirstPerson => return [Vec2::ZERO, extent],
    };
    // It moves in whole patches, which the scene builds in.
    let low = (((followed - most / 2.0) / 16.0).round() * 16.0)
        .clamp(Vec2::ZERO, (((extent - most) / 16.0).ceil() * 16.0).max(Vec2::ZERO));
    [low, (low + most).min(extent)]
}

/// The columns and rows around `followed` and as much of the way `ahead` as fits, for a camera that is turned by some quarters.
pub(super) fn surroundings(size: Size, followed: Vec2, ahead: impl Iterator<Item = Vec2>, quarters: i32) -> [Vec2; 2] {
    let extent = uvec2(size.columns(), size.rows()).as_vec2();
    let [least, most] = SURROUNDINGS.map(|sides| if quarters % 2 == 0 { sides } else { sides.yx() });
    let around = |point: Vec2| Rect::from_center_size(point, Vec2::splat(3.0));
    let grown = ahead.scan(around(followed), |held, point| {
        *held = held.union(around(point));
        held.size().cmple(most).all().then_some(*held)
    });
    let held = grown.last().unwrap_or(around(followed));
    let sides = held.size().ceil().max(least).min(extent);
    let low = (held.center() - sides / 2.0).round().clamp(Vec2::ZERO, extent - sides);
    [low, low + sides]
}

/// All that a framing depends on, besides the level.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Subject {
    pub viewpoint: Viewpoint,
    pub region: [Vec2; 2],
    pub angles: Vec2,
    /// In points.
    pub screen: Vec2,
    pub with_blanks: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Framing {
    pub storeys: Storeys,
    /// Around what is worth seeing, in the world's units, with x to the camera's right and y up.
    pub bounds: Rect,
    /// The size of those bounds at the nearest quarter turn, which keeps the scale steady during a drag.
    pub steady_size: Vec2,
    pub names: NamePlaces,
}

impl Framing {
    pub fn new(level: &Level, subject: Subject) -> Self {
        let Subject { viewpoint, region, angles, screen, with_blanks } = subject;
        let size = level.size();
        let floors = viewpoint.floors(size);
        let [lowest, highest] = [*floors.start() as f32, *floors.end() as f32];
        let resting = resting_angles(viewpoint.view);
        // Deciding at the nearest quarter turn keeps the picture steady while it is dragged round.
        let squared = resting + Vec2::X * ((angles.x - resting.x) / FRAC_PI_2).round() * FRAC_PI_2;
        if viewpoint.view == View::Exploded {
            let footprints = Footprints::of(level, floors, region, with_blanks);
            let stack = footprints.stack(angles, footprints.best_stack(squared, usual_room(screen)).shift);
            let storeys = stack.storeys(angles);
            let first = (rotation(angles).inverse() * storeys.step * lowest).xy();
            return Self {
                storeys,
                bounds: Rect::from_corners(stack.bounds.min + first, stack.bounds.max + first),
                steady_size: stack.bounds.size(),
                names: footprints.name_places(angles),
            };
        }
        let rise = if viewpoint.view == View::Whole { whole_rise(size) } else { 1.0 };
        let [low, high] = [(region[0], lowest * rise - WALL_DEPTH), (region[1], highest * rise + 0.9)]
            .map(|(corner, y)| vec3(corner.x, y, corner.y));
        let mut points = Vec::new();
        if viewpoint.view == View::Whole && is_small(&level.grid) {
            let open = size.all_cells().filter(|&cell| level.grid.tile(cell) != Tile::Rock);
            points.extend(open.map(|cell| ground_of(cell) * vec3(1.0, rise, 1.0)).flat_map(|at| [at, at + Vec3::Y]));
        } else {
            points.extend(
                (0..8).map(|corner| {
                    Vec3::select(BVec3::new(corner & 1 == 0, corner & 2 == 0, corner & 4 == 0), low, high)
                }),
            );
            if viewpoint.view == View::Whole {
                let rim = (high - low).xz().max_element() / STONES_ALONG_PLINTH;
                let middle = low.midpoint(high).xz();
                let half = (high - low).xz() / 2.0 + rim;
                points.extend(CORNERS.map(|corner| (middle + corner * half).extend(-rim * WALL_DEPTH).xzy()));
            }
        }
        let bounds = |angles| bounds_of(points.iter().copied(), angles);
        Self { storeys: Storeys::even(rise), bounds: bounds(angles), steady_size: bounds(squared).size(), ..default() }
    }

    /// Closes in on some cells of the whole view, and on enough around the first to see its neighbours.
    pub fn closed_in(self, cells: &[Cell], angles: Vec2) -> Self {
        let points = cells.iter().map(|&cell| ground_of(cell) * vec3(1.0, self.storeys.step.y, 1.0));
        let bounds = bounds_of(points.clone().flat_map(|at| [at, at + Vec3::Y * 6.0]), angles)
            .inflate(1.5)
            .union(bounds_of(points.take(1), angles).inflate(6.0));
        Self { bounds, steady_size: bounds.size().min(self.steady_size), ..self }
    }
}

/// The points a cell before anyone zooms, given those at which all would `fit`. A floor too large to read at once is
/// shown in part, around the player.
pub(super) fn resting_scale(fit: f32, plan: &ViewPlan) -> f32 {
    match plan.draws_one_floor {
        true if fit < LEAST_TO_FIT => FOLLOWING_SCALE,
        true if !plan.is_editing => fit.max(LEAST_IN_PLAY),
        _ => fit,
    }
}

fn bounds_of(points: impl Iterator<Item = Vec3>, angles: Vec2) -> Rect {
    let to_view = rotation(angles).inverse();
    let seen = points.map(|point| Rect::from_center_half_size((to_view * point).xy(), Vec2::splat(0.5)));
    seen.reduce(|all, point| all.union(point)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0))
}

/// A framing, kept until its subject or the level changes.
#[derive(Default)]
pub(super) struct KeptFraming(Option<(Subject, [u64; 2])>, Framing);

impl KeptFraming {
    pub fn of(&mut self, shown: &ShownLevel, subject: Subject) -> Framing {
        let version = (subject, [shown.revision(), shown.sightings()]);
        if self.0.replace(version) != Some(version) {
            // In the dark a small level keeps its place on the screen. Of a large one, what has been seen fills it.
            let is_steady = subject.viewpoint.view == View::Slice || shown.is_small();
            self.1 = Framing::new(if is_steady { shown.in_the_light() } else { shown.level() }, subject);
        }
        self.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_surroundings_are_wide_across_the_screen_hold_the_player_and_stay_in_the_level() {
        let size = Size::new([3, 30, 30], crate::dungeon::CellLimit::Window).unwrap();
        let alone = |followed, quarters| surroundings(size, followed, std::iter::empty(), quarters);
        assert_eq!(alone(vec2(10.5, 10.5), 0), [vec2(1.0, 7.0), vec2(20.0, 14.0)]);
        assert_eq!(alone(vec2(29.5, 0.5), -1), [vec2(23.0, 0.0), vec2(30.0, 19.0)]);
    }

    #[test]
    fn the_surroundings_stretch_along_a_route_but_never_lose_the_player() {
        let size = Size::new([3, 30, 30], crate::dungeon::CellLimit::Window).unwrap();
        let rows = |moves: u8| {
            let north = (1..=moves).map(|step| vec2(10.5, 20.5 - f32::from(step)));
            surroundings(size, vec2(10.5, 20.5), north, 0).map(|corner| corner.y)
        };
        assert_eq!([4, 6, 20].map(rows), [[15.0, 22.0], [13.0, 22.0], [11.0, 22.0]]);
    }

    #[test]
    fn the_whole_view_swings_only_where_it_would_look_along_the_way_to_the_exit() {
        let swings = |[row, column]: [u32; 2]| swing(Cell::new(0, 9, 9), Cell::new(5, row, column)) != 0.0;
        assert_eq!([[18, 3], [0, 15], [18, 15], [9, 0], [9, 9]].map(swings), [true, true, false, false, false]);
    }

    #[test]
    fn the_whole_view_turns_only_if_a_route_would_hide_itself() {
        let mut route = Vec::from_iter((0..12).map(|column| Cell::new(0, 0, column)));
        assert_eq!(clearest_turn(&route, 1.0), Vec2::ZERO);
        // From the usual angles this second lane lies on the first.
        route.extend((0..12).map(|column| Cell::new(3, 4, column)));
        assert_ne!(clearest_turn(&route, 1.0), Vec2::ZERO);
    }

    #[test]
    fn the_view_leans_toward_the_air() {
        let grid = crate::dungeon::testing::level("S...E/#####").grid;
        assert_eq!([0, 2].map(|column| toward_air(&grid, Cell::new(0, 0, column))), [Vec3::X * 2.0, Vec3::ZERO]);
    }
}
