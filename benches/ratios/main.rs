//! Every figure in `docs/performance.md`, as Markdown tables. `scripts/bench` runs it.
//! Name `solver`, `scale`, `peers`, `puzzles`, `limits` or `frames` to run only that part.

mod dungeons;
mod limits;
mod puzzles;

use std::{
    error::Error,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use dungeons::{Cube, Kind, judge_file};
use pathfinding::prelude::{astar, bfs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Part = fn(&Path) -> Outcome;

const UNDERCROFT: &str = env!("CARGO_BIN_EXE_undercroft");
const RUNS: usize = 7;

fn main() -> Outcome {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let folder = tempfile::tempdir()?;
    let parts: [(&str, Part); 6] = [
        ("solver", solver),
        ("scale", scale),
        ("peers", peers),
        ("puzzles", puzzles::puzzles),
        ("limits", limits::limits),
        ("frames", frames),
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

fn solver(folder: &Path) -> Outcome {
    println!("\n| Input | C++, ms | Undercroft, ms | Faster by | Target |\n|---|---|---|---|---|");
    for (side, count, targets) in [(30, 1000, [10.0, 10.0, 2.0]), (255, 1, [5.0, 5.0, 1.5])] {
        let baseline = folder.join("accepted");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/accepted.cpp");
        output(Command::new("c++").args(["-O2", &format!("-DSIDE={side}"), source, "-o"]).arg(&baseline))?;
        for (kind, target) in [Kind::Open, Kind::Cave, Kind::Maze].into_iter().zip(targets) {
            let file = judge_file(folder, kind, side, count)?;
            let (mut theirs, mut ours) = (Vec::new(), Vec::new());
            for _ in 0..RUNS {
                let input = std::fs::File::open(&file)?;
                let (their_time, expected) = timed(|| output(Command::new(&baseline).stdin(input)));
                let (our_time, printed) = timed(|| output(Command::new(UNDERCROFT).arg("solve").arg(&file)));
                assert!(printed? == expected?, "the verdicts differ");
                theirs.push(their_time);
                ours.push(our_time);
            }
            let (theirs, ours) = (median(theirs), median(ours));
            println!("| {count} × {side}³, {kind:?} | {theirs:.0} | {ours:.1} | {:.1}× | {target}× |", theirs / ours);
        }
    }
    Ok(())
}

fn scale(folder: &Path) -> Outcome {
    println!("\n| `solve` of | ms | Peak memory, MB |\n|---|---|---|");
    for (kind, side, count, flags) in [
        (Kind::Cave, 30, 1000, &["solve"][..]),
        (Kind::Cave, 30, 10_000, &["solve"]),
        (Kind::Cave, 512, 1, &["solve", "--route"]),
        (Kind::Maze, 512, 1, &["solve", "--route"]),
    ] {
        let file = judge_file(folder, kind, side, count)?;
        let runs: Vec<_> = (0..3).map(|_| timed(|| with_peak_memory(folder, flags, &file))).collect();
        let time = median(runs.iter().map(|(time, _)| *time).collect());
        let peak = runs
            .into_iter()
            .map(|(_, run)| run.map(|(peak, _)| peak))
            .collect::<Outcome<Vec<f64>>>()?
            .into_iter()
            .fold(0.0, f64::max);
        let each =
            if count == 1 { format!(" ({:.2} bytes a cell)", peak * 1e6 / side.pow(3) as f64) } else { String::new() };
        println!("| {count} × {side}³, {kind:?} {} | {time:.0} | {peak:.0}{each} |", flags[1..].join(" "));
        std::fs::remove_file(file)?;
    }
    Ok(())
}

fn peers(_: &Path) -> Outcome {
    println!(
        "\n| One cube, route included | Undercroft, ms | `pathfinding` BFS, ms | `pathfinding` A*, ms |\n|---|---|---|---|"
    );
    for (side, kind) in
        [30, 127].into_iter().flat_map(|side| [Kind::Open, Kind::Cave, Kind::Maze].map(|kind| (side, kind)))
    {
        let (cube, mut text) = (Cube::new(kind, side, 0), Vec::new());
        cube.write(&mut text)?;
        let level = undercroft::Level::read_all(text)?.remove(0);
        let open = |&cell: &usize| cube.around(cell, 1).filter(|&next| cube.tiles[next] != b'#');
        let is_exit = |&cell: &usize| cube.tiles[cell] == b'E';
        let guess = |&cell: &usize| 3 * (side - 1) - cell % side - cell / side % side - cell / side / side;
        let searches: [&dyn Fn() -> Option<usize>; 3] =
            [&|| level.solve().route().map(<[_]>::len), &|| bfs(&0, open, is_exit).map(|path| path.len() - 1), &|| {
                astar(&0, |cell| open(cell).map(|next| (next, 1)), guess, is_exit).map(|(_, minutes)| minutes)
            }];
        assert!(searches.iter().all(|search| search() == searches[0]()), "the searches differ");
        let [ours, breadth_first, a_star] = searches.map(|search| median((0..RUNS).map(|_| timed(search).0).collect()));
        println!("| {side}³, {kind:?} | {ours:.3} | {breadth_first:.3} | {a_star:.3} |");
    }
    Ok(())
}

fn frames(folder: &Path) -> Outcome {
    println!(
        "\n| Scene | Median, ms | 99th, ms | Times `panels` | Target | First picture, ms | Peak memory, MB |\n|---|---|---|---|---|---|---|"
    );
    let puzzle = folder.join("puzzle.ron");
    std::fs::write(&puzzle, include_str!("three-floors.ron"))?;
    let cave = |side| judge_file(folder, Kind::Cave, side, 1);
    for (scene, file, start, views) in [
        ("Three-floor puzzle", puzzle, "2,1,1", &[("panels", ""), ("exploded", "2.5×")][..]),
        (
            "30³ cave",
            cave(30)?,
            "15,15,15",
            &[("panels", ""), ("slice", "2.5×"), ("first-person", "2.5×"), ("whole", "4×")],
        ),
        ("255³ cave", cave(255)?, "127,127,127", &[("panels", ""), ("slice", "3×")]),
    ] {
        let mut baseline = None;
        for (view, target) in views {
            let (peak, printed) = with_peak_memory(folder, &["timedemo", "--view", view, "--start", start], &file)?;
            let report: serde_json::Value = serde_json::from_slice(&printed)?;
            let [frame, slow, first] =
                ["median_ms", "p99_ms", "first_frame_ms"].map(|field| report[field].as_f64().unwrap_or(f64::NAN));
            let times = frame / *baseline.get_or_insert(frame);
            println!("| {scene}, {view} | {frame:.1} | {slow:.1} | {times:.2}× | {target} | {first:.0} | {peak:.0} |");
        }
    }
    Ok(())
}
