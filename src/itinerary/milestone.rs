//! What a minute achieves, found by comparing the dungeon before it and after.

use std::fmt;

use crate::dungeon::{Cell, Direction, Dungeon, Key, State, Tile};

/// Each `thing` is the minotaur or a boulder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Milestone {
    Key(Key),
    Lever(Cell),
    Falls { thing: Tile, floor: u32 },
    OnPlate { thing: Tile, plate: Cell },
    RestsOn { thing: Tile, support: Support },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Support {
    Heavy(Tile),
    Gate,
}

impl Milestone {
    /// What a minute that leads from one state to the other achieves.
    pub fn between(dungeon: &Dungeon, before: State, after: State) -> Vec<Self> {
        let grid = &dungeon.level().grid;
        let mut achieved: Vec<Self> = after.keys.iter().filter(|&key| !before.keys.has(key)).map(Self::Key).collect();
        if after.cell != before.cell && grid.tile(after.cell) == Tile::Lever {
            achieved.push(Self::Lever(after.cell));
        }
        // Most minutes move nothing but the player, and whole searches ask this of each.
        if after == before.with_player_at(after.cell) {
            return achieved;
        }
        for (cell, thing) in dungeon.heavy_things(after) {
            // Boulders are all alike, so a fall is told by its floor gaining one.
            let count_on_floor = |state| {
                dungeon.heavy_things(state).filter(|&(at, other)| other == thing && at.floor == cell.floor).count()
            };
            let fall = Self::Falls { thing, floor: cell.floor };
            if count_on_floor(after) > count_on_floor(before) && !achieved.contains(&fall) {
                achieved.push(fall);
            }
            let was_there = dungeon.heavy_things(before).any(|earlier| earlier == (cell, thing));
            if grid.tile(cell) == Tile::Plate && !was_there {
                achieved.push(Self::OnPlate { thing, plate: cell });
            }
        }
        let earlier_stacks = stacks(dungeon, before);
        for stack in stacks(dungeon, after) {
            if !earlier_stacks.contains(&stack) && !achieved.contains(&stack) {
                achieved.push(stack);
            }
        }
        achieved
    }

    /// The piece that it is about.
    pub fn piece(self) -> Tile {
        match self {
            Self::Key(key) => Tile::Key(key),
            Self::Lever(_) => Tile::Lever,
            Self::OnPlate { .. } => Tile::Plate,
            Self::Falls { thing, .. } | Self::RestsOn { thing, .. } => thing,
        }
    }
}

/// Its name in `rate --json`.
impl fmt::Display for Milestone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Key(key) => write!(f, "key {}", key.letter()),
            Self::Lever(cell) => write!(f, "lever {cell}"),
            Self::Falls { thing, floor } => write!(f, "{} falls to floor {floor}", thing.name()),
            Self::OnPlate { thing, plate } => write!(f, "{} on plate {plate}", thing.name()),
            Self::RestsOn { thing, support: Support::Heavy(below) } => {
                write!(f, "{} on {}", thing.name(), below.name())
            }
            Self::RestsOn { thing, support: Support::Gate } => write!(f, "{} on gate", thing.name()),
        }
    }
}

/// What rests on what.
fn stacks(dungeon: &Dungeon, state: State) -> Vec<Milestone> {
    let stack = |(cell, thing)| {
        let below = dungeon.size().neighbour(cell, Direction::Down)?;
        let support = match dungeon.heavy_things(state).find(|&(at, _)| at == below) {
            Some((_, other)) => Support::Heavy(other),
            None if matches!(dungeon.level().grid.tile(below), Tile::Gate { .. }) => Support::Gate,
            None => return None,
        };
        Some(Milestone::RestsOn { thing, support })
    };
    dungeon.heavy_things(state).filter_map(stack).collect()
}

#[cfg(test)]
mod tests {
    use super::{Milestone::*, *};
    use crate::{dungeon::testing::dungeon, itinerary::Itinerary};

    #[test]
    fn a_step_achieves_what_has_changed() {
        let going_east = |picture| {
            let level = dungeon(picture);
            Itinerary::new(&level, level.start(), [Direction::East]).milestones_of(0)
        };
        let thing = Tile::Boulder;
        assert_eq!(going_east("S@.E"), []);
        assert_eq!(going_east("SaAE"), [Key(crate::dungeon::Key::ALL[0])]);
        assert_eq!(going_east("SL+E"), [Lever(Cell::new(0, 0, 1))]);
        assert_eq!(going_east("##_#|S@.E"), [Falls { thing, floor: 0 }, OnPlate { thing, plate: Cell::new(0, 0, 2) }]);
        assert_eq!(going_east("##+#|S@.E"), [RestsOn { thing, support: Support::Gate }]);
        assert_eq!(going_east("#######.#|ES......M"), [Falls { thing: Tile::Minotaur, floor: 0 }]);
    }

    #[test]
    fn after_you_is_told_by_its_milestones() {
        let route = Itinerary::through(&dungeon(
            "########/########/#...####/########/#....E##/########/########|########/###....#/###..@.#/###.M.##/###..###/####S###/########",
        ));
        assert_eq!(
            route.segments().flat_map(|segment| segment.achieves).collect::<Vec<_>>(),
            [
                Falls { thing: Tile::Minotaur, floor: 0 },
                RestsOn { thing: Tile::Boulder, support: Support::Heavy(Tile::Minotaur) },
                Falls { thing: Tile::Boulder, floor: 0 },
            ]
        );
    }
}
