//! Takes in what has been read, pasted or generated, and decides where it leads.

use std::path::PathBuf;

use super::{Choices, Effect, Game, Mode, Notice, Page, navigation::PendingNavigation, question::DialogAction};
use crate::{
    draft::Draft,
    dungeon::{Level, Overlay},
    formats::ReadOptions,
    say,
    store::{Entry, KeptRun, LevelFile, Loaded, Origin, Reading, fingerprint},
};

/// A maze from another program, for the user to compare with how it was read.
pub(crate) struct Import {
    pub loaded: Loaded,
    pub reading: Reading,
    pub mode: Mode,
    /// It was named on the command line, and so has been opened without waiting.
    pub is_open: bool,
}

impl Game {
    pub(super) fn start(&mut self, path: Option<PathBuf>, loaded: Option<Result<Loaded, String>>, mode: Mode) {
        let is_named = path.is_some();
        // To every command but `replay`, a run code is its level.
        match loaded.map(|loaded| loaded.map(|loaded| Loaded { actions: None, ..loaded })) {
            Some(Ok(loaded)) if loaded.reading.as_ref().is_some_and(|reading| reading.doubt().is_none()) => {
                self.take_in(Ok(Loaded { reading: None, ..loaded.clone() }), mode);
                self.show_reading(loaded, mode, true);
            }
            Some(loaded) => self.take_in(loaded, mode),
            None if mode == Mode::Edit => {
                let origin = path.map_or(Origin::Loose, |path| Origin::Own(LevelFile::at(&path)));
                self.leave(PendingNavigation::Single(Entry::new(Draft::blank_level(), origin), mode));
            }
            None if mode == Mode::Watch => self.switch(mode),
            None => self.effects.push(Effect::ModeEntered(mode)),
        }
        // With a file named, keys count at once, so neither a list nor a question may come first.
        if self.pages.pop_if(|page| *page == Page::Levels).is_some() {
            self.notify(Notice::info(say::notices::more_levels()));
        }
        if self.received().is_some() && self.question.take().is_some() {
            self.notify(Notice::info(say::notices::came_in_a_code()));
        }
        match &self.import {
            // The offer would cover the question of how it is read. The work waits for the next start.
            Some(import) if !import.is_open => {}
            _ if is_named => self.mention_recovery(),
            _ => self.offer_recovery(),
        }
    }

    /// A bad file leaves the open level alone. One that only lacks its start or exit goes to the editor.
    pub(super) fn take_in(&mut self, loaded: Result<Loaded, String>, mode: Mode) {
        let cannot_open = |report| Choices::error(say::questions::that_cannot_be_opened(), "").report(report);
        let mut loaded = match loaded {
            Ok(loaded) => loaded,
            Err(report) => return self.ask(cannot_open(report).offer([], say::questions::close())),
        };
        if let Some(letters) = loaded.actions.take().filter(|_| loaded.fault.is_none()) {
            self.question = None;
            if let Err(cause) = self.examine_run(loaded.pack.entries.swap_remove(0), &letters) {
                self.ask(cannot_open(cause).offer([], say::questions::close()));
            }
            return;
        }
        if loaded.reading.is_some() {
            self.question = None;
            return self.show_reading(loaded, mode, false);
        }
        let fault = loaded.fault.take().filter(|fault| mode != Mode::Edit && !fault.only_lacks_ends);
        let to = match loaded.pack.entries.as_slice() {
            [corrected] if loaded.is_corrected => PendingNavigation::Unsaved(corrected.clone(), mode),
            [pasted] if pasted.origin == Origin::Loose && !loaded.pack.is_received => {
                PendingNavigation::Pasted(pasted.clone(), mode)
            }
            _ => PendingNavigation::Pack(loaded, None, mode),
        };
        match fault {
            Some(fault) => self.ask(
                cannot_open(fault.report)
                    .offer([(say::questions::mend_it(), DialogAction::Leave)], say::questions::close())
                    .then(Some(to)),
            ),
            None => self.leave(to),
        }
    }

    fn show_reading(&mut self, mut loaded: Loaded, mode: Mode, is_open: bool) {
        self.import = loaded.reading.take().map(|reading| Import { loaded, reading: *reading, mode, is_open });
        self.effects.push(Effect::ShowImport);
    }

    pub fn take_import(&mut self) -> Option<Import> {
        self.import.take()
    }

    pub(super) fn take_in_generated(&mut self, level: Level) {
        let level = Level { route: Overlay::Hidden, ..level };
        self.leave(match self.mode_to_open_in() {
            Mode::Edit => PendingNavigation::Unsaved(Entry::new(level, Origin::Loose), Mode::Edit),
            // Its seed makes it again, so it is not work until the editor has it.
            mode => PendingNavigation::Generated(level, mode),
        });
    }

    pub(super) fn continue_run(&mut self) {
        let Some(KeptRun { title, fingerprint: wanted, path, .. }) = self.latest_run().cloned() else {
            return;
        };
        let within = |loaded: Loaded| {
            let index = loaded.pack.entries.iter().position(|entry| fingerprint(&entry.level) == wanted)?;
            Some(PendingNavigation::Pack(loaded, Some(index), Mode::Play))
        };
        let found = (self.library.find_built_in(&wanted).map(|place| PendingNavigation::Level(place, Mode::Play)))
            .or_else(|| within(Loaded::from_path(&path?, &ReadOptions::default().for_window()).ok()?))
            .or_else(|| within(Loaded::pasted(self.runs.level_text(&wanted)?).ok()?));
        match found {
            Some(to) => self.leave(to),
            None => self.notify(Notice::warning(say::notices::run_cannot_go_on(title))),
        }
    }
}
