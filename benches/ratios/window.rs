//! The window: its frames, and its memory on the largest levels.

use std::path::Path;

use crate::{
    Outcome,
    dungeons::{Cube, Kind, judge_file},
    timed, with_peak_memory,
};

pub fn frames(folder: &Path) -> Outcome {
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
            &[("panels", ""), ("slice", "2.5×"), ("first-person", "2.5×"), ("whole", "2.5×")],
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
    #[cfg(feature = "app")]
    cameras()?;
    Ok(())
}

#[cfg(feature = "app")]
fn cameras() -> Outcome {
    use undercroft::{Generator, Level, benchmark::camera_chooser};

    println!("\n| Maze | Moves | Simplified | Choosing its camera, ms |\n|---|---|---|---|");
    let mut levels = Vec::new();
    for size in [[7, 11, 11], [12, 15, 15], [30; 3], [101; 3]] {
        levels.push(Generator::new(size, "class").generate()?);
    }
    levels.extend(Level::read_all(snake(1411))?);
    for level in levels {
        let choose = camera_chooser(&level).ok_or("the maze cannot be searched")?;
        let time = crate::median((0..crate::RUNS).map(|_| timed(&choose).0).collect());
        let moves = level.solve().verdict().minutes().unwrap_or(0);
        println!("| {:?} | {moves} | {} | {time:.1} |", level.size(), choose());
    }
    Ok(())
}

/// One corridor that winds through a square floor, as judge text. Its side is odd.
#[cfg(feature = "app")]
fn snake(side: usize) -> String {
    let mut rows = vec![vec![b'.'; side]; side];
    for row in (1..side).step_by(2) {
        rows[row].fill(b'#');
        rows[row][if row % 4 == 1 { side - 1 } else { 0 }] = b'.';
    }
    rows[0][0] = b'S';
    rows[side - 1][side / 2] = b'E';
    format!("1 {side} {side}\n{}", String::from_utf8_lossy(&rows.join(&b'\n')))
}

pub fn memory(folder: &Path) -> Outcome {
    println!(
        "\n| 255³ | Play in Whole: frame, ms | Peak memory, MB | Watch, by `render`: s | Peak memory, MB |\n|---|---|---|---|---|"
    );
    let picture = folder.join("picture.png").display().to_string();
    for (name, file) in [
        ("Maze", judge_file(folder, Kind::Maze, 255, 1)?),
        ("Open", judge_file(folder, Kind::Open, 255, 1)?),
        ("Open, three keys", Cube::new(Kind::Open, 255, 0).locked(3).ron_file(folder)?),
    ] {
        let (playing, printed) = with_peak_memory(folder, &["timedemo", "--view", "whole"], &file)?;
        let frame = serde_json::from_slice::<serde_json::Value>(&printed)?["median_ms"].clone();
        let (time, watched) = timed(|| with_peak_memory(folder, &["render", "--view", "whole", "-o", &picture], &file));
        println!("| {name} | {frame} | {playing:.0} | {:.1} | {:.0} |", time / 1e3, watched?.0);
    }
    Ok(())
}
