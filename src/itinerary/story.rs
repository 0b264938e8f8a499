//! Why a level takes as long as it does: what every shortest escape must achieve, and where it can go wrong for good.

use std::collections::{HashSet, VecDeque};

use super::Milestone;
use crate::{
    dungeon::{Cell, Direction, Dungeon, State, Tile},
    search::{ExitDistances, Progress, shortest_escape},
};

/// Its minutes are those of the shortest route from the start. A level with no way out has an empty story.
#[derive(Debug, Default)]
pub(crate) struct Story {
    /// Those that every shortest escape has, in the route's order. There are none where the states are too many to hold.
    pub milestones: Vec<Achievement>,
    pub dead_ends: Vec<DeadEnd>,
}

/// A milestone's place in the story.
#[derive(Debug)]
pub(crate) struct Achievement {
    pub milestone: Milestone,
    /// The minute at the end of which the route first has it.
    pub minute: usize,
    /// The shortest escape without it. There is none if every escape needs it.
    pub bypass: Option<Vec<Direction>>,
}

/// A move off the route that is survived, and after which there is no escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    /// How many of the route's moves come before it.
    pub minute: usize,
    pub mistake: Direction,
}

impl Story {
    pub fn of(exit_distances: &ExitDistances, progress: &Progress) -> Self {
        let dungeon = exit_distances.dungeon();
        let mut story = Self::default();
        if dungeon.is_plain() {
            return story;
        }
        let can_compare_escapes = !dungeon.has_heavy_things() || exit_distances.whole_graph().is_some();
        let shortest = exit_distances.verdict().minutes().unwrap_or(0) as usize;
        let mut met = HashSet::new();
        let mut before = dungeon.start();
        for (minute, (_, after)) in exit_distances.route(before).enumerate().take_while(|_| !progress.is_cancelled()) {
            for (mistake, state) in dungeon.moves(before) {
                if exit_distances.knows(state) && exit_distances.minutes_left(state).is_none() {
                    story.dead_ends.push(DeadEnd { minute, mistake });
                }
            }
            for milestone in Milestone::between(dungeon, before, after) {
                if can_compare_escapes && met.insert(milestone) {
                    let bypass = escape_without(milestone, exit_distances, progress);
                    if bypass.as_ref().is_none_or(|moves| moves.len() > shortest) {
                        story.milestones.push(Achievement { milestone, minute: minute + 1, bypass });
                    }
                }
            }
            before = after;
        }
        story
    }
}

fn escape_without(milestone: Milestone, exit_distances: &ExitDistances, progress: &Progress) -> Option<Vec<Direction>> {
    let dungeon = exit_distances.dungeon();
    if let Some(graph) = exit_distances.whole_graph() {
        return graph.route_avoiding(|before, after| Milestone::between(dungeon, before, after).contains(&milestone));
    }
    // With nothing heavy a milestone is a key or a lever, and to go without it is to keep off its cells. That needs
    // only a flood, which is quick at any size.
    let is_its_cell = |cell, tile| {
        milestone == Milestone::Lever(cell) || matches!(tile, Tile::Key(key) if milestone == Milestone::Key(key))
    };
    let barred = dungeon.with_pieces(|cell, tile| if is_its_cell(cell, tile) { Tile::Rock } else { tile })?;
    let escape = shortest_escape(&barred.starting_in(dungeon.start()), progress).ok()??;
    Some(escape.route)
}

/// All that can still happen after some state.
#[derive(Debug, Default)]
pub(crate) struct Prospects {
    pub milestones: HashSet<Milestone>,
    /// Where the player can still stand.
    pub cells: HashSet<Cell>,
}

impl Prospects {
    const MOST_STATES: usize = 1 << 20;

    /// There are none if too much can still move to tell.
    pub fn after(dungeon: &Dungeon, start: State, progress: &Progress) -> Option<Self> {
        let mut prospects = Self::default();
        let mut seen = HashSet::from([start]);
        let mut waiting = VecDeque::from([start]);
        while let Some(before) = waiting.pop_front() {
            if seen.len() > Self::MOST_STATES || progress.is_cancelled() {
                return None;
            }
            prospects.cells.insert(before.cell);
            for (_, after) in dungeon.moves(before) {
                prospects.milestones.extend(Milestone::between(dungeon, before, after));
                if seen.insert(after) {
                    waiting.push_back(after);
                }
            }
        }
        Some(prospects)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;

    use super::*;
    use crate::{
        dungeon::testing::{dungeon, moving_dungeons, puzzle_dungeons, replay, seeded},
        itinerary::Itinerary,
    };

    fn story_of(dungeon: &Dungeon) -> Story {
        Story::of(&ExitDistances::new(dungeon.clone(), &Progress::default()).unwrap(), &Progress::default())
    }

    fn minutes_without_each(story: &Story) -> BTreeMap<String, Option<usize>> {
        story.milestones.iter().map(|each| (each.milestone.to_string(), each.bypass.as_ref().map(Vec::len))).collect()
    }

    /// The names of all that holds in a state, read straight off its cells.
    fn facts(dungeon: &Dungeon, state: State) -> BTreeSet<String> {
        let grid = &dungeon.level().grid;
        let heavy: BTreeMap<Cell, String> =
            dungeon.heavy_things(state).map(|(cell, tile)| (cell, tile.name())).collect();
        let mut facts: BTreeSet<String> = state.keys.iter().map(|key| format!("key {}", key.letter())).collect();
        if grid.tile(state.cell) == Tile::Lever {
            facts.insert(format!("lever {}", state.cell));
        }
        for (&cell, name) in &heavy {
            if grid.tile(cell) == Tile::Plate {
                facts.insert(format!("{name} on plate {cell}"));
            }
            let Some(below) = dungeon.size().neighbour(cell, Direction::Down) else { continue };
            if let Some(support) = heavy.get(&below) {
                facts.insert(format!("{name} on {support}"));
            } else if matches!(grid.tile(below), Tile::Gate { .. }) {
                facts.insert(format!("{name} on gate"));
            }
        }
        facts
    }

    fn achieved(dungeon: &Dungeon, before: State, after: State) -> BTreeSet<String> {
        let mut names = &facts(dungeon, after) - &facts(dungeon, before);
        for floor in 0..dungeon.size().floors() {
            for thing in [Tile::Minotaur, Tile::Boulder] {
                let count = |state| {
                    dungeon.heavy_things(state).filter(|&(at, tile)| at.floor == floor && tile == thing).count()
                };
                if count(after) > count(before) {
                    names.insert(format!("{} falls to floor {floor}", thing.name()));
                }
            }
        }
        names
    }

    fn minutes_from(dungeon: &Dungeon, start: State, without: &str) -> Option<usize> {
        let mut seen = HashSet::from([start]);
        let mut waiting = VecDeque::from([(start, 0)]);
        while let Some((before, minutes)) = waiting.pop_front() {
            if dungeon.is_exit(before.cell) {
                return Some(minutes);
            }
            for (_, after) in dungeon.moves(before) {
                if !seen.contains(&after) && !achieved(dungeon, before, after).contains(without) {
                    seen.insert(after);
                    waiting.push_back((after, minutes + 1));
                }
            }
        }
        None
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn milestones_and_dead_ends_agree_with_a_plain_reading(
            level in prop_oneof![moving_dungeons([3, 3, 4]), moving_dungeons([2, 2, 6]), puzzle_dungeons([2, 3, 5])],
        ) {
            let route = Itinerary::through(&level);
            let mut milestones = BTreeMap::new();
            let mut dead_ends = Vec::new();
            for minute in 0..route.minutes() {
                for name in achieved(&level, route.state_at(minute), route.state_at(minute + 1)) {
                    let minutes = minutes_from(&level, level.start(), &name);
                    if minutes != Some(route.minutes()) {
                        milestones.insert(name, minutes);
                    }
                }
                for (mistake, state) in level.moves(route.state_at(minute)) {
                    if minutes_from(&level, state, "").is_none() {
                        dead_ends.push(DeadEnd { minute, mistake });
                    }
                }
            }
            let story = story_of(&level);
            prop_assert_eq!(minutes_without_each(&story), milestones);
            prop_assert_eq!(&story.dead_ends, &dead_ends);
            for bypass in story.milestones.iter().filter_map(|each| each.bypass.as_ref()) {
                replay(&level, level.start(), bypass);
            }
        }
    }

    #[test]
    fn a_milestone_is_needed_or_has_a_longer_way_round_and_one_that_a_tie_avoids_is_none() {
        let told = |picture| minutes_without_each(&story_of(&dungeon(picture))).into_iter().collect::<Vec<_>>();
        assert_eq!(told("SaAE"), [("key a".into(), None)]);
        assert_eq!(told("SaAE/...."), [("key a".into(), Some(5))]);
        assert_eq!(told("Sa/.E"), []);
        assert_eq!(told("S@_#/#.+E"), [("boulder on plate 0,0,2".into(), None)]);
        assert_eq!(told("Sa#E"), []);
    }

    #[test]
    fn after_a_push_too_far_the_plate_and_the_exit_are_out_of_reach() {
        let level = dungeon("S@_.#/#..+E");
        let lost = Itinerary::new(&level, level.start(), [Direction::East; 2]).last_state();
        let prospects = Prospects::after(&level, lost, &Progress::default()).unwrap();
        assert!(story_of(&level).dead_ends.contains(&DeadEnd { minute: 1, mistake: Direction::East }));
        assert!(prospects.milestones.is_empty());
        assert!(prospects.cells.contains(&Cell::new(0, 1, 2)) && !prospects.cells.contains(&Cell::new(0, 1, 4)));
    }
}
