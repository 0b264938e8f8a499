//! Random mazes of rooms and walls, for drawing in each style and reading back.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

pub(super) struct Maze {
    /// A cube for each room, wall and post, as `#`, `.`, `S` or `E`.
    pub cubes: Vec<Vec<char>>,
    pub dice: ChaCha8Rng,
}

impl Maze {
    /// With its ends in two rooms, or else in two openings of the border.
    pub fn new(seed: u64, is_marked: bool) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let [rows, columns] = [(); 2].map(|()| 2 * dice.random_range(4..16usize) + 1);
        let (mut cubes, mut trail) = (vec![vec!['#'; columns]; rows], vec![[1usize, 1]]);
        while let Some(&[row, column]) = trail.last() {
            cubes[row][column] = '.';
            let mut ways =
                [[row + 2, column], [row, column + 2], [row.wrapping_sub(2), column], [row, column.wrapping_sub(2)]];
            ways.shuffle(&mut dice);
            match ways.into_iter().find(|&[row, column]| row < rows && column < columns && cubes[row][column] == '#') {
                Some(next) => {
                    cubes[(row + next[0]) / 2][(column + next[1]) / 2] = '.';
                    trail.push(next);
                }
                None => drop(trail.pop()),
            }
        }
        let mut room = |side: usize| 2 * dice.random_range(0..side / 2) + 1;
        let inset = usize::from(is_marked);
        cubes[inset][room(columns)] = 'S';
        if seed.is_multiple_of(2) || is_marked {
            cubes[rows - 1 - inset][room(columns)] = 'E'
        } else {
            cubes[room(rows)][columns - 1] = 'E'
        }
        Self { cubes, dice }
    }

    pub fn picture(&self) -> String {
        self.lines(|c| c.into(), "").join("/")
    }

    pub fn lines(&self, write: impl Fn(char) -> String, between: &str) -> Vec<String> {
        self.cubes.iter().map(|row| Vec::from_iter(row.iter().map(|&c| write(c))).join(between)).collect()
    }

    /// In these symbols for rock, air, the start and the exit.
    pub fn written(&self, legend: [&str; 4], between: &str) -> Vec<String> {
        self.lines(|c| legend["#.SE".find(c).unwrap()].into(), between)
    }

    pub fn is_wall(&self, row: usize, column: usize) -> bool {
        self.cubes.get(row).and_then(|row| row.get(column)) == Some(&'#')
    }
}
