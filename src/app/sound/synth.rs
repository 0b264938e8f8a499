//! Notes become samples.

use std::f32::consts::TAU;

pub(super) const RATE: u32 = 32_000;

/// A tone that starts at a time, slides from one pitch to another, and dies away. Times are in seconds.
pub(super) struct Note {
    pub at: f32,
    pub length: f32,
    /// How long it takes to swell. Even a short rise keeps it from clicking.
    pub rise: f32,
    pub pitches: [f32; 2],
    pub loudness: f32,
    /// The frequency of its overtone, as a multiple: a whole number is soft, and others ring like metal.
    pub overtone: f32,
}

impl Note {
    fn level(&self, time: f32) -> f32 {
        let [from, to] = self.pitches;
        let gone = time / self.length;
        let phase = TAU * time * (from + (to - from) * gone / 2.0);
        let envelope = (time / self.rise).min(1.0) * (1.0 - gone).powi(3);
        self.loudness * envelope * (phase.sin() + 0.35 * (1.0 - gone) * (phase * self.overtone).sin())
    }
}

/// What runs past the end goes on at the beginning, so that a loop has no seam.
pub(super) fn mix(notes: &[Note], seconds: f32) -> Vec<i16> {
    let in_samples = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut levels = vec![0.0; in_samples(seconds)];
    for note in notes {
        for sample in 0..in_samples(note.length) {
            levels[(in_samples(note.at) + sample) % in_samples(seconds)] += note.level(sample as f32 / RATE as f32);
        }
    }
    levels.into_iter().map(|level: f32| (level * f32::from(i16::MAX)) as i16).collect()
}
