//! The screen in use.

use bevy::prelude::*;

use crate::{
    game::{Mode, Page, Screen},
    say,
};

/// The game decides it. An export, which has no game, sets its own.
#[derive(Resource, Clone, Copy, Debug, Deref, PartialEq, Eq)]
pub(crate) struct CurrentScreen(pub Screen);

pub(crate) fn on_screen(wanted: Screen) -> impl Fn(Res<CurrentScreen>) -> bool + Clone {
    move |screen| screen.0 == wanted
}

pub(crate) fn on_page(wanted: Page) -> impl Fn(Res<CurrentScreen>) -> bool + Clone {
    move |screen| matches!(screen.0, Screen::Menu(page, _) if page == wanted)
}

/// Whether a mode says what is on the scene, as it still does under the menu.
pub(crate) fn mode_has_scene(mode: Mode) -> impl Fn(Res<CurrentScreen>) -> bool + Clone {
    move |screen| screen.mode() == mode && screen.0 != Screen::Follow
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => say::hud::play_mode(),
            Self::Edit => say::hud::edit_mode(),
            Self::Watch => say::hud::watch_mode(),
        }
    }
}
