//! Walking to a cell that was clicked. It uses only what the player can see or has seen, so it is no help.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Run;
use crate::dungeon::{Cell, Direction, State};

impl Run {
    /// The moves to a cell in a straight line, or else to one already visited, over visited ground.
    pub fn way_to(&self, goal: Cell) -> Option<Vec<Direction>> {
        Direction::ALL
            .into_iter()
            .find_map(|direction| self.straight_to(goal, direction))
            .or_else(|| self.back_to(goal))
    }

    fn straight_to(&self, goal: Cell, direction: Direction) -> Option<Vec<Direction>> {
        let (mut state, mut moves) = (self.state(), Vec::new());
        loop {
            let ahead = self.dungeon.size().neighbour(state.cell, direction)?;
            state = self.dungeon.step(state, direction).ok()?;
            moves.push(direction);
            if ahead == goal {
                return Some(moves);
            } else if state.cell != ahead {
                return None;
            }
        }
    }

    fn back_to(&self, goal: Cell) -> Option<Vec<Direction>> {
        let visited: HashSet<Cell> = self.states.iter().map(|state| state.cell).collect();
        let mut came: HashMap<State, (State, Direction)> = HashMap::new();
        let mut waiting = VecDeque::from([self.state()]);
        while let Some(state) = waiting.pop_front() {
            if state.cell == goal {
                let mut moves: Vec<Direction> = std::iter::successors(came.get(&state), |(from, _)| came.get(from))
                    .map(|&(_, direction)| direction)
                    .collect();
                moves.reverse();
                return Some(moves);
            }
            for (direction, next) in
                self.dungeon.moves(state).filter(|(_, next)| visited.contains(&next.cell) && *next != self.state())
            {
                came.entry(next).or_insert_with(|| {
                    waiting.push_back(next);
                    (state, direction)
                });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn a_click_leads_along_a_straight_line_or_back_over_visited_ground_and_nowhere_else() {
        let run = Run::replay(dungeon("S..#./.#.#./....E"), "EESS").unwrap();
        let way = |row, column| run.way_to(Cell::new(0, row, column)).map(|moves| Direction::spell(&moves));
        assert_eq!([way(2, 0), way(0, 0), way(1, 0), way(0, 4)], [Some("WW".into()), Some("NNWW".into()), None, None]);
    }
}
