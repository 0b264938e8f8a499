//! What has grown, frozen or cracked.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Colours, mixed};
use crate::app::art::{
    model::{Model, at, pitched, polygon, rolled, scaled, turned},
    palette::rgb,
    rng::ArtRng,
};

/// Moss or snow on top of a rock, which drapes over the bevel where it reaches that.
pub(crate) fn cushion(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let middle = vec2(rng.about(0.24), rng.about(0.24));
    let size = rng.within(0.34..0.72);
    let edge: Vec<Vec2> =
        polygon(13, size).into_iter().map(|corner| middle + Vec2::from(corner) * rng.within(0.62..1.15)).collect();
    let ring = |half: f32, height: fn(f32) -> f32| {
        let corners = edge.iter().map(|corner| corner.clamp(Vec2::splat(-half), Vec2::splat(half)));
        Vec::from_iter(corners.map(|corner| vec3(corner.x, height(corner.abs().max_element()), -corner.y)))
    };
    let hem = ring(0.515, |out| (0.43 - out).min(0.0) * 1.3);
    let top = ring(0.43, |_| 0.02);
    let crown = vec3(middle.x, 0.04, -middle.y);
    model.paint(colours[0]).skin(&[hem, top.clone()]).paint(mixed(colours, rng));
    for (&from, &to) in top.iter().zip(top.iter().cycle().skip(1)) {
        model.face(&[crown, from, to]);
    }
}

/// A cap of ice, cut into facets that catch the light.
pub(crate) fn glaze(model: &mut Model, rng: &mut ArtRng, [deep, glint]: Colours) {
    let ring = |half: f32, height: f32, rng: &mut ArtRng| {
        let corner = |eighth: u8| {
            let way = Vec2::from_angle(f32::from(eighth) * TAU / 8.0);
            let at = way / way.abs().max_element().powf(0.8) * half;
            vec3(at.x, height + rng.about(0.025), -at.y)
        };
        Vec::from_iter((0..8).map(corner))
    };
    let hem = ring(0.515, -0.12, rng);
    let rim = ring(0.44, 0.035, rng);
    for side in 0..8 {
        let next = (side + 1) % 8;
        model.glow(mixed([deep, glint], rng), 0.3).face(&[hem[side], hem[next], rim[next], rim[side]]);
    }
    for corners in [[0, 1, 2, 3], [0, 3, 4, 5], [0, 5, 6, 7]] {
        model.glow(deep.lerp_to_gamma(glint, rng.within(0.0..0.45)), 0.8).face(&corners.map(|corner| rim[corner]));
    }
    model.posed(at(rng.about(0.12), 0.065, rng.about(0.12)), |model| {
        model.glow(glint, 1.0).mat(&[[-0.2, -0.16], [-0.15, -0.16], [0.2, 0.16], [0.15, 0.16]], 0.0)
    });
}

/// Seams in the top of a rock, in the first colour, with a glint of the second where they meet.
pub(crate) fn cracks(model: &mut Model, rng: &mut ArtRng, [seam, core]: Colours) {
    let middle = vec2(rng.about(0.15), rng.about(0.15));
    let first = rng.about(TAU);
    for arm in [0.0, 2.0, 4.3] {
        let way = Vec2::from_angle(first + arm);
        let bend = middle + way * 0.2 + way.perp() * rng.about(0.08);
        let end = way / way.abs().max_element() * 0.42;
        for (from, to, width) in [(middle, bend, 0.022), (bend, end, 0.014)] {
            let side = (to - from).normalize_or_zero().perp() * width;
            model
                .glow(seam, 1.5)
                .mat(&[from - side, to - side * 0.6, to + side * 0.6, from + side].map(Into::into), 0.004);
        }
    }
    model.posed(at(middle.x, 0.0, -middle.y), |model| model.glow(core, 1.5).mat(&polygon(4, 0.03), 0.006));
}

pub(crate) fn fern(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for frond in 0..7u8 {
        let size = rng.within(0.7..1.15);
        let pose = turned(f32::from(frond) * TAU / 7.0 + rng.about(0.3)) * scaled(size, size, size);
        let tip = vec3(0.0, 0.17, 0.36);
        let [left, right] = [-0.06, 0.06].map(|x| vec3(x, 0.19, 0.17));
        model.posed(pose, |model| {
            model.glow(mixed(colours, rng), 0.4).face(&[Vec3::ZERO, left, tip, right]).face(&[Vec3::ZERO, right, left])
        });
    }
}

pub(crate) fn mushrooms(model: &mut Model, rng: &mut ArtRng, [cap, stalk]: Colours) {
    for (x, z, size) in [(0.0, -0.06, 1.0), (0.2, 0.13, 0.62), (-0.17, 0.15, 0.45)] {
        model.posed(at(x, 0.0, z) * rolled(rng.about(0.2) - x) * scaled(size, size, size), |model| {
            model.glow(stalk, 0.5).lathe(5, &[[0.05, 0.0], [0.032, 0.27]]);
            model.glow(cap, 0.45).lathe(8, &[[0.0, 0.27], [0.2, 0.25], [0.15, 0.35], [0.0, 0.4]]);
            for spot in [0.3, 2.0, 3.5, 5.0] {
                model.posed(turned(spot) * at(0.0, 0.378, 0.085) * pitched(0.32), |model| {
                    model.glow(stalk, 1.2).mat(&polygon(4, 0.028), 0.004)
                });
            }
            model
        });
    }
}

pub(crate) fn tree(model: &mut Model, rng: &mut ArtRng, [leaves, bark]: Colours) {
    let lean = rng.within(0.06..0.14) * rng.pick(&[-1.0, 1.0]);
    let fork = [-lean, 0.42, 0.0, 0.075];
    let sunlit = leaves.lerp_to_gamma(Color32::from_rgb(232, 255, 128), 0.3);
    model.paint(bark).limb(
        6,
        &[
            [0.0, -0.02, 0.0, 0.13],
            [lean * 0.5, 0.18, 0.0, 0.085],
            fork,
            [lean, 0.68, 0.0, 0.055],
            [0.0, 0.95, 0.0, 0.03],
        ],
    );
    for foot in [0.3, 1.6, 2.9, 4.1, 5.3] {
        let toe = [[0.0, 0.16, 0.03, 0.05], [0.0, 0.05, 0.12, 0.045], [rng.about(0.05), 0.0, 0.25, 0.015]];
        model.posed(turned(foot), |model| model.limb(4, &toe));
    }
    let boughs = [
        (0.34, 0.72, 0.1, 0.17),
        (-0.33, 0.76, 0.04, 0.19),
        (0.02, 0.82, -0.24, 0.2),
        (0.16, 0.95, 0.08, 0.22),
        (-0.12, 1.04, 0.0, 0.24),
    ];
    for (x, y, z, size) in boughs {
        model.paint(bark).limb(4, &[[-lean, 0.42, 0.0, 0.045], [x * 0.7, y - 0.16, z * 0.7, 0.03], [x, y, z, 0.015]]);
        model.posed(
            at(x, y, z) * turned(rng.about(TAU)) * rolled(rng.about(0.2)) * scaled(size, size, size),
            |model| {
                model
                    .paint(leaves.lerp_to_gamma(Color32::BLACK, 0.3))
                    .lathe(7, &[[0.0, -0.3], [0.8, -0.28], [1.1, 0.0]]);
                model.paint(leaves).lathe(7, &[[1.1, 0.0], [0.8, 0.42]]);
                model
                    .paint(mixed([leaves, sunlit], rng).lerp_to_gamma(sunlit, y - 0.6))
                    .lathe(7, &[[0.8, 0.42], [0.0, 0.66]])
            },
        );
    }
}

/// A tree of twice a cell's size, whose roots reach over the edge of its rock and whose boughs trail creepers.
pub(crate) fn old_tree(model: &mut Model, rng: &mut ArtRng, colours @ [leaves, bark]: Colours) {
    tree(model, rng, colours);
    for way in [0.15, 0.9, 1.5, 2.1] {
        let drop = rng.within(0.45..0.85);
        let sway = rng.about(0.07);
        let root = [
            [0.0, 0.1, 0.05, 0.05],
            [sway, 0.04, 0.2, 0.04],
            [0.0, -0.06, 0.29, 0.034],
            [-sway, -drop * 0.5, 0.28, 0.024],
            [sway, -drop, 0.3, 0.0],
        ];
        model.posed(turned(way), |model| model.paint(bark).limb(4, &root));
    }
    for (x, y) in [(0.36, 0.7), (-0.34, 0.72)] {
        model.posed(at(x, y, 0.12) * scaled(0.4, 0.4, 0.4), |model| {
            vine(model, rng, [leaves.lerp_to_gamma(Color32::BLACK, 0.4), leaves]);
            model
        });
    }
}

/// A vine that has crept over a rock, with a bunch of grapes.
pub(crate) fn grapevine(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    const LEAF: [[f32; 2]; 8] =
        [[0.0, -0.3], [0.7, -0.7], [0.6, -0.1], [1.0, 0.35], [0.0, 1.0], [-1.0, 0.35], [-0.6, -0.1], [-0.7, -0.7]];
    let bend = rng.about(0.3);
    for along in (0..14u8).map(|leaf| f32::from(leaf) / 13.0 - 0.5) {
        let size = rng.within(0.09..0.15);
        let pose = at(along * 0.8, rng.within(0.04..0.1), (along * 5.0).sin() * bend + rng.about(0.17))
            * turned(rng.about(TAU))
            * pitched(rng.about(0.4))
            * scaled(size, size, size);
        model.posed(pose, |model| model.glow(mixed(colours, rng), 0.35).mat(&LEAF, 0.0));
    }
    for [x, z] in [[-0.06, 0.0], [0.05, -0.01], [0.0, 0.09]] {
        model.glow(rgb(0x9060D8), 0.3).ball([x + bend, 0.13, z + 0.16], [0.06; 3]);
    }
}

/// Moss with tufts of grass and a few flowers in it.
pub(crate) fn turf(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    cushion(model, rng, colours);
    let blades = colours.map(|colour| colour.lerp_to_gamma(Color32::from_rgb(176, 224, 96), 0.4));
    for size in [0.42, 0.3] {
        model.posed(at(rng.about(0.26), 0.02, rng.about(0.26)) * scaled(size, size * 1.5, size), |model| {
            fern(model, rng, blades);
            model
        });
    }
    let bed = vec2(rng.about(0.2), rng.about(0.2));
    let petals = *rng.pick(&[0xFFF4D8, 0xF8C8E0]);
    for _ in 0..4 {
        model.posed(at(bed.x + rng.about(0.14), 0.0, bed.y + rng.about(0.14)), |model| {
            model.glow(rgb(petals), 0.8).mat(&polygon(5, 0.026), 0.06)
        });
    }
}

/// Hangs.
pub(crate) fn vine(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for strand in [-0.22, 0.16] {
        let x = strand + rng.about(0.12);
        let leaves = rng.within(5.0..12.0) as u8;
        for leaf in 0..leaves {
            let side = if leaf % 2 == 0 { 1.0 } else { -1.0 };
            let pose = at(x + (f32::from(leaf) * 0.8).sin() * 0.03, f32::from(leaf) * -0.085, 0.0)
                * rolled(side * rng.within(0.4..0.9));
            let outline = [[0.0, 0.02], [-0.045, -0.06], [0.0, -0.15], [0.045, -0.06]];
            model.posed(pose, |model| model.paint(mixed(colours, rng)).sheet(&outline, 0.02 + 0.002 * f32::from(leaf)));
        }
    }
}

/// Hangs.
pub(crate) fn root(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let x = rng.about(0.25);
    let points = [(0.06, -0.1, 0.05), (-0.08, 0.04, 0.055), (-0.4, 0.03, 0.04), (-0.7, 0.06, 0.025), (-1.0, 0.03, 0.0)];
    let points = points.map(|(y, z, radius)| [x + rng.about(0.09), y, z, radius]);
    model.paint(mixed(colours, rng)).limb(4, &points);
}

pub(crate) fn crystals(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for (around, lean, size) in [(0.0, 0.08, 1.0), (0.5, 0.55, 0.62), (2.6, 0.5, 0.72), (4.5, 0.65, 0.5)] {
        let pose =
            turned(around + rng.about(0.4)) * at(0.0, -0.03, lean * 0.15) * pitched(lean) * scaled(size, size, size);
        model.posed(pose, |model| {
            model.glow(mixed(colours, rng), 0.15).lathe(5, &[[0.07, 0.0], [0.11, 0.4], [0.0, 0.58]])
        });
    }
}

/// They hang.
pub(crate) fn icicles(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for place in [-0.34, -0.16, 0.0, 0.17, 0.33] {
        let profile = [[0.0, -rng.within(0.25..0.95)], [rng.within(0.05..0.085), -0.02], [0.0, 0.02]];
        model.posed(at(place, 0.0, 0.01), |model| model.glow(mixed(colours, rng), 0.3).lathe(4, &profile));
    }
}

/// Six-sided columns of stone.
pub(crate) fn basalt(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for (x, z, tallest) in [(0.0, -0.12, 0.7), (0.22, 0.08, 0.45), (-0.2, 0.1, 0.34)] {
        let height = tallest * rng.within(0.7..1.0);
        model.posed(at(x, 0.0, z), |model| {
            model.paint(mixed(colours, rng)).lathe(6, &[[0.15, 0.0], [0.15, height], [0.0, height]])
        });
    }
}

pub(crate) fn pebbles(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for size in [0.12, 0.08, 0.06] {
        let pose = at(rng.about(0.2), 0.0, rng.about(0.2)) * turned(rng.about(TAU));
        model.posed(pose, |model| {
            model.paint(mixed(colours, rng)).lathe(5, &[[size, 0.0], [size * 0.7, size * 0.7], [0.0, size * 0.85]])
        });
    }
}
