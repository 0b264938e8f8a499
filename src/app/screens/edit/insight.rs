//! What the solver has to say of the draft. It is worked out off the main thread, and never in the middle of a stroke.

use bevy::prelude::*;

use crate::{
    app::{
        engine::{Activity, Job},
        state::CurrentGame,
    },
    dungeon::{Dungeon, Level},
    search::{Finding, Problem, Progress, Rating, Suggestions, TooLargeToRate, findings, problems, suggestions},
};

/// An answer that stays on show, as outdated, while the next is worked out.
pub(super) struct Latest<T> {
    pub answer: Option<T>,
    job: Option<Job<T>>,
    is_asked: bool,
    /// The work ended in a panic.
    has_failed: bool,
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self { answer: None, job: None, is_asked: false, has_failed: false }
    }
}

impl<T: Send + 'static> Latest<T> {
    /// Unless it is outdated.
    pub fn fresh(&self) -> Option<&T> {
        self.answer.as_ref().filter(|_| self.is_asked && self.job.is_none())
    }

    pub fn share_done(&self) -> f32 {
        self.job.as_ref().map_or(0.0, |job| job.progress().share_done())
    }

    fn outdate(&mut self) {
        self.job = None;
        self.is_asked = false;
    }

    /// Starts the work if it has not been started, and returns whether it is done.
    fn work_out(&mut self, level: &Level, work: fn(&Level, &Progress) -> T) -> bool {
        if !std::mem::replace(&mut self.is_asked, true) {
            let level = level.clone();
            self.job = Some(Job::start(move |progress| work(&level, progress)));
        }
        if let Some(ended) = Job::finish(&mut self.job) {
            self.has_failed = ended.is_err();
            self.answer = ended.ok();
        }
        self.job.is_none()
    }
}

pub(super) struct Soundness {
    pub problems: Vec<Problem>,
    pub findings: Vec<Finding>,
}

#[derive(Resource, Default)]
pub(super) struct Insight {
    /// The level that the answers are, or will be, those of.
    of: Option<Level>,
    pub soundness: Latest<Soundness>,
    pub rating: Latest<Result<Option<Rating>, TooLargeToRate>>,
    pub suggestions: Latest<Result<Suggestions, TooLargeToRate>>,
    pub wants_suggestions: bool,
    /// The finding that was clicked, by its place in the list.
    pub pinned: Option<usize>,
}

impl Insight {
    pub fn problems(&self) -> &[Problem] {
        self.soundness.answer.as_ref().map_or(&[], |found| &found.problems)
    }

    pub fn has_failed(&self) -> bool {
        self.soundness.has_failed || self.rating.has_failed || self.suggestions.has_failed
    }

    pub(crate) fn pinned(&self) -> Option<&Finding> {
        self.soundness.fresh()?.findings.get(self.pinned?)
    }

    /// One thing is worked out at a time, the most pressing first. Returns whether all is done.
    pub fn follow(&mut self, level: &Level, is_in_stroke: bool) -> bool {
        let is_same = |old: &Level| (&old.grid, old.exits, &old.theme) == (&level.grid, level.exits, &level.theme);
        if !self.of.as_ref().is_some_and(is_same) {
            self.of = Some(level.clone());
            self.pinned = None;
            self.soundness.outdate();
            self.rating.outdate();
            self.suggestions.outdate();
        }
        is_in_stroke
            || (self.soundness.work_out(level, soundness)
                && self.rating.work_out(level, rating)
                && (!self.wants_suggestions || self.suggestions.work_out(level, suggested)))
    }
}

fn soundness(level: &Level, progress: &Progress) -> Soundness {
    let found = Dungeon::new(level.clone()).map(|dungeon| findings(&dungeon, progress));
    Soundness { problems: problems(level, progress), findings: found.unwrap_or_default() }
}

fn rating(level: &Level, progress: &Progress) -> Result<Option<Rating>, TooLargeToRate> {
    match Dungeon::new(level.clone()) {
        Ok(dungeon) if Rating::suits(&dungeon) => Rating::of(&dungeon, progress),
        _ => Ok(None),
    }
}

fn suggested(level: &Level, progress: &Progress) -> Result<Suggestions, TooLargeToRate> {
    Dungeon::new(level.clone()).map_or(Ok(Suggestions::default()), |dungeon| suggestions(&dungeon, progress))
}

pub(super) fn follow_draft(mut insight: ResMut<Insight>, game: Res<CurrentGame>, mut activity: ResMut<Activity>) {
    if !insight.follow(game.level(), game.open().tools.is_in_stroke()) {
        activity.work_is_pending();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn nothing_is_worked_out_during_a_stroke_and_an_old_answer_is_not_taken_for_a_new_one() {
        let mut insight = Insight::default();
        let pit = level("oSE");
        while !insight.follow(&level("S.E"), false) {}
        insight.follow(&Level { name: "Renamed".into(), ..level("S.E") }, true);
        assert!(insight.soundness.fresh().is_some());
        insight.follow(&pit, true);
        assert!(insight.soundness.fresh().is_none() && insight.soundness.job.is_none());
        while !insight.follow(&pit, false) {}
        assert!(matches!(insight.soundness.fresh().unwrap().findings[0], Finding::PitsOverRock(_)));
    }
}
