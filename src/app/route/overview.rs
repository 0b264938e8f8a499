//! The gist of a route that winds through a large level, for the whole view, where its every turn would be a knot.

use bevy::prelude::*;

use crate::{
    app::scene::{MOST_STEPS_IN_WHOLE, ground_of},
    itinerary::Step,
};

/// Each point of the gist is the mean of the cells within so many moves of it.
const REACH: usize = 9;

/// A smooth line with a point for each cell of the route, or none if the route is direct enough to follow as it is.
pub(super) fn gist(steps: &[Step]) -> Option<Vec<Vec3>> {
    let first = steps.first()?.from;
    let is_winding = steps.len() > (2 * first.distance(steps.last()?.to()) as usize).max(60);
    if !is_winding {
        return None;
    }
    let drawn = steps.iter().take(MOST_STEPS_IN_WHOLE).map(Step::to);
    let cells: Vec<Vec3> = [first].into_iter().chain(drawn).map(ground_of).collect();
    Some(smoothed(&smoothed(&cells, REACH), REACH / 3))
}

/// The ends stay where they are.
fn smoothed(points: &[Vec3], reach: usize) -> Vec<Vec3> {
    let mean = |index: usize| {
        let reach = reach.min(index).min(points.len() - 1 - index);
        points[index - reach..=index + reach].iter().sum::<Vec3>() / (2 * reach + 1) as f32
    };
    (0..points.len()).map(mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, itinerary::Itinerary};

    fn gist_of(picture: &str) -> Option<Vec<Vec3>> {
        gist(Itinerary::through(&dungeon(picture)).steps())
    }

    #[test]
    fn only_a_winding_route_has_a_gist_which_joins_its_ends_and_is_much_shorter() {
        assert_eq!(gist_of(&format!("S{}E", ".".repeat(99))), None);
        let line = gist_of(&format!("S####/{}E####", "...../####./...../.####/".repeat(8))).unwrap();
        assert_eq!([line[0], line[line.len() - 1]], [vec3(0.5, 0.0, 0.5), vec3(0.5, 0.0, 33.5)]);
        let length: f32 = line.array_windows().map(|[from, to]| from.distance(*to)).sum();
        assert!(length < line.len() as f32 / 2.0, "{length}");
    }
}
