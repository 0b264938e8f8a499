//! Playing a level.

mod moves;
mod outcome;
mod panel;
mod signposts;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Mode, Screen, showing};
use crate::{
    app::{
        Phase,
        camera::Orbit,
        palette,
        scene::Lantern,
        solution::Solution,
        stage::Viewpoint,
        traces::{Trace, TraceStyle, Traces},
        ui::Layer,
    },
    dungeon::{Dungeon, Overlay},
    run::Run,
};

const TRAIL_LENGTH: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, trace_run.in_set(Phase::Present).run_if(|screen: Res<Screen>| screen.mode == Mode::Play))
        .add_systems(EguiPrimaryContextPass, panel::show_play.in_set(Layer::Screen).run_if(showing(Mode::Play)))
        .add_observer(moves::apply_action);
}

/// The run in progress. There is none while the level is unfinished.
#[derive(Resource)]
struct Playing {
    run: Run,
    route_shown: bool,
}

pub(super) fn is_under_way(world: &World) -> bool {
    world.contains_resource::<Playing>()
}

/// Makes the next visit begin a new run.
pub(super) fn abandon(world: &mut World) {
    world.remove_resource::<Playing>();
}

/// Goes on with the run, or begins one.
pub(super) fn arrive(world: &mut World, dungeon: Dungeon) {
    let playing = world.get_resource_or_insert_with(|| Playing {
        route_shown: dungeon.level().route == Overlay::Shown,
        run: Run::new(dungeon),
    });
    let state = playing.run.state();
    world.resource_mut::<Lantern>().place(Some(state));
    world.resource_mut::<Viewpoint>().floor = state.cell.floor;
    world.resource_mut::<Orbit>().follow(None);
}

/// The trail behind the player, and the shortest way on from where they stand.
fn trace_run(playing: If<Res<Playing>>, solution: Res<Solution>, screen: Res<Screen>, mut traces: ResMut<Traces>) {
    if !playing.is_changed() && !solution.is_changed() && !screen.is_changed() {
        return;
    }
    let run = &playing.run;
    let first = run.moves().len().saturating_sub(TRAIL_LENGTH);
    let walked = run.moves()[first..].iter().copied().zip(run.states()[first + 1..].iter().copied());
    traces.marks.clear();
    traces.paths = vec![Trace::new(TraceStyle::Trail, palette::PLAYER, run.states()[first].cell, walked)];
    traces.paths.extend(
        solution.guide().filter(|_| playing.route_shown).map(|guide| Trace::shortest_route(guide, run.state())),
    );
}
