//! What each level of `levels/lessons` shows.

use crate::search::Algorithm::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub title: &'static str,
    /// Those that it is about. It begins with the first.
    pub searches: &'static [Algorithm],
    /// It shows where each cell was reached from, and ends by following that back.
    pub reads_route_back: bool,
}

const fn lesson(title: &'static str, searches: &'static [Algorithm]) -> Lesson {
    Lesson { title, searches, reads_route_back: false }
}

const LESSONS: [Lesson; 8] = [
    lesson("The First Touch Is the Shortest", &[BreadthFirst]),
    Lesson { reads_route_back: true, ..lesson("Reading the Route Back", &[BreadthFirst]) },
    lesson("The Third Dimension", &[BreadthFirst]),
    lesson("Where Depth-First Is Wrong", &[DepthFirst, BreadthFirst]),
    lesson("Where Recursion Explodes", &[EveryPath, BreadthFirst]),
    lesson("Where A* Helps", &[AStar, BreadthFirst]),
    lesson("Where A* Does Not Help", &[AStar, BreadthFirst]),
    lesson("A Key Makes a New Wave", &[BreadthFirst]),
];

impl Lesson {
    pub const COUNT: usize = LESSONS.len();

    /// From 1.
    pub fn number(self) -> usize {
        LESSONS.iter().take_while(|&&lesson| lesson != self).count() + 1
    }

    pub fn named(title: &str) -> Option<Self> {
        LESSONS.into_iter().find(|lesson| lesson.title == title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{Dungeon, testing::dungeon},
        search::Exploration,
        store::built_in_packs,
    };

    #[test]
    fn each_lesson_shows_what_its_title_says_and_is_small_enough_to_step_through() {
        let pack = built_in_packs().into_iter().find(|pack| pack.name == "Lessons").unwrap();
        assert_eq!(
            Vec::from_iter(pack.entries.iter().map(|entry| entry.title.as_str())),
            LESSONS.map(|lesson| lesson.title)
        );
        let dungeons = Vec::from_iter(pack.entries.into_iter().map(|entry| Dungeon::new(entry.level).unwrap()));
        let all =
            std::array::from_fn(|lesson| Algorithm::ALL.map(|algorithm| Exploration::of(&dungeons[lesson], algorithm)));
        assert!(all.iter().all(|[breadth, ..]| breadth.steps() <= 45));
        let [touch, _, third, wrong, explodes, helps, misled, key] = all;
        assert!(touch[1].minutes() > touch[0].minutes());
        let ground_floor = Vec::from_iter(dungeons[2].level().grid.floors().next().unwrap()).join("/");
        assert_eq!(Exploration::of(&dungeon(&ground_floor), BreadthFirst).minutes(), Some(10));
        assert_eq!(third[0].minutes(), Some(6));
        assert!(
            wrong[1].minutes() >= wrong[0].minutes().map(|shortest| shortest * 3)
                && wrong[1].steps() > wrong[0].steps()
        );
        assert!(explodes[2].steps() > explodes[0].steps() * 50 && !explodes[2].capped);
        assert!(helps[3].steps() * 3 < helps[0].steps());
        assert_eq!(misled[3].steps(), misled[0].steps());
        assert_eq!(key[0].visits_to(key[0].state(0).cell).len(), 2);
    }
}
