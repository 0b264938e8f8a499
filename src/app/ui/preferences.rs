//! Puts the settings into effect.

use bevy::{
    prelude::*,
    render::renderer::RenderAdapterInfo,
    window::{MonitorSelection, WindowMode},
};
use bevy_egui::EguiContexts;

use super::DialogKeys;
use crate::{
    app::{
        base::{Motion, Phase},
        input::Bindings,
        model::{CurrentGame, Following, Playback},
        view::HighGraphics,
    },
    store::{Quality, Settings},
};

/// The least room, in points, that the panels are laid out for.
pub const LEAST_ROOM: Vec2 = vec2(640.0, 480.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (apply_settings, scale_interface, name_dialog_keys).before(Phase::Input));
}

fn apply_settings(
    (game, adapter): (Res<CurrentGame>, Res<RenderAdapterInfo>),
    (mut motion, mut bindings): (ResMut<Motion>, ResMut<Bindings>),
    (mut window, mut graphics): (Single<&mut Window>, ResMut<HighGraphics>),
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
    // Bevy does not export the type of this field.
    let in_software = format!("{:?}", adapter.device_type) == "Cpu";
    let high = settings.quality == Quality::High || (settings.quality == Quality::Automatic && !in_software);
    graphics.set_if_neq(HighGraphics(high));
}

fn name_dialog_keys(mut contexts: EguiContexts, bindings: Res<Bindings>) -> Result {
    DialogKeys::set(contexts.ctx_mut()?, bindings.on_pad);
    Ok(())
}

/// The chosen scale gives way where it would leave the panels too little room. Presenting takes the largest that fits.
fn scale_interface(
    mut contexts: EguiContexts,
    (game, window): (Res<CurrentGame>, Single<&Window>),
    (playback, following): (Option<Res<Playback>>, Option<Res<Following>>),
) -> Result {
    let is_presenting =
        game.menu().is_none() && following.is_none() && playback.is_some_and(|playback| playback.showing.presenting);
    let chosen = if is_presenting { f32::MAX } else { f32::from(game.settings().interface_scale) / 100.0 };
    contexts.ctx_mut()?.set_zoom_factor(chosen.min((window.size() / LEAST_ROOM).min_element()).max(0.5));
    Ok(())
}
