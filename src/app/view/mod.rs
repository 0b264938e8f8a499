//! What is seen and heard of the dungeon. It shows what it is given, and decides nothing.

mod actors;
mod art;
mod beats;
mod camera;
mod layout;
mod scene;
mod sound;
mod stacking;
mod thumbnail;

pub(crate) use actors::Actors;
pub(crate) use art::{BACKDROP_ASPECT, Portrait, WALL_HEIGHT, is_blank, paint_backdrop, ways};
use bevy::prelude::*;
pub(crate) use camera::{Eye, Orbit, SceneHidden, Steer, Viewport};
pub(crate) use layout::{Layout, MOST_LEGS_IN_WHOLE, ground_of, is_small, ringed_floors};
#[cfg(test)]
pub(crate) use scene::Cube;
pub(crate) use scene::{Beacon, Beacons, HighGraphics, Spotlight};
pub(crate) use sound::{Sound, plugin as sound_plugin};
pub(crate) use stacking::fits_at_once;
pub(crate) use thumbnail::{THUMBNAIL_SIZE, diorama, thumbnail};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, actors::plugin, camera::plugin, scene::plugin));
}
