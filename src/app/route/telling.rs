//! A level's story, put into words for the strip.

use std::ops::Range;

use crate::{
    dungeon::Tile,
    itinerary::{Itinerary, Milestone, SegmentKind, Story, find_bypasses, straight_walk},
    say::{self, Message, Said},
    search::{ExitDistances, Finding, Progress, weigh_pieces},
};

/// A route of more segments than this is no puzzle to be told one at a time.
const MOST_SEGMENTS: usize = 200;

pub(crate) struct Telling {
    pub story: Story,
    /// The milestones, and the lures and the pushes that come after the last of them.
    pub stops: Vec<StoryStop>,
    segments: Vec<(Range<usize>, Message)>,
    /// The walk that would be shortest if nothing moved, in a level where things do.
    pub straight: Option<Itinerary>,
    /// What the level would take without each of its pieces.
    pub pieces: Vec<Finding>,
}

/// A named place on the strip.
#[derive(Debug, PartialEq)]
pub(crate) struct StoryStop {
    pub minute: usize,
    pub piece: Tile,
    pub words: Message,
    /// Its number among the story's milestones, if it is one.
    pub milestone: Option<usize>,
}

impl Telling {
    /// There is none for a plain maze, or for a route other than the shortest.
    pub fn of(route: &Itinerary, exit_distances: &ExitDistances, progress: &Progress) -> Option<Self> {
        let dungeon = exit_distances.dungeon();
        if dungeon.is_plain()
            || !exit_distances.route(dungeon.start()).map(|(direction, _)| direction).eq(route.moves())
        {
            return None;
        }
        let story = Story::of(exit_distances, progress);
        let mut stops = Vec::new();
        for (number, each) in story.milestones.iter().enumerate() {
            let words = milestone_among(&story, number);
            stops.push(StoryStop {
                minute: each.minute,
                piece: each.milestone.piece(),
                words,
                milestone: Some(number),
            });
        }
        let mut telling = Self { story, stops, segments: Vec::new(), straight: None, pieces: Vec::new() };
        if dungeon.has_moving_parts() {
            telling.tell_segments(route);
            telling.straight = straight_walk(dungeon, progress);
            telling.pieces = weigh_pieces(dungeon, route.minutes() as u32, exit_distances.states(), progress);
            find_bypasses(&mut telling.pieces, exit_distances, &telling.story, progress);
        }
        Some(telling)
    }

    fn tell_segments(&mut self, route: &Itinerary) {
        let last_milestone = self.story.milestones.iter().map(|each| each.minute).max().unwrap_or(0);
        for segment in route.segments().take(MOST_SEGMENTS) {
            let (words, piece) = match route.kind_of(&segment) {
                SegmentKind::Lure(way) => (say::milestones::lure(way), Tile::Minotaur),
                SegmentKind::Push(way) => (say::milestones::push(way), Tile::Boulder),
                SegmentKind::Escape => (say::milestones::make_for_the_exit(), Tile::Exit),
                SegmentKind::Walk => continue,
            };
            if segment.minutes.start >= last_milestone && piece != Tile::Exit {
                // The same thing twice in a row is one stop.
                self.stops.pop_if(|last| last.words == words);
                self.stops.push(StoryStop {
                    minute: segment.minutes.end,
                    piece,
                    words: words.clone(),
                    milestone: None,
                });
            }
            self.segments.push((segment.minutes, words));
        }
        if let Some(minute) = route.minotaur_is_stuck_from()
            && self.story.milestones.is_empty()
        {
            self.stops.push(StoryStop {
                minute,
                piece: Tile::Minotaur,
                words: say::milestones::he_is_stuck(),
                milestone: None,
            });
            self.stops.sort_by_key(|stop| stop.minute);
        }
    }

    /// What the route is about from a minute on, if that is more than walking.
    pub fn aim_at(&self, minute: usize) -> Option<&Message> {
        self.segments.iter().find(|(minutes, _)| minutes.contains(&minute)).map(|(_, words)| words)
    }
}

/// One of a story's milestones, in words that tell it from the others.
pub(crate) fn milestone_among(story: &Story, number: usize) -> Message {
    let follows_a_plate = story.milestones[..number].iter().any(|each| each.milestone.piece() == Tile::Plate);
    match story.milestones[number].milestone {
        Milestone::OnPlate { thing: Tile::Boulder, .. } if follows_a_plate => {
            say::milestones::boulder_on_another_plate()
        }
        Milestone::Falls { thing: Tile::Minotaur, floor } => say::milestones::minotaur_falls_to(floor),
        Milestone::Falls { floor, .. } => say::milestones::boulder_falls_to(floor),
        milestone => milestone.said(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Direction, testing::dungeon};

    fn stops(picture: &str) -> Vec<(usize, String)> {
        let level = dungeon(picture);
        let exit_distances = ExitDistances::new(level.clone(), &Progress::default()).unwrap();
        let telling = Telling::of(&Itinerary::through(&level), &exit_distances, &Progress::default()).unwrap();
        telling.stops.into_iter().map(|stop| (stop.minute, stop.words.to_string())).collect()
    }

    #[test]
    fn a_level_is_told_by_its_milestones_or_else_by_its_lures_and_pushes() {
        assert_eq!(stops("S@_#/#.+E"), [(1, "A boulder holds a plate".into())]);
        assert_eq!(stops("S@../##E#"), [(2, "Push a boulder east".into())]);
    }

    #[test]
    fn a_push_that_is_still_needed_after_the_last_milestone_is_told_too() {
        assert_eq!(stops("SaA.@../#####E#"), [(1, "Take the key".into()), (5, "Push a boulder east".into())]);
    }

    #[test]
    fn a_longer_route_has_no_story() {
        let level = dungeon("SaAE/....");
        let exit_distances = ExitDistances::new(level.clone(), &Progress::default()).unwrap();
        let longer = Itinerary::new(&level, level.start(), Direction::read_all("SEEEN").unwrap());
        assert!(Telling::of(&longer, &exit_distances, &Progress::default()).is_none());
    }

    #[test]
    fn lures_end_with_the_minotaur_stuck() {
        let words: Vec<String> =
            stops("#######/#...ME#/##.#..#/####..#/#.S...#/#######").into_iter().map(|stop| stop.1).collect();
        assert_eq!(words, ["Lure him west", "He is stuck"]);
    }
}
