//! The paths and marks on show, which the scene and the maps each draw in their own way.

use std::sync::Arc;

use bevy::prelude::*;

use super::{marks::Mark, shown_level::LevelShown};
use crate::{
    dungeon::{Cell, State},
    itinerary::{Itinerary, Step},
    search::ExitDistances,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SceneOverlay>()
        .add_observer(|_: On<LevelShown>, mut overlay: ResMut<SceneOverlay>| *overlay = default());
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct SceneOverlay {
    /// Later ones are drawn over earlier ones.
    pub paths: Vec<PathOverlay>,
    pub marks: Vec<Mark>,
    /// The route in one piece, while it is on show. The whole view draws this in place of the paths of a route.
    pub whole_route: Option<PathOverlay>,
    /// The lantern travels by itself, or is scrubbed along a strip.
    pub is_followed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathStyle {
    Route,
    /// A route that draws itself from its end back, as the timeline goes on.
    Found,
    /// Moves that get a player stuck, or caught.
    DeadEnd,
    /// The way to a cell that is pointed at.
    Pointed,
    /// The moves that a click or a drag would make.
    Offered,
    /// The part of a route that the lantern has left behind.
    Travelled,
    /// A player's run, a little to one side so that it shows next to a route.
    Beside,
    /// A player's last moves, fading toward the oldest.
    Trail,
}

#[derive(Clone, Debug)]
pub(crate) struct PathOverlay {
    pub style: PathStyle,
    /// Shared, so that a long one is copied and compared at once.
    pub itinerary: Arc<Itinerary>,
    /// The steps after these are thin and faint.
    pub bold_steps: usize,
}

impl PartialEq for PathOverlay {
    fn eq(&self, other: &Self) -> bool {
        let has_same_steps = Arc::ptr_eq(&self.itinerary, &other.itinerary) || self.steps() == other.steps();
        self.style == other.style && self.bold_steps == other.bold_steps && has_same_steps
    }
}

impl PathOverlay {
    /// The route ahead is worked out again after every move, so only this much of it is.
    pub const MOST_STEPS_AHEAD: usize = 20_000;

    /// Bold all the way.
    pub fn new(style: PathStyle, itinerary: impl Into<Arc<Itinerary>>) -> Self {
        let itinerary = itinerary.into();
        Self { style, bold_steps: itinerary.minutes(), itinerary }
    }

    /// A route still to be walked.
    pub fn ahead(itinerary: Itinerary) -> Self {
        Self::new(PathStyle::Route, itinerary).untangled()
    }

    /// One that doubles back would be a tangle, so only its first segment is bold.
    pub fn untangled(mut self) -> Self {
        if self.itinerary.doubles_back()
            && let Some(first) = self.itinerary.segments().next()
        {
            self.bold_steps = first.minutes.end;
        }
        self
    }

    pub fn shortest_ahead(exit_distances: &ExitDistances, from: State) -> Self {
        Self::ahead(Itinerary::shortest(exit_distances, from, Self::MOST_STEPS_AHEAD))
    }

    /// The shortest route from the start, to be looked at as a whole.
    pub fn shortest(exit_distances: &ExitDistances) -> Self {
        Self::new(
            PathStyle::Route,
            Itinerary::shortest(exit_distances, exit_distances.dungeon().start(), Self::MOST_STEPS_AHEAD),
        )
    }

    pub fn steps(&self) -> &[Step] {
        self.itinerary.steps()
    }
}

impl SceneOverlay {
    pub fn route(&self) -> Option<&Itinerary> {
        let route = self.paths.iter().find(|path| path.style == PathStyle::Route && !path.steps().is_empty())?;
        Some(&route.itinerary)
    }

    pub fn route_steps(&self) -> &[Step] {
        self.route().map_or(&[], Itinerary::steps)
    }

    /// The cells that the route enters before it leaves its floor.
    pub fn way_to_next_climb(&self) -> impl Iterator<Item = Cell> {
        self.route().into_iter().flat_map(Itinerary::steps_on_first_floor).map(Step::to)
    }

    /// Where the route ends.
    pub fn destination(&self) -> Option<Cell> {
        let steps = self.whole_route.as_ref().map_or(self.route_steps(), PathOverlay::steps);
        steps.last().map(Step::to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn only_a_route_that_doubles_back_is_thin_after_its_first_segment() {
        let bold_and_all = |picture| {
            let path = PathOverlay::ahead(Itinerary::through(&dungeon(picture)));
            (path.bold_steps, path.steps().len())
        };
        assert_eq!(bold_and_all("S.L.+E"), (5, 5));
        assert_eq!(bold_and_all("L.S.+E"), (2, 7));
    }
}
