//! The camera: it orbits, pans, zooms, and follows whatever the screen points it at.

mod aim;
mod framing;
mod orbit;
mod room;
mod view;

use bevy::{
    camera::{SubCameraView, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    diagnostic::FrameCount,
    prelude::*,
    render::view::NoIndirectDrawing,
};
use bevy_egui::PrimaryEguiContext;

pub(crate) use self::{
    framing::{RouteAngle, RouteFraming},
    orbit::{Orbit, Pose, Steer},
    room::{FloatingPanels, Room},
    view::{CameraView, Viewport},
};
use crate::app::engine::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((orbit::plugin, aim::plugin))
        .init_resource::<FloatingPanels>()
        .init_resource::<RouteFraming>()
        .init_resource::<CameraView>()
        .init_resource::<Viewport>()
        .init_resource::<SceneHidden>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (place_camera, hide_scene, skip_first_frame).in_set(Phase::Build));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        PrimaryEguiContext,
        Tonemapping::None,
        DebandDither::Disabled,
        Msaa::Off,
        NoIndirectDrawing,
        RenderLayers::default(),
    ));
}

/// The first frame is shown before the engine's shaders have loaded. Without a camera it is cleared, and with one it is stale memory.
fn skip_first_frame(mut camera: Single<&mut Camera>, frame: Res<FrameCount>) {
    camera.is_active = frame.0 > 0;
}

/// Leaves the scene out, while a panel covers it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SceneHidden(pub bool);

fn hide_scene(mut layers: Single<&mut RenderLayers, With<Camera>>, hidden: Res<SceneHidden>) {
    layers.set_if_neq(if hidden.0 { RenderLayers::none() } else { RenderLayers::default() });
}

/// The lens is shifted so that the focus lands in the middle of the free space, with the scene still behind the panels.
fn place_camera(camera: Single<(&mut Camera, &mut Projection, &mut Transform)>, eye: Res<CameraView>) {
    let (mut camera, mut projection, mut transform) = camera.into_inner();
    let Viewport { screen, free, .. } = eye.viewport;
    let size = vec2(screen.width(), screen.height()).as_uvec2().max(UVec2::ONE);
    let shift = screen.center() - free.center();
    camera.sub_camera_view = Some(SubCameraView { full_size: size, offset: vec2(shift.x, shift.y), size });
    if let Projection::Perspective(lens) = &mut *projection {
        lens.fov = 2.0 * (screen.height() / 2.0 / eye.focal_length).atan();
        lens.near = 0.05;
        lens.far = 1e5;
    }
    *transform = Transform::from_translation(eye.position).with_rotation(eye.rotation);
}
