//! The question that a pupil is asked, and what is said of the last answer.

use bevy_egui::egui::{Color32, Painter, Rect, Stroke, StrokeKind};

use super::{JUST_ADDED, SlideTargets, cards::name_of};
use crate::{
    app::{
        art::palette::*,
        widgets::{bold, paint_wrapped, regular},
    },
    dungeon::Cell,
    say,
    search::{Ask, Guess, Mistake, Quiz, Remark, Snapshot},
};

/// It lies under the code, where a step is otherwise told. Returns where its words end.
pub(super) fn paint_question(painter: &Painter, room: Rect, quiz: &Quiz, snapshot: &Snapshot) -> f32 {
    let end = paint_wrapped(painter, room, question(quiz, snapshot), bold(16.0), PLAYER);
    let has_more_to_add = quiz.ask() == Some(Ask::Add) && !quiz.picked.is_empty();
    let (words, colour) = match quiz.remark.filter(|_| quiz.ask().is_some()) {
        None => return end,
        Some(Remark::Right) if has_more_to_add => (say::quiz::right_and_more().into(), EXIT),
        Some(remark) => tell(remark, snapshot),
    };
    paint_wrapped(painter, room.with_min_y(end + 5.0), words, regular(14.0), colour)
}

/// Outlines the cells that have been picked, and crosses out a wrong one.
pub(super) fn mark_guesses(painter: &Painter, targets: &SlideTargets, quiz: &Quiz) {
    for square in quiz.picked.iter().filter_map(|&cell| targets.square(cell)) {
        let stroke = Stroke::new((square.width() * 0.07).max(2.0), JUST_ADDED);
        painter.rect(square, 0, JUST_ADDED.gamma_multiply(0.3), stroke, StrokeKind::Inside);
    }
    if let Some(Remark::Wrong(Guess::Cell(cell), _)) = quiz.remark
        && let Some(square) = targets.square(cell)
    {
        let stroke = Stroke::new((square.width() * 0.06).max(2.0), DANGER);
        painter.rect_stroke(square, 0, stroke, StrokeKind::Inside);
        let cross = Rect::from_center_size(square.lerp_inside([0.78, 0.78]), square.size() * 0.18);
        painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
        painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
    }
}

fn question(quiz: &Quiz, snapshot: &Snapshot) -> String {
    let cell = name_of(snapshot.in_hand.cell, snapshot);
    let has_floors = snapshot.search.dungeon().size().floors() > 1;
    match quiz.ask() {
        Some(Ask::Take) => say::quiz::ask_take().into(),
        Some(Ask::Add) => say::quiz::ask_add(cell),
        Some(Ask::Distance) => say::quiz::ask_distance().into(),
        Some(Ask::Enter) if has_floors => say::quiz::ask_enter_with_floors().into(),
        Some(Ask::Enter) => say::quiz::ask_enter().into(),
        Some(Ask::Return) => say::quiz::ask_return(cell),
        Some(Ask::Parent) => say::quiz::ask_parent(cell),
        None => match snapshot.search.minutes() {
            Some(minutes) => say::quiz::finished(minutes, quiz.mistakes),
            None => say::quiz::finished_trapped(quiz.mistakes),
        },
    }
}

fn tell(remark: Remark, snapshot: &Snapshot) -> (String, Color32) {
    let name = |cell: Cell| name_of(cell, snapshot);
    let mistake = match remark {
        Remark::Right => return (say::quiz::right().into(), EXIT),
        Remark::Tie(taken) => {
            return (say::quiz::tie(name(taken)), EXIT);
        }
        Remark::Shown(Guess::Cell(cell)) => return (say::quiz::shown(name(cell)), TEXT),
        Remark::Shown(Guess::Distance(distance)) => return (say::quiz::shown(distance), TEXT),
        Remark::Shown(Guess::NoMore) => return (say::quiz::shown_none().into(), TEXT),
        Remark::Wrong(_, mistake) => mistake,
    };
    let why = match mistake {
        Mistake::Rock => say::quiz::rock().into(),
        Mistake::NotInQueue => say::quiz::not_in_queue().into(),
        Mistake::NotTheFront => say::quiz::not_the_front().into(),
        Mistake::NotTheLeast(own, least) => say::quiz::not_the_least(own, least),
        Mistake::NotANeighbour(from) => say::quiz::not_a_neighbour(name(from)),
        Mistake::Barred(from) => say::quiz::barred(name(from)),
        Mistake::Seen => say::quiz::seen().into(),
        Mistake::Missing => say::quiz::missing().into(),
        Mistake::WrongDistance(taken) => say::quiz::wrong_distance(taken),
        Mistake::TriedLater(first) => say::quiz::tried_later(name(first)),
        Mistake::NotOnStack => say::quiz::not_on_stack().into(),
        Mistake::DeadEnd => say::quiz::dead_end().into(),
        Mistake::TooFarBack => say::quiz::too_far_back().into(),
        Mistake::NotTheParent(cell) => say::quiz::not_the_parent(name(cell)),
    };
    (why, DANGER)
}
