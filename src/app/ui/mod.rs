//! The panels' common parts. A panel is a function of a `Ui` and some state, and returns what was asked for.

mod bearings;
mod buttons;
mod captions;
mod controls;
mod dawn;
mod dialog;
mod ending;
mod figures;
mod files;
mod generating;
mod gestures;
mod help;
mod import;
mod labels;
mod map;
mod medal;
mod notices;
mod paste;
mod pieces;
mod pins;
mod preferences;
mod question;
mod random;
mod route_card;
mod route_marks;
mod route_strip;
mod screen;
mod system_font;
mod teaching;
#[cfg(test)]
pub(crate) mod testing;
mod theme;
mod transport;
mod widgets;

pub(crate) use bearings::paint_badge;
use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass};
pub(crate) use buttons::{Button, choose, paint_plate, swatch};
pub(crate) use captions::keep_clear;
pub(crate) use controls::Controls;
pub(crate) use dialog::{DialogKeys, buttons, cancel_button, choose_from, heading, modal};
pub(crate) use egui_phosphor::regular as icon;
pub(crate) use ending::Ending;
pub(crate) use files::FileChooser;
pub(crate) use generating::Commission;
pub(crate) use gestures::{Gesture, Grip, gestures, hover};
pub(crate) use import::ImportCheck;
pub(crate) use labels::Labels;
pub(crate) use map::{Atlas, Ink, Page, Sheet, Spread, magnification, symbols};
pub(crate) use medal::paint_medal;
pub(crate) use paste::PasteBox;
pub(crate) use pieces::{describe, paint_portrait, piece_line};
pub(crate) use pins::paint_stretch_number;
pub(crate) use preferences::LEAST_ROOM;
pub(crate) use route_strip::route_strip;
pub(crate) use screen::{PanelHost, ScreenHost, ScreenLayout};
pub(crate) use teaching::{paint_cards, paint_race, paint_slide};
pub(crate) use theme::{GAP, RADIUS, bold, icons, regular, tinted};
pub(crate) use transport::{scrub_track, speed_buttons, transport};
pub(crate) use widgets::{
    WHOLE_TEXTURE, answer_in_words, caption, card, fitted, floating, icon_and_words, key_cap, key_cap_size,
    paint_key_cap, place_name, remark, root, section, share, strip, text, title, verdict, verdict_colour,
};

/// The order of the panels within a pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layer {
    Screen,
    Dialogs,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(system_font::plugin)
        .configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialogs).chain())
        // Otherwise a new texture reaches the screen a frame late, and maps that change every frame stay blank.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreUpdate, apply_theme.run_if(run_once).before(EguiPreUpdateSet::BeginPass));
}

/// What only a window with someone at it needs.
pub(super) fn dialogs_plugin(app: &mut App) {
    app.add_plugins((preferences::plugin, question::plugin, notices::plugin)).add_plugins((
        help::plugin,
        paste::plugin,
        import::plugin,
        random::plugin,
        generating::plugin,
        ending::plugin,
    ));
}

fn apply_theme(mut contexts: EguiContexts) -> Result {
    theme::apply(contexts.ctx_mut()?);
    Ok(())
}
