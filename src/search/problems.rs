//! Everything that is wrong with a level, or might be. The editor and `check` show the same list.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::{Progress, StateSpace, Survey, fewest_rocks, verdict};
use crate::dungeon::{Cell, Dungeon, Exits, Fault, Key, Keys, Level, Theme, Tile};

/// A cave can have thousands of pockets; the rest are counted.
const MOST_POCKETS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Fault(Fault),
    #[error("door {} at {} has no key", .0.letter().to_ascii_uppercase(), .1)]
    DoorWithoutKey(Key, Cell),
    #[error("the gate at {0} never moves: there is no lever or plate")]
    GateWithoutSwitch(Cell),
    #[error("the {} at {} does nothing: there is no gate", .0.name(), .1)]
    SwitchWithoutGate(Tile, Cell),
    #[error("the border has no opening")]
    ClosedBorder,
    #[error("no exit can be reached")]
    Trapped,
    #[error("no exit can be reached: the minotaur catches or blocks you on every route")]
    TrappedByMinotaur(Cell),
    #[error("no exit can be reached without digging {} rock(s): {}", .0.len(), list(.0))]
    RocksToDig(Vec<Cell>),
    #[error("a sealed pocket of {cells} cell(s) at {first}")]
    SealedPocket { first: Cell, cells: usize },
    #[error("{0} more sealed pocket(s)")]
    MorePockets(usize),
    #[error("the theme is not one that this release knows")]
    UnknownTheme,
}

fn list(cells: &[Cell]) -> String {
    const MOST: usize = 12;
    let named: Vec<String> = cells.iter().take(MOST).map(Cell::to_string).collect();
    named.join("; ") + if cells.len() > MOST { "; …" } else { "" }
}

impl Problem {
    /// A fault keeps the level from being played. The rest are warnings.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Fault(_))
    }

    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Fault(fault) => fault.cell(),
            Self::DoorWithoutKey(_, cell) | Self::SealedPocket { first: cell, .. } => Some(*cell),
            Self::TrappedByMinotaur(cell) | Self::GateWithoutSwitch(cell) | Self::SwitchWithoutGate(_, cell) => {
                Some(*cell)
            }
            Self::RocksToDig(rocks) => rocks.first().copied(),
            Self::ClosedBorder | Self::Trapped | Self::MorePockets(_) | Self::UnknownTheme => None,
        }
    }
}

/// Faults first.
pub(crate) fn problems(level: &Level, progress: &Progress) -> Vec<Problem> {
    let space = Dungeon::new(level.clone())
        .and_then(|dungeon| StateSpace::widest(dungeon, progress).map_err(|fault| vec![fault]));
    let mut found: Vec<Problem> = space.as_ref().err().into_iter().flatten().copied().map(Problem::Fault).collect();
    found.extend(unmatched_tiles(level));
    if level.exits == Exits::Border && level.border_exits().next().is_none() {
        found.push(Problem::ClosedBorder);
    }
    if let Ok(space) = space {
        let survey = Survey::of(space.into(), progress);
        if survey.is_trapped() {
            let rocks = survey.dungeon().is_plain().then(|| fewest_rocks(survey.dungeon(), progress)).flatten();
            found.push(
                rocks
                    .map(Problem::RocksToDig)
                    .or_else(|| blame_minotaur(survey.dungeon(), progress))
                    .unwrap_or(Problem::Trapped),
            );
        }
        if survey.space().passes_exits() {
            found.extend(sealed_pockets(&survey, progress));
        }
    }
    if !level.theme.is_empty() && Theme::named(&level.theme).is_none() {
        found.push(Problem::UnknownTheme);
    }
    found
}

/// He is to blame for a trap if there is a way out without him.
fn blame_minotaur(dungeon: &Dungeon, progress: &Progress) -> Option<Problem> {
    let his = dungeon.minotaur(dungeon.start())?;
    let mut level = dungeon.level().clone();
    level.grid.set(his, Tile::Air);
    verdict(&Dungeon::new(level).ok()?, progress).ok()?.minutes().map(|_| Problem::TrappedByMinotaur(his))
}

/// Doors with no key, gates with no switch, and switches with no gate.
fn unmatched_tiles(level: &Level) -> impl Iterator<Item = Problem> {
    let mut keys = Keys::default();
    let mut doors = [None; Key::ALL.len()];
    let mut gate = None;
    let mut switch = None;
    for (cell, tile) in level.grid.features() {
        match tile {
            Tile::Key(key) => keys = keys.with(key),
            Tile::Door(key) => drop(doors[key.index()].get_or_insert(cell)),
            Tile::Gate { .. } => gate = gate.or(Some(Problem::GateWithoutSwitch(cell))),
            Tile::Lever | Tile::Plate => switch = switch.or(Some(Problem::SwitchWithoutGate(tile, cell))),
            _ => {}
        }
    }
    Key::ALL
        .into_iter()
        .filter(move |&key| !keys.has(key))
        .filter_map(move |key| Some(Problem::DoorWithoutKey(key, doors[key.index()]?)))
        .chain(gate.xor(switch))
}

/// Each connected stretch of open cells that the flood never reaches. One that something heavy is ever in has a use.
fn sealed_pockets(survey: &Survey, progress: &Progress) -> Vec<Problem> {
    let dungeon = survey.dungeon();
    let size = survey.dungeon().size();
    // A portal that is entered is never stood on, though its twin is.
    let is_entered = |&cell: &Cell| match dungeon.level().grid.tile(cell) {
        Tile::Portal(portal) => survey.reaches(dungeon.twin(portal, cell)),
        _ => false,
    };
    let mut sealed = FixedBitSet::with_capacity(size.cells());
    sealed.extend(survey.unreached().iter().filter(|cell| !is_entered(cell)).map(|cell| size.index(cell)));
    let mut pockets = Vec::new();
    let mut more = 0;
    let mut waiting = VecDeque::new();
    let used = survey.space().cells_of_heavy_things();
    for first in sealed.clone().into_ones().take_while(|_| !progress.is_cancelled()).map(|index| size.cell(index)) {
        let mut cells = 0;
        let mut has_use = false;
        let mut visit = |cell, waiting: &mut VecDeque<Cell>| {
            if sealed.contains(size.index(cell)) {
                sealed.remove(size.index(cell));
                waiting.push_back(cell);
            }
        };
        visit(first, &mut waiting);
        while let Some(cell) = waiting.pop_front() {
            cells += 1;
            has_use |= used.get(size.index(cell)) == Some(&true);
            for next in size.neighbours(cell) {
                visit(next, &mut waiting);
            }
        }
        match cells {
            0 => {}
            _ if has_use => {}
            _ if pockets.len() < MOST_POCKETS => pockets.push(Problem::SealedPocket { first, cells }),
            _ => more += 1,
        }
    }
    pockets.extend((more > 0).then_some(Problem::MorePockets(more)));
    pockets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    fn listed(level: &Level) -> Vec<(String, Option<u32>)> {
        let with_column = |problem: Problem| (problem.to_string(), problem.cell().map(|cell| cell.column));
        problems(level, &Progress::default()).into_iter().map(with_column).collect()
    }

    #[track_caller]
    fn assert_lists(level: &Level, expected: &[(&str, Option<u32>)]) {
        assert_eq!(listed(level), expected.iter().map(|&(words, column)| (words.into(), column)).collect::<Vec<_>>());
    }

    #[test]
    fn a_sound_level_has_no_problem() {
        assert_lists(&level("Sa1#1AE"), &[]);
    }

    #[test]
    fn each_kind_of_problem_is_listed_with_its_cell() {
        assert_lists(
            &level(".1B"),
            &[
                ("the level has no start", None),
                ("the level has no exit", None),
                ("portal 1 at 0,0,1 has no twin", Some(1)),
                ("door B at 0,0,2 has no key", Some(2)),
            ],
        );
        assert_lists(
            &level("S#.#E."),
            &[
                ("no exit can be reached without digging 2 rock(s): 0,0,1; 0,0,3", Some(1)),
                ("a sealed pocket of 1 cell(s) at 0,0,2", Some(2)),
                ("a sealed pocket of 2 cell(s) at 0,0,4", Some(4)),
            ],
        );
        assert_lists(
            &Level { exits: Exits::Border, theme: "lava".into(), ..level("###/#S#/###") },
            &[
                ("the border has no opening", None),
                ("no exit can be reached without digging 1 rock(s): 0,0,1", Some(1)),
                ("the theme is not one that this release knows", None),
            ],
        );
        assert_lists(
            &level("S<E"),
            &[("no exit can be reached", None), ("a sealed pocket of 1 cell(s) at 0,0,2", Some(2))],
        );
        let pockets = listed(&level(&format!("SE{}", "#.".repeat(MOST_POCKETS + 2))));
        assert_eq!(pockets[MOST_POCKETS..], [("2 more sealed pocket(s)".into(), None)]);
    }

    #[test]
    fn gates_and_switches_need_each_other_and_a_minotaurs_cell_is_no_pocket() {
        assert_lists(&level("S-E"), &[("the gate at 0,0,1 never moves: there is no lever or plate", Some(1))]);
        assert_lists(&level("S_LE"), &[("the plate at 0,0,1 does nothing: there is no gate", Some(1))]);
        assert_lists(&level("S-E#_M."), &[]);
        let first = |picture| problems(&level(picture), &Progress::default()).remove(0);
        assert_eq!(
            [first("S..ME"), first("S#.ME")],
            [Problem::TrappedByMinotaur(Cell::new(0, 0, 3)), Problem::Trapped]
        );
    }
}
