//! The question that a pupil is asked, and what is said of the last answer.

use bevy_egui::egui::{Color32, Painter, Rect, Stroke, StrokeKind, vec2};

use super::{JUST_ADDED, SlideTargets, cards::name_of};
use crate::{
    app::{
        art::palette::*,
        widgets::{bold, regular},
    },
    dungeon::Cell,
    search::{Ask, Guess, Mistake, Quiz, Remark, Snapshot},
};

/// It lies under the code, where a step is otherwise told.
pub(super) fn paint_question(painter: &Painter, room: Rect, quiz: &Quiz, snapshot: &Snapshot) {
    let question = painter.layout(question(quiz, snapshot), bold(17.0), PLAYER, room.width());
    let below = room.min + vec2(0.0, question.size().y + 7.0);
    painter.galley(room.min, question, PLAYER);
    if let Some((words, colour)) = quiz.remark.filter(|_| quiz.ask().is_some()).map(|remark| tell(remark, snapshot)) {
        painter.galley(below, painter.layout(words, regular(15.0), colour, room.width()), colour);
    }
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
        Some(Ask::Take) => "Click the cell that comes out of the queue next.".into(),
        Some(Ask::Add) => format!("{cell} is taken. Click each cell that goes into the queue."),
        Some(Ask::Distance) => "At what distance do they go in? Choose it below.".into(),
        Some(Ask::Enter) if has_floors => {
            "Click the cell that it enters next. It tries the sides clockwise from the top, then up and down.".into()
        }
        Some(Ask::Enter) => "Click the cell that it enters next. It tries the sides clockwise from the top.".into(),
        Some(Ask::Return) => format!("{cell} has no way on. Go back: click the latest cell that still has one."),
        Some(Ask::Parent) => {
            format!("The exit is found. Read the route back: click the cell that {cell} was reached from.")
        }
        None => match snapshot.search.minutes() {
            Some(minutes) => format!("Finished: its route takes {minutes} minutes. Mistakes: {}.", quiz.mistakes),
            None => format!("Finished: there is no way out. Mistakes: {}.", quiz.mistakes),
        },
    }
}

fn tell(remark: Remark, snapshot: &Snapshot) -> (String, Color32) {
    let name = |cell: Cell| name_of(cell, snapshot);
    let mistake = match remark {
        Remark::Right => return ("That was right.".into(), EXIT),
        Remark::Tie(taken) => {
            return (format!("Right, that would do as well. This search takes {} first.", name(taken)), EXIT);
        }
        Remark::Shown(Guess::Cell(cell)) => return (format!("The last answer was {}.", name(cell)), TEXT),
        Remark::Shown(Guess::Distance(distance)) => return (format!("The last answer was {distance}."), TEXT),
        Remark::Shown(Guess::NoMore) => return ("None went in: that cell had no unseen neighbour.".into(), TEXT),
        Remark::Wrong(_, mistake) => mistake,
    };
    let why = match mistake {
        Mistake::Rock => "That is rock. The search never enters it.".into(),
        Mistake::NotInQueue => "That cell is not in the queue. Choose among the cards.".into(),
        Mistake::NotTheFront => "Another cell has waited longer. First in is first out.".into(),
        Mistake::NotTheLeast(own, least) => format!("Its sum is {own}, and another cell's is {least}."),
        Mistake::NotANeighbour(from) => format!("That is not one move from {}.", name(from)),
        Mistake::Barred(from) => format!("A move from {} cannot end there now.", name(from)),
        Mistake::Seen => "That cell is marked as seen, so it is left alone.".into(),
        Mistake::Missing => "Look again: an open neighbour has no number yet.".into(),
        Mistake::WrongDistance(taken) => {
            format!("The cell that was taken is at {taken}, and these are one move further.")
        }
        Mistake::TriedLater(first) => format!("{} comes earlier in that order, and is open and unseen.", name(first)),
        Mistake::NotOnStack => "That cell is not on the stack. It goes back the way that it came.".into(),
        Mistake::DeadEnd => "That cell has no unseen neighbour, so it goes further back.".into(),
        Mistake::TooFarBack => "Too far: a later cell still has an unseen neighbour.".into(),
        Mistake::NotTheParent(cell) => format!("The arrow on {} points elsewhere.", name(cell)),
    };
    (why, DANGER)
}
