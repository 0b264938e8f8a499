//! Playing a level.

mod arrival;
mod card;
mod corner_buttons;
mod detour;
mod hint;
mod outcome;
mod overlay;
mod pasted;
mod pointer;
mod review;
mod screen;
mod sent;
mod signs;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::{detour::Detour, hint::next_hint, overlay::RunFacts, signs::needs_teaching};
use crate::{
    app::{
        engine::{Activity, Motion, Phase},
        input::Bindings,
        route::Following,
        scene::{Actors, LookThrough, Orbit},
        state::{Action, CurrentGame, CurrentScreen, Solution, Viewpoint, mode_has_scene, on_screen},
        widgets::Layer,
    },
    dungeon::Direction,
    game::{Mode, Notice, PlayRequest, Request, Screen},
    itinerary::open_moves,
    store::Setting,
};

/// The seconds before the first move of a replay, and before each other.
const REST_BEFORE_REPLAY: f32 = 1.2;
const REST_IN_REPLAY: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunFacts>()
        .init_resource::<pointer::PointedWay>()
        .add_plugins((arrival::plugin, detour::plugin, review::plugin))
        .add_systems(
            Update,
            (overlay::overlay_run.run_if(not(resource_exists::<Following>)), overlay::gather_facts)
                .chain()
                .in_set(Phase::Present)
                .run_if(mode_has_scene(Mode::Play)),
        )
        .add_systems(EguiPrimaryContextPass, screen::show_play.in_set(Layer::Screen).run_if(on_screen(Screen::Play)))
        .add_systems(Update, advance_replay.in_set(Phase::Input).run_if(on_screen(Screen::Play)))
        .add_systems(Update, look_through.in_set(Phase::Present))
        .add_observer(apply_action);
}

fn look_through(
    mut look: ResMut<LookThrough>,
    keys: Res<ButtonInput<KeyCode>>,
    bindings: Res<Bindings>,
    screen: Res<CurrentScreen>,
) {
    look.set_if_neq(LookThrough(screen.0 == Screen::Play && bindings.is_held(Mode::Play, Action::LookThrough, &keys)));
}

/// Makes the next move of a replay when the last has been acted out.
fn advance_replay(
    game: Res<CurrentGame>,
    actors: Res<Actors>,
    motion: Res<Motion>,
    mut rested: Local<f32>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let Some(attempt) = game.open().attempt.as_ref().filter(|attempt| !attempt.script.is_empty()) else { return };
    activity.work_is_pending();
    if !actors.is_moving() {
        *rested += motion.seconds;
    }
    let rest = if attempt.run.has_begun() { REST_IN_REPLAY } else { REST_BEFORE_REPLAY };
    if *rested > rest {
        *rested = 0.0;
        commands.trigger(Request::Play(PlayRequest::Advance));
    }
}

fn apply_action(
    action: On<Action>,
    game: Res<CurrentGame>,
    solution: Res<Solution>,
    detour: Res<Detour>,
    orbit: Res<Orbit>,
    viewpoint: Res<Viewpoint>,
    mut commands: Commands,
) {
    let Action::Play(request) = *action else { return };
    if game.screen() != Screen::Play {
        return;
    }
    let Some(attempt) = game.open().attempt.as_ref() else { return };
    match request {
        PlayRequest::Move(Direction::West) if attempt.reviewing => commands.trigger(Action::Step(-1)),
        PlayRequest::Move(Direction::East) if attempt.reviewing => commands.trigger(Action::Step(1)),
        PlayRequest::Move(Direction::Wait) if !attempt.run.dungeon().has_minotaur() => {}
        PlayRequest::Move(pressed) => {
            let direction = orbit.relative(viewpoint.view, pressed);
            let is_open =
                open_moves(attempt.run.dungeon(), attempt.run.state()).iter().any(|open| open.direction == direction);
            if is_open && needs_teaching(direction, game.settings()) {
                commands.trigger(Request::Set(Setting::LearntMove(direction)));
            }
            commands.trigger(Request::Play(PlayRequest::Move(direction)));
        }
        PlayRequest::Hint => {
            let hint = next_hint(attempt, &solution, &detour);
            if let Some(request) = hint.request {
                commands.trigger(Request::Play(request));
            }
            if let Some(words) = hint.words {
                commands.trigger(Notice::info(words));
            }
        }
        _ => commands.trigger(Request::Play(request)),
    }
}
