//! Going from one level, mode or page to another. Every way out of a level passes through [`Game::leave`].

use std::path::PathBuf;

use super::{
    Attempt, Choices, Effect, FilePrompt, Game, Mode, Navigation, Notice, OpenLevel, Page, Place, Purpose, Screen,
    editing::why_unplayable,
    question::{DialogAction, Question},
};
use crate::{
    draft::Draft,
    dungeon::{Direction, Level, State},
    say,
    store::{Entry, Lesson, Loaded, Origin, Orphan, fingerprint},
};

/// Where the user is going.
#[derive(Debug)]
pub(super) enum PendingNavigation {
    Level(Place, Mode),
    /// To one level of a pack that has just been read, or else to its first and the list of the rest.
    Pack(Loaded, Option<usize>, Mode),
    /// To a level that is in no pack.
    Single(Entry, Mode),
    /// To one that is in no file either, and is the user's work from the start.
    Unsaved(Entry, Mode),
    /// To one that is in no file, and is the user's work only once it is edited.
    Pasted(Entry, Mode),
    /// To a blank one, which is meant for this folder.
    New(Option<PathBuf>),
    Generated(Level, Mode),
    Replay(Loaded, Vec<Direction>),
    Recover(Orphan),
    Quit,
}

impl Game {
    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Menu => self.go_back(),
            Navigation::Page(page) => self.open_page(page),
            Navigation::Map if self.menu() == Some(Page::Campaign) => self.go_back(),
            Navigation::Map => self.open_page(Page::Campaign),
            Navigation::Switch(mode) if mode == self.mode && !self.at_title => {
                self.uncover_mode();
                self.check_file();
            }
            Navigation::Switch(mode) => self.switch(mode),
            Navigation::Continue => self.continue_run(),
            Navigation::Campaign => {
                let stops = self.campaign();
                let first = stops.first().filter(|_| !self.has_begun_campaign()).map(|stop| stop.place);
                self.navigate(first.map_or(Navigation::Page(Page::Campaign), Navigation::Level));
            }
            Navigation::Level(place) => {
                let mode = if self.library.lesson_at(place).is_some() { Mode::Watch } else { Mode::Play };
                self.leave(PendingNavigation::Level(place, mode))
            }
            Navigation::Lessons => {
                if let Some(first) = self.library.first_lesson() {
                    self.navigate(Navigation::Level(first));
                }
            }
            Navigation::WatchNext(by) => {
                if let Some(place) = self.neighbour(by) {
                    self.leave(PendingNavigation::Level(place, Mode::Watch));
                }
            }
            Navigation::New => self.leave(PendingNavigation::New(None)),
            Navigation::OpenFile => {
                self.ask(Question::file(FilePrompt::Open, DialogAction::OpenPath(self.mode_to_open_in())))
            }
            Navigation::OpenFolder => {
                self.ask(Question::file(FilePrompt::OpenFolder, DialogAction::OpenPath(Mode::Play)))
            }
            Navigation::Quit => self.leave(PendingNavigation::Quit),
        }
    }

    fn go_back(&mut self) {
        match self.screen() {
            // There is nothing behind the title to go back to.
            Screen::Menu(Page::Title, _) if self.at_title => {}
            Screen::Menu(..) => {
                self.pages.pop();
                self.check_file();
            }
            Screen::Follow => self.is_following = false,
            Screen::Edit if self.open.tools.cancel() => {}
            Screen::Play | Screen::Edit | Screen::Watch => self.open_page(Page::Pause),
        }
    }

    /// A page that is open already is gone back to.
    fn open_page(&mut self, page: Page) {
        self.is_following = false;
        if let Some(depth) = self.pages.iter().position(|&open| open == page) {
            self.pages.truncate(depth);
        }
        self.pages.push(page);
    }

    /// Closes the menu, and stops following.
    pub(super) fn uncover_mode(&mut self) {
        self.pages.clear();
        self.is_following = false;
    }

    /// The level that is so many places on in the open one's pack.
    pub fn neighbour(&self, by: isize) -> Option<Place> {
        self.library.along_pack(self.open.place?, by)
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.library.lesson_at(self.open.place?)
    }

    /// Goes at once if nothing is unsaved, and otherwise once the user has saved or given up the work.
    pub(super) fn leave(&mut self, to: PendingNavigation) {
        self.question = None;
        self.look_for_file();
        if !self.open.has_unsaved_work() {
            return self.depart(to);
        }
        let title = self.open.title_of_the_draft();
        let why = match self.open.origin {
            _ if self.open.file_is_gone => say::questions::file_is_gone(title),
            Origin::Loose => say::questions::in_no_file(title),
            _ => say::questions::has_changes(title),
        };
        let question = match to {
            PendingNavigation::Quit => Choices::question(say::questions::save_before_quitting(), why),
            _ => Choices::question(say::questions::save_before_opening(), why),
        };
        self.ask(
            question
                .offer(
                    [(say::questions::save(), DialogAction::Save), (say::questions::discard(), DialogAction::Discard)],
                    say::questions::cancel(),
                )
                .then(Some(to)),
        );
    }

    /// Only for when the work is safe, or given up.
    pub(super) fn depart(&mut self, to: PendingNavigation) {
        self.keep_run();
        self.examined_from = None;
        match to {
            PendingNavigation::Level(place, mode) => self.enter_place(place, mode),
            PendingNavigation::Pack(Loaded { pack, warnings, .. }, index, mode) => {
                if let Some(path) = pack.path.clone() {
                    self.remember(path);
                }
                let is_listed_already = self.menu() == Some(Page::MyLevels) && !pack.is_received;
                let lists_more = index.is_none() && pack.entries.len() > 1 && !is_listed_already;
                let place = self.library.open(pack, index.unwrap_or(0));
                self.enter_place(place, mode);
                if lists_more {
                    self.open_page(Page::Levels);
                }
                for warning in warnings {
                    self.notify(Notice::warning(warning));
                }
                if index.is_none() {
                    self.offer_to_keep();
                }
            }
            PendingNavigation::Single(entry, mode) => self.enter(entry, None, mode),
            PendingNavigation::New(folder) => {
                self.enter(Entry::new(Draft::blank_level(), Origin::Loose), None, Mode::Edit);
                self.open.meant_for = folder;
            }
            PendingNavigation::Generated(level, mode) => {
                self.enter(Entry::new(level, Origin::Loose), None, mode);
                self.open.is_random = self.daily().is_none();
            }
            PendingNavigation::Unsaved(entry, mode) => {
                self.enter(entry, None, mode);
                self.open.draft.mark_unsaved();
            }
            PendingNavigation::Pasted(entry, mode) => {
                let pasted = entry.level.clone();
                self.depart(PendingNavigation::Unsaved(entry, mode));
                self.open.as_pasted = Some(pasted);
            }
            PendingNavigation::Replay(mut loaded, moves) => {
                self.open = OpenLevel::new(loaded.pack.entries.swap_remove(0), None);
                if let Ok(dungeon) = self.open.dungeon() {
                    let attempt = self.open.attempt.insert(Attempt::new(dungeon, Purpose::Replay));
                    attempt.script = moves.into();
                    attempt.route_shown = false;
                }
                self.mode = Mode::Play;
                self.at_title = false;
                self.effects.push(Effect::LevelOpened);
                self.switch(Mode::Play);
                self.mention_recovery();
            }
            PendingNavigation::Recover(orphan) => self.recover(orphan),
            PendingNavigation::Quit => {
                self.has_quit = true;
                self.flush();
                self.effects.push(Effect::Quit);
            }
        }
    }

    /// The file may have changed since its pack was read.
    fn enter_place(&mut self, place: Place, mode: Mode) {
        let Some(entry) = self.library.entry_mut(place) else { return };
        if let Origin::Own(mut file) = entry.origin.clone()
            && file.notice_change()
        {
            match file.read() {
                Ok(level) => *entry = Entry::new(level, Origin::Own(file)),
                Err(error) => {
                    self.effects.push(Effect::Notify(Notice::warning(say::notices::as_it_was(file.name(), error))))
                }
            }
        }
        let entry = entry.clone();
        let has_arrived = mode == Mode::Play && self.is_a_new_place(place);
        self.enter(entry, Some(place), mode);
        if has_arrived {
            self.effects.push(Effect::Arrived);
        }
    }

    pub(super) fn enter(&mut self, entry: Entry, place: Option<Place>, mode: Mode) {
        self.open = OpenLevel::new(entry, place);
        self.open.played_as = (mode != Mode::Edit).then(|| fingerprint(self.open.draft.level()));
        self.mode = mode;
        self.at_title = false;
        self.effects.push(Effect::LevelOpened);
        self.switch(mode);
    }

    pub(super) fn switch(&mut self, mode: Mode) {
        self.switch_to(mode, None);
    }

    /// Does something else with the same level. One that is unfinished can only be edited.
    pub(super) fn switch_to(&mut self, mode: Mode, test_start: Option<State>) {
        if std::mem::take(&mut self.at_title) {
            self.open.played_as = Some(fingerprint(self.open.draft.level()));
            self.open.attempt = None;
        }
        let from = std::mem::replace(&mut self.mode, mode);
        self.uncover_mode();
        self.stop_examining();
        self.open.suppose(None);
        self.open.drop_stroke();
        if let Some(attempt) = self.open.attempt.as_ref().filter(|_| (from, mode) == (Mode::Play, Mode::Edit)) {
            self.open.tools.point(&mut self.open.draft, attempt.run.state().cell);
        }
        self.open.test_from(test_start);
        match (mode, self.open.dungeon()) {
            (Mode::Play, Ok(dungeon)) => self.take_up_run(dungeon, from),
            (Mode::Watch, Ok(_)) => self.set_run_aside(),
            (_, dungeon) => {
                if let Some(fault) = dungeon.as_ref().err().filter(|_| mode != Mode::Edit) {
                    self.notify(Notice::warning(why_unplayable(*fault)));
                }
                self.mode = Mode::Edit;
                self.set_run_aside();
                self.begin_editing(dungeon.err(), from);
            }
        }
        self.effects.push(Effect::ModeEntered(self.mode));
    }
}
