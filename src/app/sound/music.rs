//! Each place's quiet music: four slow chords, and a few bells over them.

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;

use super::{
    Speaker, loudness,
    speaker::{Order, buffer},
    synth::{Note, mix},
};
use crate::{
    app::{
        engine::{Activity, Job, Phase},
        state::CurrentGame,
    },
    dungeon::Theme,
};

const SECONDS_A_CHORD: f32 = 10.0;

/// Pitches are in semitones above the root.
struct Score {
    /// In hertz.
    root: f32,
    chords: [[i8; 3]; 4],
    /// For each chord, the beat of sixteen and the pitch of each bell.
    tunes: [&'static [(u8, i8)]; 4],
    /// Of the bells, as a multiple of their pitch.
    overtone: f32,
    ring_seconds: f32,
}

fn score(theme: Theme) -> Score {
    match theme {
        Theme::Sandstone => Score {
            root: 110.0,
            chords: [[0, 7, 15], [-4, 3, 12], [-2, 5, 14], [-5, 2, 10]],
            tunes: [
                &[(2, 19), (4, 24), (9, 22)],
                &[(3, 19), (10, 15)],
                &[(2, 17), (4, 22), (9, 26)],
                &[(4, 19), (11, 14)],
            ],
            overtone: 2.0,
            ring_seconds: 2.2,
        },
        Theme::Moss => Score {
            root: 146.8,
            chords: [[0, 7, 16], [2, 9, 18], [-3, 4, 12], [-5, 2, 11]],
            tunes: [
                &[(1, 19), (2, 21), (4, 28), (10, 26)],
                &[(3, 21), (4, 26), (9, 30)],
                &[(2, 28), (3, 24), (5, 21)],
                &[(2, 23), (8, 26), (9, 19)],
            ],
            overtone: 4.0,
            ring_seconds: 1.4,
        },
        Theme::Frost => Score {
            root: 164.8,
            chords: [[0, 7, 14], [-4, 3, 10], [-7, 0, 7], [-2, 5, 12]],
            tunes: [&[(3, 31), (9, 26)], &[(2, 27), (5, 34), (12, 31)], &[(4, 24), (10, 31)], &[(3, 29), (6, 26)]],
            overtone: 2.76,
            ring_seconds: 4.5,
        },
        Theme::Ember => Score {
            root: 73.4,
            chords: [[0, 7, 12], [1, 8, 17], [0, 7, 15], [-2, 5, 13]],
            tunes: [
                &[(0, 24), (8, 24), (10, 31)],
                &[(0, 25), (8, 25)],
                &[(0, 24), (8, 27), (10, 31)],
                &[(0, 22), (8, 25)],
            ],
            overtone: 2.41,
            ring_seconds: 1.8,
        },
        Theme::Labyrinth => Score {
            root: 92.5,
            chords: [[0, 7, 16], [1, 8, 17], [-2, 5, 13], [0, 7, 12]],
            tunes: [
                &[(2, 24), (3, 25), (4, 28), (11, 31)],
                &[(4, 32), (5, 29), (10, 25)],
                &[(3, 22), (4, 25), (9, 29)],
                &[(2, 25), (4, 24)],
            ],
            overtone: 3.0,
            ring_seconds: 1.6,
        },
        // Each tune climbs, and begins higher than the last.
        Theme::Tower => Score {
            root: 130.8,
            chords: [[0, 7, 16], [2, 9, 18], [4, 11, 19], [7, 14, 23]],
            tunes: [
                &[(1, 19), (3, 24), (5, 28), (10, 31)],
                &[(2, 21), (4, 26), (6, 30)],
                &[(1, 23), (3, 28), (5, 31), (11, 35)],
                &[(2, 26), (4, 31), (9, 38)],
            ],
            overtone: 2.4,
            ring_seconds: 3.4,
        },
    }
}

fn samples(theme: Theme) -> Vec<i16> {
    let Score { root, chords, tunes, overtone, ring_seconds: length } = score(theme);
    let pitch = |semitones: i8| root * (f32::from(semitones) / 12.0).exp2();
    let mut notes = Vec::new();
    for (bar, (chord, tune)) in (0u8..).zip(chords.into_iter().zip(tunes)) {
        let begins = f32::from(bar) * SECONDS_A_CHORD;
        // Two voices a little out of tune make a chord shimmer.
        for pitches in chord.into_iter().flat_map(|step| [[pitch(step); 2], [pitch(step) * 1.004; 2]]) {
            notes.push(Note {
                at: begins,
                length: SECONDS_A_CHORD * 2.0,
                rise: 5.0,
                pitches,
                loudness: 0.045,
                overtone: 2.0,
            });
        }
        for (&(beat, step), (delay, loudness)) in
            tune.iter().flat_map(|bell| [(0.0, 0.07), (0.47, 0.025)].map(|echo| (bell, echo)))
        {
            let at = begins + f32::from(beat) * SECONDS_A_CHORD / 16.0 + delay;
            notes.push(Note { at, length, rise: 0.01, pitches: [pitch(step); 2], loudness, overtone });
        }
    }
    mix(&notes, SECONDS_A_CHORD * 4.0)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_music.after(Phase::Build), set_volume));
}

fn choose_music(
    mut chosen: Local<Option<Theme>>,
    mut to_compose: Local<Option<Theme>>,
    mut composing: Local<Option<Job<SamplesBuffer>>>,
    game: Res<CurrentGame>,
    speaker: Res<Speaker>,
    mut activity: ResMut<Activity>,
) {
    let wanted = (game.settings().music() > 0).then(|| game.level().theme());
    if std::mem::replace(&mut *chosen, wanted) != wanted {
        speaker.send(Order::Music(None));
        *composing = None;
        *to_compose = wanted;
    }
    // The picture is waited for and the music is not, so the picture has the cores first.
    if !activity.is_building()
        && let Some(theme) = to_compose.take()
    {
        *composing = Some(Job::unhurried(move |_| buffer(&samples(theme))));
    }
    if composing.is_some() {
        activity.work_is_pending();
    }
    if let Some(Ok(music)) = Job::finish(&mut composing) {
        speaker.send(Order::Music(Some(music)));
    }
}

fn set_volume(game: Res<CurrentGame>, speaker: Res<Speaker>, mut sent: Local<u8>) {
    if std::mem::replace(&mut *sent, game.settings().music()) != *sent {
        speaker.send(Order::MusicVolume(loudness(*sent)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_its_own_quiet_music_which_loops_without_a_click() {
        let pieces = Theme::ALL.map(samples);
        for piece in &pieces {
            let peak = piece.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            let steepest = piece.array_windows().map(|&[from, to]| from.abs_diff(to)).max().unwrap();
            assert!((2000..12_000).contains(&peak) && piece[0].abs_diff(piece[piece.len() - 1]) <= steepest, "{peak}");
            assert_eq!(pieces.iter().filter(|other| *other == piece).count(), 1);
        }
    }
}
