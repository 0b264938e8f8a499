//! How near a grid is to the puzzle that was ordered.

use super::{
    PuzzleOrder,
    litter::{Litter, idle_pieces},
    tidiness::roughness,
};
use crate::{
    dungeon::{Direction, Dungeon, Grid, Level, Tile},
    search::{Grade, MoveGraph, Progress, Rating, Walker, peeks},
};

/// Both are well below what a puzzle may have, because every change floods them all.
const MOST_STATES: usize = 2000;
const MOST_STATES_WITH_MINOTAUR: usize = 500;
/// The merit of each leg, up to one more than the grade asks. The harder the grade, the more tidiness a leg is worth.
pub(super) const LEG: [i32; 3] = [110, 150, 180];
/// A lever that is pulled more often than this only inflates the legs.
const MOST_PULLS: u32 = 4;
/// How many ramblers are sent out to tell how a thousand would fare.
const SAMPLE: u32 = 24;
/// In cells walked.
const CELL_COST: usize = 3;
const STATE_COST: usize = 5;
const RAMBLER_COST: usize = 250;

pub(super) struct MeritMeter<'a> {
    order: &'a PuzzleOrder,
    work: usize,
}

impl<'a> MeritMeter<'a> {
    pub fn new(order: &'a PuzzleOrder) -> Self {
        Self { order, work: 0 }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// The merit, if it is at least `least`. It starts at 0 and only falls, so the cheap tests come first.
    pub fn merit(&mut self, grid: &Grid, least: i32) -> Option<i32> {
        let grade = self.order.grade;
        let enough = |merit: i32| Some(merit).filter(|&merit| merit >= least);
        let wanted_legs = grade.least_legs() + 1;
        let leg = LEG[grade as usize];
        let no_legs = leg * wanted_legs as i32;
        self.work += grid.size().cells() * CELL_COST;
        let mut merit = enough(-roughness(grid))?;
        let Ok(dungeon) = Dungeon::new(Level::new(grid.clone())) else { return enough(merit - no_legs - 2000) };
        let most_states = if dungeon.has_minotaur() { MOST_STATES_WITH_MINOTAUR } else { MOST_STATES };
        let progress = Progress::default();
        let graph = MoveGraph::new(&dungeon, most_states, &progress);
        self.work += graph.as_ref().map_or(most_states, MoveGraph::count) * STATE_COST;
        let Ok(graph) = graph else { return enough(merit - no_legs - 900) };
        merit -= 20 * unused_cells(&graph);
        let Some(route) = graph.route() else { return enough(merit - no_legs - 600) };
        merit = enough(merit - self.tedium(&dungeon, &route))?;

        let litter = Litter::beside(&dungeon, &route);
        merit = enough(merit - 100 * (litter.unused_shafts.saturating_sub(1) + litter.still_boulders) as i32)?;
        let mut walker = Walker::new(&graph, &progress);
        let legs = walker.fewest_legs(wanted_legs + 3).ok()?;
        self.work += walker.work();
        // With more than that it would be of the next grade.
        let surplus = if grade == Grade::Hard { 0 } else { legs.saturating_sub(wanted_legs + 2) };
        merit = enough(merit - leg * (wanted_legs.saturating_sub(legs) + 2 * surplus) as i32)?;

        let searched = Progress::default();
        let idle = idle_pieces(&dungeon, route.len() as u32, &searched);
        self.work += searched.states() * STATE_COST;
        merit = enough(merit - 140 * idle as i32)?;

        self.work += SAMPLE as usize * RAMBLER_COST;
        let too_many = walker.ramblers(SAMPLE).ok()?.saturating_sub(SAMPLE * grade.most_ramblers() / 2000);
        enough(merit - 75 * (2 * too_many + 1).ilog2() as i32)
    }

    /// Long walks, peeks and pulls make a chore. So does a route that leaves a floor out.
    fn tedium(&self, dungeon: &Dungeon, route: &[Direction]) -> i32 {
        let mut state = dungeon.start();
        let mut pulls = 0u32;
        let mut floors = 1u32 << dungeon.start().cell.floor;
        for &direction in route {
            let next = dungeon.step(state, direction).unwrap_or(state);
            (state, pulls, floors) =
                (next, pulls + u32::from(next.lever != state.lever), floors | 1 << next.cell.floor);
        }
        let minutes = route.len() as u32;
        let wanted = self.order.minutes.clone().unwrap_or(0..=16 + 5 * self.order.grade.least_legs() / 2);
        let amiss =
            wanted.start().saturating_sub(minutes) + minutes.saturating_sub(*wanted.end().min(&Rating::MOST_MINUTES));
        let unvisited = dungeon.size().floors() - floors.count_ones();
        (14 * amiss + 120 * (peeks(route).saturating_sub(1) + pulls.saturating_sub(MOST_PULLS) + unvisited)) as i32
    }
}

/// The open cells that nothing ever enters.
fn unused_cells(graph: &MoveGraph) -> i32 {
    let dungeon = &graph.dungeon;
    let size = graph.dungeon.size();
    let mut is_used: Vec<bool> =
        dungeon.level().grid.symbols().iter().map(|&symbol| symbol == Tile::Rock.symbol()).collect();
    for &state in graph.states() {
        is_used[size.index(state.cell)] = true;
        for (cell, _) in dungeon.heavy_things(state) {
            is_used[size.index(cell)] = true;
        }
    }
    is_used.into_iter().filter(|&is_used| !is_used).count() as i32
}
