//! One attempt at a level: the moves made, with undo and redo.

mod action;
mod history;
mod medal;
mod review;
mod seen;
mod walk;

pub(crate) use action::RunAction;
pub(crate) use history::{History, Try};
pub(crate) use medal::Medal;
pub(crate) use review::{WrongTurn, wrong_turns};
pub(crate) use seen::Seen;
pub(crate) use walk::Push;

use crate::{
    dungeon::{Direction, Dungeon, Fate, State, Stop},
    search::{ExitDistances, Verdict},
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    dungeon: Dungeon,
    /// The start, then the state after each move.
    states: Vec<State>,
    /// The moves made, followed by those undone.
    moves: Vec<Direction>,
    /// A fatal move from the last state. The run goes no further until it is undone.
    fatal: Option<(Direction, Fate)>,
}

impl Run {
    pub fn new(dungeon: Dungeon) -> Self {
        Self { states: vec![dungeon.start()], moves: Vec::new(), fatal: None, dungeon }
    }

    /// The run that makes `letters`, if each of them is a move that can be made.
    #[cfg(test)]
    pub fn replay(dungeon: Dungeon, letters: &str) -> Option<Self> {
        let mut run = Self::new(dungeon);
        Direction::read_all(letters).ok()?.into_iter().try_for_each(|direction| run.step(direction)).ok()?;
        Some(run)
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn state(&self) -> State {
        self.states[self.states.len() - 1]
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves[..self.states.len() - 1]
    }

    pub fn minutes(&self) -> u32 {
        self.moves().len() as u32
    }

    /// This run's own verdict, once it stands on an exit.
    pub fn escaped(&self) -> Option<Verdict> {
        self.dungeon.is_exit(self.state().cell).then_some(Verdict(Some(self.minutes())))
    }

    pub fn fatal_move(&self) -> Option<(Direction, Fate)> {
        self.fatal
    }

    /// Whether any move has been made, if only a fatal one.
    pub fn has_begun(&self) -> bool {
        self.minutes() > 0 || self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.escaped().is_some() || self.fatal.is_some()
    }

    pub fn forced_move(&self) -> Option<Direction> {
        self.dungeon.forced_move(self.state()).filter(|_| !self.is_over())
    }

    /// How many undos lead back to where an escape is possible, if there is such a place and this is not one.
    pub fn undos_to_solvable(&self, exit_distances: &ExitDistances) -> Option<u32> {
        if !exit_distances.knows(self.state()) {
            return None;
        }
        let lost = self.states.iter().rev().position(|&state| exit_distances.minutes_left(state).is_some())?;
        Some(lost as u32 + u32::from(self.fatal.is_some())).filter(|&undos| undos > 0)
    }

    /// Makes a move. A refused one costs no time, and once the run is over the player stays put.
    pub fn step(&mut self, direction: Direction) -> Result<(), Stop> {
        if !self.is_over() {
            let next = self.dungeon.step(self.state(), direction).inspect_err(|stop| {
                if let Stop::Fatal(fate) = *stop {
                    self.fatal = Some((direction, fate));
                }
            })?;
            if self.next_redo() != Some(direction) {
                self.moves.truncate(self.states.len() - 1);
                self.moves.push(direction);
            }
            self.states.push(next);
        }
        Ok(())
    }

    /// Takes back the last move, and its minute.
    pub fn undo(&mut self) -> Option<Direction> {
        if let Some((fatal, _)) = self.fatal.take() {
            return Some(fatal);
        }
        let last = *self.moves().last()?;
        self.states.pop();
        Some(last)
    }

    /// The move that redo would make.
    pub fn next_redo(&self) -> Option<Direction> {
        self.moves.get(self.states.len() - 1).copied()
    }

    /// Goes back to the start. The moves can still be redone, so a slip of the finger loses nothing.
    pub fn restart(&mut self) {
        self.states.truncate(1);
        self.fatal = None;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        dungeon::{
            Direction::*,
            Refusal,
            testing::{dungeon, moving_dungeons, seeded},
        },
        search::{
            Progress,
            plain_rules::{End, Position, Rules},
        },
    };

    #[test]
    fn a_bump_costs_no_time() {
        let mut run = Run::new(dungeon("S.E"));
        assert_eq!(run.step(North), Err(Refusal::Rock.into()));
        assert_eq!(run.minutes(), 0);
    }

    #[test]
    fn undo_gives_back_the_minute_and_the_key() {
        let mut run = Run::new(dungeon("SaE"));
        run.step(East).unwrap();
        assert_eq!(run.undo(), Some(East));
        assert_eq!((run.minutes(), run.state()), (0, run.dungeon().start()));
        assert_eq!(run.undo(), None);
    }

    #[test]
    fn only_a_different_move_forgets_what_was_undone() {
        let mut run = Run::new(dungeon("S..E/...."));
        run.step(East).unwrap();
        run.step(East).unwrap();
        run.restart();
        run.step(East).unwrap();
        assert_eq!(run.next_redo(), Some(East));
        run.step(South).unwrap();
        assert_eq!((run.moves(), run.next_redo()), (&[East, South][..], None));
    }

    #[test]
    fn a_run_ends_at_the_exit() {
        let mut run = Run::new(dungeon("SE."));
        run.step(East).unwrap();
        run.step(East).unwrap();
        assert_eq!(run.escaped(), Some(Verdict(Some(1))));
    }

    #[test]
    fn a_fatal_move_holds_the_run_until_one_undo_takes_it_back() {
        let mut run = Run::new(dungeon("ES...M"));
        run.step(Wait).unwrap();
        assert_eq!(run.step(Wait), Err(Stop::Fatal(Fate::Caught)));
        run.step(West).unwrap();
        assert_eq!((run.escaped(), run.undo(), run.minutes()), (None, Some(Wait), 1));
        run.step(West).unwrap();
        assert_eq!(run.escaped(), Some(Verdict(Some(2))));
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn moves_undos_and_the_way_back_to_hope_agree_with_the_plain_rules(
            dungeon in moving_dungeons([2, 4, 5]),
            acts in prop::collection::vec(0..9usize, 0..40),
        ) {
            let rules = Rules { level: dungeon.level(), passes_exits: false };
            // `None` is a fatal end.
            let (mut run, mut history) = (Run::new(dungeon.clone()), vec![Some(rules.start())]);
            for act in acts {
                match (Direction::WITH_WAIT.get(act), history[history.len() - 1].clone()) {
                    (None, _) => prop_assert_eq!(run.undo().is_some(), history.len() > 1 && history.pop().is_some()),
                    (Some(&direction), now) => {
                        let made = run.step(direction);
                        let expected = now.filter(|now| !rules.is_exit(now.you)).map(|now| rules.step(&now, direction.letter()));
                        prop_assert_eq!(made.is_ok(), expected.as_ref().is_none_or(Result::is_ok));
                        history.extend(expected.filter(|next| *next != Err(End::Refused)).map(Result::ok));
                    }
                }
                let states = run.states().iter().map(|&state| Some(Position::of(&dungeon, state)));
                prop_assert_eq!(&states.chain(run.fatal_move().map(|_| None)).collect::<Vec<_>>(), &history);
            }
            let lost = history.iter().rev().position(|now| now.as_ref().is_some_and(|now| rules.minutes_out(now).is_some()));
            let exit_distances = ExitDistances::new(dungeon.clone(), &Progress::default()).unwrap();
            prop_assert_eq!(run.undos_to_solvable(&exit_distances), lost.map(|undos| undos as u32).filter(|&undos| undos > 0));
        }
    }
}
