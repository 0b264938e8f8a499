//! Starting the engine, the order of a frame, background jobs, the clock and idling.

mod idle;
mod job;
mod motion;
pub(super) mod start;

use bevy::prelude::*;

pub(crate) use self::{
    idle::{Activity, plugin as idle_plugin, waker},
    job::{Job, JobPanicked},
    motion::{Motion, ease},
    start::{device_failed, without_window},
};

/// The order of a frame. The panels come after all of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Keys and files become actions and requests, which observers apply in order.
    Input,
    Solve,
    /// The screen in use decides what is on show.
    Present,
    /// What the view shows is worked out, for all that follows.
    Plan,
    Animate,
    Aim,
    Build,
}

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Input, Solve, Present, Plan, Animate, Aim, Build).chain())
        .init_resource::<Activity>()
        .add_plugins(motion::plugin);
}
