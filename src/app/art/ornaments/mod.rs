//! The things that dress a place. Each is about a cell in size, and is built in two colours that the place chooses.
//!
//! One that stands is built upward from the origin. One that hangs is built downward, facing +z.

mod aloft;
mod built;
mod distant;
mod grown;

pub(super) use aloft::*;
use bevy_egui::egui::Color32;
pub(super) use built::*;
pub(super) use distant::*;
pub(super) use grown::*;

use super::{model::Model, palette::rgb, rng::ArtRng};

type Colours = [Color32; 2];

#[derive(Clone, Copy)]
pub(super) struct Ornament(pub fn(&mut Model, &mut ArtRng, Colours), pub [u32; 2]);

impl Ornament {
    pub fn build<'m, 'a>(self, model: &'m mut Model<'a>, rng: &mut ArtRng) -> &'m mut Model<'a> {
        self.0(model, rng, self.1.map(rgb));
        model
    }
}

/// Somewhere between its two colours.
fn mixed([first, second]: Colours, rng: &mut ArtRng) -> Color32 {
    first.lerp_to_gamma(second, rng.within(0.0..1.0))
}
