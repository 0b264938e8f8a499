//! The dungeon in 3D: its cubes, its actors and the camera. It shows what it is given, and decides nothing.

mod actors;
mod backdrop;
mod beacons;
mod camera;
mod cut_edges;
mod frame;
mod interior;
mod layout;
mod marks;
mod material;
mod nearby;
mod patches;
mod pen;
mod plugs;
mod props;
mod quality;
mod scene_view;
mod shafts;
mod stacking;
mod stage;
mod surfaces;
mod thumbnail;
mod walkways;
mod whole;

use bevy::prelude::*;
pub(crate) use pen::style;

#[cfg(test)]
pub(crate) use self::patches::Cube;
pub(crate) use self::{
    actors::{Actors, Gauges, Moment},
    camera::{CameraView, FloatingPanels, Orbit, Pose, SceneHidden, Steer, Viewport},
    frame::WaterLevel,
    layout::{MOST_STEPS_IN_WHOLE, ground_of, ringed_floors, toward},
    material::{Look, MeshSpawner},
    nearby::Spotlight,
    patches::{Budget, Patch, patches_in_sight},
    pen::Pen,
    quality::HighGraphics,
    scene_view::SceneView,
    stacking::fits_at_once,
    stage::Stage,
    thumbnail::{THUMBNAIL_SIZE, diorama, thumbnail},
    whole::{open_cell_for, sampled_cells, stride},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, actors::plugin, camera::plugin))
        .add_plugins((material::plugin, frame::plugin, backdrop::plugin, quality::plugin))
        .add_plugins((shafts::plugin, patches::plugin, cut_edges::plugin, nearby::plugin, plugs::plugin))
        .add_plugins((marks::plugin, beacons::plugin, whole::plugin, walkways::plugin, interior::plugin));
}
