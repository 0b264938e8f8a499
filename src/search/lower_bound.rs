//! A*'s guess: never more than the minutes from a cell to an exit, and never falling by more than one in a move.

use crate::dungeon::{Cell, Dungeon, Exits, Size, Tile};

const MOST_EXITS: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct LowerBound {
    size: Size,
    exits: Vec<Cell>,
    only_the_border: bool,
    portals: Vec<Cell>,
    from_a_portal: u32,
}

impl LowerBound {
    pub fn new(dungeon: &Dungeon) -> Self {
        let level = dungeon.level();
        let portals = level.grid.features().filter(|(_, tile)| matches!(tile, Tile::Portal(_)));
        let bound = Self {
            size: level.size(),
            exits: level.all_exits().take(MOST_EXITS + 1).collect(),
            only_the_border: level.exits == Exits::Border && level.grid.find(Tile::Exit).next().is_none(),
            portals: portals.map(|(cell, _)| cell).collect(),
            from_a_portal: 0,
        };
        Self { from_a_portal: bound.portals.iter().map(|&portal| bound.on_foot(portal)).min().unwrap_or(0), ..bound }
    }

    fn on_foot(&self, cell: Cell) -> u32 {
        match self.exits.len() {
            ..=MOST_EXITS => self.exits.iter().map(|&exit| cell.distance(exit)).min().unwrap_or(0),
            _ if self.only_the_border => {
                let [_, rows, columns] = self.size.sides();
                cell.row.min(cell.column).min(rows - 1 - cell.row).min(columns - 1 - cell.column)
            }
            _ => 0,
        }
    }

    pub fn minutes_from(&self, cell: Cell) -> u32 {
        let by_portal = self.portals.iter().map(|&portal| cell.distance(portal) + self.from_a_portal);
        by_portal.fold(self.on_foot(cell), u32::min)
    }
}
