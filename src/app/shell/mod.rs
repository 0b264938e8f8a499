//! What joins the features into one program, and the program to the desktop.

#[cfg(test)]
mod bounds;
#[cfg(test)]
mod bursts;
mod desktop;
mod failure;
mod file_watcher;
mod graphics;
mod preferences;
mod question;
#[cfg(unix)]
mod session_end;
#[cfg(test)]
mod shaders;
mod staging;
mod window_title;

use bevy::{prelude::*, window::WindowCloseRequested};
use bevy_egui::EguiClipboard;

use crate::{
    app::{
        engine::Phase,
        flood::Playback,
        input::hardware_plugin,
        route::Following,
        screens::watch::way_back,
        state::{Action, CurrentScreen, add_game_state},
    },
    game::{Effect, FileRequest, Game, Navigation, Request, RunEvent, Screen},
};

pub(super) use self::failure::with_failure_shown;

/// The game and all that shows it. This much runs with no window.
pub(super) fn add_game(app: &mut App, game: Game) {
    use crate::app::{engine, export, flood, input, route, scene, screens, state, widgets};
    add_game_state(app, game);
    app.add_plugins((engine::plugin, state::plugin, input::plugin, scene::plugin, widgets::plugin))
        .add_plugins((route::plugin, flood::plugin, export::plugin, screens::plugin))
        .add_plugins((staging::plugin, question::plugin))
        .add_observer(apply_action);
}

pub(super) fn desktop_plugin(app: &mut App) {
    #[cfg(unix)]
    app.add_plugins(session_end::plugin);
    app.add_plugins((crate::app::engine::idle_plugin, hardware_plugin, crate::app::sound::plugin))
        .add_plugins((
            desktop::plugin,
            file_watcher::plugin,
            graphics::plugin,
            preferences::plugin,
            window_title::plugin,
        ))
        .add_systems(Update, quit_on_close.in_set(Phase::Input))
        .add_observer(carry_out);
}

/// The actions that mean the same on every screen.
fn apply_action(
    action: On<Action>,
    screen: Res<CurrentScreen>,
    playback: Option<Res<Playback>>,
    following: Option<Res<Following>>,
    mut commands: Commands,
) {
    let watched = playback.as_deref().filter(|_| screen.0 == Screen::Watch);
    match *action {
        Action::Go(Navigation::Menu)
            if let Some(back) = watched.and_then(|playback| way_back(playback, following.as_deref())) =>
        {
            commands.trigger(back)
        }
        Action::Go(navigation) => commands.trigger(Request::Go(navigation)),
        Action::KeepReceived => commands.trigger(Request::Files(FileRequest::KeepReceived)),
        _ => {}
    }
}

fn carry_out(effect: On<Effect>, mut clipboard: ResMut<EguiClipboard>, mut exit: MessageWriter<AppExit>) {
    match &*effect {
        Effect::Copy(text) => clipboard.set_text(text),
        Effect::Run(RunEvent::Escaped(verdict)) => {
            // Nobody may be reading, and the game goes on regardless.
            let _ = std::io::Write::write_all(&mut std::io::stdout(), format!("{verdict}\n").as_bytes());
        }
        Effect::Quit => {
            exit.write(AppExit::Success);
        }
        _ => {}
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Request::Go(Navigation::Quit));
    }
}
