//! Stepping through a search a line of its code at a time. The beats of a step share the time up to the next.

use super::playback::Playback;
use crate::search::{Beat, Exploration, Quiz, Snapshot};

impl Playback {
    /// The step, and which of its beats.
    fn beat_of(&self, search: &Exploration) -> Option<(usize, usize)> {
        let step = self.flood() as usize;
        let beats = search.beats(step).len();
        let beat = ((self.flood().fract() * beats as f64 + 1e-6) as usize).min(beats - 1);
        (self.showing.at <= self.search_end()).then_some((step, beat))
    }

    /// The moves of the route, where it is read back one at a time after the search.
    pub(super) fn moves_to_read_back(&self) -> Option<u32> {
        let showing = self.showing;
        self.search()?.minutes().filter(|_| showing.reads_route_back && !showing.racing && !showing.answer_hidden)
    }

    /// Whether the search has ended, and its end is kept from the room.
    pub fn withholds_end(&self) -> bool {
        self.showing.answer_hidden && self.is_over() && self.quiz.is_none()
    }

    pub fn snapshot(&self) -> Option<Snapshot<'_>> {
        let search = self.search().filter(|_| self.showing.by_step && !self.showing.racing)?;
        let last = search.steps() - 1;
        let (step, beat) = match self.beat_of(search) {
            _ if let Some(quiz) = &self.quiz => quiz.moment(),
            _ if self.withholds_end() => (0, Beat::Begin),
            Some((step, beat)) => (step, search.beats(step)[beat]),
            None if self.showing.at.is_finite() && self.moves_to_read_back().is_some() => {
                (last, Beat::ReadBack((self.showing.at - self.search_end()).ceil() as u32 - 1))
            }
            None => (last, Beat::End),
        };
        Some(Snapshot::new(search, step, beat))
    }

    pub fn step_beat(&mut self, forward: bool) {
        let Some(search) = self.search() else { return };
        let time = |step: usize, beat: usize| step as f64 + beat as f64 / search.beats(step).len() as f64;
        let reads_back = self.moves_to_read_back().is_some();
        let next = self.position().floor() + 1.0;
        let past_the_search = if reads_back && next < self.end() { next } else { f64::INFINITY };
        self.showing.at = match (self.beat_of(search), forward) {
            (None, true) => past_the_search,
            (None, false) if reads_back => self.position().ceil() - 1.0,
            (None, false) => self.search_end(),
            (Some((step, _)), true) if step + 1 == search.steps() => past_the_search,
            (Some((step, beat)), true) => time(step, beat + 1),
            (Some((0, 0)), false) => 0.0,
            (Some((step, 0)), false) => time(step - 1, search.beats(step - 1).len() - 1),
            (Some((step, beat)), false) => time(step, beat - 1),
        };
    }

    pub fn can_quiz(&self) -> bool {
        !self.showing.racing && self.search().is_some_and(|search| Quiz::suits(search))
    }

    /// The pupil takes over at the step on show, or at the first once the search is over. The timeline goes on from
    /// where the pupil stops.
    pub fn toggle_quiz(&mut self) {
        if let Some(quiz) = self.quiz.take() {
            let (step, beat) = quiz.moment();
            return self.seek(if beat == Beat::End { f64::INFINITY } else { step as f64 });
        }
        if let Some(search) = self.search().filter(|_| self.can_quiz()).cloned() {
            self.count_steps(true);
            let step = if self.is_over() { 0 } else { self.flood() as usize };
            self.quiz = Some(Quiz::new(search, step, self.showing.reads_route_back));
            self.showing.presenting = true;
            self.playing = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::playback::Showing, dungeon::testing::dungeon};

    fn walk<const N: usize>(playback: &mut Playback, forward: bool) -> [Beat; N] {
        [(); N].map(|()| {
            playback.step_beat(forward);
            playback.snapshot().unwrap().beat
        })
    }

    #[test]
    fn stepping_passes_each_line_of_each_step_in_both_directions() {
        use Beat::*;
        for picture in ["S.E", "S..#E"] {
            let mut playback = Playback::of(&dungeon(picture), Showing { by_step: true, ..Showing::default() });
            assert_eq!(walk(&mut playback, true), [Take, Add, Take, Add, Take, End, End]);
            assert_eq!(walk(&mut playback, false), [Take, Add, Take, Add, Take, Begin, Begin]);
        }
    }

    #[test]
    fn a_route_is_read_back_a_cell_at_a_time() {
        use Beat::*;
        let showing = Showing { by_step: true, reads_route_back: true, at: 2.0, ..Showing::default() };
        let mut playback = Playback::of(&dungeon("S.E"), showing);
        assert_eq!(walk(&mut playback, true), [ReadBack(0), ReadBack(1), End]);
        assert_eq!(walk(&mut playback, false), [ReadBack(1), ReadBack(0), Take]);
    }
}
