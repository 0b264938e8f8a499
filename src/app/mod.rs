//! The window: everything that knows of the engine. Each folder is one feature, and imports only those before it in
//! `import_order.rs`.

mod art;
mod engine;
mod export;
mod flood;
mod input;
mod labels;
mod maps;
mod route;
mod scene;
mod screens;
mod shell;
mod sound;
mod state;
mod timing;
mod widgets;

use std::time::Instant;

use bevy::window::PresentMode;

use crate::{
    cli::{Failure, WindowCommand},
    game::{Game, Mode},
    say::Language,
    store::{Home, Quality},
};

pub(crate) use self::route::Tube;

pub(crate) fn run(command: WindowCommand) -> Result<(), Failure> {
    match command {
        WindowCommand::Render(_) | WindowCommand::Timedemo { .. } => run_command(command),
        _ => shell::with_failure_shown(&Home::find(), || run_command(command)),
    }
}

fn run_command(command: WindowCommand) -> Result<(), Failure> {
    let began = Instant::now();
    let mut moves = None;
    let mut timed = None;
    let mut claimed = None;
    let (args, mode) = match command {
        WindowCommand::Render(args) => {
            speak(None)?;
            return export::render::render(args);
        }
        WindowCommand::Play(args) => {
            moves = args.moves;
            (args.level, Mode::Play)
        }
        WindowCommand::Edit(args) => (args, Mode::Edit),
        WindowCommand::Watch { level, yours } => {
            claimed = yours;
            (level, Mode::Watch)
        }
        WindowCommand::Timedemo { level, timing } => {
            timed = Some(timing);
            (level, Mode::Play)
        }
    };
    let game = Game::new(Home::find());
    speak(game.settings().language.as_deref())?;
    let first = screens::open::loading::FirstLevel::read(args, mode, moves, claimed)?;
    if timed.is_some() && !first.is_playable() {
        return Err(Failure::Reported);
    }
    let present_mode = if timed.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync };

    let mut app = engine::start::with_window(present_mode, game.settings().quality == Quality::High)?;
    shell::add_game(&mut app, game);
    app.add_plugins(shell::desktop_plugin).insert_resource(first);
    match timed {
        Some(timing) if timing.verdicts => timing::verdicts::add_to(&mut app),
        Some(timing) if timing.worst_frames => timing::worst_frames::add_to(&mut app),
        Some(timing) => timing::timedemo::add_to(&mut app, timing.view, began),
        None => {}
    }
    engine::start::run(app)
}

/// `chosen` is the language in the settings.
fn speak(chosen: Option<&str>) -> Result<(), Failure> {
    let language = Language::at_start(chosen).map_err(|asked| {
        let codes = Vec::from_iter(Language::all().iter().map(|language| language.code)).join(", ");
        Failure::plain(
            format!("UNDERCROFT_LANGUAGE is {asked:?}, which is no language here"),
            &format!("choose one of {codes}"),
        )
    })?;
    language.put_in_use();
    Ok(())
}
