//! Stepping through a search a line of its code at a time. The beats of a step share the time up to the next.

use super::playback::Playback;
use crate::search::{Beat, Exploration, Snapshot};

impl Playback {
    /// The step, and which of its beats.
    fn beat_of(&self, search: &Exploration) -> Option<(usize, usize)> {
        let step = self.flood() as usize;
        let beats = search.beats(step).len();
        let beat = ((self.flood().fract() * beats as f64 + 1e-6) as usize).min(beats - 1);
        (self.showing.at <= self.search_end()).then_some((step, beat))
    }

    pub fn snapshot(&self) -> Option<Snapshot<'_>> {
        let search = self.search().filter(|_| self.showing.by_step && !self.showing.racing)?;
        let (step, beat) = match self.beat_of(search) {
            // The end would give the answer away.
            _ if self.showing.answer_hidden && self.is_over() => (0, search.beats(0)[0]),
            Some((step, beat)) => (step, search.beats(step)[beat]),
            None => (search.steps() - 1, Beat::End),
        };
        Some(Snapshot::new(search, step, beat))
    }

    pub fn step_beat(&mut self, forward: bool) {
        let Some(search) = self.search() else { return };
        let time = |step: usize, beat: usize| step as f64 + beat as f64 / search.beats(step).len() as f64;
        self.showing.at = match (self.beat_of(search), forward) {
            (None, true) => f64::INFINITY,
            (None, false) => self.search_end(),
            (Some((step, _)), true) if step + 1 == search.steps() => f64::INFINITY,
            (Some((step, beat)), true) => time(step, beat + 1),
            (Some((0, 0)), false) => 0.0,
            (Some((step, 0)), false) => time(step - 1, search.beats(step - 1).len() - 1),
            (Some((step, beat)), false) => time(step, beat - 1),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::playback::Showing, dungeon::testing::dungeon};

    #[test]
    fn stepping_passes_each_line_of_each_step_in_both_directions() {
        use Beat::*;
        for picture in ["S.E", "S..#E"] {
            let mut playback = Playback::of(&dungeon(picture), Showing { by_step: true, ..Showing::default() });
            let mut walk = |forward| {
                [(); 7].map(|()| {
                    playback.step_beat(forward);
                    playback.snapshot().unwrap().beat
                })
            };
            assert_eq!(walk(true), [Take, Add, Take, Add, Take, End, End]);
            assert_eq!(walk(false), [Take, Add, Take, Add, Take, Begin, Begin]);
        }
    }
}
