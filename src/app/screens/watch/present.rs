//! Presenting: the slide over the whole window, what the pointer does to it, and one line of buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, PointerButton, Rect, Stroke, StrokeKind, Ui};

use super::what_if::{can_be_dragged, with_tile_moved, with_wall_toggled};
use crate::{
    app::{
        art::palette::*,
        flood::{Playback, SlideTargets, paint_slide},
        screens::hud::ScreenHost,
        state::Action,
        widgets::{Button, Controls, Gesture, gestures, hover, icon, scrub_track, strip, transport},
    },
    dungeon::{Cell, Level},
    game::{Game, Mode, Navigation, Request},
    say::{self, Said},
    search::{Ask, Guess, Quiz},
    store::Lesson,
};

/// `held` is the start or the exit that is being dragged.
pub(super) fn show_presenting(
    mut screen: ScreenHost,
    playback: If<Res<Playback>>,
    mut held: Local<Option<Cell>>,
) -> Result {
    let ui = &mut screen.host.open("present")?;
    ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, WELL);
    let room = ui.max_rect().shrink2(egui::vec2(12.0, 6.0));
    let (slide, bar) = room.split_top_bottom_at_y(room.bottom() - 44.0);
    screen.host.cover_scene_with(ui, &[bar]);
    let name = screen.game.open().title();
    let title = match screen.game.lesson() {
        Some(lesson) => say::present::lesson(lesson.number(), Lesson::COUNT, name),
        None => name,
    };
    let targets = paint_slide(ui, slide, &title, &playback, &screen.shown, screen.viewpoint.floor);

    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let (track, line) = bar.split_top_bottom_at_y(bar.top() + 14.0);
    if let Some(quiz) = &playback.quiz {
        controls.asked.extend(guesses(ui, slide, &targets));
        paint_progress(ui, track, quiz.share_done());
        quiz_buttons(ui, line, quiz, &playback, &mut controls);
    } else {
        if let Some(level) = change_level(ui, slide, &targets, screen.shown.level(), &mut held) {
            controls.requests.push(Request::WhatIf(Some(level)));
            controls.asked.push(Action::ToEnd);
        }
        controls.asked.extend(timeline(ui, track, &playback));
        buttons(ui, line, &playback, &screen.game, &mut controls);
    }
    controls.apply(&mut screen.commands);
    Ok(())
}

fn outline(ui: &Ui, place: Rect, cursor: CursorIcon) {
    ui.painter().rect_stroke(place, 0, Stroke::new(2.0, TEXT), StrokeKind::Outside);
    ui.ctx().set_cursor_icon(cursor);
}

/// A card stands for its cell.
fn guesses(ui: &Ui, slide: Rect, targets: &SlideTargets) -> Vec<Action> {
    let target_at = |point| targets.cell_at(point).or(targets.card_at(point));
    if let Some((_, place)) = hover(ui, slide, &[]).and_then(target_at) {
        outline(ui, place, CursorIcon::PointingHand);
    }
    let clicked = gestures(ui, slide, &[]).into_iter().filter_map(|gesture| match gesture {
        Gesture::Press(grip) if grip.button == PointerButton::Primary => target_at(grip.at),
        _ => None,
    });
    clicked.map(|(cell, _)| Action::Guess(Guess::Cell(cell))).collect()
}

/// Returns the level as this frame's clicks and drags leave it, if they change it.
fn change_level(ui: &Ui, slide: Rect, targets: &SlideTargets, level: &Level, held: &mut Option<Cell>) -> Option<Level> {
    // A key may have opened another level in the middle of a drag.
    held.take_if(|cell| !can_be_dragged(level, *cell));
    let mut changed: Option<Level> = None;
    for gesture in gestures(ui, slide, &[]) {
        let now = changed.as_ref().unwrap_or(level);
        match gesture {
            Gesture::Press(grip) if grip.button == PointerButton::Primary => match targets.cell_at(grip.at) {
                Some((cell, _)) if can_be_dragged(now, cell) => *held = Some(cell),
                Some((cell, _)) => changed = with_wall_toggled(now, cell).or(changed),
                None => {}
            },
            Gesture::Drag(grip, _) => {
                if let Some(from) = *held
                    && let Some((to, _)) = targets.cell_at(grip.at)
                    && let Some(moved) = with_tile_moved(now, from, to)
                {
                    *held = Some(to);
                    changed = Some(moved);
                }
            }
            Gesture::Release(_) => *held = None,
            Gesture::Press(_) | Gesture::Zoom(_) => {}
        }
    }
    if let Some((cell, square)) = hover(ui, slide, &[]).and_then(|point| targets.cell_at(point)) {
        outline(ui, square, if can_be_dragged(level, cell) { CursorIcon::Grab } else { CursorIcon::PointingHand });
    }
    changed
}

fn paint_progress(ui: &Ui, rect: Rect, share: f32) {
    let track = rect.shrink2(egui::vec2(0.0, 5.5));
    ui.painter().rect_filled(track, 2, RAISED);
    ui.painter().rect_filled(track.with_max_x(track.lerp_inside([share, 0.0]).x), 2, ROUTE);
}

fn timeline(ui: &Ui, rect: Rect, playback: &Playback) -> Option<Action> {
    paint_progress(ui, rect, (playback.position() / playback.end().max(1.0)) as f32);
    let point = scrub_track(ui, rect, say::common::timeline()).interact_pointer_pos()?;
    let share = f64::from((point.x - rect.left()) / rect.width());
    Some(Action::Seek((share * playback.end()).round() as u32))
}

fn buttons(ui: &mut Ui, line: Rect, playback: &Playback, game: &Game, controls: &mut Controls) {
    let showing = playback.showing;
    let is_narrow = line.width() < 1000.0;
    let right = &mut strip(ui, line, true);
    controls.button(
        right,
        Button::new(icon::X, say::present::stop_presenting()).icon_only(true),
        Action::Go(Navigation::Menu),
    );
    if game.neighbour(1).or(game.neighbour(-1)).is_some() {
        let next = Button::new(icon::ARROW_RIGHT, say::present::next()).icon_only(is_narrow);
        controls.button_if(right, game.neighbour(1).is_some(), next, Action::Go(Navigation::WatchNext(1)));
        let before = Button::new(icon::ARROW_LEFT, say::present::the_one_before()).icon_only(true);
        controls.button_if(right, game.neighbour(-1).is_some(), before, Action::Go(Navigation::WatchNext(-1)));
    }
    if playback.can_quiz() {
        controls.button(
            right,
            Button::new(icon::HAND_POINTING, say::present::your_turn()).lit(true, EXIT),
            Action::ToggleQuiz,
        );
    }

    if game.open().is_supposed()
        && right.add(Button::new(icon::ARROW_COUNTER_CLOCKWISE, say::present::put_back())).clicked()
    {
        controls.requests.push(Request::WhatIf(None));
    }

    let left = &mut strip(ui, line.with_max_x(right.min_rect().left() - 4.0), false);
    transport(left, playback.playing, 32.0, controls);
    left.add_space(6.0);
    let searches = Vec::from_iter(showing.searches().map(|algorithm| {
        (algorithm.words(), algorithm == showing.algorithm && !showing.racing, Action::Algorithm(algorithm))
    }));
    if searches.len() > 1 {
        let width = (left.available_width() / (searches.len() + 1) as f32 - 4.0).min(132.0);
        for (name, is_lit, action) in
            searches.into_iter().chain([(say::present::race().into(), showing.racing, Action::Race)])
        {
            // With no room for its name, a search goes by its key.
            let key = controls.key(action).filter(|_| width < 72.0).unwrap_or_default();
            let button = Button::new(&key, &name).icon_only(!key.is_empty());
            controls.button(left, button.lit(is_lit, PLAYER).width(width), action);
        }
    }
}

fn quiz_buttons(ui: &mut Ui, line: Rect, quiz: &Quiz, playback: &Playback, controls: &mut Controls) {
    let right = &mut strip(ui, line, true);
    let leave = if quiz.ask().is_some() { say::quiz::stop() } else { say::quiz::done() };
    controls.button(right, Button::new("", leave).lit(quiz.ask().is_none(), EXIT), Action::ToggleQuiz);
    if quiz.ask().is_some() {
        controls.button(right, Button::new("", say::quiz::show_me()), Action::ShowSolution);
    }
    let left = &mut strip(ui, line, false);
    match quiz.ask() {
        Some(Ask::Add) if quiz.picked.is_empty() => {
            controls.button(
                left,
                Button::new("", say::quiz::none_goes_in()).lit(true, PLAYER),
                Action::Guess(Guess::NoMore),
            );
        }
        Some(Ask::Distance) => {
            // The same ten stay for long, so that a button's place does not give the answer away.
            let taken = playback.snapshot().map_or(0, |snapshot| snapshot.in_hand.minutes);
            let first = taken / 8 * 8;
            for distance in first..first + 10 {
                let label = distance.to_string();
                controls.button(
                    left,
                    Button::new("", &label).lit(true, PLAYER).width(40.0),
                    Action::Guess(Guess::Distance(distance)),
                );
            }
        }
        _ => {}
    }
}
