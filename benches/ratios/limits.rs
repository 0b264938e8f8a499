//! What it costs to refuse a level that is past a limit, from a file and from a pipe.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
    process::Command,
};

use super::{Outcome, UNDERCROFT, median, peak_memory, timed};

/// A name, and then a file, a floor, a row and two cells. Each `%` stands for the next part, repeated.
const SPELLINGS: [(&str, [&str; 4]); 6] = [
    ("`judge`", ["513 512 512\n%", "%\n", "%\n", "#."]),
    ("`text`", ["%", "%\n", "%\n", "#."]),
    ("`ron`", ["Level(floors: [%])", "[\n%],\n", "\"%\",\n", "#."]),
    ("bare rows", ["%", "%\n", "%\n", "1 0 "]),
    ("JSON numbers", ["[%]", "[%],", "[%],", "1,0,"]),
    ("JSON strings", ["[%]", "[%],", "[%],", "\"+\",\".\","]),
];

pub fn limits(folder: &Path) -> Outcome {
    println!("\n| Refused | MB | File, ms | Pipe, ms | Peak memory, MB |\n|---|---|---|---|---|");
    let path = folder.join("oversized");
    for (sides, spellings) in [([513, 512, 512], &SPELLINGS[..]), ([4097, 16_384, 2], &SPELLINGS[1..3])] {
        for (name, [file, floor, row, two_cells]) in spellings {
            let [floors, rows, columns] = sides;
            let floor = floor.replace('%', &row.replace('%', &two_cells.repeat(columns / 2)).repeat(rows));
            let (head, tail) = file.split_once('%').unwrap_or_default();
            write(&path, [head].into_iter().chain(vec![floor.as_str(); floors]).chain([tail]))?;
            report(&format!("{floors}×{rows}×{columns}, {name}"), &path)?;
        }
    }
    write(&path, vec!["[".repeat(1 << 20).as_str(); 512])?;
    report("Nothing but `[`", &path)?;
    Ok(fs::remove_file(path)?)
}

fn write<'a>(path: &Path, parts: impl IntoIterator<Item = &'a str>) -> Outcome {
    let mut out = BufWriter::new(File::create(path)?);
    parts.into_iter().try_for_each(|part| out.write_all(part.as_bytes()))?;
    Ok(out.into_inner()?.sync_all()?)
}

fn report(name: &str, path: &Path) -> Outcome {
    let peak_file = path.with_extension("peak");
    let (mut times, mut peak) = (Vec::new(), 0.0f64);
    for script in [r#"env time -q -f %M -o "$2" "$0" solve "$1""#, r#"cat "$1" | env time -q -f %M -o "$2" "$0" solve"#]
    {
        let mut runs = Vec::new();
        for _ in 0..3 {
            let (time, output) =
                timed(|| Command::new("sh").args(["-c", script, UNDERCROFT]).args([path, &peak_file]).output());
            assert!(String::from_utf8(output?.stderr)?.contains("past the limit"), "{name} was not refused");
            runs.push(time);
            peak = peak.max(peak_memory(&peak_file)?);
        }
        times.push(median(runs));
    }
    println!("| {name} | {} | {:.0} | {:.0} | {peak:.0} |", path.metadata()?.len() / 1_000_000, times[0], times[1]);
    Ok(())
}
