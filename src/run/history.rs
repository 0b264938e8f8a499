//! All that was tried in a run, read from its actions.

use std::collections::HashMap;

use super::RunAction;
use crate::dungeon::{Direction, Dungeon, State, Stop};

/// The moves form a tree, whose root is the start. A move that is made again is the same branch.
#[derive(Debug)]
pub(crate) struct History {
    positions: Vec<Position>,
    /// In the order in which they were made, with the moves that stand last.
    pub tries: Vec<Try>,
}

#[derive(Debug)]
struct Position {
    /// The position before it, and the move from there.
    reached_by: Option<(usize, Direction)>,
    /// There is none after a fatal move.
    state: Option<State>,
    minute: usize,
    has_hint: bool,
}

/// A line of play from the start that was taken no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Try {
    end: usize,
    /// How many of its moves are among those that stand.
    pub kept: usize,
    /// With a fatal one.
    pub moves: usize,
    pub is_fatal: bool,
}

impl History {
    /// Fails with the reason, if the letters are no run through this dungeon.
    pub fn read(dungeon: &Dungeon, letters: &str) -> Result<Self, String> {
        let actions = RunAction::read_all(letters).ok_or("the run has an action that this release does not know")?;
        let start = Position { reached_by: None, state: Some(dungeon.start()), minute: 0, has_hint: false };
        let mut positions = vec![start];
        let mut branches = HashMap::new();
        let mut restarted_from = Vec::new();
        let mut here = 0;
        for (number, action) in (1..).zip(actions) {
            let impossible = || format!("action {number} of the run cannot be done in its level");
            match action {
                RunAction::Move(direction) => {
                    let before = positions[here].state.filter(|state| !dungeon.is_exit(state.cell));
                    let state = match dungeon.step(before.ok_or_else(impossible)?, direction) {
                        Err(Stop::Refused(_)) => return Err(impossible()),
                        outcome => outcome.ok(),
                    };
                    let reached_by = (here, direction);
                    let minute = positions[here].minute + 1;
                    here = *branches.entry(reached_by).or_insert(positions.len());
                    if here == positions.len() {
                        positions.push(Position { reached_by: Some(reached_by), state, minute, has_hint: false });
                    }
                }
                RunAction::Undo => (here, _) = positions[here].reached_by.ok_or_else(impossible)?,
                RunAction::Restart if here == 0 => {}
                RunAction::Restart => restarted_from.push(std::mem::take(&mut here)),
                RunAction::UndoRestart => here = restarted_from.pop().ok_or_else(impossible)?,
                RunAction::Nudge | RunAction::Hint | RunAction::Help => positions[here].has_hint = true,
            }
        }
        let mut history = Self { positions, tries: Vec::new() };
        history.tries = history.tries_ending_at(here);
        Ok(history)
    }

    fn tries_ending_at(&self, last: usize) -> Vec<Try> {
        let mut kept = vec![None; self.positions.len()];
        for standing in self.back_from(last) {
            kept[standing] = Some(self.positions[standing].minute);
        }
        let mut is_an_end = vec![true; self.positions.len()];
        for (number, position) in self.positions.iter().enumerate() {
            if let Some((before, _)) = position.reached_by {
                kept[number] = kept[number].or(kept[before]);
                is_an_end[before] = false;
            }
        }
        let ends = (0..self.positions.len()).filter(|&end| is_an_end[end] && end != last).chain([last]);
        let as_try = |end: usize| {
            let Position { state, minute, .. } = self.positions[end];
            Try { end, kept: kept[end].unwrap_or(0), moves: minute, is_fatal: state.is_none() }
        };
        ends.map(as_try).collect()
    }

    fn back_from(&self, end: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(end), |&number| Some(self.positions[number].reached_by?.0))
    }

    /// The moves that were not taken back.
    pub fn standing(&self) -> Try {
        self.tries[self.tries.len() - 1]
    }

    pub fn moves_of(&self, each: Try) -> Vec<Direction> {
        let mut moves: Vec<Direction> =
            self.back_from(each.end).filter_map(|number| Some(self.positions[number].reached_by?.1)).collect();
        moves.reverse();
        moves
    }

    /// The minutes at which a hint or other help was taken along it, the latest first.
    pub fn hints_in(&self, each: Try) -> impl Iterator<Item = usize> {
        let positions = self.back_from(each.end).map(|number| &self.positions[number]);
        positions.filter(|position| position.has_hint).map(|position| position.minute)
    }

    /// The minute of every hint, whichever try it was taken in.
    pub fn hints(&self) -> impl Iterator<Item = usize> {
        self.positions.iter().filter(|position| position.has_hint).map(|position| position.minute)
    }

    /// The states before and after each move that was ever made and survived.
    pub fn minutes_lived(&self) -> impl Iterator<Item = (State, State)> {
        self.positions.iter().filter_map(|position| self.positions[position.reached_by?.0].state.zip(position.state))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{dungeon, moving_dungeons, seeded};

    fn tries(picture: &str, letters: &str) -> Vec<(String, usize, bool)> {
        let history = History::read(&dungeon(picture), letters).unwrap();
        history
            .tries
            .iter()
            .map(|&each| (Direction::spell(&history.moves_of(each)), each.kept, each.is_fatal))
            .collect()
    }

    #[test]
    fn what_was_undone_or_restarted_is_a_try_and_what_was_redone_is_not_another() {
        assert_eq!(tries("S..E/....", "ESzzESrEEE"), [("ES".into(), 1, false), ("EEE".into(), 3, false)]);
        assert_eq!(tries("S..E/....", "ErSzb"), [("S".into(), 0, false), ("E".into(), 1, false)]);
        assert_eq!(tries("ES.M", "Pz"), [("P".into(), 0, true), (String::new(), 0, false)]);
    }

    #[test]
    fn a_hint_is_kept_with_the_position_in_which_it_was_taken() {
        let history = History::read(&dungeon("S..E/...."), "nEShzEE").unwrap();
        assert_eq!(Vec::from_iter(history.hints_in(history.tries[0])), [2, 0]);
        assert_eq!(Vec::from_iter(history.hints_in(history.standing())), [0]);
    }

    #[test]
    fn a_run_that_cannot_have_happened_is_refused_by_its_action() {
        for (letters, cause) in
            [("EN", "action 2"), ("z", "action 1"), ("EEW", "action 3"), ("b", "action 1"), ("E?", "not know")]
        {
            assert!(History::read(&dungeon("S.E"), letters).unwrap_err().contains(cause), "{letters}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_letters_are_refused_or_give_tries_that_can_be_made(
            level in moving_dungeons([2, 3, 4]),
            letters in "[NESWUDPzrbnha]{0,6}",
        ) {
            if let Ok(history) = History::read(&level, &letters) {
                for &each in &history.tries {
                    let end = history.moves_of(each).into_iter().try_fold(level.start(), |state, way| level.step(state, way));
                    prop_assert_eq!(matches!(end, Err(Stop::Fatal(_))), each.is_fatal);
                    prop_assert!(end.is_ok() || each.is_fatal);
                }
            }
        }
    }
}
