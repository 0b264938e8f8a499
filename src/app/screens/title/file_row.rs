//! The face of a row of My levels: a level's picture, title, minutes and grade, read off the main thread once in view.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy_egui::egui::{self, Align2, Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, vec2};

use super::folder_survey::Stamp;
use crate::{
    app::{
        art::{WHOLE_TEXTURE, palette::*},
        engine::{Job, JobPanicked},
        route::status_in_words,
        scene::{THUMBNAIL_SIZE, thumbnail},
        state::SearchStatus,
        widgets::{bold, icon, icons, regular},
    },
    dungeon::Dungeon,
    formats::{Input, Reader, printable},
    say::{self, Language, Said},
    search::{Progress, Rating, Verdict, verdict},
    store::{level_folder, stem},
};

pub(super) const HEIGHT: f32 = 62.0;
/// So that a long list does not start a thread for each of its rows.
const MOST_AT_ONCE: usize = 2;

struct Face {
    title: String,
    facts: (String, Color32),
    picture: Option<ColorImage>,
}

impl Face {
    fn of(path: &Path, progress: &Progress) -> Self {
        let read = |path: &Path| Input::file(path).and_then(|input| Reader::only_level(input, None));
        if path.is_dir() {
            let levels = level_folder::list(path).unwrap_or_default().levels;
            let picture = levels.first().and_then(|first| read(first).ok()).map(|level| thumbnail(&level));
            return Self {
                title: stem(path),
                facts: match levels.len() {
                    0 => (say::library::empty_pack().into(), MUTED),
                    levels => (say::library::pack_of(levels), TEXT),
                },
                picture,
            };
        }
        let Ok(level) = read(path) else {
            return Self { title: stem(path), facts: (say::library::unreadable().into(), DANGER), picture: None };
        };
        let dungeon = Dungeon::new(level.clone()).ok();
        let facts = match dungeon.as_ref().map_or(SearchStatus::Unfinished, |dungeon| verdict(dungeon, progress).into())
        {
            SearchStatus::Found(Verdict(Some(minutes))) if !dungeon.as_ref().is_some_and(Rating::suits) => {
                (say::common::min(minutes), ROUTE)
            }
            SearchStatus::Found(Verdict(Some(minutes))) => {
                let rating = dungeon.and_then(|dungeon| Rating::of(&dungeon, progress).ok()?);
                (
                    format!(
                        "{}  ·  {}",
                        say::common::min(minutes),
                        rating.map_or(say::common::too_large_to_grade().into(), |rating| rating.grade().words())
                    ),
                    ROUTE,
                )
            }
            SearchStatus::Found(Verdict(None)) => (say::hud::no_way_out().into(), DANGER),
            other => status_in_words(other),
        };
        let title = Some(printable(level.name.trim())).filter(|name| !name.is_empty()).unwrap_or_else(|| stem(path));
        Self { title, facts, picture: Some(thumbnail(&level)) }
    }
}

struct Known {
    /// The code of the language that its face is in.
    language: &'static str,
    stamp: Stamp,
    reading: Option<Job<Face>>,
    face: Option<Face>,
    texture: Option<TextureHandle>,
}

#[derive(Default)]
pub(super) struct Faces(HashMap<PathBuf, Known>);

impl Faces {
    /// Takes in what has been read.
    pub fn refresh(&mut self, context: &egui::Context) {
        for (path, known) in &mut self.0 {
            if let Some(read) = Job::finish(&mut known.reading) {
                let mut face = read.unwrap_or_else(|JobPanicked| Face {
                    title: stem(path),
                    facts: status_in_words(SearchStatus::Failed),
                    picture: None,
                });
                known.texture =
                    face.picture.take().map(|image| context.load_texture("row", image, TextureOptions::LINEAR));
                known.face = Some(face);
            }
        }
    }

    pub fn being_read(&self) -> usize {
        self.0.values().filter(|known| known.reading.is_some()).count()
    }

    /// Forgets the files that are no longer listed.
    pub fn keep_only(&mut self, is_listed: impl Fn(&PathBuf) -> bool) {
        self.0.retain(|path, _| is_listed(path));
    }

    pub fn paint(&mut self, ui: &Ui, rect: Rect, path: &Path, stamp: Stamp, is_folder: bool) {
        if self.0.get(path).is_none_or(|known| known.stamp != stamp || known.language != Language::current().code)
            && self.being_read() < MOST_AT_ONCE
        {
            let file = path.to_owned();
            let reading = Some(Job::unhurried(move |progress| Face::of(&file, progress)));
            self.0.insert(
                path.into(),
                Known { language: Language::current().code, stamp, reading, face: None, texture: None },
            );
        }
        let known = self.0.get(path);
        let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
        let shape = THUMBNAIL_SIZE[0] as f32 / THUMBNAIL_SIZE[1] as f32;
        let picture = Rect::from_min_size(rect.min + vec2(26.0, 4.0), vec2(shape, 1.0) * (HEIGHT - 8.0));
        let glyph = if is_folder { icon::FOLDER } else { icon::DOTS_SIX_VERTICAL };
        painter.text(rect.left_center() + vec2(13.0, 0.0), Align2::CENTER_CENTER, glyph, icons(17.0), MUTED);
        painter.rect_filled(picture, 5, WELL);
        if let Some(texture) = known.and_then(|known| known.texture.as_ref()) {
            painter.add(
                egui::epaint::RectShape::filled(picture, 5, Color32::WHITE).with_texture(texture.id(), WHOLE_TEXTURE),
            );
        }
        let face = known.and_then(|known| known.face.as_ref());
        let (facts, colour) = face.map_or((String::new(), MUTED), |face| face.facts.clone());
        let file_name = if is_folder { String::new() } else { printable(&level_folder::name(path)) };
        for (down, words, font, colour) in [
            (1.0, face.map_or_else(|| stem(path), |face| face.title.clone()), bold(14.0), TEXT),
            (20.0, facts, regular(12.5), colour),
            (38.0, file_name, regular(11.0), MUTED),
        ] {
            painter.text(picture.right_top() + vec2(10.0, down), Align2::LEFT_TOP, words, font, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_gives_the_title_the_minutes_and_the_grade_or_what_is_amiss() {
        let folder = tempfile::tempdir().unwrap();
        let told = |text: &str| {
            std::fs::write(folder.path().join("a.ron"), text).unwrap();
            let face = Face::of(&folder.path().join("a.ron"), &Progress::default());
            format!("{}: {}", face.title, face.facts.0)
        };
        assert_eq!(told(r#"Level(name: "Hall", floors: [["S.E@"]])"#), "Hall: 2 min  ·  Below Easy");
        assert_eq!(told(r#"Level(name: "Maze", floors: [["S.E"]])"#), "Maze: 2 min");
        assert_eq!(told(r#"Level(floors: [["S.."]])"#), "a: Not finished yet");
        assert_eq!(told("Level(floors: [["), "a: It cannot be read");
    }
}
