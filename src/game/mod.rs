//! The one owner of the open level, its run, its draft and the mode. Requests go in and effects come out, and
//! nothing that the user made is replaced or dropped unless they asked for that.

mod attempt;
mod campaign;
mod editing;
mod effect;
mod examining;
mod files;
mod library;
mod navigation;
mod open_level;
mod opening;
mod playing;
mod question;
mod receiving;
mod recovering;
mod request;
mod revealing;
mod saving;
mod sharing;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Purpose};
pub(crate) use campaign::{Standing, Stop};
pub(crate) use editing::missing_tile;
pub(crate) use effect::{Effect, Notice, RunEvent, Tone};
pub(crate) use examining::Remainder;
pub(crate) use library::{Library, Place};
pub(crate) use open_level::OpenLevel;
pub(crate) use opening::Import;
pub(crate) use playing::Onward;
pub(crate) use question::{Choices, FilePrompt, NamePrompt, Prompt, Reply};
pub(crate) use request::{EditRequest, FileRequest, Mode, Navigation, Page, PlayRequest, Request, Screen};

use self::revealing::Reveal;
use crate::{
    dungeon::Level,
    run::Seen,
    store::{Entry, Home, KeptRun, KeptRuns, Orphan, PlayerProgress, Recovery, Settings, Stored},
};
use std::path::PathBuf;

pub(crate) struct Game {
    home: Home,
    settings: Stored<Settings>,
    progress: Stored<PlayerProgress>,
    runs: KeptRuns,
    library: Library,
    open: OpenLevel,
    mode: Mode,
    /// The pages of the menu that lie over the mode, the topmost last.
    pages: Vec<Page>,
    is_following: bool,
    /// The mode that waits behind a pasted route or run.
    examined_from: Option<Mode>,
    /// Nothing has been chosen yet, and the open level is only there to be looked at.
    at_title: bool,
    question: Option<question::Question>,
    recovery: recovering::RecoveryCopy,
    /// The block copied last, for where there is no system clipboard.
    copied: Option<String>,
    import: Option<Import>,
    has_quit: bool,
    effects: Vec<Effect>,
}

impl Game {
    /// Starts at the title.
    pub fn new(home: Home) -> Self {
        home.tidy();
        let library = Library::new();
        let mut open = OpenLevel::new(library.title_level().clone(), None);
        open.attempt = open.dungeon().ok().map(|dungeon| Attempt::new(dungeon, Purpose::Replay));
        let unreadable = Orphan::report_unreadable(&home.recovery());
        let mut progress = Stored::load(home.progress());
        let mut runs = KeptRuns::load(home.runs());
        runs.take_over(&mut progress);
        Self {
            settings: Stored::load(home.settings()),
            progress,
            runs,
            recovery: recovering::RecoveryCopy::new(&home),
            home,
            library,
            open,
            mode: Mode::Play,
            pages: vec![Page::Title],
            is_following: false,
            examined_from: None,
            at_title: true,
            question: None,
            copied: None,
            import: None,
            has_quit: false,
            effects: unreadable.into_iter().map(|words| Effect::Notify(Notice::warning(words))).collect(),
        }
    }

    /// The effects come in the order in which they are to be carried out.
    pub fn handle(&mut self, request: Request) -> Vec<Effect> {
        if self.has_quit {
            return Vec::new();
        }
        let version = self.open.version();
        let was_reviewing = self.is_reviewing();
        let was_following = self.is_following;
        let seen = self.seen().map(Seen::count);
        let is_tick = matches!(request, Request::Tick);
        self.dispatch(request);
        if !is_tick {
            self.look_around();
        }
        self.guard_draft();
        for words in [self.settings.take_notices(), self.progress.take_notices(), self.runs.take_notices()].concat() {
            self.notify(Notice::warning(words));
        }
        let level_changed = self.open.version() != version;
        let mut effects = Vec::new();

        if level_changed {
            effects.push(Effect::LevelChanged);
        }
        if (level_changed && seen.is_some()) || self.seen().map(Seen::count) != seen {
            effects.push(Effect::Sighted);
        }
        if was_following && !self.is_following {
            effects.push(Effect::Following(false));
        }
        if self.is_reviewing() != was_reviewing {
            effects.push(Effect::Reviewing(!was_reviewing));
        }
        effects.append(&mut self.effects);
        effects
    }

    fn dispatch(&mut self, request: Request) {
        match request {
            Request::Tick => self.keep_run_when_due(),
            Request::Flush => self.flush(),
            Request::Answer(reply) => self.answer(reply),
            // These come from outside the window too. Each takes the place of a question, which is thus cancelled.
            Request::Go(Navigation::Quit) => self.leave(navigation::PendingNavigation::Quit),
            Request::Open(loaded, mode) => self.take_in(loaded, mode),
            _ if self.question.is_some() => {}
            Request::Start(path, loaded, mode) => self.start(path, loaded, mode),
            Request::Generated(level) => self.take_in_generated(level),
            Request::Replay(loaded, moves) => self.leave(navigation::PendingNavigation::Replay(loaded, moves)),
            Request::Playtest(state) if self.showing() == Some(Mode::Edit) => self.switch_to(Mode::Play, Some(state)),
            Request::Go(navigation) => self.navigate(navigation),
            Request::Play(request) if self.screen() == Screen::Play => self.play(request),
            Request::Follow if self.screen() == Screen::Play => self.ask_to_reveal(Reveal::Follow),
            Request::Edit(requests) if self.showing() == Some(Mode::Edit) => {
                for request in requests {
                    self.edit(request);
                }
            }
            Request::Describe(details) if self.showing() == Some(Mode::Edit) => self.open.draft.describe(&details),
            Request::WhatIf(level) if self.screen() == Screen::Watch => self.open.suppose(level),
            Request::Claim(answer) => self.open.claim(answer),
            Request::Play(_)
            | Request::Edit(_)
            | Request::Describe(_)
            | Request::WhatIf(_)
            | Request::Playtest(_)
            | Request::Follow => {}
            Request::Paste(clipboard) => self.paste(clipboard),
            Request::CheckFile => self.check_file(),
            Request::Files(request) => self.manage_files(request),
            Request::Set(setting) => self.settings.update(move |settings| settings.set(setting.clone())),
        }
    }

    fn notify(&mut self, notice: Notice) {
        self.effects.push(Effect::Notify(notice));
    }

    fn remember(&mut self, recent: PathBuf) {
        self.settings.update(move |settings| settings.remember(&recent));
    }

    fn flush(&mut self) {
        self.keep_run();
        self.progress.flush();
        self.settings.flush();
        self.runs.flush();
        self.update_recovery_copy();
        self.recovery.writer.flush();
    }

    /// The level on show.
    pub fn level(&self) -> &Level {
        self.open.shown()
    }

    pub fn open(&self) -> &OpenLevel {
        &self.open
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The mode, unless the menu covers it.
    pub fn showing(&self) -> Option<Mode> {
        self.pages.is_empty().then_some(self.mode)
    }

    /// The topmost page.
    pub fn menu(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    pub fn screen(&self) -> Screen {
        match (self.menu(), self.mode) {
            (Some(page), mode) => Screen::Menu(page, mode),
            (None, _) if self.is_following => Screen::Follow,
            (None, Mode::Play) => Screen::Play,
            (None, Mode::Edit) => Screen::Edit,
            (None, Mode::Watch) => Screen::Watch,
        }
    }

    /// What is done with a level that is opened, pasted or generated now.
    pub fn mode_to_open_in(&self) -> Mode {
        match self.menu() {
            None => self.mode,
            Some(Page::WaysTo(mode)) => mode,
            Some(_) => Mode::Play,
        }
    }

    pub fn is_at_title(&self) -> bool {
        self.at_title
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn progress(&self) -> &PlayerProgress {
        self.progress.get()
    }

    /// The run that Continue leads to.
    pub fn latest_run(&self) -> Option<&KeptRun> {
        self.runs.latest()
    }

    /// That of its level, in the language in use.
    pub fn title_of_run(&self, run: &KeptRun) -> String {
        let shipped = self.library.find_built_in(&run.fingerprint).and_then(|place| self.library.entry(place));
        shipped.map_or_else(|| run.title.clone(), Entry::shown_title)
    }

    /// For flushing the recovery copy where the game is out of reach, as in a panic.
    pub fn recovery(&self) -> Recovery {
        self.recovery.writer.clone()
    }
}
