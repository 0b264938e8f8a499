//! Boulders, gates, levers and plates.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::{math::Affine3A, prelude::*};
use bevy_egui::egui::Color32;

use super::{
    model::{Driver, Model, Stance, at, polygon, rolled, scaled, turned},
    palette::{BOULDER, MECHANISM, rgb},
};

const IRON: Color32 = rgb(0x1C2440);
const STEEL: Color32 = rgb(0x94A4D4);

/// About its own middle. Half a turn about x or z leaves it as it was, so a roll of one cell needs no memory.
pub(crate) fn build_boulder<'m, 'a>(model: &'m mut Model<'a>) -> &'m mut Model<'a> {
    const STEPS: u8 = 3;
    let corner = |x: u8, y: u8| {
        let lump = f32::from((x * 7 + y * 3) % 5) / 4.0;
        vec3(x.into(), y.into(), (STEPS - x - y).into()).normalize() * (0.37 + 0.045 * lump)
    };
    for flip in [Affine3A::IDENTITY, rolled(PI), turned(PI), rolled(PI) * turned(PI)] {
        for (side, mirror) in [(0, 1.0), (1, -1.0)] {
            model.posed(flip * scaled(mirror, 1.0, 1.0), |model| {
                for (x, y) in (0..STEPS).flat_map(|x| (0..STEPS - x).map(move |y| (x, y))) {
                    let tone =
                        |salt: u8| BOULDER.lerp_to_gamma(IRON, f32::from((x * 3 + y * 5 + side * 2 + salt) % 4) * 0.05);
                    model.paint(tone(0)).face(&[corner(x, y), corner(x + 1, y), corner(x, y + 1)]);
                    if x + y + 1 < STEPS {
                        model.paint(tone(1)).face(&[corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)]);
                    }
                }
                model
            });
        }
    }
    model
}

pub(super) fn build_gate(model: &mut Model, starts_open: bool, stance: Stance) {
    const TOP: f32 = 0.86;
    model.stance = stance;
    model.posed(scaled(0.96, 1.0, 1.0), |model| {
        model.mirrored(|model| {
            model.posed(at(0.45, 0.0, 0.0), |model| {
                model.paint(STEEL).lathe(4, &[[0.1, 0.0], [0.09, TOP - 0.06]]);
                model.glow(MECHANISM, 0.3).lathe(4, &[[0.09, TOP - 0.06], [0.13, TOP - 0.04], [0.0, TOP + 0.16]])
            });
            model.glow(MECHANISM, 0.3).bar(vec3(0.4, TOP - 0.1, 0.0), vec3(0.2, TOP, 0.0), 0.09)
        });
        model.glow(MECHANISM, 0.3).block([0.0, TOP, 0.0], [0.22, 0.045, 0.046]);
        model.paint(rgb(0x4A5478)).block([0.0, 0.01, 0.0], [0.4, 0.012, 0.03]);
        let raised = at(0.0, TOP, 0.0) * scaled(1.0, 0.2, 1.0) * at(0.0, -TOP, 0.0);
        model.driven(Driver::Gate { starts_open }, raised, 0.0, |model| {
            for x in [-0.22, 0.0, 0.22] {
                model.paint(IRON).limb(4, &[[x, 0.0, 0.0, 0.0], [x, 0.2, 0.0, 0.045], [x, TOP, 0.0, 0.045]]);
            }
            model
        });
        let folded = at(0.0, TOP, 0.0) * scaled(0.5, 0.02, 0.5) * at(0.0, -TOP, 0.0);
        model.driven(Driver::Gate { starts_open }, folded, 0.0, |model| {
            model
                .glow(MECHANISM, 0.4)
                .block([0.0, 0.24, 0.01], [0.4, 0.04, 0.04])
                .block([0.0, 0.52, 0.01], [0.4, 0.04, 0.04])
        })
    });
}

/// Once thrown it is lit as well, since left and right are easy to confuse.
pub(super) fn build_lever(model: &mut Model) {
    model.stance = Stance::Facing;
    model.paint(IRON).block([0.0, 0.03, 0.0], [0.27, 0.03, 0.14]);
    let arc: Vec<Vec3> = (0..=5u8)
        .map(|step| (Vec2::from_angle(f32::from(step) * PI / 5.0) * 0.23).extend(0.0) + Vec3::Y * 0.05)
        .collect();
    let [back, front] = [-0.1, 0.1].map(|z| Vec::from_iter(arc.iter().map(|corner| corner.with_z(z))));
    model.glow(MECHANISM, 0.2).face(&front).skin(&[back, front]);
    model.driven(Driver::Lever, Affine3A::IDENTITY, 1.0, |model| {
        model.posed(at(0.0, 0.14, 0.105), |model| model.paint(IRON).sheet(&polygon(8, 0.07), 0.0))
    });
    model.posed(at(0.0, 0.1, 0.0) * rolled(-0.55), |model| {
        model.driven(Driver::Lever, rolled(1.1), 0.0, |model| {
            model.paint(rgb(0xDCE2F4)).bar(Vec3::ZERO, Vec3::Y * 0.55, 0.065)
        });
        model.driven(Driver::Lever, rolled(1.1), 0.6, |model| {
            model.glow(MECHANISM, 0.3).ball([0.0, 0.62, 0.0], [0.125; 3])
        })
    });
}

/// It is wider than what stands on it, so that its light shows.
pub(super) fn build_plate(model: &mut Model) {
    model.paint(IRON).lathe(4, &[[0.63, 0.0], [0.61, 0.02], [0.0, 0.02]]);
    for (x, z) in [(-0.4, -0.4), (0.4, -0.4), (-0.4, 0.4), (0.4, 0.4)] {
        model.block([x, 0.04, z], [0.05, 0.04, 0.05]);
    }
    model.driven(Driver::Plate, scaled(1.12, 0.18, 1.12), 0.55, |model| {
        model.glow(MECHANISM, 0.1).lathe(4, &[[0.49, 0.02], [0.49, 0.11], [0.44, 0.14], [0.0, 0.14]]);
        model.posed(turned(FRAC_PI_4), |model| {
            model.glow(Color32::WHITE, 0.8).mat(&polygon(4, 0.24), 0.146);
            model.glow(MECHANISM, 0.1).mat(&polygon(4, 0.13), 0.152)
        })
    });
}
