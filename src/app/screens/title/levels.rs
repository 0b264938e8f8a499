//! The level select: a card a level, pack by pack.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType};

use super::{show_page, summary::Summaries};
use crate::{
    app::{
        art::{WHOLE_TEXTURE, paint_medal, palette::*},
        engine::Activity,
        scene::{THUMBNAIL_SIZE, thumbnail},
        screens::hud::ScreenHost,
        state::Action,
        widgets::{bold, caption, paint_plate, regular, share},
    },
    game::{Game, Navigation, Place},
    say,
};

const LEAST_WIDTH: f32 = 160.0;

pub(super) fn show_levels(
    mut screen: ScreenHost,
    mut summaries: Local<Summaries>,
    mut activity: ResMut<Activity>,
) -> Result {
    show_page(&mut screen, say::common::more_levels(), |ui, game, controls| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let across = ((ui.available_width() / LEAST_WIDTH) as u8).clamp(1, 7);
            let width = share(ui, across);
            for (name, places) in game.library().listed() {
                ui.add_space(6.0);
                caption(ui, name);
                for line in places.chunks(across.into()) {
                    ui.horizontal(|ui| {
                        for &place in line {
                            if level_tile(ui, width, place, &mut summaries, game) {
                                controls.asked.push(Action::Go(Navigation::Level(place)));
                            }
                        }
                    });
                }
            }
        });
        summaries.refresh(game, ui.ctx(), &mut activity);
    })
}

/// Returns whether it was chosen.
fn level_tile(ui: &mut Ui, width: f32, place: Place, summaries: &mut Summaries, game: &Game) -> bool {
    let Some(entry) = game.library().entry(place) else { return false };
    let picture_size = egui::vec2(width - 8.0, (width - 8.0) * THUMBNAIL_SIZE[1] as f32 / THUMBNAIL_SIZE[0] as f32);
    let (rect, response) = ui.allocate_exact_size(egui::vec2(width, picture_size.y + 60.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, entry.shown_title()));
    paint_plate(ui.painter(), rect, None, &response);
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    let Some(summary) = summaries.when_there_is_time(place, &entry.level, thumbnail) else { return response.clicked() };
    let painter = ui.painter().with_clip_rect(rect.shrink(3.0).intersect(ui.clip_rect()));
    let picture = Rect::from_min_size(rect.min + egui::Vec2::splat(4.0), picture_size);
    painter.rect_filled(picture, 5, WELL);
    if let Some(texture) = &summary.picture.texture {
        painter
            .add(egui::epaint::RectShape::filled(picture, 5, Color32::WHITE).with_texture(texture.id(), WHOLE_TEXTURE));
    }

    if let Some(award) = summary.award(game) {
        paint_medal(&painter, picture.right_top() + egui::vec2(-17.0, 17.0), 13.0, award);
    }
    let mut name = egui::text::LayoutJob::simple_singleline(entry.shown_title(), bold(12.5), TEXT);
    name.wrap = egui::text::TextWrapping::truncate_at_width(width - 16.0);
    painter.galley(picture.left_bottom() + egui::vec2(4.0, 5.0), painter.layout_job(name), TEXT);
    let [shortest, best] = summary.times(game);
    for (line, (words, colour)) in [(22.0, shortest), (36.0, best)] {
        painter.text(picture.left_bottom() + egui::vec2(4.0, line), Align2::LEFT_TOP, words, regular(11.0), colour);
    }
    response.clicked()
}
