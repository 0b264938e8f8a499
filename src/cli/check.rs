//! `undercroft check`: every fault and warning of a level.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, Meter, output::for_each_level_of_all};
use crate::{
    formats::{ReadOptions, printable},
    search::{Problem, Progress, problems},
};

#[derive(clap::Args)]
pub(crate) struct Check {
    /// Levels in any format; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
}

/// The list is the result, so it goes to standard output.
pub(crate) fn check(args: &Check) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let mut faulty = false;
    for_each_level_of_all(&args.files, &args.read, |found, name| {
        for problem in problems(&found.level, &Progress::default()) {
            let place = found.place_of(problem.cell()).map(|place| format!(":{}:{}", place.line, place.column));
            let text = match problem {
                Problem::Fault(fault) => format!("fault: {fault} ({})", fault.mend()),
                _ => format!("warning: {problem}"),
            };
            faulty |= problem.is_fault();
            Meter::aside(|| writeln!(out, "{}{}: {text}", printable(name), place.unwrap_or_default()))?;
        }
        Ok(())
    })?;
    if faulty { Err(Failure::Reported) } else { Ok(()) }
}
