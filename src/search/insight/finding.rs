//! One thing found about a level, with its words and its cells.

use std::fmt;

use crate::{
    dungeon::{Cell, Direction, Tile},
    search::graph::MOST_CELLS,
};

/// How many places a finding names before it trails off.
const MOST_NAMED: usize = 3;
/// More shafts than this are what a maze or a cave is made of.
const MOST_STRAY_SHAFTS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// With air in its place the escape is just as long.
    Idle {
        tile: Tile,
        cells: Vec<Cell>,
    },
    /// With the minutes that the escape takes without it, if there is one.
    Matters {
        tile: Tile,
        cells: Vec<Cell>,
        without: Option<u32>,
    },
    /// The escape is as long without it, but it lets a milestone be skipped, or keeps one from being.
    DecidesBypass {
        tile: Tile,
        cells: Vec<Cell>,
        opens_it: bool,
    },
    /// Without it the level is too open to search.
    Unweighed {
        tile: Tile,
        cells: Vec<Cell>,
    },
    PitsOverRock(Vec<Cell>),
    /// After these moves the player stands on `cell`, alive and with no way out.
    Stuck {
        cell: Cell,
        moves: Vec<Direction>,
        is_part_of_the_puzzle: bool,
    },
    /// How many of the positions that a run can reach have no way out.
    Lost {
        lost: usize,
        of: usize,
    },
    /// How many shortest routes there are, and every cell that one of them uses.
    Routes {
        count: String,
        cells: Vec<Cell>,
    },
    /// Air that only longer escapes use, and air that none does.
    Unused {
        detours: Vec<Cell>,
        never: Vec<Cell>,
    },
    /// The bottom and the top of each, and whether a shortest escape takes the player or something heavy through them.
    Shafts {
        ends: Vec<[Cell; 2]>,
        are_taken: bool,
    },
    TooManyPieces,
    TooManyCells,
    TooManyStates,
}

impl Finding {
    /// Whether it is seldom meant.
    pub fn is_doubt(&self) -> bool {
        match self {
            Self::Idle { .. }
            | Self::DecidesBypass { opens_it: true, .. }
            | Self::PitsOverRock(_)
            | Self::Stuck { is_part_of_the_puzzle: false, .. } => true,
            Self::Shafts { ends, are_taken: false } => ends.len() <= MOST_STRAY_SHAFTS,
            _ => false,
        }
    }

    /// Whether it says that something could not be found out.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::TooManyPieces | Self::TooManyCells | Self::TooManyStates)
    }

    /// What the command line calls it.
    pub fn tone(&self) -> &'static str {
        if self.is_doubt() { "doubt" } else { "note" }
    }

    /// Those that it is about, or the first of a vast number.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Idle { cells, .. }
            | Self::Matters { cells, .. }
            | Self::DecidesBypass { cells, .. }
            | Self::Unweighed { cells, .. }
            | Self::PitsOverRock(cells)
            | Self::Routes { cells, .. } => cells.iter().copied().take(MOST_CELLS).collect(),
            Self::Stuck { cell, .. } => vec![*cell],
            Self::Unused { detours, never } => [&never[..], detours].concat(),
            Self::Shafts { ends, .. } => ends.concat(),
            Self::Lost { .. } | Self::TooManyPieces | Self::TooManyCells | Self::TooManyStates => Vec::new(),
        }
    }
}

fn piece(tile: Tile, cells: &[Cell]) -> String {
    match tile {
        Tile::Portal(_) => tile.name(),
        Tile::Minotaur => "the minotaur".into(),
        Tile::Current(_) => format!("the current at {}", cells[0]),
        Tile::Gate { .. } => format!("the gate at {}", cells[0]),
        Tile::Key(_) | Tile::Door(_) => format!("{} at {}", tile.name(), cells[0]),
        _ => format!("the {} at {}", tile.name(), cells[0]),
    }
}

/// `the pit at 0,1,2`, or `4 pits, at 0,1,2; 0,1,3; 0,1,4; …`.
fn several(noun: &str, mut cells: impl ExactSizeIterator<Item = Cell>) -> String {
    let count = cells.len();
    let named = Vec::from_iter(cells.by_ref().take(MOST_NAMED).map(|cell| cell.to_string())).join("; ");
    match count {
        1 => format!("the {noun} at {named}"),
        _ => format!("{count} {noun}s, at {named}{}", if count > MOST_NAMED { "; …" } else { "" }),
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Idle { tile, cells } => {
                write!(f, "{} does not matter: the same time without it", piece(*tile, cells))
            }
            Self::Matters { tile, cells, without: Some(minutes) } => {
                write!(f, "without {}: {minutes} min", piece(*tile, cells))
            }
            Self::Matters { tile, cells, without: None } => write!(f, "without {}: no way out", piece(*tile, cells)),
            Self::DecidesBypass { tile, cells, opens_it: true } => {
                write!(f, "{} lets a milestone be skipped", piece(*tile, cells))
            }
            Self::DecidesBypass { tile, cells, opens_it: false } => {
                write!(f, "{} keeps a milestone from being skipped", piece(*tile, cells))
            }
            Self::Unweighed { tile, cells } => write!(f, "without {}: too open to solve", piece(*tile, cells)),
            Self::PitsOverRock(pits) => write!(f, "there is only rock under {}", several("pit", pits.iter().copied())),
            Self::Stuck { cell, moves, .. } => {
                write!(f, "stuck for good at {cell}, after the moves {}", Direction::spell(moves))
            }
            Self::Lost { lost: 0, .. } => f.write_str("a player can never get stuck"),
            Self::Lost { lost, of } => write!(f, "a player is stuck in {lost} of the {of} possible positions"),
            Self::Routes { count, .. } if count == "1" => f.write_str("there is only one shortest route"),
            Self::Routes { count, .. } => write!(f, "{count} routes are equally short"),
            Self::Unused { detours, never } => {
                let unused = detours.len() + never.len();
                let cells_are = if unused == 1 { "cell is" } else { "cells are" };
                write!(f, "{unused} {cells_are} on no shortest escape")?;
                if never.is_empty() { Ok(()) } else { write!(f, ", {} of them on no escape at all", never.len()) }
            }
            Self::Shafts { ends, are_taken } => {
                let shafts = several("shaft", ends.iter().map(|&[bottom, _]| bottom));
                write!(f, "{} shortest escape takes {shafts}", if *are_taken { "a" } else { "no" })
            }
            Self::TooManyPieces => f.write_str("the level is too large to try without each of its pieces"),
            Self::TooManyCells => f.write_str("with over 2^16 cells the level is too large for the other findings"),
            Self::TooManyStates => {
                f.write_str("with over 2^20 positions the level is too large for the other findings")
            }
        }
    }
}
