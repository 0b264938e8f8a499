//! My levels: recent files, and the folders that are packs.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, ScrollArea, TextEdit, Ui},
};

use super::page_card;
use crate::{
    app::{
        base::{Activity, Job, palette::PLAYER},
        input::Bindings,
        model::{Action, CurrentGame},
        ui::{Button, Controls, caption, icon, remark},
    },
    formats::printable,
    game::{FileRequest, Mode, Navigation, Request},
    store::{
        level_folder::{self, Listing},
        stamp, stem,
    },
};

type Stamp = Option<(u64, Option<SystemTime>)>;

#[derive(Default)]
pub(super) struct Browser {
    /// `None` is the user's own folder of levels.
    folder: Option<PathBuf>,
    listing: Listing,
    /// The folder as it was when it was listed. Telling its levels from its other files takes reading them.
    listed: Option<(PathBuf, Stamp)>,
    job: Option<Job<Listing>>,
    renaming: Option<(PathBuf, String)>,
}

pub(super) fn show_my_levels(
    mut contexts: EguiContexts,
    mut browser: Local<Browser>,
    (game, bindings): (Res<CurrentGame>, Res<Bindings>),
    (mut activity, mut commands): (ResMut<Activity>, Commands),
) -> Result {
    let mut controls = Controls::new(&bindings, None);
    browser.listed.take_if(|_| game.is_changed());
    page_card(contexts.ctx_mut()?, "My levels", |ui| {
        browser.show(ui, &game.home().levels(), &game.settings().recent, &mut controls)
    });
    if browser.job.is_some() {
        activity.work_is_pending();
    }
    controls.apply(&mut commands);
    Ok(())
}

/// A button that asks something of the files.
fn offer(ui: &mut Ui, controls: &mut Controls, enabled: bool, button: Button, request: FileRequest) {
    controls.requests.extend(ui.add_enabled(enabled, button).clicked().then_some(Request::Files(request)));
}

impl Browser {
    fn show(&mut self, ui: &mut Ui, home: &Path, recent: &[PathBuf], controls: &mut Controls) {
        let folder = self.folder.clone().unwrap_or_else(|| home.into());
        let now = (folder.clone(), stamp(&folder));
        if self.listed.replace(now.clone()).as_ref() != Some(&now) {
            self.job = Some(Job::start(move |_| level_folder::list(&now.0).unwrap_or_default()));
        }
        let listing = Job::finish(&mut self.job).unwrap_or_else(|| std::mem::take(&mut self.listing));
        ui.horizontal_wrapped(|ui| {
            controls.button(ui, Button::new(icon::FILE_PLUS, "New level"), Action::Go(Navigation::New));
            offer(ui, controls, true, Button::new(icon::FOLDER_PLUS, "New pack"), FileRequest::NewPack(folder.clone()));
            controls.button(ui, Button::new(icon::FOLDER_OPEN, "Open a folder…"), Action::Go(Navigation::OpenFolder));
            offer(
                ui,
                controls,
                true,
                Button::new(icon::ARROW_SQUARE_OUT, "Show in folder"),
                FileRequest::Reveal(folder.clone()),
            );
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(8.0);
            caption(ui, &if folder == home { "Your folder".into() } else { stem(&folder) });
            ui.horizontal(|ui| {
                if folder != home && ui.add(Button::new(icon::ARROW_LEFT, "Back")).clicked() {
                    self.folder = None;
                }
                if !listing.levels.is_empty() {
                    let play = Button::new(icon::PLAY, "Play these in order").lit(true, PLAYER);
                    offer(ui, controls, true, play, FileRequest::Open(folder.clone(), Mode::Play));
                }
            });
            if listing.levels.is_empty() && listing.folders.is_empty() && self.job.is_none() {
                remark(ui, "Nothing here yet. The levels that you save appear here, and a folder of them is a pack.");
            }
            for (paths, levels) in [(&listing.folders, &[][..]), (&listing.levels, &listing.levels)] {
                paths.iter().for_each(|path| drop(ui.horizontal(|ui| self.row(ui, path, levels, controls))));
            }
            ui.add_space(8.0);
            caption(ui, "Recent");
            for path in recent.iter().filter(|path| path.exists()) {
                let label =
                    format!("{}    {}", stem(path), printable(&path.parent().unwrap_or(path).display().to_string()));
                ui.horizontal(|ui| {
                    let row = Button::new(if path.is_dir() { icon::FOLDER } else { icon::FILE }, &label).row(ui, 30.0);
                    let row = row.width(ui.available_width() - 86.0);
                    offer(ui, controls, true, row, FileRequest::Open(path.clone(), Mode::Play));
                    self.enter(ui, controls, Button::new(icon::HAMMER, "Edit").width(78.0), path, Mode::Edit);
                });
            }
        });
        self.listing = listing;
    }

    /// A button that looks into a folder, or opens a level.
    fn enter(&mut self, ui: &mut Ui, controls: &mut Controls, button: Button, path: &Path, mode: Mode) {
        match ui.add(button).clicked() {
            true if path.is_dir() => self.folder = Some(path.into()),
            true => controls.requests.push(Request::Files(FileRequest::Open(path.into(), mode))),
            false => {}
        }
    }

    /// One of the `levels` of a pack, or with none a folder.
    fn row(&mut self, ui: &mut Ui, path: &Path, levels: &[PathBuf], controls: &mut Controls) {
        let (name, place) = (stem(path), levels.iter().position(|level| level == path));
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = ui.available_width() - 6.0 * 33.0 - 4.0;
        if let Some((_, typed)) = self.renaming.as_mut().filter(|(renamed, _)| renamed == path) {
            let text_box =
                TextEdit::singleline(typed).hint_text("A new name, then Enter").vertical_align(egui::Align::Center);
            let text_box = ui.add_sized([width, 30.0], text_box);
            if text_box.lost_focus() {
                let confirmed = ui.input(|input| input.key_pressed(egui::Key::Enter));
                let renaming = self.renaming.take().filter(|(_, typed)| confirmed && !typed.is_empty());
                controls
                    .requests
                    .extend(renaming.map(|(path, typed)| Request::Files(FileRequest::Rename(path, typed))));
            } else {
                text_box.request_focus();
            }
        } else {
            let row = Button::new(if place.is_some() { icon::PLAY } else { icon::FOLDER }, &name).row(ui, 30.0);
            self.enter(ui, controls, row.width(width), path, Mode::Play);
        }
        let is_last = place.is_none_or(|place| place + 1 == levels.len());
        for (glyph, verb, enabled, request) in [
            (icon::HAMMER, "Edit", place.is_some(), Some(FileRequest::Open(path.into(), Mode::Edit))),
            (icon::PENCIL_SIMPLE, "Rename", true, None),
            (icon::COPY, "Duplicate", place.is_some(), Some(FileRequest::Duplicate(path.into()))),
            (icon::ARROW_UP, "Move up", place > Some(0), Some(FileRequest::Move(path.into(), -1))),
            (icon::ARROW_DOWN, "Move down", !is_last, Some(FileRequest::Move(path.into(), 1))),
            (icon::TRASH, "Delete", true, Some(FileRequest::Delete(path.into()))),
        ] {
            let label = format!("{verb} {name}");
            let button = Button::new(glyph, &label).icon_only(true).width(30.0);
            match request {
                Some(request) => offer(ui, controls, enabled, button, request),
                None if ui.add(button).clicked() => self.renaming = Some((path.into(), String::new())),
                None => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use egui_kittest::{Harness, kittest::Queryable};

    use super::*;
    use crate::{
        app::ui::testing::harness,
        game::{Game, Reply},
        store::Home,
    };

    #[test]
    fn a_level_is_renamed_moved_and_deleted_from_its_row() {
        let (folder, bindings) = (tempfile::tempdir().unwrap(), Bindings::default());
        let home = Home::at(folder.path().into());
        fs::create_dir(home.levels()).unwrap();
        let text = |name| format!(r#"Level(name: "{name}", floors: [["SE"]])"#);
        ["a", "b"]
            .into_iter()
            .for_each(|name| fs::write(home.levels().join(name).with_extension("ron"), text(name)).unwrap());
        let mut harness = harness((Browser::default(), Game::new(home.clone())), |ui, (browser, game)| {
            let mut controls = Controls::new(&bindings, None);
            browser.show(ui, &home.levels(), &[], &mut controls);
            for request in controls.requests {
                game.handle(request);
                game.handle(Request::Answer(Reply::Choice(0)));
                browser.listed = None;
            }
        });
        let click = |harness: &mut Harness<(Browser, Game)>, label| {
            while harness.state().0.job.is_some() {
                harness.step();
            }
            harness.get_by_label(label).click();
            harness.run_steps(4);
        };
        ["Move down a", "Delete 01-b", "Rename 02-a"].into_iter().for_each(|label| click(&mut harness, label));
        harness.event(egui::Event::Text("c".into()));
        harness.key_press(egui::Key::Enter);
        harness.run_steps(3);
        assert_eq!(fs::read_dir(home.levels()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(home.levels().join("02-c.ron")).unwrap(), text("a"));
    }
}
