//! The search over states with heavy things: against the `pathfinding` crate, and at its limit.

use std::{path::Path, process::Command};

use pathfinding::prelude::bfs;
use undercroft::{
    Level,
    benchmark::{Node, states_reached},
};

use super::{Outcome, RUNS, UNDERCROFT, median, peak_memory, timed};

/// An open hall whose exit is sealed behind a wall, so that every state is reached.
fn hall(rows: usize, columns: usize, boulders: usize) -> String {
    let mut floor = vec![vec![b'.'; columns]; rows];
    floor[0][0] = b'S';
    [[2, 2], [2, 6], [4, 4], [6, 2]].into_iter().take(boulders).for_each(|[row, column]| floor[row][column] = b'@');
    let mut rows: Vec<String> = floor.into_iter().map(|row| String::from_utf8_lossy(&row).into()).collect();
    rows.extend(["#".repeat(columns), "#".repeat(columns - 1) + "E"]);
    format!("Level(floors: [{rows:?}])")
}

pub fn puzzles(folder: &Path) -> Outcome {
    let level = Level::read_all(hall(9, 9, 2))?.remove(0);
    let states = states_reached(&level, false).ok_or("the hall is past the limit")?;
    let searches: [(&str, &dyn Fn()); 3] = [
        ("`pathfinding` BFS", &|| {
            assert!(bfs(&Node::start(&level), |node| node.next(&level), |node| node.is_exit(&level)).is_none())
        }),
        ("`solve`", &|| assert_eq!(states_reached(&level, false), Some(states))),
        ("With every move recorded and flooded back, for hints", &|| {
            assert_eq!(states_reached(&level, true), Some(states))
        }),
    ];
    let rounds: Vec<[f64; 3]> = (0..RUNS * 3).map(|_| searches.map(|(_, search)| timed(search).0)).collect();
    let times = [0, 1, 2].map(|search| median(rounds.iter().map(|round| round[search]).collect()));
    println!(
        "\n| 9×9 hall, two boulders, {states} states | ms | Million states a second | Times `pathfinding` |\n|---|---|---|---|"
    );
    for ((name, _), time) in searches.iter().zip(times) {
        println!("| {name} | {time:.1} | {:.1} | {:.1}× |", states as f64 / time / 1e3, times[0] / time);
    }

    println!("\n| Hall | States | Command | ms | Peak memory, MB |\n|---|---|---|---|---|");
    let (file, report) = (folder.join("hall.ron"), folder.join("peak"));
    for (rows, columns, boulders) in [(14, 14, 2), (12, 17, 2), (9, 9, 4)] {
        std::fs::write(&file, hall(rows, columns, boulders))?;
        let states = Level::read_all(std::fs::read(&file)?).ok().and_then(|levels| states_reached(&levels[0], false));
        for args in [&["solve"][..], &["solve", "--explain"], &["check"]] {
            let mut command = Command::new("time");
            command.args(["-q", "-f", "%M", "-o"]).arg(&report).arg(UNDERCROFT).args(args).arg(&file);
            let (time, output) = timed(|| command.output());
            assert_eq!(output?.status.success(), states.is_some());
            let states = states.map_or("Past the limit".into(), |states| states.to_string());
            println!(
                "| {rows}×{columns}, {boulders} boulders | {states} | `{}` | {time:.0} | {:.0} |",
                args.join(" "),
                peak_memory(&report)?
            );
        }
    }
    Ok(())
}
