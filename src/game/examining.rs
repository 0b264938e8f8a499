//! A route that some program printed, or somebody's run, pasted in to be reviewed. The open level waits behind it.

use std::sync::Arc;

use super::{Attempt, Effect, Game, Mode, Notice, Purpose, navigation::PendingNavigation};
use crate::{
    dungeon::{Direction, Dungeon, Level, Refusal, Stop},
    formats::{Diagnostic, PrintedRoute, capitalised, read_route},
    run::History,
    store::Entry,
};

/// What a pasted route has after the last move that could be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remainder {
    Nothing,
    Refused(Direction, Refusal),
    /// To a cell that is not a move away.
    Leap([i64; 3]),
    /// This many moves past the exit.
    Surplus(usize),
}

fn attempt_of(dungeon: Dungeon, route: &PrintedRoute) -> Attempt {
    let mut attempt = Attempt::new(dungeon, Purpose::Replay);
    attempt.reviewing = true;
    let run = &mut attempt.run;
    let stop = route.moves.iter().find_map(|&way| run.step(way).err().map(|stop| (way, stop)));
    let unmade = route.moves.len() + usize::from(route.leap.is_some()) - run.moves().len();
    attempt.pasted = Some(match (stop, route.leap) {
        (Some((way, Stop::Refused(refusal))), _) => Remainder::Refused(way, refusal),
        (None, _) if run.is_over() && unmade > 0 => Remainder::Surplus(unmade),
        (None, Some(cell)) => Remainder::Leap(cell),
        _ => Remainder::Nothing,
    });
    attempt
}

impl Game {
    /// If the text is a route, and a level is open.
    pub fn route_in(&self, text: &str) -> Option<Result<PrintedRoute, Diagnostic>> {
        let dungeon = self.open.dungeon().ok().filter(|_| !self.at_title)?;
        read_route(text, dungeon.size(), dungeon.start().cell)
    }

    pub(super) fn examine_route(&mut self, route: Result<PrintedRoute, Diagnostic>) {
        match (route, self.open.dungeon()) {
            (Ok(route), Ok(dungeon)) => self.examine(attempt_of(dungeon, &route), None),
            (Err(error), _) => self.notify(Notice::warning(capitalised(&error.to_string()))),
            (_, Err(_)) => {}
        }
    }

    /// Fails with the reason, if the letters are no run through that level.
    pub(super) fn examine_run(&mut self, entry: Entry, letters: &str) -> Result<(), String> {
        let level = Level { name: entry.title.clone(), ..entry.level.clone() };
        let dungeon = Dungeon::new(level.clone()).map_err(|faults| faults[0].to_string())?;
        let history = History::read(&dungeon, letters)?;
        if self.at_title {
            self.depart(PendingNavigation::Single(entry, Mode::Play));
        }
        let mut attempt =
            attempt_of(dungeon, &PrintedRoute { moves: history.moves_of(history.standing()), leap: None });
        attempt.history = Some(Arc::new(history));
        self.examine(attempt, Some(level));
        Ok(())
    }

    /// `level` is shown in place of the open one.
    fn examine(&mut self, attempt: Attempt, level: Option<Level>) {
        let from = self.examined_from.unwrap_or(self.mode);
        self.stop_examining();
        self.open.drop_stroke();
        let is_another_level = level.as_ref().is_some_and(|level| level.grid != self.open.draft.level().grid);
        if is_another_level {
            self.keep_run();
            self.effects.push(Effect::LevelOpened);
        } else {
            self.set_run_aside();
        }
        if level.is_some() {
            self.open.test_from(None);
        }
        self.open.suppose(level);
        self.open.own_attempt = self.open.attempt.replace(attempt);
        self.examined_from = Some(from);
        self.mode = Mode::Play;
        self.uncover_mode();
        self.effects.push(Effect::ModeEntered(Mode::Play));
    }

    /// The mode that waits behind a pasted route or run.
    pub fn examined_from(&self) -> Option<Mode> {
        self.examined_from
    }

    pub(super) fn stop_examining(&mut self) {
        if self.examined_from.take().is_none() {
            return;
        }
        if self.level().grid != self.open.draft.level().grid {
            self.effects.push(Effect::LevelOpened);
        }
        self.open.attempt = self.open.own_attempt.take();
    }
}
