//! A few easy dungeons, whose answers show how a program goes wrong.

use std::{io, time::Duration};

use super::{ClassicProblem, Ending, Solver};
use crate::dungeon::{CellLimit, Dungeon, Grid, Level, Size};

/// They are tiny, so a program that takes longer is stuck.
const TIME_LIMIT: Duration = Duration::from_millis(1500);

pub(super) struct Samples {
    /// They have one size and one start, away from the border, and different answers. The last is trapped.
    pub alike: Vec<Dungeon>,
    pub entered_at_the_border: Vec<Dungeon>,
}

impl Samples {
    pub fn of(problem: ClassicProblem) -> Self {
        let dungeon = |rows: [&str; 5]| {
            let symbols = match problem {
                ClassicProblem::Dungeon => rows.concat(),
                ClassicProblem::NearestExit => rows.concat().replace('E', "."),
            };
            let grid = Grid::from_symbols(Size::new([1, 5, 5], CellLimit::Window).ok()?, symbols.into_bytes());
            Dungeon::new(Level { exits: problem.exits(), ..Level::new(grid) }).ok()
        };
        let alike = [
            ["#####", "#####", "##S.E", "#####", "#####"],
            ["#E###", "#..##", "##S##", "#####", "#####"],
            ["#####", "#.###", "#.S##", "#####", "####E"],
        ];
        Self {
            alike: alike.into_iter().filter_map(dungeon).collect(),
            entered_at_the_border: Vec::from_iter(dungeon(["#####", "#####", "S...E", "#####", "#####"])),
        }
    }
}

/// What a solver prints for each dungeon alone, unless it fails on one.
pub(super) fn answers_to(
    solver: &mut impl Solver,
    problem: ClassicProblem,
    dungeons: &[Dungeon],
) -> io::Result<Option<Vec<String>>> {
    let mut answers = Vec::new();
    for dungeon in dungeons.chunks(1) {
        let outcome = solver.run(&problem.input(dungeon), TIME_LIMIT)?;
        if outcome.ending != Ending::Finished {
            return Ok(None);
        }
        answers.push(outcome.output.trim().to_owned());
    }
    Ok(Some(answers))
}
