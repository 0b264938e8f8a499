//! Makes a failing input smaller: fewer dungeons, then fewer floors, rows and columns, then less air.

use std::{collections::HashSet, ops::Range};

use crate::dungeon::{Cell, CellLimit, Dungeon, Grid, Level, Size, Tile};

/// `fails` says whether an input still fails, or nothing when time is up. Its last yes was to the smallest.
/// Returns whether it came to where nothing more can go.
pub(super) fn shrink<E>(
    mut input: Vec<Dungeon>,
    mut fails: impl FnMut(&[Dungeon]) -> Result<Option<bool>, E>,
) -> Result<bool, E> {
    let mut tried = HashSet::new();
    loop {
        let mut smaller = None;
        for candidate in candidates(&input) {
            let contents =
                candidate.iter().map(|dungeon| (dungeon.size().sides(), dungeon.level().grid.symbols().to_vec()));
            if tried.insert(Vec::from_iter(contents)) {
                let Some(still_fails) = fails(&candidate)? else { return Ok(false) };
                if still_fails {
                    smaller = Some(candidate);
                    break;
                }
            }
        }
        let Some(smaller) = smaller else { return Ok(true) };
        input = smaller;
    }
}

/// The boldest first.
fn candidates(input: &[Dungeon]) -> impl Iterator<Item = Vec<Dungeon>> {
    let fewer = stretches(input.len()).map(|gone| [&input[..gone.start], &input[gone.end..]].concat());
    let change = move |of: fn(Dungeon) -> Box<dyn Iterator<Item = Dungeon>>| {
        (0..input.len()).flat_map(move |place| {
            of(input[place].clone()).map(move |changed| [&input[..place], &[changed], &input[place + 1..]].concat())
        })
    };
    fewer
        .filter(|fewer| !fewer.is_empty())
        .chain(change(|dungeon| Box::new(thinner(dungeon))))
        .chain(change(|dungeon| Box::new(with_less_air(dungeon))))
}

/// All of `0..length`, its halves, its quarters and so on, each from the far end.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.max(1)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| (0..length).step_by(width).rev().map(move |first| first..length.min(first + width)))
}

fn thinner(dungeon: Dungeon) -> impl Iterator<Item = Dungeon> {
    let sides = dungeon.size().sides();
    let mut cuts = Vec::from_iter((0..3).flat_map(|axis| {
        // A corridor that folds can lose only two lines at a time.
        let pairs = (1..sides[axis] as usize).map(|second| second - 1..second + 1);
        stretches(sides[axis] as usize).chain(pairs).map(move |gone| (axis, gone.start as u32..gone.end as u32))
    }));
    cuts.sort_by_key(|(axis, gone)| sides[*axis] as usize * 64 / gone.len());
    cuts.into_iter().filter_map(move |(axis, gone)| without(&dungeon, axis, &gone))
}

/// A start or an exit that lay in what is gone moves to the nearest cell that is left.
fn without(dungeon: &Dungeon, axis: usize, gone: &Range<u32>) -> Option<Dungeon> {
    let old = &dungeon.level().grid;
    let width = gone.len() as u32;
    let mut sides = dungeon.size().sides();
    sides[axis] -= width;
    let along = |cell: Cell, change: &dyn Fn(u32) -> u32| {
        let mut place = cell.to_array();
        place[axis] = change(place[axis]);
        Cell::new(place[0], place[1], place[2])
    };
    let mut grid = Grid::from_fn(Size::new(sides.map(u64::from), CellLimit::Window).ok()?, |cell| {
        old.tile(along(cell, &|index| if index < gone.start { index } else { index + width }))
    });
    for (cell, tile) in old.features().filter(|(cell, _)| gone.contains(&cell.to_array()[axis])) {
        grid.set(along(cell, &|_| gone.start.min(sides[axis] - 1)), tile);
    }
    Dungeon::new(Level { grid, ..dungeon.level().clone() }).ok()
}

fn with_less_air(dungeon: Dungeon) -> impl Iterator<Item = Dungeon> {
    let level = dungeon.level().clone();
    let air = Vec::from_iter(level.size().all_cells().filter(|&cell| level.grid.tile(cell) == Tile::Air));
    stretches(air.len()).filter_map(move |filled| {
        let mut level = level.clone();
        for &cell in air[filled].iter() {
            level.grid.set(cell, Tile::Rock);
        }
        Dungeon::new(level).ok()
    })
}
