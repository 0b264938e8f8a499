//! Walking to a cell that was clicked, and pushing a boulder that was dragged. It uses only what the player can see or has seen, so it is no help.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Run, Seen};
use crate::dungeon::{Cell, Direction, Event, State, Tile};

/// How many rows and columns away a floor is in sight.
const SIGHT: u32 = 8;

/// A boulder, to be rolled so many cells one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub boulder: Cell,
    pub direction: Direction,
    pub cells: u32,
}

impl Push {
    /// Along the row or the column on which `goal` is further off. There is none toward the boulder's own cell.
    pub fn toward(boulder: Cell, goal: Cell) -> Option<Self> {
        let rows = boulder.row.abs_diff(goal.row);
        let columns = boulder.column.abs_diff(goal.column);
        let direction = match rows > columns {
            true if goal.row > boulder.row => Direction::South,
            true => Direction::North,
            false if goal.column > boulder.column => Direction::East,
            false => Direction::West,
        };
        (rows + columns > 0).then_some(Self { boulder, direction, cells: rows.max(columns) })
    }
}

impl Run {
    /// The moves toward a cell, over ground that is in sight or was visited, and never into a boulder. They end with the
    /// first that changes the dungeon, and before one that would be fatal. In the dark, all that has been `seen` is known,
    /// and no more.
    pub fn way_to(&self, goal: Cell, seen: Option<&Seen>) -> Option<Vec<Direction>> {
        Some(self.until_something_happens(self.path_to(goal, seen)?))
    }

    /// The moves to the far side of a boulder, and then up to so many pushes. They end as a walk does, but for the
    /// boulder's own rolling.
    pub fn way_to_push(&self, push: Push, seen: Option<&Seen>) -> Option<Vec<Direction>> {
        let behind = self.dungeon.size().neighbour(push.boulder, push.direction.opposite())?;
        if !self.dungeon.holds_boulder(&self.state(), push.boulder) {
            return None;
        }
        let mut moves = if behind == self.state().cell { Vec::new() } else { self.path_to(behind, seen)? };
        // A portal there would set the player down elsewhere.
        if !moves.is_empty() && matches!(self.dungeon.level().grid.tile(behind), Tile::Portal(_)) {
            return None;
        }
        moves.extend(std::iter::repeat_n(push.direction, push.cells as usize));
        Some(self.until_something_happens(moves))
    }

    fn until_something_happens(&self, wanted: Vec<Direction>) -> Vec<Direction> {
        let mut state = self.state();
        let mut moves = Vec::new();
        for direction in wanted {
            let Ok(next) = self.dungeon.step(state, direction) else { break };
            moves.push(direction);
            let is_more_than_a_step =
                |(event, _): &(Event, State)| !matches!(event, Event::Walked { .. } | Event::Teleported { .. });
            if next.keys != state.keys || self.dungeon.events(state, direction).iter().any(is_more_than_a_step) {
                break;
            }
            state = next;
        }
        moves
    }

    /// A shortest path in the dungeon as it stands. Only its last move may pull a lever, escape or step into the dark.
    fn path_to(&self, goal: Cell, seen: Option<&Seen>) -> Option<Vec<Direction>> {
        let dungeon = &self.dungeon;
        let now = self.state();
        let visited: HashSet<Cell> = self.states.iter().map(|state| state.cell).collect();
        let is_known = |cell: Cell| {
            let [floors, rows, columns] =
                [0, 1, 2].map(|axis| cell.to_array()[axis].abs_diff(now.cell.to_array()[axis]));
            let is_in_line = [floors, rows, columns].into_iter().filter(|&away| away > 0).count() < 2;
            // In a maze to find the way is the game, so only the next floors count. A puzzle's floors are all on show.
            let is_near_floor = floors <= 1 || dungeon.has_moving_parts();
            let is_in_sight = (is_near_floor && rows.max(columns) <= SIGHT) || is_in_line;
            seen.map_or(is_in_sight || visited.contains(&cell), |seen| seen.grid().tile(cell) != Tile::Rock)
        };
        let mut came: HashMap<Cell, (Cell, Direction)> = HashMap::new();
        let mut waiting = VecDeque::from([now]);
        while let Some(from) = waiting.pop_front().filter(|_| goal != now.cell && (seen.is_some() || is_known(goal))) {
            for direction in Direction::ALL {
                let Ok((to, false)) = dungeon.walk(from, direction, &mut |_, _| {}) else { continue };
                if to.cell == goal || dungeon.size().neighbour(from.cell, direction) == Some(goal) {
                    let back = std::iter::successors(came.get(&from.cell), |(before, _)| came.get(before));
                    let mut moves: Vec<Direction> = [direction].into_iter().chain(back.map(|&(_, way)| way)).collect();
                    moves.reverse();
                    return Some(moves);
                }
                let is_an_end = dungeon.level().grid.tile(to.cell) == Tile::Lever || dungeon.is_exit(to.cell);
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
        assert_eq!(way("S#E|.#.|...", "", [0, 0, 2]), None);
    }

    #[test]
    fn it_goes_round_boulders_and_levers_and_stops_when_the_dungeon_changes() {
        assert_eq!(way("S@.L./...../E####", "", [0, 0, 4]).unwrap().len(), 6);
        assert_eq!([2, 3].map(|column| way("S.@.#E", "", [0, 0, column])), [None, None]);
        assert_eq!(way("S._..+E", "", [0, 0, 4]).unwrap(), "EE");
        assert_eq!(way("ES.......M", "", [0, 0, 4]).unwrap(), "E");
        assert_eq!(way("ES..M", "", [0, 0, 3]).unwrap(), "");
    }

    #[test]
    fn a_click_crosses_one_floor_of_a_maze_and_every_floor_of_a_puzzle() {
        assert_eq!(way("S#E|...", "", [0, 0, 2]).unwrap(), "UEED");
        assert_eq!(way("S#E#@|.#.##|...##", "", [0, 0, 2]).unwrap(), "UUEEDD");
    }

    #[test]
    fn a_drag_walks_round_a_boulder_and_pushes_it_until_it_falls() {
        let pushed = |picture, boulder, goal| {
            let moves = Run::new(dungeon(picture)).way_to_push(Push::toward(boulder, goal)?, None)?;
            Some(Direction::spell(&moves))
        };
        assert_eq!(pushed(".@...E/S.....", Cell::new(0, 0, 1), Cell::new(0, 1, 3)).unwrap(), "NEE");
        assert_eq!(pushed("###.##|S@...E", Cell::new(1, 0, 1), Cell::new(1, 0, 4)).unwrap(), "EE");
        assert_eq!(pushed("S@..E", Cell::new(0, 0, 1), Cell::new(0, 0, 0)), None);
    }
}
