//! The level select: a card a level, pack by pack.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Rect, ScrollArea, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, WidgetType},
};

use super::{page_card, thumbnail};
use crate::{
    app::{
        job::Job,
        library::{Choice, Library},
        palette::*,
        profile::Profile,
        rest::Activity,
        screens::{Enter, Mode},
        solution::Answer,
        ui::{
            buttons::paint_plate,
            medal::paint_medal,
            theme::{bold, regular},
            widgets::{caption, share, verdict_colour},
        },
    },
    dungeon::{Dungeon, Level},
    search::{Verdict, verdict},
    store::{Pack, PlayerProgress, fingerprint},
};

const LEAST_WIDTH: f32 = 142.0;

/// What is known of each level that has been in view, by its pack's address and its place in it.
#[derive(Resource, Default)]
pub(super) struct Verdicts {
    known: HashMap<(usize, usize), Summary>,
    /// Keeps the opened pack alive, so that no other gets its address.
    opened: Option<Arc<Pack>>,
}

struct Summary {
    picture: TextureHandle,
    fingerprint: String,
    answer: Answer,
    job: Option<Job<Answer>>,
}

impl Summary {
    fn new(context: &egui::Context, level: &Level) -> Self {
        let picture = context.load_texture("thumbnail", thumbnail::thumbnail(level), TextureOptions::LINEAR);
        let (fingerprint, level) = (fingerprint(level), level.clone());
        let solve = move |progress: &_| {
            Dungeon::new(level).map_or(Answer::Unfinished, |dungeon| Answer::Found(verdict(&dungeon, progress)))
        };
        Self { picture, fingerprint, answer: Answer::Searching(0.0), job: Some(Job::start(solve)) }
    }
}

pub(super) fn show_levels(
    mut contexts: EguiContexts,
    mut verdicts: ResMut<Verdicts>,
    (library, profile): (Res<Library>, Res<Profile>),
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    if verdicts.opened.as_ref().map(Arc::as_ptr) != library.opened.as_ref().map(Arc::as_ptr) {
        *verdicts = Verdicts { known: HashMap::new(), opened: library.opened.clone() };
    }
    page_card(contexts.ctx_mut()?, "Levels", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            // A chapter has six levels.
            let across = if ui.available_width() >= 6.0 * (LEAST_WIDTH + 6.0) {
                6
            } else {
                ((ui.available_width() / LEAST_WIDTH) as u8).clamp(1, 3)
            };
            let width = share(ui, across);
            for pack in library.opened.iter().filter(|pack| pack.entries.len() > 1).chain(&library.packs) {
                ui.add_space(6.0);
                caption(ui, &pack.name);
                for line in Vec::from_iter(0..pack.entries.len()).chunks(across.into()) {
                    ui.horizontal(|ui| {
                        for choice in line.iter().map(|&index| Choice { pack: pack.clone(), index }) {
                            if level_card(ui, width, &choice, &mut verdicts, profile.progress.get()) {
                                commands.trigger(Enter(choice, Mode::Play));
                            }
                        }
                    });
                }
            }
        });
    });
    if verdicts.known.values().any(|summary| summary.job.is_some()) {
        activity.work_is_pending();
    }
    for summary in verdicts.known.values_mut() {
        summary.answer = Job::finish(&mut summary.job).unwrap_or(summary.answer);
    }
    Ok(())
}

/// Returns whether it was chosen.
fn level_card(ui: &mut Ui, width: f32, choice: &Choice, verdicts: &mut Verdicts, progress: &PlayerProgress) -> bool {
    let entry = choice.entry();
    let picture_size = egui::vec2(width - 8.0, (width - 8.0) * thumbnail::SIZE[1] as f32 / thumbnail::SIZE[0] as f32);
    let (rect, response) = ui.allocate_exact_size(egui::vec2(width, picture_size.y + 46.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &entry.title));
    paint_plate(ui.painter(), rect, None, &response);
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    let key = (Arc::as_ptr(&choice.pack).addr(), choice.index);
    let summary = verdicts.known.entry(key).or_insert_with(|| Summary::new(ui.ctx(), &entry.level));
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
            progress.award(&summary.fingerprint, optimum),
        );
    }
    let mut name = egui::text::LayoutJob::simple_singleline(entry.title.clone(), bold(12.5), TEXT);
    name.wrap = egui::text::TextWrapping::truncate_at_width(width - 16.0);
    painter.galley(picture.left_bottom() + egui::vec2(4.0, 5.0), painter.layout_job(name), TEXT);
    let (words, colour) = match summary.answer {
        Answer::Found(verdict) => (verdict.to_string(), verdict_colour(verdict)),
        Answer::Searching(_) => ("Searching…".into(), MUTED),
        Answer::Unfinished => ("Not finished yet".into(), MUTED),
    };
    painter.text(picture.left_bottom() + egui::vec2(4.0, 22.0), Align2::LEFT_TOP, words, regular(11.0), colour);
    response.clicked()
}
