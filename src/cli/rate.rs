//! `undercroft rate`: how hard a level is, and what the solver finds in it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::{Serialize, Serializer};

use super::{Failure, Meter, reading::for_each_level_of_all};
use crate::{
    dungeon::Dungeon,
    formats::{Diagnostic, ReadOptions, printable},
    itinerary::Story,
    itinerary::all_findings,
    search::{ExitDistances, Progress, Rating, TooLargeToRate, Verdict, idle_kinds, verdict},
};

#[derive(clap::Args)]
pub(crate) struct Rate {
    /// Levels in any format; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print a JSON object a level: its measures, its milestones and its dead ends
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
}

/// A level with no way out has none of these, and one that is not graded only its minutes and idle pieces.
#[derive(Default, Serialize)]
struct Measures {
    grade: Option<&'static str>,
    minutes: Option<u32>,
    legs: Option<u32>,
    ramblers: Option<u32>,
    peeks: Option<u32>,
    states: Option<usize>,
    idle: Vec<&'static str>,
}

#[derive(Serialize)]
struct Report<'a> {
    level: &'a str,
    #[serde(flatten)]
    measures: Measures,
    route: Option<String>,
    #[serde(serialize_with = "as_object")]
    milestones: Vec<(String, Option<usize>)>,
    dead_ends: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    after: usize,
    #[serde(rename = "move")]
    letter: char,
}

/// It keeps their order, which a map would not.
fn as_object<S: Serializer>(entries: &[(String, Option<usize>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(name, minutes)| (name, minutes)))
}

pub(crate) fn rate(args: &Rate) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for_each_level_of_all(&args.files, &args.read, |found, name| {
        let dungeon = found.dungeon().map_err(Failure::in_file(name))?;
        let progress = Progress::default();
        let too_large = |cause| Failure::in_file(name)(Diagnostic::error(cause, "`solve` still gives its minutes"));
        let measures = measure(&dungeon, &progress).map_err(too_large)?;
        let text = if args.json {
            let report = report(name, measures, dungeon, &progress).map_err(too_large)?;
            serde_json::to_string(&report).map_err(io::Error::from)?
        } else {
            in_words(name, &measures, &dungeon, &progress)
        };
        Ok(Meter::aside(|| writeln!(out, "{text}"))?)
    })
}

fn measure(dungeon: &Dungeon, progress: &Progress) -> Result<Measures, TooLargeToRate> {
    if !Rating::suits(dungeon) {
        let Some(minutes) = verdict(dungeon, progress)?.minutes() else { return Ok(Measures::default()) };
        let idle = idle_kinds(dungeon, minutes, progress).into_iter().map(|kind| kind.name()).collect();
        return Ok(Measures { minutes: Some(minutes), idle, ..Measures::default() });
    }
    let Some(rating) = Rating::of(dungeon, progress)? else { return Ok(Measures::default()) };
    Ok(Measures {
        grade: Some(rating.grade_name()),
        minutes: Some(rating.minutes),
        legs: Some(rating.legs),
        ramblers: Some(rating.ramblers),
        peeks: Some(rating.peeks),
        states: Some(rating.states),
        idle: rating.idle.iter().map(|kind| kind.name()).collect(),
    })
}

fn report<'a>(
    level: &'a str,
    measures: Measures,
    dungeon: Dungeon,
    progress: &Progress,
) -> Result<Report<'a>, TooLargeToRate> {
    let exit_distances = ExitDistances::new(dungeon, progress)?;
    let Story { milestones, dead_ends } = Story::of(&exit_distances, progress);
    let route =
        exit_distances.route(exit_distances.dungeon().start()).map(|(direction, _)| direction.letter()).collect();
    Ok(Report {
        level,
        route: measures.minutes.is_some().then_some(route),
        measures,
        milestones: milestones
            .into_iter()
            .map(|each| (each.milestone.to_string(), each.bypass.map(|moves| moves.len())))
            .collect(),
        dead_ends: dead_ends.iter().map(|each| Mistake { after: each.minute, letter: each.mistake.letter() }).collect(),
    })
}

fn in_words(name: &str, measures: &Measures, dungeon: &Dungeon, progress: &Progress) -> String {
    let mut lines = vec![printable(name)];
    let mut add =
        |name: &str, figure: Option<String>| lines.extend(figure.map(|figure| format!("  {name:<9} {figure}")));
    if let Some(minutes) = measures.minutes {
        add("grade", Some(measures.grade.unwrap_or("none: it has no minotaur, boulder or gate").into()));
        add("minutes", Some(minutes.to_string()));
        add("legs", measures.legs.map(|legs| legs.to_string()));
        add("ramblers", measures.ramblers.map(|ramblers| format!("{ramblers} of 1000")));
        add("peeks", measures.peeks.map(|peeks| peeks.to_string()));
        add("states", measures.states.map(|states| states.to_string()));
        add("idle", Some(if measures.idle.is_empty() { "none".into() } else { measures.idle.join(", ") }));
    } else {
        lines.push(format!("  {}", Verdict(None)));
    }
    lines.extend(all_findings(dungeon, progress).iter().map(|finding| format!("  {:<9} {finding}", finding.tone())));
    lines.join("\n")
}
