//! Playing the open level: taking up its run, keeping it for later, and going on from it.

use std::time::Duration;

use super::{Attempt, Effect, Game, Mode, Navigation, Notice, Page, PlayRequest, Purpose, revealing::Reveal};
use crate::{
    dungeon::Dungeon,
    generate::Daily,
    run::{Run, RunAction, Seen},
    say,
    store::{KeptRun, Origin, Setting, fingerprint},
};

/// How long a move waits to be written, so that a quick walk is one write.
const DELAY: Duration = Duration::from_millis(600);
/// The text of a larger level is not kept with its run, which then needs the level's file.
const MOST_CELLS_KEPT: usize = 1 << 18;

/// Where Enter leads after an escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Onward {
    NextLevel,
    Map,
    Another,
    /// Of the descent.
    Ending,
    /// The ending of the tower.
    Summit,
    Editor,
    Menu,
}

impl Game {
    pub fn onward(&self) -> Onward {
        match &self.open.attempt {
            Some(attempt) if attempt.purpose == Purpose::Playtest => Onward::Editor,
            _ if self.is_finale() && self.is_in_tower() => Onward::Summit,
            _ if self.is_finale() => Onward::Ending,
            _ if self.news_on_the_map().is_some() => Onward::Map,
            _ if self.next_level().is_some() => Onward::NextLevel,
            _ if self.open.is_random => Onward::Another,
            _ => Onward::Menu,
        }
    }

    /// While the level is being played.
    pub fn run(&self) -> Option<&Run> {
        self.open.attempt.as_ref().filter(|_| self.mode == Mode::Play).map(|attempt| &attempt.run)
    }

    pub fn has_escaped(&self) -> bool {
        self.run().is_some_and(|run| run.escaped().is_some())
    }

    /// The campaign and the daily puzzle are there to be played, and keep their other uses out of sight.
    pub fn is_only_played(&self) -> bool {
        let is_playtest = self.open.attempt.as_ref().is_some_and(|attempt| attempt.purpose == Purpose::Playtest);
        !is_playtest && (self.is_in_campaign() || self.daily().is_some())
    }

    /// The day whose puzzle the open level is.
    pub fn daily(&self) -> Option<Daily> {
        Daily::named(&self.open.draft.level().name)
    }

    /// All that is shown of the level, while it is played in the dark. An escape brings the light, and so does
    /// following the route.
    pub fn seen(&self) -> Option<&Seen> {
        let attempt = self.open.attempt.as_ref()?;
        let is_lit = !self.is_dark() || self.is_following || attempt.run.escaped().is_some();
        if is_lit { None } else { attempt.seen.as_ref() }
    }

    /// The setting is for levels outside the campaign. In it, the dark is chosen for one level at a time.
    pub fn wants_dark(&self) -> bool {
        if self.is_in_campaign() { self.open.is_dark } else { self.settings().dark }
    }

    fn toggle_dark(&mut self) {
        let dark = !self.wants_dark();
        if self.is_in_campaign() {
            self.open.is_dark = dark;
        } else {
            self.settings.update(move |settings| settings.set(Setting::Dark(dark)));
        }
        let words = if dark { say::notices::dark_is_on() } else { say::notices::the_lights_are_on() };
        self.notify(Notice::info(words));
    }

    fn is_dark(&self) -> bool {
        let is_played = self.open.attempt.as_ref().is_some_and(|attempt| attempt.purpose != Purpose::Replay);
        self.wants_dark() && self.mode == Mode::Play && is_played
    }

    /// What has been seen is remembered through a visit to another mode, and forgotten when the lights go on.
    pub(super) fn look_around(&mut self) {
        let is_dark = self.is_dark();
        let lights_are_on = !self.wants_dark();
        let Some(Attempt { seen, run, .. }) = &mut self.open.attempt else { return };
        if is_dark {
            seen.get_or_insert_with(|| Seen::nothing_of(run.dungeon())).follow(run);
        } else if lights_are_on {
            *seen = None;
        }
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.open.attempt.as_ref().is_some_and(|attempt| attempt.reviewing)
    }

    pub(super) fn play(&mut self, request: PlayRequest) {
        let Some(attempt) = &mut self.open.attempt else { return };
        match request {
            _ if attempt.pasted.is_none() => {}
            PlayRequest::Onward | PlayRequest::Restart => return self.switch(self.examined_from.unwrap_or_default()),
            _ => return self.notify(Notice::info(say::notices::only_looked_at())),
        }
        if request == PlayRequest::ToggleRoute {
            let was_shown = std::mem::take(&mut attempt.route_shown);
            if !was_shown {
                self.ask_to_reveal(Reveal::Show);
            }
            return;
        }
        let events = attempt.obey(request);
        let has_escaped = attempt.run.escaped().is_some();
        self.effects.extend(events.into_iter().map(Effect::Run));
        if has_escaped {
            self.keep_run();
        }
        match request {
            PlayRequest::Onward if has_escaped => self.go_onward(),
            PlayRequest::Skip if let Some(next) = self.next_level() => self.navigate(Navigation::Level(next)),
            PlayRequest::ToggleDark => self.toggle_dark(),
            PlayRequest::CopyResult => self.copy_result(),
            PlayRequest::CopyRun => self.copy_run(),
            _ => {}
        }
    }

    fn go_onward(&mut self) {
        match self.onward() {
            Onward::NextLevel => self.play(PlayRequest::Skip),
            Onward::Map => {
                if let Some(news) = self.news_on_the_map() {
                    self.notify(Notice::done(news));
                }
                self.navigate(Navigation::Page(Page::Campaign));
            }
            Onward::Another => self.effects.push(Effect::MakeAnother),
            Onward::Ending | Onward::Summit => self.effects.push(Effect::CampaignEnded),
            Onward::Editor => self.navigate(Navigation::Switch(Mode::Edit)),
            Onward::Menu => self.navigate(Navigation::Menu),
        }
    }

    /// Goes on with the run, resumes the one that was kept, or begins one.
    pub(super) fn take_up_run(&mut self, dungeon: Dungeon, from: Mode) {
        let level = fingerprint(dungeon.level());
        let counts = self.open.played_as.as_ref() == Some(&level) && self.open.test_start().is_none();
        let goes_on = |attempt: &Attempt| attempt.run.dungeon().level() == dungeon.level();
        if self.open.attempt.as_ref().is_some_and(goes_on) && (counts || from != Mode::Edit) {
            return;
        }
        let mut attempt = Attempt::new(dungeon.clone(), if counts { Purpose::Play } else { Purpose::Playtest });
        // Another window may have played it since.
        self.progress.reload();
        self.runs.reload(&level);
        if counts
            && let Some(actions) = self.runs.run_in(&level).and_then(|run| RunAction::read_all(&run.actions))
            && let Some(resumed) = Attempt::resumed(dungeon, &actions)
        {
            attempt = resumed;
            let minutes = attempt.run.minutes();
            self.notify(Notice::info(say::notices::run_goes_on(minutes)));
        }
        if from != Mode::Play && attempt.run.minutes() > 0 {
            attempt.take_help();
        }
        self.open.attempt = Some(attempt);
    }

    /// Watching or editing the level in the middle of a run is help.
    pub(super) fn set_run_aside(&mut self) {
        if let Some(attempt) = &mut self.open.attempt {
            attempt.take_help();
            attempt.reviewing = false;
        }
        self.keep_run();
    }

    pub(super) fn keep_run_when_due(&mut self) {
        if self
            .open
            .attempt
            .as_ref()
            .and_then(|attempt| attempt.unkept_since)
            .is_some_and(|since| since.elapsed() > DELAY)
        {
            self.keep_run();
        }
    }

    /// Writes the run as an escape, or as the one to go on with in its level.
    pub(super) fn keep_run(&mut self) {
        let is_built_in = self.open.origin == Origin::BuiltIn;
        let title = self.open.title();
        let pack = self.open.place.and_then(|place| self.library.pack_of(place).path.as_deref());
        let Some(attempt) = &mut self.open.attempt else { return };
        if attempt.unkept_since.take().is_none() || attempt.purpose != Purpose::Play {
            return;
        }
        let run = &attempt.run;
        let level = run.dungeon().level();
        let path = pack.or(self.open.origin.path()).filter(|path| path.to_str().is_some()).map(Into::into);
        let kept = KeptRun::new(title, fingerprint(level), path, attempt.actions());
        if run.escaped().is_some() {
            let escape = run.clone();
            let is_assisted = attempt.assisted;
            self.progress.update(move |progress| progress.record(&escape, is_assisted));
        }
        if run.escaped().is_some() || run.minutes() == 0 {
            self.runs.end(kept);
        } else {
            let is_copied = !is_built_in && level.size().cells() <= MOST_CELLS_KEPT;
            self.runs.keep(kept, is_copied.then(|| level.clone()));
        }
    }
}
