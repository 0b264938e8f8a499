//! The draft: a level with every step that led to it.

use super::change::{Axis, Change, Details};
use crate::dungeon::{Cell, Grid, Level, Overlay, Size, SizeError, Tile};

#[derive(Debug)]
struct Step {
    /// Tells this state of the draft from every other.
    id: u64,
    /// What leads away from it, to be applied from last to first.
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FloorEdit {
    /// A floor of rock above this one.
    Add,
    Duplicate,
    Delete,
    Raise,
    Lower,
}

/// What a level can be begun from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blank {
    Rock,
    /// On the lowest floor, with the start and an exit at its ends.
    Room,
}

impl Blank {
    pub fn grid(self, size: Size) -> Grid {
        // A small floor has no cells to spare for a wall.
        let wall = u32::from(size.rows() > 2 && size.columns() > 5);
        let middle = size.rows() / 2;
        let inset = 2 * wall;
        Grid::from_fn(size, |cell| match cell.to_array() {
            _ if self == Self::Rock || cell.floor > 0 || (wall > 0 && size.on_border(cell)) => Tile::Rock,
            [_, row, column] if [row, column] == [middle, inset] => Tile::Start,
            [_, row, column] if [row, column] == [middle, size.columns() - 1 - inset] => Tile::Exit,
            _ => Tile::Air,
        })
    }
}

#[derive(Debug)]
pub(crate) struct Draft {
    level: Level,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Whether changes still join the last step, as the cells of a stroke do.
    step_is_open: bool,
    last_id: u64,
    saved_id: Option<u64>,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self { level, done: Vec::new(), undone: Vec::new(), step_is_open: false, last_id: 0, saved_id: Some(0) }
    }

    /// Its route is hidden, so that whoever is sent the level is not shown the answer.
    pub fn blank_level() -> Level {
        Level { route: Overlay::Hidden, ..Level::new(Blank::Room.grid(Size::BLANK)) }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The same only for the same state of the draft.
    pub fn version(&self) -> u64 {
        self.done.last().map_or(0, |step| step.id)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved_id != Some(self.version())
    }

    pub fn mark_saved(&mut self) {
        self.end_step();
        self.saved_id = Some(self.version());
    }

    /// For when what was saved is gone.
    pub fn mark_unsaved(&mut self) {
        self.saved_id = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_step();
        self.undone.extend(self.done.pop().map(|step| step.revert(&mut self.level)));
    }

    pub fn redo(&mut self) {
        self.end_step();
        self.done.extend(self.undone.pop().map(|step| step.revert(&mut self.level)));
    }

    /// Makes the next change a step of its own.
    pub fn end_step(&mut self) {
        self.step_is_open = false;
    }

    fn make(&mut self, change: Change) {
        let inverse = change.apply(&mut self.level);
        let mut changes = self.done.pop_if(|_| self.step_is_open).map(|step| step.changes).unwrap_or_default();
        changes.push(inverse);
        self.last_id += 1;
        self.done.push(Step { id: self.last_id, changes });
        self.undone.clear();
        self.step_is_open = true;
    }

    fn make_step(&mut self, changes: impl FnOnce(&mut Self) -> Result<(), SizeError>) -> Result<(), SizeError> {
        self.end_step();
        let outcome = changes(self);
        self.end_step();
        outcome
    }

    /// Sets tiles, as part of the open step. A new start or minotaur takes the place of the old one.
    pub fn paint(&mut self, tiles: impl IntoIterator<Item = (Cell, Tile)>) {
        let grid = &self.level.grid;
        let size = self.level.size();
        let differing = tiles.into_iter().filter(|&(cell, tile)| size.contains(cell) && grid.tile(cell) != tile);
        let mut tiles: Vec<(u32, Tile)> = differing.map(|(cell, tile)| (size.index(cell) as u32, tile)).collect();
        for only in Tile::ONE_TO_A_LEVEL {
            if tiles.iter().any(|&(_, tile)| tile == only) {
                tiles.splice(0..0, grid.find(only).map(|old| (size.index(old) as u32, Tile::Air)));
            }
        }
        if !tiles.is_empty() {
            self.make(Change::Tiles(tiles));
        }
    }

    /// Takes the name, notes and other details of `from`, as part of the open step.
    pub fn describe(&mut self, from: &Level) {
        let details = Details::of(from);
        if details != Details::of(&self.level) {
            self.make(Change::Details(Box::new(details)));
        }
    }

    pub fn replace(&mut self, level: Level) {
        self.end_step();
        self.describe(&level);
        if level.grid != self.level.grid {
            self.make(Change::Grid(level.grid));
        }
        self.end_step();
    }

    pub fn replace_tiles(&mut self, grid: Grid) {
        self.replace(Level { grid, ..self.level.clone() });
    }

    /// Keeps the bottom north-west corner where it is, and fills what is new with rock.
    pub fn set_size(&mut self, size: Size) {
        let old = &self.level.grid;
        self.replace_tiles(Grid::from_fn(
            size,
            |cell| if old.size().contains(cell) { old.tile(cell) } else { Tile::Rock },
        ));
    }

    /// Adds a slab of rock at one end of an axis, or takes the outermost slab away.
    pub fn resize(&mut self, axis: Axis, at_far_end: bool, grow: bool) -> Result<(), SizeError> {
        let grid = &self.level.grid;
        let side = self.level.size().sides()[axis as usize];
        let change = if grow {
            Change::insert(grid, axis, if at_far_end { side } else { 0 }, None)?
        } else {
            Change::remove(grid, axis, if at_far_end { side - 1 } else { 0 })?
        };
        self.make_step(|draft| {
            draft.make(change);
            Ok(())
        })
    }

    /// Returns the floor to look at next.
    pub fn edit_floor(&mut self, floor: u32, edit: FloorEdit) -> Result<u32, SizeError> {
        let size = self.level.size();
        let symbols = self.level.grid.symbols()[floor as usize * size.floor_cells()..][..size.floor_cells()].to_vec();
        let top = size.floors() - 1;
        let (removed, inserted, slab) = match edit {
            FloorEdit::Add => (false, Some(floor + 1), None),
            FloorEdit::Duplicate => {
                // There is one start and one minotaur, and they stay where they are.
                let copy = symbols.iter().map(|&symbol| {
                    if Tile::ONE_TO_A_LEVEL.map(Tile::symbol).contains(&symbol) { Tile::Air.symbol() } else { symbol }
                });
                (false, Some(floor + 1), Some(copy.collect()))
            }
            FloorEdit::Delete => (true, None, None),
            FloorEdit::Raise if floor < top => (true, Some(floor + 1), Some(symbols)),
            FloorEdit::Lower if floor > 0 => (true, Some(floor - 1), Some(symbols)),
            FloorEdit::Raise | FloorEdit::Lower => return Ok(floor),
        };
        self.make_step(|draft| {
            if removed {
                draft.make(Change::remove(&draft.level.grid, Axis::Floors, floor)?);
            }
            if let Some(at) = inserted {
                draft.make(Change::insert(&draft.level.grid, Axis::Floors, at, slab)?);
            }
            Ok(())
        })?;
        Ok(inserted.unwrap_or(floor.min(top.saturating_sub(1))))
    }
}

impl Step {
    fn revert(self, level: &mut Level) -> Self {
        Self { id: self.id, changes: self.changes.into_iter().rev().map(|change| change.apply(level)).collect() }
    }
}
