//! Following the route, which takes the place of Play's screen for a while.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::hud::{
    ScreenHost, Timeline, corner_map, level_card, maze_slider, mode_switch, round_button, steer_camera, toolbar,
    view_switch,
};
use crate::{
    app::{
        labels::Labels,
        route::{Following, Strip, label_route, light_minute, why_not_follow},
        scene::{SceneView, Stage},
        state::{Action, CurrentGame, CurrentScreen, Solution, View, on_screen},
        widgets::{Button, Controls, GAP, Layer, icon},
    },
    game::{Effect, Mode, Navigation, Notice, Request, Screen},
    itinerary::Itinerary,
    say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_following.in_set(Layer::Screen).run_if(on_screen(Screen::Follow)))
        .add_observer(ask_to_follow)
        .add_observer(begin_or_end);
}

fn ask_to_follow(action: On<Action>, screen: Res<CurrentScreen>, solution: Res<Solution>, mut commands: Commands) {
    match (*action, screen.0) {
        (Action::Follow, Screen::Follow) => commands.trigger(Request::Go(Navigation::Menu)),
        (Action::Follow, Screen::Play) => match why_not_follow(&solution) {
            Some(reason) => commands.trigger(Notice::info(reason)),
            None => commands.trigger(Request::Follow),
        },
        _ => {}
    }
}

fn begin_or_end(
    effect: On<Effect>,
    game: Res<CurrentGame>,
    solution: Res<Solution>,
    mut view_before: Local<View>,
    mut stage: Stage,
    mut commands: Commands,
) {
    let Effect::Following(begins) = *effect else { return };
    if begins {
        *view_before = stage.viewpoint.view;
        let route = solution.exit_distances().map(|exit_distances| {
            Itinerary::shortest(exit_distances, exit_distances.dungeon().start(), Itinerary::MOST_STEPS)
        });
        match route.and_then(Following::new) {
            Some(following) => commands.insert_resource(following),
            None => commands.trigger(Request::Go(Navigation::Menu)),
        }
    } else {
        stage.viewpoint.view = *view_before;
        stage.place_actors(game.run());
        stage.follow_lantern();
    }
    stage.orbit.settle();
}

fn show_following(mut screen: ScreenHost, scene: SceneView, following: If<Res<Following>>) -> Result {
    let ui = &mut screen.host.open("follow")?;
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let tube = screen.tube.get();
    let mut floating = vec![toolbar(ui, |ui| {
        // It is as wide as the menu button, so that the switches beside it keep their places.
        round_button(ui, icon::ARROW_LEFT, say::common::back(), &mut controls);
        if !screen.game.is_only_played() {
            mode_switch(ui, Mode::Play, &mut controls);
        }
        view_switch(ui, View::all_in(Mode::Play, true), Some(screen.viewpoint.view), &mut controls);
    })];
    let card = level_card(ui, &screen.game.open().title(), screen.solution.status(), |ui| {
        maze_slider(ui, &scene, tube, &mut controls);
    });

    let strip = Strip::of(&following, tube);
    let timeline = Timeline::new(ui, ui.max_rect().shrink(GAP), true, |width| strip.height(width));
    floating.extend([card, timeline.rect]);
    floating.extend(corner_map(ui, &scene, card, timeline.rect.top(), None));
    let mut right_end = timeline.right_end(ui);
    controls.button(&mut right_end, Button::new("", say::common::export()), Action::Export);
    timeline.follow(ui, right_end, &following, &mut controls);
    let lit = timeline.show_strip(ui, &strip, &scene, &floating, &mut controls.asked);

    let mut labels = Labels::over_scene(ui, &scene, &floating);
    light_minute(&mut labels, &scene, tube, lit);
    labels.add_bearings(&scene, say::common::you());
    label_route(&mut labels, &scene, tube);
    labels.paint();

    screen.host.leave_free(ui, ui.max_rect(), &floating);
    steer_camera(ui, ui.max_rect(), &floating, &mut screen.commands);
    controls.apply(&mut screen.commands);
    Ok(())
}
