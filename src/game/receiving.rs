//! Levels that came in a share code, and keeping them.

use super::{Choices, Game, Notice, question::DialogAction};
use crate::{
    formats::describe_io,
    say,
    store::{Keeping, Pack},
};

impl Game {
    /// The pack that came in a code, until it is kept or another is opened.
    pub fn received(&self) -> Option<&Pack> {
        self.library.opened().filter(|pack| pack.is_received)
    }

    pub(super) fn offer_to_keep(&mut self) {
        let Some(pack) = self.received() else { return };
        if pack.namesake_in(&self.home.levels()).is_some() {
            let message = say::questions::pack_exists(&pack.name);
            let choices = [
                (say::questions::update(), DialogAction::UpdateReceived),
                (say::questions::keep_both(), DialogAction::KeepReceived),
            ];
            return self.ask(
                Choices::question(say::questions::update_your_pack(), message)
                    .offer(choices, say::questions::not_now()),
            );
        }
        let message = match pack.lone_level() {
            Some(only) => say::questions::code_holds_level(&only.title),
            None => say::questions::code_holds_pack(&pack.name, pack.entries.len()),
        };
        let question = Choices::question(say::questions::ask_to_keep(), message);
        self.ask(question.offer([(say::questions::keep(), DialogAction::KeepReceived)], say::questions::not_now()));
    }

    pub(super) fn keep_received(&mut self, keeping: Keeping) {
        let Some(pack) = self.library.opened_mut().filter(|pack| pack.is_received) else { return };
        if let Err(error) = pack.keep_in(&self.home.levels(), keeping) {
            return self.ask(
                Choices::error(say::questions::not_kept(), describe_io(&error) + ".")
                    .offer([], say::questions::close()),
            );
        }
        if let Some(path) = pack.path.clone() {
            self.remember(path);
        }
        let is_opened = |&place: &_| self.library.is_opened(place) && self.open.file().is_none();
        if let Some(entry) = self.open.place.filter(is_opened).and_then(|place| self.library.entry(place)) {
            self.open.origin = entry.origin.clone();
            if entry.level == *self.open.draft.level() {
                self.open.draft.mark_saved();
            }
        }
        self.notify(Notice::done(say::notices::kept()));
    }
}
