//! Ramblers: players with no plan. Each runs errands, to an exit, to something of interest or to anywhere, and after
//! each perhaps waits or pushes. The dice are fixed, so their count is exact.

use super::{TooLargeToRate, Walker, walks::Reached};
use crate::{
    dungeon::{Cell, Direction, Dungeon, State, Tile},
    search::graph::ORDER,
};

const ERRANDS: usize = 100;
/// Plans are kept for use again until they hold this many cells.
const MOST_KEPT: usize = 1 << 22;

/// Knuth's 64-bit linear congruential generator.
struct FixedDice(u64);

impl FixedDice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// Where a rambler may go from one state.
#[derive(Clone)]
struct Plan {
    anywhere: Vec<Reached>,
    /// The places in that list of the exits, and of what is of interest.
    aims: [Vec<usize>; 2],
}

impl Plan {
    fn new(dungeon: &Dungeon, state: &State, anywhere: &[Reached]) -> Self {
        let is_of_interest = |cell| match dungeon.level().grid.tile(cell) {
            Tile::Lever | Tile::Plate => true,
            Tile::Key(key) if !state.keys.has(key) => true,
            _ => dungeon.size().beside(cell).any(|beside| dungeon.holds_boulder(state, beside)),
        };
        let places =
            |test: &dyn Fn(Cell) -> bool| (0..anywhere.len()).filter(|&place| test(anywhere[place].cell)).collect();
        Self { anywhere: anywhere.to_vec(), aims: [places(&|cell| dungeon.is_exit(cell)), places(&is_of_interest)] }
    }

    /// The moves of one errand, the last first.
    fn errand(&self, rng: &mut FixedDice) -> impl Iterator<Item = Direction> {
        let goal = match self.aims.get(rng.below(3)).filter(|aims| !aims.is_empty()) {
            Some(aims) => aims[rng.below(aims.len())],
            None => rng.below(self.anywhere.len()),
        };
        let back = std::iter::successors(Some(goal), |&place| Some(self.anywhere[place].before as usize));
        back.take_while(|&place| place > 0).map(|place| self.anywhere[place].by)
    }
}

impl Walker<'_> {
    /// How many of `tries` ramblers escape, at any cost in minutes.
    pub fn ramblers(&mut self, tries: u32) -> Result<u32, TooLargeToRate> {
        let graph = self.graph;
        let mut rng = FixedDice(1);
        let (mut plans, mut kept): (Vec<Option<Box<Plan>>>, _) = (vec![None; graph.count()], 0);
        let mut moves = Vec::new();
        let mut escapes = 0;
        for _ in 0..tries {
            let mut at = 0;
            for _ in 0..ERRANDS {
                if graph.has_escaped(at) {
                    break;
                } else if kept > MOST_KEPT {
                    plans.fill(None);
                    kept = 0;
                }
                let plan = match &mut plans[at] {
                    Some(plan) => plan,
                    unmade => {
                        self.walk_from(at)?;
                        kept += self.reached.len();
                        unmade.insert(Plan::new(&graph.dungeon, &graph.states()[at], &self.reached).into())
                    }
                };
                moves.splice(.., plan.errand(&mut rng));
                while let Some(to) = moves.pop().and_then(|direction| graph.after(at, direction)) {
                    at = to;
                }
                moves.splice(.., ORDER.into_iter().filter(|&direction| graph.is_deed(at, direction)));
                if !moves.is_empty()
                    && let Some(&deed) = moves.get(rng.below(moves.len() + 1))
                {
                    at = graph.after(at, deed).unwrap_or(at);
                    at = if rng.below(2) == 1 { graph.repeats(at, deed).last().unwrap_or(at) } else { at };
                }
            }
            escapes += u32::from(graph.has_escaped(at));
        }
        Ok(escapes)
    }
}
