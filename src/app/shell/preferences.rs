//! Puts the settings into effect.

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use bevy_egui::EguiContexts;

use crate::{
    app::{
        engine::{Motion, Phase},
        flood::Playback,
        input::Bindings,
        state::CurrentGame,
        widgets::{DialogKeys, LEAST_ROOM},
    },
    game::{Request, Screen},
    say::Language,
    store::{Setting, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (apply_settings, scale_interface, name_dialog_keys).before(Phase::Input))
        .add_observer(change_language);
}

fn change_language(request: On<Request>) {
    if let Request::Set(Setting::Language(code)) = *request
        && let Some(language) = Language::named(code)
    {
        language.put_in_use();
    }
}

fn apply_settings(
    game: Res<CurrentGame>,

    mut motion: ResMut<Motion>,
    mut bindings: ResMut<Bindings>,
    mut window: Single<&mut Window>,

    mut applied: Local<Option<Settings>>,
) {
    if applied.as_ref() == Some(game.settings()) {
        return;
    }
    let settings = applied.insert(game.settings().clone());
    motion.reduced = settings.reduced_motion;
    bindings.rebind(&settings.keys);
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn name_dialog_keys(mut contexts: EguiContexts, bindings: Res<Bindings>) -> Result {
    DialogKeys::set(contexts.ctx_mut()?, bindings.on_pad);
    Ok(())
}

/// The chosen scale gives way where it would leave the panels too little room. Presenting takes the largest that fits.
fn scale_interface(
    mut contexts: EguiContexts,
    game: Res<CurrentGame>,
    window: Single<&Window>,
    playback: Option<Res<Playback>>,
) -> Result {
    let is_presenting = game.screen() == Screen::Watch && playback.is_some_and(|playback| playback.showing.presenting);
    let chosen = if is_presenting { f32::MAX } else { f32::from(game.settings().interface_scale) / 100.0 };
    contexts.ctx_mut()?.set_zoom_factor(chosen.min((window.size() / LEAST_ROOM).min_element()).max(0.5));
    Ok(())
}
