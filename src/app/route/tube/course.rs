//! The line that a tube takes: every move of a route, or where that would be a knot, its course in longer strides.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::{
    app::scene::ground_of,
    itinerary::{Itinerary, StepKind},
};

/// A simplified course leaves out a loop or a spur of up to so many strides.
const LONGEST_LOOP_LEFT_OUT: usize = 12;

pub(super) struct Course {
    pub points: Vec<Point>,
    /// The cells that one stride spans.
    pub stride: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// In the grid's units.
    pub at: Vec3,
    pub minute: usize,
    /// It is reached through a portal.
    pub is_by_portal: bool,
}

/// One straight part of a course.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: Point,
    pub to: Point,
    /// The course has passed here before, either way.
    pub is_repeated: bool,
}

impl Link {
    pub fn is_climb(self) -> bool {
        self.from.at.y != self.to.at.y && !self.to.is_by_portal
    }
}

impl Course {
    pub fn exact(route: &Itinerary, first_minute: usize) -> Self {
        let mut course = Self::of(route, 1);
        for point in &mut course.points {
            point.minute += first_minute;
        }
        course
    }

    /// It takes a stride along an axis whenever the route has got that far ahead, so it never lags by more, and its
    /// climbs stay upright. It goes exactly to each key and portal, and to the end.
    pub fn of(route: &Itinerary, stride: u32) -> Self {
        let mut here = ground_of(route.state_at(0).cell);
        let mut points = vec![Point { at: here, minute: 0, is_by_portal: false }];
        // No loop is left out across a key or a portal.
        let mut kept = 0;
        for (before, step) in route.steps().iter().enumerate() {
            let minute = before + 1;
            let is_landmark = step.kind == StepKind::Portal
                || step.after.keys != route.state_at(before).keys
                || minute == route.minutes();
            let target = ground_of(step.entered);
            let reach = if is_landmark { 1.0 } else { stride as f32 };
            for axis in [0, 2, 1] {
                if (target[axis] - here[axis]).abs() < reach {
                    continue;
                }
                here[axis] = target[axis];
                let recent = points.len().saturating_sub(LONGEST_LOOP_LEFT_OUT).max(kept);
                match points[recent..].iter().position(|point| point.at == here) {
                    Some(earlier) if stride > 1 => points.truncate(recent + earlier + 1),
                    _ => points.push(Point { at: here, minute, is_by_portal: false }),
                }
            }
            if step.kind == StepKind::Portal {
                here = ground_of(step.to());
                points.push(Point { at: here, minute, is_by_portal: true });
            }
            if is_landmark {
                kept = points.len() - 1;
            }
        }
        Self { points, stride }
    }

    pub fn is_exact(&self) -> bool {
        self.stride == 1
    }

    pub fn links(&self) -> Vec<Link> {
        let mut passed = HashSet::new();
        let link = |&[from, to]: &[Point; 2]| {
            let ends = (from.at.min(to.at).as_ivec3(), from.at.max(to.at).as_ivec3());
            Link { from, to, is_repeated: !passed.insert(ends) }
        };
        self.points.array_windows().map(link).collect()
    }

    pub fn point_at(&self, minute: f64) -> Vec3 {
        let passed = self.points.partition_point(|point| point.minute as f64 <= minute);
        let from = self.points[passed.saturating_sub(1)];
        let Some(to) = self.points.get(passed) else { return from.at };
        // An exact course waits where the route does.
        let leaves = if self.is_exact() { to.minute - 1 } else { from.minute };
        from.at.lerp(to.at, ((minute - leaves as f64) / (to.minute - leaves) as f64).max(0.0) as f32)
    }

    /// The corners of the box around it.
    pub fn bounds(&self) -> [Vec3; 2] {
        self.points.iter().fold([Vec3::MAX, Vec3::MIN], |[low, high], point| [low.min(point.at), high.max(point.at)])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{dungeon, puzzle_dungeons, seeded};

    #[test]
    fn a_winding_corridor_is_simplified_to_where_it_leads() {
        let route = Itinerary::through(&dungeon("S#...#...#E/...#...#..."));
        assert_eq!(Course::of(&route, 1).points.len(), route.minutes() + 1);
        let columns: Vec<f32> = Course::of(&route, 4).points.iter().map(|point| point.at.x.floor()).collect();
        assert_eq!(columns, [0.0, 4.0, 8.0, 10.0]);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn at_any_stride_a_course_runs_along_the_axes_through_each_key_to_the_exit(
            level in puzzle_dungeons([3, 6, 8]),
            stride in 1..5u32,
        ) {
            let route = Itinerary::through(&level);
            let course = Course::of(&route, stride);
            for Link { from, to, .. } in course.links() {
                prop_assert!(from.minute <= to.minute);
                prop_assert!(to.is_by_portal || from.at.cmpne(to.at).bitmask().count_ones() == 1);
            }
            for minute in 0..=route.minutes() {
                let takes_a_key = minute > 0 && route.state_at(minute).keys != route.state_at(minute - 1).keys;
                let cell = ground_of(route.state_at(minute).cell);
                if takes_a_key {
                    prop_assert!(course.points.iter().any(|point| point.at == cell));
                }
                if stride == 1 || minute == route.minutes() {
                    prop_assert_eq!(course.point_at(minute as f64), cell);
                }
            }
        }
    }
}
