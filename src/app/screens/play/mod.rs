//! Playing a level.

mod cards;
mod close_ups;
mod directions;
mod hint;
mod outcome;
mod panel;
mod pasted;
mod signposts;
mod signs;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::directions::RouteChoice;
use crate::{
    app::{
        base::{Activity, Motion, Phase, palette},
        model::{
            Action, CurrentGame, Following, Mark, MarkStyle, ShownLevel, Solution, Trace, TraceStyle, Traces, View,
            Viewpoint, in_mode, is_bare, showing,
        },
        ui::Layer,
        view::{Actors, Orbit},
    },
    dungeon::Direction,
    game::{Mode, Notice, PlayRequest, Request},
    run::{WrongTurn, wrong_turns},
};

const TRAIL_LENGTH: usize = 14;
/// The seconds before the first move of a replay, and before each other.
const REPLAY_RESTS: [f32; 2] = [1.2, 0.25];

pub(super) fn plugin(app: &mut App) {
    let has_the_screen = || showing(Mode::Play).and_then(not(resource_exists::<Following>));
    app.init_resource::<RouteChoice>()
        .add_systems(Update, trace_run.in_set(Phase::Present).run_if(in_mode(Mode::Play)))
        .add_systems(EguiPrimaryContextPass, panel::show_play.in_set(Layer::Screen).run_if(has_the_screen()))
        .add_systems(Update, advance_replay.in_set(Phase::Input).run_if(has_the_screen()))
        .add_observer(apply_action);
}

/// Makes the next move of a replay when the last has been acted out.
fn advance_replay(
    (game, actors, motion): (Res<CurrentGame>, Res<Actors>, Res<Motion>),
    (mut rested, mut activity): (Local<f32>, ResMut<Activity>),
    mut commands: Commands,
) {
    let Some(attempt) = game.open().attempt.as_ref().filter(|attempt| !attempt.script.is_empty()) else { return };
    activity.work_is_pending();
    *rested += if actors.is_moving() { 0.0 } else { motion.seconds };
    if *rested > REPLAY_RESTS[usize::from(attempt.run.minutes() > 0)] {
        *rested = 0.0;
        commands.trigger(Request::Play(PlayRequest::Advance));
    }
}

fn apply_action(
    action: On<Action>,
    (game, solution, orbit): (Res<CurrentGame>, Res<Solution>, Res<Orbit>),
    mut viewpoint: ResMut<Viewpoint>,
    mut commands: Commands,
) {
    let Some(attempt) = game.open().attempt.as_ref().filter(|_| game.showing() == Some(Mode::Play)) else { return };
    match *action {
        Action::Play(PlayRequest::Move(Direction::Wait)) if !attempt.run.dungeon().has_minotaur() => {}
        Action::Play(PlayRequest::Move(direction)) => {
            commands.trigger(Request::Play(PlayRequest::Move(orbit.relative(viewpoint.view, direction))))
        }
        Action::Play(PlayRequest::Hint) => {
            let (request, words) = hint::next(attempt, solution.guide());
            request.into_iter().for_each(|request| commands.trigger(Request::Play(request)));
            words.into_iter().for_each(|words| commands.trigger(Notice::info(words)));
        }
        Action::Play(request) => commands.trigger(Request::Play(request)),
        Action::ShowView(View::FirstPerson) => viewpoint.floor = attempt.run.state().cell.floor,
        _ => {}
    }
}

/// The trail and the shortest way on from where the player stands, or in a review both whole paths.
fn trace_run(
    (game, solution, level): (Res<CurrentGame>, Res<Solution>, Res<ShownLevel>),
    (following, mut was_following): (Option<Res<Following>>, Local<bool>),
    (mut traces, choice): (ResMut<Traces>, Res<RouteChoice>),
) {
    let is_stale = std::mem::replace(&mut *was_following, following.is_some())
        || game.is_changed()
        || solution.is_changed()
        || choice.is_changed();
    let Some(attempt) = game.open().attempt.as_ref().filter(|_| is_stale && following.is_none()) else { return };
    let run = &attempt.run;
    let walked = |style, first: usize| {
        let moves = run.moves()[first..].iter().copied().zip(run.states()[first + 1..].iter().copied());
        Trace::new(style, palette::PLAYER, run.states()[first].cell, moves)
    };
    *traces = match solution.guide() {
        Some(guide) if attempt.reviewing => {
            let mark = |turn: WrongTurn| Mark {
                style: MarkStyle::Ring,
                ..Mark::fault(turn.cell, Some(format!("+{} min", turn.minutes)))
            };
            let paths = vec![walked(TraceStyle::Beside, 0), Trace::shortest_route(guide, run.dungeon().start())];
            let marks = match attempt.pasted {
                Some(_) => pasted::Diagnosis::of(attempt, guide).marks,
                None => wrong_turns(run, guide).into_iter().map(mark).collect(),
            };
            Traces { paths, marks }
        }
        _ if run.fatal_move().is_some() => Traces::default(),
        guide => {
            let shown = if attempt.route_shown { usize::MAX } else { attempt.hinted.into() };
            let route = guide.into_iter().flat_map(|guide| Trace::route_ahead(guide, run.state(), shown));
            // Among moving things a trail is one more thing to read, and it could be taken for the route.
            let length = if run.dungeon().has_moving_parts() || attempt.route_shown { 0 } else { TRAIL_LENGTH };
            let trail = walked(TraceStyle::Trail, run.moves().len().saturating_sub(length));
            let marks = if run.is_over() {
                Vec::new()
            } else {
                let threats =
                    Mark::threats(run.dungeon(), run.state()).into_iter().filter(|mark| !level.is_unseen(mark.cell));
                let waypoint = guide.and_then(|guide| hint::waypoint(attempt, guide)).map(|cell| Mark {
                    label: is_bare(run.dungeon(), &run.state(), cell).then(|| "Go here".into()),
                    ..Mark::new(cell, MarkStyle::Ring, palette::ROUTE)
                });
                Mark::steps(run.dungeon(), run.state()).chain(threats).chain(waypoint).collect()
            };
            let mut traces = Traces { paths: [trail].into_iter().chain(route).collect(), marks };
            traces.bring_out(choice.excerpt(), run.dungeon(), run.state());
            traces.light_next_step(run.dungeon(), run.state());
            traces
        }
    };
}
