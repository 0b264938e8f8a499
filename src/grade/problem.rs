//! What each problem gives a program, and what it accepts in return.

use crate::{
    dungeon::{Cell, Dungeon, Exits, Tile},
    formats::{JUDGE_END, JudgeDungeon, MatrixMaze},
    search::{Progress, Verdict, verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ClassicProblem {
    /// Dungeon Master: judge text in, a verdict or a number a line out
    Dungeon,
    /// The nearest exit on a maze's border: a JSON object a line in, a number a line out
    NearestExit,
}

impl ClassicProblem {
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
        let mut is_right = |answer| lines.next().is_some_and(|line| self.is_answer(line, answer));
        let wrong = dungeons.iter().position(|dungeon| !is_right(answer(dungeon)));
        wrong.or_else(|| lines.next().map(|_| dungeons.len()))
    }

    pub(super) fn is_answer(self, line: &str, answer: Verdict) -> bool {
        line == answer.number().to_string() || (self == Self::Dungeon && line == answer.to_string())
    }

    pub(super) fn accepts(self, dungeons: &[Dungeon], output: &str) -> bool {
        self.first_wrong(dungeons, output).is_none()
    }
}

pub(super) fn answer(dungeon: &Dungeon) -> Verdict {
    // Only heavy things can make a search fail.
    verdict(dungeon, &Progress::default()).unwrap_or(Verdict(None))
}

pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The answer that a line gives, however it is worded, with -1 for a trap.
pub(crate) fn number_in(line: &str) -> Option<i64> {
    if line.to_lowercase().starts_with("trap") {
        return Some(-1);
    }
    let mut numbers =
        line.split(|letter: char| !letter.is_ascii_digit() && letter != '-').filter(|run| !run.is_empty());
    let first = numbers.next()?.parse::<i32>().ok()?;
    numbers.next().is_none().then_some(first.into())
}

/// How a bare function is given a maze's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `.` is open, and `+` is a wall.
    Symbols,
    /// 0 is open, and 1 is a wall.
    Digits,
}

impl Notation {
    /// As the drivers know it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Symbols => "symbols",
            Self::Digits => "digits",
        }
    }

    /// The function's arguments, to be pasted into a test.
    pub fn as_code(self, dungeon: &Dungeon) -> String {
        let [open, wall] = match self {
            Self::Symbols => ["\".\"", "\"+\""],
            Self::Digits => ["0", "1"],
        };
        let row = |row: &str| {
            let cells = row.bytes().map(|symbol| if symbol == Tile::Rock.symbol() { wall } else { open });
            format!("[{}]", Vec::from_iter(cells).join(","))
        };
        let rows = Vec::from_iter(dungeon.level().grid.floors().flatten().map(row));
        let Cell { row, column, .. } = dungeon.start().cell;
        format!("maze = [{}]\nentrance = [{row},{column}]", rows.join(",\n        "))
    }
}
