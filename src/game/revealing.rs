//! Showing or following the route, which asks first where that would give a puzzle away.

use super::{Choices, Effect, Game, Purpose, question::DialogAction};
use crate::{dungeon::Overlay, say, store::fingerprint};

#[derive(Clone, Copy, Debug)]
pub(super) enum Reveal {
    Show,
    Follow,
}

impl Game {
    pub(super) fn ask_to_reveal(&mut self, how: Reveal) {
        if !self.is_route_a_secret() {
            return self.reveal(how);
        }
        let question = Choices::question(say::questions::show_the_route(), say::questions::route_is_the_answer());
        self.ask(question.offer([(say::questions::show_it(), DialogAction::Reveal(how))], say::questions::not_yet()));
    }

    fn is_route_a_secret(&self) -> bool {
        let Some(attempt) = &self.open.attempt else { return false };
        let level = attempt.run.dungeon().level();
        attempt.purpose == Purpose::Play
            && level.route == Overlay::Hidden
            && !attempt.has_seen_route
            && !self.progress().has_escaped(&fingerprint(level))
    }

    pub(super) fn reveal(&mut self, how: Reveal) {
        if let Some(attempt) = &mut self.open.attempt {
            attempt.see_route();
            attempt.route_shown |= matches!(how, Reveal::Show);
        }
        if matches!(how, Reveal::Follow) {
            self.is_following = true;
            self.effects.push(Effect::Following(true));
        }
    }
}
