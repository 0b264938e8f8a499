//! What the lantern has seen, for playing in the dark.

use super::Run;
use crate::dungeon::{Cell, Direction, Dungeon, Grid, State, Tile};

/// How many cells the light carries.
const REACH: i32 = 6;

#[derive(Clone, Debug)]
pub(crate) struct Seen {
    /// The level, with rock in place of all that has not been seen.
    grid: Grid,
    count: usize,
    /// How many of the run's states have been looked from.
    followed: usize,
}

impl Seen {
    pub fn nothing_of(dungeon: &Dungeon) -> Self {
        Self { grid: Grid::filled(dungeon.size(), Tile::Rock), count: 0, followed: 0 }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many open cells.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Looks around from each place that the run has come to since the last time.
    pub fn follow(&mut self, run: &Run) {
        let first = std::mem::replace(&mut self.followed, run.states().len()).min(run.states().len());
        for state in run.states()[first..].iter() {
            self.look(run.dungeon(), state);
        }
    }

    /// Light goes in straight lines along the floor and the lantern's own shaft, and shows the far end of other shafts.
    fn look(&mut self, dungeon: &Dungeon, state: &State) {
        let grid = &dungeon.level().grid;
        let size = dungeon.size();
        let is_clear = |offset: [i32; 3]| match grid.tile_near(state.cell, offset) {
            Tile::Rock => false,
            Tile::Door(key) => state.keys.has(key),
            _ => true,
        };
        let around = (-REACH..=REACH).flat_map(|rows| (-REACH..=REACH).map(move |columns| [0, rows, columns]));
        let in_reach = around.filter(|[_, rows, columns]| rows * rows + columns * columns <= REACH * REACH);
        for offset in
            in_reach.chain((-REACH..=REACH).map(|floors| [floors, 0, 0])).filter(|&to| is_in_sight(to, is_clear))
        {
            let Some(cell) = size.offset(state.cell, offset).filter(|&cell| grid.tile(cell) != Tile::Rock) else {
                continue;
            };
            let ends = [Direction::Up, Direction::Down].into_iter().filter_map(|way| size.neighbour(cell, way));
            for cell in ends.chain([cell]) {
                self.reveal(cell, grid.tile(cell));
            }
        }
    }

    fn reveal(&mut self, cell: Cell, tile: Tile) {
        if self.grid.tile(cell) != tile {
            self.grid.set(cell, tile);
            self.count += 1;
        }
    }
}

/// Whether a line to an offset passes only clear cells. One that runs through a corner needs either side of it clear.
fn is_in_sight(to: [i32; 3], is_clear: impl Fn([i32; 3]) -> bool) -> bool {
    let [floors, rows, columns] = to.map(i32::abs);
    let passes = |prefers_rows: bool| {
        let mut gone = [0; 3];
        (1..floors + rows + columns).all(|_| {
            let lean = (2 * gone[1] + 1) * columns - (2 * gone[2] + 1) * rows;
            gone[if floors > 0 {
                0
            } else if lean < 0 || (lean == 0 && prefers_rows) {
                1
            } else {
                2
            }] += 1;
            is_clear([0, 1, 2].map(|axis| gone[axis] * to[axis].signum()))
        })
    };
    passes(true) || passes(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{
        Level,
        testing::{dungeon, picture},
    };

    fn seen_after(level: &str, moves: &str) -> String {
        let run = Run::replay(dungeon(level), moves).unwrap();
        let mut seen = Seen::nothing_of(run.dungeon());
        seen.follow(&run);
        picture(&Level::new(seen.grid))
    }

    #[test]
    fn the_lantern_sees_down_a_corridor_and_not_round_its_corner_or_beyond_its_reach() {
        assert_eq!(seen_after("S.../###./E...", ""), "S.../####/####");
        assert_eq!(seen_after("S.../###./E...", "EEE"), "S.../###./###.");
        assert_eq!(seen_after("S.......E", ""), "S......##");
        assert_eq!(seen_after("S#/#E", ""), "S#/##");
    }

    #[test]
    fn a_locked_door_stops_the_light_and_a_shaft_shows_only_its_other_end() {
        assert_eq!(seen_after("aSA.E", ""), "aSA##");
        assert_eq!(seen_after("aSA.E", "W"), "aSA.E");
        assert_eq!(seen_after("S.#|#.E", ""), "S.#|#.#");
    }

    #[test]
    fn what_was_seen_is_kept_after_an_undo_and_a_click_leads_only_over_it_and_one_step_more() {
        let mut run = Run::replay(dungeon("S.../###./E..."), "EEE").unwrap();
        let mut seen = Seen::nothing_of(run.dungeon());
        seen.follow(&run);
        run.restart();
        seen.follow(&run);
        let way = |column| run.way_to(Cell::new(0, 2, column), Some(&seen)).map(|moves| moves.len());
        assert_eq!((seen.count(), way(3), way(2), way(1)), (6, Some(5), Some(6), None));
    }
}
