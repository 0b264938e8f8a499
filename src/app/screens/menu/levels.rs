//! The level select: a card a level, pack by pack.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Rect, ScrollArea, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, WidgetType},
};

use super::{page_card, thumbnail};
use crate::{
    app::{
        base::{Activity, Job, palette::*},
        model::{Answer, CurrentGame},
        ui::{answer_in_words, bold, caption, paint_medal, paint_plate, regular, share},
    },
    dungeon::{Dungeon, Level},
    game::{Game, Navigation, Place, Request},
    search::{Verdict, verdict},
    store::fingerprint,
};

const LEAST_WIDTH: f32 = 142.0;

/// What is known of each level that has been in view.
type Summaries = HashMap<Place, Summary>;

pub(super) struct Summary {
    level: Level,
    picture: TextureHandle,
    fingerprint: String,
    answer: Answer,
    job: Option<Job<Answer>>,
}

impl Summary {
    fn new(context: &egui::Context, level: &Level) -> Self {
        let picture = context.load_texture("thumbnail", thumbnail::thumbnail(level), TextureOptions::LINEAR);
        let (fingerprint, level, solved) = (fingerprint(level), level.clone(), level.clone());
        let solve = move |progress: &_| {
            Dungeon::new(solved).map_or(Answer::Unfinished, |dungeon| verdict(&dungeon, progress).into())
        };
        Self { level, picture, fingerprint, answer: Answer::Searching(0.0), job: Some(Job::start(solve)) }
    }
}

pub(super) fn show_levels(
    mut contexts: EguiContexts,
    mut summaries: Local<Summaries>,
    game: Res<CurrentGame>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    summaries.retain(|&place, summary| game.library().entry(place).is_some_and(|entry| entry.level == summary.level));
    page_card(contexts.ctx_mut()?, "Levels", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            // A chapter has six levels.
            let across = if ui.available_width() >= 6.0 * (LEAST_WIDTH + 6.0) {
                6
            } else {
                ((ui.available_width() / LEAST_WIDTH) as u8).clamp(1, 3)
            };
            let width = share(ui, across);
            for (name, places) in game.library().listed() {
                ui.add_space(6.0);
                caption(ui, name);
                for line in places.chunks(across.into()) {
                    ui.horizontal(|ui| {
                        for &place in line {
                            if level_card(ui, width, place, &mut summaries, &game) {
                                commands.trigger(Request::Go(Navigation::Level(place)));
                            }
                        }
                    });
                }
            }
        });
    });
    if summaries.values().any(|summary| summary.job.is_some()) {
        activity.work_is_pending();
    }
    for summary in summaries.values_mut() {
        summary.answer = Job::finish(&mut summary.job).unwrap_or(summary.answer);
    }
    Ok(())
}

/// Returns whether it was chosen.
fn level_card(ui: &mut Ui, width: f32, place: Place, summaries: &mut Summaries, game: &Game) -> bool {
    let Some(entry) = game.library().entry(place) else { return false };
    let picture_size = egui::vec2(width - 8.0, (width - 8.0) * thumbnail::SIZE[1] as f32 / thumbnail::SIZE[0] as f32);
    let (rect, response) = ui.allocate_exact_size(egui::vec2(width, picture_size.y + 46.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &entry.title));
    paint_plate(ui.painter(), rect, None, &response);
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    let summary = summaries.entry(place).or_insert_with(|| Summary::new(ui.ctx(), &entry.level));
    let painter = ui.painter().with_clip_rect(rect.shrink(3.0).intersect(ui.clip_rect()));
    let picture = Rect::from_min_size(rect.min + egui::Vec2::splat(4.0), picture_size);
    painter.rect_filled(picture, 5, WELL);
    painter.image(
        summary.picture.id(),
        picture,
        Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)),
        Color32::WHITE,
    );

    if let Answer::Found(Verdict(Some(optimum))) = summary.answer {
        paint_medal(
            &painter,
            picture.right_top() + egui::vec2(-17.0, 17.0),
            13.0,
            game.progress().award(&summary.fingerprint, optimum),
        );
    }
    let mut name = egui::text::LayoutJob::simple_singleline(entry.title.clone(), bold(12.5), TEXT);
    name.wrap = egui::text::TextWrapping::truncate_at_width(width - 16.0);
    painter.galley(picture.left_bottom() + egui::vec2(4.0, 5.0), painter.layout_job(name), TEXT);
    let (words, colour) = answer_in_words(summary.answer);
    painter.text(picture.left_bottom() + egui::vec2(4.0, 22.0), Align2::LEFT_TOP, words, regular(11.0), colour);
    response.clicked()
}
