//! Stops drawing when nothing is happening, and wakes at the next input.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::EguiContexts;

/// A little under ten seconds, so that the last frame is done by then.
const AWAKE_FOR: Duration = Duration::from_millis(9_500);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous()).add_systems(Last, (silence_egui.run_if(run_once), idle_or_wake));
}

#[derive(Resource)]
pub(crate) struct Activity {
    last_input: Instant,
    /// Another thread has seen an input.
    nudged: Arc<AtomicBool>,

    /// Frames left in which to show the result of some work.
    settling: u8,
    /// The same, for building the scene alone.
    building: u8,
}

impl Default for Activity {
    fn default() -> Self {
        Self { last_input: Instant::now(), nudged: Arc::default(), settling: 0, building: 0 }
    }
}

impl Activity {
    /// Keeps frames coming while something is being built, searched or played back.
    pub fn work_is_pending(&mut self) {
        self.settling = 4;
    }

    pub fn scene_is_growing(&mut self) {
        self.building = 2;
        self.work_is_pending();
    }

    pub fn stay_awake(&mut self) {
        self.last_input = Instant::now();
    }

    /// For another thread to report an input with. The window then stays awake as it does after a key.
    pub fn nudger(&self) -> impl Fn() + Send + use<> {
        let nudged = self.nudged.clone();
        move || nudged.store(true, Relaxed)
    }

    /// Counts a frame. Returns whether another is to follow it.
    fn stays_awake(&mut self) -> bool {
        if self.nudged.swap(false, Relaxed) {
            self.stay_awake();
        }
        self.count_down() || self.last_input.elapsed() < AWAKE_FOR
    }

    pub fn is_building(&self) -> bool {
        self.building > 0
    }

    pub fn is_working(&self) -> bool {
        self.settling > 0
    }

    /// Counts a frame. Returns whether work, or the showing of its result, is still going on.
    pub fn count_down(&mut self) -> bool {
        self.settling = self.settling.saturating_sub(1);
        self.building = self.building.saturating_sub(1);
        self.is_working()
    }
}

/// For another thread to ask for a frame.
pub(crate) fn waker(proxy: &EventLoopProxyWrapper) -> impl Fn() + Send + use<> {
    let proxy = (**proxy).clone();
    // It fails only once the window is gone.
    move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default()
}

/// Left to themselves the panels ask for frame after frame, so this module alone decides when to draw.
fn silence_egui(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.set_request_repaint_callback(|_| {});
    Ok(())
}

fn idle_or_wake(
    mut activity: ResMut<Activity>,
    mut events: MessageReader<WindowEvent>,
    mut winit: ResMut<WinitSettings>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    // Raw motion is reported wherever on the desktop the pointer is.
    if events
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)))
        .count()
        > 0
    {
        activity.stay_awake();
    }
    let awake = activity.stays_awake();
    redraws.clear();
    let mode = if awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(Duration::from_secs(3600)) };
    if winit.focused_mode != mode {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nudge_wakes_a_resting_window_for_more_than_one_frame() {
        let mut activity = Activity { last_input: Instant::now() - AWAKE_FOR, ..default() };
        assert!(!activity.stays_awake());
        activity.nudger()();
        assert!((0..20).all(|_| activity.stays_awake()));
    }
}
