//! The dialog for choosing a file or a folder.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use egui_file_dialog::{DialogMode, DialogState, FileDialog};

use super::Layer;
use crate::{app::palette::WELL, store::shelf::free_name};

pub fn plugin(app: &mut App) {
    app.init_resource::<FileChooser>().add_systems(EguiPrimaryContextPass, show_file_dialog.in_set(Layer::Dialogs));
}

type Outcome = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

#[derive(Resource, Default)]
pub struct FileChooser {
    open: Option<(FileDialog, Outcome)>,
    /// Where the last choice was made.
    folder: Option<PathBuf>,
}

impl FileChooser {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open_file(&mut self, then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static) {
        self.show(self.dialog("Open a level or a maze"), DialogMode::PickFile, Box::new(then));
    }

    pub fn open_folder(&mut self, then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static) {
        self.show(self.dialog("Open a folder of levels"), DialogMode::PickDirectory, Box::new(then));
    }

    /// The dialog asks before it names a file that exists. A name typed without an extension gets that of `suggestion`.
    pub fn save_file(
        &mut self,
        title: &str,
        suggestion: &Path,
        then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
    ) {
        let folder = suggestion.parent().unwrap_or(suggestion);
        // If it cannot be made, the dialog says so and another can be chosen.
        let _ = std::fs::create_dir_all(folder);
        let name = suggestion.file_name().unwrap_or_default().to_string_lossy();
        let dialog = self.dialog(title).initial_directory(folder.into()).default_file_name(&name);
        let extension = suggestion.extension().unwrap_or_default().to_owned();
        let completed = move |path: PathBuf| {
            if path.extension().is_some() || path.exists() { path } else { free_name(&path.with_extension(extension)) }
        };
        self.show(dialog, DialogMode::SaveFile, Box::new(|world, path| then(world, completed(path))));
    }

    fn dialog(&self, title: &str) -> FileDialog {
        let mut dialog =
            FileDialog::new().title(title).anchor(egui::Align2::CENTER_CENTER, [0.0; 2]).default_size([660.0, 440.0]);
        dialog.config_mut().modal_overlay_color = WELL.gamma_multiply(0.72);
        match &self.folder {
            Some(folder) => dialog.initial_directory(folder.clone()),
            None => dialog,
        }
    }

    fn show(&mut self, mut dialog: FileDialog, mode: DialogMode, then: Outcome) {
        match mode {
            DialogMode::SaveFile => dialog.save_file(),
            DialogMode::PickDirectory => dialog.pick_directory(),
            DialogMode::PickFile | DialogMode::PickMultiple => dialog.pick_file(),
        }
        self.open = Some((dialog, then));
    }
}

fn show_file_dialog(mut contexts: EguiContexts, mut chooser: ResMut<FileChooser>, mut commands: Commands) -> Result {
    let Some((mut dialog, then)) = chooser.open.take() else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    // Left to itself, the dialog spends the first Esc on leaving its text box.
    if context.input(|input| input.key_pressed(egui::Key::Escape)) {
        return Ok(());
    }
    dialog.update(context);
    if let Some(path) = dialog.take_picked() {
        chooser.folder = path.parent().map(PathBuf::from);
        commands.queue(move |world: &mut World| then(world, path));
    } else if *dialog.state() == DialogState::Open {
        chooser.open = Some((dialog, then));
    }
    Ok(())
}
