//! What a page shows of each level: its picture and its times, worked out off the main thread once it is in view.

use std::collections::HashMap;

use bevy_egui::egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};

use crate::{
    app::{
        art::palette::*,
        engine::{Activity, Job},
        route::status_in_words,
        state::SearchStatus,
    },
    dungeon::{Dungeon, Level},
    game::{Game, Place},
    say,
    search::{Verdict, verdict},
    store::{Award, fingerprint},
};

/// A picture that is drawn once and kept.
pub(super) struct LazyTexture {
    drawing: Option<Job<ColorImage>>,
    pub texture: Option<TextureHandle>,
}

impl LazyTexture {
    pub fn new(draw: impl FnOnce() -> ColorImage + Send + 'static) -> Self {
        Self { drawing: Some(Job::unhurried(move |_| draw())), texture: None }
    }

    pub fn refresh(&mut self, context: &Context, activity: &mut Activity) {
        if self.drawing.is_some() {
            activity.work_is_pending();
            self.texture = Job::finish(&mut self.drawing)
                .and_then(Result::ok)
                .map(|image| context.load_texture("page", image, TextureOptions::LINEAR));
        }
    }
}

pub(super) struct Summary {
    level: Level,
    pub picture: LazyTexture,
    fingerprint: String,
    status: SearchStatus,
    solving: Option<Job<SearchStatus>>,
}

impl Summary {
    pub fn award(&self, game: &Game) -> Option<Option<Award>> {
        let SearchStatus::Found(Verdict(Some(optimum))) = self.status else { return None };
        Some(game.progress().award(&self.fingerprint, optimum))
    }

    pub fn times(&self, game: &Game) -> [(String, Color32); 2] {
        times(self.status, game.progress().best_minutes(&self.fingerprint))
    }
}

#[derive(Default)]
pub(super) struct Summaries(HashMap<Place, Summary>);

impl Summaries {
    pub fn of(&mut self, place: Place, level: &Level, draw: fn(&Level) -> ColorImage) -> &Summary {
        self.0.entry(place).or_insert_with(|| {
            let drawn = level.clone();
            let solved = level.clone();
            let solve = move |progress: &_| {
                Dungeon::new(solved).map_or(SearchStatus::Unfinished, |dungeon| verdict(&dungeon, progress).into())
            };
            Summary {
                level: level.clone(),
                picture: LazyTexture::new(move || draw(&drawn)),
                fingerprint: fingerprint(level),
                status: SearchStatus::Searching(0.0),
                solving: Some(Job::unhurried(solve)),
            }
        })
    }

    /// Takes in the work that is done, and forgets the levels that have changed.
    /// None while so many others are being made that this one must wait, as when a long list is scrolled.
    pub fn when_there_is_time(
        &mut self,
        place: Place,
        level: &Level,
        draw: fn(&Level) -> ColorImage,
    ) -> Option<&Summary> {
        const MOST_AT_ONCE: usize = 4;
        let being_drawn = self.0.values().filter(|summary| summary.picture.drawing.is_some()).count();
        (being_drawn < MOST_AT_ONCE || self.0.contains_key(&place)).then(|| self.of(place, level, draw))
    }

    pub fn refresh(&mut self, game: &Game, context: &Context, activity: &mut Activity) {
        self.0.retain(|&place, summary| game.library().entry(place).is_some_and(|entry| entry.level == summary.level));
        for summary in self.0.values_mut() {
            summary.picture.refresh(context, activity);
            if summary.solving.is_some() {
                activity.work_is_pending();
                if let Some(solved) = Job::finish(&mut summary.solving) {
                    summary.status = solved.unwrap_or(SearchStatus::Failed);
                }
            }
        }
    }
}

/// The player's best beside the shortest, so that neither is taken for the other.
fn times(status: SearchStatus, best: Option<usize>) -> [(String, Color32); 2] {
    let shortest = match status {
        SearchStatus::Found(Verdict(Some(minutes))) => (say::library::shortest(minutes), MUTED),
        SearchStatus::Found(Verdict(None)) => (say::hud::no_way_out().into(), DANGER),
        other => status_in_words(other),
    };
    let unescaped =
        if matches!(status, SearchStatus::Found(Verdict(Some(_)))) { say::library::not_yet_escaped() } else { "" };
    [
        shortest,
        best.map_or((unescaped.into(), HOVERED.lerp_to_gamma(MUTED, 0.6)), |minutes| {
            (say::library::your_best_min(minutes), PLAYER)
        }),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_gives_the_shortest_time_and_the_players_best_and_never_says_escaped() {
        let words = |best| times(SearchStatus::Found(Verdict(Some(12))), best).map(|(words, _)| words);
        assert_eq!(
            [words(Some(14)), words(None)],
            [["Shortest 12 min", "Your best 14 min"], ["Shortest 12 min", "Not yet escaped"]]
        );
    }
}
