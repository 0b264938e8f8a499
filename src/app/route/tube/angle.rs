//! Chooses how a route is seen: from the angle at which it hides least of itself, and no more simplified than it must be.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::course::{Course, Link};
use crate::{
    app::scene::{RouteAngle, rotation},
    itinerary::Itinerary,
};

/// Each list begins with what is best when nothing is hidden either way. No turn looks along a row or a diagonal.
const TURNS: [f32; 4] = [0.5, -0.5, 0.3, -0.3];
const QUARTERS: [f32; 4] = [0.0, 1.0, -1.0, 2.0];
const PITCHES: [f32; 4] = [0.45, 0.35, 0.56, 0.28];
const RISES: [f32; 5] = [1.5, 1.15, 0.9, 2.2, 0.65];
/// A route on one floor has no height to show, and is best seen from above.
const FROM_ABOVE: RouteAngle = RouteAngle { angles: vec2(0.3, 0.95), rise: 1.6 };
/// How much more of the route may be hidden, for each place that a choice is nearer the front of its list.
const WORTH_OF_A_PLACE: f32 = 0.003;
/// And for a picture that is twice as wide. A tall route would otherwise be a thread down the middle of the window.
const WORTH_OF_WIDTH: f32 = 0.035;

/// The points that a route has in a window of the usual size. It is fixed, so that an export makes the same choice.
const ROOM: Vec2 = vec2(860.0, 550.0);
const LARGEST_CELL: f32 = 116.0;
/// The screen is ruled in squares of so many points. Parts in the same square or the next get in each other's way.
const SQUARE: f32 = 7.0;
/// Unless they are within this many points along the line, where they only form a corner.
const CORNER: f32 = 34.0;

/// A course can be read if no more than this share of it is in the way of the rest, and a stride has so many points.
const MOST_HIDDEN: f32 = 0.2;
/// With fewer points a stride than this, less may be hidden: there are more turns, and a knot is harder to undo.
const AMPLE_POINTS_A_STRIDE: f32 = 24.0;
const LEAST_POINTS_A_STRIDE: f32 = 6.0;
const MOST_LINKS: usize = 2500;

pub(super) fn readable_course(route: &Itinerary, fixed: Option<RouteAngle>) -> (Course, RouteAngle) {
    let mut stride = 1;
    loop {
        let course = Course::of(route, stride);
        let [low, high] = course.bounds();
        // No longer stride could make it simpler.
        let is_simplest = stride as f32 > (high - low).max_element();
        if course.points.len() <= MOST_LINKS || is_simplest {
            let mut links = course.links();
            links.retain(|link| !link.is_repeated && !link.to.is_by_portal);
            let angles = match fixed {
                Some(angle) => vec![(angle, 0.0)],
                None if low.y == high.y => vec![(FROM_ABOVE, 0.0)],
                None => candidates(),
            };
            // Where the first angle is hopeless so are the others, and trying them is what takes the time.
            if is_simplest || Sight::of(&links, angles[0].0).hidden < 3.0 * MOST_HIDDEN {
                let (angle, sight) = clearest(&links, &angles);
                let points = sight.scale * stride as f32;
                let may_be_hidden = MOST_HIDDEN * (points / AMPLE_POINTS_A_STRIDE).min(1.0);
                if is_simplest || (sight.hidden <= may_be_hidden && points >= LEAST_POINTS_A_STRIDE) {
                    return (course, angle);
                }
            }
        }
        stride += (stride / 3).max(1);
    }
}

/// Each with how much it is held against it that it is not the first choice.
fn candidates() -> Vec<(RouteAngle, f32)> {
    let mut all = Vec::new();
    for (first, quarters) in QUARTERS.into_iter().enumerate() {
        for (second, turn) in TURNS.into_iter().enumerate() {
            for (third, pitch) in PITCHES.into_iter().enumerate() {
                for (fourth, rise) in RISES.into_iter().enumerate() {
                    let angle = RouteAngle { angles: vec2(turn + quarters * FRAC_PI_2, pitch), rise };
                    all.push((angle, (first + second + third + fourth) as f32 * WORTH_OF_A_PLACE));
                }
            }
        }
    }
    all
}

fn clearest(links: &[Link], angles: &[(RouteAngle, f32)]) -> (RouteAngle, Sight) {
    let mut best = (angles[0].0, Sight::of(links, angles[0].0));
    let mut least = best.1.fault() + angles[0].1;
    for &(angle, handicap) in &angles[1..] {
        let sight = Sight::of(links, angle);
        if sight.fault() + handicap < least {
            least = sight.fault() + handicap;
            best = (angle, sight);
        }
    }
    best
}

/// How a course looks from one angle, when it fills the room.
struct Sight {
    /// The share of its length that runs into an earlier part.
    hidden: f32,
    /// Points a cell.
    scale: f32,
}

impl Sight {
    fn fault(&self) -> f32 {
        self.hidden - WORTH_OF_WIDTH * self.scale.log2()
    }

    fn of(links: &[Link], angle: RouteAngle) -> Self {
        let to_view =
            Mat3::from_quat(rotation(angle.angles).inverse()) * Mat3::from_diagonal(vec3(1.0, angle.rise, 1.0));
        let seen: Vec<[Vec2; 2]> =
            links.iter().map(|link| [link.from, link.to].map(|end| (to_view * end.at).xy())).collect();
        let mut bounds = seen.iter().flatten().fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
        // Its shadow takes room too.
        let lowest = links.iter().map(|link| link.to.at.y).fold(f32::MAX, f32::min);
        for link in links {
            bounds = bounds.union_point((to_view * link.to.at.with_y(lowest - 1.0)).xy());
        }
        let scale = (ROOM / bounds.size().max(Vec2::ONE)).min_element().min(LARGEST_CELL);

        // How far along the line each square was first passed. A border of squares is left all round.
        let columns = (ROOM.x / SQUARE) as usize + 4;
        let mut first_passed = vec![f32::MAX; columns * ((ROOM.y / SQUARE) as usize + 4)];
        let mut along = 0.0;
        let mut hidden = 0.0;
        for ends in seen {
            let [from, to] = ends.map(|end| (end - bounds.min) * scale);
            let samples = (from.distance(to) / SQUARE).ceil().max(1.0);
            let length = from.distance(to) / samples;
            for sample in 0..samples as u32 {
                let square = (from.lerp(to, sample as f32 / samples) / SQUARE).as_uvec2() + 1;
                let index = square.y as usize * columns + square.x as usize;
                let around = [index - columns, index, index + columns].map(|row| &first_passed[row - 1..=row + 1]);
                if around.iter().any(|row| row.iter().any(|&earlier| earlier < along - CORNER)) {
                    hidden += length;
                }
                first_passed[index] = first_passed[index].min(along);
                along += length;
            }
        }
        Self { hidden: hidden / along.max(1.0), scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{CellLimit, Dungeon, Exits, Size, testing::dungeon},
        generate::{Request, Style, generate},
    };

    fn route_through_maze(sides: [u64; 3], seed: &str) -> Itinerary {
        let size = Size::new(sides, CellLimit::Window).unwrap();
        let request = Request {
            size,
            seed: seed.into(),
            style: Style::Maze,
            minutes: None,
            keys: 0,
            trapped: false,
            exits: Exits::Marked,
        };
        Itinerary::through(&Dungeon::new(generate(&request, 0, &default()).unwrap()).unwrap())
    }

    #[test]
    fn a_small_maze_is_drawn_move_by_move_from_an_angle_that_hides_less_than_most() {
        let route = route_through_maze([7, 11, 11], "class");
        let (course, angle) = readable_course(&route, None);
        let hidden = |angle| Sight::of(&course.links(), angle).hidden;
        let mut all: Vec<f32> = candidates().into_iter().map(|(angle, _)| hidden(angle)).collect();
        all.sort_by(f32::total_cmp);
        assert!(course.is_exact());
        assert!(hidden(angle) < 0.7 * all[all.len() / 2], "{} against {all:?}", hidden(angle));
    }

    #[test]
    fn a_route_that_fills_its_block_is_simplified_until_it_can_be_read() {
        let (course, angle) = readable_course(&route_through_maze([41, 41, 41], "knot"), None);
        let mut links = course.links();
        links.retain(|link| !link.is_repeated);
        assert!(!course.is_exact() && links.len() > 10);
        assert!(Sight::of(&links, angle).hidden <= MOST_HIDDEN);
    }

    #[test]
    fn a_fixed_angle_is_kept_and_a_route_of_one_portal_has_an_angle_too() {
        let fixed = RouteAngle { angles: vec2(1.0, 0.4), rise: 2.0 };
        assert_eq!(readable_course(&Itinerary::through(&dungeon("S.|#E")), Some(fixed)).1, fixed);
        assert!(readable_course(&Itinerary::through(&dungeon("S1#1E")), None).0.is_exact());
    }
}
