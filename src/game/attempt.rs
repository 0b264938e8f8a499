//! A run as the player has it: what it is for, the help taken, and what each request does to it.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
    time::Instant,
};

use super::{PlayRequest, Remainder, RunEvent};
use crate::{
    dungeon::{Cell, Direction, Dungeon, Overlay, Stop},
    itinerary::Milestone,
    run::{History, Run, RunAction, Seen},
};

const LONGEST_RIDE: usize = 10_000;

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
    /// The player has agreed to see the route, and is not asked again.
    pub(super) has_seen_route: bool,
    /// A hint is shown until a move is made.
    pub hinted: bool,
    /// The level's own hint has been given.
    pub is_nudged: bool,
    /// The milestone that a hint named.
    pub goal: Option<Milestone>,
    /// The place that a hint pointed out.
    pub waypoint: Option<Cell>,
    /// In the dark. It outlasts an undo and a restart, as the player's memory does.
    pub(super) seen: Option<Seen>,
    /// Some help was taken during this run.
    pub assisted: bool,
    pub reviewing: bool,
    /// If it is a pasted route, which is only looked at.
    pub pasted: Option<Remainder>,
    /// If that came in a run code, all that was tried.
    pub history: Option<Arc<History>>,
    /// The moves that a replay has yet to make.
    pub script: VecDeque<Direction>,
    /// When the run first came to differ from what is stored of it.
    pub(super) unkept_since: Option<Instant>,
    /// The runs that were given up by a restart, the latest last.
    abandoned: Vec<AbandonedRun>,
    /// All that has been done in it, which is what is kept.
    actions: Vec<RunAction>,
}

struct AbandonedRun {
    run: Run,
    assisted: bool,
    is_nudged: bool,
}

impl Attempt {
    pub fn new(dungeon: Dungeon, purpose: Purpose) -> Self {
        Self {
            route_shown: dungeon.level().route == Overlay::Shown,
            run: Run::new(dungeon),
            purpose,
            hinted: false,
            is_nudged: false,
            goal: None,
            waypoint: None,
            seen: None,
            assisted: false,
            reviewing: false,
            pasted: None,
            history: None,
            script: VecDeque::new(),
            unkept_since: None,
            has_seen_route: false,
            abandoned: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// The attempt that the actions leave, less a fatal last move. There is none if a move cannot be made.
    pub(super) fn resumed(dungeon: Dungeon, actions: &[RunAction]) -> Option<Self> {
        let mut attempt = Self::new(dungeon, Purpose::Play);
        for &action in actions {
            match action {
                RunAction::Move(direction) => {
                    if !matches!(attempt.step(direction).first(), Some(RunEvent::Moved(..))) {
                        return None;
                    }
                }
                RunAction::Undo => drop(attempt.undo()),
                RunAction::Restart => drop(attempt.restart()),
                RunAction::UndoRestart => drop(attempt.undo_restart()),
                RunAction::Nudge => attempt.is_nudged = true,
                RunAction::Hint | RunAction::Help => attempt.assisted = true,
            }
        }
        attempt.actions = actions.to_vec();
        if attempt.run.fatal_move().is_some() {
            attempt.undo();
        }
        Some(attempt)
    }

    pub(super) fn actions(&self) -> &[RunAction] {
        &self.actions
    }

    /// The level's own hint, while that is the next one to give.
    pub fn nudge(&self) -> Option<&str> {
        Some(self.run.dungeon().level().hint.as_str()).filter(|idea| !idea.is_empty() && !self.is_nudged)
    }

    /// The moves that a click on a cell makes, or the drag of a boulder.
    pub fn way_for(&self, request: PlayRequest) -> Option<Vec<Direction>> {
        match request {
            PlayRequest::WalkTo(cell) => self.run.way_to(cell, self.seen.as_ref()),
            PlayRequest::Push(push) => self.run.way_to_push(push, self.seen.as_ref()),
            _ => None,
        }
    }

    pub(super) fn take_help(&mut self) {
        if !self.assisted {
            self.note_help(RunAction::Help);
        }
    }

    /// Help counts only until the escape. Before the first move there is no run to write it to.
    fn note_help(&mut self, help: RunAction) {
        if self.run.escaped().is_some() {
            return;
        }
        self.assisted = true;
        self.actions.push(help);
        if self.run.minutes() > 0 {
            self.unkept_since.get_or_insert_with(Instant::now);
        }
    }

    /// To see a route that started hidden is help.
    pub(super) fn see_route(&mut self) {
        self.has_seen_route = true;
        if self.run.dungeon().level().route == Overlay::Hidden {
            self.take_help();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.run.has_begun() || !self.abandoned.is_empty()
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
            Some(_) => {
                self.actions.push(RunAction::Move(direction));
                [moved].into_iter().chain(self.run.escaped().map(RunEvent::Escaped)).collect()
            }
        }
    }

    /// Makes some moves, and then those that a current or a pit forces. A whirlpool lets go after one round, and
    /// any ride before it has filled the memory.
    fn travel(&mut self, moves: impl IntoIterator<Item = Direction>) -> Vec<RunEvent> {
        let mut events: Vec<RunEvent> = moves.into_iter().flat_map(|direction| self.step(direction)).collect();
        let has_moved = matches!(events.last(), Some(RunEvent::Moved(..)));
        let mut passed = HashSet::new();
        while let Some(direction) = self.run.forced_move().filter(|_| has_moved && passed.insert(self.run.state()))
            && passed.len() <= LONGEST_RIDE
        {
            events.extend(self.step(direction));
        }
        events
    }

    /// Takes back the last move that was chosen, with the ride that followed it.
    fn undo_ride(&mut self) -> Vec<RunEvent> {
        let mut events = Vec::from_iter(self.undo());
        while self.run.forced_move().is_some()
            && let Some(event) = self.undo()
        {
            events.push(event);
        }
        events
    }

    fn undo(&mut self) -> Option<RunEvent> {
        let direction = self.run.undo()?;
        self.actions.push(RunAction::Undo);
        // The route may have been shown after an escape that is now undone.
        if self.is_peeking() {
            self.take_help();
        }
        Some(RunEvent::Undone(self.run.state(), direction))
    }

    fn restart(&mut self) -> Option<RunEvent> {
        let had_begun = self.run.has_begun();
        if had_begun {
            let run = self.run.clone();
            self.abandoned.push(AbandonedRun { run, assisted: self.assisted, is_nudged: self.is_nudged });
        }
        // A new run starts clean, so moves that were made with help cannot be redone in it.
        if self.assisted {
            self.run = Run::new(self.run.dungeon().clone());
        }
        self.run.restart();
        self.actions.push(RunAction::Restart);
        self.assisted = false;
        if self.is_peeking() {
            self.take_help();
        }
        self.hinted = false;
        self.is_nudged = false;
        self.goal = None;
        self.waypoint = None;
        had_begun.then_some(RunEvent::Replaced)
    }

    /// Help that was taken before the restart, or since, counts against the run that comes back.
    fn undo_restart(&mut self) -> Option<RunEvent> {
        let abandoned = self.abandoned.pop()?;
        self.actions.push(RunAction::UndoRestart);
        self.run = abandoned.run;
        self.assisted |= abandoned.assisted;
        self.is_nudged |= abandoned.is_nudged;
        self.goal = None;
        self.waypoint = None;
        Some(RunEvent::Replaced)
    }

    pub(super) fn obey(&mut self, request: PlayRequest) -> Vec<RunEvent> {
        let events = match request {
            PlayRequest::Move(direction) => self.travel([direction]),
            PlayRequest::WalkTo(_) | PlayRequest::Push(_) => self.travel(self.way_for(request).unwrap_or_default()),
            PlayRequest::Redo => self.travel(self.run.next_redo()),
            PlayRequest::Advance => self.script.pop_front().map(|direction| self.step(direction)).unwrap_or_default(),
            PlayRequest::Undo if !self.run.has_begun() => self.undo_restart().into_iter().collect(),
            PlayRequest::Undo => self.undo_ride(),
            PlayRequest::Rewind(moves) => (0..moves).map_while(|_| self.undo()).collect(),
            PlayRequest::Restart => self.restart().into_iter().collect(),
            _ => {
                self.look(request);
                return Vec::new();
            }
        };
        let has_moved = events.iter().any(|event| !matches!(event, RunEvent::Refused(..)));
        if has_moved {
            self.hinted = false;
            self.reviewing = false;
            self.waypoint.take_if(|&mut waypoint| waypoint == self.run.state().cell);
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
            PlayRequest::Nudge => {
                self.is_nudged = true;
                self.actions.push(RunAction::Nudge);
            }
            PlayRequest::Goal(milestone) => self.goal = Some(milestone),
            PlayRequest::Waypoint(cell) => self.waypoint = Some(cell),
            PlayRequest::Hint => self.hinted = true,
            PlayRequest::Review => self.reviewing ^= self.run.escaped().is_some(),
            _ => {}
        }
        if matches!(request, PlayRequest::Hint | PlayRequest::Goal(_) | PlayRequest::Waypoint(_)) {
            self.note_help(RunAction::Hint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{PlayRequest::*, *};
    use crate::dungeon::{Direction::*, testing::dungeon};

    fn after(picture: &str, requests: &[PlayRequest]) -> String {
        let mut attempt = Attempt::new(dungeon(picture), Purpose::Play);
        requests.iter().for_each(|&request| drop(attempt.obey(request)));
        Direction::spell(attempt.run.moves())
    }

    #[test]
    fn currents_and_pits_carry_the_player_and_one_undo_takes_the_ride_back() {
        let chute = "####.E|S.>>o#";
        assert_eq!(after(chute, &[Move(East), Move(East)]), "EEEED");
        assert_eq!(after(chute, &[Move(East), Move(East), Undo]), "E");
        assert_eq!(after(chute, &[Move(East), Move(East), Undo, Redo]), "EEEED");
    }

    #[test]
    fn nobody_is_carried_into_rock_round_and_round_or_past_a_chance_to_wait() {
        assert_eq!(after("ES>>#", &[Move(East)]), "EE");
        assert_eq!(after("ES>v/##^<", &[Move(East)]), "EESWN");
        assert_eq!(after("ES>v/##^<", &[Move(East), Undo]), "");
        assert_eq!(after("S>.E#M", &[Move(East)]), "E");
    }

    #[test]
    fn a_new_run_does_not_keep_the_nudge_on_show() {
        let mut attempt = Attempt::new(dungeon("S.E"), Purpose::Play);
        let helped = [Nudge, Restart].map(|request| {
            attempt.obey(request);
            (attempt.is_nudged, attempt.assisted)
        });
        assert_eq!(helped, [(true, false), (false, false)]);
    }

    #[test]
    fn a_playtest_that_begins_on_a_current_has_nothing_to_undo() {
        let river = dungeon("S>>E");
        let afloat = river.set_down(river.start(), Cell::new(0, 0, 1)).unwrap();
        assert!(Attempt::new(river.starting_in(afloat), Purpose::Playtest).undo_ride().is_empty());
    }

    #[test]
    fn a_very_long_ride_lets_go() {
        let river = dungeon(&format!("S{}E", ">".repeat(LONGEST_RIDE + 9)));
        let mut attempt = Attempt::new(river, Purpose::Play);
        assert_eq!(attempt.travel([Direction::East]).len(), LONGEST_RIDE + 1);
    }

    #[test]
    fn one_undo_takes_back_a_restart_with_the_help_that_was_taken() {
        let mut attempt = Attempt::new(dungeon("S...E"), Purpose::Play);
        let mut after = |requests: &[PlayRequest]| {
            for &request in requests {
                attempt.obey(request);
            }
            (attempt.run.minutes(), attempt.assisted)
        };
        assert_eq!(after(&[Move(East), Move(East), Restart, Undo]), (2, false));
        assert_eq!(after(&[Hint, Restart, Restart]), (0, false));
        assert_eq!(after(&[Undo]), (2, true));
        assert_eq!(after(&[Undo, Undo, Undo]), (0, true));
    }

    #[test]
    fn a_nudge_is_no_help_and_every_later_hint_is() {
        let level = crate::dungeon::testing::dungeon("SL+E");
        for later in [
            PlayRequest::Goal(Milestone::Lever(Cell::new(0, 0, 1))),
            PlayRequest::Waypoint(Cell::new(0, 0, 1)),
            PlayRequest::Hint,
        ] {
            let mut attempt = Attempt::new(level.clone(), Purpose::Play);
            attempt.obey(PlayRequest::Nudge);
            let resumed = Attempt::resumed(level.clone(), attempt.actions()).unwrap();
            assert!(!attempt.assisted && !resumed.assisted && resumed.is_nudged);
            attempt.obey(later);
            assert!(attempt.assisted);
        }
    }
}
