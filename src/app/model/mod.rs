//! The resources that the rest of the window reads.

mod acting;
mod action;
mod errand;
mod following;
mod game;
mod marks;
mod playback;
mod race;
mod search_traces;
mod shot;
mod shown_level;
mod solution;
mod stepping;
mod stretches;
mod traces;
mod viewpoint;

pub(crate) use acting::Moment;
pub(crate) use action::Action;
use bevy::prelude::*;
pub(crate) use errand::Errand;
pub(crate) use following::Following;
pub(crate) use game::{CurrentGame, in_mode, plugin as game_plugin, showing};
pub(crate) use marks::{Mark, MarkStyle, is_bare, only_leads_back};
pub(crate) use playback::{Playback, Showing, Study};
pub(crate) use shot::{Content, Pose, Shot};
pub(crate) use shown_level::{NewLevel, Piece, ShownLevel};
pub(crate) use solution::{Answer, Solution};
pub(crate) use stretches::{Excerpt, MOST_NUMBERED, Stretch};
pub(crate) use traces::{Leg, MOST_LEGS, Trace, TraceStyle, Traces};
pub(crate) use viewpoint::{Editing, View, Viewpoint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<traces::Traces>().add_plugins((
        viewpoint::plugin,
        solution::plugin,
        playback::plugin,
        search_traces::plugin,
        following::plugin,
    ));
}
