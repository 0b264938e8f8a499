//! Makes puzzles of a grade, by changing a small level a little at a time and keeping what makes it deeper or tidier.
//!
//! Work is counted in states and cells, never in time, and no choice uses floating point. So an order gives one level on
//! every machine, though not in every release.

mod daily;
mod merit;
mod order;
mod sketch;
#[cfg(test)]
mod tests;
mod tidiness;

pub(crate) use daily::Daily;
pub(crate) use order::{PIECES, PuzzleOrder};

use self::{
    merit::{LEG, MeritMeter},
    sketch::Sketch,
};
use super::{Dice, Unmet};
use crate::{
    dungeon::{Dungeon, Grid, Level, Overlay, Theme},
    search::{Progress, Rating, problems},
};

/// A round that ends below the grade is followed by another, from a new sketch. The seed's own pieces always can meet it, so
/// they get more rounds than an order that may be impossible.
const ROUNDS_FOR_AN_ORDER: i32 = 12;
const ROUNDS_FOR_A_SEED: i32 = 60;
/// The work of one round, by grade.
const EFFORT: [usize; 3] = [6_000_000, 16_000_000, 30_000_000];
/// How many of a round's best sketches are rated in full.
const MOST_FINALISTS: usize = 6;

pub(crate) fn make_puzzle(order: &PuzzleOrder, progress: &Progress) -> Result<Level, Unmet> {
    order.check()?;
    let mut dice = Dice::new(&order.seed, 0);
    let theme = dice.pick(&Theme::ALL);
    let is_left_to_the_seed = *order == PuzzleOrder::new(order.seed.clone(), order.grade);
    let rounds = if is_left_to_the_seed { ROUNDS_FOR_A_SEED } else { ROUNDS_FOR_AN_ORDER };
    for round in (0..rounds).take_while(|_| !progress.is_cancelled()) {
        let sketch = Sketch::new(order.workspace(), order.tiles(&mut dice), &mut dice).ok_or(Unmet::NoRoomForPieces)?;
        // Each round takes most of what is left of the bar, since most orders need only one.
        let report = |share: f32| progress.set_share_done(1.0 - (1.0 - 0.7 * share) * 0.3f32.powi(round));
        let finalists = improve(sketch, order, &mut dice, progress, report).into_iter().rev().take(MOST_FINALISTS);
        if let Some(level) = finalists.map(|grid| Level::new(order.framed(&grid))).find(|level| meets(level, order)) {
            let name = format!("{} puzzle {}", order.grade.name(), order.seed);
            return Ok(Level { name, theme: theme.name().into(), route: Overlay::Hidden, ..level });
        }
    }
    Err(Unmet::Grade(order.grade))
}

/// Returns each grid that was the best so far, the best last.
fn improve(
    mut sketch: Sketch,
    order: &PuzzleOrder,
    dice: &mut Dice,
    progress: &Progress,
    report: impl Fn(f32),
) -> Vec<Grid> {
    let (mut meter, effort) = (MeritMeter::new(order), EFFORT[order.grade as usize]);
    let (mut merit, mut highest, mut bests) = (i32::MIN / 2, i32::MIN, Vec::new());
    while meter.work() < effort && !progress.is_cancelled() {
        report(meter.work() as f32 / effort as f32);
        // As a round begins, a change may lose about a leg and still be kept. That falls to nothing.
        let slack = (LEG[order.grade as usize] as u64 * (effort - meter.work()) as u64 / effort as u64) as u32;
        // Mostly small, and now and then large enough to leave a dead end.
        let allowance = dice.below(slack + 4);
        let least = merit - (allowance * dice.within(1..=8) * dice.within(1..=8) / 24) as i32;
        let changed = sketch.changed(dice);
        let grid = changed.grid();
        if let Some(its_merit) = meter.merit(&grid, least) {
            (sketch, merit) = (changed, its_merit);
            if merit > highest {
                highest = merit;
                bests.push(grid);
            }
        }
    }
    bests
}

fn meets(level: &Level, order: &PuzzleOrder) -> bool {
    let rating =
        Dungeon::new(level.clone()).ok().and_then(|dungeon| Rating::of(&dungeon, &Progress::default()).ok().flatten());
    rating.is_some_and(|rating| {
        rating.grade() == Some(order.grade)
            && rating.is_lean()
            && order.minutes.as_ref().is_none_or(|wanted| wanted.contains(&rating.minutes))
    }) && problems(level, &Progress::default()).is_empty()
}
