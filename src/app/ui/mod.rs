//! The panels' common parts. A panel is a function of a `Ui` and some state, and returns what was asked for.

pub(super) mod buttons;
pub(super) mod chrome;
pub(super) mod controls;
pub(super) mod dialog;
pub(super) mod files;
pub(super) mod gestures;
pub(super) mod help;
pub(super) mod labels;
pub(super) mod map;
pub(super) mod medal;
pub(super) mod notices;
mod system_font;
#[cfg(test)]
pub(super) mod testing;
pub(super) mod theme;
mod typing;
pub(super) mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass};
pub(super) use egui_phosphor::regular as icon;

/// The order of the panels within a pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Screen,
    Dialogs,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((system_font::plugin, typing::plugin))
        .configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialogs).chain())
        // Otherwise a new texture reaches the screen a frame late, and maps that change every frame stay blank.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreUpdate, dress.run_if(run_once).before(EguiPreUpdateSet::BeginPass));
}

fn dress(mut contexts: EguiContexts) -> Result {
    theme::apply(contexts.ctx_mut()?);
    Ok(())
}
