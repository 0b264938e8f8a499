//! `undercroft grade`: tries a program on a classic problem, and shows the smallest input that it fails on.

mod account;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use self::account::{Account, first_lines};
use super::{Failure, Meter, report};
use crate::{
    dungeon::Dungeon,
    formats::{count, describe_io, printable},
    grade::{ClassicProblem, Grader, Notation, Program, Round, SourceError, TIME_LIMIT, build_source, rounds},
    store::{SafeFile, level_folder::free_name, write_safely},
};

/// A longer input is summed up, and left in a file.
const MOST_INPUT_LINES: usize = 40;
const MOST_INPUT_BYTES: usize = 1200;

#[derive(clap::Args)]
pub(crate) struct GradeArgs {
    /// Your file of C++, Java, JavaScript or Python: a whole program, or the function nearestExit
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// What the program solves. By default `dungeon`, unless the source has a nearestExit
    #[arg(long, value_enum)]
    problem: Option<ClassicProblem>,
    /// Another seed gives other random cases
    #[arg(long, value_name = "TEXT", default_value = "undercroft", allow_hyphen_values = true)]
    seed: String,
    /// Write the input that it fails on to this file
    #[arg(short, long, value_name = "FAILING")]
    output: Option<PathBuf>,
    /// A program in any language and its arguments, as in: grade -- ./mine
    #[arg(required_unless_present = "source", trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub(crate) fn grade(args: &GradeArgs) -> Result<(), Failure> {
    if let Some(path) = &args.output {
        let is_the_source = args.source.as_ref().is_some_and(|source| is_same_file(source, path));
        if is_the_source {
            return Err(Failure::Usage("-o names your source file, which would be overwritten"));
        }
        SafeFile::create(path).map_err(Failure::cannot_write(path))?;
    }
    let _meter = Meter::new("Running");
    let Some(path) = &args.source else {
        let name = args.command[0].clone();
        let program = Program::new(name, args.command[1..].into()).map_err(|error| args.cannot_run(&error))?;
        return try_rounds(args, args.problem.unwrap_or(ClassicProblem::Dungeon), program, None);
    };
    let built = build_source(path, args.problem).map_err(|error| cannot_build(args, path, error))?;
    report(match (built.notation, built.problem) {
        (Some(Notation::Symbols), _) => "Calling nearestExit, with . for an open cell and + for a wall.",
        (Some(Notation::Digits), _) => "Calling nearestExit, with 0 for an open cell and 1 for a wall.",
        (None, ClassicProblem::Dungeon) => "Running it as a whole program for Dungeon Master.",
        (None, ClassicProblem::NearestExit) => "Running it as a whole program for the nearest exit.",
    });
    let result = try_rounds(args, built.problem, built.program, built.notation);
    drop(built.folder);
    result
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn try_rounds(
    args: &GradeArgs,
    problem: ClassicProblem,
    program: Program,
    notation: Option<Notation>,
) -> Result<(), Failure> {
    let cannot_run = |error| args.cannot_run(&error);
    let mut grader = Grader::new(problem, program);
    let rounds = rounds(problem, &args.seed);
    for Round { name, dungeons } in &rounds {
        let miss = grader.try_on(dungeons, TIME_LIMIT).map_err(cannot_run)?;
        report(&format!("{} {name} ({})", if miss.is_some() { "FAIL" } else { "ok  " }, count(dungeons.len(), "case")));
        let Some(miss) = miss else { continue };
        let (miss, is_smallest) = grader.shrink(miss, report_shrinking()).map_err(cannot_run)?;
        let cause = grader.cause_of(&miss, is_smallest).map_err(cannot_run)?;

        let input = problem.input(&miss.dungeons);
        let is_large = input.lines().count() > MOST_INPUT_LINES || input.len() > MOST_INPUT_BYTES;
        let file = args.output.clone().or(is_large.then(|| free_name(Path::new("failing.txt"))));
        let written = match &file {
            Some(path) => write_safely(path, input.as_bytes()).map_err(Failure::cannot_write(path)),
            None => Ok(()),
        };
        let account = Account {
            problem,
            notation,
            is_from_source: args.source.is_some(),
            miss,
            is_smallest,
            is_large,
            cause,
            file: file.filter(|_| written.is_ok()),
        };
        // The status tells of the program even if nobody reads this.
        let _ = Meter::aside(|| io::stdout().write_all(account.text().as_bytes()));
        return written.and(Err(Failure::ProgramIsWrong));
    }
    let cases = rounds.iter().map(|round| round.dungeons.len()).sum::<usize>();
    Ok(Meter::aside(|| writeln!(io::stdout(), "Passed all {cases} cases."))?)
}

/// It tells of an input only when that has a quarter of the cells of the last.
fn report_shrinking() -> impl FnMut(&[Dungeon]) {
    let mut last_told = usize::MAX;
    move |smaller| {
        let cells: usize = smaller.iter().map(|dungeon| dungeon.size().cells()).sum();
        if cells <= last_told / 4 {
            last_told = cells;
            report(&format!("     shrinking: {} in {}", count(cells, "cell"), count(smaller.len(), "case")));
        }
    }
}

impl GradeArgs {
    fn cannot_run(&self, error: &io::Error) -> Failure {
        let why = describe_io(error);
        match self.command.first() {
            _ if error.kind() == io::ErrorKind::Interrupted => Failure::Message("Stopped.".into()),
            Some(name) => Failure::plain(
                format!("cannot run {}: {why}", printable(&name.to_string_lossy())),
                "for a source file write grade --source FILE; for a program in this folder, grade -- ./NAME",
            ),
            None => Failure::plain(
                format!("cannot run it: {why}"),
                "check that the temporary folder can be written and has room",
            ),
        }
    }
}

fn cannot_build(args: &GradeArgs, path: &Path, error: SourceError) -> Failure {
    let name = printable(&path.display().to_string());
    match error {
        SourceError::UnknownLanguage => Failure::plain(
            format!("the name of {name} does not say which language it is in"),
            "end it in .cpp, .java, .js or .py; in any other language, build it yourself and write grade -- PROGRAM",
        ),
        SourceError::Unreadable(error) => {
            Failure::plain(format!("cannot read {name}: {}", describe_io(&error)), "check its name and its folder")
        }
        SourceError::MissingTool(tool, language) => {
            Failure::plain(format!("{tool} is not installed"), &format!("install {}", language.tools()))
        }
        SourceError::DoesNotCompile(said) => {
            report(&first_lines(said.lines()));
            Failure::plain(
                format!("{name} does not compile"),
                "mend the first error above; its line numbers are your file's",
            )
        }
        SourceError::Other(error) => args.cannot_run(&error),
    }
}
