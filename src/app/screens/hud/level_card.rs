//! The card in the top right corner, which always has the verdict.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder};

use crate::{
    app::{
        art::palette::*,
        route::{Tube, show_verdict, status_in_words},
        scene::SceneView,
        state::{Action, SearchStatus},
        widgets::{Controls, GAP, bold, regular, remark, scrub_track, text},
    },
    say,
};

/// The verdict is the largest type on the screen.
const VERDICT_SIZE: f32 = 22.0;

/// The card is as tall as what it holds: the level's name, the verdict, and then the `rest`. Returns what it covers.
pub(crate) fn level_card(ui: &mut Ui, name: &str, status: SearchStatus, rest: impl FnOnce(&mut Ui)) -> Rect {
    let inside = ui.max_rect().shrink(GAP);
    let width = (inside.width() * 0.1 + 180.0).clamp(250.0, 306.0).round();
    let mut corner = ui.new_child(UiBuilder::new().max_rect(inside.with_min_x(inside.right() - width)));
    let frame = egui::Frame::new().fill(CARD).corner_radius(14).inner_margin(egui::Margin::symmetric(16, 12));
    let card = frame.show(&mut corner, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut name = LayoutJob::simple(name.into(), bold(16.0), TEXT, ui.available_width());
        name.wrap.max_rows = 2;
        ui.label(ui.painter().layout_job(name));
        ui.add_space(6.0);
        // In the verdict's colour, it is read as part of it, and the verdict is not taken for the player's own result.
        ui.label(text(say::common::shortest_route(), bold(13.5), status_in_words(status).1));
        show_verdict(ui, status, VERDICT_SIZE);
        ui.add_space(6.0);
        rest(ui);
    });
    card.response.rect
}

/// For the card, while the route is a tube: how much of the maze is seen around it.
pub(crate) fn maze_slider(ui: &mut Ui, scene: &SceneView, tube: Option<&Tube>, controls: &mut Controls) {
    let Some(tube) = tube.filter(|_| scene.tube_drawn() > 0.0) else { return };
    if tube.is_simplified() {
        remark(ui, say::hud::simplified());
    } else if tube.has_ties() {
        remark(ui, say::hud::ties());
    }
    let (line, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 26.0), egui::Sense::hover());
    let painter = ui.painter();
    painter.text(line.left_center(), egui::Align2::LEFT_CENTER, say::hud::maze(), regular(12.5), MUTED);
    let place = line.with_min_x(line.left() + 44.0);
    let track = place.shrink2(egui::vec2(8.0, 11.0));
    let knob = track.lerp_inside([f32::from(scene.fade.0) / 100.0, 0.5]);
    painter.rect_filled(track, 2, HOVERED);
    painter.rect_filled(track.with_max_x(knob.x), 2, MUTED);
    painter.circle_filled(knob, 7.0, TEXT);
    if let Some(pointer) = scrub_track(ui, place, say::hud::maze_slider()).interact_pointer_pos() {
        let percent = egui::remap_clamp(pointer.x, track.x_range(), 0.0..=100.0);
        controls.asked.push(Action::FadeMaze(percent.round() as u8));
    }
}
