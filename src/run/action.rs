//! What a player does in a run, as it is kept.

use crate::dungeon::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunAction {
    /// One minute. A ride on a current is a move for each cell, and a redo is the move made again.
    Move(Direction),
    /// Of one move.
    Undo,
    Restart,
    UndoRestart,
    /// The level's own hint, which does not count as help.
    Nudge,
    Hint,
    /// Any other help: seeing a hidden route, or watching or editing the level.
    Help,
}

impl RunAction {
    const OTHERS: [Self; 6] = [Self::Undo, Self::Restart, Self::UndoRestart, Self::Nudge, Self::Hint, Self::Help];

    /// These letters are stored, so they never change.
    pub fn letter(self) -> char {
        match self {
            Self::Move(direction) => direction.letter(),
            Self::Undo => 'z',
            Self::Restart => 'r',
            Self::UndoRestart => 'b',
            Self::Nudge => 'n',
            Self::Hint => 'h',
            Self::Help => 'a',
        }
    }

    pub fn spell(actions: &[Self]) -> String {
        actions.iter().map(|action| action.letter()).collect()
    }

    pub fn read_all(letters: &str) -> Option<Vec<Self>> {
        let all = || Direction::WITH_WAIT.map(Self::Move).into_iter().chain(Self::OTHERS);
        letters.chars().map(|letter| all().find(|action| action.letter() == letter)).collect()
    }
}
