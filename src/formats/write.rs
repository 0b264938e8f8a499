//! Levels as text: RON, which keeps everything, and the two classic problems' formats, which keep only plain tiles.

use std::{
    fmt::Write as _,
    io::{self, Write},
};

use super::{Diagnostic, count};
use crate::dungeon::{Exits, Grid, Level, Overlay, Tile};

/// The contest problem promises no longer side than this.
const JUDGE_SIDE: u32 = 30;
pub(crate) const JUDGE_END: &str = "0 0 0\n";

/// One row a line, so that a level reads and diffs as a picture.
pub(crate) fn write_ron(out: &mut dyn Write, level: &Level) -> io::Result<()> {
    // The lowest version that holds the level, so that an older release opens all that it can.
    let is_new =
        !level.hint.is_empty() || level.grid.features().any(|(_, tile)| tile.is_heavy() || tile.is_mechanism());
    let mut head = format!("Level(\n    version: {},\n", if is_new { 2 } else { 1 });
    for (field, text) in [
        ("name", &level.name),
        ("author", &level.author),
        ("notes", &level.notes),
        ("hint", &level.hint),
        ("theme", &level.theme),
    ] {
        if !text.is_empty() {
            let _ = writeln!(head, "    {field}: {},", ron::to_string(text).map_err(io::Error::other)?);
        }
    }
    head += if level.exits == Exits::Border { "    exits: Border,\n" } else { "" };
    head += if level.route == Overlay::Hidden { "    route: Hidden,\n" } else { "" };
    writeln!(out, "{head}    floors: [")?;
    // Indented, millions of very short rows would make the file too long to be read again.
    let is_spindly = level.size().columns() < 3 && level.size().cells() > 1 << 22;
    let indent = if is_spindly { "" } else { "            " };
    for mut rows in level.grid.floors() {
        writeln!(out, "        [")?;
        rows.try_for_each(|row| writeln!(out, "{indent}\"{row}\","))?;
        writeln!(out, "        ],")?;
    }
    writeln!(out, "    ],\n)")
}

/// The text that a writer gives.
fn to_text(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(&mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

pub(crate) fn ron_text(level: &Level) -> String {
    to_text(|out| write_ron(out, level))
}

fn with_exits_marked(level: &Level, format: &str) -> Result<Grid, Diagnostic> {
    if let Some((cell, tile)) = level.grid.features().find(|(_, tile)| !tile.is_plain()) {
        let cause = format!("{format} has no {} (at {cell})", tile.name());
        return Err(Diagnostic::error(cause, "write RON, which keeps every tile"));
    }
    let mut grid = level.grid.clone();
    for exit in level.border_exits() {
        grid.set(exit, Tile::Exit);
    }
    Ok(grid)
}

/// A level that the judge format can hold, with its border exits marked.
pub(crate) struct JudgeDungeon {
    grid: Grid,
    pub warnings: Vec<Diagnostic>,
}

impl JudgeDungeon {
    pub fn new(level: &Level) -> Result<Self, Diagnostic> {
        let grid = with_exits_marked(level, "the judge format")?;
        let exits = grid.find(Tile::Exit).count();
        if exits == 0 {
            return Err(Diagnostic::error(
                "the level has no open exit for the judge format to mark",
                "add an exit, or write RON",
            ));
        }
        let unexpected = |cause: String| Diagnostic::warning(cause, "contest programs may not expect that");
        let mut warnings = Vec::new();
        if grid.size().sides().iter().any(|&side| side > JUDGE_SIDE) {
            warnings.push(unexpected(format!("the dungeon is {}, with a side over {JUDGE_SIDE}", grid.size())));
        }
        if exits > 1 {
            warnings.push(unexpected(format!("the dungeon has {}", count(exits, "exit"))));
        }
        Ok(Self { grid, warnings })
    }

    /// Writes the dungeon. The file ends with [`JUDGE_END`].
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let [floors, rows, columns] = self.grid.size().sides();
        writeln!(out, "{floors} {rows} {columns}")?;
        for mut rows in self.grid.floors() {
            rows.try_for_each(|row| writeln!(out, "{row}"))?;
            writeln!(out)?;
        }
        Ok(())
    }

    pub fn text(&self) -> String {
        to_text(|out| self.write(out))
    }

    pub fn whole_file(&self) -> String {
        self.text() + JUDGE_END
    }
}

/// A level as the nearest-exit problem has it. Exits that are not just the border's openings are written as `"E"`.
pub(crate) struct MatrixMaze {
    grid: Grid,
    marks_exits: bool,
    pub warnings: Vec<Diagnostic>,
}

impl MatrixMaze {
    pub fn new(level: &Level) -> Result<Self, Diagnostic> {
        let grid = with_exits_marked(level, "a matrix")?;
        let size = level.size();
        let marks_exits = grid.find(Tile::Exit).any(|exit| !size.on_border(exit))
            || size.border_cells().any(|cell| grid.tile(cell) == Tile::Air);
        let warning = Diagnostic::warning(
            "the exits are not the border's openings, so they are written as \"E\"",
            "nearest-exit programs do not expect that; --exit border writes only 0 and 1",
        );
        Ok(Self { grid, marks_exits, warnings: Vec::from_iter(marks_exits.then_some(warning)) })
    }

    /// One line of JSON. A single floor is two deep.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_flat = self.grid.size().floors() == 1;
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        let cell = |symbol| match Tile::from_symbol(symbol) {
            Some(Tile::Rock) => "1",
            Some(Tile::Exit) if self.marks_exits => "\"E\"",
            _ => "0",
        };
        write!(out, "{{\"maze\":{}", if is_flat { "" } else { "[" })?;
        for (floor, rows) in self.grid.floors().enumerate() {
            let rows = rows.map(|row| format!("[{}]", Vec::from_iter(row.bytes().map(cell)).join(",")));
            write!(out, "{}{}", if floor == 0 { "" } else { "," }, list(rows.collect()))?;
        }
        let start = self.grid.find(Tile::Start).next().unwrap_or_default().to_array().map(|index| index.to_string());
        writeln!(
            out,
            "{},\"entrance\":{}}}",
            if is_flat { "" } else { "]" },
            list(start[usize::from(is_flat)..].into())
        )
    }

    pub fn text(&self) -> String {
        to_text(|out| self.write(out))
    }
}

/// Whether RON text holds anything outside its values that a rewrite would drop: comments, or prose around the level.
pub(crate) fn has_comments(ron: &str) -> bool {
    let code = ron.trim_start_matches('\u{feff}').trim();
    let mut chars = code.chars();
    let mut in_string = false;
    while let Some(c) = chars.next() {
        match c {
            '\\' if in_string => drop(chars.next()),
            '"' => in_string = !in_string,
            '/' if !in_string => return true,
            _ => {}
        }
    }
    !(code.is_empty() || ((code.starts_with("Level") || code.starts_with(['(', '#'])) && code.ends_with(')')))
}
