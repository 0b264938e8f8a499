//! The draft's idea: its milestones, what the last stroke did to them, and where its shortest routes part.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType};

use crate::{
    app::{
        art::palette::{DANGER, MUTED, TEXT},
        maps::symbols,
        route::milestone_among,
        widgets::{paint_fitted, paint_plate, regular},
    },
    dungeon::{Dungeon, Level},
    itinerary::{Itinerary, Story},
    say::{self, Message},
    search::{ExitDistances, Progress},
};

/// As for the other findings.
const MOST_CELLS: usize = 1 << 16;
const MOST_MINUTES: usize = 20_000;
const LINE_HEIGHT: f32 = 24.0;

pub(super) struct Idea {
    pub story: Story,
    /// Other ways that are just as short.
    pub ties: Vec<Itinerary>,
}

/// Something that a stroke did to a milestone.
#[derive(Debug, PartialEq)]
pub(super) struct News {
    pub words: Message,
    pub is_a_loss: bool,
}

impl Idea {
    /// A level with no way out has none.
    pub fn of(level: &Level, progress: &Progress) -> Option<Self> {
        let dungeon = Dungeon::new(level.clone()).ok().filter(|_| level.size().cells() <= MOST_CELLS)?;
        let exit_distances = ExitDistances::new(dungeon, progress).ok()?;
        exit_distances.verdict().minutes()?;
        let route = Itinerary::shortest(&exit_distances, exit_distances.dungeon().start(), MOST_MINUTES);
        Some(Self {
            story: Story::of(&exit_distances, progress),
            ties: route.ties(&exit_distances).into_iter().map(|tie| tie.way).collect(),
        })
    }

    /// Each milestone in words, with the minutes of the escape that skips it.
    pub fn outline(&self) -> Vec<(Message, Option<usize>)> {
        let milestones = self.story.milestones.iter().enumerate();
        milestones
            .map(|(number, each)| (milestone_among(&self.story, number), each.bypass.as_ref().map(Vec::len)))
            .collect()
    }

    /// A line a milestone. `pinned` is the one whose bypass is being played. Returns the one that was clicked.
    pub fn show(&self, ui: &mut Ui, pinned: Option<usize>) -> Option<usize> {
        let mut clicked = None;
        for (number, (words, bypass)) in self.outline().into_iter().enumerate() {
            let (note, colour) = if bypass.is_some() {
                (say::insight::can_be_skipped(), DANGER)
            } else {
                (say::common::in_every_escape(), MUTED)
            };
            let (rect, response) =
                ui.allocate_exact_size(egui::vec2(ui.available_width(), LINE_HEIGHT), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, say::common::named(&words, note)));
            let painter = ui.painter();
            if bypass.is_some() || response.hovered() || response.has_focus() {
                paint_plate(painter, rect, (pinned == Some(number)).then_some(DANGER), &response);
            }
            let picture = Rect::from_center_size(rect.left_center() + egui::vec2(13.0, 0.0), egui::Vec2::splat(18.0));
            symbols::tile(painter, picture, self.story.milestones[number].milestone.piece());
            let note = painter.text(
                rect.right_center() - egui::vec2(5.0, 0.0),
                Align2::RIGHT_CENTER,
                note,
                regular(11.0),
                colour,
            );
            let room = rect.with_min_x(rect.left() + 26.0).with_max_x(note.left() - 6.0);
            paint_fitted(painter, room, Align2::LEFT_CENTER, &words.to_string(), regular(12.5), TEXT);
            if response.clicked() {
                clicked = Some(number);
            }
            if let Some(minutes) = bypass {
                response.on_hover_text(say::insight::play_the_bypass(minutes));
            }
        }
        clicked
    }
}

/// Between two outlines. Milestones go by their words, so a plate that is only moved is no news.
pub(super) fn news_between(before: &[(Message, Option<usize>)], after: &[(Message, Option<usize>)]) -> Vec<News> {
    let mut news = Vec::new();
    let mut unmatched = before.to_vec();
    for (words, bypass) in after {
        let was = unmatched.iter().position(|(other, _)| other == words).map(|place| unmatched.remove(place).1);
        let (words, is_a_loss) = match (was, bypass) {
            (Some(None), Some(minutes)) => (say::milestones::can_now_be_skipped(words, minutes), true),
            (Some(Some(_)), None) => (say::milestones::now_in_every_escape(words), false),
            (None, _) => (say::milestones::new_milestone(words), false),
            _ => continue,
        };
        news.push(News { words, is_a_loss });
    }
    for (words, _) in unmatched {
        news.push(News { words: say::milestones::no_longer_needed(words), is_a_loss: true });
    }
    news.sort_by_key(|each| !each.is_a_loss);
    news
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_stroke_that_opens_or_closes_a_bypass_or_takes_a_milestone_away_is_news() {
        let told = |pictures: [&str; 2]| {
            let [before, after] =
                pictures.map(|picture| Idea::of(&level(picture), &Progress::default()).unwrap().outline());
            Vec::from_iter(
                news_between(&before, &after).into_iter().map(|news| (news.words.to_string(), news.is_a_loss)),
            )
        };
        let [sound, open] = ["...S@_#/###..+E", "L..S@_#/###..+E"];
        assert_eq!(told([sound, open]), [("“A boulder holds a plate” can now be skipped, in 10 minutes".into(), true)]);
        assert_eq!(told([open, sound]), [("“A boulder holds a plate” is now in every escape".into(), false)]);
        assert_eq!(told(["SaAE", "S..E"]), [("“Take the key” is no longer needed".into(), true)]);
        assert_eq!(told(["S..E", "SaAE"]), [("New: “Take the key”".into(), false)]);
        assert_eq!(told(["SaA.E", "S.aAE"]), []);
    }
}
