//! All that a room sees of a search: the title, the grid, the code and the queue.

use bevy_egui::egui::{Align2, Rect, Ui, text::LayoutJob, vec2};

use super::{
    board::Board,
    cards::paint_cards,
    code::{paint_code, tell_step},
    legend::paint_legend,
    quiz::{mark_guesses, paint_question},
    race::paint_race,
    targets::SlideTargets,
};
use crate::{
    app::{
        art::palette::*,
        flood::playback::Playback,
        state::ShownLevel,
        widgets::{bold, paint_fitted, regular},
    },
    formats::printable,
    say::{self, Said},
    search::{Algorithm, Beat},
    store::shown_notes,
};

const CARDS_HEIGHT: f32 = 88.0;

pub(crate) fn paint_slide(
    ui: &Ui,
    room: Rect,
    title: &str,
    playback: &Playback,
    shown: &ShownLevel,
    floor: u32,
) -> SlideTargets {
    let painter = ui.painter();
    let showing = playback.showing;
    let (name, place) = room.split_left_right_at_fraction(0.62);
    paint_fitted(painter, name, Align2::LEFT_TOP, title, bold(21.0), TEXT);
    let doing = if showing.racing { say::present::race().into() } else { showing.algorithm.words() };
    let moment = format!("{doing}  ·  {}", playback.moment());
    paint_fitted(painter, place.translate(vec2(0.0, 4.0)), Align2::RIGHT_TOP, &moment, bold(16.0), PLAYER);
    let note = printable(shown_notes(shown.level()).lines().next().filter(|_| showing.presenting).unwrap_or_default());
    let mut note = LayoutJob::simple(note, regular(14.0), TEXT, room.width());
    note.wrap.max_rows = 2;
    let note = painter.layout_job(note);
    let rest = room.with_min_y(room.top() + 28.0 + note.size().y + 7.0);
    painter.galley(room.min + vec2(0.0, 28.0), note, TEXT);
    if showing.racing {
        return SlideTargets { maps: paint_race(ui, rest, playback, shown, floor), cards: Vec::new() };
    }
    let Some(mut snapshot) = playback.snapshot() else {
        paint_fitted(painter, rest, Align2::CENTER_CENTER, say::common::searching(), bold(17.0), MUTED);
        return SlideTargets::default();
    };
    let (upper, cards) = rest.split_top_bottom_at_y(rest.bottom() - CARDS_HEIGHT);
    let (board, code) = upper.split_left_right_at_x(upper.right() - (room.width() * 0.37).max(280.0));
    let maps = Board { snapshot: &snapshot, playback, shown }.paint(
        ui,
        board.with_max_x(board.right() - 12.0).with_max_y(board.bottom() - 5.0),
        floor,
        true,
    );
    let told = paint_code(painter, code.translate(vec2(0.0, 4.0)), &snapshot, playback);
    let mut targets = SlideTargets { maps, cards: Vec::new() };
    let words_end = match &playback.quiz {
        Some(quiz) => {
            mark_guesses(painter, &targets, quiz);
            paint_question(painter, told, quiz, &snapshot)
        }
        None => tell_step(painter, told, &snapshot, playback),
    };
    paint_legend(painter, code.with_min_y(words_end + 2.0), &snapshot, showing.presenting && playback.quiz.is_none());
    // In their order, A*'s cards would give away which is taken next.
    let is_in_order = playback.quiz.is_none() || showing.algorithm != Algorithm::AStar;
    if !is_in_order && let Some(held) = &mut snapshot.held {
        held.sort_by_key(|entry| entry.cell);
    }
    if !playback.withholds_end() && !matches!(snapshot.beat, Beat::ReadBack(_)) {
        targets.cards = paint_cards(painter, cards, &snapshot, is_in_order);
    }
    targets
}
