//! The things that dress a place. Each is about a cell in size, and is built in two colours that the place chooses.
//!
//! One that stands is built upward from the origin. One that hangs is built downward, facing +z.

mod built;
mod distant;
mod grown;

use bevy_egui::egui::Color32;
pub(super) use built::*;
pub(super) use distant::*;
pub(super) use grown::*;

use super::{luck::Luck, model::Model};
use crate::app::base::palette::rgb;

type Colours = [Color32; 2];

#[derive(Clone, Copy)]
pub(super) struct Ornament(pub fn(&mut Model, &mut Luck, Colours), pub [u32; 2]);

impl Ornament {
    pub fn build<'m, 'a>(self, model: &'m mut Model<'a>, luck: &mut Luck) -> &'m mut Model<'a> {
        self.0(model, luck, self.1.map(rgb));
        model
    }
}

/// Somewhere between its two colours.
fn mixed([first, second]: Colours, luck: &mut Luck) -> Color32 {
    first.lerp_to_gamma(second, luck.within(0.0..1.0))
}
