//! All that shows a route: its verdict, its line, its strip, and following it.

mod following;
mod labels;
mod line;
mod overview;
mod strip;
mod verdict;

use bevy::prelude::*;

pub(crate) use self::{
    following::Following,
    labels::label_route,
    strip::route_strip,
    verdict::{show_verdict, status_in_words, verdict_colour},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((line::plugin, following::plugin));
}
