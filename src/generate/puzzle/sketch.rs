//! A puzzle in the making: its rock, and its pieces apart from that, so that either can be changed.

use crate::{
    dungeon::{Cell, CellLimit, Direction, Grid, Size, Tile},
    generate::Dice,
};

#[derive(Clone)]
pub(super) struct Sketch {
    rock: Grid,
    pieces: Vec<(Cell, Tile)>,
}

fn any_cell(size: Size, dice: &mut Dice) -> Cell {
    size.cell(dice.below(size.cells() as u32) as usize)
}

impl Sketch {
    /// One floor begins as a hall and the others as rock, so that every shaft has to earn its place.
    pub fn new(sides: [u32; 3], tiles: Vec<Tile>, dice: &mut Dice) -> Option<Self> {
        let size =
            Size::new(sides.map(u64::from), CellLimit::Window).ok().filter(|size| size.cells() >= 2 * tiles.len())?;
        let hall = dice.below(size.floors());
        let rock = Grid::from_fn(size, |cell| {
            if dice.percent(if cell.floor == hall { 25 } else { 70 }) { Tile::Rock } else { Tile::Air }
        });
        let mut free: Vec<Cell> = size.all_cells().collect();
        let pieces = tiles.into_iter().map(|tile| (free.swap_remove(dice.below(free.len() as u32) as usize), tile));
        Some(Self { rock, pieces: pieces.collect() })
    }

    pub fn grid(&self) -> Grid {
        let mut grid = self.rock.clone();
        self.pieces.iter().for_each(|&(cell, tile)| grid.set(cell, tile));
        grid
    }

    pub fn changed(&self, dice: &mut Dice) -> Self {
        let mut changed = self.clone();
        for _ in 0..=dice.below(5) / 2 {
            if dice.percent(55) { changed.carve(dice) } else { changed.move_piece(dice) }
        }
        changed
    }

    /// Often with its mirror image, since what is symmetrical looks built.
    fn carve(&mut self, dice: &mut Dice) {
        let cell = any_cell(self.rock.size(), dice);
        let (size, tile) = (self.rock.size(), if self.rock.tile(cell) == Tile::Rock { Tile::Air } else { Tile::Rock });
        self.rock.set(cell, tile);
        match size.neighbour(cell, dice.pick(&Direction::ALL)) {
            Some(beside) if dice.percent(35) => self.rock.set(beside, dice.pick(&[Tile::Rock, Tile::Air])),
            _ if dice.percent(25) => self.rock.set(Cell { row: size.rows() - 1 - cell.row, ..cell }, tile),
            _ if dice.percent(33) => self.rock.set(Cell { column: size.columns() - 1 - cell.column, ..cell }, tile),
            _ => {}
        }
    }

    /// It changes places with any piece that is in its way, and may turn as it goes.
    fn move_piece(&mut self, dice: &mut Dice) {
        let (size, number) = (self.rock.size(), dice.below(self.pieces.len() as u32) as usize);
        let (from, tile) = self.pieces[number];
        let beside = size.neighbour(from, dice.pick(&Direction::COMPASS)).unwrap_or(from);
        let to = if dice.percent(50) { beside } else { any_cell(size, dice) };
        let tile = match tile {
            Tile::Gate { starts_open } => Tile::Gate { starts_open: starts_open != dice.percent(30) },
            Tile::Current(_) if dice.percent(50) => Tile::Current(dice.pick(&Direction::COMPASS)),
            other => other,
        };
        self.pieces.iter_mut().filter(|(cell, _)| *cell == to).for_each(|(cell, _)| *cell = from);
        self.pieces[number] = (to, tile);
        self.rock.set(from, if dice.percent(25) { Tile::Rock } else { Tile::Air });
    }
}
