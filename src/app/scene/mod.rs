//! The dungeon in 3D: its cubes, its actors and the camera. It shows what it is given, and decides nothing.

mod actors;
mod backdrop;
mod beacons;
mod camera;
mod cut_edges;
mod falls;
mod frame;
mod ghost;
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

mod whole;

use bevy::prelude::*;
pub(crate) use pen::style;

#[cfg(test)]
pub(crate) use self::patches::Cube;
pub(crate) use self::{
    actors::{Actors, Gauges, Moment},
    backdrop::ChosenBackground,
    camera::{CameraView, FloatingPanels, Orbit, Pose, RouteAngle, RouteFraming, SceneHidden, Steer, Viewport},
    frame::WaterLevel,
    ghost::add_pane,
    layout::{ground_of, toward},
    material::{Look, MeshSpawner},
    nearby::{LookThrough, Spotlight},
    patches::{Budget, Patch, patches_in_sight},
    pen::Pen,
    quality::HighGraphics,
    scene_view::SceneView,
    stacking::{rotation, usual_view},
    stage::Stage,
    thumbnail::{THUMBNAIL_SIZE, diorama, thumbnail},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, actors::plugin, camera::plugin))
        .add_plugins((material::plugin, frame::plugin, backdrop::plugin, quality::plugin))
        .add_plugins((shafts::plugin, patches::plugin, cut_edges::plugin, nearby::plugin, plugs::plugin))
        .add_plugins((falls::plugin, marks::plugin, beacons::plugin, whole::plugin, ghost::plugin, interior::plugin));
}
