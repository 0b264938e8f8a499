//! The screens. None imports another, and what they share is in `hud`.

mod edit;
mod follow;
mod help;
mod hud;
pub(super) mod open;
mod play;
mod title;
pub(super) mod watch;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        play::plugin,
        edit::plugin,
        watch::plugin,
        follow::plugin,
        open::plugin,
        help::plugin,
    ));
}
