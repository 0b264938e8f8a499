//! The moves that the player can make now.

use crate::dungeon::{Cell, Direction, Dungeon, State, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenMove {
    pub direction: Direction,
    /// For a wait, the player's own cell.
    pub entered: Cell,
    pub is_fatal: bool,
}

/// Every move that the step function does not refuse.
pub(crate) fn open_moves(dungeon: &Dungeon, state: State) -> Vec<OpenMove> {
    let mut moves = Vec::new();
    for direction in Direction::WITH_WAIT {
        let is_fatal = match dungeon.step(state, direction) {
            Ok(_) => false,
            Err(Stop::Fatal(_)) => true,
            Err(Stop::Refused(_)) => continue,
        };
        let entered = dungeon.size().neighbour(state.cell, direction).unwrap_or(state.cell);
        moves.push(OpenMove { direction, entered, is_fatal });
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    /// A letter for each move from the start, in lower case if it is fatal.
    fn letters(picture: &str) -> String {
        let level = dungeon(picture);
        let letter = |open: OpenMove| match open.is_fatal {
            true => open.direction.letter().to_ascii_lowercase(),
            false => open.direction.letter(),
        };
        open_moves(&level, level.start()).into_iter().map(letter).collect()
    }

    #[test]
    fn a_move_is_open_unless_it_is_refused() {
        assert_eq!(letters("#.#/AS</aE#"), "NES");
        assert_eq!(letters("ES..M"), "eWP");
    }
}
