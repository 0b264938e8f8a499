//! What `grade` prints of a wrong program. The verdict and its cause come last, where a terminal leaves them in view.

use std::path::{Path, PathBuf};

use crate::{
    dungeon::{Dungeon, Tile},
    formats::{Bundle, count, printable, share_code},
    grade::{Cause, ClassicProblem, Ending, MOST_OUTPUT, Miss, Notation, TIME_LIMIT, lines, number_in},
};

const MOST_LINES_QUOTED: usize = 12;
const LONGEST_LINE_QUOTED: usize = 160;

pub(super) struct Account {
    pub problem: ClassicProblem,
    /// That of a bare function.
    pub notation: Option<Notation>,
    pub is_from_source: bool,
    pub miss: Miss,
    pub is_smallest: bool,
    /// The input is too long to print.
    pub is_large: bool,
    pub cause: Option<Cause>,
    /// Where the input has been written.
    pub file: Option<PathBuf>,
}

impl Account {
    pub fn text(&self) -> String {
        let Miss { dungeons, outcome } = &self.miss;
        let expected = self.problem.expected(dungeons, &outcome.output);
        let mut parts = vec![
            format!("Input:\n{}", self.input()),
            format!("Expected:\n{}", first_lines(expected.iter().map(String::as_str))),
            format!("Actual:\n{}", first_lines(outcome.output.lines())),
        ];
        if !outcome.errors.trim().is_empty() {
            let title = if self.notation.is_some() { "It also printed" } else { "Its last errors" };
            let lines = Vec::from_iter(outcome.errors.lines());
            let last = &lines[lines.len().saturating_sub(MOST_LINES_QUOTED)..];
            parts.push(format!("{title}:\n{}", first_lines(last.iter().copied())));
        }
        parts.extend(self.watch_command().map(|command| format!("See it solved:\n{command}")));
        let mut last = vec![self.verdict()];
        last.extend(self.cause.as_ref().map(|cause| self.explain(cause)));
        if !self.is_smallest {
            last.push("Time ran out while shrinking, so a smaller input may fail too.".into());
        }
        parts.push(last.join("\n"));
        parts.join("\n\n") + "\n"
    }

    fn input(&self) -> String {
        let dungeons = &self.miss.dungeons;
        if self.is_large {
            let place = self.file.as_ref().map(|file| format!(" It is in {}.", printable(&file.display().to_string())));
            return summary(dungeons) + &place.unwrap_or_default();
        }
        match self.notation {
            Some(notation) => Vec::from_iter(dungeons.iter().map(|dungeon| notation.as_code(dungeon))).join("\n\n"),
            None => self.problem.input(dungeons).trim_end().into(),
        }
    }

    /// The first dungeon that it answered wrongly, or else the last.
    fn culprit(&self) -> usize {
        let Miss { dungeons, outcome } = &self.miss;
        let wrong = self.problem.first_wrong(dungeons, &outcome.output).filter(|_| outcome.ending == Ending::Finished);
        wrong.unwrap_or(usize::MAX).min(dungeons.len() - 1)
    }

    /// The program's number for the culprit, and the right one, if they differ.
    fn numbers(&self) -> Option<(i64, i64)> {
        let Miss { dungeons, outcome } = &self.miss;
        let printed = Vec::from_iter(lines(&outcome.output));
        let claimed = number_in(printed.get(self.culprit()).filter(|_| printed.len() == dungeons.len())?)?;
        let right = number_in(&self.problem.expected(dungeons, "")[self.culprit()])?;
        (claimed != right).then_some((claimed, right))
    }

    /// It names the file if any shell would take that name as it is, and otherwise has a share code.
    fn watch_command(&self) -> Option<String> {
        let is_plain =
            |name: &&str| !name.starts_with('-') && name.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
        let level = match self.file.as_deref().and_then(Path::to_str).filter(is_plain) {
            Some(name) if self.miss.dungeons.len() > 1 => format!("{name} --pick {}", self.culprit() + 1),
            Some(name) => name.into(),
            None => share_code(Bundle::default(), [self.miss.dungeons[self.culprit()].level()]).ok()?,
        };
        let yours = self.numbers().map(|(claimed, _)| format!("--yours {claimed} "));
        Some(format!("undercroft watch {}{level}", yours.unwrap_or_default()))
    }

    fn verdict(&self) -> String {
        match (self.miss.outcome.ending, self.numbers()) {
            (Ending::Finished, Some((claimed, right))) => {
                format!("Wrong answer. Yours is {claimed}, and {right} is right.")
            }
            (Ending::Finished, None) => "Wrong answer.".into(),
            (Ending::Crashed(status), _) => format!("The program crashed ({status})."),
            (Ending::TimedOut, _) => format!("The program had not finished after {} seconds.", TIME_LIMIT.as_secs()),
            (Ending::PrintedTooMuch, _) => format!("The program was stopped after printing {} MB.", MOST_OUTPUT >> 20),
        }
    }

    fn explain(&self, cause: &Cause) -> String {
        let if_it_is_a_function = match (self.is_from_source, self.notation) {
            (false, _) => " If your file is a bare function or a class Solution, write: undercroft grade --source FILE",
            (true, None) => " A bare function is found only if it is called nearestExit.",
            (true, Some(_)) => "",
        };
        match cause {
            Cause::PrintsNothing => format!("It prints nothing, whatever its input.{if_it_is_a_function}"),
            Cause::AlwaysTheSame => format!("It gives the same, whatever its input.{if_it_is_a_function}"),
            Cause::ExtraLine(line) => {
                format!("The answer is right, but there is an extra line of output: {}", first_lines(line.lines()))
            }
            Cause::WrongWords => "The number is right, so compare the words letter by letter.".into(),
            Cause::AnswersOnlyTheFirst => "It answers only the first case. Read on to the end of the input.".into(),
            Cause::KeepsState => {
                "It fails only on these in a row: look for something that is not reset, or not read to its end.".into()
            }
            Cause::OffByOne(1) => "It is one too high in a plain corridor too. Count the moves, not the cells.".into(),
            Cause::OffByOne(_) => "It is one too low in a plain corridor too. The move onto the exit counts.".into(),
            Cause::LeavesByTheEntrance => "It gives 0 when the entrance is on the border. The entrance is not an exit.".into(),
            Cause::LongRoute(moves) => format!(
                "There is a route of {moves} moves, but it is not the shortest. A stack or a recursion does that; a queue does not."
            ),
            Cause::ExplodesInRooms => {
                "It gets through a corridor of more cells, so its time explodes in open rooms. Mark a cell when it joins the \
                 queue, and never unmark it."
                    .into()
            }
        }
    }
}

fn summary(dungeons: &[Dungeon]) -> String {
    let largest = dungeons.iter().max_by_key(|dungeon| dungeon.size().cells()).unwrap_or(&dungeons[0]);
    let grid = &largest.level().grid;
    let open = grid.symbols().iter().filter(|&&symbol| symbol != Tile::Rock.symbol()).count();
    let which = if dungeons.len() > 1 { ", the largest" } else { "" };
    format!("{}{which} of size {} with {}.", count(dungeons.len(), "case"), grid.size(), count(open, "open cell"))
}

pub(super) fn first_lines<'a>(mut lines: impl Iterator<Item = &'a str>) -> String {
    let shortened = |line: &str| printable(&String::from_iter(line.chars().take(LONGEST_LINE_QUOTED)));
    let mut shown = Vec::from_iter(lines.by_ref().take(MOST_LINES_QUOTED).map(shortened));
    shown.extend(lines.next().map(|_| "(and more)".into()));
    if shown.is_empty() { "(nothing)".into() } else { shown.join("\n") }
}
