//! `undercroft rate`: how hard a level is, and what the solver finds in it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, Meter, reading::for_each_level_of_all};
use crate::{
    dungeon::{Dungeon, Kind},
    formats::{Diagnostic, ReadOptions, printable},
    search::{Progress, Rating, TooLargeToRate, Verdict, findings, idle_kinds, shortest_escape},
};

#[derive(clap::Args)]
pub(crate) struct Rate {
    /// Levels in any format; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
}

/// Each measure with its name. A level with no way out has none.
fn figures(dungeon: &Dungeon, progress: &Progress) -> Result<Option<Vec<(&'static str, String)>>, TooLargeToRate> {
    let kinds = |idle: &[Kind]| match idle {
        [] => "none".into(),
        _ => idle.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", "),
    };
    if !Rating::suits(dungeon) {
        let Some(escape) = shortest_escape(dungeon, progress)? else { return Ok(None) };
        let minutes = escape.route.len() as u32;
        return Ok(Some(vec![
            ("grade", "none: it has no minotaur, boulder or gate".into()),
            ("minutes", minutes.to_string()),
            ("idle", kinds(&idle_kinds(dungeon, minutes, progress))),
        ]));
    }
    let Some(rating) = Rating::of(dungeon, progress)? else { return Ok(None) };
    Ok(Some(vec![
        ("grade", rating.grade_name().to_owned()),
        ("minutes", rating.minutes.to_string()),
        ("legs", rating.legs.to_string()),
        ("ramblers", format!("{} of 1000", rating.ramblers)),
        ("peeks", rating.peeks.to_string()),
        ("states", rating.states.to_string()),
        ("idle", kinds(&rating.idle)),
    ]))
}

pub(crate) fn rate(args: &Rate) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for_each_level_of_all(&args.files, &args.read, |found, name| {
        let (dungeon, progress) = (found.dungeon().map_err(Failure::in_file(name))?, Progress::default());
        let figures = figures(&dungeon, &progress)
            .map_err(|cause| Failure::in_file(name)(Diagnostic::error(cause, "`solve` still gives its minutes")))?;
        let mut lines = vec![printable(name)];
        match figures {
            Some(figures) => lines.extend(figures.iter().map(|(name, figure)| format!("  {name:<9} {figure}"))),
            None => lines.push(format!("  {}", Verdict(None))),
        }
        lines.extend(findings(&dungeon, &progress).iter().map(|finding| format!("  {:<9} {finding}", finding.tone())));
        Ok(Meter::aside(|| writeln!(out, "{}", lines.join("\n")))?)
    })
}
