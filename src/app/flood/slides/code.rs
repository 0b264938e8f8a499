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
    search::{Algorithm, Beat, Role, Snapshot},
};

const LINE_HEIGHT: f32 = 21.0;

fn listing(algorithm: Algorithm) -> [&'static str; 6] {
    let with_queue = |take| {
        [
            "put the start in the queue, at 0",
            "while the queue is not empty:",
            take,
            " if it is an exit, answer d",
            " add each new neighbour, at d + 1",
            "answer Trapped!",
        ]
    };
    let go_on = " visit(each unmarked neighbour, d + 1)";
    match algorithm {
        Algorithm::BreadthFirst => with_queue(" take the front cell, at distance d"),
        Algorithm::AStar => with_queue(" take the cell of least d + guess"),
        Algorithm::DepthFirst => [
            "visit(cell, d):",
            " if it is an exit, answer d",
            " mark the cell",
            go_on,
            " go back; the cell stays marked",
            "answer Trapped!",
        ],
        Algorithm::EveryPath => [
            "visit(cell, d):",
            " if it is an exit, keep the least d",
            " mark the cell",
            go_on,
            " unmark the cell, and go back",
            "answer the least d",
        ],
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
            ..=1 => (3, format!("On to {cell}{with_key}, at distance {d}.")),
            times => (3, format!("On to {cell}, at distance {d}: visit number {times}.")),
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
                (4, format!("Add {names}, at {}.{news}", d + 1))
            }
        },
        Beat::Return => {
            (4, format!("No way on. Back {}, to {cell}.", count(snapshot.with_role(Role::Left).count(), "cell")))
        }
        Beat::End => {
            let line = if search.escape().is_some() && algorithm != Algorithm::EveryPath { exit_line } else { 5 };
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

pub(super) fn paint_code(painter: &Painter, rect: Rect, snapshot: &Snapshot, playback: &Playback) {
    let (lit, mut words) = current(snapshot, playback);
    if playback.showing.answer_hidden && playback.is_over() {
        words = "How many minutes?".into();
    }
    let block = rect.with_max_y(rect.top() + 6.0 * LINE_HEIGHT + 10.0);
    painter.rect_filled(block, 8, CARD);
    for (number, line) in listing(snapshot.search.algorithm).into_iter().enumerate() {
        let place = Rect::from_min_size(
            block.min + vec2(4.0, 5.0 + number as f32 * LINE_HEIGHT),
            vec2(block.width() - 8.0, LINE_HEIGHT),
        );
        if number == lit {
            painter.rect_filled(place, 5, PLAYER);
        }
        let place =
            place.shrink2(vec2(6.0, 0.0)).with_min_x(place.left() + if line.starts_with(' ') { 22.0 } else { 6.0 });
        let (font, ink) = if number == lit { (bold(14.5), WELL) } else { (regular(14.5), TEXT) };
        paint_fitted(painter, place, Align2::LEFT_CENTER, line.trim(), font, ink);
    }
    let colour = if snapshot.beat == Beat::End { playback.result_of(snapshot.search).1 } else { TEXT };
    let told = painter.layout(words, bold(17.0), colour, rect.width() - 12.0);
    painter.galley(block.left_bottom() + vec2(8.0, 9.0), told, colour);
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
        (listing(algorithm)[line].trim(), words)
    }

    #[test]
    fn the_lit_line_is_the_one_that_did_what_is_told() {
        assert_eq!(
            told(Algorithm::BreadthFirst, 2),
            ("add each new neighbour, at d + 1", "Add 0,3 and 0,1, at 1.".into())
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
