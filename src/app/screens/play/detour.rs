//! The route from where the player stands, on a level with too many states for its solution to hold them all.

use bevy::prelude::*;

use crate::{
    app::{
        engine::{Activity, Job, Phase},
        state::{CurrentGame, LevelShown, Solution, mode_has_scene},
    },
    dungeon::{Fault, State},
    game::{Mode, Notice},
    say::{self, Said},
    search::ExitDistances,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Detour>()
        .add_observer(|_: On<LevelShown>, mut detour: ResMut<Detour>| *detour = Detour::default())
        .add_systems(Update, search_from_player.in_set(Phase::Solve).run_if(mode_has_scene(Mode::Play)));
}

#[derive(Resource, Default)]
pub(super) struct Detour {
    /// Where the latest search began.
    from: Option<State>,
    job: Option<Job<Result<ExitDistances, Fault>>>,
    exit_distances: Option<ExitDistances>,
}

impl Detour {
    /// The distances that can tell the way from a state, if either can.
    pub fn exit_distances_for<'a>(&'a self, state: State, solution: &'a Solution) -> Option<&'a ExitDistances> {
        solution
            .exit_distances()
            .map(AsRef::as_ref)
            .into_iter()
            .chain(&self.exit_distances)
            .find(|exit_distances| exit_distances.knows(state))
    }
}

/// It searches only while the player is asking for the route or a hint.
fn search_from_player(
    game: Res<CurrentGame>,
    solution: Res<Solution>,
    mut detour: ResMut<Detour>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let Some(attempt) = &game.open().attempt else { return };
    let state = attempt.run.state();
    let is_asked = (attempt.route_shown || attempt.hinted) && solution.exit_distances().is_some();
    if is_asked && detour.from != Some(state) && detour.exit_distances_for(state, &solution).is_none() {
        let dungeon = attempt.run.dungeon().clone();
        detour.from = Some(state);
        detour.job = Some(Job::start(move |progress| ExitDistances::from_state(&dungeon, state, progress)));
    }
    if detour.job.is_none() {
        return;
    }
    activity.work_is_pending();
    match Job::finish(&mut detour.bypass_change_detection().job) {
        None => {}
        Some(Ok(Ok(exit_distances))) => {
            if exit_distances.verdict().minutes().is_none() {
                commands.trigger(Notice::info(say::common::no_way_out_from_here()));
            }
            detour.exit_distances = Some(exit_distances);
        }
        Some(Ok(Err(_))) => commands.trigger(Notice::info(say::play::too_much_can_move())),
        Some(Err(panic)) => commands.trigger(Notice::warning(panic.said())),
    }
}
