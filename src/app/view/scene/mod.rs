//! The dungeon in 3D. It shows what the screens put on show, and decides nothing.

mod actors;
mod backdrop;
mod beacons;
mod cut_edges;
mod frame;
mod interior;
mod material;
mod nearby;
mod overview;
mod patches;
mod paths;
mod pen;
mod plugs;
mod props;
mod quality;
mod ribbon;
mod shafts;
mod surfaces;
mod walkways;
mod water;
mod whole;

pub(crate) use beacons::{Beacon, Beacons};
use bevy::prelude::*;
pub(crate) use nearby::Spotlight;
#[cfg(test)]
pub(crate) use patches::Cube;
pub(crate) use quality::HighGraphics;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        material::plugin,
        frame::plugin,
        backdrop::plugin,
        quality::plugin,
        shafts::plugin,
        (patches::plugin, cut_edges::plugin),
        actors::plugin,
        nearby::plugin,
        plugs::plugin,
        ribbon::plugin,
        beacons::plugin,
        water::plugin,
        (whole::plugin, walkways::plugin),
        interior::plugin,
    ));
}
