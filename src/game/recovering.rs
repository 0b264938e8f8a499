//! Keeps a copy of unsaved work, and offers that of a window which did not close properly.

use jiff::ZonedDateTime;

use super::{Choices, Game, Mode, Notice, navigation::PendingNavigation, question::DialogAction};
use crate::{
    formats::describe_io,
    say,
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
            self.notify(Notice::warning(say::notices::no_recovery_copy(describe_io(&error))));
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
            self.notify(Notice::warning(say::notices::unsaved_work_found()));
        }
    }

    pub(super) fn offer_recovery(&mut self) {
        self.recovery.offer_is_due = false;
        let Some(mut orphan) = Orphan::newest(&self.home.recovery()) else { return };
        let Entry { title, level, .. } = entry_of(orphan.unsaved.clone());
        let time = orphan.written().and_then(|time| ZonedDateTime::try_from(time).ok());
        let when = time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default();
        let size = level.size();
        let message = match &mut orphan.unsaved.file {
            None => say::questions::recover_without_file(title, size, when),
            Some(file) => match file.notice_change() {
                true => say::questions::recover_with_changed_file(title, size, when, file.path.display()),
                false => say::questions::recover_with_file(title, size, when, file.path.display()),
            },
        };
        let choices =
            [(say::questions::recover(), DialogAction::Leave), (say::questions::discard(), DialogAction::DiscardCopy)];
        let question = Choices::question(say::questions::recover_unsaved_work(), message)
            .offer(choices, say::questions::not_now());
        self.ask(question.then(Some(PendingNavigation::Recover(orphan))));
    }

    pub(super) fn discard_copy(&mut self, offered: Option<PendingNavigation>) {
        // One that cannot be removed would be offered for ever.
        if let Some(PendingNavigation::Recover(orphan)) = offered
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
