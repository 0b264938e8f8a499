//! A level fresh from a reader, still tied to the places in its file.

use super::{Diagnostic, Drawing, Place};
use crate::dungeon::{Cell, Dungeon, Exits, Fault, Level, Tile, TypedCell};

/// Where the tiles that faults and warnings point at stand in the file.
#[derive(Debug, Default)]
pub(super) struct Marks {
    places: Vec<(usize, Place)>,
    mechanisms_seen: Vec<Tile>,
}

impl Marks {
    const MOST: usize = 256;

    pub fn note(&mut self, index: usize, tile: Tile, place: impl FnOnce() -> Option<Place>) {
        let is_first_of_its_kind = tile.is_mechanism() && !self.mechanisms_seen.contains(&tile);
        self.mechanisms_seen.extend(is_first_of_its_kind.then_some(tile));
        let is_pointed_at = matches!(tile, Tile::Start | Tile::Portal(_) | Tile::Door(_)) || tile.is_heavy();
        if is_first_of_its_kind || (is_pointed_at && self.places.len() < Self::MOST) {
            self.places.extend(place().map(|place| (index, place)));
        }
    }
}

/// A cell that a file names beside its rows, such as a matrix's entrance.
#[derive(Clone, Debug)]
pub(super) struct NamedCell {
    /// Or why it cannot be taken from the file.
    pub cell: Result<TypedCell, &'static str>,
    /// Its name only suggests what it is, so a mark in the rows comes first.
    pub gives_way: bool,
    pub place: Option<Place>,
}

#[derive(Debug)]
pub(crate) struct Found {
    pub level: Level,
    /// If it came in a run code, a letter for each thing that was done in it.
    pub actions: Option<String>,
    pub(super) entrance: Option<NamedCell>,
    pub(super) exits: Vec<NamedCell>,
    /// The other cells that its code holds, each with the name that holds it. Any may be meant as the exit.
    pub(super) other_cells: Vec<(String, TypedCell)>,
    /// How to give it the ends that it lacks, where the usual advice would mislead.
    pub(super) advice_on_ends: Option<String>,
    /// The symbols that it was read from, unless they are the tiles' own.
    pub drawing: Option<Box<Drawing>>,
    /// It is written in 0 and 1, either of which may be meant as the wall.
    pub(super) is_binary: bool,
    /// It makes more sense with rock and air swapped.
    pub seems_inverted: bool,
    /// Its language may count rows and columns from 1.
    pub(super) may_count_from_one: bool,
    origin: Option<Place>,
    marks: Marks,
}

impl Found {
    pub(super) fn new(level: Level, origin: Option<Place>, marks: Marks) -> Self {
        Self {
            level,
            actions: None,
            entrance: None,
            exits: Vec::new(),
            other_cells: Vec::new(),
            advice_on_ends: None,
            drawing: None,
            is_binary: false,
            may_count_from_one: false,
            seems_inverted: false,
            origin,
            marks,
        }
    }

    pub(super) fn drawn(drawing: Drawing, origin: Option<Place>) -> Self {
        let found = Self::new(drawing.level(), origin, Marks::default());
        Self { drawing: Some(Box::new(drawing)), ..found }
    }

    pub(super) fn has_one_start(&self) -> bool {
        self.entrance.is_some() || self.level.grid.find(Tile::Start).take(2).count() == 1
    }

    /// Where a cell is in the file, or failing that where the level begins.
    pub fn place_of(&self, cell: Option<Cell>) -> Option<Place> {
        let index = cell.map(|cell| self.level.size().index(cell));
        let mark = self.marks.places.iter().find(|(marked, _)| Some(*marked) == index);
        mark.map(|(_, place)| place).or(self.origin.as_ref()).cloned()
    }

    /// Where a blank line starts a floor, one after every row could mean either many floors or one.
    pub(super) fn refuse_double_spacing(&self) -> Result<(), Diagnostic> {
        let size = self.level.size();
        if size.rows() > 1 || size.floors() == 1 {
            return Ok(());
        }
        Err(Diagnostic::error(
            "a blank line follows every row, so these may be the rows of one floor or floors of one row",
            "remove the blank lines, or use the judge format, whose header gives the size",
        )
        .at(self.origin.clone()))
    }

    pub fn explain(&self, fault: Fault) -> Diagnostic {
        Diagnostic::error(fault, self.mend_for(fault)).at(self.place_of(fault.cell()))
    }

    pub fn mend_for(&self, fault: Fault) -> &str {
        match &self.advice_on_ends {
            Some(advice) if matches!(fault, Fault::NoStart | Fault::NoExit) => advice,
            _ if fault == Fault::NoStart && self.level.exits == Exits::Border => {
                "mark one cell with S, or give --start floor,row,column; give --exit too, unless any opening in the border will do"
            }
            _ => fault.mend(),
        }
    }

    /// The level if it can be played, or else its first fault.
    pub fn dungeon(&self) -> Result<Dungeon, Diagnostic> {
        Dungeon::new(self.level.clone()).map_err(|faults| self.explain(faults[0]))
    }
}
