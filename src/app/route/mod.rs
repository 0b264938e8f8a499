//! All that shows a route: its verdict, its line, its tube, its strip, its story, and following it.

mod following;
mod labels;
mod line;
mod profile;
mod strip;
mod telling;
mod tube;
mod verdict;

use bevy::prelude::*;

pub(crate) use self::{
    following::{Following, OtherRun, SentRun, why_not_follow},
    labels::{label_route, light_minute, minute_under_pointer},
    profile::Profile,
    strip::{Axis, Strip},
    telling::{Telling, milestone_among},
    tube::{RouteTube, Tube},
    verdict::{meaning_of, show_verdict, status_in_words, verdict_colour},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((line::plugin, tube::plugin, following::plugin));
}
