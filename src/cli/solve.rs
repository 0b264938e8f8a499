//! `undercroft solve`: a verdict a dungeon.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, output::for_each_level};
use crate::{
    dungeon::{Direction, Dungeon},
    formats::ReadOptions,
    search::{Progress, Verdict, shortest_escape},
};

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// Levels in any format; none, or -, is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Print the minutes alone, or -1 when trapped
    #[arg(long, conflicts_with = "json")]
    number: bool,
    /// Also print the moves, as the letters NESWUD
    #[arg(long)]
    route: bool,
    /// Print a JSON object a line: minutes, route, start, exit
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
}

#[derive(Serialize)]
struct Answer {
    minutes: Option<u32>,
    route: Option<String>,
    start: [u32; 3],
    exit: Option<[u32; 3]>,
}

pub(crate) fn solve(args: &Solve) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for path in &args.files {
        for_each_level(path, &args.read, |found, name| {
            Ok(write_answer(&mut out, &found.dungeon().map_err(Failure::in_file(name))?, args)?)
        })?;
    }
    Ok(())
}

fn write_answer(out: &mut impl Write, dungeon: &Dungeon, args: &Solve) -> io::Result<()> {
    let escape = shortest_escape(dungeon, &Progress::default());
    let verdict = Verdict::of(escape.as_ref());
    let route = escape.as_ref().map(|escape| Direction::spell(&escape.route));
    if args.json {
        let exit = escape.map(|escape| escape.exit.to_array());
        let answer = Answer { minutes: verdict.minutes(), route, start: dungeon.start().cell.to_array(), exit };
        return writeln!(out, "{}", serde_json::to_string(&answer)?);
    }
    if args.number { writeln!(out, "{}", verdict.number()) } else { writeln!(out, "{verdict}") }?;
    route.filter(|_| args.route).map_or(Ok(()), |route| writeln!(out, "{route}"))
}
