//! `undercroft rate`: how hard a level is, and which of its pieces are idle.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, Meter, output::for_each_level_of_all};
use crate::{
    formats::{Diagnostic, ReadOptions, printable},
    search::{Grade, Rating, Verdict},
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
        ("grade", rating.grade().map_or("below Easy", Grade::name).to_owned()),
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
        let rating = Rating::of(&found.dungeon().map_err(Failure::in_file(name))?)
            .map_err(|cause| Failure::in_file(name)(Diagnostic::error(cause, "`solve` still gives its minutes")))?;
        let figures = rating.as_ref().map_or(format!("  {}", Verdict(None)), figures);
        Ok(Meter::aside(|| writeln!(out, "{}\n{figures}", printable(name)))?)
    })
}
