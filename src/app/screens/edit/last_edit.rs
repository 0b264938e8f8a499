//! What the last edit did to the shortest escape.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    app::state::{CurrentGame, PathOverlay, Solution},
    dungeon::Level,
    itinerary::{Itinerary, Step, StepKind},
    say,
    search::ExitDistances,
};

struct Solved {
    level: Level,
    minutes: Option<u32>,
    /// Of a very long route, only the beginning.
    route: Itinerary,
}

impl Solved {
    fn of(exit_distances: &ExitDistances) -> Self {
        let route =
            Itinerary::shortest(exit_distances, exit_distances.dungeon().start(), PathOverlay::MOST_STEPS_AHEAD);
        Self { level: exit_distances.dungeon().level().clone(), minutes: exit_distances.verdict().minutes(), route }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Difference {
    /// Before and after.
    pub minutes: [Option<u32>; 2],
    /// After a sharp drop, the moves of the new route that make it.
    pub shortcut: Vec<Step>,
}

impl Difference {
    fn between(before: &Solved, after: &Solved) -> Self {
        let mut difference = Self { minutes: [before.minutes, after.minutes], shortcut: Vec::new() };
        if difference.is_sharp_drop() && before.level.size() == after.level.size() {
            let old: BTreeSet<_> = before.route.steps().iter().map(Step::ends).collect();
            let is_edited = |cell| before.level.grid.tile(cell) != after.level.grid.tile(cell);
            let is_new = |step: &&Step| !old.contains(&step.ends()) || step.ends().into_iter().any(is_edited);
            difference.shortcut =
                after.route.steps().iter().filter(is_new).filter(|step| step.kind != StepKind::Wait).copied().collect();
        }
        difference
    }

    /// By a quarter, and by more than a step or two.
    pub fn is_sharp_drop(&self) -> bool {
        matches!(self.minutes, [Some(before), Some(after)] if after + 5 <= before && after * 4 <= before * 3)
    }

    pub fn words(&self) -> String {
        match self.minutes {
            [Some(before), Some(after)] if after > before => say::edit::minutes_more(after - before),
            [Some(before), Some(after)] if after < before => say::edit::minutes_fewer(before - after),
            [Some(before), None] => say::edit::minutes_before(before),
            [None, Some(_)] => say::edit::opened_a_way().into(),
            [None, None] => say::edit::still_trapped().into(),
            [Some(_), Some(_)] => say::edit::same_time().into(),
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct LastEdit {
    /// The draft as the last whole stroke left it, or the last that left it playable.
    settled: Option<Solved>,
    pub difference: Option<Difference>,
}

impl LastEdit {
    fn follow(&mut self, exit_distances: &ExitDistances, is_in_stroke: bool) {
        let level = exit_distances.dungeon().level();
        if self.settled.as_ref().is_some_and(|old| (&old.level.grid, old.level.exits) == (&level.grid, level.exits)) {
            return;
        }
        let now = Solved::of(exit_distances);
        self.difference = self.settled.as_ref().map(|before| Difference::between(before, &now));
        if !is_in_stroke {
            self.settled = Some(now);
        }
    }
}

pub(super) fn follow_solution(mut last_edit: ResMut<LastEdit>, solution: Res<Solution>, game: Res<CurrentGame>) {
    if let Some(exit_distances) = solution.exit_distances()
        && (solution.is_changed() || game.is_changed())
    {
        last_edit.follow(exit_distances, game.open().tools.is_in_stroke());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    /// All but the first and the last are the middle of a stroke.
    fn after(pictures: &[&str]) -> Difference {
        let mut last_edit = LastEdit::default();
        for (number, picture) in pictures.iter().enumerate() {
            let exit_distances = ExitDistances::new(dungeon(picture), &default()).unwrap();
            last_edit.follow(&exit_distances, (1..pictures.len() - 1).contains(&number));
        }
        last_edit.difference.unwrap()
    }

    #[test]
    fn a_whole_stroke_is_compared_with_what_came_before_it() {
        assert_eq!(after(&["S..E/..../....", "S#.E/..../....", "S#.E/.#../...."]).words(), "+4 min");
        assert_eq!(after(&["S.E", "S#E"]).words(), "was 2 min");
    }

    #[test]
    fn a_sharp_drop_shows_the_tunnel_or_the_door_that_has_gone() {
        let columns = |pictures| Vec::from_iter(after(pictures).shortcut.iter().map(|step| step.to().column));
        assert_eq!(columns(&["S.#.E/#.#.#/#.#.#/#...#", "S...E/#.#.#/#.#.#/#...#"]), [2, 3]);
        assert_eq!(columns(&["a...S.A.E", "a...S...E"]), [6, 7]);
        assert_eq!(columns(&["S#E/...", "S.E/..."]), [0u32; 0]);
    }
}
