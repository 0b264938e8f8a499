//! A run as the player has it: what it is for, the help taken, and what each request does to it.

use std::{collections::VecDeque, time::Instant};

use super::{PlayRequest, RunEvent};
use crate::{
    dungeon::{Direction, Dungeon, Overlay, Stop},
    run::Run,
};

/// Only a run that is played earns a medal, or resumes or replaces the one that is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    Playtest,
    Replay,
}

pub(crate) struct Attempt {
    pub run: Run,
    pub purpose: Purpose,
    pub route_shown: bool,
    /// A hint is shown until a move is made.
    pub hinted: bool,
    /// The level's own hint has been given.
    pub knows_idea: bool,
    /// Some help was taken during this run.
    pub assisted: bool,
    pub reviewing: bool,
    /// The moves that a replay has yet to make.
    pub script: VecDeque<Direction>,
    /// When the run first came to differ from what is stored of it.
    pub(super) unkept_since: Option<Instant>,
}

impl Attempt {
    pub fn new(dungeon: Dungeon, purpose: Purpose) -> Self {
        Self {
            route_shown: dungeon.level().route == Overlay::Shown,
            run: Run::new(dungeon),
            purpose,
            hinted: false,
            knows_idea: false,
            assisted: false,
            reviewing: false,
            script: VecDeque::new(),
            unkept_since: None,
        }
    }

    /// The level's own hint, while that is the next one to give.
    pub fn idea(&self) -> Option<&str> {
        Some(self.run.dungeon().level().hint.as_str()).filter(|idea| !idea.is_empty() && !self.knows_idea)
    }

    /// Help counts only until the escape. Before the first move there is no run to write it to.
    pub(super) fn take_help(&mut self) {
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
        let moved = RunEvent::Moved(self.run.state(), direction);
        match (!self.run.is_over()).then(|| self.run.step(direction)) {
            None => Vec::new(),
            Some(Err(Stop::Refused(refusal))) => vec![RunEvent::Refused(direction, refusal)],
            Some(_) => [moved].into_iter().chain(self.run.escaped().map(RunEvent::Escaped)).collect(),
        }
    }

    fn undo(&mut self) -> Option<RunEvent> {
        let direction = self.run.undo()?;
        // The route may have been shown after an escape that is now undone.
        self.assisted |= self.is_peeking();
        Some(RunEvent::Undone(self.run.state(), direction))
    }

    fn restart(&mut self) -> Option<RunEvent> {
        let had_moved = self.run.minutes() > 0 || self.run.is_over();
        // A new run starts clean, so moves that were made with help cannot be redone in it.
        if self.assisted {
            self.run = Run::new(self.run.dungeon().clone());
        }
        self.run.restart();
        (self.assisted, self.hinted) = (self.is_peeking(), false);
        had_moved.then_some(RunEvent::Restarted)
    }

    pub(super) fn obey(&mut self, request: PlayRequest) -> Vec<RunEvent> {
        let events = match request {
            PlayRequest::Move(direction) => self.step(direction),
            PlayRequest::WalkTo(cell) => {
                self.run.way_to(cell).into_iter().flatten().flat_map(|direction| self.step(direction)).collect()
            }
            PlayRequest::Redo => self.run.next_redo().map(|direction| self.step(direction)).unwrap_or_default(),
            PlayRequest::Advance => self.script.pop_front().map(|direction| self.step(direction)).unwrap_or_default(),
            PlayRequest::Undo => self.undo().into_iter().collect(),
            PlayRequest::Rewind(moves) => (0..moves).map_while(|_| self.undo()).collect(),
            PlayRequest::Restart => self.restart().into_iter().collect(),
            _ => {
                self.look(request);
                return Vec::new();
            }
        };
        let has_moved = events.iter().any(|event| !matches!(event, RunEvent::Refused(..)));
        if has_moved {
            (self.hinted, self.reviewing) = (false, false);
            self.unkept_since.get_or_insert_with(Instant::now);
        }
        // A replay ends where it can go no further, or where the player takes over.
        if !has_moved || request != PlayRequest::Advance {
            self.script.clear();
        }
        events
    }

    /// The requests that make no move.
    fn look(&mut self, request: PlayRequest) {
        match request {
            PlayRequest::ToggleRoute => self.route_shown ^= true,
            PlayRequest::Idea => self.knows_idea = true,
            PlayRequest::Hint => self.hinted = true,
            PlayRequest::Review => self.reviewing ^= self.run.escaped().is_some(),
            _ => {}
        }
        if matches!(request, PlayRequest::Hint | PlayRequest::Idea)
            || (request == PlayRequest::ToggleRoute && self.is_peeking())
        {
            self.take_help();
        }
    }
}
