//! What the screens share: the toolbar, the level's card, the map, and the timeline.

mod corner_map;
mod layout;
mod level_card;
mod timeline;
mod toolbar;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui};

use crate::app::{
    input::Bindings,
    route::RouteTube,
    state::{CurrentGame, ShownLevel, Solution, Viewpoint},
    widgets::{Gesture, PanelHost, gestures},
};

pub(crate) use self::{
    corner_map::corner_map,
    layout::PanelLayout,
    level_card::{level_card, maze_slider},
    timeline::Timeline,
    toolbar::{back_button, menu_button, mode_switch, round_button, toolbar, view_switch},
};

/// What a screen needs to draw its panels and to pass on what they ask for.
#[derive(SystemParam)]
pub(crate) struct ScreenHost<'w, 's> {
    pub host: PanelHost<'w, 's>,
    pub commands: Commands<'w, 's>,
    pub game: Res<'w, CurrentGame>,
    pub bindings: Res<'w, Bindings>,
    pub shown: Res<'w, ShownLevel>,
    pub solution: Res<'w, Solution>,
    pub viewpoint: Res<'w, Viewpoint>,
    pub tube: Res<'w, RouteTube>,
}

/// Hands this frame's drags and scrolls in `free` to the camera.
pub(crate) fn steer_camera(ui: &Ui, free: Rect, floating: &[Rect], commands: &mut Commands) {
    for steer in gestures(ui, free, floating).into_iter().filter_map(Gesture::steer) {
        commands.trigger(steer);
    }
}
