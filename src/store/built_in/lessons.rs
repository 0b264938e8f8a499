//! What each level of `levels/lessons` begins by showing.

use crate::search::Algorithm::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub title: &'static str,
    /// With none, all four race.
    pub algorithm: Option<Algorithm>,
}

const LESSONS: [Lesson; 6] = [
    Lesson { title: "The First Touch Is the Shortest", algorithm: Some(BreadthFirst) },
    Lesson { title: "Where Depth-First Is Wrong", algorithm: Some(DepthFirst) },
    Lesson { title: "Where Recursion Explodes", algorithm: Some(EveryPath) },
    Lesson { title: "Where A* Helps", algorithm: None },
    Lesson { title: "Where A* Does Not Help", algorithm: None },
    Lesson { title: "A Key Makes a New Wave", algorithm: Some(BreadthFirst) },
];

impl Lesson {
    /// As "2 of 6".
    pub fn place(self) -> String {
        format!("{} of {}", LESSONS.iter().take_while(|&&lesson| lesson != self).count() + 1, LESSONS.len())
    }

    pub fn named(title: &str) -> Option<Self> {
        LESSONS.into_iter().find(|lesson| lesson.title == title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::Dungeon, search::Exploration, store::built_in_packs};

    #[test]
    fn each_lesson_shows_what_its_title_says_and_is_small_enough_to_step_through() {
        let pack = built_in_packs().into_iter().find(|pack| pack.name == "Lessons").unwrap();
        assert_eq!(
            Vec::from_iter(pack.entries.iter().map(|entry| entry.title.as_str())),
            LESSONS.map(|lesson| lesson.title)
        );
        let dungeons = Vec::from_iter(pack.entries.into_iter().map(|entry| Dungeon::new(entry.level).unwrap()));
        let [touch, wrong, explodes, helps, misled, key] =
            std::array::from_fn(|lesson| Algorithm::ALL.map(|algorithm| Exploration::of(&dungeons[lesson], algorithm)));
        assert!([&touch, &wrong, &explodes, &helps, &misled, &key].iter().all(|[breadth, ..]| breadth.steps() <= 45));
        assert!(touch[1].minutes() > touch[0].minutes());
        assert!(
            wrong[1].minutes() >= wrong[0].minutes().map(|shortest| shortest * 3)
                && wrong[1].steps() > wrong[0].steps()
        );
        assert!(explodes[2].steps() > explodes[0].steps() * 50 && !explodes[2].capped);
        assert!(helps[3].steps() * 3 < helps[0].steps() && helps[1].minutes() > helps[0].minutes());
        assert_eq!(misled[3].steps(), misled[0].steps());
        assert_eq!(key[0].visits_to(key[0].state(0).cell).len(), 2);
    }
}
