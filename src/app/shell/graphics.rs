//! Chooses between low and high graphics. *Automatic* gives up high ones when frames stay slow.

use std::time::Duration;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

use crate::{
    app::{
        engine::{Activity, Phase},
        scene::HighGraphics,
        state::CurrentGame,
    },
    store::Quality,
};

/// A screen that refreshes 30 times a second is still within this.
const SLOW_FRAME: Duration = Duration::from_millis(40);
const PATIENCE: Duration = Duration::from_secs(3);
/// A longer wait is a rest, or a shader being compiled.
const LONGEST_COUNTED: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_graphics.before(Phase::Input));
}

#[derive(Default)]
struct SlowFrames {
    /// Slow frames add their time, and quick ones take theirs away.
    debt: Duration,
}

impl SlowFrames {
    fn count(&mut self, frame: Duration) {
        if frame <= SLOW_FRAME {
            self.debt = self.debt.saturating_sub(frame * 2);
        } else if frame <= LONGEST_COUNTED {
            self.debt += frame;
        }
    }

    fn have_lasted(&self) -> bool {
        self.debt >= PATIENCE
    }
}

fn choose_graphics(
    game: Res<CurrentGame>,
    adapter: Res<RenderAdapterInfo>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    activity: Res<Activity>,
    mut graphics: ResMut<HighGraphics>,
    mut slow: Local<SlowFrames>,
) {
    let is_high = match game.settings().quality {
        Quality::Low => false,
        Quality::High => true,
        // Bevy does not export the type of this field.
        Quality::Automatic if format!("{:?}", adapter.device_type) == "Cpu" => false,
        Quality::Automatic => {
            // A desktop slows a window that is behind others, and building a level is slow at any setting.
            if window.focused && !activity.is_building() && !slow.have_lasted() {
                slow.count(time.delta());
            }
            !slow.have_lasted()
        }
    };
    graphics.set_if_neq(HighGraphics(is_high));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn high_graphics_are_given_up_for_frames_that_stay_slow_and_not_for_a_hitch_or_a_rest() {
        let gives_up = |milliseconds: &[u64]| {
            let mut slow = SlowFrames::default();
            for &frame in milliseconds.iter().cycle().take(600) {
                slow.count(Duration::from_millis(frame));
            }
            slow.have_lasted()
        };
        assert!(gives_up(&[50]) && gives_up(&[33, 66, 66]) && gives_up(&[400]));
        assert!(!gives_up(&[16]) && !gives_up(&[33]) && !gives_up(&[16, 16, 16, 16, 100]) && !gives_up(&[16, 60_000]));
    }
}
