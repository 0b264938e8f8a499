//! What someone has made.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Colours, mixed};
use crate::app::art::{
    model::{Model, Stance, at, pitched, polygon, scaled, turned},
    rng::ArtRng,
};

/// Slabs laid on top of a rock.
pub(crate) fn flagstones(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let x = rng.about(0.16);
    let z = rng.about(0.16);
    for [left, right, back, front] in [[-0.4, 0.4, -0.4, z], [-0.4, x, z, 0.4], [x, 0.4, z, 0.4]] {
        let left = left + 0.018;
        let right = right - 0.018;
        let back = back + 0.018;
        let front = front - 0.018;
        model.paint(mixed(colours, rng)).mat(&[[left, back], [right, back], [right, front], [left, front]], 0.004);
    }
}

/// Courses of bricks laid on top of a rock.
pub(crate) fn bricks(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let joints: [&[f32]; 2] = [&[-0.4, 0.1, 0.4], &[-0.4, -0.12, 0.4]];
    for (back, joints) in [-0.4, -0.133, 0.133].into_iter().zip(joints.into_iter().cycle()) {
        for &[left, right] in joints.array_windows() {
            let left = left + 0.016;
            let right = right - 0.016;
            let front = back + 0.25;
            let back = back + 0.016;
            let ring = |inset: f32, height: f32| {
                let [left, right, back, front] = [left + inset, right - inset, back + inset, front - inset];
                Vec::from([[left, front], [right, front], [right, back], [left, back]].map(|[x, z]| vec3(x, height, z)))
            };
            let top = ring(0.022, rng.within(0.02..0.05));
            model.paint(mixed(colours, rng)).skin(&[ring(-0.008, 0.0), top.clone()]).face(&top);
        }
    }
}

/// A square spiral set into the top of a rock.
pub(crate) fn meander(model: &mut Model, _: &mut ArtRng, [metal, _]: Colours) {
    let turns =
        [[-0.3, -0.3], [-0.3, 0.3], [0.3, 0.3], [0.3, -0.3], [-0.1, -0.3], [-0.1, 0.1], [0.1, 0.1], [0.1, -0.1]]
            .map(Vec2::from);
    for &[from, to] in turns.array_windows() {
        let low = from.min(to) - 0.025;
        let high = from.max(to) + 0.025;
        model.paint(metal).mat(&[[low.x, low.y], [high.x, low.y], [high.x, high.y], [low.x, high.y]], 0.004);
    }
}

pub(crate) fn barrel(model: &mut Model, _: &mut ArtRng, [wood, iron]: Colours) {
    model
        .paint(wood)
        .lathe(8, &[[0.19, 0.0], [0.25, 0.18], [0.25, 0.34], [0.19, 0.52], [0.16, 0.52], [0.16, 0.49], [0.0, 0.49]]);
    model.paint(iron).lathe(8, &[[0.232, 0.1], [0.25, 0.15]]).lathe(8, &[[0.25, 0.37], [0.232, 0.42]]);
}

pub(crate) fn crates(model: &mut Model, rng: &mut ArtRng, [wood, batten]: Colours) {
    for (x, y, size) in [(0.0, 0.0, 0.22), (0.04, 0.44, 0.14)] {
        model.posed(at(x, y + size, 0.0) * turned(rng.about(0.6)) * scaled(size, size, size), |model| {
            model.paint(batten).block([0.0; 3], [1.0; 3]);
            model.paint(wood).mat(&polygon(4, 1.05), 1.02);
            for quarter in 0..4u8 {
                model.posed(turned(f32::from(quarter) * FRAC_PI_2), |model| {
                    model
                        .sheet(&[[-0.75, -0.75], [0.55, -0.75], [-0.75, 0.55]], 1.02)
                        .sheet(&[[0.75, 0.75], [-0.55, 0.75], [0.75, -0.55]], 1.02)
                });
            }
            model
        });
    }
}

pub(crate) fn bottles(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    for (x, z) in [(-0.13, -0.05), (0.05, 0.1), (0.16, -0.1)] {
        let pose = at(x, 0.0, z) * scaled(1.0, rng.within(0.8..1.2), 1.0);
        model.posed(pose, |model| {
            model
                .glow(*rng.pick(&colours), 0.4)
                .lathe(6, &[[0.075, 0.0], [0.075, 0.22], [0.028, 0.29], [0.028, 0.4], [0.0, 0.4]]);
            model.paint(Color32::from_rgb(240, 228, 204)).lathe(6, &[[0.078, 0.08], [0.078, 0.17]])
        });
    }
}

fn flame(model: &mut Model, height: f32, size: f32, colour: Color32) {
    model.posed(at(0.0, height, 0.0) * scaled(size, size, size), |model| {
        model.stance = Stance::Flickering;
        // Two sheets that cross show a flame from every side.
        for quarter in 0..4u8 {
            model.posed(turned(f32::from(quarter) * FRAC_PI_2), |model| {
                model
                    .glow(colour, 1.8)
                    .sheet(&[[0.0, -0.1], [0.34, 0.2], [0.22, 0.55], [0.0, 1.0], [-0.22, 0.55], [-0.34, 0.2]], 0.0);
                model
                    .glow(Color32::from_rgb(255, 236, 190), 1.8)
                    .sheet(&[[0.0, 0.0], [0.18, 0.2], [0.0, 0.56], [-0.18, 0.2]], 0.03)
            });
        }
        model
    });
}

pub(crate) fn candles(model: &mut Model, rng: &mut ArtRng, [wax, fire]: Colours) {
    model.glow(wax, 0.3).mat(&polygon(7, 0.2), 0.055);
    for (x, z, height) in [(0.0, -0.03, rng.within(0.28..0.38)), (0.14, 0.07, 0.19), (-0.12, 0.1, 0.13)] {
        model.posed(at(x, 0.0, z), |model| candle(model, height, [wax, fire]));
    }
}

fn candle<'m, 'a>(model: &'m mut Model<'a>, height: f32, [wax, fire]: Colours) -> &'m mut Model<'a> {
    model.glow(wax, 0.5).lathe(5, &[[0.07, 0.0], [0.052, 0.04], [0.052, height], [0.0, height]]);
    flame(model, height + 0.02, 0.17, fire);
    model
}

pub(crate) fn candelabrum(model: &mut Model, _: &mut ArtRng, [brass, fire]: Colours) {
    let lit = [Color32::from_rgb(240, 228, 204), fire];
    model
        .paint(brass)
        .lathe(6, &[[0.17, 0.0], [0.04, 0.08], [0.028, 0.26], [0.06, 0.3], [0.028, 0.34], [0.028, 0.56], [0.08, 0.6]]);
    model.posed(at(0.0, 0.6, 0.0) * scaled(0.8, 0.9, 0.8), |model| candle(model, 0.18, lit));
    model.mirrored(|model| {
        model.limb(
            4,
            &[[0.0, 0.38, 0.0, 0.025], [0.14, 0.35, 0.0, 0.025], [0.21, 0.42, 0.0, 0.025], [0.21, 0.5, 0.0, 0.07]],
        );
        model.posed(at(0.21, 0.5, 0.0) * scaled(0.8, 0.9, 0.8), |model| candle(model, 0.15, lit))
    });
}

pub(crate) fn brazier(model: &mut Model, _: &mut ArtRng, [iron, fire]: Colours) {
    model.paint(iron).lathe(6, &[[0.13, 0.0], [0.045, 0.06], [0.045, 0.18], [0.19, 0.27], [0.2, 0.31], [0.16, 0.31]]);
    model.glow(fire, 1.3).lathe(6, &[[0.16, 0.31], [0.0, 0.33]]);
    flame(model, 0.33, 0.36, fire);
}

/// Hangs.
pub(crate) fn torch(model: &mut Model, _: &mut ArtRng, [wood, fire]: Colours) {
    model.paint(wood).limb(4, &[[0.0, -0.62, 0.0, 0.02], [0.0, -0.4, 0.13, 0.035], [0.0, -0.34, 0.15, 0.065]]);
    model.posed(at(0.0, 0.0, 0.16), |model| {
        flame(model, -0.33, 0.26, fire);
        model
    });
}

/// Hangs: a wheel of candles.
pub(crate) fn chandelier(model: &mut Model, rng: &mut ArtRng, [iron, fire]: Colours) {
    model.paint(iron).bar(Vec3::Y * 3.0, Vec3::NEG_Y * 0.55, 0.03);
    model.posed(at(0.0, -1.0, 0.0) * pitched(0.2), |model| {
        model.lathe(14, &[[0.38, 0.03], [0.38, -0.03], [0.42, -0.03], [0.42, 0.03], [0.38, 0.03]]);
        for [x, z] in polygon(7, 0.4) {
            model.bar(vec3(x, 0.0, z), Vec3::Y * 0.46, 0.01).posed(at(x, 0.02, z) * scaled(0.6, 0.6, 0.6), |model| {
                candles(model, rng, [Color32::from_rgb(240, 220, 180), fire]);
                model
            });
        }
        model
    });
}

pub(crate) fn anvil(model: &mut Model, _: &mut ArtRng, [iron, ingot]: Colours) {
    model.paint(iron).lathe(4, &[[0.2, 0.0], [0.09, 0.1], [0.1, 0.17]]).block([-0.03, 0.21, 0.0], [0.18, 0.045, 0.085]);
    model.limb(4, &[[0.14, 0.21, 0.0, 0.07], [0.36, 0.24, 0.0, 0.0]]);
    model.glow(ingot, 1.4).block([-0.04, 0.27, 0.0], [0.07, 0.016, 0.035]);
}

pub(crate) fn column(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let height = *rng.pick(&[0.45, 0.8, 0.95]);
    model.paint(colours[1]).block([0.0, 0.04, 0.0], [0.22, 0.04, 0.22]);
    model.paint(colours[0]).lathe(8, &[[0.19, 0.08], [0.15, 0.13], [0.135, height], [0.0, height + 0.02]]);
    if height > 0.5 {
        model
            .paint(colours[1])
            .lathe(8, &[[0.135, height - 0.07], [0.2, height]])
            .block([0.0, height + 0.035, 0.0], [0.21, 0.035, 0.21]);
    }
}

pub(crate) fn urn(model: &mut Model, _: &mut ArtRng, [clay, band]: Colours) {
    model
        .paint(clay)
        .lathe(7, &[[0.08, 0.0], [0.05, 0.04], [0.15, 0.2]])
        .paint(band)
        .lathe(7, &[[0.15, 0.2], [0.15, 0.27]]);
    model
        .paint(clay)
        .lathe(7, &[[0.15, 0.27], [0.06, 0.35], [0.09, 0.42], [0.06, 0.42]])
        .paint(band)
        .lathe(7, &[[0.06, 0.42], [0.0, 0.38]]);
}

/// Hangs.
pub(crate) fn banner(model: &mut Model, _: &mut ArtRng, [cloth, trim]: Colours) {
    model.paint(trim).block([0.0, -0.02, 0.03], [0.24, 0.018, 0.018]);
    model.mirrored(|model| {
        model.paint(cloth).sheet(&[[0.0, -0.03], [0.0, -0.66], [0.19, -0.82], [0.19, -0.03]], 0.03);
        model.paint(trim).sheet(&[[0.0, -0.42], [0.11, -0.33], [0.12, -0.17], [0.06, -0.3], [0.0, -0.33]], 0.035)
    });
}

/// Hangs: a barred window in the side of a rock, lit from within.
pub(crate) fn window(model: &mut Model, _: &mut ArtRng, [light, frame]: Colours) {
    let arch = [[-0.13, -0.42], [0.13, -0.42], [0.13, -0.02], [0.08, 0.07], [0.0, 0.11], [-0.08, 0.07], [-0.13, -0.02]];
    model.posed(at(0.0, -0.18, 0.0), |model| {
        model.posed(at(0.0, 0.03, 0.0) * scaled(1.35, 1.16, 1.0), |model| model.paint(frame).sheet(&arch, 0.004));
        model.glow(light, 1.3).sheet(&arch, 0.008);
        model
            .paint(frame)
            .block([0.0, -0.16, 0.01], [0.014, 0.26, 0.003])
            .block([0.0, -0.14, 0.01], [0.13, 0.014, 0.003])
    });
}

/// Hangs.
pub(crate) fn chain(model: &mut Model, rng: &mut ArtRng, colours: Colours) {
    let x = rng.about(0.25);
    let links = rng.within(5.0..9.0) as u8;
    for link in 0..links {
        let pose =
            at(x, -0.05 - 0.11 * f32::from(link), 0.03) * scaled(if link % 2 == 0 { 0.7 } else { 0.25 }, 1.0, 1.0);
        model.posed(pose, |model| {
            model.paint(colours[usize::from(link % 2)]).ring(6, [0.08, 0.04], 0.003 * f32::from(link % 2))
        });
    }
}

/// A tower with a fire in its mouth and on its top.
pub(crate) fn furnace(model: &mut Model, rng: &mut ArtRng, [stone, fire]: Colours) {
    for (foot, half, height) in [(0.0, 0.23, 0.3), (0.3, 0.185, 0.24), (0.54, 0.14, 0.22)] {
        let course = stone.lerp_to_gamma(fire, rng.within(0.0..0.06));
        let cornice = foot + height;
        model.paint(course).block([0.0, foot + height / 2.0, 0.0], [half, height / 2.0, half]);
        model.paint(stone).block([0.0, cornice, 0.0], [half + 0.025, 0.02, half + 0.025]);
    }
    for quarter in 0..4u8 {
        model.posed(turned(f32::from(quarter) * FRAC_PI_2), |model| {
            let mouth = [[-0.11, 0.02], [0.11, 0.02], [0.11, 0.15], [0.06, 0.23], [-0.06, 0.23], [-0.11, 0.15]];
            model.glow(fire, 1.5).sheet(&mouth, 0.233).block([0.0, 0.42, 0.18], [0.025, 0.06, 0.008]);
            model.paint(stone).mirrored(|model| model.block([0.04, 0.12, 0.235], [0.01, 0.11, 0.006]))
        });
    }
    flame(model, 0.8, 0.36, fire);
}

/// A bull's horns on a pillar, with a fire between them.
pub(crate) fn shrine(model: &mut Model, _: &mut ArtRng, [gold, fire]: Colours) {
    let marble = gold.lerp_to_gamma(Color32::WHITE, 0.65);
    model
        .paint(marble)
        .block([0.0, 0.04, 0.0], [0.22, 0.04, 0.22])
        .lathe(10, &[[0.11, 0.08], [0.15, 0.56], [0.2, 0.62]]);
    model.block([0.0, 0.65, 0.0], [0.22, 0.03, 0.2]);
    model
        .paint(gold)
        .lathe(10, &[[0.17, 0.08], [0.125, 0.14]])
        .lathe(10, &[[0.15, 0.48], [0.165, 0.52], [0.155, 0.55]]);
    let horn = [
        [0.0, 0.72, 0.0, 0.07],
        [0.2, 0.75, 0.0, 0.075],
        [0.33, 0.88, 0.0, 0.055],
        [0.33, 1.04, 0.0, 0.03],
        [0.25, 1.18, 0.0, 0.0],
    ];
    model.mirrored(|model| model.limb(6, &horn));
    flame(model, 0.82, 0.26, fire);
}

/// A great cask on its side, with a lamp on it.
pub(crate) fn tun(model: &mut Model, rng: &mut ArtRng, [wood, iron]: Colours) {
    model.paint(wood.lerp_to_gamma(iron, 0.5)).block([0.0, 0.05, 0.0], [0.2, 0.05, 0.17]);
    model.posed(at(0.0, 0.33, -0.26) * pitched(FRAC_PI_2), |model| {
        barrel(model, rng, [wood, iron]);
        model.paint(iron).block([0.0, 0.53, 0.09], [0.018, 0.04, 0.018])
    });
    model.posed(at(0.0, 0.55, 0.0) * scaled(0.8, 0.8, 0.8), |model| {
        candles(model, rng, [Color32::from_rgb(240, 228, 204), Color32::from_rgb(255, 217, 160)]);
        model
    });
}
