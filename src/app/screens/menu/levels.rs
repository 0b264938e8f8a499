//! The level select: a card a level, pack by pack.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{
        self, Align2, Color32, ColorImage, Rect, ScrollArea, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo,
        WidgetType,
    },
};

use super::page_card;
use crate::{
    app::{
        base::{Activity, Job, palette::*},
        model::{Answer, CurrentGame},
        ui::{answer_in_words, bold, caption, paint_medal, paint_plate, regular, share},
        view::{THUMBNAIL_SIZE, thumbnail},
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
    picture: Option<TextureHandle>,
    fingerprint: String,
    answer: Answer,
    drawing: Option<Job<ColorImage>>,
    solving: Option<Job<Answer>>,
}

impl Summary {
    fn new(level: &Level) -> Self {
        let (drawn, solved) = (level.clone(), level.clone());
        let solve = move |progress: &_| {
            Dungeon::new(solved).map_or(Answer::Unfinished, |dungeon| verdict(&dungeon, progress).into())
        };
        Self {
            level: level.clone(),
            picture: None,
            fingerprint: fingerprint(level),
            answer: Answer::Searching(0.0),
            drawing: Some(Job::start(move |_| thumbnail(&drawn))),
            solving: Some(Job::start(solve)),
        }
    }
}

/// The player's best beside the shortest, so that neither is taken for the other.
fn times(answer: Answer, best: Option<usize>) -> [(String, Color32); 2] {
    let shortest = match answer {
        Answer::Found(Verdict(Some(minutes))) => (format!("Shortest {minutes} min"), MUTED),
        other => answer_in_words(other),
    };
    let unescaped = if matches!(answer, Answer::Found(Verdict(Some(_)))) { "Not yet escaped" } else { "" };
    [
        shortest,
        best.map_or((unescaped.into(), HOVERED.lerp_to_gamma(MUTED, 0.6)), |minutes| {
            (format!("Your best {minutes} min"), PLAYER)
        }),
    ]
}

pub(super) fn show_levels(
    mut contexts: EguiContexts,
    mut summaries: Local<Summaries>,
    game: Res<CurrentGame>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    summaries.retain(|&place, summary| game.library().entry(place).is_some_and(|entry| entry.level == summary.level));
    let context = contexts.ctx_mut()?;
    page_card(context, "Levels", |ui| {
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
    if summaries.values().any(|summary| summary.solving.is_some() || summary.drawing.is_some()) {
        activity.work_is_pending();
    }
    for summary in summaries.values_mut() {
        summary.answer = Job::finish(&mut summary.solving).unwrap_or(summary.answer);
        if let Some(picture) = Job::finish(&mut summary.drawing) {
            summary.picture = Some(context.load_texture("thumbnail", picture, TextureOptions::LINEAR));
        }
    }
    Ok(())
}

/// Returns whether it was chosen.
fn level_card(ui: &mut Ui, width: f32, place: Place, summaries: &mut Summaries, game: &Game) -> bool {
    let Some(entry) = game.library().entry(place) else { return false };
    let picture_size = egui::vec2(width - 8.0, (width - 8.0) * THUMBNAIL_SIZE[1] as f32 / THUMBNAIL_SIZE[0] as f32);
    let (rect, response) = ui.allocate_exact_size(egui::vec2(width, picture_size.y + 60.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &entry.title));
    paint_plate(ui.painter(), rect, None, &response);
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    let summary = summaries.entry(place).or_insert_with(|| Summary::new(&entry.level));
    let painter = ui.painter().with_clip_rect(rect.shrink(3.0).intersect(ui.clip_rect()));
    let picture = Rect::from_min_size(rect.min + egui::Vec2::splat(4.0), picture_size);
    painter.rect_filled(picture, 5, WELL);
    if let Some(texture) = &summary.picture {
        let all = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        painter.add(egui::epaint::RectShape::filled(picture, 5, Color32::WHITE).with_texture(texture.id(), all));
    }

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
    let [shortest, best] = times(summary.answer, game.progress().best_minutes(&summary.fingerprint));
    for (line, (words, colour)) in [(22.0, shortest), (36.0, best)] {
        painter.text(picture.left_bottom() + egui::vec2(4.0, line), Align2::LEFT_TOP, words, regular(11.0), colour);
    }
    response.clicked()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_gives_the_shortest_time_and_the_players_best_and_never_says_escaped() {
        let words = |best| times(Answer::Found(Verdict(Some(12))), best).map(|(words, _)| words);
        assert_eq!(
            [words(Some(14)), words(None)],
            [["Shortest 12 min", "Your best 14 min"], ["Shortest 12 min", "Not yet escaped"]]
        );
    }
}
