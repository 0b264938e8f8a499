//! The `Solution` resource: the breadth-first search of the level on show.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::ShownLevel;
use crate::{
    app::base::{Activity, Job, Phase},
    dungeon::Fault,
    search::{Guide, StateSpace, Verdict, verdict_at_once},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Solution>().add_systems(Update, solve.in_set(Phase::Solve));
}

/// Searches again whenever the level changes. The overlay, hints and the review only read it.
#[derive(Resource, Default)]
pub(crate) struct Solution {
    guide: Option<Result<Arc<Guide>, Fault>>,
    job: Option<Job<Result<Guide, Fault>>>,
    /// Of a large level it may be known well before the guide is.
    early_verdict: Arc<OnceLock<Verdict>>,
    states: usize,
    /// That of the level which was searched.
    revision: Option<u64>,
}

/// What there is to say of the level so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    /// With the share of the level that has been searched.
    Searching(f32),
    Found(Verdict),
    /// The level has a fault, so there is nothing to search.
    Unfinished,
    /// The search ran out of room, so nothing is known.
    TooOpen,
}

impl From<Result<Verdict, Fault>> for Answer {
    fn from(searched: Result<Verdict, Fault>) -> Self {
        searched.map_or(Self::TooOpen, Self::Found)
    }
}

impl Solution {
    pub fn guide(&self) -> Option<&Guide> {
        self.shared_guide().map(Arc::as_ref)
    }

    pub(super) fn shared_guide(&self) -> Option<&Arc<Guide>> {
        self.guide.as_ref()?.as_ref().ok()
    }

    pub fn answer(&self) -> Answer {
        match (&self.guide, &self.job) {
            (Some(guide), _) => guide.as_ref().map(|guide| guide.verdict()).map_err(|&fault| fault).into(),
            (None, Some(job)) => match self.early_verdict.get() {
                Some(&verdict) => Answer::Found(verdict),
                None => Answer::Searching(job.progress().states() as f32 / self.states as f32),
            },
            (None, None) => Answer::Unfinished,
        }
    }
}

pub(super) fn solve(mut solution: ResMut<Solution>, shown: Res<ShownLevel>, mut activity: ResMut<Activity>) {
    if solution.revision != Some(shown.revision()) {
        let dungeon = shown.dungeon().ok().cloned();
        let early_verdict = Arc::new(OnceLock::new());
        let found = early_verdict.clone();
        let search = move |dungeon, progress: &_| {
            verdict_at_once(&dungeon).into_iter().for_each(|verdict| _ = found.set(verdict));
            Guide::new(dungeon, progress)
        };
        *solution = Solution {
            guide: None,
            early_verdict,
            revision: Some(shown.revision()),
            states: dungeon.as_ref().map_or(1, StateSpace::most_in),
            job: dungeon.map(|dungeon| Job::start(move |progress| search(dungeon, progress))),
        };
    }
    if solution.job.is_some() {
        activity.work_is_pending();
        if let Some(guide) = Job::finish(&mut solution.bypass_change_detection().job) {
            solution.guide = Some(guide.map(Arc::new));
        }
    }
}

#[cfg(test)]
impl Solution {
    pub fn of(dungeon: &crate::dungeon::Dungeon) -> Self {
        Self { guide: Some(Guide::new(dungeon.clone(), &default()).map(Arc::new)), ..default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Cell, CellLimit, Grid, Level, Size, Tile, testing::level};

    #[test]
    fn an_answer_that_a_later_change_has_outdated_is_dropped() {
        let mut large = Grid::filled(Size::new([150; 3], CellLimit::Window).unwrap(), Tile::Air);
        large.set(Cell::new(0, 0, 0), Tile::Start);
        large.set(Cell::new(9, 9, 9), Tile::Exit);
        let mut app = App::new();
        app.add_plugins(plugin).init_resource::<Activity>().insert_resource(ShownLevel::new(Level::new(large)));
        app.update();
        app.world_mut().resource_mut::<ShownLevel>().show(level("S.E"));
        let answer = std::iter::repeat_with(|| {
            app.update();
            app.world().resource::<Solution>().answer()
        })
        .find(|answer| !matches!(answer, Answer::Searching(_)));
        assert_eq!(answer, Some(Answer::Found(Verdict(Some(2)))));
    }
}
