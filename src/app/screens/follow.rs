//! Following the route, which takes the place of Play's or Watch's screen for a while.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, Ui},
};

use crate::{
    app::{
        base::palette::*,
        model::{Action, CurrentGame, Following, MOST_LEGS, Playback, ShownLevel, Solution, View, Viewpoint},
        ui::{
            Atlas, Button, Controls, Labels, Layer, ScreenHost, ScreenLayout, caption, card, fitted, icon, remark,
            route_strip, scrub_track, share, speed_buttons, strip, title, transport,
        },
        view::{Actors, Orbit, is_small},
    },
    dungeon::Direction,
    formats::count,
    game::{Mode, Navigation, Notice, PlayRequest, Request},
    run::Seen,
};

/// For one floor, and the most for many.
const STRIP_HEIGHTS: [f32; 2] = [92.0, 160.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_following.in_set(Layer::Screen))
        .add_observer(begin)
        .add_observer(stop)
        .add_observer(steer);
}

/// What following has changed, to be put back.
#[derive(Resource)]
struct Before {
    view: View,
    water_hidden: bool,
}

fn begin(
    action: On<Action>,
    (game, solution, following): (Res<CurrentGame>, Res<Solution>, Option<Res<Following>>),
    (mut playback, mut shown): (Option<ResMut<Playback>>, ResMut<ShownLevel>),
    (mut viewpoint, mut orbit): (ResMut<Viewpoint>, ResMut<Orbit>),
    mut commands: Commands,
) {
    if *action != Action::Follow || following.is_some() || game.showing().is_none() {
        return;
    } else if playback.as_ref().is_some_and(|playback| playback.showing.answer_hidden) {
        return commands.trigger(Notice::info("The route would give the answer away."));
    }
    let Some(following) = Following::new(playback.as_deref(), &solution) else {
        return commands.trigger(Notice::info(match solution.guide().map(|guide| guide.verdict().minutes()) {
            Some(None) => "There is no route to follow.",
            Some(Some(minutes)) if minutes as usize > MOST_LEGS => {
                "A route of over a million moves is too long to follow."
            }
            _ => "No route has been found yet.",
        }));
    };
    let water_hidden = playback.as_mut().is_some_and(|playback| {
        (playback.playing, playback.hovered, playback.showing.at) = (false, None, f64::INFINITY);
        std::mem::replace(&mut playback.showing.water_hidden, true)
    });
    commands.insert_resource(Before { view: viewpoint.view, water_hidden });
    commands.insert_resource(following);
    commands.trigger(Request::Play(PlayRequest::SeeRoute));
    if shown.is_dark() {
        shown.show_only(None);
    }
    // In the whole of a large level the lantern is a speck.
    if viewpoint.view == View::Whole && !is_small(&shown.level().grid) {
        viewpoint.view = View::Slice;
    }
    orbit.settle();
}

fn stop(
    action: On<Action>,
    (game, before, _following): (Res<CurrentGame>, If<Res<Before>>, If<Res<Following>>),
    (playback, mut shown, mut actors): (Option<ResMut<Playback>>, ResMut<ShownLevel>, ResMut<Actors>),
    (mut viewpoint, mut orbit): (ResMut<Viewpoint>, ResMut<Orbit>),
    mut commands: Commands,
) {
    if !matches!(*action, Action::Follow | Action::Go(Navigation::Menu))
        && *action != Action::Go(Navigation::Switch(game.mode()))
    {
        return;
    }
    commands.remove_resource::<Following>();
    game.seen().map(Seen::grid).into_iter().for_each(|seen| shown.show_only(Some(seen)));
    actors.resume(&shown, game.run());
    *viewpoint = Viewpoint { view: before.view, floor: actors.state.unwrap_or_default().cell.floor };
    orbit.settle();
    if let Some(mut playback) = playback {
        playback.showing.water_hidden = before.water_hidden;
        orbit.show_everything();
    }
}

fn steer(action: On<Action>, mut following: If<ResMut<Following>>, playback: Option<ResMut<Playback>>) {
    let at = match *action {
        Action::Step(by) if by > 0 => following.at().floor() + 1.0,
        Action::Step(_) => following.at().ceil() - 1.0,
        Action::ToStart => 0.0,
        Action::ToEnd => f64::INFINITY,
        Action::Seek(minute) => minute.into(),
        Action::PlayPause if following.minute() == following.minutes() => 0.0,
        Action::PlayPause => following.minute() as f64,
        Action::Speed(by) => return following.speed = (following.speed + by).clamp(-3, 4),
        Action::ToggleWater => {
            return playback.into_iter().for_each(|mut playback| playback.showing.water_hidden ^= true);
        }
        _ => return,
    };
    let plays = *action == Action::PlayPause && !following.playing;
    following.stop_at(at);
    following.playing = plays;
}

fn show_following(
    mut screen: ScreenHost,
    labels: Labels,
    following: If<Res<Following>>,
    playback: Option<Res<Playback>>,
) -> Result {
    let ui = &mut screen.host.open("follow")?;
    let layout = ScreenLayout::slim(ui.max_rect());
    let [least, most] = STRIP_HEIGHTS;
    let height =
        (least + 15.0 * (screen.shown.size().floors() - 1) as f32).min(most).min(ui.max_rect().height() * 0.27);
    let bottom = layout.hints.with_min_y(layout.hints.bottom() - height);
    let free = layout.free.with_max_y(bottom.top());
    screen.host.leave_free(ui, free);
    screen.steer(ui, free);
    labels.show(ui, "You");

    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let back = format!("Back to {}", screen.game.mode().name());
    controls.button(
        &mut strip(ui, layout.toolbar, false),
        Button::new(icon::ARROW_LEFT, &back),
        Action::Go(Navigation::Menu),
    );
    layout.views(
        ui,
        View::all_in(Mode::Play),
        Some(screen.viewpoint.view),
        layout.toolbar.width() < 600.0,
        &mut controls,
    );
    timeline(ui, bottom, &following, &mut controls);
    layout.panel(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        let search = playback.as_ref().and_then(|playback| playback.search());
        let is_shortest = search.is_none_or(|search| {
            search.minutes() == playback.as_ref().and_then(|playback| playback.study()?.explanation.minutes)
        });
        caption(ui, if is_shortest { "A shortest route" } else { "Not the shortest route" });
        title(ui, &screen.game.open().title());
        let (minute, cell) = (following.minute(), following.state(following.minute()).cell);
        fitted(ui, format!("Minute {minute} of {}", following.minutes()), 24.0, PLAYER);
        fitted(ui, next_move(&following), 15.0, ROUTE);
        remark(ui, format!("Floor {}, row {}, column {}", cell.floor, cell.row, cell.column));
        ui.horizontal(|ui| {
            let width = share(ui, 1 + u8::from(playback.is_some()));
            if let Some(playback) = &playback {
                controls.button_if(
                    ui,
                    screen.viewpoint.view != View::FirstPerson,
                    Button::new("", "Water").lit(!playback.showing.water_hidden, ROUTE).width(width),
                    Action::ToggleWater,
                );
            }
            controls.button(ui, Button::new("", "Export…").width(width), Action::Export);
        });
        ui.add_space(4.0);
        let (shown, traces, floor, facing) =
            (&*screen.shown, &*screen.traces, screen.viewpoint.floor, screen.eye.heading());
        Atlas { shown, traces, floor, state: labels.actors.state, facing, playback: playback.as_deref() }
            .show(ui, &mut controls.asked);
    });
    controls.apply(&mut screen.commands);
    Ok(())
}

fn next_move(following: &Following) -> String {
    let minute = following.minute();
    let Some(way) = following.way(minute) else { return format!("Out in {}", count(minute, "minute")) };
    let times = (minute..).take(99).take_while(|&later| following.way(later) == Some(way)).count();
    match way {
        Direction::Wait => format!("Next: wait {}", count(times, "minute")),
        Direction::Up | Direction::Down => {
            format!("Next: {} to floor {}", way.name(), following.state(minute + times).cell.floor)
        }
        _ => format!("Next: {times} {}", way.name()),
    }
}

fn timeline(ui: &mut Ui, rect: Rect, following: &Following, controls: &mut Controls) {
    card(ui, rect, 9.0, |ui| {
        let (line, plot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + 30.0);
        transport(&mut strip(ui, line, false), following.playing, 124.0, controls);
        speed_buttons(&mut strip(ui, line, true), following.speed, controls);
        let plot = plot.with_min_y(plot.top() + 6.0);
        let response = scrub_track(ui, plot, "The floor at each minute");
        let minute_at = route_strip(ui.painter(), plot, following);
        controls.asked.extend(response.interact_pointer_pos().map(|point| Action::Seek(minute_at(point.x) as u32)));
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, ui::testing::harness},
        dungeon::testing::dungeon,
    };

    #[test]
    fn a_click_on_the_strip_goes_to_that_minute_and_the_next_move_is_told() {
        let (solution, bindings) = (Solution::of(&dungeon("S..#|##.#|##.E")), Bindings::default());
        let mut following = Following::new(None, &solution).unwrap();
        let told = [0.0, 2.0, 5.0].map(|at| {
            following.stop_at(at);
            next_move(&following)
        });
        assert_eq!(told, ["Next: 2 east", "Next: up to floor 2", "Out in 5 minutes"]);
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, Some(Mode::Watch));
            timeline(
                ui,
                Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(900.0, STRIP_HEIGHTS[1])),
                &following,
                &mut controls,
            );
            asked.extend(controls.asked);
        });
        harness.get_by_label("The floor at each minute").click();
        harness.run();
        assert_eq!(harness.state().last(), Some(&Action::Seek(2)));
    }
}
