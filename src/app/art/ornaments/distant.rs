//! What is seen only far off, in a backdrop.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    Colours,
    built::{banner, brazier},
    grown::icicles,
    mixed,
};
use crate::app::art::{
    model::{Model, at, pitched, polygon, rolled, scaled, turned},
    rng::ArtRng,
};

/// One bay of an arcade, one unit wide, whose arch springs at the origin. It carries a deck and stands on tall piers.
pub(crate) fn arch(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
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
                    .paint(mixed(colours, rng))
                    .sheet(&[from * 0.4, from * 0.49, to * 0.49, to * 0.4].map(Into::into), 0.01);
            }
            for course in 0..40u8 {
                let middle = -0.06 - 0.12 * f32::from(course);
                model.paint(mixed(colours, rng)).block([0.455, middle, 0.0], [0.05 + rng.about(0.004), 0.06, 0.05]);
            }
            model.paint(colours[0]).block([0.45, 0.0, 0.0], [0.075, 0.02, 0.07])
        });
    }
}

/// A mountain with snow on it, lit from the left.
pub(crate) fn peak(model: &mut Model, rng: &mut ArtRng, [rock, snow]: Colours) {
    let top = rng.within(0.6..1.0);
    let shade = snow.lerp_to_gamma(rock, 0.55);
    let depths = [0.0, 0.08, 0.17, 0.28, 0.4, 0.55, 0.75, 1.0, 3.0];
    let [left, spine, right] = [-0.95, 0.12, 1.0].map(|slope: f32| {
        depths.map(|depth: f32| [slope * depth + rng.about(0.22) * depth.min(0.5), top - depth + rng.about(0.03)])
    });
    for (first, second, colour) in [(left, spine, snow), (spine, right, shade)] {
        for band in 0..depths.len() - 1 {
            let corners = [first[band], first[band + 1], second[band + 1], second[band]];
            // The snow thins out toward the foot, facet by facet.
            for facet in [[corners[0], corners[1], corners[2]], [corners[0], corners[2], corners[3]]] {
                let bare = (depths[band] * 1.7 + rng.about(0.12)).clamp(0.0, 1.0);
                model.glow(colour.lerp_to_gamma(rock, bare), 1.0).sheet(&facet, top);
            }
        }
    }
}

/// Hangs: a fall that has frozen in ribs, which spread as they go down.
pub(crate) fn icefall(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for rib in (0..9u8).map(|rib| f32::from(rib) / 4.0 - 1.0) {
        let point = |depth: f32| {
            let spread = 0.14 + depth * 0.075 + (depth - 2.2).max(0.0).powi(2) * 0.2;
            [rib * spread + rng.about(0.02), -depth, 0.5 - rib.abs() * 0.2, 0.035 + depth * 0.016]
        };
        let points = [0.0, 0.4, 0.9, 1.5, 2.1, 2.7, 3.3].map(point);
        model.glow(mixed(colours, rng), 0.75).limb(5, &points);
    }
    for (depth, width) in [(0.0, 0.6), (1.0, 0.6), (1.9, 0.8)] {
        model.posed(at(0.0, -depth, 0.7) * scaled(width, 0.6, 0.5), |model| {
            icicles(model, rng, [colours[1]; 2]);
            model
        });
    }
}

/// A fir with snow on its boughs.
pub(crate) fn fir(model: &mut Model, rng: &mut ArtRng, [needles, snow]: Colours) {
    let height = rng.within(0.8..1.15);
    for tier in (0..7u8).map(f32::from) {
        let foot = tier * 0.13 * height;
        let radius = 0.3 - tier * 0.037;
        model.posed(turned(rng.about(PI)), |model| {
            model.paint(needles).lathe(7, &[[radius, foot], [radius * 0.68, foot + 0.07]]);
            model.paint(snow).lathe(7, &[[radius * 0.68, foot + 0.07], [0.0, foot + 0.24]])
        });
    }
}

/// A round maze that is seen from a little above, with light in its passages.
pub(crate) fn maze(model: &mut Model, rng: &mut ArtRng, [stone, light]: Colours) {
    const STONES: u8 = 48;
    model.posed(pitched(0.26), |model| {
        for (ring, radius) in (1..12u8).map(|ring| (ring, f32::from(ring) / 11.0)) {
            let at = |stone: u8, radius: f32, height: f32| {
                (Vec2::from_angle(f32::from(stone) * TAU / f32::from(STONES)) * radius).extend(height).xzy()
            };
            model.glow(light.lerp_to_gamma(stone, radius), 1.0).lathe(48, &[[radius, 0.0], [radius - 0.1, 0.0]]);
            for place in (0..STONES).filter(|place| (place + ring * 5) % 13 > 0) {
                let section = |end| {
                    [(0.0, 0.0), (0.0, 0.035), (0.024, 0.035), (0.024, 0.0)]
                        .map(|(inward, height)| at(end, radius - inward, height))
                        .into()
                };
                model
                    .paint(stone.lerp_to_gamma(light, rng.within(0.1..0.18)))
                    .skin(&[section(place), section(place + 1)]);
                if rng.happens(0.09) {
                    model.bar(at(place, radius, 0.018), at(place, radius - 0.09, 0.018), 0.028);
                }
            }
        }
        model
    });
}

/// Hangs.
pub(crate) fn stalactite(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let length = rng.within(0.5..1.3);
    model.paint(mixed(colours, rng)).lathe(6, &[[0.0, -length], [0.12, -length * 0.5], [0.34, 0.1]]);
}

/// Hangs: a stream that falls all the way down.
fn cascade(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    model.glow(colours[0], 1.0).sheet(&[[-0.04, 0.0], [-0.2, -9.0], [0.2, -9.0], [0.04, 0.0]], 0.2);
    for _ in 0..70 {
        let depth = rng.within(0.3..8.0);
        let pose = at(rng.about(0.035 + depth * 0.022), -depth, 0.0) * scaled(0.014, rng.within(0.1..0.3), 1.0);
        model.posed(pose, |model| model.glow(mixed(colours, rng), 1.0).sheet(&polygon(6, 1.0), 0.21));
    }
}

/// A pot on chains, tipped to the right, and what it pours.
pub(crate) fn crucible(model: &mut Model, rng: &mut ArtRng, [iron, melt]: Colours) {
    let white_hot = melt.lerp_to_gamma(Color32::from_rgb(255, 230, 150), 0.6);
    model.posed(rolled(-0.75) * pitched(0.42), |model| {
        let profile = [
            [0.0, -0.5],
            [0.28, -0.46],
            [0.46, -0.24],
            [0.52, 0.05],
            [0.46, 0.3],
            [0.53, 0.33],
            [0.53, 0.4],
            [0.43, 0.4],
        ];
        model.paint(iron).lathe(12, &profile);
        model
            .paint(iron.lerp_to_gamma(melt, 0.25))
            .lathe(12, &[[0.5, -0.08], [0.55, -0.06], [0.56, 0.06], [0.5, 0.08]]);
        model.glow(melt, 1.0).mat(&polygon(12, 0.44), 0.4).glow(white_hot, 1.0).mat(&polygon(12, 0.3), 0.41)
    });
    let stream = [[0.4, 0.14, 0.3, 0.07], [0.62, -0.04, 0.3, 0.06], [0.72, -0.3, 0.3, 0.05], [0.75, -0.7, 0.2, 0.045]];
    model.glow(melt, 1.0).limb(6, &stream).posed(at(0.75, -0.6, 0.0), |model| {
        cascade(model, rng, [melt, white_hot]);
        model
    });
    for x in [-0.42, 0.2] {
        links(model, iron.lerp_to_gamma(Color32::BLACK, 0.6), 16, |along| vec2(x, 0.2 + along * 2.0));
    }
}

/// A chain that is slung between two points, one unit apart.
pub(crate) fn swag(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let sag = rng.within(0.2..0.34);
    links(model, mixed(colours, rng), 44, |along| vec2(along - 0.5, 4.0 * sag * along * (along - 1.0)));
}

fn links(model: &mut Model, iron: Color32, count: u8, path: impl Fn(f32) -> Vec2) {
    for link in 0..count {
        let [from, to] = [link, link + 1].map(|end| path(f32::from(end) / f32::from(count)));
        let middle = from.midpoint(to);
        let length = from.distance(to);
        let width = if link % 2 == 0 { 0.65 } else { 0.22 };
        let pose = at(middle.x, middle.y, -0.3) * rolled((to - from).to_angle()) * scaled(length, length * width, 1.0);
        model.posed(pose, |model| model.paint(iron).ring(8, [0.72, 0.4], 0.0));
    }
}

/// Stems that have wound round each other from the floor to the roof, with leaves that reach out for the light.
pub(crate) fn liana(model: &mut Model, rng: &mut ArtRng, [leaves, bark]: Colours) {
    const LEAF: [[f32; 2]; 6] = [[0.0, 0.0], [0.3, -0.16], [0.62, -0.17], [1.0, -0.1], [0.66, 0.13], [0.3, 0.16]];
    for (phase, radius) in [(0.0, 0.2), (2.1, 0.13), (4.2, 0.09)] {
        let point = |step: u8| {
            let height = f32::from(step) * 0.4 - 6.0;
            let turn = f32::from(step) * 0.42 + phase;
            [turn.sin() * 0.42, height, turn.cos() * 0.3, radius]
        };
        model.paint(bark.lerp_to_gamma(leaves, phase * 0.06)).limb(6, &Vec::from_iter((0..32).map(point)));
    }
    for leaf in 0..120u8 {
        let side = if leaf % 2 == 0 { 1.0 } else { -1.0 };
        let size = rng.within(0.3..0.62);
        let pose = at(rng.about(0.45), rng.about(5.2), 0.7 + 0.001 * f32::from(leaf))
            * scaled(side, 1.0, 1.0)
            * rolled(rng.within(-1.2..0.2))
            * scaled(size, size * 1.3, 1.0);
        let colour = bark.lerp_to_gamma(leaves, rng.within(0.25..1.0));
        model.posed(pose, |model| model.glow(colour, 1.0).sheet(&LEAF, 0.0));
    }
}

/// Hangs: a banner on two chains that go up out of sight.
pub(crate) fn long_banner(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    banner(model, rng, colours);
    for x in [-0.21, 0.21] {
        links(model, colours[1].lerp_to_gamma(Color32::BLACK, 0.4), 26, |along| vec2(x, along));
    }
}

/// A brazier on a pillar that goes down out of sight.
pub(crate) fn beacon(model: &mut Model, rng: &mut ArtRng, colours @ [metal, fire]: Colours) {
    brazier(model, rng, colours);
    model.paint(metal.lerp_to_gamma(fire, 0.3)).block([0.0, -0.04, 0.0], [0.26, 0.04, 0.22]);
    for drum in (0..5u8).map(f32::from) {
        let stone = metal.lerp_to_gamma(Color32::from_rgb(40, 24, 72), 0.3 + drum * 0.15);
        model
            .paint(stone)
            .lathe(10, &[[0.19, -0.4 - drum * 0.32], [0.2, -0.1 - drum * 0.32], [0.17, -0.08 - drum * 0.32]]);
    }
}

/// A bull's head in stone, with a light in its eyes.
pub(crate) fn mask(model: &mut Model, _: &mut ArtRng, [stone, eyes]: Colours) {
    let pale = stone.lerp_to_gamma(Color32::WHITE, 0.3);
    let dark = stone.lerp_to_gamma(Color32::BLACK, 0.7);
    let skull = [[0.0, -0.52], [0.17, -0.48], [0.2, -0.2], [0.33, 0.08], [0.31, 0.3], [0.0, 0.42]];
    model.posed(scaled(1.0, 1.0, 0.8), |model| model.paint(stone).lathe(8, &skull));
    model.paint(pale).ball([0.0, -0.38, 0.12], [0.21, 0.15, 0.16]);
    model.posed(at(0.0, -0.56, 0.3), |model| {
        model.paint(Color32::from_rgb(224, 184, 88)).hoop(&polygon(10, 0.11), 0.03)
    });
    model.mirrored(|model| {
        let horn = [
            [0.22, 0.26, 0.0, 0.1],
            [0.46, 0.3, 0.05, 0.09],
            [0.62, 0.48, 0.1, 0.065],
            [0.62, 0.7, 0.1, 0.035],
            [0.52, 0.88, 0.1, 0.0],
        ];
        model.paint(pale).limb(6, &horn);
        model.paint(stone).limb(4, &[[0.28, 0.1, 0.0, 0.04], [0.42, 0.06, 0.0, 0.08], [0.58, 0.0, 0.0, 0.0]]);
        model
            .paint(dark)
            .sheet(&[[0.05, -0.02], [0.2, -0.03], [0.28, 0.15], [0.04, 0.07]], 0.3)
            .ball([0.085, -0.38, 0.27], [0.035, 0.045, 0.03]);
        model.glow(eyes, 1.0).sheet(&[[0.09, 0.01], [0.19, 0.01], [0.23, 0.09]], 0.31)
    });
}

/// A rack of casks on their sides.
pub(crate) fn casks(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for (x, y) in [(-0.5, 0.25), (0.0, 0.25), (0.5, 0.25), (-0.25, 0.68), (0.25, 0.68), (0.0, 1.11)] {
        model.posed(at(x, y, 0.0), |model| {
            // Its belly shows above its head, which is made of staves.
            model.paint(colours[0].lerp_to_gamma(colours[1], 0.6)).ball([0.0, 0.06, -0.3], [0.27, 0.26, 0.28]);
            model.paint(colours[1]).sheet(&polygon(14, 0.25), 0.0);
            for &[left, right] in [-0.19, -0.1, 0.0, 0.1, 0.19].array_windows() {
                let [left, right] = [left + 0.006, right - 0.006].map(|x: f32| [x, (0.042 - x * x).sqrt()]);
                let stave = [[left[0], -left[1]], [right[0], -right[1]], right, left];
                model.paint(mixed(colours, rng).lerp_to_gamma(colours[0], 0.4)).sheet(&stave, 0.01);
            }
            model
                .paint(colours[0])
                .ring(14, [0.24, 0.22], 0.02)
                .paint(colours[1])
                .block([0.0, -0.1, 0.03], [0.02, 0.035, 0.02])
        });
    }
}

/// A round window of stained glass over three lancets, with the moon behind them.
pub(crate) fn rose(model: &mut Model, rng: &mut ArtRng, [stone, moon]: Colours) {
    const PETALS: u8 = 12;
    const GLASS: [Color32; 3] =
        [Color32::from_rgb(72, 116, 216), Color32::from_rgb(220, 168, 96), Color32::from_rgb(200, 80, 124)];
    let bay = [
        [-1.3, -4.1],
        [1.3, -4.1],
        [1.3, 0.3],
        [1.05, 0.95],
        [0.6, 1.4],
        [0.0, 1.7],
        [-0.6, 1.4],
        [-1.05, 0.95],
        [-1.3, 0.3],
    ];
    let dressed = stone.lerp_to_gamma(moon, 0.3);
    model.paint(stone).sheet(&bay, 0.0).paint(dressed).hoop(&bay, 0.14).ring(24, [1.14, 1.04], 0.01);
    model.block([0.0, -4.2, 0.0], [1.55, 0.1, 0.2]);
    for x in [-0.76, 0.0, 0.76] {
        for (row, y) in (0..6u8).map(|row| (row, -3.85 + f32::from(row) * 0.41)) {
            for side in [-1.0, 1.0] {
                let outer_top = if row == 5 { 0.1 } else { 0.37 };
                let pane = [[0.02, 0.0], [0.28, 0.0], [0.28, outer_top], [0.02, 0.37 + f32::from(row == 5) * 0.14]];
                let glass = if rng.happens(0.2) {
                    *rng.pick(&GLASS)
                } else {
                    GLASS[0].lerp_to_gamma(moon, rng.within(0.0..0.8))
                };
                model.posed(at(x, y, 0.0) * scaled(side, 1.0, 1.0), |model| model.glow(glass, 1.0).sheet(&pane, 0.02));
            }
        }
    }
    model.glow(moon, 1.0).sheet(&polygon(12, 0.17), 0.02);
    for petal in 0..PETALS {
        model.posed(rolled(f32::from(petal) * TAU / f32::from(PETALS)), |model| {
            model.glow(GLASS[1], 1.0).sheet(&[[0.22, -0.04], [0.34, -0.065], [0.34, 0.065], [0.22, 0.04]], 0.02);
            let pane =
                [[0.39, -0.075], [0.72, -0.16], [0.86, -0.11], [0.98, 0.0], [0.86, 0.11], [0.72, 0.16], [0.39, 0.075]];
            model.glow(GLASS[0].lerp_to_gamma(moon, rng.within(0.0..0.7)), 1.0).sheet(&pane, 0.02);
            model.paint(stone).block([0.68, 0.0, 0.03], [0.3, 0.009, 0.005]);
            model.posed(at(0.91, 0.244, 0.0), |model| model.glow(GLASS[2], 1.0).sheet(&polygon(8, 0.07), 0.02))
        });
    }
}
