//! Each search as a few lines of pseudocode, and what its current line has just done.

use bevy_egui::egui::{Align2, Painter, Rect, vec2};

use super::cards::name_of;
use crate::{
    app::{
        art::palette::*,
        flood::playback::Playback,
        widgets::{bold, paint_fitted, regular},
    },
    formats::{capitalised, count},
    search::{Algorithm, Ask, Beat, Quiz, Role, Snapshot},
};

const LINE_HEIGHT: f32 = 20.0;

const LINES: usize = 7;

/// Each space that a line begins with is one indent.
fn listing(algorithm: Algorithm, reads_route_back: bool) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst if reads_route_back => {
            "queue the start at 0, mark it seen\nwhile the queue is not empty:\n take the front cell, at distance d\n if it is an exit, follow the arrows back\n for each neighbour not yet seen:\n  mark it with an arrow, queue it at d + 1\nanswer Trapped!"
        }
        Algorithm::BreadthFirst => {
            "queue the start at 0, mark it seen\nwhile the queue is not empty:\n take the front cell, at distance d\n if it is an exit, answer d\n for each neighbour not yet seen:\n  mark it seen, queue it at d + 1\nanswer Trapped!"
        }
        Algorithm::AStar => {
            "queue the start at 0, mark it seen\nwhile the queue is not empty:\n take the cell of least d + guess\n if it is an exit, answer d\n for each neighbour unseen, or now nearer:\n  mark it seen, queue it at d + 1\nanswer Trapped!"
        }
        Algorithm::DepthFirst => {
            "visit(cell, d):\n if it is an exit, answer d\n mark the cell seen\n for each neighbour not yet seen:\n  visit(neighbour, d + 1)\n go back; the cell stays marked\nanswer Trapped!"
        }
        Algorithm::EveryPath => {
            "visit(cell, d):\n if it is an exit, keep the least d\n mark the cell seen\n for each neighbour not yet seen:\n  visit(neighbour, d + 1)\n unmark the cell, and go back\nanswer the least d"
        }
    }
}

/// The line that the pupil is to carry out.
fn line_asked(ask: Ask, algorithm: Algorithm) -> usize {
    match ask {
        Ask::Take => 2,
        Ask::Parent if algorithm.is_recursive() => 1,
        Ask::Parent | Ask::Enter => 3,
        Ask::Add => 4,
        Ask::Distance | Ask::Return => 5,
    }
}

/// The line of the listing, and what it has done.
fn current(snapshot: &Snapshot, playback: &Playback) -> (usize, String) {
    let search = snapshot.search;
    let hand = snapshot.in_hand;
    let cell = name_of(hand.cell, snapshot);
    let d = hand.minutes;
    let algorithm = search.algorithm;
    let is_exit = search.dungeon().is_exit(hand.cell);
    let exit_line = if algorithm.is_recursive() { 1 } else { 3 };
    let with_key = if hand.wave.is_some() { " with the key" } else { "" };
    match snapshot.beat {
        Beat::Begin => (0, "The queue holds only the start, at distance 0.".into()),
        Beat::Take if is_exit && algorithm == Algorithm::EveryPath => {
            (exit_line, format!("The exit, at {d}. The least so far is {}.", snapshot.best.unwrap_or(d)))
        }
        Beat::Take if is_exit && algorithm == Algorithm::BreadthFirst => {
            (exit_line, format!("The exit, at {d}. Nothing in the queue is nearer."))
        }
        Beat::Take if is_exit => (exit_line, format!("{cell} is the exit, at {d}.")),
        Beat::Take if snapshot.step == 0 && algorithm.is_recursive() => (2, "It begins at the start, at 0.".into()),
        Beat::Take if algorithm.is_recursive() => match snapshot.times_entered(hand.cell) {
            ..=1 => (4, format!("On to {cell}{with_key}, at distance {d}.")),
            times => (4, format!("On to {cell}, at distance {d}: visit number {times}.")),
        },
        Beat::Take => match hand.guess {
            Some(guess) => (2, format!("Take {cell}{with_key}: {d} so far, and at least {guess} to go.")),
            None => (2, format!("Take {cell}{with_key}, at distance {d}.")),
        },
        Beat::Add => match Vec::from_iter(snapshot.with_role(Role::Added))[..] {
            [] => (4, format!("{cell} has no new neighbour.")),
            ref added => {
                let names = Vec::from_iter(added.iter().map(|entry| name_of(entry.cell, snapshot))).join(" and ");
                let news = if added.iter().any(|entry| entry.wave != hand.wave) {
                    " With the key, every cell is new again."
                } else if algorithm == Algorithm::BreadthFirst
                    && added.iter().any(|entry| search.dungeon().is_exit(entry.cell))
                {
                    " The exit is touched: no later way is shorter."
                } else {
                    ""
                };
                (5, format!("Add {names}, at distance {}.{news}", d + 1))
            }
        },
        Beat::Return => {
            (5, format!("No way on. Back {}, to {cell}.", count(snapshot.with_role(Role::Left).count(), "cell")))
        }
        Beat::ReadBack(_) => {
            let parent = hand.came_by.and_then(|way| search.dungeon().size().neighbour(hand.cell, way.opposite()));
            (exit_line, format!("{cell} was reached from {}.", name_of(parent.unwrap_or(hand.cell), snapshot)))
        }
        Beat::End => {
            let line =
                if search.escape().is_some() && algorithm != Algorithm::EveryPath { exit_line } else { LINES - 1 };
            (
                line,
                format!(
                    "{}. The search took {}.",
                    capitalised(&playback.result_of(search).0),
                    count(search.steps(), "step")
                ),
            )
        }
    }
}

/// Returns the room that is left below it.
pub(super) fn paint_code(painter: &Painter, rect: Rect, snapshot: &Snapshot, playback: &Playback) -> Rect {
    let algorithm = snapshot.search.algorithm;
    let lit = match playback.quiz.as_ref().and_then(Quiz::ask) {
        Some(ask) => Some(line_asked(ask, algorithm)),
        None => (!playback.withholds_end()).then(|| current(snapshot, playback).0),
    };
    let block = rect.with_max_y(rect.top() + LINES as f32 * LINE_HEIGHT + 10.0);
    painter.rect_filled(block, 8, CARD);
    for (number, line) in listing(algorithm, playback.showing.reads_route_back).lines().enumerate() {
        let place = Rect::from_min_size(
            block.min + vec2(4.0, 5.0 + number as f32 * LINE_HEIGHT),
            vec2(block.width() - 8.0, LINE_HEIGHT),
        );
        let is_lit = lit == Some(number);
        if is_lit {
            painter.rect_filled(place, 5, PLAYER);
        }
        let indent = 14.0 * (line.len() - line.trim_start().len()) as f32;
        let place = place.shrink2(vec2(6.0, 0.0)).with_min_x(place.left() + 6.0 + indent);
        let (font, ink) = if is_lit { (bold(14.5), WELL) } else { (regular(14.5), TEXT) };
        paint_fitted(painter, place, Align2::LEFT_CENTER, line.trim(), font, ink);
    }
    rect.with_min_y(block.bottom() + 9.0).shrink2(vec2(7.0, 0.0))
}

pub(super) fn tell_step(painter: &Painter, room: Rect, snapshot: &Snapshot, playback: &Playback) {
    let (words, colour) = match snapshot.beat {
        _ if playback.withholds_end() => ("How many minutes?".into(), TEXT),
        Beat::End => (current(snapshot, playback).1, playback.result_of(snapshot.search).1),
        _ => (current(snapshot, playback).1, TEXT),
    };
    painter.galley(room.min, painter.layout(words, bold(17.0), colour, room.width()), colour);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::playback::Showing, dungeon::testing::dungeon};

    fn told(algorithm: Algorithm, beats: usize) -> (&'static str, String) {
        let mut playback = Playback::of(&dungeon("E.S."), Showing { algorithm, by_step: true, ..Showing::default() });
        for _ in 0..beats {
            playback.step_beat(true);
        }
        let (line, words) = current(&playback.snapshot().unwrap(), &playback);
        (listing(algorithm, false).lines().nth(line).unwrap().trim(), words)
    }

    #[test]
    fn the_lit_line_is_the_one_that_did_what_is_told() {
        assert_eq!(
            told(Algorithm::BreadthFirst, 2),
            ("mark it seen, queue it at d + 1", "Add 0,3 and 0,1, at distance 1.".into())
        );
        assert_eq!(
            told(Algorithm::DepthFirst, 2),
            ("go back; the cell stays marked", "No way on. Back 1 cell, to 0,2.".into())
        );
        assert_eq!(
            told(Algorithm::AStar, 9),
            ("if it is an exit, answer d", "2 minutes, the shortest. The search took 3 steps.".into())
        );
    }
}
