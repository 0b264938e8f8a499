//! Watching the search, and following the route that it finds. A puzzle opens on its route, with its story.

mod asides;
mod compare;
mod facts;
mod inspect;
mod menu;
mod panel;
mod plot;
mod present;
mod story;
mod what_if;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        engine::Phase,
        flood::{Playback, Showing, route_on_show},
        route::{Following, why_not_follow},
        scene::{Orbit, Stage, Viewport, usual_view},
        state::{Action, CurrentGame, CurrentScreen, ShownLevel, Solution, View, on_screen},
        widgets::Layer,
    },
    dungeon::Dungeon,
    game::{Effect, Mode, Notice, Screen},
    say,
    search::Algorithm,
};

pub(super) fn plugin(app: &mut App) {
    let is_presenting = |playback: Option<Res<Playback>>| playback.is_some_and(|playback| playback.showing.presenting);
    let screens = (panel::show_watch.run_if(not(is_presenting)), present::show_presenting.run_if(is_presenting));
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Screen).run_if(on_screen(Screen::Watch)))
        .add_systems(Update, (keep_floor_in_hand, step_outside).in_set(Phase::Present).run_if(on_screen(Screen::Watch)))
        .add_systems(Update, take_up_route.in_set(Phase::Solve).run_if(not(resource_exists::<Following>)))
        .add_plugins(asides::plugin)
        .add_observer(apply_action)
        .add_observer(enter_or_leave);
}

fn enter_or_leave(
    effect: On<Effect>,
    game: Res<CurrentGame>,
    playback: Option<Res<Playback>>,
    shown: Res<ShownLevel>,
    mut last_watched: Local<Showing>,
    mut commands: Commands,
) {
    let Effect::ModeEntered(mode) = *effect else { return };
    if let Some(playback) = &playback {
        *last_watched = playback.showing;
        commands.remove_resource::<Playback>();
    }
    if mode != Mode::Watch {
        return;
    }
    // A hidden answer stays hidden from level to level, so that a class never catches a glimpse of it.
    let answer_hidden = last_watched.answer_hidden;
    let presenting = (playback.is_some() && last_watched.presenting) || game.lesson().is_some();
    let mut showing = Showing { by_step: presenting, answer_hidden, presenting, ..default() };
    if let Some(lesson) = game.lesson() {
        showing.algorithm = lesson.searches[0];
        showing.left_out = Algorithm::ALL.map(|algorithm| !lesson.searches.contains(&algorithm));
        showing.reads_route_back = lesson.reads_route_back;
    }
    let mut new = Playback::new(showing, !answer_hidden && !presenting);
    new.wants_route = new.playing && shown.dungeon().is_ok_and(Dungeon::has_moving_parts);
    commands.insert_resource(new);
}

/// A story stands at its start, to be read. A level with no route has only its search to show.
fn take_up_route(
    mut playback: If<ResMut<Playback>>,
    solution: Res<Solution>,
    mut orbit: ResMut<Orbit>,
    mut commands: Commands,
) {
    if !playback.wants_route || matches!(*solution, Solution::Searching(_)) {
        return;
    }
    match route_on_show(Some(&playback), &solution).and_then(Following::new) {
        Some(mut following) => {
            following.stop_at(0.0);
            playback.playing = false;
            orbit.settle();
            commands.insert_resource(following);
        }
        None => playback.wants_route = false,
    }
}

/// A search has no lantern to look out from.
fn step_outside(playback: If<Res<Playback>>, mut stage: Stage, viewport: Res<Viewport>) {
    if !playback.wants_route && stage.viewpoint.view == View::FirstPerson {
        stage.viewpoint.view = usual_view(stage.shown.level(), Mode::Watch, &viewport);
    }
}

/// While presenting, the floor in view goes with the cell in hand, and can still be changed.
fn keep_floor_in_hand(playback: If<Res<Playback>>, mut floor: Local<Option<u32>>, mut commands: Commands) {
    let search = playback.search().filter(|_| playback.showing.presenting && !playback.showing.racing);
    let step = playback.quiz.as_ref().map_or(playback.flood() as usize, |quiz| quiz.moment().0);
    let now = search.map(|search| search.state(step).cell.floor);
    if std::mem::replace(&mut *floor, now) != now
        && let Some(floor) = now
    {
        commands.trigger(Action::ShowFloor(floor));
    }
}

fn apply_action(
    action: On<Action>,
    mut playback: If<ResMut<Playback>>,
    following: Option<Res<Following>>,
    screen: Res<CurrentScreen>,
    solution: Res<Solution>,
    mut stage: Stage,
    mut commands: Commands,
) {
    if screen.0 != Screen::Watch {
        return;
    }
    let action = *action;
    let is_a_puzzle = stage.shown.dungeon().is_ok_and(Dungeon::has_moving_parts);
    let leaves_route = match action {
        Action::Follow => following.is_some() && !is_a_puzzle,
        _ => is_about_the_search(action),
    };
    if leaves_route && std::mem::take(&mut playback.wants_route) {
        commands.remove_resource::<Following>();
        stage.place_actors(None);
        stage.follow_lantern();
        stage.orbit.show_everything();
        // The water was not on show, so its switch brings it back.
        playback.showing.water_hidden |= action == Action::ToggleWater;
        obey(&mut playback, action);
    } else if action == Action::Follow {
        follow(&mut playback, &solution, &mut commands);
        stage.orbit.settle();
    } else if following.is_none() {
        obey(&mut playback, action);
    } else if action == Action::Export {
        commands.trigger(Action::ShowAside(None));
    }
}

fn is_about_the_search(action: Action) -> bool {
    use Action::*;
    matches!(
        action,
        ShowSearch
            | ToggleUnit
            | ToggleCompare
            | Algorithm(_)
            | ToggleNumbers
            | ToggleAllRoutes
            | ToggleAnswer
            | ToggleWater
            | TogglePresenting
            | ToggleQuiz
            | Race
    )
}

/// Sets the lantern off from the start, or says why not.
fn follow(playback: &mut Playback, solution: &Solution, commands: &mut Commands) {
    let secret = playback.showing.answer_hidden.then_some(say::watch::route_is_hidden());
    if let Some(reason) = secret.or(why_not_follow(solution)) {
        return commands.trigger(Notice::info(reason));
    }
    let Some(following) = route_on_show(Some(playback), solution).and_then(Following::new) else {
        return commands.trigger(Notice::info(say::watch::search_has_no_route()));
    };
    playback.wants_route = true;
    playback.playing = false;
    playback.hovered = None;
    playback.quiz = None;
    playback.showing.presenting = false;
    playback.showing.racing = false;
    commands.insert_resource(following);
}

/// Esc goes back from a slide, from an aside and from a maze's route, and otherwise opens the menu.
pub(crate) fn way_back(playback: &Playback, following: Option<&Following>) -> Option<Action> {
    if playback.quiz.is_some() {
        Some(Action::ToggleQuiz)
    } else if playback.showing.presenting {
        Some(Action::TogglePresenting)
    } else {
        following.and_then(story::way_back)
    }
}

/// While it is the pupil's turn, the timeline stands still.
fn obey(playback: &mut Playback, action: Action) {
    match (action, &mut playback.quiz) {
        (Action::ToggleQuiz, _) => playback.toggle_quiz(),
        (Action::Guess(guess), Some(quiz)) => quiz.answer(guess),
        (Action::ShowSolution, Some(quiz)) => quiz.show_solution(),
        (_, Some(_)) => {}
        (_, None) => steer_timeline(playback, action),
    }
}

fn steer_timeline(playback: &mut Playback, action: Action) {
    let position = playback.position();
    let Showing { presenting, racing, .. } = playback.showing;

    let mut stop_at = |at: f64| {
        playback.playing = false;
        playback.seek(at);
    };
    match action {
        Action::Step(by) if presenting && !racing => {
            playback.playing = false;
            playback.step_beat(by > 0);
        }
        Action::Step(by) if by > 0 => stop_at(position.floor() + 1.0),
        Action::Step(_) => stop_at(position.ceil() - 1.0),
        Action::ToStart => stop_at(0.0),
        Action::ToEnd => stop_at(f64::INFINITY),
        Action::Seek(at) => stop_at(at.into()),
        Action::Hover(cell) => playback.hovered = cell,
        Action::PlayPause => {
            playback.playing ^= true;
            if playback.playing && playback.showing.at.is_infinite() {
                playback.seek(0.0);
            }
        }
        Action::ShowSearch => {
            playback.seek(0.0);
            playback.playing = true;
        }
        Action::Speed(by) => playback.speed = (playback.speed + by).clamp(-3, 4),
        Action::ToggleUnit if !presenting => {
            let by_step = !playback.showing.by_step;
            playback.showing.algorithm = Algorithm::BreadthFirst;
            playback.showing.racing = false;
            playback.comparing = false;
            playback.count_steps(by_step);
        }
        Action::ToggleCompare if playback.comparing && !presenting => {
            playback.showing.algorithm = Algorithm::BreadthFirst;
            playback.showing.racing = false;
            playback.comparing = false;
            playback.count_steps(false);
        }
        Action::ToggleCompare | Action::Race => compare(playback, None),
        Action::Algorithm(algorithm) => compare(playback, Some(algorithm)),
        Action::TogglePresenting => {
            playback.count_steps(true);
            playback.showing.presenting = !presenting;
            playback.showing.left_out = default();
            playback.showing.reads_route_back = false;
            playback.playing = false;
        }
        Action::ToggleWater => playback.showing.water_hidden ^= true,
        Action::ToggleNumbers => playback.showing.numbers ^= true,
        Action::ToggleAllRoutes => playback.showing.all_routes ^= true,
        Action::ToggleAnswer => playback.showing.answer_hidden ^= true,
        _ => {}
    }
}

/// One search, or a race. It begins again, unless the timeline was at its end.
fn compare(playback: &mut Playback, algorithm: Option<Algorithm>) {
    let at = if playback.showing.at.is_finite() { 0.0 } else { f64::INFINITY };
    let racing = algorithm.is_none();
    // A search that a lesson leaves out can still be asked for by its key.
    let on_offer = Vec::from_iter(playback.showing.searches());
    if algorithm.map_or(on_offer.len() == 1, |algorithm| !on_offer.contains(&algorithm)) {
        playback.showing.left_out = default();
        playback.showing.reads_route_back = false;
    }
    let algorithm = algorithm.unwrap_or_default();
    playback.showing = Showing { algorithm, racing, by_step: true, at, ..playback.showing };
    playback.comparing = true;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn the_timeline_steps_by_whole_minutes_and_stops_at_its_ends() {
        let mut playback = Playback::of(&dungeon("S...E"), Showing { at: 1.5, ..default() });
        let mut after = |action| {
            obey(&mut playback, action);
            playback.position()
        };
        let actions = [
            Action::Step(1),
            Action::Step(-1),
            Action::ToEnd,
            Action::Step(1),
            Action::Step(-1),
            Action::ToStart,
            Action::Step(-1),
        ];
        assert_eq!(actions.map(&mut after), [2.0, 1.0, 5.0, 5.0, 4.0, 0.0, 0.0]);
    }
}
