//! The kinds of piece, as a puzzle is made of them and measured by them.

use super::{Direction, Key, Portal, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Minotaur,
    Boulders,
    Levers,
    Plates,
    Gates,
    Keys,
    Doors,
    Portals,
    Currents,
    Pits,
}

impl Kind {
    /// Rock, air, the start and exits are of no kind.
    pub fn of(tile: Tile) -> Option<Self> {
        Some(match tile {
            Tile::Rock | Tile::Air | Tile::Start | Tile::Exit => return None,
            Tile::Minotaur => Self::Minotaur,
            Tile::Boulder => Self::Boulders,
            Tile::Lever => Self::Levers,
            Tile::Plate => Self::Plates,
            Tile::Gate { .. } => Self::Gates,
            Tile::Key(_) => Self::Keys,
            Tile::Door(_) => Self::Doors,
            Tile::Portal(_) => Self::Portals,
            Tile::Current(_) => Self::Currents,
            Tile::Pit => Self::Pits,
        })
    }

    pub fn example(self) -> Tile {
        match self {
            Self::Minotaur => Tile::Minotaur,
            Self::Boulders => Tile::Boulder,
            Self::Levers => Tile::Lever,
            Self::Plates => Tile::Plate,
            Self::Gates => Tile::Gate { starts_open: false },
            Self::Keys => Tile::Key(Key::ALL[0]),
            Self::Doors => Tile::Door(Key::ALL[0]),
            Self::Portals => Tile::Portal(Portal::FIRST),
            Self::Currents => Tile::Current(Direction::East),
            Self::Pits => Tile::Pit,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Minotaur => "minotaur",
            Self::Boulders => "boulders",
            Self::Levers => "levers",
            Self::Plates => "plates",
            Self::Gates => "gates",
            Self::Keys => "keys",
            Self::Doors => "doors",
            Self::Portals => "portals",
            Self::Currents => "currents",
            Self::Pits => "pits",
        }
    }
}
