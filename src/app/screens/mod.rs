//! The screens, none of which knows of another, and what joins them to the game.

mod desktop;
mod edit;
mod effects;
mod export;
mod file_watcher;
mod follow;
mod loading;
mod menu;
mod play;
#[cfg(unix)]
mod session_end;
mod watch;

use bevy::{prelude::*, window::WindowCloseRequested};
use bevy_egui::EguiClipboard;

use crate::{
    app::{
        base::Phase,
        model::{Action, CurrentGame, Following, Playback, View, Viewpoint},
    },
    game::{Mode, Navigation, Request},
};
pub(super) use loading::FirstLevel;

pub(super) fn plugin(app: &mut App) {
    #[cfg(unix)]
    app.add_plugins(session_end::plugin);
    app.add_plugins((effects::plugin, loading::plugin, file_watcher::plugin, desktop::plugin))
        .add_plugins((menu::plugin, play::plugin, edit::plugin, watch::plugin, follow::plugin, export::plugin))
        .add_systems(Update, quit_on_close.in_set(Phase::Input))
        .add_observer(apply_action);
}

/// The actions that mean the same on every screen.
fn apply_action(
    action: On<Action>,
    (game, viewpoint): (Res<CurrentGame>, Res<Viewpoint>),
    (following, playback): (Option<Res<Following>>, Option<Res<Playback>>),
    (mut clipboard, mut loading): (ResMut<EguiClipboard>, ResMut<loading::Loading>),
    mut commands: Commands,
) {
    let is_presenting = game.menu().is_none() && playback.is_some_and(|playback| playback.showing.presenting);
    match *action {
        // Esc leaves these first.
        Action::Go(Navigation::Menu) if following.is_some() => {}
        Action::Go(Navigation::Menu) if is_presenting => commands.trigger(Action::TogglePresenting),
        Action::Go(navigation) => commands.trigger(Request::Go(navigation)),
        Action::Paste => {
            let text = clipboard.get_text();
            // A browser copies a picture's address along with it, and a spreadsheet a picture along with its cells.
            let may_be_picture = text.as_ref().is_none_or(|text| text.is_empty() || text.starts_with("http"));
            if !(may_be_picture && loading.paste_picture(game.showing().unwrap_or_default())) {
                commands.trigger(Request::Paste(text));
            }
        }
        Action::NextView => {
            let next = View::all_in(if following.is_some() { Mode::Play } else { game.mode() })
                .iter()
                .skip_while(|&&view| view != viewpoint.view)
                .nth(1);
            commands.trigger(Action::ShowView(*next.unwrap_or(&View::Exploded)));
        }
        _ => {}
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Request::Go(Navigation::Quit));
    }
}
