//! One attempt at a level: the moves made, with undo and redo.

mod medal;
mod review;
mod walk;

pub(crate) use medal::Medal;
pub(crate) use review::{WrongTurn, wrong_turns};

use crate::{
    dungeon::{Direction, Dungeon, Refusal, State},
    search::Verdict,
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    dungeon: Dungeon,
    /// The start, then the state after each move.
    states: Vec<State>,
    /// The moves made, followed by those undone.
    moves: Vec<Direction>,
}

impl Run {
    pub fn new(dungeon: Dungeon) -> Self {
        Self { states: vec![dungeon.start()], moves: Vec::new(), dungeon }
    }

    /// The run that makes `letters`, if each of them is a move that can be made.
    pub fn replay(dungeon: Dungeon, letters: &str) -> Option<Self> {
        let mut run = Self::new(dungeon);
        for letter in letters.chars() {
            run.step(Direction::ALL.into_iter().find(|direction| direction.letter() == letter)?).ok()?;
        }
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

    /// Makes a move. A refused one costs no time, and an escaped player stays put.
    pub fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        if self.escaped().is_none() {
            let next = self.dungeon.step(self.state(), direction)?;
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
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Direction::*, testing::dungeon};

    #[test]
    fn a_bump_costs_no_time() {
        let mut run = Run::new(dungeon("S.E"));
        assert_eq!(run.step(North), Err(Refusal::Rock));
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
}
