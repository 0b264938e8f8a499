//! Makes puzzles of a grade, by changing a small level a little at a time and keeping what makes it deeper or tidier.
//!
//! Work is counted in states and cells, never in time, and no choice uses floating point. So an order gives one level on
//! every machine, though not in every release.

mod daily;
mod litter;
mod merit;
mod order;
mod sketch;
#[cfg(test)]
mod tests;
mod tidiness;

pub(crate) use daily::Daily;
pub(crate) use order::{PIECES, PuzzleOrder};

use std::{
    panic::resume_unwind,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread,
};

use self::{
    litter::{Litter, idle_pieces},
    merit::{LEG, MeritMeter},
    sketch::Sketch,
};
use super::{SeededRng, Unmet};
use crate::{
    dungeon::{Dungeon, Grid, Level, Overlay, Theme},
    search::{Progress, Rating, problems, shortest_escape},
};

/// A round that ends below the grade is followed by another, from a new sketch. The seed's own pieces always can meet it, so
/// they get more rounds than an order that may be impossible.
const ROUNDS_FOR_AN_ORDER: u32 = 24;
const ROUNDS_FOR_A_SEED: u32 = 120;
/// The work of one round, by grade.
const EFFORT: [usize; 3] = [6_000_000, 16_000_000, 30_000_000];
/// How many of a round's best sketches are rated in full.
const MOST_FINALISTS: usize = 6;

/// Rounds are made on every core at once. Each has dice of its own, and the first in their order to succeed gives the
/// puzzle, so the number of cores changes only how long that takes.
pub(crate) fn make_puzzle(order: &PuzzleOrder, progress: &Progress) -> Result<Level, Unmet> {
    make_on_cores(order, thread::available_parallelism().map_or(1, usize::from), progress)
}

fn make_on_cores(order: &PuzzleOrder, cores: usize, progress: &Progress) -> Result<Level, Unmet> {
    order.check()?;
    let is_left_to_the_seed = *order == PuzzleOrder::new(order.seed.clone(), order.grade);
    let next_round = AtomicU32::new(0);
    // No round from this one on is of any use.
    let needless_from = AtomicU32::new(if is_left_to_the_seed { ROUNDS_FOR_A_SEED } else { ROUNDS_FOR_AN_ORDER });
    let take_rounds = |reports: bool| {
        let mut rounds_done = 0;
        loop {
            let round = next_round.fetch_add(1, Relaxed);
            let is_wanted = || round < needless_from.load(Relaxed) && !progress.is_cancelled();
            if !is_wanted() {
                return None;
            }
            let goes_on = |share: f32| {
                // Each round takes most of what is left of the bar, since most orders need few.
                if reports {
                    progress.set_share_done(1.0 - (1.0 - 0.6 * share) * 0.4f32.powi(rounds_done));
                }
                is_wanted()
            };
            if let Some(outcome) = make_round(order, round, goes_on).transpose() {
                needless_from.fetch_min(round + 1, Relaxed);
                return Some((round, outcome));
            }
            rounds_done += 1;
        }
    };
    let outcomes: Vec<(u32, Result<Level, Unmet>)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || take_rounds(core == 0))).collect();
        workers.into_iter().filter_map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    });
    let (_, level) = outcomes.into_iter().min_by_key(|&(round, _)| round).ok_or(Unmet::Grade(order.grade))?;
    let name = format!("{} puzzle {}", order.grade.name(), order.seed);
    let theme = SeededRng::new(&order.seed, 0).pick(&Theme::ALL);
    Ok(Level { name, theme: theme.name().into(), route: Overlay::Hidden, ..level? })
}

/// `goes_on` is told the share of the round that is done.
fn make_round(order: &PuzzleOrder, round: u32, goes_on: impl Fn(f32) -> bool) -> Result<Option<Level>, Unmet> {
    let mut rng = SeededRng::new(&order.seed, 1 + u64::from(round));
    let sketch = Sketch::new(order.workspace(), order.tiles(&mut rng), &mut rng).ok_or(Unmet::NoRoomForPieces)?;
    let finalists = improve(sketch, order, &mut rng, goes_on).into_iter().rev().take(MOST_FINALISTS);
    Ok(finalists.map(|grid| Level::new(order.framed(&grid))).find(|level| meets(level, order)))
}

/// Returns each grid that was the best so far, the best last.
fn improve(mut sketch: Sketch, order: &PuzzleOrder, rng: &mut SeededRng, goes_on: impl Fn(f32) -> bool) -> Vec<Grid> {
    let mut meter = MeritMeter::new(order);
    let effort = EFFORT[order.grade as usize];
    let mut merit = i32::MIN / 2;
    let mut highest = i32::MIN;
    let mut bests = Vec::new();
    while meter.work() < effort && goes_on(meter.work() as f32 / effort as f32) {
        // As a round begins, a change may lose about a leg and still be kept. That falls to nothing.
        let slack = (LEG[order.grade as usize] as u64 * (effort - meter.work()) as u64 / effort as u64) as u32;
        // Mostly small, and now and then large enough to leave a dead end.
        let allowance = rng.below(slack + 4);
        let least = merit - (allowance * rng.within(1..=8) * rng.within(1..=8) / 24) as i32;
        let changed = sketch.changed(rng);
        let grid = changed.grid();
        if let Some(its_merit) = meter.merit(&grid, least) {
            sketch = changed;
            merit = its_merit;
            if merit > highest {
                highest = merit;
                bests.push(grid);
            }
        }
    }
    bests
}

fn meets(level: &Level, order: &PuzzleOrder) -> bool {
    let progress = &Progress::default();
    let Ok(dungeon) = Dungeon::new(level.clone()) else { return false };
    let Ok(Some(rating)) = Rating::of(&dungeon, progress) else { return false };
    let Ok(Some(escape)) = shortest_escape(&dungeon, progress) else { return false };
    let litter = Litter::beside(&dungeon, &escape.route);
    rating.grade() == Some(order.grade)
        && rating.is_lean()
        && order.minutes.as_ref().is_none_or(|wanted| wanted.contains(&rating.minutes))
        && litter.unused_shafts <= 1
        && litter.still_boulders == 0
        && idle_pieces(&dungeon, rating.minutes, progress) == 0
        && problems(level, progress).is_empty()
}
