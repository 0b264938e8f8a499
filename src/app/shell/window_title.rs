//! Names the window after what is in it, for task bars and screen readers.

use bevy::prelude::*;

use crate::{
    app::state::CurrentGame,
    game::{Page, Screen},
    say,
};

pub(super) fn plugin(app: &mut App) {
    // Bevy hands changes to the desktop in `Last`, and forgets one that is made after that if an event comes first.
    app.add_systems(PostUpdate, name_window.run_if(resource_changed::<CurrentGame>));
}

fn name_window(mut window: Single<&mut Window>, game: Res<CurrentGame>) {
    let level = game.open().title();
    let screen = match game.screen() {
        Screen::Play | Screen::Edit | Screen::Watch => say::common::named(game.mode().name(), level),
        Screen::Follow => say::common::named(say::hud::follow_mode(), level),
        Screen::Menu(Page::Campaign, _) => say::menu::campaign_map().into(),
        Screen::Menu(..) => say::common::menu().into(),
    };
    let title = screen + " - Undercroft";
    if window.title != title {
        window.title = title;
    }
}
