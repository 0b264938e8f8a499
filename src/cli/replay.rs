//! `undercroft replay`: what a route does.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, args::Moves, reading::read_run};
use crate::{
    dungeon::{Direction, Fate, Stop},
    formats::{Diagnostic, ReadOptions, code_given_as, count},
    run::{History, Run},
    say::Said,
    search::{Progress, verdict},
};

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// A level in any format, or a run code; - is standard input
    file: PathBuf,
    /// The letters NESWUD, with P for a wait; or on one floor UDLR, as on a page. A run code has its own
    moves: Option<Moves>,
    /// Print a JSON object: outcome, moves, cell, shortest
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
}

#[derive(Serialize)]
struct Report {
    outcome: &'static str,
    moves: u32,
    cell: [u32; 3],
    shortest: Option<u32>,
}

pub(crate) fn replay(args: &Replay) -> Result<(), Failure> {
    let (dungeon, actions) = read_run(&args.file, &args.read)?;
    let shortest = verdict(&dungeon, &Progress::default()).map_err(Failure::of_level(&args.file))?.minutes();
    let name = if code_given_as(&args.file).is_some() { "<code>".into() } else { args.file.display().to_string() };
    let refuse = |cause| Failure::in_file(&name)(Diagnostic::error(cause, "ask for a new code"));
    let directions = match (&args.moves, actions) {
        (Some(moves), _) => moves.in_level_of(dungeon.size())?.to_vec(),
        (None, Some(letters)) => {
            let history = History::read(&dungeon, &letters).map_err(refuse)?;
            history.moves_of(history.standing())
        }
        (None, None) => {
            return Err(Failure::Usage("give MOVES after the level, or give a run code"));
        }
    };
    let mut run = Run::new(dungeon);
    let stop = directions.iter().find_map(|&direction| run.step(direction).err().map(|stop| (direction, stop)));
    let moves = run.minutes();
    let cell = run.state().cell;
    let stopped = |direction: Direction| format!("Move {} ({}) from {cell}", moves + 1, direction.letter());
    let (outcome, words) = match (run.escaped(), stop) {
        (Some(verdict), _) => ("escaped", verdict.to_string()),
        (None, None) => ("inside", format!("Still inside after {}, at {cell}.", count(moves, "minute"))),
        (None, Some((direction, Stop::Refused(refusal)))) => {
            let reason = refusal.words();
            ("refused", format!("{} is refused. {reason}", stopped(direction)))
        }
        (None, Some((direction, Stop::Fatal(Fate::Caught)))) => {
            ("caught", format!("{} is fatal: the minotaur catches you.", stopped(direction)))
        }
        (None, Some((direction, Stop::Fatal(Fate::Crushed)))) => {
            ("crushed", format!("{} is fatal: something heavy falls on you.", stopped(direction)))
        }
    };
    let mut out = io::stdout().lock();
    if args.json {
        let report = Report { outcome, moves, cell: cell.to_array(), shortest };
        return Ok(writeln!(out, "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?);
    }
    let best = shortest.map_or("No route escapes.".into(), |minutes| {
        format!("The shortest escape takes {}.", count(minutes, "minute"))
    });
    Ok(writeln!(out, "{words}\n{best}")?)
}
