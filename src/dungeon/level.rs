//! A level as it is stored and edited, finished or not.

use std::{borrow::Borrow, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Kind, Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Exits {
    /// Only `E` cells.
    #[default]
    Marked,
    /// Also every air cell on the border of a floor.
    Border,
}

/// Whether play starts with the route drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Overlay {
    #[default]
    Shown,
    Hidden,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Theme {
    #[default]
    Sandstone,
    Moss,
    Frost,
    Ember,
    Labyrinth,
    Tower,
}

impl Theme {
    pub const ALL: [Self; 6] = [Self::Sandstone, Self::Moss, Self::Frost, Self::Ember, Self::Labyrinth, Self::Tower];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sandstone => "sandstone",
            Self::Moss => "moss",
            Self::Frost => "frost",
            Self::Ember => "ember",
            Self::Labyrinth => "labyrinth",
            Self::Tower => "tower",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: String,
    pub author: String,
    pub notes: String,
    /// The level's idea, which the first hint gives.
    pub hint: String,
    /// Kept as written, so that a theme from a later release survives a save.
    pub theme: String,
    pub exits: Exits,
    pub route: Overlay,
    pub grid: Grid,
}

impl Level {
    pub fn new(grid: Grid) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            notes: String::new(),
            hint: String::new(),
            theme: String::new(),
            exits: Exits::Marked,
            route: Overlay::Shown,
            grid,
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub fn theme(&self) -> Theme {
        Theme::named(&self.theme).unwrap_or_default()
    }

    #[inline(always)]
    pub fn is_exit(&self, cell: Cell) -> bool {
        match self.grid.tile(cell) {
            Tile::Exit => true,
            Tile::Air => self.exits == Exits::Border && self.size().on_border(cell),
            _ => false,
        }
    }

    pub fn kinds(&self) -> BTreeSet<Kind> {
        self.grid.features().filter_map(|(_, tile)| Kind::of(tile)).collect()
    }

    pub fn border_exits(&self) -> impl Iterator<Item = Cell> {
        let border = (self.exits == Exits::Border).then(|| self.size().border_cells());
        border.into_iter().flatten().filter(|&cell| self.grid.tile(cell) == Tile::Air)
    }

    /// The marked exits, then those on the border.
    pub fn all_exits(&self) -> impl Iterator<Item = Cell> {
        self.grid.find(Tile::Exit).chain(self.border_exits())
    }
}

/// The 64-bit FNV-1a hash. Stored files and seeds depend on it, so it is a named one that never changes.
pub(crate) fn fnv1a(bytes: impl IntoIterator<Item: Borrow<u8>>) -> u64 {
    bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(*byte.borrow())).wrapping_mul(0x100_0000_01b3))
}
