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
        Phase, palette,
        scene::Lantern,
        solution::Solution,
        stage::{NewLevel, Stage},
        traces::{Trace, TraceStyle, Traces},
        ui::Layer,
    },
    dungeon::Overlay,
    run::Run,
};

const TRAIL_LENGTH: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, trace_run.in_set(Phase::Present).run_if(|screen: Res<Screen>| screen.mode == Mode::Play))
        .add_systems(EguiPrimaryContextPass, panel::show_play.in_set(Layer::Screen).run_if(showing(Mode::Play)))
        .add_observer(begin_run)
        .add_observer(moves::apply_action);
}

/// The run in progress. There is none while the level is unfinished.
#[derive(Resource)]
struct Playing {
    run: Run,
    route_shown: bool,
}

fn begin_run(_: On<NewLevel>, stage: Res<Stage>, mut lantern: ResMut<Lantern>, mut commands: Commands) {
    let dungeon = stage.dungeon().ok();
    lantern.place(dungeon.map(|dungeon| dungeon.start()));
    match dungeon {
        Some(dungeon) => commands.insert_resource(Playing {
            run: Run::new(dungeon.clone()),
            route_shown: stage.level().route == Overlay::Shown,
        }),
        None => commands.remove_resource::<Playing>(),
    }
}

/// The trail behind the player, and the shortest way on from where they stand.
fn trace_run(playing: If<Res<Playing>>, solution: Res<Solution>, screen: Res<Screen>, mut traces: ResMut<Traces>) {
    if !playing.is_changed() && !solution.is_changed() && !screen.is_changed() {
        return;
    }
    let run = &playing.run;
    let first = run.moves().len().saturating_sub(TRAIL_LENGTH);
    let walked = run.moves()[first..].iter().copied().zip(run.states()[first + 1..].iter().copied());
    traces.0 = vec![Trace::new(TraceStyle::Trail, palette::PLAYER, run.states()[first].cell, walked)];
    traces.0.extend(
        solution.guide().filter(|_| playing.route_shown).map(|guide| Trace::shortest_route(guide, run.state())),
    );
}
