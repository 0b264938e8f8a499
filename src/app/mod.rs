//! The window: everything that knows of the engine. Each folder imports only those listed before it:
//! `base`, `model`, `input`, `view`, `ui`, `screens`, `capture`.

mod base;
mod capture;
mod input;
mod model;
mod screens;
mod ui;
mod view;

use std::time::Instant;

use bevy::window::PresentMode;

use crate::{
    cli::{Failure, WindowCommand},
    game::Mode,
};

pub(crate) fn run(command: WindowCommand) -> Result<(), Failure> {
    let began = Instant::now();
    let mut moves = None;
    let (args, mode, timed) = match command {
        WindowCommand::Render(args) => return capture::render::render(args),
        WindowCommand::Play(args) => {
            moves = args.moves.map(|moves| moves.0);
            (args.level, Mode::Play, None)
        }
        WindowCommand::Edit(args) => (args, Mode::Edit, None),
        WindowCommand::Watch(args) => (args, Mode::Watch, None),
        WindowCommand::Timedemo { level, view, verdicts } => (level, Mode::Play, Some((view, verdicts))),
    };
    let first = screens::FirstLevel::read(args, mode, moves);
    if timed.is_some() && !first.is_playable() {
        return Err(Failure::Reported);
    }
    let mut app =
        base::engine::with_window(if timed.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync })?;
    app.add_plugins((base::plugin, model::plugin, view::plugin, ui::plugin))
        .add_plugins((base::idle_plugin, model::game_plugin, input::plugin, view::sound_plugin, ui::dialogs_plugin))
        .add_plugins(screens::plugin)
        .insert_resource(first);
    match timed {
        Some((_, true)) => capture::verdict_timing::add_to(&mut app),
        Some((view, false)) => capture::timedemo::add_to(&mut app, view, began),
        None => {}
    }
    base::engine::run(app)
}
