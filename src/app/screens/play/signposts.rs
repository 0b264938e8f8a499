//! Shows, around the lantern, the key that leads to each cell that can be entered, or a skull where that would be fatal.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind, Ui};

use crate::{
    app::{
        base::palette::*,
        model::Action,
        ui::{Controls, Labels, bold, icon, icon_and_words, icons, paint_key_cap},
    },
    dungeon::{Direction, Stop},
    game::PlayRequest,
    run::Run,
};

/// `leads` gives the way that each movement key leads from where the camera is.
pub(super) fn show(ui: &Ui, labels: &Labels, run: &Run, controls: &Controls, leads: impl Fn(Direction) -> Direction) {
    let (painter, here) = (labels.painter(ui), labels.actors.lantern.position);
    let scale = labels.eye.scale_at(labels.layout.to_world(here));
    // In first person the lantern is the eye, and its signs stand at the right of the picture.
    let (lantern, scale) = match labels
        .on_screen(here, 0.45)
        .filter(|_| labels.layout.to_world(here).distance(labels.eye.position) > 1.0)
    {
        None => (Some(egui::pos2(labels.eye.viewport.free.right() - 120.0, labels.eye.viewport.free.center().y)), 40.0),
        seen => (seen, scale),
    };
    let Some(lantern) = lantern.filter(|_| !labels.actors.is_moving()) else { return };
    for pressed in Direction::ALL {
        let direction = leads(pressed);
        let is_fatal = match run.dungeon().step(run.state(), direction) {
            Err(Stop::Refused(_)) => continue,
            made => made.is_err(),
        };
        let Some(key) = controls.key(Action::Play(PlayRequest::Move(pressed))) else { continue };
        let [floors, rows, columns] = direction.offset();
        if floors != 0 {
            let (glyph, words, colour) =
                if floors > 0 { (icon::ARROW_FAT_UP, "up", UP) } else { (icon::ARROW_FAT_DOWN, "down", DOWN) };
            let (glyph, colour) = if is_fatal { (icon::SKULL, DANGER) } else { (glyph, colour) };
            let galley = painter.layout_job(icon_and_words(glyph, &format!("{key}  {words}"), bold(11.5), colour));
            let corner = lantern + egui::vec2(scale * 0.42 + 8.0, -floors as f32 * (scale * 0.4 + 12.0) + scale * 0.18);
            let rect = egui::Align2::LEFT_CENTER.anchor_size(corner, galley.size() + egui::vec2(12.0, 5.0));
            painter.rect(rect, 5, WELL, Stroke::new(1.0, colour), StrokeKind::Inside);
            painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
        } else if let Some(at) =
            labels.on_screen(here + ivec3(columns, 0, rows).as_vec3() * 1.08, 0.2).filter(|_| scale > 30.0)
        {
            if is_fatal {
                painter.circle_filled(at, 10.0, WELL);
                painter.text(at, egui::Align2::CENTER_CENTER, icon::SKULL, icons(15.0), DANGER);
            } else {
                paint_key_cap(&painter, at, &key, TEXT);
            }
        }
    }
}
