//! Playing a level.

mod outcome;
mod panel;
mod signposts;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        base::{Phase, palette},
        model::{Action, CurrentGame, Mark, Solution, Trace, TraceStyle, Traces, View, Viewpoint, in_mode, showing},
        ui::Layer,
        view::Orbit,
    },
    game::{Mode, Notice, PlayRequest, Request},
    run::{WrongTurn, wrong_turns},
};

const TRAIL_LENGTH: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, trace_run.in_set(Phase::Present).run_if(in_mode(Mode::Play)))
        .add_systems(EguiPrimaryContextPass, panel::show_play.in_set(Layer::Screen).run_if(showing(Mode::Play)))
        .add_observer(apply_action);
}

fn apply_action(
    action: On<Action>,
    (game, solution, orbit): (Res<CurrentGame>, Res<Solution>, Res<Orbit>),
    mut viewpoint: ResMut<Viewpoint>,
    mut commands: Commands,
) {
    let Some(attempt) = game.open().attempt.as_ref().filter(|_| game.showing() == Some(Mode::Play)) else { return };
    match *action {
        Action::Play(PlayRequest::Move(direction)) => {
            commands.trigger(Request::Play(PlayRequest::Move(orbit.relative(viewpoint.view, direction))))
        }
        Action::Play(PlayRequest::Hint) => {
            if let Some((direction, _)) = solution.guide().and_then(|guide| guide.next_move(attempt.run.state())) {
                commands.trigger(Request::Play(PlayRequest::Hint));
                commands.trigger(Notice::info(format!("Go {}.", direction.name())));
            }
        }
        Action::Play(request) => commands.trigger(Request::Play(request)),
        Action::ShowView(View::FirstPerson) => viewpoint.floor = attempt.run.state().cell.floor,
        _ => {}
    }
}

/// The trail and the shortest way on from where the player stands, or in a review both whole paths.
fn trace_run(game: Res<CurrentGame>, solution: Res<Solution>, mut traces: ResMut<Traces>) {
    let Some(attempt) = game.open().attempt.as_ref().filter(|_| game.is_changed() || solution.is_changed()) else {
        return;
    };
    let run = &attempt.run;
    let walked = |style, first: usize| {
        let moves = run.moves()[first..].iter().copied().zip(run.states()[first + 1..].iter().copied());
        Trace::new(style, palette::PLAYER, run.states()[first].cell, moves)
    };
    *traces = match solution.guide() {
        Some(guide) if attempt.reviewing => {
            let mark = |turn: WrongTurn| Mark {
                cell: turn.cell,
                colour: palette::DANGER,
                label: Some(format!("+{} min", turn.minutes)),
            };
            let paths = vec![walked(TraceStyle::Beside, 0), Trace::shortest_route(guide, run.dungeon().start())];
            Traces { paths, marks: wrong_turns(run, guide).into_iter().map(mark).collect() }
        }
        guide => {
            let shown = if attempt.route_shown { usize::MAX } else { attempt.hinted.into() };
            let route = guide.map(|guide| {
                Trace::new(TraceStyle::Route, palette::ROUTE, run.state().cell, guide.route(run.state()).take(shown))
            });
            let trail = walked(TraceStyle::Trail, run.moves().len().saturating_sub(TRAIL_LENGTH));
            Traces { paths: [trail].into_iter().chain(route).collect(), marks: Vec::new() }
        }
    };
}
