//! The dungeon in 3D. It shows what the screens put on the stage, and decides nothing.

mod beacons;
mod frame;
mod interior;
mod lantern;
mod layout;
mod material;
mod mesh;
mod model;
mod nearby;
mod patches;
mod props;
mod ribbon;
mod stone;
mod water;
mod whole;

pub(super) use beacons::Beacons;
use bevy::prelude::*;
pub(super) use lantern::{Lantern, LanternMove};
pub(super) use layout::{Layout, SHELF_SIDE, WALL_HEIGHT, ground_of};
pub(super) use nearby::Spotlight;
#[cfg(test)]
pub(super) use patches::Cube;
pub(super) use props::ways;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        material::plugin,
        layout::plugin,
        frame::plugin,
        patches::plugin,
        lantern::plugin,
        nearby::plugin,
        ribbon::plugin,
        beacons::plugin,
        water::plugin,
        whole::plugin,
        interior::plugin,
    ));
}
