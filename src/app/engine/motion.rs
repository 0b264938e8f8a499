//! The clock that animations run by.

use bevy::prelude::*;

use super::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Motion>().add_systems(Update, tick.in_set(Phase::Input));
}

#[derive(Resource, Default)]
pub(crate) struct Motion {
    /// The time since the last frame.
    pub seconds: f32,
    /// Drives idle animation. It wraps, to keep its precision.
    pub clock: f32,
    /// Nothing glides, and nothing moves by itself.
    pub reduced: bool,
}

impl Motion {
    /// How much of the remaining way a glide at `rate` covers in this frame.
    pub fn blend(&self, rate: f32) -> f32 {
        if self.reduced { 1.0 } else { 1.0 - (-rate * self.seconds).exp() }
    }
}

/// Moves `blend` of the way, and arrives exactly in the end.
pub(crate) fn ease(from: f32, to: f32, blend: f32) -> f32 {
    let next = from.lerp(to, blend);
    if (next - to).abs() < 0.004 { to } else { next }
}

fn tick(mut motion: ResMut<Motion>, time: Res<Time<Real>>) {
    // The first frame after idling is long enough to swallow a whole animation.
    let after_idling = time.delta_secs() > 1.0;
    motion.seconds = if after_idling { 0.02 } else { time.delta_secs().min(0.25) };
    motion.clock = if motion.reduced { 0.0 } else { (motion.clock + motion.seconds) % 3600.0 };
}
