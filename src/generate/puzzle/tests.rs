use super::*;
use crate::{
    dungeon::{CellLimit, Kind, Size},
    search::{Finding, Grade, findings},
};

fn order(grade: Grade) -> PuzzleOrder {
    PuzzleOrder::new("pinned".into(), grade)
}

fn make(order: &PuzzleOrder) -> Result<Level, Unmet> {
    make_puzzle(order, &Progress::default())
}

fn rating(level: &Level) -> Rating {
    Rating::of(&Dungeon::new(level.clone()).unwrap(), &Progress::default()).unwrap().unwrap()
}

#[test]
fn each_grade_is_met_by_a_lean_puzzle_with_no_warning_and_its_route_hidden() {
    for grade in Grade::ALL {
        let (progress, order) = (Progress::default(), order(grade));
        let level = make_puzzle(&order, &progress).unwrap();
        assert_eq!(
            (rating(&level).grade(), rating(&level).is_lean(), level.route),
            (Some(grade), true, Overlay::Hidden)
        );
        assert!(problems(&level, &Progress::default()).is_empty() && progress.share_done() > 0.5);
        for finding in findings(&Dungeon::new(level).unwrap(), &Progress::default()) {
            assert!(!matches!(finding, Finding::Idle { .. }), "{grade:?}: {finding}");
            assert!(
                !matches!(&finding, Finding::Shafts { ends, are_taken: false } if ends.len() > 1),
                "{grade:?}: {finding}"
            );
        }
    }
}

#[test]
fn a_puzzle_has_the_pieces_the_size_and_the_minutes_that_were_asked_for() {
    use Kind::*;
    let size = Size::new([3, 15, 21], CellLimit::Window).unwrap();
    let asked = PuzzleOrder {
        pieces: [Minotaur, Portals].into(),
        keys: 1,
        size: Some(size),
        minutes: Some(20..=30),
        ..order(Grade::Easy)
    };
    let level = make(&asked).unwrap();
    assert_eq!((level.size(), level.kinds()), (size, [Minotaur, Keys, Doors, Portals].into()));
    assert!((20..=30).contains(&rating(&level).minutes));
}

#[test]
fn what_cannot_make_a_puzzle_is_refused_with_the_cause() {
    let tiny = Size::new([1, 2, 2], CellLimit::Window).ok();
    assert_eq!(make(&PuzzleOrder { pieces: [Kind::Keys].into(), ..order(Grade::Easy) }), Err(Unmet::NothingMoves));
    assert_eq!(make(&PuzzleOrder { size: tiny, ..order(Grade::Easy) }), Err(Unmet::NoRoomForPieces));
    assert_eq!(make(&PuzzleOrder { minutes: Some(3..=5), ..order(Grade::Hard) }), Err(Unmet::Grade(Grade::Hard)));
}

#[test]
fn a_day_has_one_puzzle_which_is_known_again_by_its_name() {
    let [monday, tuesday, sunday] = [4, 5, 10].map(|day| Daily(jiff::civil::date(2027, 1, day)));
    let [first, again, next] = [monday, monday, tuesday].map(|daily| daily.make(&Progress::default()).unwrap());
    assert!(first == again && first.grid != next.grid);
    assert_eq!([monday.grade(), sunday.grade()], [Grade::Easy, Grade::Hard]);
    assert_eq!([first.name.as_str(), "Daily bread"].map(Daily::named), [Some(monday), None]);
}

#[test]
fn any_number_of_cores_makes_the_same_puzzle() {
    let [alone, together] = [1, 5].map(|cores| make_on_cores(&order(Grade::Easy), cores, &Progress::default()));
    assert!(alone.is_ok() && alone == together);
}
