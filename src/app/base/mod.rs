//! Starting the engine, the order of a frame, background jobs, the clock, idling and the palette.

pub(crate) mod engine;
mod idle;
mod job;
mod motion;
pub(crate) mod palette;

use bevy::prelude::*;
pub(crate) use idle::{Activity, plugin as idle_plugin, waker};
pub(crate) use job::Job;
pub(crate) use motion::{Motion, ease};

/// The order of a frame. The panels come after all of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Keys and files become actions and requests, which observers apply in order.
    Input,
    Solve,
    /// The screen in use decides what is on show.
    Present,
    Animate,
    Aim,
    Build,
}

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Input, Solve, Present, Animate, Aim, Build).chain())
        .init_resource::<idle::Activity>()
        .add_plugins(motion::plugin);
}
