//! The commands that draw for something other than a player.

pub(super) mod render;
pub(super) mod timedemo;
pub(super) mod verdict_timing;
