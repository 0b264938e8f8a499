//! What a move of a puzzle's route is for.

use crate::dungeon::{Cell, Dungeon, State, Tile};

/// From the least worth telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Errand {
    Walk,
    Lure,
    LureToPlate,
    Push,
    DropBoulder,
    PushToPlate,
    DropMinotaur,
    Plate,
    Lever,
    Key,
    Exit,
}

impl Errand {
    pub fn of_move(dungeon: &Dungeon, before: State, after: State) -> Self {
        let grid = &dungeon.level().grid;
        let heavy = moved(dungeon, before, after).map(|(to, thing)| {
            let has_fallen = moved(dungeon, after, before).any(|(from, same)| same == thing && from.floor > to.floor);
            match (thing, grid.tile(to)) {
                (Tile::Minotaur, _) if has_fallen => Self::DropMinotaur,
                (Tile::Minotaur, Tile::Plate) => Self::LureToPlate,
                (Tile::Minotaur, _) => Self::Lure,
                (_, Tile::Plate) => Self::PushToPlate,
                _ if has_fallen => Self::DropBoulder,
                _ => Self::Push,
            }
        });

        let steps_on_last_plate = grid.tile(after.cell) == Tile::Plate
            && before.cell != after.cell
            && !dungeon.holds_boulder(&before, after.cell)
            && dungeon.is_swapped(&before) != dungeon.is_swapped(&after);
        let own = [
            (dungeon.is_exit(after.cell), Self::Exit),
            (before.keys != after.keys, Self::Key),
            (before.lever != after.lever, Self::Lever),
            (steps_on_last_plate, Self::Plate),
        ];
        heavy.chain(own.into_iter().filter_map(|(done, errand)| done.then_some(errand))).max().unwrap_or(Self::Walk)
    }

    /// Whether it is finished, given what the next move is for. The minotaur may walk on from any cell.
    pub fn is_done_before(self, next: Self) -> bool {
        self >= Self::Push && !(self == Self::Push && next.is_push())
    }

    pub fn is_push(self) -> bool {
        (Self::Push..=Self::PushToPlate).contains(&self)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Walk => "Go this far",
            Self::Lure => "Lure the minotaur",
            Self::LureToPlate => "Lure him to the plate",
            Self::Push => "Push a boulder",
            Self::DropBoulder => "Drop a boulder",
            Self::PushToPlate => "Boulder onto the plate",
            Self::DropMinotaur => "Make him fall",
            Self::Plate => "Stand on the plate",
            Self::Lever => "Throw the lever",
            Self::Key => "Take the key",
            Self::Exit => "Go to the exit",
        }
    }
}

/// The heavy things that stand `after` where they did not `before`.
pub(super) fn moved(dungeon: &Dungeon, before: State, after: State) -> impl Iterator<Item = (Cell, Tile)> {
    dungeon.heavy_things(after).filter(move |&thing| dungeon.heavy_things(before).all(|same| same != thing))
}

#[cfg(test)]
mod tests {
    use super::{Errand::*, *};
    use crate::dungeon::{Direction, testing::dungeon};

    #[test]
    fn a_move_is_named_for_the_most_that_it_does() {
        let moves = [
            ("S.E", Walk),
            ("SaAE", Key),
            ("SL+E", Lever),
            ("S_+E", Plate),
            ("S__+E", Walk),
            ("S@.E", Push),
            ("S@_+E", PushToPlate),
            ("##.#|S@.E", DropBoulder),
            ("ES......M", Lure),
            ("E+S...._.M", LureToPlate),
            ("#######.#|ES......M", DropMinotaur),
            ("SE.....M", Exit),
        ];
        for (picture, errand) in moves {
            let dungeon = dungeon(picture);
            let after = dungeon.step(dungeon.start(), Direction::East).unwrap();
            assert_eq!(Errand::of_move(&dungeon, dungeon.start(), after), errand, "{picture}");
        }
    }
}
