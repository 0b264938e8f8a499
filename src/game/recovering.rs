//! Keeps a copy of unsaved work, and offers that of a window which did not close properly.

use jiff::ZonedDateTime;

use super::{Choices, Game, Mode, Notice, navigation::Departure, question::Deed};
use crate::{
    formats::{describe_io, printable},
    store::{Entry, Home, LevelFile, Origin, Orphan, Recovery, Unsaved},
};

pub(super) struct RecoveryCopy {
    pub writer: Recovery,
    /// The version of the open level that it holds, and the file that it names.
    holds: Option<([u64; 2], Option<LevelFile>)>,
    failure_told: bool,
    /// Whether to look for work to offer when the menu is next open.
    offer_is_due: bool,
}

impl RecoveryCopy {
    pub fn new(home: &Home) -> Self {
        Self { writer: Recovery::new(&home.recovery()), holds: None, failure_told: false, offer_is_due: false }
    }
}

fn entry_of(Unsaved { level, file }: Unsaved) -> Entry {
    Entry::new(level, file.map_or(Origin::Loose, Origin::Own))
}

impl Game {
    /// Runs after every request.
    pub(super) fn guard_draft(&mut self) {
        self.update_recovery_copy();
        if let Some(error) = self.recovery.writer.take_failure()
            && !std::mem::replace(&mut self.recovery.failure_told, true)
        {
            self.notify(Notice::warning(format!(
                "No recovery copy can be written: {}. Save often.",
                describe_io(&error)
            )));
        }
        if self.recovery.offer_is_due && self.menu().is_some() && self.question.is_none() {
            self.offer_recovery();
        }
    }

    pub(super) fn update_recovery_copy(&mut self) {
        let open = &self.open;
        let wanted = (open.needs_recovery_copy() && !self.has_quit).then(|| (open.version(), open.file().cloned()));
        if self.recovery.holds != wanted {
            self.recovery
                .writer
                .keep(wanted.clone().map(|(_, file)| Unsaved { level: open.draft.level().clone(), file }));
            self.recovery.holds = wanted;
        }
    }

    pub(super) fn mention_recovery(&mut self) {
        self.recovery.offer_is_due = Orphan::newest(&self.home.recovery()).is_some();
        if self.recovery.offer_is_due {
            self.notify(Notice::warning("Unsaved work from last time was found. Open the menu to recover it."));
        }
    }

    pub(super) fn offer_recovery(&mut self) {
        self.recovery.offer_is_due = false;
        let Some(mut orphan) = Orphan::newest(&self.home.recovery()) else { return };
        let Entry { title, level, .. } = entry_of(orphan.unsaved.clone());
        let time = orphan.written().and_then(|time| ZonedDateTime::try_from(time).ok());
        let when =
            time.map(|time| time.strftime(", last changed on %-d %B %Y at %H:%M").to_string()).unwrap_or_default();
        let file = orphan.unsaved.file.as_mut().map_or("It was never saved to a file.".into(), |file| {
            let since =
                if file.notice_change() { "\nThat file may hold newer work, so saving will ask first." } else { "" };
            format!("Its file is {}{since}", printable(&file.path.display().to_string()))
        });
        let message = format!("“{title}”, {}{when}, was not saved when Undercroft closed.\n{file}", level.size());
        let choices = [("Recover", Deed::Leave), ("Discard", Deed::DiscardCopy)];
        let question = Choices::question("Recover unsaved work?", message).offer(choices, "Not now");
        self.ask(question.then(Some(Departure::Recover(orphan))));
    }

    pub(super) fn discard_copy(&mut self, offered: Option<Departure>) {
        // One that cannot be removed would be offered for ever.
        if let Some(Departure::Recover(orphan)) = offered
            && orphan.discard().is_ok()
        {
            self.offer_recovery();
        }
    }

    pub(super) fn recover(&mut self, orphan: Orphan) {
        self.enter(entry_of(orphan.unsaved.clone()), None, Mode::Edit);
        self.open.draft.mark_unsaved();
        self.update_recovery_copy();
        // The old copy goes only once this window has its own.
        self.recovery.offer_is_due = self.recovery.writer.flush() && orphan.discard().is_ok();
    }
}
