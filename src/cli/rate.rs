//! `undercroft rate`: how hard a level is, and what the solver finds in it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, Meter, reading::for_each_level_of_all};
use crate::{
    formats::{Diagnostic, ReadOptions, printable},
    search::{Progress, Rating, Verdict, findings},
};

#[derive(clap::Args)]
pub(crate) struct Rate {
    /// Levels in any format; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
}

fn figures(rating: &Rating) -> String {
    let idle: Vec<&str> = rating.idle.iter().map(|kind| kind.name()).collect();
    let lines = [
        ("grade", rating.grade_name().to_owned()),
        ("minutes", rating.minutes.to_string()),
        ("legs", rating.legs.to_string()),
        ("ramblers", format!("{} of 1000", rating.ramblers)),
        ("peeks", rating.peeks.to_string()),
        ("states", rating.states.to_string()),
        ("idle", if idle.is_empty() { "none".into() } else { idle.join(", ") }),
    ];
    lines.map(|(name, figure)| format!("  {name:<9} {figure}")).join("\n")
}

pub(crate) fn rate(args: &Rate) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for_each_level_of_all(&args.files, &args.read, |found, name| {
        let (dungeon, progress) = (found.dungeon().map_err(Failure::in_file(name))?, Progress::default());
        let rating = Rating::of(&dungeon, &progress)
            .map_err(|cause| Failure::in_file(name)(Diagnostic::error(cause, "`solve` still gives its minutes")))?;
        let mut lines = vec![printable(name), rating.as_ref().map_or(format!("  {}", Verdict(None)), figures)];
        lines.extend(findings(&dungeon, &progress).iter().map(|finding| format!("  {:<9} {finding}", finding.tone())));
        Ok(Meter::aside(|| writeln!(out, "{}", lines.join("\n")))?)
    })
}
