//! What is seen only far off, in a backdrop.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Colours, Luck, Model, mixed};
use crate::app::view::art::model::{at, polygon, rolled, scaled};

/// One bay of an arcade, one unit wide, whose arch springs at the origin. It carries a deck and stands on tall piers.
pub fn arch(model: &mut Model, luck: &mut Luck, colours: Colours) {
    model.paint(colours[0]).block([0.0, 0.58, 0.02], [0.5, 0.03, 0.1]);
    for side in [-1.0, 1.0] {
        model.posed(scaled(side, 1.0, 1.0), |model| {
            for stone in 0..6u8 {
                let [from, to] = [stone, stone + 1].map(|edge| Vec2::from_angle(f32::from(edge) * PI / 12.0));
                model.paint(colours[1]).sheet(
                    &[from * 0.45, vec2(0.5, from.y * 0.45), vec2(0.5, 0.56), vec2(to.x * 0.45, 0.56), to * 0.45]
                        .map(Into::into),
                    -0.01,
                );
                model
                    .paint(mixed(colours, luck))
                    .sheet(&[from * 0.4, from * 0.49, to * 0.49, to * 0.4].map(Into::into), 0.01);
            }
            for course in 0..40u8 {
                let middle = -0.06 - 0.12 * f32::from(course);
                model.paint(mixed(colours, luck)).block([0.455, middle, 0.0], [0.05 + luck.about(0.004), 0.06, 0.05]);
            }
            model.paint(colours[0]).block([0.45, 0.0, 0.0], [0.075, 0.02, 0.07])
        });
    }
}

/// A mountain, or a spike of rock.
pub fn peak(model: &mut Model, luck: &mut Luck, [low, high]: Colours) {
    let top = luck.within(0.65..1.1);
    model.posed(rolled(luck.about(0.08)), |model| {
        model
            .paint(low)
            .lathe(7, &[[1.4, -1.6], [0.5, 0.0], [0.2, top * 0.62]])
            .paint(high)
            .lathe(7, &[[0.2, top * 0.62], [0.0, top]])
    });
}

/// Hangs.
pub fn stalactite(model: &mut Model, luck: &mut Luck, colours: Colours) {
    let length = luck.within(0.5..1.3);
    model.paint(mixed(colours, luck)).lathe(6, &[[0.0, -length], [0.12, -length * 0.5], [0.34, 0.1]]);
}

/// Hangs: a stream that falls all the way down.
pub fn cascade(model: &mut Model, luck: &mut Luck, colours: Colours) {
    model.glow(colours[0], 1.0).sheet(&[[-0.05, 0.0], [-0.09, -9.0], [0.09, -9.0], [0.05, 0.0]], 0.2);
    for _ in 0..26 {
        let pose = at(luck.about(0.04), luck.within(-8.0..-0.6), 0.0) * scaled(0.022, luck.within(0.3..0.7), 1.0);
        model.posed(pose, |model| model.glow(colours[1], 1.0).sheet(&polygon(6, 1.0), 0.21));
    }
}

pub fn moon(model: &mut Model, luck: &mut Luck, [disc, seas]: Colours) {
    model.glow(disc, 1.0).sheet(&polygon(48, 0.5), 0.0);
    for size in [0.11, 0.08, 0.06, 0.05, 0.04] {
        model.posed(at(luck.about(0.27), luck.about(0.27), 0.0), |model| {
            model.glow(seas, 1.0).sheet(&polygon(14, size), 0.01)
        });
    }
}

/// A wall with battlements, one unit wide, whose top is at the origin.
pub fn rampart(model: &mut Model, luck: &mut Luck, colours: Colours) {
    let top = luck.about(0.25);
    model.paint(mixed(colours, luck)).block([0.0, top - 3.0, 0.0], [0.5, 3.0, luck.within(0.1..0.4)]);
    for x in [-0.375, 0.0, 0.375] {
        model.block([x, top + 0.06, 0.0], [0.11, 0.07, 0.1]);
    }
}

/// A rack of casks on their sides.
pub fn casks(model: &mut Model, luck: &mut Luck, colours: Colours) {
    for (x, y) in [(-0.5, 0.25), (0.0, 0.25), (0.5, 0.25), (-0.25, 0.68), (0.25, 0.68), (0.0, 1.11)] {
        model.posed(at(x, y, 0.0), |model| {
            model
                .paint(colours[1])
                .sheet(&polygon(14, 0.25), 0.0)
                .paint(mixed(colours, luck))
                .sheet(&polygon(14, 0.2), 0.01);
            model
                .paint(colours[0])
                .ring(14, [0.24, 0.22], 0.02)
                .paint(colours[1])
                .block([0.0, -0.1, 0.03], [0.02, 0.035, 0.02])
        });
    }
}
