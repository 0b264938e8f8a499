//! A route that some program printed, pasted in to be reviewed.

use super::{Attempt, Effect, Game, Mode, Notice, Purpose};
use crate::{
    dungeon::{Direction, Dungeon, Refusal, Stop},
    formats::{Diagnostic, PrintedRoute, capitalised, read_route},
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
    /// If the text is a route, and a level is being played or watched.
    pub fn route_in(&self, text: &str) -> Option<Result<PrintedRoute, Diagnostic>> {
        let dungeon = self.open.dungeon().ok().filter(|_| self.mode != Mode::Edit && !self.at_title)?;
        read_route(text, dungeon.size(), dungeon.start().cell)
    }

    pub(super) fn examine(&mut self, route: Result<PrintedRoute, Diagnostic>) {
        match (route, self.open.dungeon()) {
            (Ok(route), Ok(dungeon)) => {
                self.set_run_aside();
                self.open.suppose(None);
                let own = self.open.attempt.replace(attempt_of(dungeon, &route));
                self.open.own_attempt = own.filter(|own| own.pasted.is_none()).or(self.open.own_attempt.take());
                self.mode = Mode::Play;
                self.uncover_mode();
                self.effects.push(Effect::ModeEntered(Mode::Play));
            }
            (Err(error), _) => self.notify(Notice::warning(capitalised(&error.to_string()))),
            (_, Err(_)) => {}
        }
    }

    /// Gives the player their own run back.
    pub(super) fn stop_examining(&mut self) {
        if self.open.attempt.as_ref().is_some_and(|attempt| attempt.pasted.is_some()) {
            self.open.attempt = self.open.own_attempt.take();
        }
    }
}
