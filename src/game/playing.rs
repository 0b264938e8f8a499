//! The run in the open level: its moves, the help taken, and keeping it for later.

use std::time::{Duration, Instant};

use super::{Effect, Game, Mode, Navigation, Notice, PlayRequest, RunEvent};
use crate::{
    dungeon::{Direction, Dungeon, Overlay},
    formats::{count, ron_text},
    run::Run,
    store::{Origin, PausedRun, fingerprint},
};

/// How long a move waits to be written, so that a quick walk is one write.
const DELAY: Duration = Duration::from_millis(600);
/// The text of a larger level is not kept with its run, which then needs the level's file.
const MOST_CELLS_KEPT: usize = 1 << 18;

pub(crate) struct Attempt {
    pub run: Run,
    /// A playtest does not count: it earns no medal, and neither resumes nor replaces a kept run.
    pub counts: bool,
    pub route_shown: bool,
    /// The next move is shown until one is made.
    pub hinted: bool,
    /// Some help was taken during this run.
    pub assisted: bool,
    pub reviewing: bool,
    /// When the run first came to differ from what is stored of it.
    unkept_since: Option<Instant>,
}

/// Where Enter leads after an escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Onward {
    NextLevel,
    Ending,
    Editor,
    Menu,
}

impl Attempt {
    pub fn new(dungeon: Dungeon, counts: bool) -> Self {
        let (route_shown, run) = (dungeon.level().route == Overlay::Shown, Run::new(dungeon));
        Self { run, counts, route_shown, hinted: false, assisted: false, reviewing: false, unkept_since: None }
    }

    /// Help counts only until the escape. Before the first move there is no run to write it to.
    fn take_help(&mut self) {
        self.assisted |= self.run.escaped().is_none();
        if self.run.minutes() > 0 {
            self.unkept_since.get_or_insert_with(Instant::now);
        }
    }

    /// Whether the route is on show in a level that starts without it.
    fn is_peeking(&self) -> bool {
        self.route_shown && self.run.dungeon().level().route == Overlay::Hidden
    }

    fn step(&mut self, direction: Direction) -> Vec<RunEvent> {
        let from = self.run.state();
        match self.run.escaped().is_none().then(|| self.run.step(direction)) {
            None => Vec::new(),
            Some(Err(refusal)) => vec![RunEvent::Refused(direction, refusal)],
            Some(Ok(())) => {
                let moved = RunEvent::Moved(from, direction, self.run.state());
                [moved].into_iter().chain(self.run.escaped().map(RunEvent::Escaped)).collect()
            }
        }
    }

    fn obey(&mut self, request: PlayRequest) -> Vec<RunEvent> {
        match request {
            PlayRequest::Move(direction) => return self.step(direction),
            PlayRequest::WalkTo(cell) => {
                return self
                    .run
                    .way_to(cell)
                    .into_iter()
                    .flatten()
                    .flat_map(|direction| self.step(direction))
                    .collect();
            }
            PlayRequest::Redo => return self.run.next_redo().map(|direction| self.step(direction)).unwrap_or_default(),
            PlayRequest::Undo => {
                let left = self.run.state();
                let undone = self.run.undo().map(|direction| RunEvent::Undone(self.run.state(), direction, left));
                // The route may have been shown after an escape that is now undone.
                self.assisted |= undone.is_some() && self.is_peeking();
                return undone.into_iter().collect();
            }
            PlayRequest::Restart => {
                let had_moved = self.run.minutes() > 0;
                // A new run starts clean, so moves that were made with help cannot be redone in it.
                if self.assisted {
                    self.run = Run::new(self.run.dungeon().clone());
                }
                self.run.restart();
                (self.assisted, self.hinted) = (self.is_peeking(), false);
                return had_moved.then_some(RunEvent::Restarted).into_iter().collect();
            }
            PlayRequest::ToggleRoute => {
                self.route_shown ^= true;
                if self.is_peeking() {
                    self.take_help();
                }
            }
            PlayRequest::Hint => {
                self.hinted = true;
                self.take_help();
            }
            PlayRequest::Review => self.reviewing ^= self.run.escaped().is_some(),
            PlayRequest::Onward | PlayRequest::Skip => {}
        }
        Vec::new()
    }
}

impl Game {
    pub fn onward(&self) -> Onward {
        match self.open.place {
            _ if self.open.attempt.as_ref().is_some_and(|attempt| !attempt.counts) => Onward::Editor,
            Some(place) if self.library.is_finale(place) => Onward::Ending,
            Some(place) if self.library.after(place).is_some() => Onward::NextLevel,
            _ => Onward::Menu,
        }
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.open.attempt.as_ref().is_some_and(|attempt| attempt.reviewing)
    }

    pub(super) fn play(&mut self, request: PlayRequest) {
        let (onward, next) = (self.onward(), self.open.place.and_then(|place| self.library.after(place)));
        let Some(attempt) = &mut self.open.attempt else { return };
        let events = attempt.obey(request);
        if events.iter().any(|event| !matches!(event, RunEvent::Refused(..))) {
            (attempt.hinted, attempt.reviewing) = (false, false);
            attempt.unkept_since.get_or_insert_with(Instant::now);
        }
        let has_escaped = attempt.run.escaped().is_some();
        self.effects.extend(events.into_iter().map(Effect::Run));
        if has_escaped {
            self.keep_run();
        }
        match (request, onward) {
            (PlayRequest::Onward, _) if !has_escaped => {}
            (PlayRequest::Onward, Onward::Editor) => self.navigate(Navigation::Switch(Mode::Edit)),
            (PlayRequest::Onward, Onward::Ending) => self.effects.push(Effect::CampaignEnded),
            (PlayRequest::Onward | PlayRequest::Skip, _) => {
                self.navigate(next.map_or(Navigation::Menu, Navigation::Level))
            }
            _ => {}
        }
    }

    /// Goes on with the run, resumes the one that was kept, or begins one.
    pub(super) fn take_up_run(&mut self, dungeon: Dungeon, from: Mode) {
        let level = fingerprint(dungeon.level());
        let counts = self.open.played_as.as_ref() == Some(&level);
        let goes_on = |attempt: &Attempt| attempt.run.dungeon().level() == dungeon.level();
        if self.open.attempt.as_ref().is_some_and(goes_on) && (counts || from != Mode::Edit) {
            return;
        }
        let mut attempt = Attempt::new(dungeon.clone(), counts);
        // Another window may have played it since.
        self.progress.update(|_| {});
        if let Some(paused) = self.progress.get().run_in(&level).filter(|_| counts)
            && let Some(run) = Run::replay(dungeon, &paused.moves)
        {
            let words = format!("Your run goes on, {} in. Restart to begin anew.", count(run.minutes(), "minute"));
            (attempt.run, attempt.assisted) = (run, paused.assisted);
            self.notify(Notice::info(words));
        }
        if from != Mode::Play {
            attempt.assisted |= attempt.run.minutes() > 0;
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
        let (title, is_built_in) = (self.open.title(), self.open.origin == Origin::BuiltIn);
        let pack = self.open.place.and_then(|place| self.library.pack_of(place).path.as_deref());
        let Some(attempt) = &mut self.open.attempt else { return };
        if attempt.unkept_since.take().is_none() || !attempt.counts {
            return;
        }
        let (run, assisted, level) = (&attempt.run, attempt.assisted, attempt.run.dungeon().level());
        self.progress.update(|progress| match run.escaped() {
            Some(_) => progress.record(run, assisted),
            None if run.minutes() == 0 => progress.forget_run(&fingerprint(level)),
            None => progress.pause(PausedRun {
                title,
                fingerprint: fingerprint(level),
                path: pack.or(self.open.origin.path()).filter(|path| path.to_str().is_some()).map(Into::into),
                level: (!is_built_in && level.size().cells() <= MOST_CELLS_KEPT).then(|| ron_text(level)),
                moves: Direction::spell(run.moves()),
                assisted,
            }),
        });
    }
}
