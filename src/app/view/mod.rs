//! What is seen and heard of the dungeon. It shows what it is given, and decides nothing.

mod camera;
mod lantern;
mod layout;
mod scene;
mod sound;

use bevy::prelude::*;
pub(crate) use camera::{Eye, Orbit, SceneHidden, Steer, Viewport};
pub(crate) use lantern::{Lantern, LanternMove};
pub(crate) use layout::{Layout, WALL_HEIGHT, ground_of};
#[cfg(test)]
pub(crate) use scene::Cube;
pub(crate) use scene::{Beacons, Spotlight, ways};
pub(crate) use sound::{Sound, plugin as sound_plugin};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, lantern::plugin, camera::plugin, scene::plugin));
}
