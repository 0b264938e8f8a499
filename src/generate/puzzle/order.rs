//! What is asked of the puzzle generator.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::{
    dungeon::{Cell, CellLimit, Direction, Grid, Key, Kind, Portal, Size, Tile},
    generate::{SeededRng, Unmet},
    search::{Grade, Rating},
};

/// The kinds that can be ordered. Levers and plates bring gates, and keys bring doors.
pub(crate) const PIECES: [Kind; 8] = {
    use Kind::*;
    [Minotaur, Boulders, Levers, Plates, Keys, Portals, Currents, Pits]
};

/// Where no pieces are asked for, the seed picks one of these, by grade.
const RECIPES: [&[&[Kind]]; 3] = {
    use Kind::*;
    [
        &[&[Minotaur], &[Boulders, Plates], &[Minotaur, Keys], &[Minotaur, Boulders], &[Boulders, Levers]],
        &[&[Minotaur, Keys], &[Boulders, Plates], &[Minotaur, Boulders], &[Minotaur, Plates], &[Minotaur, Levers]],
        &[&[Minotaur, Boulders, Plates], &[Minotaur, Levers], &[Minotaur, Boulders, Levers]],
    ]
};

/// The floors, rows and columns inside the outer wall: when no size is given, and at most.
const USUAL_WORKSPACE: [u32; 3] = [2, 5, 7];
const LARGEST_WORKSPACE: [u32; 3] = [3, 6, 8];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleOrder {
    pub seed: String,
    pub grade: Grade,
    /// If there is none, the seed chooses.
    pub pieces: BTreeSet<Kind>,
    /// How many different keys, if more than the pieces imply.
    pub keys: usize,
    pub size: Option<Size>,
    pub minutes: Option<RangeInclusive<u32>>,
}

impl PuzzleOrder {
    pub fn new(seed: String, grade: Grade) -> Self {
        Self { seed, grade, pieces: BTreeSet::new(), keys: 0, size: None, minutes: None }
    }

    /// Refuses at once what no round could meet.
    pub(super) fn check(&self) -> Result<(), Unmet> {
        let is_deep = |kind: &Kind| matches!(kind, Kind::Minotaur | Kind::Boulders | Kind::Levers);
        match &self.minutes {
            _ if self.keys > Key::ALL.len() => Err(Unmet::TooManyKeys),
            _ if !self.pieces.is_empty() && !self.pieces.iter().any(is_deep) => Err(Unmet::NothingMoves),
            Some(wanted) if *wanted.start() > Rating::MOST_MINUTES || *wanted.end() < self.grade.least_legs() => {
                Err(Unmet::Grade(self.grade))
            }
            _ => Ok(()),
        }
    }

    /// The block in which the puzzle is made. Of a larger level the rest is rock.
    pub(super) fn workspace(&self) -> [u32; 3] {
        let Some([floors, rows, columns]) = self.size.map(Size::sides) else { return USUAL_WORKSPACE };
        let inside = [floors, rows, columns].map(|side| if side < 5 { side } else { side - 2 });
        std::array::from_fn(|axis| if axis == 0 { floors } else { inside[axis] }.min(LARGEST_WORKSPACE[axis]))
    }

    /// A workspace's grid in the middle of the size that was asked for, or else within a wall.
    pub(super) fn framed(&self, grid: &Grid) -> Grid {
        let [floors, rows, columns] = grid.size().sides().map(u64::from);
        let walled = Size::new([floors, rows + 2, columns + 2], CellLimit::Window).unwrap_or(grid.size());
        let mut framed = Grid::filled(self.size.unwrap_or(walled), Tile::Rock);
        let margin = |axis: usize| (framed.size().sides()[axis] - grid.size().sides()[axis]) / 2;
        let [north, west] = [margin(1), margin(2)];
        for cell in grid.size().all_cells() {
            framed.set(Cell::new(cell.floor, cell.row + north, cell.column + west), grid.tile(cell));
        }
        framed
    }

    /// Every tile to place besides rock and air.
    pub(super) fn tiles(&self, rng: &mut SeededRng) -> Vec<Tile> {
        let mut kinds = match self.pieces.is_empty() {
            true => rng.pick(RECIPES[self.grade as usize]).iter().copied().collect(),
            false => self.pieces.clone(),
        };
        // Boulders need somewhere to go, unless there is a minotaur to hinder or a gate to prop.
        if !kinds.contains(&Kind::Minotaur) && !kinds.contains(&Kind::Levers) {
            kinds.insert(Kind::Plates);
        }
        let has = |kind| usize::from(kinds.contains(&kind));
        let harder = usize::from(self.grade > Grade::Easy);
        let hardest = usize::from(self.grade == Grade::Hard);
        let alone = 1 - has(Kind::Minotaur);
        let counts = [
            (Tile::Start, 1),
            (Tile::Exit, 1),
            (Tile::Minotaur, has(Kind::Minotaur)),
            (Tile::Boulder, has(Kind::Boulders) * (1 + alone * (harder + hardest * (1 - has(Kind::Levers))))),
            (Tile::Lever, has(Kind::Levers) * (1 + alone * harder * (1 - has(Kind::Boulders)))),
            (Tile::Plate, has(Kind::Plates) * (1 + alone * harder * (1 - has(Kind::Levers)))),
            (
                Tile::Gate { starts_open: false },
                has(Kind::Levers).max(has(Kind::Plates)) * (1 + hardest + has(Kind::Levers)),
            ),
            (Tile::Portal(Portal::FIRST), has(Kind::Portals) * 2),
            (Tile::Current(Direction::East), has(Kind::Currents) * 2),
            (Tile::Pit, has(Kind::Pits)),
        ];
        let locks =
            Key::ALL.into_iter().take(self.keys.max(has(Kind::Keys))).flat_map(|key| [Tile::Key(key), Tile::Door(key)]);
        counts.into_iter().flat_map(|(tile, count)| std::iter::repeat_n(tile, count)).chain(locks).collect()
    }
}
