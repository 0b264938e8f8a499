//! `undercroft timedemo`: how long a frame takes.

use std::{io::Write, time::Instant};

use bevy::prelude::*;
use bevy_egui::egui;

use crate::{
    app::{
        engine::{Activity, Phase},
        scene::{SceneHidden, Steer},
        state::{Action, View},
    },
    cli::TimedView,
};

const WARM_UP_FRAMES: usize = 20;
const FRAMES: usize = 100;

#[derive(Resource)]
struct FrameTimer {
    view: TimedView,
    process_began: Instant,
    first_frame_ms: Option<f64>,
    /// When each frame ended, since all work was done.
    frames: Vec<Instant>,
}

pub(crate) fn add_to(app: &mut App, view: TimedView, process_began: Instant) {
    app.insert_resource(FrameTimer { view, process_began, first_frame_ms: None, frames: Vec::new() })
        .add_systems(Update, (choose_view.run_if(run_once), orbit).in_set(Phase::Input))
        .add_systems(First, time_frame);
}

fn choose_view(timing: Res<FrameTimer>, mut commands: Commands) {
    commands.trigger(Action::ShowView(match timing.view {
        TimedView::Panels | TimedView::Slice => View::Slice,
        TimedView::Exploded => View::Exploded,
        TimedView::Whole => View::Whole,
        TimedView::FirstPerson => View::FirstPerson,
    }));
}

/// One whole turn over the timed frames.
fn orbit(
    timing: Res<FrameTimer>,
    mut hidden: ResMut<SceneHidden>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    hidden.0 = timing.view == TimedView::Panels;
    activity.stay_awake();
    if !timing.frames.is_empty() {
        commands.trigger(Steer::Turn(egui::vec2(Steer::FULL_TURN / FRAMES as f32, 0.0)));
    }
}

fn time_frame(
    mut timing: ResMut<FrameTimer>,
    activity: Res<Activity>,
    frame: Res<bevy::diagnostic::FrameCount>,
    mut exit: MessageWriter<AppExit>,
) {
    // The panels take a frame to tell the camera its room.
    if timing.first_frame_ms.is_none() && frame.0 > 2 && !activity.is_building() {
        timing.first_frame_ms = Some(timing.process_began.elapsed().as_secs_f64() * 1e3);
    }
    if timing.first_frame_ms.is_some() && (!activity.is_working() || !timing.frames.is_empty()) {
        timing.frames.push(Instant::now());
    }
    if timing.frames.len() == WARM_UP_FRAMES + FRAMES + 1 {
        let mut times: Vec<f64> = timing.frames[WARM_UP_FRAMES..]
            .array_windows()
            .map(|&[from, to]| (to - from).as_secs_f64() * 1e3)
            .collect();
        times.sort_by(f64::total_cmp);
        let median = times[FRAMES / 2];
        let p99 = times[FRAMES * 99 / 100 - 1];
        let first = timing.first_frame_ms.unwrap_or_default();
        let _ =
            writeln!(std::io::stdout(), r#"{{"median_ms":{median:.2},"p99_ms":{p99:.2},"first_frame_ms":{first:.0}}}"#);
        exit.write(AppExit::Success);
    }
}
