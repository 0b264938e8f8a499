//! What each problem gives a program, and what it accepts in return.

use crate::{
    dungeon::{Dungeon, Exits},
    formats::{JUDGE_END, JudgeDungeon, MatrixMaze},
    search::{Progress, Verdict, verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Problem {
    /// Dungeon Master: judge text in, a verdict or a number a line out
    Dungeon,
    /// The nearest exit on a maze's border: a JSON object a line in, a number a line out
    NearestExit,
}

impl Problem {
    /// The most floors, rows and columns that the problem promises.
    pub(super) fn limits(self) -> [u32; 3] {
        match self {
            Self::Dungeon => [30; 3],
            Self::NearestExit => [1, 100, 100],
        }
    }

    pub(super) fn exits(self) -> Exits {
        if self == Self::Dungeon { Exits::Marked } else { Exits::Border }
    }

    pub fn input(self, dungeons: &[Dungeon]) -> String {
        let levels = dungeons.iter().map(Dungeon::level);
        match self {
            Self::Dungeon => levels.flat_map(JudgeDungeon::new).map(|case| case.text()).collect::<String>() + JUDGE_END,
            Self::NearestExit => levels.flat_map(MatrixMaze::new).map(|case| case.text()).collect(),
        }
    }

    /// The right lines, as numbers if that is how `output` begins.
    pub fn expected(self, dungeons: &[Dungeon], output: &str) -> Vec<String> {
        let in_numbers = self != Self::Dungeon || lines(output).next().is_some_and(|line| line.parse::<i64>().is_ok());
        let line = |answer: Verdict| if in_numbers { answer.number().to_string() } else { answer.to_string() };
        dungeons.iter().map(answer).map(line).collect()
    }

    /// The first line that is wrong, missing or one too many, counted from 0.
    pub fn first_wrong(self, dungeons: &[Dungeon], output: &str) -> Option<usize> {
        let mut lines = lines(output);
        let mut is_right = |answer: Verdict| {
            lines.next().is_some_and(|line| {
                line == answer.number().to_string() || (self == Self::Dungeon && line == answer.to_string())
            })
        };
        let wrong = dungeons.iter().position(|dungeon| !is_right(answer(dungeon)));
        wrong.or_else(|| lines.next().map(|_| dungeons.len()))
    }

    pub(super) fn accepts(self, dungeons: &[Dungeon], output: &str) -> bool {
        self.first_wrong(dungeons, output).is_none()
    }
}

pub(super) fn answer(dungeon: &Dungeon) -> Verdict {
    // Only heavy things can make a search fail.
    verdict(dungeon, &Progress::default()).unwrap_or(Verdict(None))
}

fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().map(str::trim).filter(|line| !line.is_empty())
}
