//! Puts the start, the doors, their keys and the exit into a carved grid.

use super::{Request, SeededRng, Unmet};
use crate::{
    dungeon::{Cell, Dungeon, Exits, Grid, Key, Level, Tile},
    search::{Distances, Progress, StateSpace},
};

pub(super) fn furnish(mut grid: Grid, request: &Request, rng: &mut SeededRng) -> Result<Level, Unmet> {
    let size = grid.size();
    let start = place_start(&mut grid, rng)?;
    let open = distances(&grid)?;
    grid = Grid::from_fn(size, |cell| if open.minutes_to(cell).is_some() { grid.tile(cell) } else { Tile::Rock });

    // The way to a far cell, as high up as may be, is the spine that the doors stand on.
    let remoteness = |cell: Cell, minutes: u32| u64::from(minutes) * u64::from(size.floors() + 2 * cell.floor);
    let reached = |distances: &Distances, cell| distances.minutes_to(cell).filter(|_| cell != start);
    let far = rng.best(size.all_cells().filter_map(|cell| Some((cell, remoteness(cell, reached(&open, cell)?)))));
    let spine = spine(&open, far.ok_or(Unmet::NoRoom)?);
    let length = spine.len() as u32 - 1;

    let target = request.minutes.clone().map(|wanted| rng.within(wanted));
    let reach = target.map_or(length, |target| length.min(rng.within(target / 3..=target)));
    let mut last_door = 0;
    let mut before_the_last_door = None;
    for (number, key) in (1..).zip(Key::ALL.into_iter().take(request.keys)) {
        let depth = (reach * number / (request.keys as u32 + 1)).max(last_door + 2);
        let door = *spine.get(depth as usize).filter(|_| depth < length).ok_or(Unmet::Keys(request.keys))?;
        wall_off(&mut grid, &open, depth, spine[spine.len() - 1]);
        grid.set(door, Tile::Door(key));
        // The key lies past the last door, as far from this one as the minutes allow.
        let detour = target.map_or(u32::MAX, |target| rng.within(1..=target));
        let so_far = distances(&grid)?;
        let free = size.all_cells().filter(|&cell| grid.tile(cell) == Tile::Air && so_far.minutes_to(cell).is_some());
        let score = |cell: Cell| {
            let newly_reached = is_beyond(before_the_last_door.as_ref(), cell);
            let off_the_spine = open.minutes_to(cell).and_then(|minute| spine.get(minute as usize)) != Some(&cell);
            let away = cell.distance(door) + so_far.minutes_to(cell).unwrap_or(0);
            (newly_reached, off_the_spine, u32::MAX - away.abs_diff(detour))
        };
        let place = rng.best(free.map(|cell| (cell, score(cell)))).ok_or(Unmet::Keys(request.keys))?;
        grid.set(place, Tile::Key(key));
        last_door = depth;
        before_the_last_door = Some(so_far);
    }

    let whole = if request.keys == 0 { None } else { Some(distances(&grid)?) };
    let behind_the_last_door = |cell| is_beyond(before_the_last_door.as_ref(), cell);
    let places = size.all_cells().filter(|&cell| grid.tile(cell) == Tile::Air && behind_the_last_door(cell));
    let places = places.filter_map(|cell| Some((cell, reached(whole.as_ref().unwrap_or(&open), cell)?)));
    // A border exit is the place itself, or a gap dug beside it.
    let gap = |cell: Cell| match request.exits {
        Exits::Marked => Some(cell),
        Exits::Border => [cell].into_iter().chain(size.neighbours(cell)).find(|&near| size.on_border(near)),
    };
    let places = places.filter_map(|(cell, minutes)| Some((cell, minutes + gap(cell)?.distance(cell))));
    let miss = |minutes: u32| target.map_or(0, |target| minutes.abs_diff(target));
    let in_range = |minutes| request.minutes.as_ref().is_none_or(|wanted| wanted.contains(&minutes));
    let exit = rng.best(
        places.map(|(cell, minutes)| (cell, (in_range(minutes), u32::MAX - miss(minutes), remoteness(cell, minutes)))),
    );
    let exit = exit.ok_or(Unmet::NoRoom)?;
    grid.set(gap(exit).unwrap_or(exit), if request.exits == Exits::Marked { Tile::Exit } else { Tile::Air });

    if request.trapped {
        let depth = open.minutes_to(exit).filter(|&depth| depth >= last_door + 2).ok_or(Unmet::Trap)?;
        wall_off(&mut grid, &open, rng.within((last_door + 1).max(depth / 2)..=depth - 1), exit);
    }
    Ok(Level { exits: request.exits, ..Level::new(grid) })
}

/// Whether a cell lies past all that could be reached before, if anything could.
fn is_beyond(before: Option<&Distances>, cell: Cell) -> bool {
    before.is_none_or(|before| before.minutes_to(cell).is_none())
}

/// Floods a grid that may have no exit yet.
fn distances(grid: &Grid) -> Result<Distances, Unmet> {
    let dungeon =
        Dungeon::new(Level { exits: Exits::Border, ..Level::new(grid.clone()) }).map_err(|_| Unmet::NoRoom)?;
    let space = StateSpace::widest(dungeon, &Progress::default()).map_err(|_| Unmet::NoRoom)?;
    Ok(Distances::of(space.into(), &Progress::default()))
}

/// Starts low down, at a far end of the largest hollow that a few tries find.
fn place_start(grid: &mut Grid, rng: &mut SeededRng) -> Result<Cell, Unmet> {
    let size = grid.size();
    let air = || size.all_cells().filter(|&cell| grid.tile(cell) == Tile::Air);
    let all = air().count();
    let mut largest: Option<(usize, Distances)> = None;
    for _ in 0..4 {
        let mut tried = grid.clone();
        tried.set(air().nth(rng.below(all as u32) as usize).ok_or(Unmet::NoRoom)?, Tile::Start);
        let hollow = distances(&tried)?;
        let cells = air().filter(|&cell| hollow.minutes_to(cell).is_some()).count();
        largest = largest.filter(|&(most, _)| most >= cells).or(Some((cells, hollow)));
        if cells * 2 > all {
            break;
        }
    }
    let (_, hollow) = largest.ok_or(Unmet::NoRoom)?;
    let start = rng.best(air().filter_map(|cell| Some((cell, (u32::MAX - cell.floor, hollow.minutes_to(cell)?)))));
    let start = start.ok_or(Unmet::NoRoom)?;
    grid.set(start, Tile::Start);
    Ok(start)
}

/// A shortest way from the start to `end`, by minute. It is traced here, in a fixed order,
/// because which of several equal routes the search gives may change between releases.
fn spine(open: &Distances, end: Cell) -> Vec<Cell> {
    let size = open.dungeon().size();
    let back = |&cell: &Cell| {
        let before = open.minutes_to(cell)?.checked_sub(1)?;
        size.neighbours(cell).find(|&near| open.minutes_to(near) == Some(before))
    };
    let mut spine: Vec<Cell> = std::iter::successors(Some(end), back).collect();
    spine.reverse();
    spine
}

/// Every way to `goal` passes through the cells that lie exactly `depth` minutes from the start.
/// Those of them that touch the goal's side become rock.
fn wall_off(grid: &mut Grid, open: &Distances, depth: u32, goal: Cell) {
    let size = grid.size();
    let mut seen = vec![false; size.cells()];
    let mut waiting = vec![goal];
    while let Some(cell) = waiting.pop() {
        for near in size.neighbours(cell) {
            match open.minutes_to(near) {
                Some(minutes) if minutes == depth => grid.set(near, Tile::Rock),
                Some(minutes) if minutes > depth && !std::mem::replace(&mut seen[size.index(near)], true) => {
                    waiting.push(near)
                }
                _ => {}
            }
        }
    }
}
