//! Every figure in `docs/performance.md`, as Markdown tables. `scripts/bench` runs it.
//! Name some of the parts to run only those.

mod answers;
mod dungeons;
mod limits;
mod puzzles;
mod solver;
mod waits;
mod window;

use std::{
    error::Error,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Part = fn(&Path) -> Outcome;

const UNDERCROFT: &str = env!("CARGO_BIN_EXE_undercroft");
const RUNS: usize = 7;

fn main() -> Outcome {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let folder = tempfile::tempdir()?;
    let parts: [(&str, Part); 10] = [
        ("solver", solver::solver),
        ("answers", answers::answers),
        ("scale", solver::scale),
        ("peers", solver::peers),
        ("puzzles", puzzles::puzzles),
        ("limits", limits::limits),
        ("frames", window::frames),
        ("memory", window::memory),
        ("starts", waits::starts),
        ("worst-frames", waits::worst_frames),
    ];
    parts
        .into_iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|part| part == name))
        .try_for_each(|(_, part)| part(folder.path()))
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f64() * 1e3, result)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn output(command: &mut Command) -> Outcome<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if output.status.success() { Ok(output.stdout) } else { Err(format!("{command:?} failed").into()) }
}

/// Runs Undercroft under GNU time, and gives its peak memory in megabytes and what it printed.
fn with_peak_memory(folder: &Path, args: &[&str], file: &Path) -> Outcome<(f64, Vec<u8>)> {
    let report = folder.join("peak");
    let mut command = Command::new("time");
    let printed = output(
        command
            .args(["-f", "%M", "-o"])
            .arg(&report)
            .arg(UNDERCROFT)
            .args(args)
            .arg(file)
            .env("UNDERCROFT_HOME", folder),
    )?;
    Ok((peak_memory(&report)?, printed))
}

fn peak_memory(report: &Path) -> Outcome<f64> {
    Ok(std::fs::read_to_string(report)?.trim().parse::<f64>()? * 1024.0 / 1e6)
}
