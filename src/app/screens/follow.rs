//! Following the route, which takes the place of Play's or Watch's screen for a while.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Ui},
};

use super::hud::{ScreenHost, corner_map, level_card, mode_switch, round_button, steer_camera, toolbar, view_switch};
use crate::{
    app::{
        art::palette::*,
        flood::{Playback, route_on_show},
        labels::Labels,
        route::{Following, route_strip},
        scene::{Orbit, SceneView, Stage},
        state::{Action, CurrentGame, CurrentScreen, ShownLevel, Solution, View, Viewpoint},
        widgets::{
            Button, Controls, GAP, Layer, card, fitted, icon, remark, scrub_track, speed_buttons, strip, transport,
        },
    },
    game::{Effect, Mode, Navigation, Notice, Request, Screen},
    itinerary::Itinerary,
};

/// The timeline's height for one floor, and the most that it takes for many.
const LEAST_TIMELINE_HEIGHT: f32 = 92.0;
const MOST_TIMELINE_HEIGHT: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    let is_following = |screen: Res<CurrentScreen>| screen.is_following();
    app.add_systems(EguiPrimaryContextPass, show_following.in_set(Layer::Screen).run_if(is_following))
        .add_observer(ask_to_follow)
        .add_observer(begin)
        .add_observer(end)
        .add_observer(steer);
}

/// What following has changed, to be put back.
#[derive(Resource)]
struct BeforeFollowing {
    view: View,
    water_hidden: bool,
}

fn ask_to_follow(
    action: On<Action>,
    screen: Res<CurrentScreen>,
    solution: Res<Solution>,
    playback: Option<Res<Playback>>,
    mut commands: Commands,
) {
    match (*action, screen.0) {
        (Action::Follow, Screen::Follow(_)) => commands.trigger(Request::Go(Navigation::Menu)),
        (Action::Follow, Screen::Play | Screen::Watch) => match why_not_follow(playback.as_deref(), &solution) {
            Some(reason) => commands.trigger(Notice::info(reason)),
            None => commands.trigger(Request::Follow),
        },
        _ => {}
    }
}

fn why_not_follow(playback: Option<&Playback>, solution: &Solution) -> Option<&'static str> {
    if playback.is_some_and(|playback| playback.showing.answer_hidden) {
        return Some("The route would give the answer away.");
    }
    let Some(guide) = solution.guide() else { return Some("No route has been found yet.") };
    match guide.verdict().minutes() {
        None => Some("There is no route to follow."),
        Some(minutes) if minutes as usize > Itinerary::MOST_STEPS => {
            Some("A route of over a million moves is too long to follow.")
        }
        Some(_) => None,
    }
}

fn begin(
    effect: On<Effect>,
    solution: Res<Solution>,
    shown: Res<ShownLevel>,
    playback: Option<ResMut<Playback>>,
    mut viewpoint: ResMut<Viewpoint>,
    mut orbit: ResMut<Orbit>,
    mut commands: Commands,
) {
    if *effect != Effect::Following(true) {
        return;
    }
    let Some(following) = route_on_show(playback.as_deref(), &solution).and_then(Following::new) else {
        commands.trigger(Notice::info("The search on show has found no route yet."));
        commands.trigger(Request::Go(Navigation::Menu));
        return;
    };
    let mut before = BeforeFollowing { view: viewpoint.view, water_hidden: false };
    if let Some(mut playback) = playback {
        before.water_hidden = playback.showing.water_hidden;
        playback.playing = false;
        playback.hovered = None;
        playback.showing.at = f64::INFINITY;
        playback.showing.water_hidden = true;
    }
    commands.insert_resource(before);
    commands.insert_resource(following);
    // In the whole of a large level the lantern is a speck.
    if !shown.is_small() {
        viewpoint.view = viewpoint.view.close_to_lantern();
    }
    orbit.settle();
}

fn end(
    effect: On<Effect>,
    game: Res<CurrentGame>,
    before: If<Res<BeforeFollowing>>,
    playback: Option<ResMut<Playback>>,
    mut stage: Stage,
    mut commands: Commands,
) {
    if *effect != Effect::Following(false) {
        return;
    }
    commands.remove_resource::<Following>();
    commands.remove_resource::<BeforeFollowing>();
    stage.viewpoint.view = before.view;
    stage.place_actors(game.run());
    stage.follow_lantern();
    stage.orbit.settle();
    if let Some(mut playback) = playback {
        playback.showing.water_hidden = before.water_hidden;
        stage.orbit.show_everything();
    }
}

fn steer(action: On<Action>, mut following: If<ResMut<Following>>, playback: Option<ResMut<Playback>>) {
    let at = following.at();
    match *action {
        Action::Step(by) if by > 0 => following.stop_at(at.floor() + 1.0),
        Action::Step(_) => following.stop_at(at.ceil() - 1.0),
        Action::ToStart => following.stop_at(0.0),
        Action::ToEnd => following.stop_at(f64::INFINITY),
        Action::Seek(minute) => following.stop_at(minute.into()),
        Action::PlayPause => {
            let was_playing = following.playing;
            let is_at_end = following.minute() == following.minutes();
            following.stop_at(if is_at_end { 0.0 } else { at.round() });
            following.playing = !was_playing;
        }
        Action::Speed(by) => following.speed = (following.speed + by).clamp(-3, 4),
        Action::ToggleWater if let Some(mut playback) = playback => playback.showing.water_hidden ^= true,
        _ => {}
    }
}

fn show_following(
    mut screen: ScreenHost,
    scene: SceneView,
    following: If<Res<Following>>,
    playback: Option<Res<Playback>>,
) -> Result {
    let ui = &mut screen.host.open("follow")?;
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let mut floating = vec![toolbar(ui, |ui| {
        // It is as wide as the menu button, so that the switches beside it keep their places.
        round_button(ui, icon::ARROW_LEFT, "Back", &mut controls);
        if screen.game.mode() == Mode::Watch || !screen.game.is_only_played() {
            mode_switch(ui, screen.game.mode(), &mut controls);
        }
        view_switch(ui, screen.game.screen(), Some(screen.viewpoint.view), &mut controls);
    })];
    let card = level_card(ui, &screen.game.open().title(), screen.solution.status(), |ui| {
        fitted(ui, format!("Minute {} of {}", following.minute(), following.minutes()), 16.0, PLAYER);
        let shortest = screen.solution.guide().and_then(|guide| guide.verdict().minutes());
        if shortest != Some(following.minutes() as u32) {
            remark(ui, "This search's route is not the shortest.");
        }
    });
    floating.push(card);
    let inside = ui.max_rect().shrink(GAP);
    let for_its_floors = LEAST_TIMELINE_HEIGHT + 15.0 * (scene.shown.size().floors() - 1) as f32;
    let height = for_its_floors.min(MOST_TIMELINE_HEIGHT).min(inside.height() * 0.27);
    let bottom = inside.with_min_y(inside.bottom() - height);
    floating.extend(corner_map(ui, &scene, card, bottom.top(), &mut controls.asked));
    let water = playback.filter(|_| !scene.plan.is_inside).map(|playback| !playback.showing.water_hidden);
    timeline(ui, bottom, &following, water, &mut controls);
    floating.push(bottom);

    let mut labels = Labels::over_scene(ui, &scene, &floating);
    labels.add_bearings(&scene, "You");
    labels.paint();
    screen.host.leave_free(ui, ui.max_rect(), &floating);
    steer_camera(ui, ui.max_rect(), &floating, &mut screen.commands);
    controls.apply(&mut screen.commands);
    Ok(())
}

/// `water` is whether a search's water is shown, if there is any to show.
fn timeline(ui: &mut Ui, rect: Rect, following: &Following, water: Option<bool>, controls: &mut Controls) {
    card(ui, rect, 9.0, |ui| {
        let (line, plot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + 30.0);
        transport(&mut strip(ui, line, false), following.playing, 110.0, controls);
        let right = &mut strip(ui, line, true);
        controls.button(right, Button::new("", "Export…"), Action::Export);
        if let Some(is_shown) = water {
            controls.button(right, Button::new("", "Water").lit(is_shown, ROUTE), Action::ToggleWater);
        }
        speed_buttons(right, following.speed, controls);
        let plot = plot.with_min_y(plot.top() + 6.0);
        let response = scrub_track(ui, plot, "The floor at each minute");
        let minute_at = route_strip(ui.painter(), plot, following);
        if let Some(point) = response.interact_pointer_pos() {
            controls.asked.push(Action::Seek(minute_at(point.x) as u32));
        }
    });
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, widgets::testing::harness},
        dungeon::testing::dungeon,
    };

    #[test]
    fn a_click_on_the_strip_goes_to_that_minute() {
        let following = Following::new(Itinerary::through(&dungeon("S..#|##.#|##.E"))).unwrap();
        let bindings = Bindings::default();
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, Some(Mode::Watch));
            let place = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(900.0, MOST_TIMELINE_HEIGHT));
            timeline(ui, place, &following, None, &mut controls);
            asked.extend(controls.asked);
        });
        harness.get_by_label("The floor at each minute").click();
        harness.run();
        assert_eq!(harness.state().last(), Some(&Action::Seek(2)));
    }
}
