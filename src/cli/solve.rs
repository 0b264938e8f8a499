//! `undercroft solve`: a verdict a dungeon.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Failure, Meter,
    in_order::in_order,
    reading::{levels, open},
    report,
};
use crate::{
    dungeon::{Cell, Direction, Dungeon, Fault, Tile},
    formats::{Diagnostic, Found, ReadOptions, Reader},
    search::{Escape, Explanation, Progress, Verdict, shortest_escape, verdict},
};

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// Levels in any format; none, or -, is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Print the minutes alone, or -1 when trapped
    #[arg(long, conflicts_with = "json")]
    number: bool,
    /// Also print the moves, as the letters NESWUD, with P for a wait
    #[arg(long)]
    route: bool,
    /// Print a JSON object a line: minutes, route, start, exit
    #[arg(long)]
    json: bool,
    /// Also print the number of shortest routes, the cells within reach, every exit, and the rocks to dig
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    read: ReadOptions,
}

#[derive(Serialize)]
struct Answer {
    minutes: Option<u32>,
    route: Option<String>,
    start: [u32; 3],
    exit: Option<[u32; 3]>,
    #[serde(flatten)]
    explained: Option<Explained>,
}

#[derive(Serialize)]
struct Explained {
    shortest_routes: String,
    reachable: Option<usize>,
    exits: Vec<TimedExit>,
    dig: Option<Vec<[u32; 3]>>,
}

#[derive(Serialize)]
struct TimedExit {
    cell: [u32; 3],
    minutes: Option<u32>,
}

impl From<Explanation> for Explained {
    fn from(found: Explanation) -> Self {
        Self {
            shortest_routes: found.shortest_routes,
            reachable: found.reachable,
            exits: found
                .exits
                .into_iter()
                .map(|(cell, minutes)| TimedExit { cell: cell.to_array(), minutes })
                .collect(),
            dig: found.dig.map(|rocks| rocks.into_iter().map(Cell::to_array).collect()),
        }
    }
}

pub(crate) fn solve(args: &Solve) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout());
    let outcome = args.files.iter().try_for_each(|path| solve_file(&mut out, path, args));
    outcome.and(out.flush().map_err(Failure::from))
}

fn solve_file(out: &mut (impl Write + Send), path: &Path, args: &Solve) -> Result<(), Failure> {
    let (input, name) = open(path)?;
    // Whoever is at the other end of a pipe or a terminal may be waiting for each answer.
    let is_awaited = input.length().is_none() || io::stdout().is_terminal();
    let typed = input.typed;
    let _meter = (!typed).then(|| Meter::new("Solving"));
    let reader = Reader::new(input, &args.read).map_err(Failure::in_file(&name))?;
    let answer = |found: Result<Found, Diagnostic>| {
        let found = found.map_err(Failure::in_file(&name))?;
        let mut text = Vec::new();
        let dungeon = found.dungeon().map_err(Failure::in_file(&name))?;
        let searched = search(&dungeon, args).map_err(|fault| Failure::in_file(&name)(found.explain(fault)))?;
        write_answer(&mut text, &dungeon, searched, args)?;
        Ok::<_, Failure>(text)
    };
    let mut print = |warnings: Vec<Diagnostic>, answer: Option<Result<Vec<u8>, Failure>>| {
        for warning in warnings {
            out.flush()?;
            report(&warning.render(&name));
        }
        let text = answer.transpose()?.unwrap_or_default();
        Ok(Meter::aside(|| out.write_all(&text).and_then(|()| if is_awaited { out.flush() } else { Ok(()) }))?)
    };
    if typed {
        // A second thread would wait for more typing, and hold back an error until then.
        return levels(reader).try_for_each(|(warnings, found)| print(warnings, found.map(answer)));
    }
    let mut outcome = Ok(());
    in_order(
        levels(reader),
        |(warnings, found)| (warnings, found.map(answer)),
        |(warnings, answer)| {
            outcome = print(warnings, answer);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    outcome
}

/// Only as much as the flags ask for.
type Searched = (Verdict, Option<Escape>, Option<Explanation>);

fn search(dungeon: &Dungeon, args: &Solve) -> Result<Searched, Fault> {
    let needs_route = args.route || args.json;
    let progress = &Progress::default();
    let escape = if needs_route { shortest_escape(dungeon, progress)? } else { None };
    let explanation = args.explain.then(|| Explanation::of(dungeon, progress)).transpose()?;
    let verdict = match &explanation {
        Some(found) => Verdict(found.minutes),
        None if needs_route => Verdict::of(escape.as_ref()),
        None => verdict(dungeon, progress)?,
    };
    Ok((verdict, escape, explanation))
}

fn write_answer(
    out: &mut impl Write,
    dungeon: &Dungeon,
    (verdict, escape, explanation): Searched,
    args: &Solve,
) -> io::Result<()> {
    let route = escape.as_ref().map(|escape| Direction::spell(&escape.route));
    if args.json {
        let exit = escape.map(|escape| escape.exit.to_array());
        let answer = Answer {
            minutes: verdict.minutes(),
            route,
            start: dungeon.start().cell.to_array(),
            exit,
            explained: explanation.map(Explained::from),
        };
        return writeln!(out, "{}", serde_json::to_string(&answer)?);
    }
    if args.number { writeln!(out, "{}", verdict.number()) } else { writeln!(out, "{verdict}") }?;
    route.filter(|_| args.route).map_or(Ok(()), |route| writeln!(out, "{route}"))?;
    explanation.map_or(Ok(()), |explanation| write_explanation(out, &explanation))
}

fn write_explanation(out: &mut impl Write, found: &Explanation) -> io::Result<()> {
    let reachable =
        found.reachable.map_or("not known: the level has too many states".into(), |cells| cells.to_string());
    writeln!(out, "  shortest routes: {}\n  reachable cells: {reachable}", found.shortest_routes)?;
    for (cell, minutes) in &found.exits {
        writeln!(
            out,
            "  exit {cell}: {}",
            minutes.map_or("out of reach".into(), |minutes| format!("{minutes} minute(s)"))
        )?;
    }
    if let Some(rocks) = &found.dig {
        writeln!(out, "  dig: {}", rocks.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))?;
    }
    let mut shut = found.shut_doors.iter().filter(|_| found.minutes.is_none());
    shut.try_for_each(|&(cell, key)| writeln!(out, "  stayed shut: {} at {cell}", Tile::Door(key).name()))
}
