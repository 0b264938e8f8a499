//! The minotaur, hunting and asleep.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    model::{Model, Stance, at, pitched, polygon, rolled, scaled},
    palette::{MINOTAUR, rgb},
};

const HOOF: Color32 = rgb(0x3C1220);
const DARK_HIDE: Color32 = rgb(0x8E2428);

pub(crate) fn build_hunter(model: &mut Model) {
    model.stance = Stance::Facing;
    model.paint(rgb(0x2C1A38)).ball([0.0, 0.34, -0.04], [0.22, 0.15, 0.17]);
    model.paint(DARK_HIDE).ball([0.0, 0.62, -0.08], [0.32, 0.29, 0.23]);
    model.mirrored(|model| {
        model.paint(DARK_HIDE).limb(5, &[[0.1, 0.36, -0.02, 0.11], [0.23, 0.24, 0.06, 0.1], [0.22, 0.1, 0.02, 0.06]]);
        model.paint(HOOF).block([0.23, 0.055, 0.04], [0.08, 0.055, 0.09]);
        model.paint(MINOTAUR).ball([0.3, 0.74, -0.04], [0.15, 0.14, 0.15]);
        model.limb(5, &[[0.32, 0.74, -0.04, 0.11], [0.44, 0.56, 0.0, 0.095], [0.4, 0.42, 0.14, 0.075]]);
        model.paint(HOOF).ball([0.39, 0.38, 0.17], [0.1, 0.1, 0.1])
    });
    model.posed(at(0.0, 0.82, 0.17) * pitched(-0.38) * scaled(1.14, 1.14, 1.14), |model| build_head(model, true));
}

pub(crate) fn build_sleeper(model: &mut Model) {
    model.stance = Stance::Facing;
    model.paint(DARK_HIDE).ball([0.08, 0.25, -0.12], [0.37, 0.29, 0.3]);
    model.paint(MINOTAUR).ball([0.29, 0.15, 0.06], [0.16, 0.16, 0.2]);
    model.limb(4, &[[0.36, 0.16, -0.24, 0.035], [0.47, 0.08, -0.05, 0.03], [0.45, 0.05, 0.16, 0.025]]);
    model.paint(HOOF).ball([0.44, 0.05, 0.22], [0.05, 0.05, 0.08]);
    model.posed(at(-0.1, 0.0, 0.0), |model| {
        model.mirrored(|model| {
            model
                .paint(MINOTAUR)
                .limb(5, &[[0.18, 0.22, -0.04, 0.1], [0.27, 0.08, 0.2, 0.08], [0.17, 0.07, 0.34, 0.06]]);
            model.paint(HOOF).ball([0.15, 0.07, 0.36], [0.08, 0.07, 0.08])
        });
        model.posed(at(0.0, 0.27, 0.18) * pitched(-0.3) * rolled(0.16) * scaled(0.88, 0.88, 0.88), |model| {
            build_head(model, false)
        })
    });
    model.stance = Stance::Floating;
    for (x, y, size) in [(0.26, 0.72, 0.055), (0.42, 0.95, 0.085)] {
        let corners = [[-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]
            .map(|[right, up]| vec3(x + right * size, y + up * size, 0.0));
        for &[from, to] in corners.array_windows() {
            model.glow(rgb(0xE4E6FF), 0.9).bar(from, to, size * 0.5);
        }
    }
}

fn build_head<'m, 'a>(model: &'m mut Model<'a>, awake: bool) -> &'m mut Model<'a> {
    model.paint(MINOTAUR).ball([0.0, 0.0, 0.0], [0.22, 0.21, 0.18]);
    model.paint(HOOF).limb(4, &[[0.0, 0.13, 0.05, 0.11], [0.0, 0.29, 0.05, 0.0]]);
    model.glow(rgb(0xF0A48E), 0.3).ball([0.0, -0.11, 0.17], [0.135, 0.1, 0.11]);
    model.posed(at(0.0, -0.21, 0.27), |model| model.glow(rgb(0xFFC838), 0.5).hoop(&polygon(6, 0.052), 0.024));
    model.mirrored(|model| {
        let horn =
            [[0.15, 0.1, 0.0, 0.075], [0.34, 0.14, 0.02, 0.068], [0.42, 0.27, 0.04, 0.048], [0.37, 0.48, 0.06, 0.0]];
        model.glow(rgb(0xF6EEDA), 0.2).limb(5, &horn);
        model.paint(DARK_HIDE).limb(4, &[[0.18, 0.0, 0.0, 0.03], [0.26, -0.01, 0.02, 0.055], [0.34, -0.05, 0.02, 0.0]]);
        model.paint(HOOF).block([0.052, -0.095, 0.275], [0.017, 0.024, 0.012]);
        if awake {
            model.sheet(&[[0.015, 0.02], [0.06, -0.025], [0.165, 0.0], [0.2, 0.125]], 0.19);
            model.glow(rgb(0xFFF8E0), 1.0).sheet(&[[0.045, 0.015], [0.07, -0.005], [0.145, 0.015], [0.165, 0.075]], 0.2)
        } else {
            model.bar(vec3(0.05, 0.04, 0.18), vec3(0.1, 0.015, 0.18), 0.022).bar(
                vec3(0.1, 0.015, 0.18),
                vec3(0.15, 0.04, 0.16),
                0.022,
            )
        }
    })
}
