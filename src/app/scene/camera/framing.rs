//! What there is to see in each view, and where it lies as the camera sees it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::{
    app::{
        art::WALL_DEPTH,
        scene::{
            layout::{Storeys, ground_of},
            stacking::{Footprints, NamePlaces, RESTING_ANGLES, rotation},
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

/// How the whole view looks at a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RouteAngle {
    /// Round, then down.
    pub angles: Vec2,
    /// How far apart floors are, in cells.
    pub rise: f32,
}

/// What the route's tube asks of the camera.
#[derive(Resource, Default)]
pub(crate) struct RouteFraming {
    /// There is none while there is no tube.
    pub angle: Option<RouteAngle>,
    /// The points of the grid that are to be kept in view.
    pub outline: Vec<Vec3>,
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
    /// The room that floors are stacked for, in points.
    pub screen: Vec2,
    pub with_blanks: bool,
    /// How far apart the whole view sets floors.
    pub rise: f32,
    /// How far each stacked floor is to lie to the right of the one below, if that is not left to the screen's shape.
    pub stagger: Option<f32>,
}

#[derive(Clone, Default)]
pub(super) struct Framing {
    /// Around each stacked floor, from the top left corner of the bounds.
    pub floors: Vec<bevy_egui::egui::Rect>,
    pub storeys: Storeys,
    /// Around what is worth seeing, in the world's units, with x to the camera's right and y up.
    pub bounds: Rect,
    /// The size of those bounds at the nearest quarter turn, which keeps the scale steady during a drag.
    pub steady_size: Vec2,
    pub names: NamePlaces,
    /// How far each stacked floor lies to the right of the one below.
    pub stagger: f32,
}

impl Framing {
    pub fn new(level: &Level, subject: Subject) -> Self {
        let Subject { viewpoint, region, angles, screen, with_blanks, rise, stagger } = subject;
        let size = level.size();
        let floors = viewpoint.floors(size);
        let [lowest, highest] = [*floors.start() as f32, *floors.end() as f32];
        let resting = resting_angles(viewpoint.view);
        // Deciding at the nearest quarter turn keeps the picture steady while it is dragged round.
        let squared = resting + Vec2::X * ((angles.x - resting.x) / FRAC_PI_2).round() * FRAC_PI_2;
        if viewpoint.view == View::Exploded {
            let footprints = Footprints::of(level, floors, region, with_blanks);
            let stagger =
                stagger.unwrap_or_else(|| footprints.best_stack(squared, |stack| stack.scale_in_window(screen)).shift);
            let stack = footprints.stack(angles, stagger);
            let storeys = stack.storeys(angles);
            let first = (rotation(angles).inverse() * storeys.step * lowest).xy();
            return Self {
                storeys,
                bounds: Rect::from_corners(stack.bounds.min + first, stack.bounds.max + first),
                steady_size: stack.bounds.size(),
                names: footprints.name_places(angles, stagger),
                stagger,
                floors: stack.floors,
            };
        }
        let rise = if viewpoint.view == View::Whole { rise } else { 1.0 };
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
        }
        let bounds = |angles| bounds_of(points.iter().copied(), angles);
        Self { storeys: Storeys::even(rise), bounds: bounds(angles), steady_size: bounds(squared).size(), ..default() }
    }

    /// Around a route, and not its level. While it is turned by hand it is never larger than at its chosen angle.
    pub fn of_route(outline: &[Vec3], chosen: RouteAngle, angles: Vec2) -> Self {
        let points = outline.iter().map(|&point| point * vec3(1.0, chosen.rise, 1.0));
        let bounds = bounds_of(points.clone(), angles);
        let steady_size = bounds_of(points, chosen.angles).size().max(bounds.size());
        Self { storeys: Storeys::even(chosen.rise), bounds, steady_size, ..default() }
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
        self.1.clone()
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
    fn the_view_leans_toward_the_air() {
        let grid = crate::dungeon::testing::level("S...E/#####").grid;
        assert_eq!([0, 2].map(|column| toward_air(&grid, Cell::new(0, 0, column))), [Vec3::X * 2.0, Vec3::ZERO]);
    }

    #[test]
    fn a_stagger_that_is_given_is_kept_on_a_screen_of_any_shape() {
        let deep = crate::dungeon::testing::level(&["S../.../.../.../.../.../..E"; 3].join("|"));
        let viewpoint = Viewpoint { view: View::Exploded, floor: 0 };
        let subject = Subject { viewpoint, region: [Vec2::ZERO, vec2(3.0, 7.0)], angles: RESTING_ANGLES, ..default() };
        let sideways =
            |screen, stagger| Framing::new(&deep, Subject { screen, stagger, ..subject }).storeys.step.xz().length();
        assert!(sideways(vec2(1280.0, 720.0), None) > 1.0);
        assert_eq!(sideways(vec2(1280.0, 720.0), Some(0.0)), 0.0);
    }
}
