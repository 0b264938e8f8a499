//! The dungeons that a program is tried on, the smallest first. Each round is one run, and aims at some real mistakes.

use super::ClassicProblem;
use crate::{
    dungeon::{Cell, CellLimit, Dungeon, Exits, Grid, Level, Size, Tile},
    generate::SeededRng,
};

pub(crate) struct Round {
    pub name: &'static str,
    pub dungeons: Vec<Dungeon>,
}

pub(crate) fn rounds(problem: ClassicProblem, seed: &str) -> Vec<Round> {
    let mut maker = Maker { problem, rng: SeededRng::new(seed, 0) };
    let limits = problem.limits();
    let tiny = Vec::from_iter(sizes([6; 3]).filter(|&size| maker.is_tiny(size)));
    let thin =
        sizes([2; 3]).map(|size| size_of([0, 1, 2].map(|axis| if size.sides()[axis] == 1 { 1 } else { limits[axis] })));
    let mut thin = Vec::from_iter(
        thin.filter(|size| size.cells() > 1 && size.sides().iter().filter(|&&side| side > 1).count() < 3),
    );
    thin.retain(|size| size.sides() != limits);
    let largest = size_of(limits);
    let small = size_of([1, 3, 3]);
    [
        ("one move to the exit", Vec::from_iter(maker.corner_to_corner(size_of([1, 1, 2]), |_| true))),
        (
            "every tiny case: trapped, sides of 1, exits on each side",
            tiny.into_iter().flat_map(|size| maker.every(size)).collect(),
        ),
        ("loops, dead ends and open borders", (0..400).filter_map(|_| maker.scattered_within([4, 7, 7])).collect()),
        (
            "the longest sides",
            thin.into_iter().flat_map(|size| [maker.winding(size), maker.scattered(size, 20)]).flatten().collect(),
        ),
        ("an answer in the thousands", Vec::from_iter(maker.winding(largest))),
        (
            "the largest cases, each before a small one",
            [
                maker.open(largest, false),
                maker.open(small, false),
                maker.open(largest, true),
                maker.scattered(largest, 30),
                maker.winding(small),
            ]
            .into_iter()
            .flatten()
            .collect(),
        ),
    ]
    .map(|(name, dungeons)| Round { name, dungeons })
    .into()
}

/// One corridor with more open cells than this, if the problem has room for it.
pub(super) fn corridor_longer_than(problem: ClassicProblem, cells: usize) -> Option<Dungeon> {
    let maker = Maker { problem, rng: SeededRng::new("", 0) };
    let limits = problem.limits();
    let mut corridors = (3..=limits[2]).filter_map(|side| maker.winding(size_of(limits.map(|most| most.min(side)))));
    corridors.find(|corridor| {
        corridor.level().grid.symbols().iter().filter(|&&symbol| symbol != Tile::Rock.symbol()).count() > cells
    })
}

fn size_of(sides: [u32; 3]) -> Size {
    Size::new(sides.map(u64::from), CellLimit::Window).unwrap_or(Size::BLANK)
}

/// Each size up to these sides.
fn sizes(most: [u32; 3]) -> impl Iterator<Item = Size> {
    size_of(most).all_cells().map(|last| size_of(last.to_array().map(|index| index + 1)))
}

struct Maker {
    problem: ClassicProblem,
    rng: SeededRng,
}

impl Maker {
    fn is_tiny(&self, size: Size) -> bool {
        size.floors() <= self.problem.limits()[0]
            && size.cells() <= if self.problem == ClassicProblem::Dungeon { 4 } else { 6 }
    }

    /// Where any opening in the border is an exit, `exit` is only opened.
    fn make(&self, size: Size, [start, exit]: [Cell; 2], mut is_open: impl FnMut(Cell) -> bool) -> Option<Dungeon> {
        let exits = self.problem.exits();
        let grid = Grid::from_fn(size, |cell| match cell {
            _ if cell == start => Tile::Start,
            _ if cell == exit && exits == Exits::Marked => Tile::Exit,
            _ if cell == exit || is_open(cell) => Tile::Air,
            _ => Tile::Rock,
        });
        Dungeon::new(Level { exits, ..Level::new(grid) }).ok()
    }

    fn corner_to_corner(&self, size: Size, is_open: impl FnMut(Cell) -> bool) -> Option<Dungeon> {
        self.make(size, [size.cell(0), size.last_cell()], is_open)
    }

    fn every(&self, size: Size) -> Vec<Dungeon> {
        let ends = size.all_cells().flat_map(|start| size.all_cells().map(move |exit| [start, exit]));
        let ends = ends.filter(|[start, exit]| (start == exit) == (self.problem.exits() == Exits::Border));
        let fillings = |ends: [Cell; 2]| {
            let is_open = move |bits: u32, cell| bits >> size.index(cell) & 1 == 1;
            let all = (0..1 << size.cells()).filter(move |&bits| ends.iter().all(|&end| is_open(bits, end)));
            all.filter_map(move |bits| self.make(size, ends, |cell| is_open(bits, cell)))
        };
        ends.flat_map(fillings).collect()
    }

    fn scattered_within(&mut self, most: [u32; 3]) -> Option<Dungeon> {
        let size = size_of([0, 1, 2].map(|axis| self.rng.within(1..=most[axis].min(self.problem.limits()[axis]))));
        let rock = self.rng.pick(&[0, 15, 30, 45]);
        self.scattered(size, rock)
    }

    /// With `rock` in a hundred cells filled. A border that is all exits is mostly shut, or every answer would be small.
    fn scattered(&mut self, size: Size, rock: u32) -> Option<Dungeon> {
        let [start, exit] = [0; 2].map(|_| size.cell(self.rng.below(size.cells() as u32) as usize));
        let on_border = if self.problem.exits() == Exits::Border { self.rng.pick(&[rock, 80, 95]) } else { rock };
        let open = Vec::from_iter(
            size.all_cells().map(|cell| !self.rng.percent(if size.on_border(cell) { on_border } else { rock })),
        );
        self.make(size, [start, exit], |cell| open[size.index(cell)])
    }

    /// One great hall, which fills the queue and makes every path a poor plan. When `trapped`, all of it must be searched.
    fn open(&self, size: Size, trapped: bool) -> Option<Dungeon> {
        let exit = size.last_cell();
        if self.problem.exits() == Exits::Marked {
            return self.corner_to_corner(size, |cell| !trapped || cell.distance(exit) > 1);
        }
        let door = if trapped { exit } else { Cell { row: exit.row - 1, ..exit } };
        self.make(size, [Cell::new(0, 0, 1), door], |cell| !size.on_border(cell))
    }

    /// One corridor that folds through all of it.
    fn winding(&self, size: Size) -> Option<Dungeon> {
        let has_wall = self.problem.exits() == Exits::Border && size.rows().min(size.columns()) > 2;
        let inner = if has_wall { size_of([1, size.rows() - 2, size.columns() - 2]) } else { size };
        let fold = |line: Vec<Cell>, side: u32, put: fn(Cell, u32) -> Cell| {
            let layer = |place: u32| {
                let mut layer = line.clone();
                if place % 4 == 1 || place % 4 == 2 {
                    layer.reverse();
                }
                layer.truncate(if place % 2 == 1 { 1 } else { line.len() });
                layer.into_iter().map(move |cell| put(cell, place))
            };
            Vec::from_iter((0..side).flat_map(layer))
        };
        let row = Vec::from_iter((0..inner.columns()).map(|column| Cell::new(0, 0, column)));
        let floor = fold(row, inner.rows(), |cell, row| Cell { row, ..cell });
        let mut corridor = fold(floor, inner.floors(), |cell, floor| Cell { floor, ..cell });
        if has_wall {
            for cell in corridor.iter_mut() {
                *cell = Cell::new(0, cell.row + 1, cell.column + 1);
            }
            corridor.push(Cell { row: size.rows() - 1, ..*corridor.last()? });
        }
        let mut open = vec![false; size.cells()];
        for &cell in corridor.iter() {
            open[size.index(cell)] = true;
        }
        self.make(size, [corridor[0], *corridor.last()?], |cell| open[size.index(cell)])
    }
}
