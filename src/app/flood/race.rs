//! The four searches on one timeline, and how each compares with the shortest.

use bevy_egui::egui::Color32;

use super::playback::Playback;
use crate::{
    app::art::palette::{DANGER, MUTED, ROUTE},
    say,
    search::{Algorithm, Beat, Exploration, Snapshot},
};

impl Playback {
    /// Those that race, once they have been run.
    pub fn rivals(&self) -> Option<impl Iterator<Item = &Exploration> + Clone> {
        let searches = &self.study().filter(|study| study.searches.len() > 1)?.searches;
        Some(
            searches
                .iter()
                .map(AsRef::as_ref)
                .filter(|search| self.showing.searches().any(|shown| shown == search.algorithm)),
        )
    }

    /// The race lasts as long as the slowest of the others. Every path, which may be far slower, is then hurried on.
    pub(super) fn race_end(&self) -> Option<f64> {
        let others =
            self.rivals().filter(|_| self.showing.racing)?.filter(|rival| rival.algorithm != Algorithm::EveryPath);
        others.map(|rival| rival.steps() as f64 - 1.0).reduce(f64::max)
    }

    /// The step that a search has come to in the race.
    pub fn step_in_race(&self, search: &Exploration) -> usize {
        let so_far = self.flood().floor() + 1.0;
        let all = search.steps() as f64;
        ((so_far * (all / so_far).max(1.0).powf(self.past_the_search())).round() as usize).min(search.steps()) - 1
    }

    pub fn in_race<'a>(&self, search: &'a Exploration) -> Snapshot<'a> {
        let step = self.step_in_race(search);
        let is_done = step + 1 == search.steps() && !self.showing.answer_hidden;
        Snapshot::new(search, step, if is_done { Beat::End } else { Beat::Take })
    }

    /// What a search has found by its end, set against the right answer.
    pub fn result_of(&self, search: &Exploration) -> (String, Color32) {
        let shortest = self.study().and_then(|study| study.explanation.minutes);
        match search.minutes().zip(shortest) {
            Some((found, _)) if search.capped => (say::search::stopped(found), DANGER),
            None if search.capped => (say::search::stopped_with_none().into(), DANGER),
            None => (say::search::no_way_out().into(), MUTED),
            Some((found, shortest)) if found == shortest => (say::search::the_shortest(found), ROUTE),
            Some((found, shortest)) => (say::search::too_long(found, shortest), DANGER),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::playback::Showing, dungeon::testing::dungeon};

    #[test]
    fn all_go_a_step_at_a_time_and_every_path_is_then_hurried_to_its_end() {
        let after = |at| {
            let showing = Showing { racing: true, by_step: true, at, ..Showing::default() };
            let playback = Playback::of(&dungeon("S../.../E.."), showing);
            let rivals = playback.rivals().unwrap();
            Vec::from_iter(
                rivals.map(|rival| (playback.step_in_race(rival) + 1, playback.in_race(rival).beat == Beat::End)),
            )
        };
        assert_eq!(after(3.0), [(4, false), (4, false), (4, false), (3, true)]);
        assert!(after(f64::INFINITY).iter().all(|&(_, is_done)| is_done));
    }

    #[test]
    fn a_longer_route_is_set_against_the_shortest() {
        let playback = Playback::of(&dungeon("S./E."), Showing::default());
        let results = Vec::from_iter(playback.rivals().unwrap().take(2).map(|rival| playback.result_of(rival).0));
        assert_eq!(results, ["1 minute, the shortest", "3 minutes, but 1 would do"]);
    }
}
