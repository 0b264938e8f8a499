//! The level on show, with what is worked out about it for drawing. The game owns the level itself.

use bevy::prelude::*;

use crate::dungeon::{Cell, Direction, Dungeon, Fault, Grid, Level, Size, State, Tile};

/// Beacons and labels need only the first exits and pieces of a level that has a vast number.
const MOST_LISTED: usize = 4096;

/// A level with more open cells than this cannot be taken in at a glance.
const MOST_OPEN_IN_A_SMALL_LEVEL: usize = 600;

/// Sent when the level on show has changed, if only by an edit. Whatever was worked out from the last one is dropped
/// on this, before anything can read it.
#[derive(Event)]
pub(crate) struct LevelShown;

/// Sent when a different level is opened, so that nothing glides over from the last one.
#[derive(Event)]
pub(crate) struct NewLevel;

/// A tile, and whether it is a door that is open, a lever that is thrown or a plate that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece(pub Tile, pub bool);

#[derive(Resource)]
pub(crate) struct ShownLevel {
    /// In the dark it has rock in place of what has not been seen.
    level: Level,
    /// The level as it really is, while that differs.
    in_the_light: Option<Level>,
    dungeon: Result<Dungeon, Vec<Fault>>,
    exits: Vec<Cell>,
    listed_pieces: Vec<(Cell, Tile)>,
    start: Option<Cell>,
    first_exit: Option<Cell>,
    crowded: bool,
    small: bool,
    revision: u64,
    sightings: u64,
}

impl ShownLevel {
    pub fn new(level: Level) -> Self {
        let (exits, listed_pieces) = list(&level);
        let start = level.grid.find(Tile::Start).next();
        Self {
            dungeon: Dungeon::new(level.clone()),
            // Where things fall, every hole matters.
            crowded: is_crowded(&level.grid) && !listed_pieces.iter().any(|(_, tile)| tile.is_heavy()),
            small: is_small(&level.grid),
            start,
            first_exit: exits.first().copied(),
            exits,
            listed_pieces,
            revision: 0,
            sightings: 0,
            in_the_light: None,
            level,
        }
    }

    pub fn show(&mut self, level: Level) {
        *self = Self { revision: self.revision + 1, ..Self::new(level) };
    }

    /// For a playtest that does not begin at the start, whose search must begin there too.
    pub fn start_in(&mut self, state: State) {
        if let Ok(dungeon) = &mut self.dungeon {
            *dungeon = dungeon.clone().starting_in(state);
        }
    }

    /// With none, all of the level is shown.
    pub fn show_only(&mut self, seen: Option<&Grid>) {
        let whole = self.in_the_light().clone();
        self.level.grid = seen.unwrap_or(&whole.grid).clone();
        self.in_the_light = seen.map(|_| whole);
        (self.exits, self.listed_pieces) = list(&self.level);
        self.sightings += 1;
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// For what must not shift as more is seen, such as the landmark.
    pub fn in_the_light(&self) -> &Level {
        self.in_the_light.as_ref().unwrap_or(&self.level)
    }

    pub fn is_dark(&self) -> bool {
        self.in_the_light.is_some()
    }

    /// Whether a cell is open, but shown as rock.
    pub fn is_unseen(&self, cell: Cell) -> bool {
        self.is_dark() && self.level.grid.tile(cell) != self.in_the_light().grid.tile(cell)
    }

    /// Whether a cell is next to one of its floor that is shown open.
    pub fn borders_on_seen(&self, cell: Cell) -> bool {
        Direction::COMPASS.into_iter().any(|side| self.level.grid.tile_near(cell, side.offset()) != Tile::Rock)
    }

    pub fn size(&self) -> Size {
        self.level.size()
    }

    pub fn dungeon(&self) -> Result<&Dungeon, &[Fault]> {
        self.dungeon.as_ref().map_err(Vec::as_slice)
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Seen or not.
    pub fn first_exit(&self) -> Option<Cell> {
        self.first_exit
    }

    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// The first of the tiles that are neither rock, air nor an exit.
    pub fn listed_pieces(&self) -> &[(Cell, Tile)] {
        &self.listed_pieces
    }

    /// What is in a cell in `state`, or else as the level has it, from the ground up.
    pub fn pieces_at(&self, cell: Cell, state: Option<State>) -> impl Iterator<Item = Piece> {
        let tile = if self.level.is_exit(cell) { Tile::Exit } else { self.level.grid.tile(cell) };
        let now = self.dungeon.as_ref().ok().zip(state);
        let fixed = match (tile, now) {
            (Tile::Rock | Tile::Air, _) | (Tile::Minotaur | Tile::Boulder, Some(_)) => None,
            (Tile::Key(key), Some((_, state))) if state.keys.has(key) => None,
            (Tile::Door(key), Some((_, state))) => Some(Piece(tile, state.keys.has(key))),
            (Tile::Gate { .. }, Some((dungeon, state))) => {
                Some(Piece(Tile::Gate { starts_open: !dungeon.is_shut(&state, cell) }, false))
            }
            (Tile::Lever, Some((_, state))) => Some(Piece(tile, state.lever)),
            (Tile::Plate, Some((dungeon, state))) => Some(Piece(tile, dungeon.is_occupied(&state, cell))),
            _ => Some(Piece(tile, false)),
        };
        let heavy = now
            .and_then(|(dungeon, state)| dungeon.heavy_things(state).find(|&(at, _)| at == cell))
            .filter(|_| !self.is_unseen(cell));
        fixed.into_iter().chain(heavy.map(|(_, tile)| Piece(tile, false)))
    }

    /// Whether so many cells lead up or down that marking them all would hide the level.
    pub fn is_crowded(&self) -> bool {
        self.crowded
    }

    /// Whether it has little air, seen or not.
    pub(crate) fn is_small(&self) -> bool {
        self.small
    }

    /// Differs for each level and each edit.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Within a revision, differs whenever more is seen.
    pub fn sightings(&self) -> u64 {
        self.sightings
    }
}

/// The exits, and the other tiles that are neither rock nor air.
fn list(level: &Level) -> (Vec<Cell>, Vec<(Cell, Tile)>) {
    let listed_pieces = level.grid.features().filter(|&(_, tile)| tile != Tile::Exit);
    (level.all_exits().take(MOST_LISTED).collect(), listed_pieces.take(MOST_LISTED).collect())
}

fn is_crowded(grid: &Grid) -> bool {
    const SAMPLES: usize = 20_000;
    let symbols = grid.symbols();
    let rock = Tile::Rock.symbol();
    let floor = grid.size().floor_cells();
    let leads_up = |index: usize| {
        [index, index + floor].iter().all(|&index| symbols.get(index).is_some_and(|&symbol| symbol != rock))
    };
    let mut open = 0;
    let mut leading_up = 0;
    let mut side_by_side = 0;
    for index in
        (0..symbols.len() - floor).step_by((symbols.len() / SAMPLES) | 1).filter(|&index| symbols[index] != rock)
    {
        open += 1;
        leading_up += usize::from(leads_up(index));
        side_by_side +=
            usize::from(leads_up(index) && (leads_up(index + 1) || leads_up(index + grid.size().columns() as usize)));
    }
    leading_up > 24 && (leading_up * 5 > open * 2 || side_by_side * 2 > leading_up)
}

pub(crate) fn is_small(grid: &Grid) -> bool {
    grid.size().cells() <= 1 << 15
        && grid.symbols().iter().filter(|&&symbol| symbol != Tile::Rock.symbol()).count() <= MOST_OPEN_IN_A_SMALL_LEVEL
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{CellLimit, testing::level},
        generate::{Request, Style, generate},
        store::built_in_packs,
    };

    #[test]
    fn an_open_cave_is_crowded_and_a_few_shafts_are_not() {
        assert!(is_crowded(&Grid::filled(Size::new([30; 3], CellLimit::Window).unwrap(), Tile::Air)));
        assert!(!is_crowded(&level("S..|...|..E").grid));
        let size = Size::new([4, 21, 21], CellLimit::Window).unwrap();
        let caves = Request {
            size,
            seed: "a".into(),
            style: Style::Caves,
            minutes: None,
            keys: 0,
            trapped: false,
            exits: default(),
        };
        assert!(is_crowded(&generate(&caves, 0, &default()).unwrap().grid));
        let shipped = built_in_packs().into_iter().flat_map(|pack| pack.entries);
        assert_eq!(
            shipped.filter(|entry| is_crowded(&entry.level.grid)).map(|entry| entry.title).collect::<Vec<_>>(),
            ["Hollow Hill"]
        );
    }

    #[test]
    fn the_pieces_are_shown_as_they_now_stand() {
        let shown = ShownLevel::new(level("SaA@_+E"));
        let pieces = |moves| {
            let state = crate::run::Run::replay(shown.dungeon().unwrap().clone(), moves).unwrap().state();
            let all = shown.size().all_cells().flat_map(|cell| shown.pieces_at(cell, Some(state)));
            all.map(|Piece(tile, active)| format!("{}{}", char::from(tile.symbol()), if active { "!" } else { "" }))
                .collect::<String>()
        };
        assert_eq!((pieces(""), pieces("EEE")), ("SaA@_+E".into(), "SA!_!@-E".into()));
    }
}
