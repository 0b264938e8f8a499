//! A search drawn flat and large, for a room to read.

mod board;
mod cards;
mod code;
mod legend;
mod quiz;
mod race;
mod slide;
mod targets;

use bevy_egui::egui::Color32;

use crate::{
    app::art::palette::*,
    search::{CellEntry, Role},
};

pub(crate) use self::{cards::paint_cards, race::paint_race, slide::paint_slide, targets::SlideTargets};

/// Around what has just joined the queue.
const JUST_ADDED: Color32 = rgb(0xE07800);

/// A cell and its card share these: the fill, and the ink on it. What waits takes turns between two, so that d and
/// d + 1 can be told apart from the back of the room.
fn colours(entry: CellEntry, range: f32) -> [Color32; 2] {
    let wave = entry.wave.map(key);
    match entry.role {
        Role::InHand => [PLAYER, WELL],
        Role::Route => [ROUTE, WELL],
        Role::Left => [MUTED, WELL],
        Role::Held | Role::Added => {
            let is_even = entry.minutes.is_multiple_of(2);
            let fill = match wave {
                Some(wave) => wave.lerp_to_gamma(Color32::WHITE, if is_even { 0.25 } else { 0.6 }),
                None => rgb(if is_even { 0x98D4FF } else { 0xD0B8FF }),
            };
            [fill, WELL]
        }
        Role::Done => {
            let fill = entry.wave.map_or_else(|| water(entry.minutes as f32 / range), crate::app::art::palette::wave);
            [fill.lerp_to_gamma(WELL, 0.1), Color32::WHITE]
        }
    }
}
