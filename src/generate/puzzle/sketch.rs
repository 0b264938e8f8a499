//! A puzzle in the making: its rock, and its pieces apart from that, so that either can be changed.

use crate::{
    dungeon::{Cell, CellLimit, Direction, Grid, Size, Tile},
    generate::SeededRng,
};

#[derive(Clone)]
pub(super) struct Sketch {
    rock: Grid,
    pieces: Vec<(Cell, Tile)>,
}

fn any_cell(size: Size, rng: &mut SeededRng) -> Cell {
    size.cell(rng.below(size.cells() as u32) as usize)
}

impl Sketch {
    /// One floor begins as a hall and the others as rock, so that every shaft has to earn its place.
    pub fn new(sides: [u32; 3], tiles: Vec<Tile>, rng: &mut SeededRng) -> Option<Self> {
        let size =
            Size::new(sides.map(u64::from), CellLimit::Window).ok().filter(|size| size.cells() >= 2 * tiles.len())?;
        let hall = rng.below(size.floors());
        let rock = Grid::from_fn(size, |cell| {
            if rng.percent(if cell.floor == hall { 25 } else { 70 }) { Tile::Rock } else { Tile::Air }
        });
        let mut free: Vec<Cell> = size.all_cells().collect();
        let pieces = tiles.into_iter().map(|tile| (free.swap_remove(rng.below(free.len() as u32) as usize), tile));
        Some(Self { rock, pieces: pieces.collect() })
    }

    pub fn grid(&self) -> Grid {
        let mut grid = self.rock.clone();
        for &(cell, tile) in self.pieces.iter() {
            grid.set(cell, tile);
        }
        grid
    }

    pub fn changed(&self, rng: &mut SeededRng) -> Self {
        let mut changed = self.clone();
        for _ in 0..=rng.below(5) / 2 {
            if rng.percent(55) { changed.carve(rng) } else { changed.move_piece(rng) }
        }
        changed
    }

    /// Often with its mirror image, since what is symmetrical looks built.
    fn carve(&mut self, rng: &mut SeededRng) {
        let cell = any_cell(self.rock.size(), rng);
        let size = self.rock.size();
        let tile = if self.rock.tile(cell) == Tile::Rock { Tile::Air } else { Tile::Rock };
        self.rock.set(cell, tile);
        match size.neighbour(cell, rng.pick(&Direction::ALL)) {
            Some(beside) if rng.percent(35) => self.rock.set(beside, rng.pick(&[Tile::Rock, Tile::Air])),
            _ if rng.percent(25) => self.rock.set(Cell { row: size.rows() - 1 - cell.row, ..cell }, tile),
            _ if rng.percent(33) => self.rock.set(Cell { column: size.columns() - 1 - cell.column, ..cell }, tile),
            _ => {}
        }
    }

    /// It changes places with any piece that is in its way, and may turn as it goes.
    fn move_piece(&mut self, rng: &mut SeededRng) {
        let size = self.rock.size();
        let number = rng.below(self.pieces.len() as u32) as usize;
        let (from, tile) = self.pieces[number];
        let beside = size.neighbour(from, rng.pick(&Direction::COMPASS)).unwrap_or(from);
        let to = if rng.percent(50) { beside } else { any_cell(size, rng) };
        let tile = match tile {
            Tile::Gate { starts_open } => Tile::Gate { starts_open: starts_open != rng.percent(30) },
            Tile::Current(_) if rng.percent(50) => Tile::Current(rng.pick(&Direction::COMPASS)),
            other => other,
        };
        for (cell, _) in self.pieces.iter_mut().filter(|(cell, _)| *cell == to) {
            *cell = from;
        }
        self.pieces[number] = (to, tile);
        self.rock.set(from, if rng.percent(25) { Tile::Rock } else { Tile::Air });
    }
}
