//! The window: everything that knows of the engine.

mod camera;
mod engine;
mod input;
mod job;
mod library;
mod motion;
mod palette;
mod playback;
mod profile;
mod render;
mod rest;
mod scene;
mod screens;
mod solution;
mod sound;
mod stage;
mod timedemo;
mod traces;
mod ui;

use std::time::Instant;

use bevy::{prelude::*, window::PresentMode};
use screens::Mode;

use crate::cli::{Failure, WindowCommand};

/// The order of a frame. The panels come after all of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys and files become actions, which observers apply in order.
    Input,
    Solve,
    /// The screen in use decides what is on show.
    Present,
    Animate,
    Aim,
    Build,
}

pub(crate) fn run(command: WindowCommand) -> Result<(), Failure> {
    let began = Instant::now();
    let (args, mode, timed) = match command {
        WindowCommand::Render(args) => return render::render(args),
        WindowCommand::Play(args) => (args, Mode::Play, None),
        WindowCommand::Edit(args) => (args, Mode::Edit, None),
        WindowCommand::Watch(args) => (args, Mode::Watch, None),
        WindowCommand::Timedemo { level, view } => (level, Mode::Play, Some(view)),
    };
    let first = library::FirstLevel::read(args, mode);
    if timed.is_some() && !first.is_playable() {
        return Err(Failure::Reported);
    }
    let mut app = engine::with_window(if timed.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync })?;
    app.add_plugins((
        show,
        profile::plugin,
        sound::plugin,
        input::plugin,
        rest::plugin,
        library::plugin,
        screens::plugin,
    ))
    .insert_resource(first);
    if let Some(view) = timed {
        timedemo::add_to(&mut app, view, began);
    }
    engine::run(app)
}

/// What it takes to show a level, with or without anyone playing it.
fn show(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Input, Solve, Present, Animate, Aim, Build).chain())
        .init_resource::<rest::Activity>()
        .init_resource::<traces::Traces>()
        .add_plugins((
            motion::plugin,
            stage::plugin,
            solution::plugin,
            playback::plugin,
            camera::plugin,
            scene::plugin,
            ui::plugin,
        ));
}
