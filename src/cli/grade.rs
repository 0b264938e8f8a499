//! `undercroft grade`: tries a program on a classic problem, and shows the smallest input that it fails on.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{Failure, Meter, report};
use crate::{
    dungeon::Dungeon,
    formats::{Bundle, count, describe_io, printable, share_code},
    grade::{Ending, Grader, MOST_OUTPUT, Miss, Problem, Program, Round, TIME_LIMIT, rounds},
    store::{SafeFile, write_safely},
};

const MOST_LINES_QUOTED: usize = 12;
const LONGEST_LINE_QUOTED: usize = 160;

#[derive(clap::Args)]
pub(crate) struct Grade {
    /// What the program solves
    #[arg(long, value_enum, default_value = "dungeon")]
    problem: Problem,
    /// Another seed gives other random cases
    #[arg(long, value_name = "TEXT", default_value = "undercroft", allow_hyphen_values = true)]
    seed: String,
    /// Write the input that it fails on to this file
    #[arg(short, long, value_name = "FAILING")]
    output: Option<PathBuf>,
    /// The program and its arguments, as in: grade -- python3 mine.py
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub(crate) fn grade(args: &Grade) -> Result<(), Failure> {
    if let Some(path) = &args.output {
        SafeFile::create(path).map_err(Failure::cannot_write(path))?;
    }
    let cannot_run = |error: io::Error| match error.kind() {
        io::ErrorKind::Interrupted => Failure::Message("Stopped.".into()),
        _ => Failure::plain(
            format!("cannot run {}: {}", printable(&args.command[0].to_string_lossy()), describe_io(&error)),
            "it is started with no shell: write ./mine for a program in this folder, and python3 mine.py unquoted",
        ),
    };
    let program = Program::new(args.command[0].clone(), args.command[1..].into()).map_err(cannot_run)?;
    let (mut grader, rounds) = (Grader::new(args.problem, program), rounds(args.problem, &args.seed));
    let _meter = Meter::new("Running");
    for Round { name, dungeons } in &rounds {
        let miss = grader.try_on(dungeons, TIME_LIMIT).map_err(cannot_run)?;
        report(&format!("{} {name} ({})", if miss.is_some() { "FAIL" } else { "ok  " }, count(dungeons.len(), "case")));
        let Some(miss) = miss else { continue };
        let mut told = usize::MAX;
        let tell = |smaller: &[Dungeon]| {
            let cells: usize = smaller.iter().map(|dungeon| dungeon.size().cells()).sum();
            if cells <= told / 4 {
                told = cells;
                report(&format!("     shrinking: {} in {}", count(cells, "cell"), count(smaller.len(), "case")));
            }
        };
        let (miss, is_smallest) = grader.shrink(miss, tell).map_err(cannot_run)?;
        if let Some(path) = &args.output {
            write_safely(path, args.problem.input(&miss.dungeons).as_bytes()).map_err(Failure::cannot_write(path))?;
        }
        // The status tells of the program even if nobody reads this.
        let _ = Meter::aside(|| io::stdout().write_all(account(args, &miss, is_smallest).as_bytes()));
        return Err(Failure::ProgramIsWrong);
    }
    let cases = rounds.iter().map(|round| round.dungeons.len()).sum::<usize>();
    Ok(Meter::aside(|| writeln!(io::stdout(), "Passed all {cases} cases."))?)
}

fn account(args: &Grade, Miss { dungeons, outcome }: &Miss, is_smallest: bool) -> String {
    let (problem, digits) = (args.problem, |text: &str| text.replace(|c: char| !c.is_ascii_digit() && c != '-', ""));
    let expected = problem.expected(dungeons, &outcome.output).join("\n");
    let mut headline = match outcome.ending {
        Ending::Finished if digits(&outcome.output) == digits(&expected) && !digits(&expected).is_empty() => {
            "Wrong answer. The numbers are right, so compare the words letter by letter.".into()
        }
        Ending::Finished => "Wrong answer.".into(),
        Ending::Crashed(status) => format!("The program crashed ({status})."),
        Ending::TimedOut => format!("The program had not finished after {} seconds.", TIME_LIMIT.as_secs()),
        Ending::PrintedTooMuch => format!("The program was stopped after printing {} MB.", MOST_OUTPUT >> 20),
    };
    if dungeons.len() > 1 && is_smallest {
        headline += " It fails only on these in a row: look for something that is not reset, or not read to its end.";
    } else if !is_smallest {
        headline += " Time ran out while shrinking, so a smaller input may fail too.";
    }
    let mut parts = vec![
        headline,
        format!("Input:\n{}", problem.input(dungeons).trim_end()),
        format!("Expected:\n{expected}"),
        format!("Actual:\n{}", quoted(outcome.output.lines())),
    ];
    if !outcome.errors.trim().is_empty() {
        let lines = Vec::from_iter(outcome.errors.lines());
        parts.push(format!(
            "Its last errors:\n{}",
            quoted(lines[lines.len().saturating_sub(MOST_LINES_QUOTED)..].iter().copied())
        ));
    }
    let culprit = problem.first_wrong(dungeons, &outcome.output).filter(|_| outcome.ending == Ending::Finished);
    let culprit = culprit.unwrap_or(usize::MAX).min(dungeons.len() - 1);
    parts.extend(
        watch_arguments(args.output.as_deref(), dungeons, culprit)
            .map(|level| format!("See it solved:\nundercroft watch {level}")),
    );
    parts.join("\n\n") + "\n"
}

fn quoted<'a>(mut lines: impl Iterator<Item = &'a str>) -> String {
    let shortened = |line: &str| printable(&String::from_iter(line.chars().take(LONGEST_LINE_QUOTED)));
    let mut shown = Vec::from_iter(lines.by_ref().take(MOST_LINES_QUOTED).map(shortened));
    shown.extend(lines.next().map(|_| "(and more)".into()));
    if shown.is_empty() { "(nothing)".into() } else { shown.join("\n") }
}

/// The file if any shell would take its name as it is, and otherwise a share code.
fn watch_arguments(file: Option<&Path>, dungeons: &[Dungeon], culprit: usize) -> Option<String> {
    let is_plain =
        |name: &&str| !name.starts_with('-') && name.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
    match file.and_then(Path::to_str).filter(is_plain) {
        Some(name) if dungeons.len() > 1 => Some(format!("{name} --pick {}", culprit + 1)),
        Some(name) => Some(name.into()),
        None => share_code(Bundle::default(), [dungeons[culprit].level()]).ok(),
    }
}
