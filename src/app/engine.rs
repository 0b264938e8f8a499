//! Starts Bevy with only what Undercroft uses.

use super::palette::WELL;
use bevy::{
    app::TerminalCtrlCHandlerPlugin, light::cluster::GlobalClusterSettings, log::LogPlugin, pbr::PbrPlugin, prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin, window::WindowResizeConstraints,
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin};

use crate::cli::Failure;

pub(super) fn with_window() -> Result<App, Failure> {
    let window = Window {
        title: "Undercroft".into(),
        name: Some("undercroft".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 480.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(PbrPlugin { prepass_enabled: false, add_default_deferred_lighting_plugin: false, ..default() })
        // `RUST_LOG` brings the engine's messages back.
        .set(LogPlugin { filter: "off".into(), ..default() })
        // It would add a frame between a key and its picture.
        .disable::<PipelinedRenderingPlugin>()
        // A resting window would never notice the signal that it catches.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }))
        .insert_resource(ClearColor(Color::srgb_u8(WELL.r(), WELL.g(), WELL.b())))
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
    Ok(app)
}

pub(super) fn run(mut app: App) -> Result<(), Failure> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::plain("the graphics device failed", "set RUST_LOG=warn to see why")),
    }
}
