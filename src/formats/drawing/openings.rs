//! The ends that gaps in the border give a maze with no marks.

use std::collections::HashSet;

use crate::dungeon::{Cell, Exits, Level, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Openings {
    MeanNothing,
    /// They are border exits.
    AreExits,
    /// The same, except that with no marks and exactly two, the first is the start.
    TwoAreEnds,
    /// The first is the start, however many there are.
    AreEnds,
}

impl Openings {
    pub(super) fn place_ends(self, level: &mut Level, legend: &[Tile]) {
        let is_unmarked = !legend.contains(&Tile::Start) && !legend.contains(&Tile::Exit);
        let may_be_ends = is_unmarked && matches!(self, Self::TwoAreEnds | Self::AreEnds);
        let openings = if may_be_ends { openings(level) } else { Vec::new() };
        match openings.as_slice() {
            [first, others @ ..] if self == Self::AreEnds || others.len() == 1 => {
                for &exit in others.iter().flatten() {
                    level.grid.set(exit, Tile::Exit);
                }
                level.grid.set(first[0], Tile::Start);
            }
            _ if matches!(self, Self::AreExits | Self::TwoAreEnds) && !legend.contains(&Tile::Exit) => {
                level.exits = Exits::Border
            }
            _ => {}
        }
    }
}

/// Each stretch of open border, in reading order and with its first cell first.
fn openings(level: &Level) -> Vec<Vec<Cell>> {
    let size = level.size();
    let mut seen = HashSet::new();
    let mut all = Vec::new();
    let mut is_new = |cell| size.on_border(cell) && level.grid.tile(cell) == Tile::Air && seen.insert(cell);
    for first in size.border_cells() {
        let mut opening = Vec::from_iter(is_new(first).then_some(first));
        let mut next = 0;
        while let Some(&cell) = opening.get(next) {
            let around = size.beside(cell);
            opening.extend(around.filter(|&near| is_new(near)));
            next += 1;
        }
        all.extend((next > 0).then_some(opening));
    }
    all
}
