//! Starts Bevy with only what Undercroft uses, and says plainly when it cannot start.

use std::{panic, panic::AssertUnwindSafe};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    light::cluster::GlobalClusterSettings,
    log::LogPlugin,
    pbr::PbrPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{PowerPreference, WgpuSettings},
    },
    window::{ExitCondition, PresentMode, WindowResizeConstraints},
    winit::WinitPlugin,
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin};

use crate::cli::Failure;

/// A laptop's second card is woken only if `wants_fastest_card`.
pub(crate) fn with_window(present_mode: PresentMode, wants_fastest_card: bool) -> Result<App, Failure> {
    let window = Window {
        title: "Undercroft".into(),
        name: Some("undercroft".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 480.0, ..default() },
        present_mode,
        ..default()
    };
    start(plugins(wants_fastest_card).set(WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    }))
}

pub(crate) fn without_window() -> Result<App, Failure> {
    let no_window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    start(plugins(false).set(no_window).disable::<WinitPlugin>())
}

fn plugins(wants_fastest_card: bool) -> PluginGroupBuilder {
    let preference = if wants_fastest_card { PowerPreference::HighPerformance } else { PowerPreference::LowPower };
    let settings = WgpuSettings { power_preference: PowerPreference::from_env().unwrap_or(preference), ..default() };
    let plugins = DefaultPlugins
        .set(PbrPlugin { prepass_enabled: false, add_default_deferred_lighting_plugin: false, ..default() })
        // Otherwise the first frames of each view would be empty.
        .set(RenderPlugin { render_creation: settings.into(), synchronous_pipeline_compilation: true, ..default() })
        // It would add a frame between a key and its picture.
        .disable::<PipelinedRenderingPlugin>()
        // An idle window would never notice the signal that it catches.
        .disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() { plugins } else { plugins.disable::<LogPlugin>() }
}

/// Bevy panics when it finds no display or no adapter, so those two panics are caught and put into plain words.
fn start(plugins: PluginGroupBuilder) -> Result<App, Failure> {
    let mut app = App::new();
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(report_panic);
    if let Err(panic) = started {
        let reason = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        return Err(if reason.contains("event loop") {
            Failure::plain(
                "there is no display to open a window on",
                "run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY; `undercroft solve` and `undercroft render` need none",
            )
        } else if reason.contains("GPU") {
            Failure::plain(
                "no graphics adapter was found",
                "install your card's Vulkan driver, or Mesa's software one (mesa-vulkan-drivers); `undercroft solve` needs none",
            )
        } else {
            Failure::plain(
                format!("the graphics could not be started: {reason}"),
                "update your graphics driver; `undercroft solve` needs none",
            )
        });
    }
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        // Nothing here uses the engine's lights.
        .add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
    Ok(app)
}

pub(crate) fn device_failed() -> Failure {
    Failure::plain("the graphics device failed", "try again; RUST_LOG=warn shows why")
}

pub(crate) fn run(mut app: App) -> Result<(), Failure> {
    if app.run().is_success() { Ok(()) } else { Err(device_failed()) }
}
