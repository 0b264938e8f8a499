//! What the user asks of a file beyond what it says itself.

use std::{num::NonZeroUsize, str::FromStr};

use super::{
    Diagnostic, Format, Found, count,
    drawing::{StatedLegend, swapped},
    found::NamedCell,
};
use crate::{
    dungeon::{Cell, CellLimit, Dungeon, Exits, Grid, Level, Tile, TypedCell},
    search::{Progress, Verdict, verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExitChoice {
    Border,
    At(TypedCell),
}

impl FromStr for ExitChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("border") { Ok(Self::Border) } else { text.parse().map(Self::At) }
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Reading a level")]
pub(crate) struct ReadOptions {
    /// Read the file as this format instead of recognising it
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// Start here instead: floor,row,column, or row,column on one floor
    #[arg(long, value_name = "CELL")]
    pub start: Option<TypedCell>,
    /// Use this exit instead: a cell, or `border`. May be repeated
    #[arg(long = "exit", value_name = "CELL")]
    pub exits: Vec<ExitChoice>,
    /// Swap rock and air
    #[arg(long)]
    pub invert: bool,
    /// Read a picture a pixel to a cell, whatever grid it is drawn on
    #[arg(long)]
    pub pixels: bool,
    /// On a picture, count --start and --exit in the cubes that it is read as, and not in pixels
    #[arg(long, conflicts_with = "pixels")]
    pub cubes: bool,
    #[command(flatten)]
    pub legend: StatedLegend,
    /// Take only the Nth dungeon of the file, counted from 1
    #[arg(long, value_name = "N")]
    pub pick: Option<NonZeroUsize>,
    #[arg(skip)]
    pub limit: CellLimit,
}

impl ReadOptions {
    pub fn for_window(self) -> Self {
        Self { limit: CellLimit::Window, ..self }
    }

    pub fn leaves_level_alone(&self) -> bool {
        self.start.is_none() && self.exits.is_empty() && !self.invert
    }

    pub(super) fn names_a_cell(&self) -> bool {
        self.start.is_some() || self.exits.iter().any(|&exit| exit != ExitChoice::Border)
    }

    pub(super) fn names_an_upper_floor(&self) -> bool {
        let is_upper = |cell: TypedCell| cell.floor > Some(0);
        self.start.is_some_and(is_upper)
            || self.exits.iter().any(|exit| matches!(*exit, ExitChoice::At(cell) if is_upper(cell)))
    }

    /// Places the start and the exits: the flags' if given, or else those that the file names.
    pub(super) fn apply(&self, found: &mut Found, warnings: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
        let level = &mut found.level;
        // A drawing has been turned round already, since its ends depend on that.
        if self.invert && found.drawing.is_none() {
            level.grid = inverted(&level.grid);
        }
        let from_flag = |cell| NamedCell { cell: Ok(cell), gives_way: false, place: None };
        let stands = |named: &NamedCell, tile| !named.gives_way || level.grid.find(tile).next().is_none();
        let entrance = found.entrance.take().filter(|named| stands(named, Tile::Start));
        let mut exits: Vec<NamedCell> = found.exits.drain(..).filter(|named| stands(named, Tile::Exit)).collect();
        if !self.exits.is_empty() {
            clear(level, Tile::Exit);
            exits.clear();
        }
        if !self.exits.is_empty() || !exits.is_empty() {
            level.exits = Exits::Marked;
        }
        for choice in &self.exits {
            match *choice {
                ExitChoice::Border => level.exits = Exits::Border,
                ExitChoice::At(cell) => exits.push(from_flag(cell)),
            }
        }
        if self.start.is_some() {
            clear(level, Tile::Start);
        }
        let start = self.start.map(from_flag).or(entrance);
        if let Some(start) = &start {
            warnings.extend(place_start(level, start)?);
        }
        exits.iter().try_for_each(|exit| place_exit(level, exit))?;
        if self.exits.is_empty() && level.exits == Exits::Border {
            refuse_other_cells(level, &found.other_cells)?;
        }
        // A start that is given by its cell shows which digit is air.
        found.seems_inverted = found.is_binary && start.is_none() && !self.invert && seems_inverted(level);
        if found.seems_inverted {
            let cause = "1 is read as rock, but this maze seems to mean it as air";
            warnings.push(Diagnostic::warning(cause, "if so, give --invert").at(found.place_of(None)));
        }
        Ok(())
    }
}

/// The border is taken only where the code holds no other cell that could be the exit.
fn refuse_other_cells(level: &Level, others: &[(String, TypedCell)]) -> Result<(), Diagnostic> {
    let is_start = |cell: TypedCell| cell.within(level.size()).is_some_and(|cell| level.grid.tile(cell) == Tile::Start);
    let Some((name, cell)) = others.iter().find(|(_, cell)| !is_start(*cell)) else { return Ok(()) };
    let floor = cell.floor.map(|floor| format!("{floor},")).unwrap_or_default();
    if level.grid.find(Tile::Start).next().is_none() {
        let cause = format!("the code names no start, and `{name}` may be either end");
        return Err(Diagnostic::error(cause, "give both, as --start row,column --exit row,column"));
    }
    let cause =
        format!("the code holds the cell {floor}{},{} in `{name}`, which may be the exit", cell.row, cell.column);
    Err(Diagnostic::error(cause, "give the exit as --exit row,column, or --exit border for the nearest opening"))
}

fn inverted(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |cell| swapped(grid.tile(cell)))
}

/// Whether it makes little sense as it is, and can be escaped with rock and air swapped.
fn seems_inverted(level: &Level) -> bool {
    const LARGEST_TRIED: usize = 1 << 16;
    let size = level.size();
    let grid = &level.grid;
    let Some(start) = grid.find(Tile::Start).next().filter(|_| size.cells() <= LARGEST_TRIED) else { return false };
    let escapes = |grid: Grid| {
        let dungeon = Dungeon::new(Level { grid, ..level.clone() });
        dungeon.is_ok_and(|dungeon| matches!(verdict(&dungeon, &Progress::default()), Ok(Verdict(Some(_)))))
    };
    let is_on_border = |tile| size.border_cells().any(|cell| grid.tile(cell) == tile);
    let is_walled_in = size.neighbours(start).all(|cell| grid.tile(cell) == Tile::Rock);
    let is_odd = is_walled_in || !is_on_border(Tile::Rock) || (is_on_border(Tile::Air) && !escapes(grid.clone()));
    is_odd && escapes(inverted(grid))
}

fn clear(level: &mut Level, tile: Tile) {
    for cell in level.grid.find(tile).collect::<Vec<_>>() {
        level.grid.set(cell, Tile::Air);
    }
}

fn place_start(level: &mut Level, start: &NamedCell) -> Result<Option<Diagnostic>, Diagnostic> {
    let cell = locate(level, start, "start")?;
    let refuse = |cause: String, mend| Err(Diagnostic::error(cause, mend).at(start.place.clone()));
    if let Some(marked) = level.grid.find(Tile::Start).find(|&marked| marked != cell) {
        return refuse(format!("the entrance is {cell}, but S marks a start at {marked}"), "keep one of them");
    }
    let warning = match level.grid.tile(cell) {
        Tile::Air | Tile::Start => None,
        Tile::Rock => Some(Diagnostic::warning(
            format!("the start {cell} is on rock, which is taken as air"),
            "cells are counted from 0; if rock and air are swapped, give --invert",
        )),
        other => return refuse(format!("the start {cell} is on the {}", other.name()), "start on an air cell"),
    };
    level.grid.set(cell, Tile::Start);
    Ok(warning.map(|warning| warning.at(start.place.clone())))
}

fn place_exit(level: &mut Level, exit: &NamedCell) -> Result<(), Diagnostic> {
    let cell = locate(level, exit, "exit")?;
    match level.grid.tile(cell) {
        Tile::Air | Tile::Exit => {
            level.grid.set(cell, Tile::Exit);
            Ok(())
        }
        other => Err(Diagnostic::error(
            format!("the exit {cell} is on the {}", other.name()),
            "put the exit on an air cell; cells are counted from 0",
        )
        .at(exit.place.clone())),
    }
}

fn locate(level: &Level, named: &NamedCell, what: &str) -> Result<Cell, Diagnostic> {
    let size = level.size();
    let typed = named.cell.map_err(|why| {
        let also = if what == "start" { "; the exit may need --exit too" } else { "" };
        let mend = format!("give it as --{what} row,column, counted from 0{also}");
        Diagnostic::error(format!("the {what} {why}"), mend).at(named.place.clone())
    })?;
    if let Some(cell) = typed.within(size) {
        return Ok(cell);
    }
    let TypedCell { floor, row, column } = typed;
    let error = if floor.is_none() && size.floors() > 1 {
        let cause =
            format!("the {what} {row},{column} names no floor, and the level has {}", count(size.floors(), "floor"));
        Diagnostic::error(cause, "write it as floor,row,column")
    } else {
        let last = size.last_cell();
        let cause = format!("the {what} {},{row},{column} is outside the level", floor.unwrap_or(0));
        Diagnostic::error(cause, format!("cells run from 0,0,0 to {last}"))
    };
    Err(error.at(named.place.clone()))
}
