//! Every other answer on the 255-cube cave, against plain `solve`.

use std::{path::Path, process::Command};

use crate::{
    Outcome, RUNS, UNDERCROFT,
    dungeons::{Cube, Kind, judge_file},
    median, output, timed, with_peak_memory,
};

pub fn answers(folder: &Path) -> Outcome {
    println!("\n| On the 255³ cave | ms | Times `solve` | Target |\n|---|---|---|---|");
    let cave = judge_file(folder, Kind::Cave, 255, 1)?;
    let locked = Cube::new(Kind::Cave, 255, 0).locked(1).ron_file(folder)?;
    let commands: [(_, &[_], _, _); 4] = [
        ("`solve`", &["solve"], &cave, ""),
        ("`check`", &["check"], &cave, "5×"),
        ("`solve`, with a key and its doors", &["solve"], &locked, "8×"),
        ("`solve --explain`", &["solve", "--explain"], &cave, "25×"),
    ];
    let mut times = [(); 4].map(|()| Vec::new());
    for _ in 0..RUNS {
        for ((_, args, file, _), times) in commands.iter().zip(&mut times) {
            let (time, printed) = timed(|| output(Command::new(UNDERCROFT).args(*args).arg(file)));
            times.push(printed.map(|_| time)?);
        }
    }
    let times = times.map(median);
    let row = |name: &str, time: f64, target| println!("| {name} | {time:.0} | {:.1}× | {target} |", time / times[0]);
    commands.iter().zip(times).for_each(|(&(name, .., target), time)| row(name, time, target));
    let report: serde_json::Value =
        serde_json::from_slice(&with_peak_memory(folder, &["timedemo", "--verdicts"], &cave)?.1)?;
    for (name, field) in [("in Play", "play_ms"), ("in Watch", "watch_ms"), ("after a stroke", "edit_ms")] {
        row(&format!("The window's verdict, {name}"), report[field].as_f64().unwrap_or(f64::NAN), "5×");
    }
    Ok(())
}
