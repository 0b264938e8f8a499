//! What stands on a tower, and what is seen from it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Colours, mixed};
use crate::app::art::{
    ArtRng,
    model::{Model, Stance, at, polygon, rolled, scaled, turned},
};

/// A flag on a pole.
pub(crate) fn pennant(model: &mut Model, _: &mut ArtRng, [pole, cloth]: Colours) {
    model.paint(pole).lathe(5, &[[0.07, 0.0], [0.02, 0.06], [0.016, 0.84], [0.04, 0.87], [0.0, 0.92]]);
    for side in [-1.0, 1.0] {
        model.posed(scaled(1.0, 1.0, side), |model| {
            model.stance = Stance::Flickering;
            model.glow(cloth, 0.6).sheet(&[[0.02, 0.56], [0.26, 0.6], [0.5, 0.7], [0.24, 0.76], [0.02, 0.82]], 0.004)
        });
    }
}

/// Two teeth of a battlement.
pub(crate) fn merlons(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    model.paint(colours[1]).block([0.0, 0.04, 0.0], [0.3, 0.04, 0.11]);
    for x in [-0.19, 0.19] {
        model.paint(mixed(colours, rng)).block([x, 0.17, 0.0], [0.1, 0.1, 0.1]);
    }
}

pub(crate) fn dove(model: &mut Model, _: &mut ArtRng, [breast, wing]: Colours) {
    model.glow(breast, 0.4).ball([0.0, 0.11, 0.0], [0.13, 0.09, 0.085]).ball([0.11, 0.22, 0.0], [0.055; 3]);
    model.paint(wing).limb(4, &[[-0.04, 0.14, 0.0, 0.07], [-0.26, 0.19, 0.0, 0.015]]);
    model.paint(Color32::from_rgb(216, 152, 120)).limb(4, &[[0.15, 0.22, 0.0, 0.018], [0.21, 0.21, 0.0, 0.0]]);
}

/// A round turret with a pointed roof and a flag.
pub(crate) fn turret(model: &mut Model, rng: &mut ArtRng, [stone, slate]: Colours) {
    for course in (0..6u8).map(|course| f32::from(course) * 0.09) {
        model
            .paint(stone.lerp_to_gamma(slate, rng.within(0.0..0.16)))
            .lathe(10, &[[0.19, course], [0.185, course + 0.09]]);
    }
    model.paint(stone).lathe(10, &[[0.185, 0.52], [0.23, 0.57], [0.23, 0.62]]);
    model.paint(slate).lathe(10, &[[0.0, 0.62], [0.27, 0.61], [0.11, 0.82], [0.0, 1.08]]);
    for fifth in (0..5u8).map(f32::from) {
        let slit = [[-0.022, 0.3], [0.022, 0.3], [0.022, 0.42], [0.0, 0.45], [-0.022, 0.42]];
        model.posed(turned(fifth * TAU / 5.0), |model| {
            model.paint(slate.lerp_to_gamma(Color32::BLACK, 0.6)).sheet(&slit, 0.184)
        });
    }
    model.posed(at(0.0, 1.03, 0.0) * scaled(0.3, 0.3, 0.3), |model| {
        pennant(model, rng, [stone, Color32::from_rgb(240, 236, 228)]);
        model
    });
}

/// A heap of cloud with a flat foot, lit from above.
pub(crate) fn cloud(model: &mut Model, rng: &mut ArtRng, [light, shade]: Colours) {
    for puff in (0..7u8).map(|puff| f32::from(puff) / 3.0 - 1.0) {
        let radius = (0.42 - 0.24 * puff.abs()) * rng.within(0.8..1.2);
        let dome = |radius: f32| -> Vec<[f32; 2]> {
            polygon(20, radius).into_iter().map(|[x, y]| [x, y.max(-0.45 * radius)]).collect()
        };
        model.posed(at(puff * 0.85, 0.45 * radius, 0.0), |model| {
            model.glow(shade, 1.0).sheet(&dome(radius), 0.0);
            model.posed(at(-0.02, 0.07, 0.0), |model| model.glow(light, 1.0).sheet(&dome(radius * 0.92), 0.01))
        });
    }
}

/// Farmland far below, two units wide, in strips that narrow toward the horizon.
pub(crate) fn fields(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let edge = |strip: u8, x: f32| -0.004 * f32::from(strip * strip) + 0.012 * (x * 7.0 + f32::from(strip)).sin();
    for strip in 0..9 {
        let mut left = -1.0;
        while left < 1.0 {
            let right = left + rng.within(0.04..0.1) * (1.0 + 0.3 * f32::from(strip));
            let corners = [
                [left, edge(strip + 2, left)],
                [right, edge(strip + 2, right)],
                [right, edge(strip, right)],
                [left, edge(strip, left)],
            ];
            model.glow(mixed(colours, rng), 1.0).sheet(&corners, 0.01 * f32::from(strip));
            left = right;
        }
    }
}

pub(crate) fn birds(model: &mut Model, rng: &mut ArtRng, [feathers, _]: Colours) {
    for _ in 0..5 {
        let size = rng.within(0.1..0.18);
        let pose = at(rng.about(0.9), rng.about(0.4), 0.0) * rolled(rng.about(0.3)) * scaled(size, size, size);
        model.posed(pose, |model| {
            model
                .glow(feathers, 1.0)
                .mirrored(|model| model.sheet(&[[0.0, -0.12], [0.45, 0.22], [1.0, 0.2], [0.42, 0.42], [0.0, 0.1]], 0.0))
        });
    }
}
