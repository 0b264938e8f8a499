//! `undercroft check`: every fault and warning of a level.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, Meter, reading::for_each_level_of_all, report};
use crate::{
    formats::{ReadOptions, printable},
    itinerary::all_findings,
    search::{Finding, Problem, Progress, problems},
};

#[derive(clap::Args)]
pub(crate) struct Check {
    /// Levels in any format; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
    /// Beside the doubts, print the other findings that `rate` and the editor give
    #[arg(long)]
    notes: bool,
}

/// The problems are the result. Findings go to standard error, since a level may be meant to have them.
pub(crate) fn check(args: &Check) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let mut faulty = false;
    for_each_level_of_all(&args.files, &args.read, |found, name| {
        let problems = problems(&found.level, &Progress::default());
        let place = |cell| {
            let within = found.place_of(cell).map(|place| format!(":{}:{}", place.line, place.column));
            format!("{}{}", printable(name), within.unwrap_or_default())
        };
        for problem in &problems {
            let text = match problem {
                Problem::Fault(fault) => format!("fault: {fault} ({})", found.mend_for(*fault)),
                _ => format!("warning: {problem}"),
            };
            faulty |= problem.is_fault();
            Meter::aside(|| writeln!(out, "{}: {text}", place(problem.cell())))?;
        }
        let is_news =
            |finding: &Finding| problems.iter().filter_map(Problem::cell).all(|named| finding.cells() != [named]);
        let is_wanted =
            |finding: &Finding| args.notes || finding.is_a_limit() || (finding.is_doubt() && is_news(finding));
        let all = found.dungeon().map(|dungeon| all_findings(&dungeon, &Progress::default()));
        for finding in all.into_iter().flatten().filter(is_wanted) {
            report(&format!("{}: {}: {finding}", place(None), finding.tone()));
        }
        Ok(())
    })?;
    if faulty { Err(Failure::Reported) } else { Ok(()) }
}
