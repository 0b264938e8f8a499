//! Sounds, synthesised when they are first played.

mod music;
mod speaker;
mod synth;

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;

use self::{
    speaker::{Order, buffer},
    synth::{Note, mix},
};
use crate::app::state::CurrentGame;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Speaker(speaker::start())).add_plugins(music::plugin).add_observer(play);
}

#[derive(Resource)]
struct Speaker(mpsc::Sender<Order>);

impl Speaker {
    fn send(&self, order: Order) {
        // Without its thread the game is only silent.
        let _ = self.0.send(order);
    }
}

/// From a setting in percent, as the ear would have it.
fn loudness(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Step,
    Bump,
    Key,
    Door,
    Portal,
    Escape,
    Wait,
    Roll,
    Thud,
    Gate,
    Lever,
    Plate,
    Stomp,
    Wake,
    Caught,
    Arrive,
}

impl Sound {
    const ALL: [Self; 16] = {
        use Sound::*;
        [Step, Bump, Key, Door, Portal, Escape, Wait, Roll, Thud, Gate, Lever, Plate, Stomp, Wake, Caught, Arrive]
    };

    fn notes(self) -> Vec<Note> {
        let note =
            |at, length, pitches, loudness, overtone| Note { at, length, pitches, loudness, overtone, rise: 0.004 };
        let chime = |pitches: &[f32], apart: f32, length, overtone| {
            (0u8..)
                .zip(pitches)
                .map(|(number, &pitch)| note(f32::from(number) * apart, length, [pitch; 2], 0.2, overtone))
                .collect()
        };
        // Many short notes of wandering pitch, for what grinds, clanks or growls.
        let rattle = |count: u8, apart: f32, [from, to]: [f32; 2], loudness, overtone| -> Vec<Note> {
            let pitch = |number: u8| {
                from.lerp(to, f32::from(number) / f32::from(count)) * (0.9 + f32::from(number * 5 % 7) * 0.035)
            };
            (0..count)
                .map(|number| note(f32::from(number) * apart, apart * 3.5, [pitch(number); 2], loudness, overtone))
                .collect()
        };
        match self {
            Self::Wait => vec![note(0.0, 0.05, [880.0, 840.0], 0.14, 2.0), note(0.09, 0.05, [660.0, 630.0], 0.14, 2.0)],
            Self::Roll => rattle(10, 0.026, [120.0, 95.0], 0.26, 2.63),
            Self::Thud => vec![note(0.0, 0.36, [96.0, 38.0], 0.5, 1.71), note(0.0, 0.05, [420.0, 180.0], 0.14, 2.9)],
            Self::Gate => rattle(7, 0.045, [430.0, 640.0], 0.16, 2.76),
            Self::Lever => {
                vec![note(0.0, 0.05, [520.0, 400.0], 0.25, 3.3), note(0.07, 0.14, [260.0, 190.0], 0.35, 2.41)]
            }
            Self::Plate => vec![note(0.0, 0.08, [240.0, 150.0], 0.3, 2.41), note(0.04, 0.3, [698.5; 2], 0.1, 2.0)],
            Self::Stomp => vec![note(0.0, 0.2, [120.0, 48.0], 0.52, 2.3)],
            Self::Wake => rattle(16, 0.028, [82.0, 148.0], 0.28, 3.02),
            Self::Caught => rattle(30, 0.028, [196.0, 62.0], 0.32, 2.98),
            Self::Step => vec![note(0.0, 0.09, [310.0, 220.0], 0.2, 2.0)],
            Self::Bump => vec![note(0.0, 0.16, [130.0, 62.0], 0.5, 1.47)],
            Self::Key => chime(&[1174.7, 1568.0, 2093.0], 0.06, 0.45, 2.76),
            Self::Door => vec![note(0.0, 0.07, [740.0, 600.0], 0.2, 3.3), note(0.06, 0.5, [110.0, 82.0], 0.42, 2.41)],
            Self::Portal => {
                vec![note(0.0, 0.42, [220.0, 880.0], 0.25, 1.5), note(0.08, 0.42, [330.0, 1320.0], 0.14, 2.0)]
            }
            Self::Arrive => chime(&[196.0, 293.7, 392.0], 0.32, 2.2, 2.4),
            Self::Escape => chime(&[392.0, 493.9, 587.3, 784.0, 987.8], 0.11, 1.3, 2.0),
        }
    }

    fn samples(self) -> Vec<i16> {
        let notes = self.notes();
        mix(&notes, notes.iter().map(|note| note.at + note.length).fold(0.0, f32::max))
    }
}

/// Each sound that has been played, and when last.
type Played = [Option<(SamplesBuffer, Instant)>; Sound::ALL.len()];

fn play(sound: On<Sound>, speaker: Res<Speaker>, game: Res<CurrentGame>, mut played: Local<Played>) {
    // A walk of many cells happens within one frame, and would be one loud step.
    const APART: Duration = Duration::from_millis(30);
    let slot = &mut played[*sound as usize];
    let volume = loudness(game.settings().volume);
    if volume > 0.0 && slot.as_ref().is_none_or(|(_, last)| last.elapsed() > APART) {
        let samples = slot.take().map_or_else(|| buffer(&sound.samples()), |(samples, _)| samples);
        speaker.send(Order::Sound(samples.clone(), volume));
        *slot = Some((samples, Instant::now()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_audible_and_neither_clips_nor_clicks() {
        for sound in Sound::ALL {
            let samples = sound.samples();
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!(
                (3000..30_000).contains(&peak)
                    && samples.len() < (speaker::SILENCE.as_secs_f32() * synth::RATE as f32) as usize,
                "{sound:?} peaks at {peak}"
            );
            assert!(samples[0].abs() < 50 && samples[samples.len() - 1].abs() < 50);
        }
    }
}
