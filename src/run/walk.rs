//! Walking to a cell that was clicked. It uses only what the player can see or has seen, so it is no help.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Run, Seen};
use crate::dungeon::{Cell, Direction, Tile};

/// How many rows and columns away the player's own floor is in sight.
const SIGHT: u32 = 8;

impl Run {
    /// The moves toward a cell, over ground that is in sight or was visited. They end with the first that changes
    /// the dungeon, and before one that would be fatal. In the dark, all that has been `seen` is known, and no more.
    pub fn way_to(&self, goal: Cell, seen: Option<&Seen>) -> Option<Vec<Direction>> {
        let (dungeon, mut state, mut moves) = (&self.dungeon, self.state(), Vec::new());
        for direction in self.path_to(goal, seen)? {
            let Ok(next) = dungeon.step(state, direction) else { break };
            moves.push(direction);
            if next != state.with_player_at(next.cell) || dungeon.is_swapped(&next) != dungeon.is_swapped(&state) {
                break;
            }
            state = next;
        }
        Some(moves)
    }

    /// A shortest path in the dungeon as it stands. Only its last move may push, pull a lever, escape or step
    /// into the dark.
    fn path_to(&self, goal: Cell, seen: Option<&Seen>) -> Option<Vec<Direction>> {
        let (dungeon, now) = (&self.dungeon, self.state());
        let visited: HashSet<Cell> = self.states.iter().map(|state| state.cell).collect();
        let is_known = |cell: Cell| {
            let [floors, rows, columns] =
                [0, 1, 2].map(|axis| cell.to_array()[axis].abs_diff(now.cell.to_array()[axis]));
            let is_in_line = [floors, rows, columns].into_iter().filter(|&away| away > 0).count() < 2;
            let is_in_sight = (floors == 0 && rows.max(columns) <= SIGHT) || is_in_line;
            seen.map_or(is_in_sight || visited.contains(&cell), |seen| seen.grid().tile(cell) != Tile::Rock)
        };
        let mut came: HashMap<Cell, (Cell, Direction)> = HashMap::new();
        let mut waiting = VecDeque::from([now]);
        while let Some(from) = waiting.pop_front().filter(|_| goal != now.cell && (seen.is_some() || is_known(goal))) {
            for direction in Direction::ALL {
                let Ok((to, pushes)) = dungeon.walk(from, direction, &mut |_, _| {}) else { continue };
                if to.cell == goal || dungeon.size().neighbour(from.cell, direction) == Some(goal) {
                    let back = std::iter::successors(came.get(&from.cell), |(before, _)| came.get(before));
                    let mut moves: Vec<Direction> = [direction].into_iter().chain(back.map(|&(_, way)| way)).collect();
                    moves.reverse();
                    return Some(moves);
                }
                let is_an_end = pushes || dungeon.level().grid.tile(to.cell) == Tile::Lever || dungeon.is_exit(to.cell);
                if !is_an_end && to.cell != now.cell && is_known(to.cell) {
                    came.entry(to.cell).or_insert_with(|| {
                        waiting.push_back(to);
                        (from.cell, direction)
                    });
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn way(picture: &str, moves: &str, [floor, row, column]: [u32; 3]) -> Option<String> {
        let run = Run::replay(dungeon(picture), moves).unwrap();
        run.way_to(Cell::new(floor, row, column), None).map(|moves| Direction::spell(&moves))
    }

    #[test]
    fn a_click_leads_round_corners_in_sight_along_a_line_or_back_over_visited_ground() {
        assert_eq!(way("S.#./#.#./#...|####/####/###E", "", [0, 0, 3]).unwrap(), "ESSEENN");
        assert_eq!(way("S...........E", "", [0, 0, 12]).unwrap(), "E".repeat(12));
        assert_eq!(way("S.#|#..|##E", "EUE", [0, 0, 0]).unwrap(), "WDW");
    }

    #[test]
    fn it_does_not_find_a_way_that_is_out_of_sight() {
        assert_eq!(way("S...........E/###########.#", "", [0, 1, 11]), None);
        assert_eq!(way("S#E|...", "", [0, 0, 2]), None);
    }

    #[test]
    fn it_goes_round_boulders_and_levers_and_stops_when_the_dungeon_changes() {
        assert_eq!(way("S@.L./...../E####", "", [0, 0, 4]).unwrap().len(), 6);
        assert_eq!(way("S.@.#E", "", [0, 0, 2]).unwrap(), "EE");
        assert_eq!(way("S._..+E", "", [0, 0, 4]).unwrap(), "EE");
        assert_eq!(way("ES.......M", "", [0, 0, 4]).unwrap(), "E");
        assert_eq!(way("ES..M", "", [0, 0, 3]).unwrap(), "");
    }
}
