//! `undercroft timedemo --verdicts`: how long the window takes from a change of level to its verdict.

use std::{io::Write, time::Instant};

use bevy::{diagnostic::FrameCount, prelude::*};

use crate::{
    app::{
        engine::{Activity, Phase},
        state::{CurrentGame, LevelShown, SearchStatus, ShownLevel, Solution},
    },
    dungeon::{Cell, Tile},
    game::{EditRequest, Mode, Navigation, Request},
};

const TRIALS: usize = 5;

#[derive(Resource, Default)]
struct VerdictTimer {
    /// In the order of [`Mode::ALL`].
    times: Vec<f64>,
    began: Option<Instant>,
}

pub(crate) fn add_to(app: &mut App) {
    app.init_resource::<VerdictTimer>()
        .add_systems(Update, (begin_trial.in_set(Phase::Input), end_trial.in_set(Phase::Present)));
}

fn begin_trial(
    mut timing: ResMut<VerdictTimer>,
    mut activity: ResMut<Activity>,
    game: Res<CurrentGame>,
    mut shown: ResMut<ShownLevel>,
    frame: Res<FrameCount>,
    mut commands: Commands,
) {
    activity.stay_awake();
    let Some(&mode) = Mode::ALL.get(timing.times.len() / TRIALS) else { return };
    // Watch is never at rest, so it has only to be built.
    let is_busy = activity.is_building() || (activity.is_working() && mode != Mode::Watch);
    if timing.began.is_some() || frame.0 < 10 || is_busy {
        return;
    } else if game.mode() != mode {
        return commands.trigger(Request::Go(Navigation::Switch(mode)));
    }
    timing.began = Some(Instant::now());
    let grid = &game.level().grid;
    let is_bare = |&cell: &Cell| matches!(grid.tile(cell), Tile::Rock | Tile::Air);
    match (grid.size().cells() / 3..grid.size().cells()).map(|index| grid.size().cell(index)).find(is_bare) {
        Some(cell) if mode == Mode::Edit => {
            let other = if grid.tile(cell) == Tile::Rock { Tile::Air } else { Tile::Rock };
            commands.trigger(Request::Edit(vec![EditRequest::Set(cell, other)]));
        }
        _ => {
            shown.show(game.level().clone());
            commands.trigger(LevelShown);
        }
    }
}

fn end_trial(mut timing: ResMut<VerdictTimer>, solution: Res<Solution>, mut exit: MessageWriter<AppExit>) {
    let Some(began) = timing.began.take_if(|_| !matches!(solution.status(), SearchStatus::Searching(_))) else {
        return;
    };
    timing.times.push(began.elapsed().as_secs_f64() * 1e3);
    if timing.times.len() == TRIALS * Mode::ALL.len() {
        let medians = Mode::ALL.into_iter().zip(timing.times.chunks_mut(TRIALS)).map(|(mode, times)| {
            times.sort_by(f64::total_cmp);
            format!(r#""{}_ms":{:.0}"#, format!("{mode:?}").to_lowercase(), times[TRIALS / 2])
        });
        let _ = writeln!(std::io::stdout(), "{{{}}}", Vec::from_iter(medians).join(","));
        exit.write(AppExit::Success);
    }
}
