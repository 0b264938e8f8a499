//! Levels that came in a share code, and keeping them.

use super::{Choices, Game, Notice, question::Deed};
use crate::{
    formats::{count, describe_io},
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
            let message = format!(
                "My levels has a pack called “{}” already. An update puts that one aside, in the folder .earlier.",
                pack.name
            );
            let choices = [("Update", Deed::UpdateReceived), ("Keep both", Deed::KeepReceived)];
            return self.ask(Choices::question("Update your pack?", message).offer(choices, "Not now"));
        }
        let what = match pack.lone_level() {
            Some(only) => format!("the level “{}”", only.title),
            None => format!("the pack “{}”, of {}", pack.name, count(pack.entries.len(), "level")),
        };
        let question =
            Choices::question("Keep it in My levels?", format!("This code holds {what}. You can play it either way."));
        self.ask(question.offer([("Keep", Deed::KeepReceived)], "Not now"));
    }

    pub(super) fn keep_received(&mut self, keeping: Keeping) {
        let Some(pack) = self.library.opened_mut().filter(|pack| pack.is_received) else { return };
        if let Err(error) = pack.keep_in(&self.home.levels(), keeping) {
            return self.ask(Choices::error("It was not kept", describe_io(&error) + ".").offer([], "Close"));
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
        self.notify(Notice::done("Kept in My levels."));
    }
}
