//! What panels are made of. A panel is a function of a `Ui` and some state, and returns what was asked for. Nothing
//! here knows what a dungeon is.

mod buttons;
mod controls;
mod dialog;
mod files;
mod gestures;
mod host;
mod naming;
mod notices;
mod parts;
mod system_font;
#[cfg(test)]
pub(crate) mod testing;
mod theme;
mod transport;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass};
pub(crate) use egui_phosphor::regular as icon;

pub(crate) use self::{
    buttons::{Button, choose, paint_plate, swatch, switch},
    controls::Controls,
    dialog::{DialogKeys, buttons, cancel_button, choose_from, heading, modal},
    files::FileChooser,
    gestures::{Gesture, Grip, gestures, hover},
    host::{AsideCard, PanelHost},
    naming::ask_for_name,
    parts::{
        caption, card, fitted, floating, icon_and_words, key_cap, key_cap_size, name_for_screen_readers, paint_fitted,
        paint_wrapped, remark, share, strip, text, title,
    },
    theme::{GAP, bold, icons, regular, tinted},
    transport::{scrub_track, speed_buttons, transport},
};

/// The least room, in points, that the panels are laid out for.
pub(crate) const LEAST_ROOM: Vec2 = vec2(640.0, 480.0);

/// The order of the panels within a pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layer {
    Screen,
    Dialogs,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AsideCard>();
    app.add_plugins((system_font::plugin, notices::plugin))
        .configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialogs).chain())
        // Otherwise a new texture reaches the screen a frame late, and maps that change every frame stay blank.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreUpdate, set_up_egui.run_if(run_once).before(EguiPreUpdateSet::BeginPass));
}

fn set_up_egui(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    theme::apply(context);
    // What a pass asks for is applied at once, so a second pass would meet a new level with the old scene.
    context.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
    Ok(())
}
