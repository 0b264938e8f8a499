//! The cells that are pointed out: where a move can go, what threatens, and what is wrong.

use crate::{
    app::base::palette,
    dungeon::{Cell, Direction, Dungeon, Event, State, Stop, Tile},
};
use bevy::prelude::*;
use bevy_egui::egui::Color32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkStyle {
    /// A crossed frame on top of the cell.
    Frame,
    /// Where the minotaur will tread, and the way that he will be going.
    Hoofprints(Direction),
    Ring,
    /// The player can go there, by moving this way.
    Step(Direction),
    /// Likewise, where an arrow would hide a hole or a piece.
    StepOntoSomething,
    /// To go there is fatal.
    Peril,
    /// Something that may be there, drawn small. The start is the lantern.
    Figure(Tile),
}

impl MarkStyle {
    /// How far across its cell a figure stands, so that all three kinds can share one.
    pub fn aside(self) -> f32 {
        match self {
            Self::Figure(Tile::Minotaur) => 0.27,
            Self::Figure(Tile::Boulder) => -0.27,
            _ => 0.0,
        }
    }
}

/// A cell that is pointed out, such as a rock to dig.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub cell: Cell,
    pub style: MarkStyle,
    pub colour: Color32,
    pub label: Option<String>,
}

impl Mark {
    pub fn new(cell: Cell, style: MarkStyle, colour: Color32) -> Self {
        Self { cell, style, colour, label: None }
    }

    pub fn fault(cell: Cell, label: Option<String>) -> Self {
        Self { label, ..Self::new(cell, MarkStyle::Frame, palette::DANGER) }
    }

    pub fn rocks_to_dig(rocks: &[Cell]) -> impl Iterator<Item = Self> {
        (0..).zip(rocks).map(|(number, &cell)| Self::fault(cell, (number == 0).then(|| "Dig here".into())))
    }

    /// The cells of this floor that a move can safely enter.
    pub fn steps(dungeon: &Dungeon, state: State) -> impl Iterator<Item = Self> {
        Direction::COMPASS.into_iter().filter_map(move |way| {
            dungeon.step(state, way).ok().filter(|next| !only_leads_back(dungeon, next.cell, way))?;
            let cell = dungeon.size().neighbour(state.cell, way)?;
            let style =
                if is_bare(dungeon, &state, cell) { MarkStyle::Step(way) } else { MarkStyle::StepOntoSomething };
            Some(Self::new(cell, style, palette::PLAYER))
        })
    }

    /// Where the minotaur goes if the player stays put, with a ring where he stops, and each cell that it would be fatal to move to.
    pub fn threats(dungeon: &Dungeon, state: State) -> Vec<Self> {
        let step = |(event, _)| match event {
            Event::Stepped { from, to } => {
                let heading =
                    Direction::COMPASS.into_iter().find(|&way| dungeon.size().neighbour(from, way) == Some(to))?;
                Some(Self::new(to, MarkStyle::Hoofprints(heading), palette::MINOTAUR))
            }
            Event::Fell { to, .. } => Some(Self::new(to, MarkStyle::Ring, palette::MINOTAUR)),
            _ => None,
        };
        let fatal = Direction::ALL.into_iter().filter(|&way| matches!(dungeon.step(state, way), Err(Stop::Fatal(_))));
        let perils: Vec<Cell> = fatal.filter_map(|way| dungeon.size().neighbour(state.cell, way)).collect();
        let mut steps = Vec::from_iter(dungeon.events(state, Direction::Wait).into_iter().filter_map(step));
        let last = steps.last().filter(|mark| mark.style != MarkStyle::Ring);
        steps.extend(last.map(|mark| Self::new(mark.cell, MarkStyle::Ring, palette::MINOTAUR)));
        let steps = steps.into_iter().filter(|mark| !perils.contains(&mark.cell));
        // A cross would hide a hole.
        let peril = |&cell: &Cell| {
            let is_hole = dungeon.level().grid.is_open_below(cell);
            Self::new(cell, if is_hole { MarkStyle::Ring } else { MarkStyle::Peril }, palette::MINOTAUR)
        };
        steps.chain(perils.iter().map(peril)).collect()
    }
}

/// Whether there is only ground to see in a cell.
pub(crate) fn is_bare(dungeon: &Dungeon, state: &State, cell: Cell) -> bool {
    let grid = &dungeon.level().grid;
    matches!(grid.tile(cell), Tile::Air | Tile::Start | Tile::Minotaur | Tile::Boulder)
        && !dungeon.is_occupied(state, cell)
        && !grid.is_open_below(cell)
}

/// Such a move is not offered, unless there is a minotaur to spend its minutes on.
pub(crate) fn only_leads_back(dungeon: &Dungeon, entered: Cell, way: Direction) -> bool {
    let tile = dungeon.level().grid.tile(entered);
    !dungeon.has_minotaur() && (tile == Tile::Current(way.opposite()) || (tile, way) == (Tile::Pit, Direction::Up))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn threats(picture: &str) -> Vec<([u32; 3], MarkStyle)> {
        let level = dungeon(picture);
        Mark::threats(&level, level.start()).into_iter().map(|mark| (mark.cell.to_array(), mark.style)).collect()
    }

    #[test]
    fn a_step_is_offered_unless_it_is_refused_fatal_or_only_leads_back() {
        let steps = |picture| {
            let level = dungeon(picture);
            Mark::steps(&level, level.start()).map(|mark| mark.cell.to_array()).collect::<Vec<_>>()
        };
        assert_eq!(steps("#.#/AS</aE#"), [[0, 0, 1], [0, 2, 1]]);
        assert_eq!(steps("ES..M"), [[0, 0, 0]]);
    }

    #[test]
    fn his_next_steps_his_landing_and_each_fatal_move_are_marked() {
        let west = MarkStyle::Hoofprints(Direction::West);
        assert_eq!(threats("ES....M"), [([0, 0, 5], west), ([0, 0, 4], west), ([0, 0, 4], MarkStyle::Ring)]);
        assert_eq!(threats("ES..M"), [([0, 0, 3], west), ([0, 0, 2], MarkStyle::Peril)]);
        assert_eq!(threats("####.#|ES...M"), [([1, 0, 4], west), ([0, 0, 4], MarkStyle::Ring)]);
        assert!(threats("##.#|ES.M").contains(&([1, 0, 2], MarkStyle::Ring)));
        assert_eq!(threats("SLE|#+#|#@#"), [([0, 0, 1], MarkStyle::Peril)]);
    }
}
