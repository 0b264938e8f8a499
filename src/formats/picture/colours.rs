//! Walls in a colour of their own. A grid is first read without them, since a colour is more often a route.

use std::collections::{BTreeSet, HashMap};

use super::{
    drawing,
    ink::Ink,
    shades::{GREY, HUES, MARKED, are_alike},
};
use crate::{
    dungeon::{Cell, Tile},
    formats::drawing::{Band, Lattice, Sheet, Symbol},
};

/// Between thin walls, a route runs through the rooms. So a colour that shuts the gap between two plain rooms is a wall.
/// Returns whether one of those walls had been taken for a mark.
pub(super) fn add_coloured_lines(sheet: &mut Sheet, lattice: &Lattice, ink: Ink) -> bool {
    let mut has_marked_wall = false;
    let size = sheet.size;
    let bands = |cell: Cell| [&lattice.rows[cell.row as usize], &lattice.columns[cell.column as usize]];
    let is_coloured = |row: usize, column: usize| ink.shades.at(row, column).hue != GREY;
    let is_mostly = |along: &Band, test: &dyn Fn(usize) -> bool| {
        along.core.clone().filter(|&at| test(at)).count() * 10 > along.core.len() * 9
    };
    let is_painted = |cell: Cell| match bands(cell) {
        [across, down] if down.is_thin => {
            is_mostly(across, &|row| down.core.clone().any(|column| is_coloured(row, column)))
        }
        [across, down] if across.is_thin => {
            is_mostly(down, &|column| across.core.clone().any(|row| is_coloured(row, column)))
        }
        [across, down] => is_mostly(across, &|row| is_mostly(down, &|column| is_coloured(row, column))),
    };
    let is_room = |cell: Cell| bands(cell).iter().all(|band| !band.is_thin);
    for gap in size.all_cells().filter(|&cell| !size.on_border(cell)) {
        let [across, down] = bands(gap);
        let rooms = || size.beside(gap).filter(|&near| is_room(near));
        if across.is_thin != down.is_thin && sheet.at(gap) == Symbol::Gap && is_painted(gap) && !rooms().any(is_painted)
        {
            for cube in size.beside(gap).filter(|&near| !is_room(near)).chain([gap]) {
                sheet.set(cube, Symbol::Wall);
            }
            let is_marked = |row| down.core.clone().any(|column| ink.shades.at(row, column).hue == MARKED);
            has_marked_wall |= across.core.clone().any(is_marked);
        }
    }
    has_marked_wall
}

/// Among blocks, dark is rock, unless its colour leads from the start to an exit or rock there would cut them apart.
/// `hues` has the gaps that a dark colour fills.
pub(super) fn add_coloured_blocks(sheet: &mut Sheet, mut hues: HashMap<Cell, u8>) {
    if hues.is_empty() {
        return;
    }
    let has_walls = sheet.size.all_cells().any(|cell| sheet.at(cell) == Symbol::Wall);
    let level = drawing(sheet.clone(), Vec::new()).level();
    let joins_ends = |is_floor: &dyn Fn(Cell) -> bool| {
        let mut waiting: Vec<Cell> = level.grid.find(Tile::Start).collect();
        let mut is_seen = vec![false; level.size().cells()];
        while let Some(cell) = waiting.pop() {
            for near in level.size().beside(cell) {
                match level.grid.tile(near) {
                    Tile::Exit => return true,
                    Tile::Air if is_floor(near) && !std::mem::replace(&mut is_seen[level.size().index(near)], true) => {
                        waiting.push(near)
                    }
                    _ => {}
                }
            }
        }
        false
    };
    let colours: BTreeSet<u8> = hues.values().copied().collect();
    let is_route = |&colour: &u8| joins_ends(&|cell| hues.get(&cell).is_some_and(|&hue| are_alike(colour, hue)));
    let routes: Vec<u8> = colours.into_iter().filter(is_route).collect();
    // Where all the walls are in colour, one of them may run from end to end as well.
    if has_walls || routes.len() < hues.values().collect::<BTreeSet<_>>().len() {
        hues.retain(|_, &mut hue| !routes.iter().any(|&route| are_alike(route, hue)));
    }
    if !has_walls || joins_ends(&|cell| !hues.contains_key(&cell)) {
        for &cell in hues.keys() {
            sheet.set(cell, Symbol::Wall);
        }
    }
}

/// The hue of the dark colour that fills a cube, if one does.
pub(super) fn dark_hue(ink: Ink, [across, down]: [&Band; 2]) -> Option<u8> {
    let ends_and_middle =
        |band: &Band| Some([band.core.start, band.core.start + band.core.len() / 2, band.core.clone().last()?]);
    let (rows, columns) = ends_and_middle(across).zip(ends_and_middle(down))?;
    let hue = ink.shades.at(rows[1], columns[1]).hue;
    let is_filled = |row, column| {
        let shade = ink.shades.at(row, column);
        hue < HUES && are_alike(hue, shade.hue) && Ink { is_one_colour: false, ..ink }.covers(shade)
    };
    rows.iter().all(|&row| columns.iter().all(|&column| is_filled(row, column))).then_some(hue)
}
