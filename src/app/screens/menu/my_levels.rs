//! My levels: recent files, and the folders that are packs.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, ScrollArea, TextEdit, Ui},
};

use super::page_card;
use crate::{
    app::{
        input::{Action, Bindings},
        library::OpenPath,
        palette::PLAYER,
        profile::Profile,
        screens::{Mode, edit::Editing},
        ui::{
            buttons::Button,
            controls::Controls,
            dialog::Dialog,
            icon,
            notices::Notice,
            widgets::{caption, remark},
        },
    },
    formats::{describe_io, printable},
    store::{shelf, stem},
};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Chore {
    Open(PathBuf, Mode),
    Browse(PathBuf),
    NewFolder(PathBuf),
    Rename(PathBuf, String),
    Duplicate(PathBuf),
    Reorder(Vec<PathBuf>),
    Delete(PathBuf),
    Reveal(PathBuf),
}

#[derive(Default)]
pub(super) struct Browser {
    /// `None` is the user's own folder of levels.
    folder: Option<PathBuf>,
    /// Its folders and its files, and when they were listed.
    listing: Option<(Vec<PathBuf>, Vec<PathBuf>, f64)>,
    renaming: Option<(PathBuf, String)>,
}

pub(super) fn show_my_levels(
    mut contexts: EguiContexts,
    mut browser: Local<Browser>,
    profile: Res<Profile>,
    bindings: Res<Bindings>,
    mut commands: Commands,
) -> Result {
    let mut controls = Controls::new(&bindings, None);
    let mut chore = None;
    page_card(contexts.ctx_mut()?, "My levels", |ui| {
        chore = browser.show(ui, &profile.home.levels(), &profile.settings.get().recent, &mut controls)
    });
    controls.apply(&mut commands);
    if let Some(chore) = chore {
        browser.listing = None;
        match chore {
            Chore::Browse(folder) => browser.folder = Some(folder),
            chore => commands.queue(|world: &mut World| carry_out(world, chore)),
        }
    }
    Ok(())
}

impl Browser {
    fn show(&mut self, ui: &mut Ui, home: &Path, recent: &[PathBuf], controls: &mut Controls) -> Option<Chore> {
        let folder = self.folder.clone().unwrap_or_else(|| home.into());
        let now = ui.input(|input| input.time);
        let (folders, files, listed) =
            self.listing.take().filter(|&(.., listed)| now - listed < 1.0).unwrap_or_else(|| {
                let (folders, files) = shelf::list(&folder).unwrap_or_default();
                (folders, files, now)
            });
        let mut chore = None;
        let mut offer = |ui: &mut Ui, button: Button, asked: Chore| {
            chore = chore.take().or(ui.add(button).clicked().then_some(asked))
        };
        ui.horizontal_wrapped(|ui| {
            controls.button(ui, Button::new(icon::FILE_PLUS, "New level"), Action::New);
            offer(ui, Button::new(icon::FOLDER_PLUS, "New pack"), Chore::NewFolder(folder.clone()));
            controls.button(ui, Button::new(icon::FOLDER_OPEN, "Open a folder…"), Action::OpenFolder);
            offer(ui, Button::new(icon::ARROW_SQUARE_OUT, "Show in folder"), Chore::Reveal(folder.clone()));
        });
        let mut of_a_row = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(8.0);
            caption(ui, &if folder == home { "Your folder".into() } else { stem(&folder) });
            ui.horizontal(|ui| {
                if folder != home {
                    offer(ui, Button::new(icon::ARROW_LEFT, "Back"), Chore::Browse(home.into()));
                }
                if !files.is_empty() {
                    offer(
                        ui,
                        Button::new(icon::PLAY, "Play these in order").lit(true, PLAYER),
                        Chore::Open(folder.clone(), Mode::Play),
                    );
                }
            });
            if files.is_empty() && folders.is_empty() {
                remark(ui, "Nothing here yet. The levels that you save appear here, and a folder of them is a pack.");
            }
            for path in &folders {
                of_a_row = of_a_row.take().or(self.row(ui, path, &[]));
            }
            for path in &files {
                of_a_row = of_a_row.take().or(self.row(ui, path, &files));
            }
            ui.add_space(8.0);
            caption(ui, "Recent");
            for path in recent.iter().filter(|path| path.exists()) {
                let label =
                    format!("{}    {}", stem(path), printable(&path.parent().unwrap_or(path).display().to_string()));
                ui.horizontal(|ui| {
                    let (glyph, second) = if path.is_dir() {
                        (icon::FOLDER, Chore::Browse(path.clone()))
                    } else {
                        (icon::FILE, Chore::Open(path.clone(), Mode::Edit))
                    };
                    offer(
                        ui,
                        Button::new(glyph, &label).row(ui, 30.0).width(ui.available_width() - 86.0),
                        Chore::Open(path.clone(), Mode::Play),
                    );
                    offer(ui, Button::new(icon::HAMMER, "Edit").width(78.0), second);
                });
            }
        });
        self.listing = Some((folders, files, listed));
        chore.or(of_a_row)
    }

    /// A file among the `files` of its pack, or with none a folder.
    fn row(&mut self, ui: &mut Ui, path: &Path, files: &[PathBuf]) -> Option<Chore> {
        let place = files.iter().position(|file| file == path);
        let swapped = |with: Option<usize>| {
            let (mut order, (place, with)) = (files.to_vec(), place.zip(with.filter(|&with| with < files.len()))?);
            order.swap(place, with);
            Some(Chore::Reorder(order))
        };
        let (name, mut chore) = (stem(path), None);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let width = ui.available_width() - 6.0 * 33.0 - 4.0;
            if let Some((_, typed)) = self.renaming.as_mut().filter(|(renamed, _)| renamed == path) {
                let text_box = ui.add_sized(
                    [width, 30.0],
                    TextEdit::singleline(typed).hint_text("A new name, then Enter").vertical_align(egui::Align::Center),
                );
                if text_box.lost_focus() {
                    let confirmed = ui.input(|input| input.key_pressed(egui::Key::Enter));
                    chore = self
                        .renaming
                        .take()
                        .filter(|(_, typed)| confirmed && !typed.is_empty())
                        .map(|(path, typed)| Chore::Rename(path, typed));
                } else {
                    text_box.request_focus();
                }
            } else if ui
                .add(
                    Button::new(if place.is_some() { icon::PLAY } else { icon::FOLDER }, &name)
                        .row(ui, 30.0)
                        .width(width),
                )
                .clicked()
            {
                chore = Some(if place.is_some() {
                    Chore::Open(path.into(), Mode::Play)
                } else {
                    Chore::Browse(path.into())
                });
            }
            let mut pressed = |glyph, verb: &str, enabled| {
                ui.add_enabled(enabled, Button::new(glyph, &format!("{verb} {name}")).icon_only(true).width(30.0))
                    .clicked()
            };
            if pressed(icon::HAMMER, "Edit", place.is_some()) {
                chore = Some(Chore::Open(path.into(), Mode::Edit));
            }
            if pressed(icon::PENCIL_SIMPLE, "Rename", true) {
                self.renaming = Some((path.into(), String::new()));
            }
            if pressed(icon::COPY, "Duplicate", place.is_some()) {
                chore = Some(Chore::Duplicate(path.into()));
            }
            if pressed(icon::ARROW_UP, "Move up", place > Some(0)) {
                chore = swapped(place.map(|place| place - 1));
            }
            if pressed(icon::ARROW_DOWN, "Move down", place.is_some_and(|place| place + 1 < files.len())) {
                chore = swapped(place.map(|place| place + 1));
            }
            if pressed(icon::TRASH, "Delete", true) {
                chore = Some(Chore::Delete(path.into()));
            }
        });
        chore
    }
}

fn carry_out(world: &mut World, chore: Chore) {
    let nothing_moved = |done: io::Result<()>| done.map(|()| Vec::new());
    let moved = match chore {
        Chore::Browse(_) => return,
        Chore::Open(path, mode) => return world.trigger(OpenPath(path, mode)),
        Chore::Delete(path) => {
            let question = Dialog::error(
                format!("Delete {}?", stem(&path)),
                "This cannot be undone, and takes the backup too. A pack is deleted only when it is empty.",
            );
            let delete = move |world: &mut World| report(world, shelf::delete(&path));
            return world.trigger(question.choice("Delete", delete).or("Keep it"));
        }
        Chore::NewFolder(within) => nothing_moved(fs::create_dir_all(shelf::free_name(&within.join("new-pack")))),
        Chore::Duplicate(path) => nothing_moved(shelf::duplicate(&path)),
        Chore::Reveal(folder) => nothing_moved(shelf::show_in_folder(&folder)),
        Chore::Rename(path, name) => shelf::rename(&path, &name).map(|renamed| vec![(path, renamed)]),
        Chore::Reorder(order) => shelf::reorder(&order),
    };
    if let (Ok(moved), Some(mut editing)) = (&moved, world.get_resource_mut::<Editing>()) {
        editing.follow_moves(moved);
    }
    report(world, moved.map(drop));
}

fn report(world: &mut World, outcome: io::Result<()>) {
    if let Err(error) = outcome {
        world.trigger(Notice::warning(format!("That did not work: {}.", describe_io(&error))));
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::ui::testing::harness;

    #[test]
    fn a_level_is_renamed_moved_and_deleted_from_its_row() {
        let (home, bindings, mut browser) = (tempfile::tempdir().unwrap(), Bindings::default(), Browser::default());
        let [a, b] = ["a.ron", "b.ron"].map(|name| home.path().join(name));
        [&a, &b].into_iter().for_each(|path| fs::write(path, "").unwrap());
        let mut harness = harness(Vec::new(), |ui, chores| {
            chores.extend(browser.show(ui, home.path(), &[], &mut Controls::new(&bindings, None)))
        });
        for label in ["Move down a", "Delete b", "Rename a"] {
            harness.get_by_label(label).click();
            harness.run_steps(3);
        }
        harness.event(egui::Event::Text("c".into()));
        harness.key_press(egui::Key::Enter);
        harness.run_steps(3);
        assert_eq!(
            harness.state(),
            &[
                Chore::Reorder(vec![b.clone(), a.clone()]),
                Chore::Delete(b.clone()),
                Chore::Rename(a.clone(), "c".into())
            ]
        );
    }
}
