//! The kinds of piece, as a puzzle is made of them and measured by them.

use super::Tile;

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
        Tile::from_symbol(b"M@L_+aA1>o"[self as usize]).unwrap_or(Tile::Air)
    }

    pub fn name(self) -> &'static str {
        ["minotaur", "boulders", "levers", "plates", "gates", "keys", "doors", "portals", "currents", "pits"]
            [self as usize]
    }
}
