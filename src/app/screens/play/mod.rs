//! Playing a level.

mod ending;
mod moves;
mod outcome;
mod panel;
mod record;
mod signposts;

use std::time::Instant;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Mode, Screen, in_mode, showing};
use crate::{
    app::{
        Phase,
        camera::Orbit,
        palette,
        scene::Lantern,
        solution::Solution,
        stage::Viewpoint,
        traces::{Mark, Trace, TraceStyle, Traces},
        ui::Layer,
    },
    dungeon::{Dungeon, Overlay},
    run::{Run, WrongTurn, wrong_turns},
};

const TRAIL_LENGTH: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((record::plugin, ending::plugin))
        .add_systems(Update, trace_run.in_set(Phase::Present).run_if(in_mode(Mode::Play)))
        .add_systems(EguiPrimaryContextPass, panel::show_play.in_set(Layer::Screen).run_if(showing(Mode::Play)))
        .add_observer(moves::apply_action);
}

/// The run in progress. There is none while the level is unfinished.
#[derive(Resource)]
struct Playing {
    run: Run,
    route_shown: bool,
    /// The next move is shown until one is made.
    hinted: bool,
    /// Some help was taken during this run.
    assisted: bool,
    reviewing: bool,
    /// When the run first came to differ from what is stored of it.
    unkept_since: Option<Instant>,
}

impl Playing {
    fn new(dungeon: Dungeon) -> Self {
        let route_shown = dungeon.level().route == Overlay::Shown;
        Self {
            run: Run::new(dungeon),
            route_shown,
            hinted: false,
            assisted: false,
            reviewing: false,
            unkept_since: None,
        }
    }

    /// Help counts only until the escape.
    fn take_help(&mut self) {
        self.assisted |= self.run.escaped().is_none();
        self.mark_unkept();
    }

    /// Whether the route is on show in a level that starts without it.
    fn is_peeking(&self) -> bool {
        self.route_shown && self.run.dungeon().level().route == Overlay::Hidden
    }
}

pub(super) fn is_under_way(world: &World) -> bool {
    world.contains_resource::<Playing>()
}

/// Makes the next visit begin a new run.
pub(super) fn abandon(world: &mut World) {
    record::keep(world);
    world.remove_resource::<Playing>();
}

/// Watching or editing the level in the middle of a run is help.
pub(super) fn look_behind_the_scenes(world: &mut World) {
    if let Some(mut playing) = world.get_resource_mut::<Playing>() {
        playing.assisted |= playing.run.escaped().is_none();
        playing.reviewing = false;
        if playing.run.minutes() > 0 {
            playing.mark_unkept();
        }
    }
    record::keep(world);
}

/// Goes on with the run, or begins one.
pub(super) fn arrive(world: &mut World, dungeon: Dungeon) {
    let state = world.get_resource_or_insert_with(|| Playing::new(dungeon)).run.state();
    world.resource_mut::<Lantern>().place(Some(state));
    world.resource_mut::<Viewpoint>().floor = state.cell.floor;
    world.resource_mut::<Orbit>().follow(None);
}

/// The trail and the shortest way on from where the player stands, or in a review both whole paths.
fn trace_run(playing: If<Res<Playing>>, solution: Res<Solution>, screen: Res<Screen>, mut traces: ResMut<Traces>) {
    if !playing.is_changed() && !solution.is_changed() && !screen.is_changed() {
        return;
    }
    let run = &playing.run;
    let walked = |style, first: usize| {
        let moves = run.moves()[first..].iter().copied().zip(run.states()[first + 1..].iter().copied());
        Trace::new(style, palette::PLAYER, run.states()[first].cell, moves)
    };
    *traces = match solution.guide() {
        Some(guide) if playing.reviewing => {
            let mark = |turn: WrongTurn| Mark {
                cell: turn.cell,
                colour: palette::DANGER,
                label: Some(format!("+{} min", turn.minutes)),
            };
            let paths = vec![walked(TraceStyle::Beside, 0), Trace::shortest_route(guide, run.dungeon().start())];
            Traces { paths, marks: wrong_turns(run, guide).into_iter().map(mark).collect() }
        }
        guide => {
            let shown = if playing.route_shown { usize::MAX } else { playing.hinted.into() };
            let route = guide.map(|guide| {
                Trace::new(TraceStyle::Route, palette::ROUTE, run.state().cell, guide.route(run.state()).take(shown))
            });
            let trail = walked(TraceStyle::Trail, run.moves().len().saturating_sub(TRAIL_LENGTH));
            Traces { paths: [trail].into_iter().chain(route).collect(), marks: Vec::new() }
        }
    };
}
