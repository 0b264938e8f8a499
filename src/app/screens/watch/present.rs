//! Presenting: the slide over the whole window, and one line of buttons.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Rect, Ui},
};

use crate::{
    app::{
        art::palette::*,
        flood::{Playback, paint_slide},
        screens::hud::ScreenHost,
        state::Action,
        widgets::{Button, Controls, icon, scrub_track, strip, transport},
    },
    game::{Game, Mode, Navigation},
    search::Algorithm,
};

pub(super) fn show_presenting(mut screen: ScreenHost, playback: If<Res<Playback>>) -> Result {
    let ui = &mut screen.host.open("present")?;

    ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, WELL);
    let room = ui.max_rect().shrink2(egui::vec2(12.0, 6.0));
    let (slide, bar) = room.split_top_bottom_at_y(room.bottom() - 44.0);
    screen.host.cover_scene_with(ui, &[bar]);
    let number = screen.game.lesson().map(|lesson| format!("{}: ", lesson.place())).unwrap_or_default();
    paint_slide(ui, slide, &(number + &screen.game.open().title()), &playback, &screen.shown, screen.viewpoint.floor);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let (track, line) = bar.split_top_bottom_at_y(bar.top() + 14.0);
    controls.asked.extend(progress(ui, track, &playback));
    buttons(ui, line, &playback, &screen.game, &mut controls);
    controls.apply(&mut screen.commands);
    Ok(())
}

fn progress(ui: &Ui, rect: Rect, playback: &Playback) -> Option<Action> {
    let response = scrub_track(ui, rect, "Timeline");
    let track = rect.shrink2(egui::vec2(0.0, 5.5));
    let share = (playback.position() / playback.end().max(1.0)) as f32;
    ui.painter().rect_filled(track, 2, RAISED);
    ui.painter().rect_filled(track.with_max_x(track.lerp_inside([share, 0.0]).x), 2, ROUTE);
    let share_at = |point: egui::Pos2| f64::from((point.x - track.left()) / track.width());
    response.interact_pointer_pos().map(|point| Action::Seek((share_at(point) * playback.end()).round() as u32))
}

fn buttons(ui: &mut Ui, line: Rect, playback: &Playback, game: &Game, controls: &mut Controls) {
    let showing = playback.showing;
    let narrow = line.width() < 820.0;
    let right = &mut strip(ui, line, true);
    controls.button(right, Button::new(icon::X, "Stop presenting").icon_only(true), Action::Go(Navigation::Menu));
    if game.neighbour(1).or(game.neighbour(-1)).is_some() {
        let next = Button::new("", "Next").width(if narrow { 42.0 } else { 86.0 });
        controls.button_if(right, game.neighbour(1).is_some(), next, Action::Go(Navigation::WatchNext(1)));
        let before = Button::new(icon::ARROW_U_UP_LEFT, "The one before").icon_only(true).width(28.0);
        controls.button_if(right, game.neighbour(-1).is_some(), before, Action::Go(Navigation::WatchNext(-1)));
    }
    let left = &mut strip(ui, line, false);
    transport(left, playback.playing, 32.0, controls);
    left.add_space(6.0);
    let searches = Algorithm::ALL.map(|algorithm| {
        (algorithm.name(), algorithm == showing.algorithm && !showing.racing, Action::Algorithm(algorithm))
    });
    for (name, is_lit, action) in searches.into_iter().chain([("Race", showing.racing, Action::Race)]) {
        let button = Button::new("", name).lit(is_lit, PLAYER);
        controls.button(left, if narrow { button.width(name.len() as f32 * 5.6 + 14.0) } else { button }, action);
    }
}
