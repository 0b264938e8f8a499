//! Changes of one cell that give a level what it most lacks: a way out, an idea that cannot be skipped, or depth.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Itinerary, Story};
use crate::{
    dungeon::{Cell, Dungeon, Tile},
    search::{
        ExitDistances, Grade, MOST_STATES_TO_ADVISE, MoveGraph, Progress, Rating, TooLargeToRate, changed, suggestions,
    },
};

const MOST_OFFERED: usize = 4;
/// The states of all the levels that are tried for one purpose, which take a second or two.
const MOST_WORK: usize = 1 << 23;
/// A story costs about as much as this many searches.
const SEARCHES_A_STORY: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub cell: Cell,
    pub was: Tile,
    pub tile: Tile,
    /// Of the shortest escape, once it is made.
    pub minutes: u32,
    pub gain: Gain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gain {
    WayOut,
    ClosesBypass,
    LongerRoute,
    Deeper { grade: Option<Grade>, raises_a_doubt: bool },
}

#[derive(Debug, Default)]
pub(crate) struct Advice {
    pub changes: Vec<Change>,
    /// There was not time to try every change.
    pub is_partial: bool,
}

pub(crate) fn advice(dungeon: &Dungeon, progress: &Progress) -> Result<Advice, TooLargeToRate> {
    let graph = MoveGraph::new(dungeon, MOST_STATES_TO_ADVISE, progress)?;
    let mut adviser = Adviser { dungeon, states: graph.count(), progress, advice: Advice::default() };
    let Some(moves) = graph.route() else {
        adviser.open_a_way(&graph);
        return Ok(adviser.advice);
    };
    let route = Itinerary::new(dungeon, dungeon.start(), moves);
    adviser.close_bypasses(&route);
    // Depth is worth nothing while the idea can be skipped.
    if !adviser.advice.changes.is_empty() {
        return Ok(adviser.advice);
    }
    if Rating::suits(dungeon) {
        adviser.deepen()?;
    } else {
        adviser.lengthen(&route);
    }
    Ok(adviser.advice)
}

struct Adviser<'a> {
    dungeon: &'a Dungeon,
    states: usize,
    progress: &'a Progress,
    advice: Advice,
}

impl Adviser<'_> {
    /// Tries each change for as long as there is time, and offers the best that `is_a_gain` takes. The longest escape is
    /// the best, since it leaves most of the level in play.
    fn offer(&mut self, changes: Vec<(Cell, Tile)>, gain: Gain, is_a_gain: impl Fn(Dungeon, u32) -> bool) {
        let level = self.dungeon.level();
        let searches = if gain == Gain::ClosesBypass { SEARCHES_A_STORY } else { 1 };
        let mut work = 0;
        let mut gains = Vec::new();
        for (cell, tile) in changes {
            if work > MOST_WORK || self.progress.is_cancelled() {
                self.advice.is_partial = true;
                break;
            }
            let Some(after) = changed(level, cell, tile) else { continue };
            let graph = MoveGraph::new(&after, MOST_STATES_TO_ADVISE, self.progress).ok();
            work += searches * graph.as_ref().map_or(MOST_STATES_TO_ADVISE, |graph| graph.count().max(self.states));
            if let Some(minutes) = graph.and_then(|graph| graph.route()).map(|route| route.len() as u32)
                && is_a_gain(after, minutes)
            {
                gains.push(Change { cell, was: level.grid.tile(cell), tile, minutes, gain });
            }
        }
        gains.sort_by_key(|change| (Reverse(change.minutes), change.was == Tile::Air));
        // Every cell of one corridor does the same.
        gains.dedup_by(|next, kept| next.minutes == kept.minutes && gain == Gain::LongerRoute);
        self.advice.changes.extend(gains.into_iter().take(MOST_OFFERED));
    }

    /// Digs, and pieces taken away. Those beside where the player can get to come first.
    fn open_a_way(&mut self, graph: &MoveGraph) {
        let grid = &self.dungeon.level().grid;
        let size = grid.size();
        let reached: BTreeSet<Cell> = graph.states().iter().map(|state| state.cell).collect();
        let can_go = |&cell: &Cell| match grid.tile(cell) {
            Tile::Rock => size.neighbours(cell).any(|near| grid.tile(near) != Tile::Rock),
            tile => !tile.is_plain(),
        };
        let mut cells: Vec<Cell> = size.all_cells().filter(can_go).collect();
        cells.sort_by_key(|&cell| !size.neighbours(cell).any(|near| reached.contains(&near)));
        self.offer(cells.into_iter().map(|cell| (cell, Tile::Air)).collect(), Gain::WayOut, |_, _| true);
    }

    /// Walls across a bypass, and pieces taken away, that leave the escape and its milestones as they are.
    fn close_bypasses(&mut self, route: &Itinerary) {
        let progress = self.progress;
        let story_of = |dungeon: Dungeon| {
            ExitDistances::new(dungeon, progress).ok().map(|exit_distances| Story::of(&exit_distances, progress))
        };
        let Some(story) = story_of(self.dungeon.clone()) else { return };
        let mut cells = BTreeSet::new();
        for bypass in story.milestones.iter().filter_map(|each| each.bypass.clone()) {
            let way = Itinerary::new(self.dungeon, self.dungeon.start(), bypass);
            cells.extend(way.steps().iter().map(|step| step.entered));
        }
        let needed = |story: &Story| story.milestones.iter().filter(|each| each.bypass.is_none()).count();
        let closes_one = |after: Dungeon, minutes: u32| {
            let keeps_the_idea = |after: &Story| {
                story.milestones.iter().all(|each| after.milestones.iter().any(|kept| kept.milestone == each.milestone))
            };
            minutes as usize == route.minutes()
                && story_of(after).is_some_and(|after| keeps_the_idea(&after) && needed(&after) > needed(&story))
        };
        let change = |cell| match self.dungeon.level().grid.tile(cell) {
            Tile::Air => Some((cell, Tile::Rock)),
            tile => (!tile.is_plain()).then_some((cell, Tile::Air)),
        };
        self.offer(cells.into_iter().filter_map(change).collect(), Gain::ClosesBypass, closes_one);
    }

    /// In a maze: walls across the route.
    fn lengthen(&mut self, route: &Itinerary) {
        let grid = &self.dungeon.level().grid;
        let cells: BTreeSet<Cell> = route.steps().iter().map(|step| step.entered).collect();
        let walls = cells.into_iter().filter(|&cell| grid.tile(cell) == Tile::Air).map(|cell| (cell, Tile::Rock));
        self.offer(walls.collect(), Gain::LongerRoute, |_, minutes| minutes as usize > route.minutes());
    }

    fn deepen(&mut self) -> Result<(), TooLargeToRate> {
        let found = suggestions(self.dungeon, self.progress)?;
        self.advice.is_partial |= found.tried < found.possible;
        for each in found.best {
            let gain = Gain::Deeper {
                grade: each.rating.grade().filter(|_| each.is_graded),
                raises_a_doubt: each.raises_a_doubt,
            };
            self.advice.changes.push(Change {
                cell: each.cell,
                was: each.was,
                tile: each.tile,
                minutes: each.rating.minutes,
                gain,
            });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn offered(picture: &str, gain: Gain) -> Vec<([u32; 2], Tile, u32)> {
        let changes = advice(&dungeon(picture), &Progress::default()).unwrap().changes;
        let told = |change: &Change| ([change.cell.row, change.cell.column], change.tile, change.minutes);
        changes.iter().filter(|change| change.gain == gain).map(told).collect()
    }

    #[test]
    fn a_level_that_traps_is_offered_a_dig_or_a_piece_less_and_the_longest_way_first() {
        assert_eq!(offered("S#E/.A.", Gain::WayOut), [([1, 1], Tile::Air, 4), ([0, 1], Tile::Air, 2)]);
    }

    #[test]
    fn a_bypass_is_closed_by_taking_its_lever_or_walling_it_off() {
        let walls = [[0, 1], [0, 2], [1, 3]].map(|cell| (cell, Tile::Rock, 4));
        assert_eq!(
            offered("L..S@_#/###..+E", Gain::ClosesBypass),
            [([0, 0], Tile::Air, 4), walls[0], walls[1], walls[2]]
        );
    }

    #[test]
    fn a_plain_maze_is_offered_only_walls_that_lengthen_its_route() {
        let maze = "S.E/.#./...";
        assert_eq!(offered(maze, Gain::LongerRoute), [([0, 1], Tile::Rock, 6)]);
        assert_eq!(advice(&dungeon(maze), &Progress::default()).unwrap().changes.len(), 1);
    }
}
