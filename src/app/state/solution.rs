//! The `Solution` resource: the breadth-first search of the level on show.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::shown_level::{LevelShown, ShownLevel};
use crate::{
    app::engine::{Activity, Job, JobPanicked, Phase},
    dungeon::Fault,
    search::{ExitDistances, StateSpace, Verdict, verdict_at_once},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solution>().add_observer(start_search).add_systems(Update, finish_search.in_set(Phase::Solve));
}

/// It is replaced in the same step as the level, so it is never about another. The overlay, hints and the review only
/// read it.
#[derive(Resource, Default)]
pub(crate) enum Solution {
    /// The level has a fault, so there is nothing to search.
    #[default]
    Unfinished,
    Searching(RunningSearch),
    Found(Arc<ExitDistances>),
    TooOpen,
    Failed,
}

pub(crate) struct RunningSearch {
    job: Option<Job<Result<ExitDistances, Fault>>>,
    /// Of a large level it may be known well before the route is.
    early_verdict: Arc<OnceLock<Verdict>>,
    most_states: usize,
}

/// What there is to say of a level so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchStatus {
    /// With the share of the level that has been searched.
    Searching(f32),
    Found(Verdict),
    /// It is kept back from a class.
    Hidden,
    Unfinished,
    /// The search ran out of room, so nothing is known.
    TooOpen,
    /// The search panicked, which is no fault of the level's.
    Failed,
}

impl From<Result<Verdict, Fault>> for SearchStatus {
    fn from(searched: Result<Verdict, Fault>) -> Self {
        searched.map_or(Self::TooOpen, Self::Found)
    }
}

impl Solution {
    pub fn exit_distances(&self) -> Option<&Arc<ExitDistances>> {
        if let Self::Found(exit_distances) = self { Some(exit_distances) } else { None }
    }

    pub fn status(&self) -> SearchStatus {
        match self {
            Self::Unfinished => SearchStatus::Unfinished,
            Self::Searching(search) if let Some(&verdict) = search.early_verdict.get() => SearchStatus::Found(verdict),
            Self::Searching(search) => {
                let states = search.job.as_ref().map_or(0, |job| job.progress().states());
                SearchStatus::Searching(states as f32 / search.most_states as f32)
            }
            Self::Found(exit_distances) => SearchStatus::Found(exit_distances.verdict()),
            Self::TooOpen => SearchStatus::TooOpen,
            Self::Failed => SearchStatus::Failed,
        }
    }
}

fn start_search(_: On<LevelShown>, mut solution: ResMut<Solution>, shown: Res<ShownLevel>) {
    let Ok(dungeon) = shown.dungeon().cloned() else {
        *solution = Solution::Unfinished;
        return;
    };
    let most_states = StateSpace::most_in(&dungeon);
    let early_verdict = Arc::new(OnceLock::new());
    let shared_verdict = early_verdict.clone();
    let job = Job::start(move |progress| {
        if let Some(verdict) = verdict_at_once(&dungeon) {
            shared_verdict.get_or_init(|| verdict);
        }
        ExitDistances::new(dungeon, progress)
    });
    *solution = Solution::Searching(RunningSearch { job: Some(job), early_verdict, most_states });
}

pub(crate) fn finish_search(mut solution: ResMut<Solution>, mut activity: ResMut<Activity>) {
    let Solution::Searching(search) = solution.bypass_change_detection() else { return };
    activity.work_is_pending();
    *solution = match Job::finish(&mut search.job) {
        None => return,
        Some(Ok(Ok(exit_distances))) => Solution::Found(Arc::new(exit_distances)),
        Some(Ok(Err(_))) => Solution::TooOpen,
        Some(Err(JobPanicked)) => Solution::Failed,
    };
}

#[cfg(test)]
impl Solution {
    pub fn of(dungeon: &crate::dungeon::Dungeon) -> Self {
        Self::Found(Arc::new(ExitDistances::new(dungeon.clone(), &default()).unwrap()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Cell, CellLimit, Grid, Level, Size, Tile, testing::level};

    fn app_showing(level: Level) -> App {
        let mut app = App::new();
        app.add_plugins(plugin).init_resource::<Activity>().insert_resource(ShownLevel::new(level));
        app.world_mut().trigger(LevelShown);
        app
    }

    fn final_status(app: &mut App) -> SearchStatus {
        while matches!(app.world().resource::<Solution>(), Solution::Searching(_)) {
            app.update();
        }
        app.world().resource::<Solution>().status()
    }

    #[test]
    fn an_answer_that_a_later_change_has_outdated_is_dropped() {
        let mut large = Grid::filled(Size::new([150; 3], CellLimit::Window).unwrap(), Tile::Air);
        large.set(Cell::new(0, 0, 0), Tile::Start);
        large.set(Cell::new(9, 9, 9), Tile::Exit);
        let mut app = app_showing(Level::new(large));
        app.update();
        app.world_mut().resource_mut::<ShownLevel>().show(level("S.E"));
        app.world_mut().trigger(LevelShown);
        assert!(app.world().resource::<Solution>().exit_distances().is_none());
        assert_eq!(final_status(&mut app), SearchStatus::Found(Verdict(Some(2))));
    }

    #[test]
    fn a_search_that_panics_is_not_taken_for_an_unfinished_level() {
        let mut app = app_showing(level("S.E"));
        let job = Some(Job::start(|_| panic!("on purpose")));
        app.insert_resource(Solution::Searching(RunningSearch { job, early_verdict: default(), most_states: 1 }));
        assert_eq!(final_status(&mut app), SearchStatus::Failed);
    }
}
