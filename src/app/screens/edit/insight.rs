//! What the solver has to say of the draft. It is worked out off the main thread, and never in the middle of a stroke.

use bevy::prelude::*;

use super::idea::{Idea, News, news_between};
use crate::{
    app::{
        engine::{Activity, Job},
        state::CurrentGame,
    },
    dungeon::{Direction, Dungeon, Level},
    itinerary::{Advice, advice, all_findings},
    say::Message,
    search::{Finding, Problem, Progress, Rating, TooLargeToRate, problems},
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

    /// None once it is done.
    pub fn share_done(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress().share_done())
    }

    fn outdate(&mut self) {
        self.job = None;
        self.is_asked = false;
    }

    /// Starts the work if it has not been started, and returns whether it is done.
    fn work_out(&mut self, level: &Level, work: fn(&Level, &Progress) -> T) -> bool {
        if !std::mem::replace(&mut self.is_asked, true) {
            let level = level.clone();
            self.job = Some(Job::unhurried(move |progress| work(&level, progress)));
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

/// A line that was clicked, by its place among the findings or the milestones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pinned {
    Finding(usize),
    Bypass(usize),
}

#[derive(Resource, Default)]
pub(super) struct Insight {
    /// The level that the answers are, or will be, those of.
    of: Option<Level>,
    pub idea: Latest<Option<Idea>>,
    pub soundness: Latest<Soundness>,
    pub rating: Latest<Result<Option<Rating>, TooLargeToRate>>,
    /// There is none for a level that cannot be played.
    pub advice: Latest<Option<Result<Advice, TooLargeToRate>>>,
    pub wants_suggestions: bool,
    pub pinned: Option<Pinned>,
    /// The milestones of the last version that had a way out.
    outline: Option<Vec<(Message, Option<usize>)>>,
    /// How they differ from those before, once that is known.
    news: Option<Vec<News>>,
}

impl Insight {
    pub fn problems(&self) -> &[Problem] {
        self.soundness.answer.as_ref().map_or(&[], |found| &found.problems)
    }

    pub fn has_failed(&self) -> bool {
        self.soundness.has_failed || self.idea.has_failed || self.rating.has_failed || self.advice.has_failed
    }

    pub fn pinned_finding(&self) -> Option<&Finding> {
        let Pinned::Finding(number) = self.pinned? else { return None };
        self.soundness.fresh()?.findings.get(number)
    }

    pub fn pinned_bypass(&self) -> Option<&Vec<Direction>> {
        let Pinned::Bypass(number) = self.pinned? else { return None };
        self.idea.fresh()?.as_ref()?.story.milestones.get(number)?.bypass.as_ref()
    }

    /// What the last stroke did to the milestones, the losses first.
    pub fn news(&self) -> &[News] {
        self.news.as_deref().unwrap_or_default()
    }

    /// Returns whether it is done.
    fn work_out_idea(&mut self, level: &Level) -> bool {
        let is_done = self.idea.work_out(level, Idea::of);
        if self.news.is_none()
            && let Some(Some(idea)) = self.idea.fresh()
        {
            let now = idea.outline();
            self.news = Some(self.outline.as_ref().map(|before| news_between(before, &now)).unwrap_or_default());
            self.outline = Some(now);
        }
        is_done
    }

    /// One thing is worked out at a time, the most pressing first. Returns whether all is done.
    pub fn follow(&mut self, level: &Level, is_in_stroke: bool) -> bool {
        let is_same = |old: &Level| (&old.grid, old.exits, &old.theme) == (&level.grid, level.exits, &level.theme);
        if !self.of.as_ref().is_some_and(is_same) {
            self.of = Some(level.clone());
            self.pinned = None;
            self.soundness.outdate();
            self.rating.outdate();
            self.advice.outdate();
            self.idea.outdate();
            self.news = None;
        }
        is_in_stroke
            || (self.work_out_idea(level)
                && self.soundness.work_out(level, soundness)
                && self.rating.work_out(level, rating)
                && (!self.wants_suggestions || self.advice.work_out(level, advised)))
    }
}

fn soundness(level: &Level, progress: &Progress) -> Soundness {
    let found = Dungeon::new(level.clone()).map(|dungeon| all_findings(&dungeon, progress));
    Soundness { problems: problems(level, progress), findings: found.unwrap_or_default() }
}

fn rating(level: &Level, progress: &Progress) -> Result<Option<Rating>, TooLargeToRate> {
    match Dungeon::new(level.clone()) {
        Ok(dungeon) if Rating::suits(&dungeon) => Rating::of(&dungeon, progress),
        _ => Ok(None),
    }
}

fn advised(level: &Level, progress: &Progress) -> Option<Result<Advice, TooLargeToRate>> {
    Dungeon::new(level.clone()).ok().map(|dungeon| advice(&dungeon, progress))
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
