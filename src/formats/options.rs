//! What the user asks of a file beyond what it says itself.

use std::{num::NonZeroUsize, str::FromStr};

use super::{Diagnostic, Format, Found, count, found::NamedCell, picture::mark_openings};
use crate::dungeon::{Cell, CellLimit, Exits, Grid, Level, Tile, TypedCell};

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

    /// Places the start and the exits: the flags' if given, or else those that the file names.
    pub(super) fn apply(
        &self,
        found: &mut Found,
        format: Format,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let level = &mut found.level;
        if self.invert {
            level.grid = Grid::from_fn(level.size(), |cell| match level.grid.tile(cell) {
                Tile::Rock => Tile::Air,
                Tile::Air => Tile::Rock,
                other => other,
            });
        }
        // A picture's openings are known only once it is the right way round.
        if format == Format::Png {
            mark_openings(level);
        }
        let from_flag = |cell| NamedCell { cell, place: None };
        let mut exits: Vec<NamedCell> = found.exit.take().into_iter().collect();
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
        if let Some(start) = self.start.map(from_flag).or(found.entrance.take()) {
            warnings.extend(place_start(level, &start)?);
        }
        exits.iter().try_for_each(|exit| place_exit(level, exit))
    }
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
    let TypedCell { floor, row, column } = named.cell;
    let number = |typed: i64| u32::try_from(typed).unwrap_or(u32::MAX);
    let cell = Cell::new(floor.map_or(0, number), number(row), number(column));
    let error = if floor.is_none() && size.floors() > 1 {
        let cause =
            format!("the {what} {row},{column} names no floor, and the level has {}", count(size.floors(), "floor"));
        Diagnostic::error(cause, "write it as floor,row,column")
    } else if !size.contains(cell) {
        let last = size.cell(size.cells() - 1);
        let cause = format!("the {what} {},{row},{column} is outside the level", floor.unwrap_or(0));
        Diagnostic::error(cause, format!("cells run from 0,0,0 to {last}"))
    } else {
        return Ok(cell);
    };
    Err(error.at(named.place.clone()))
}
