//! The queue or the stack as a row of cards.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};

use super::{JUST_ADDED, colours};
use crate::{
    app::{
        art::palette::*,
        widgets::{bold, paint_fitted, regular},
    },
    dungeon::Cell,
    say::{self, Said},
    search::{Beat, CellEntry, Role, Snapshot},
};

/// Of the words above the cards, and of those below.
const LINE_HEIGHT: f32 = 17.0;

/// A one-floor level needs no floor.
pub(super) fn name_of(cell: Cell, snapshot: &Snapshot) -> String {
    if snapshot.search.dungeon().size().floors() == 1 {
        say::names::flat_cell(cell.row, cell.column).to_string()
    } else {
        cell.words()
    }
}

/// What gets a place, with `None` for the run that is left out. The newest always has one.
fn placed(held: &[CellEntry], places: usize, is_stack: bool) -> Vec<Option<CellEntry>> {
    if held.len() <= places {
        return held.iter().copied().map(Some).collect();
    }
    let newest = held.iter().rev().take_while(|entry| entry.role == Role::Added).count();
    let at_back = if is_stack { places - 2 } else { newest.max(places / 2).min(places - 2) };
    let front = &held[..places - 1 - at_back];
    let back = &held[held.len() - at_back..];
    front.iter().copied().map(Some).chain([None]).chain(back.iter().copied().map(Some)).collect()
}

/// Returns where the card of each cell lies.
pub(crate) fn paint_cards(painter: &Painter, rect: Rect, snapshot: &Snapshot, is_in_order: bool) -> Vec<(Rect, Cell)> {
    let is_stack = snapshot.search.algorithm.is_recursive();
    let row = rect.shrink2(vec2(0.0, LINE_HEIGHT));
    let is_large = rect.height() > 80.0;
    let size = vec2(if is_large { 54.0 } else { 40.0 }, row.height());
    let gap = if is_large { 5.0 } else { 3.0 };
    let words = if is_large { 13.0 } else { 11.0 };
    let above = |x: f32, align, label: &str, colour| {
        painter.text([x, row.top() - 2.0].into(), align, label, bold(words), colour);
    };
    let mut left = row.left();
    if !is_stack {
        let place = Rect::from_min_size(row.min, size);
        above(left, Align2::LEFT_BOTTOM, say::present::taken(), PLAYER);
        painter.rect_stroke(place, 6, Stroke::new(1.0, HOVERED), StrokeKind::Inside);
        if snapshot.beat != Beat::Begin {
            paint_card(painter, place, snapshot.in_hand, snapshot);
        }
        painter.text(
            place.right_center() + vec2(size.x * 0.22, 0.0),
            Align2::CENTER_CENTER,
            "←",
            bold(words + 2.0),
            TEXT,
        );
        left += size.x * 1.44;
    }
    let Some(held) = &snapshot.held else {
        above(left, Align2::LEFT_BOTTOM, say::present::queue_is_too_long(), MUTED);
        return Vec::new();
    };
    let title = match (is_stack, held.len()) {
        (true, 0) => say::present::stack_empty().into(),
        (true, _) => say::present::stack(snapshot.in_hand.minutes + 1),
        (false, 0) => say::present::queue_empty().into(),
        (false, cells) if is_large && is_in_order => say::present::queue_with_front(cells),
        (false, cells) => say::present::queue(cells),
    };
    above(left, Align2::LEFT_BOTTOM, &title, TEXT);

    let cards = placed(held, (((row.right() - left + gap) / (size.x + gap)) as usize).max(3), is_stack);
    let place = |number: usize| Rect::from_min_size([left + number as f32 * (size.x + gap), row.top()].into(), size);
    for (number, card) in cards.iter().enumerate() {
        match *card {
            Some(entry) => paint_card(painter, place(number), entry, snapshot),
            None => {
                let more = say::present::more_cards(held.len() + 1 - cards.len());
                paint_fitted(painter, place(number), Align2::CENTER_CENTER, &more, regular(words), TEXT);
            }
        }
    }
    let label = |card: &Option<CellEntry>| match (*card)? {
        CellEntry { role: Role::Left, .. } => Some(say::present::gone_back_from().to_owned()),
        _ if is_stack || !is_in_order => None,
        CellEntry { guess: Some(guess), minutes, .. } => Some(say::present::sum(minutes + guess)),
        CellEntry { minutes, .. } if minutes == snapshot.in_hand.minutes => Some(format!("d = {minutes}")),
        CellEntry { minutes, .. } => Some(format!("d + 1 = {minutes}")),
    };
    let mut first = 0;
    for group in cards.chunk_by(|one, next| label(one) == label(next)) {
        let span = place(first).union(place(first + group.len() - 1));
        first += group.len();
        if let Some(label) = label(&group[0]) {
            painter.hline(span.x_range(), row.bottom() + 3.0, Stroke::new(1.5, TEXT));
            let under = Rect::from_x_y_ranges(span.x_range().expand(1.0), row.bottom() + 4.0..=rect.bottom());
            paint_fitted(painter, under, Align2::CENTER_TOP, &label, bold(words), TEXT);
        }
    }
    cards.iter().enumerate().filter_map(|(number, card)| Some((place(number), (*card)?.cell))).collect()
}

fn paint_card(painter: &Painter, place: Rect, entry: CellEntry, snapshot: &Snapshot) {
    let is_stacked = snapshot.search.algorithm.is_recursive() && entry.role == Role::Held;
    let [fill, ink] = colours(if is_stacked { CellEntry { minutes: 0, ..entry } } else { entry }, 1.0);
    let is_new = entry.role == Role::Added && snapshot.beat != Beat::End;
    painter.rect(place, 6, fill, if is_new { Stroke::new(3.0, JUST_ADDED) } else { Stroke::NONE }, StrokeKind::Inside);
    let (upper, lower) = place.shrink2(vec2(5.0, 3.0)).split_top_bottom_at_fraction(0.6);
    let number = entry.guess.map_or(entry.minutes.to_string(), |guess| format!("{}+{guess}", entry.minutes));
    paint_fitted(painter, upper, Align2::CENTER_CENTER, &number, bold((place.height() * 0.5).round()), ink);
    let name = name_of(entry.cell, snapshot);
    paint_fitted(painter, lower, Align2::CENTER_CENTER, &name, bold((place.height() * 0.26).round().max(10.0)), ink);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_queue_keeps_its_front_and_its_newest_in_view() {
        let entry = |minutes| CellEntry {
            cell: Cell::default(),
            minutes,
            wave: None,
            guess: None,
            came_by: None,
            role: if minutes > 16 { Role::Added } else { Role::Held },
        };
        let shown = |places| {
            Vec::from_iter(
                placed(&Vec::from_iter((0..20).map(entry)), places, false)
                    .iter()
                    .map(|card| card.map(|entry| entry.minutes)),
            )
        };
        assert_eq!(shown(5), [Some(0), None, Some(17), Some(18), Some(19)]);
        assert_eq!(shown(20).iter().flatten().count(), 20);
    }
}
