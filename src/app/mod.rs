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
mod traces;
mod ui;

use bevy::prelude::*;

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
    let first = match command {
        WindowCommand::Play(args) => library::FirstLevel::read(args, screens::Mode::Play),
        WindowCommand::Edit(args) => library::FirstLevel::read(args, screens::Mode::Edit),
        WindowCommand::Watch(args) => library::FirstLevel::read(args, screens::Mode::Watch),
        WindowCommand::Render(args) => return render::render(args),
    };
    let mut app = engine::with_window(bevy::window::PresentMode::AutoVsync)?;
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
