//! Changes of one cell that would make a level deeper. All are sifted by a rough measure, and the best are rated.

use std::mem::discriminant;

use super::{Finding, escapes::Escapes, findings};
use crate::{
    dungeon::{Cell, Direction, Dungeon, Kind, Level, Tile},
    search::{MoveGraph, Progress, Rating, TooLargeToRate, Walker, problems, rating::RAMBLERS},
};

pub(crate) const MOST_STATES_TO_ADVISE: usize = 40_000;
/// The states and walked cells that sifting may take, which is a few seconds.
const MOST_WORK: usize = 1 << 27;
const ROUGH_RAMBLERS: u32 = 40;
const MOST_RATED: usize = 60;
const MOST_OFFERED: usize = 4;
const MOST_OF_A_KIND: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub cell: Cell,
    pub was: Tile,
    pub tile: Tile,
    /// That of the level once it is changed.
    pub rating: Rating,
    pub raises_a_doubt: bool,
    /// It leaves a level that a grade suits.
    pub is_graded: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Suggestions {
    /// The deepest first, but those that raise a doubt last.
    pub best: Vec<Suggestion>,
    pub tried: usize,
    pub possible: usize,
}

/// Legs count most. Halving the ramblers is worth most of a leg, and minutes only part equals.
fn depth(legs: u32, ramblers: u32, minutes: u32) -> f32 {
    legs as f32 - 0.7 * (ramblers as f32 + 4.0).log2() + 0.03 * minutes.min(Rating::MOST_MINUTES) as f32
}

fn depth_of(rating: &Rating) -> f32 {
    depth(rating.legs, rating.ramblers, rating.minutes)
}

/// Whether a change gives depth without making a chore or a dead piece.
fn is_a_gain(before: &Rating, after: &Rating) -> bool {
    let is_deeper =
        depth_of(after) > depth_of(before) + 0.05 || after.minutes > before.minutes.max(Rating::MOST_MINUTES);
    is_deeper
        && after.legs >= before.legs
        && after.grade() >= before.grade()
        && after.peeks <= before.peeks.max(Rating::MOST_PEEKS)
        && after.idle.iter().all(|kind| before.idle.contains(kind))
}

/// A new start or minotaur takes the place of the old one, as in the editor.
pub(crate) fn changed(level: &Level, cell: Cell, tile: Tile) -> Option<Dungeon> {
    let mut changed = level.clone();
    if Tile::ONE_TO_A_LEVEL.contains(&tile) {
        for old in level.grid.find(tile) {
            changed.grid.set(old, Tile::Air);
        }
    }
    changed.grid.set(cell, tile);
    Dungeon::new(changed).ok()
}

/// What may be put in air: the pieces that work alone, and more of those that the level has.
fn palette(level: &Level) -> Vec<Tile> {
    let kinds = level.kinds();
    let has = |kind| kinds.contains(&kind);
    let mut tiles = vec![Tile::Rock, Tile::Start, Tile::Boulder, Tile::Minotaur];
    if has(Kind::Levers) || has(Kind::Plates) {
        tiles.extend([false, true].map(|starts_open| Tile::Gate { starts_open }));
    }
    if has(Kind::Gates) {
        tiles.extend([Tile::Lever, Tile::Plate]);
    }
    tiles.extend(Direction::COMPASS.map(Tile::Current).into_iter().filter(|_| has(Kind::Currents)));
    tiles.extend(has(Kind::Pits).then_some(Tile::Pit));
    tiles.extend(level.grid.features().filter_map(|(_, tile)| match tile {
        Tile::Key(key) => Some(Tile::Door(key)),
        _ => None,
    }));
    tiles
}

/// Those on the shortest escapes come first, since the work may run out.
fn candidates(escapes: &Escapes) -> Vec<(Cell, Tile)> {
    let level = escapes.graph.dungeon.level();
    let usage = escapes.usage();
    let grid = &level.grid;
    let palette = palette(level);
    let mut all = Vec::new();
    for cell in level.size().all_cells() {
        let tiles = match grid.tile(cell) {
            Tile::Rock if level.size().neighbours(cell).any(|near| usage.is_on_an_escape(near)) => &[Tile::Air][..],
            Tile::Rock | Tile::Start | Tile::Exit | Tile::Portal(_) => &[],
            Tile::Air => &palette,
            _ => &[Tile::Air],
        };
        let has_a_drop = grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock;
        all.extend(tiles.iter().filter(|&&tile| tile != Tile::Pit || has_a_drop).map(|&tile| (cell, tile)));
    }
    all.sort_by_key(|&(cell, _)| !usage.is_on_a_shortest_escape(cell));
    all
}

/// Adds what it took to `work`.
fn rough_depth(dungeon: &Dungeon, work: &mut usize, progress: &Progress) -> Option<f32> {
    let graph = MoveGraph::new(dungeon, MOST_STATES_TO_ADVISE, progress);
    // A state costs about as much as eight cells of a walk.
    *work += 8 * graph.as_ref().map_or(MOST_STATES_TO_ADVISE, MoveGraph::count) + dungeon.size().cells();
    let graph = graph.ok()?;
    let minutes = graph.route()?.len() as u32;
    let mut walker = Walker::new(&graph, progress);
    let measures = walker.fewest_legs(u32::MAX).and_then(|legs| Ok((legs, walker.ramblers(ROUGH_RAMBLERS)?)));
    *work += walker.work();
    measures.ok().map(|(legs, ramblers)| depth(legs, ramblers * (RAMBLERS / ROUGH_RAMBLERS), minutes))
}

/// How much the editor would hold against it.
fn objections(dungeon: &Dungeon, progress: &Progress) -> [usize; 2] {
    let doubts = findings(dungeon, progress).into_iter().filter(Finding::is_doubt);
    [problems(dungeon.level(), progress).len(), doubts.map(|doubt| doubt.cells().len()).sum()]
}

/// A level with no way out gets none.
pub(crate) fn suggestions(dungeon: &Dungeon, progress: &Progress) -> Result<Suggestions, TooLargeToRate> {
    let level = dungeon.level();
    let graph = MoveGraph::new(dungeon, MOST_STATES_TO_ADVISE, progress)?;
    let Some((escapes, before)) = Escapes::of(&graph).zip(Rating::of(dungeon, progress)?) else {
        return Ok(Suggestions::default());
    };
    let candidates = candidates(&escapes);
    let mut work = 0;
    let mut sifted = Vec::new();
    let mut found = Suggestions { possible: candidates.len(), ..Suggestions::default() };
    for (cell, tile) in candidates {
        if work > MOST_WORK || progress.is_cancelled() {
            break;
        }
        found.tried += 1;
        progress.set_share_done(0.9 * (found.tried as f32 / found.possible as f32).max(work as f32 / MOST_WORK as f32));
        let depth = changed(level, cell, tile).and_then(|changed| rough_depth(&changed, &mut work, progress));
        sifted.extend(depth.map(|depth| (depth, cell, tile)));
    }
    sifted.sort_by(|a, b| b.0.total_cmp(&a.0));

    found.best = rate_the_best(dungeon, &before, sifted.into_iter().map(|(_, cell, tile)| (cell, tile)), progress);
    Ok(found)
}

/// Changes that raise a doubt fill only the places that others leave.
fn rate_the_best(
    dungeon: &Dungeon,
    before: &Rating,
    changes: impl Iterator<Item = (Cell, Tile)>,
    progress: &Progress,
) -> Vec<Suggestion> {
    let (level, [warnings, doubts]) = (dungeon.level(), objections(dungeon, progress));
    let is_varied = |list: &[Suggestion], cell, tile: Tile| {
        let alike = list.iter().filter(|other| discriminant(&other.tile) == discriminant(&tile));
        list.len() < MOST_OFFERED && alike.count() < MOST_OF_A_KIND && list.iter().all(|other| other.cell != cell)
    };
    let mut clean = Vec::new();
    let mut doubtful = Vec::new();
    let mut tried = 0;
    for (cell, tile) in changes {
        if tried == MOST_RATED || progress.is_cancelled() || !is_varied(&clean, cell, tile) {
            continue;
        }
        tried += 1;
        let Some(changed) = changed(level, cell, tile) else { continue };
        let [new_warnings, new_doubts] = objections(&changed, progress);
        let raises_a_doubt = new_doubts > doubts;
        let list = if raises_a_doubt { &mut doubtful } else { &mut clean };
        if new_warnings <= warnings && is_varied(list, cell, tile) {
            let rating = Rating::of(&changed, progress).ok().flatten().filter(|after| is_a_gain(before, after));
            let was = level.grid.tile(cell);
            list.extend(rating.map(|rating| Suggestion {
                cell,
                was,
                tile,
                rating,
                raises_a_doubt,
                is_graded: Rating::suits(&changed),
            }));
        }
    }
    for list in [&mut clean, &mut doubtful] {
        list.sort_by(|a, b| depth_of(&b.rating).total_cmp(&depth_of(&a.rating)));
    }
    for suggestion in doubtful {
        if is_varied(&clean, suggestion.cell, suggestion.tile) {
            clean.push(suggestion);
        }
    }
    clean
}
