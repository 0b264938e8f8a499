//! What a cell can hold, and the character that stands for it in a file.

use super::Direction;

/// One of the four keys, `a` to `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(u8);

impl Key {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self.0)
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Keys(u8);

impl Keys {
    pub fn has(self, key: Key) -> bool {
        self.0 & (1 << key.0) != 0
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key.0)
    }

    pub fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key.0))
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    /// From the four lowest bits.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 0xf)
    }

    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.into_iter().filter(move |&key| self.has(key))
    }

    /// Every subset, the empty one first.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }
}

/// One of the nine pairs of portals, `1` to `9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Portal(u8);

impl Portal {
    pub const COUNT: usize = 9;

    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn digit(self) -> char {
        char::from(b'1' + self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    Rock,
    Air,
    Start,
    Exit,
    Key(Key),
    Door(Key),
    Portal(Portal),
    /// Flows north, east, south or west.
    Current(Direction),
    Pit,
    /// Where he starts. The cell is air.
    Minotaur,
    /// Likewise.
    Boulder,
    Gate {
        starts_open: bool,
    },
    Lever,
    Plate,
}

impl Tile {
    pub const ONE_TO_A_LEVEL: [Self; 2] = [Self::Start, Self::Minotaur];

    pub const fn from_symbol(symbol: u8) -> Option<Self> {
        Some(match symbol {
            b'#' => Self::Rock,
            b'.' => Self::Air,
            b'S' => Self::Start,
            b'E' => Self::Exit,
            b'a'..=b'd' => Self::Key(Key(symbol - b'a')),
            b'A'..=b'D' => Self::Door(Key(symbol - b'A')),
            b'1'..=b'9' => Self::Portal(Portal(symbol - b'1')),
            b'^' => Self::Current(Direction::North),
            b'>' => Self::Current(Direction::East),
            b'v' => Self::Current(Direction::South),
            b'<' => Self::Current(Direction::West),
            b'o' => Self::Pit,
            b'M' => Self::Minotaur,
            b'@' => Self::Boulder,
            b'+' | b'-' => Self::Gate { starts_open: symbol == b'-' },
            b'L' => Self::Lever,
            b'_' => Self::Plate,
            _ => return None,
        })
    }

    #[inline]
    pub const fn symbol(self) -> u8 {
        match self {
            Self::Rock => b'#',
            Self::Air => b'.',
            Self::Start => b'S',
            Self::Exit => b'E',
            Self::Key(key) => b'a' + key.0,
            Self::Door(key) => b'A' + key.0,
            Self::Portal(portal) => b'1' + portal.0,
            Self::Current(direction) => b"^>v<ooo"[direction as usize],
            Self::Pit => b'o',
            Self::Minotaur => b'M',
            Self::Boulder => b'@',
            Self::Gate { starts_open: false } => b'+',
            Self::Gate { starts_open: true } => b'-',
            Self::Lever => b'L',
            Self::Plate => b'_',
        }
    }

    /// Whether the classic problems know this tile.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Rock | Self::Air | Self::Start | Self::Exit)
    }

    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Minotaur | Self::Boulder)
    }

    pub fn is_mechanism(self) -> bool {
        matches!(self, Self::Gate { .. } | Self::Lever | Self::Plate)
    }

    #[inline(always)]
    pub fn only_way_out(self) -> Option<Direction> {
        match self {
            Self::Current(flow) => Some(flow),
            Self::Pit => Some(Direction::Down),
            _ => None,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Rock => "rock".into(),
            Self::Air => "air".into(),
            Self::Start => "start".into(),
            Self::Exit => "exit".into(),
            Self::Key(key) => format!("key {}", key.letter()),
            Self::Door(key) => format!("door {}", key.letter().to_ascii_uppercase()),
            Self::Portal(portal) => format!("portal {}", portal.digit()),
            Self::Current(direction) => format!("current {}", direction.name()),
            Self::Pit => "pit".into(),
            Self::Minotaur => "minotaur".into(),
            Self::Boulder => "boulder".into(),
            Self::Gate { starts_open } => format!("{} gate", if starts_open { "open" } else { "shut" }),
            Self::Lever => "lever".into(),
            Self::Plate => "plate".into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_32_tiles_keeps_its_symbol() {
        let symbols: Vec<u8> = (0..=255).filter(|&symbol| Tile::from_symbol(symbol).is_some()).collect();
        assert_eq!(symbols.len(), 32);
        for symbol in symbols {
            assert_eq!(Tile::from_symbol(symbol).map(Tile::symbol), Some(symbol));
        }
    }
}
