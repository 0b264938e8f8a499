//! Each search as a few lines of pseudocode, and what its current line has just done.

use crate::app::widgets::paint_wrapped;
use bevy_egui::egui::{Align2, Painter, Rect, vec2};

use super::cards::name_of;
use crate::{
    app::{
        art::palette::*,
        flood::playback::Playback,
        widgets::{bold, paint_fitted, regular},
    },
    say,
    search::{Algorithm, Ask, Beat, Quiz, Role, Snapshot},
};

const LINE_HEIGHT: f32 = 20.0;

const LINES: usize = 7;

/// Each space that a line begins with is one indent.
fn listing(algorithm: Algorithm, reads_route_back: bool) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst if reads_route_back => say::present::code_with_arrows(),
        Algorithm::BreadthFirst => say::present::code_breadth_first(),
        Algorithm::AStar => say::present::code_a_star(),
        Algorithm::DepthFirst => say::present::code_depth_first(),
        Algorithm::EveryPath => say::present::code_every_path(),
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
    match snapshot.beat {
        Beat::Begin => (0, say::present::begin().into()),
        Beat::Take if is_exit && algorithm == Algorithm::EveryPath => {
            (exit_line, say::present::exit_on_a_path(d, snapshot.best.unwrap_or(d)))
        }
        Beat::Take if is_exit && algorithm == Algorithm::BreadthFirst => (exit_line, say::present::exit_is_nearest(d)),
        Beat::Take if is_exit => (exit_line, say::present::exit(cell, d)),
        Beat::Take if snapshot.step == 0 && algorithm.is_recursive() => (2, say::present::begin_recursion().into()),
        Beat::Take if algorithm.is_recursive() => match snapshot.times_entered(hand.cell) {
            ..=1 => (4, say::present::enter(cell, d)),
            times => (4, say::present::enter_again(cell, d, times)),
        },
        Beat::Take => match hand.guess {
            Some(guess) => (2, say::present::take_with_guess(cell, d, guess)),
            None if hand.wave.is_some() => (2, say::present::take_with_key(cell, d)),
            None => (2, say::present::take(cell, d)),
        },
        Beat::Add => {
            let added = Vec::from_iter(snapshot.with_role(Role::Added));
            let cells = Vec::from_iter(added.iter().map(|entry| name_of(entry.cell, snapshot)))
                .join(say::present::between_cells());
            let touches_exit = added.iter().any(|entry| search.dungeon().is_exit(entry.cell));
            if added.is_empty() {
                (4, say::present::add_nothing(cell))
            } else if added.iter().any(|entry| entry.wave != hand.wave) {
                (5, say::present::add_with_key(cells, d + 1))
            } else if touches_exit && algorithm == Algorithm::BreadthFirst {
                (5, say::present::add_exit(cells, d + 1))
            } else {
                (5, say::present::add(cells, d + 1))
            }
        }
        Beat::Return => (5, say::present::go_back(snapshot.with_role(Role::Left).count(), cell)),
        Beat::ReadBack(_) => {
            let parent = hand.came_by.and_then(|way| search.dungeon().size().neighbour(hand.cell, way.opposite()));
            (exit_line, say::present::reached_from(cell, name_of(parent.unwrap_or(hand.cell), snapshot)))
        }
        Beat::End => {
            let line =
                if search.escape().is_some() && algorithm != Algorithm::EveryPath { exit_line } else { LINES - 1 };
            (line, say::present::end(playback.result_of(search).0, search.steps()))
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

/// Returns where its words end.
pub(super) fn tell_step(painter: &Painter, room: Rect, snapshot: &Snapshot, playback: &Playback) -> f32 {
    let (words, colour) = match snapshot.beat {
        _ if playback.withholds_end() => (say::common::how_many_minutes().into(), TEXT),
        Beat::End => (current(snapshot, playback).1, playback.result_of(snapshot.search).1),
        _ => (current(snapshot, playback).1, TEXT),
    };
    paint_wrapped(painter, room, words, bold(17.0), colour)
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
