//! Names the window after what is in it, for task bars and screen readers.

use bevy::prelude::*;

use crate::{
    app::state::CurrentGame,
    game::{Page, Screen},
};

pub(super) fn plugin(app: &mut App) {
    // Bevy hands changes to the desktop in `Last`, and forgets one that is made after that if an event comes first.
    app.add_systems(PostUpdate, name_window.run_if(resource_changed::<CurrentGame>));
}

fn name_window(mut window: Single<&mut Window>, game: Res<CurrentGame>) {
    let level = game.open().title();
    let title = match game.screen() {
        Screen::Play | Screen::Edit | Screen::Watch => format!("{}: {level} - Undercroft", game.mode().name()),
        Screen::Follow => format!("Follow: {level} - Undercroft"),
        Screen::Menu(Page::Campaign, _) => "Campaign map - Undercroft".into(),
        Screen::Menu(..) => "Menu - Undercroft".into(),
    };
    if window.title != title {
        window.title = title;
    }
}
