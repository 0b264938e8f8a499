//! What the colours and signs of a grid mean.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{JUST_ADDED, board::worn, colours};
use crate::{
    app::{
        art::palette::*,
        widgets::{paint_fitted, regular},
    },
    dungeon::Cell,
    say,
    search::{Algorithm, Beat, CellEntry, Role, Snapshot},
};

pub(super) const LINE_HEIGHT: f32 = 17.0;

/// It stands on the foot of `room`, and is left out if that is too low.
pub(super) fn paint_legend(painter: &Painter, room: Rect, snapshot: &Snapshot, can_be_changed: bool) {
    let mut room = room;
    if can_be_changed && room.height() >= LINE_HEIGHT {
        let words = say::present::how_to_change();
        paint_fitted(painter, room.shrink2(vec2(8.0, 0.0)), Align2::LEFT_BOTTOM, words, regular(13.0), MUTED);
        room.max.y -= LINE_HEIGHT + 4.0;
    }
    let of = |role, minutes| colours(CellEntry { role, minutes, wave: None, ..snapshot.in_hand }, 2.0)[0];
    let plain = |role, words| ([of(role, 0); 2], None, words);
    let done = |words| ([of(Role::Done, 0), of(Role::Done, 2)], None, words);
    let now = |words| {
        if snapshot.beat == Beat::End {
            plain(Role::Route, say::present::key_route())
        } else {
            plain(Role::InHand, words)
        }
    };
    let waiting = [of(Role::Held, 0), of(Role::Held, 1)];
    let on_the_stack = plain(Role::Held, say::present::key_on_stack());
    let sign = |words| ([Color32::TRANSPARENT; 2], None, words);
    let mut keys = match snapshot.search.algorithm {
        Algorithm::BreadthFirst | Algorithm::AStar => vec![
            now(say::present::key_just_taken()),
            (waiting, Some(JUST_ADDED), say::present::key_just_added()),
            (waiting, None, say::present::key_in_queue()),
            done(say::present::key_taken_earlier()),
        ],
        Algorithm::DepthFirst => {
            vec![
                now(say::present::key_here()),
                on_the_stack,
                plain(Role::Left, say::present::key_left()),
                done(say::present::key_finished()),
            ]
        }
        Algorithm::EveryPath => vec![
            now(say::present::key_here()),
            on_the_stack,
            plain(Role::Left, say::present::key_left()),
            ([worn(2), worn(200)], None, say::present::key_free()),
        ],
    };
    if snapshot.search.algorithm == Algorithm::EveryPath {
        keys.push(sign(say::present::key_times()));
    }
    if snapshot.search.algorithm == Algorithm::AStar {
        keys.push(sign(say::present::key_sum()));
    }
    if snapshot.search.dungeon().size().floors() > 1 {
        keys.extend([sign(say::present::key_ladder()), sign(say::present::key_hole())]);
    }
    keys.extend(
        snapshot
            .search
            .dungeon()
            .keys()
            .iter()
            .take(1)
            .map(|first| ([key(first), wave(first)], None, say::present::key_holding())),
    );
    paint_keys(painter, room, 2, keys);
}

/// One line, for every search.
pub(super) fn paint_race_legend(painter: &Painter, room: Rect, has_every_path: bool) {
    let of = |role, minutes| {
        colours(CellEntry { cell: Cell::default(), role, minutes, wave: None, guess: None, came_by: None }, 2.0)[0]
    };
    let mut keys = vec![
        ([PLAYER; 2], None, say::present::key_here()),
        ([of(Role::Held, 0), of(Role::Held, 1)], None, say::present::key_waiting()),
        ([of(Role::Done, 0), of(Role::Done, 2)], None, say::present::key_searched()),
        ([ROUTE; 2], None, say::present::key_its_route()),
    ];
    keys.extend(has_every_path.then(|| ([worn(2), worn(200)], None, say::present::key_entries())));
    paint_keys(painter, room, 5, keys);
}

/// Each is two fills, a rim and some words.
fn paint_keys(painter: &Painter, room: Rect, across: u8, keys: Vec<([Color32; 2], Option<Color32>, &str)>) {
    let top = room.bottom() - keys.len().div_ceil(across.into()) as f32 * LINE_HEIGHT;
    if top < room.top() {
        return;
    }
    for (number, (fills, rim, words)) in (0u8..).zip(keys) {
        let size = vec2(room.width() / f32::from(across), LINE_HEIGHT);
        let place = Rect::from_min_size(
            room.with_min_y(top).min + size * vec2((number % across).into(), (number / across).into()),
            size,
        );
        let swatch = Rect::from_center_size(place.left_center() + vec2(15.0, 0.0), Vec2::splat(13.0));
        painter.rect_filled(swatch, 0, fills[0]);
        painter.rect_filled(swatch.with_min_x(swatch.center().x), 0, fills[1]);
        painter.rect_stroke(swatch, 0, rim.map_or(Stroke::NONE, |rim| Stroke::new(2.5, rim)), StrokeKind::Inside);
        let from = if fills[0] == Color32::TRANSPARENT { swatch.left() } else { swatch.right() + 6.0 };
        paint_fitted(painter, place.with_min_x(from), Align2::LEFT_CENTER, words, regular(13.0), TEXT);
    }
}
