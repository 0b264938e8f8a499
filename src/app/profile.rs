//! What is kept between runs of the program, and putting the settings into effect.

use bevy::{
    prelude::*,
    render::renderer::RenderAdapterInfo,
    window::{MonitorSelection, WindowMode},
};
use bevy_egui::EguiContexts;

use super::{Phase, input::Bindings, motion::Motion, ui::notices::Notice};
use crate::store::{Home, PlayerProgress, Quality, Settings, Stored};

/// The least room, in points, that the panels are laid out for.
const LEAST_ROOM: Vec2 = vec2(640.0, 480.0);

pub(super) fn plugin(app: &mut App) {
    let home = Home::find();
    let profile = Profile { settings: Stored::load(home.settings()), progress: Stored::load(home.progress()), home };
    app.insert_resource(profile).add_systems(
        Update,
        (apply_settings.run_if(resource_changed::<Profile>), scale_interface, pass_on_notices).before(Phase::Input),
    );
}

#[derive(Resource)]
pub(super) struct Profile {
    pub home: Home,
    pub settings: Stored<Settings>,
    pub progress: Stored<PlayerProgress>,
}

fn pass_on_notices(mut profile: ResMut<Profile>, mut commands: Commands) {
    let Profile { settings, progress, .. } = profile.bypass_change_detection();
    settings
        .take_notices()
        .into_iter()
        .chain(progress.take_notices())
        .for_each(|notice| commands.trigger(Notice::warning(notice)));
}

fn apply_settings(
    (profile, adapter): (Res<Profile>, Res<RenderAdapterInfo>),
    (mut motion, mut bindings): (ResMut<Motion>, ResMut<Bindings>),
    mut window: Single<&mut Window>,
    mut smoothing: Single<&mut Msaa>,
) {
    let settings = profile.settings.get();
    motion.reduced = settings.reduced_motion;
    *bindings = Bindings::with(&settings.keys);
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    // Bevy does not export the type of this field.
    let in_software = format!("{:?}", adapter.device_type) == "Cpu";
    let high = settings.quality == Quality::High || (settings.quality == Quality::Automatic && !in_software);
    smoothing.set_if_neq(if high { Msaa::Sample4 } else { Msaa::Off });
}

/// The chosen scale gives way where it would leave the panels too little room.
fn scale_interface(mut contexts: EguiContexts, profile: Res<Profile>, window: Single<&Window>) -> Result {
    let chosen = f32::from(profile.settings.get().interface_scale) / 100.0;
    contexts.ctx_mut()?.set_zoom_factor(chosen.min((window.size() / LEAST_ROOM).min_element()).max(0.5));
    Ok(())
}
