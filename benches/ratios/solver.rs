//! `solve` on plain levels, against a C++ solution and the `pathfinding` crate, and at scale.

use std::{path::Path, process::Command};

use pathfinding::prelude::{astar, bfs};

use crate::{
    Outcome, RUNS, UNDERCROFT,
    dungeons::{Cube, Kind, judge_file},
    median, output, timed, with_peak_memory,
};

pub fn solver(folder: &Path) -> Outcome {
    println!("\n| Input | C++, ms | Undercroft, ms | Faster by | Target |\n|---|---|---|---|---|");
    let baseline = folder.join("in_place");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/in_place.cpp");
    output(Command::new("c++").args(["-O2", source, "-o"]).arg(&baseline))?;
    for (side, count, targets) in [(30, 1000, [25, 25, 3]), (255, 1, [10, 10, 2])] {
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

pub fn scale(folder: &Path) -> Outcome {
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

pub fn peers(_: &Path) -> Outcome {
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
