//! The dialog for choosing a file or a folder.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{self, Context};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use crate::{
    app::art::palette::WELL,
    game::{FilePrompt, Reply},
    say,
    store::level_folder::{self, free_name},
};

#[derive(Resource, Default)]
pub(crate) struct FileChooser {
    open: Option<(FilePrompt, FileDialog)>,
    was_shown: bool,
    /// The widget that had the focus in the last pass, and the one that lost it to an Esc then.
    focused: Option<(egui::Id, egui::Sense)>,
    left_by_esc: Option<(egui::Id, egui::Sense)>,
    /// Where the last choice was made.
    folder: Option<PathBuf>,
}

impl FileChooser {
    /// Closes a dialog that is no longer asked for. Returns whether one is open.
    pub fn end_pass(&mut self) -> bool {
        self.open.take_if(|_| !std::mem::take(&mut self.was_shown));
        self.open.is_some()
    }

    /// Shows the dialog for one pass. A name typed without an extension gets that of the suggestion.
    pub fn show(&mut self, context: &Context, prompt: &FilePrompt) -> Option<Reply> {
        let open = self.open.take().filter(|(shown, _)| shown == prompt);
        let mut dialog = open.map_or_else(|| self.dialog(prompt), |(_, dialog)| dialog);
        dialog.update(context);
        // Left to itself, the dialog spends an Esc on dropping the focus. A widget that went with the Esc was a prompt's.
        let find =
            |id| context.viewport(|viewport| viewport.this_pass.widgets.get(id).map(|widget| (id, widget.sense)));
        let only_lost_focus = self.left_by_esc.is_some_and(|widget| find(widget.0) == Some(widget));
        let focused_before = std::mem::replace(&mut self.focused, context.memory(egui::Memory::focused).and_then(find));
        self.left_by_esc = focused_before.filter(|_| context.input(|input| input.key_pressed(egui::Key::Escape)));
        if let Some(mut path) = dialog.take_picked() {
            self.folder = path.parent().map(PathBuf::from);
            if let FilePrompt::Save(_, suggestion) = prompt
                && path.extension().is_none()
                && !path.exists()
            {
                path = free_name(&path.with_extension(suggestion.extension().unwrap_or_default()));
            }
            return Some(Reply::Path(path));
        }
        self.was_shown = *dialog.state() == DialogState::Open && !only_lost_focus;
        self.open = self.was_shown.then(|| (prompt.clone(), dialog));
        (!self.was_shown).then_some(Reply::Cancel)
    }

    fn dialog(&self, prompt: &FilePrompt) -> FileDialog {
        let mut dialog = FileDialog::new().anchor(egui::Align2::CENTER_CENTER, [0.0; 2]).default_size([660.0, 440.0]);
        let config = dialog.config_mut();
        config.labels = labels();
        config.modal_overlay_color = WELL.gamma_multiply(0.72);
        config.initial_directory =
            self.folder.clone().unwrap_or_else(|| first_folder(config.initial_directory.clone()));
        config.title = Some(match prompt {
            FilePrompt::Open => say::files::open_a_level().into(),
            FilePrompt::OpenFolder => say::files::open_a_folder().into(),
            FilePrompt::Save(title, suggestion) => {
                config.initial_directory = suggestion.parent().unwrap_or(suggestion).into();
                config.default_file_name = level_folder::name(suggestion);
                // If it cannot be made, the dialog says so and another can be chosen.
                let _ = std::fs::create_dir_all(&config.initial_directory);
                title.to_string()
            }
        });
        match prompt {
            FilePrompt::Open => dialog.pick_file(),
            FilePrompt::OpenFolder => dialog.pick_directory(),
            FilePrompt::Save(..) => dialog.save_file(),
        }
        dialog
    }
}

/// An app that is started from the Finder has the root for its current folder.
fn first_folder(current: PathBuf) -> PathBuf {
    let home = directories::UserDirs::new().map(|folders| folders.home_dir().to_owned());
    home.filter(|_| current.parent().is_none()).unwrap_or(current)
}

/// The pictures before some of the words are the dialog's own.
fn labels() -> FileDialogLabels {
    use say::files::*;
    FileDialogLabels {
        cancel: say::common::cancel().into(),
        overwrite: overwrite().into(),
        reload: format!("⟲  {}", reload()),
        working_directory: format!("↗  {}", current_folder()),
        show_hidden: show_hidden().into(),
        show_system_files: show_system_files().into(),
        heading_pinned: pinned().into(),
        heading_places: places().into(),
        heading_devices: drives().into(),
        heading_removable_devices: removable_drives().into(),
        home_dir: format!("🏠  {}", home()),
        desktop_dir: format!("🖵  {}", desktop()),
        documents_dir: format!("🗐  {}", documents()),
        downloads_dir: format!("📥  {}", downloads()),
        audio_dir: format!("🎵  {}", music()),
        pictures_dir: format!("🖼  {}", pictures()),
        videos_dir: format!("🎞  {}", videos()),
        pin_folder: format!("📌 {}", pin()),
        unpin_folder: format!("✖ {}", unpin()),
        rename_pinned_folder: format!("✏ {}", say::common::rename()),
        selected_directory: chosen_folder().into(),
        selected_file: chosen_file().into(),
        file_name: file_name().into(),
        open_button: format!("🗀  {}", say::common::open()),
        save_button: format!("📥  {}", say::common::save()),
        cancel_button: format!("🚫 {}", say::common::cancel()),
        overwrite_file_modal_text: exists_already().into(),
        err_empty_folder_name: needs_a_name().into(),
        err_empty_file_name: needs_a_name().into(),
        err_directory_exists: name_is_taken().into(),
        err_file_exists: name_is_taken().into(),
        ..default()
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::widgets::testing::harness;

    #[test]
    fn esc_closes_a_prompt_within_the_dialog_and_only_then_the_dialog() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.ron"), "mine").unwrap();
        let prompt = FilePrompt::Save("Save".into(), folder.path().join("a.ron"));
        let mut chooser = FileChooser::default();
        let mut harness = harness(None, |ui, reply: &mut Option<Reply>| {
            *reply = reply.take().or_else(|| chooser.show(ui.ctx(), &prompt));
        });
        for (opener, only_in_the_prompt) in [("📥  Save", "Overwrite"), ("+", "✔")] {
            harness.get_by_label(opener).click();
            harness.run_steps(4);
            harness.get_by_label(only_in_the_prompt);
            harness.key_press(egui::Key::Escape);
            harness.run_steps(4);
            assert!(harness.query_by_label(only_in_the_prompt).is_none() && harness.state().is_none());
        }
        harness.get_all_by_role(egui::accesskit::Role::TextInput).last().unwrap().click();
        harness.run_steps(3);
        harness.key_press(egui::Key::Escape);
        harness.run_steps(3);
        assert_eq!(harness.state(), &Some(Reply::Cancel));
    }

    #[test]
    fn one_esc_closes_the_dialog_when_a_button_has_the_focus() {
        let mut chooser = FileChooser::default();
        let mut harness = harness(None, |ui, reply: &mut Option<Reply>| {
            *reply = reply.take().or_else(|| chooser.show(ui.ctx(), &FilePrompt::Open));
        });
        harness.get_by_label("+").focus();
        harness.run_steps(3);
        harness.key_press(egui::Key::Escape);
        harness.run_steps(3);
        assert_eq!(harness.state(), &Some(Reply::Cancel));
    }

    #[test]
    fn the_dialog_opens_in_the_current_folder_unless_that_is_the_root() {
        assert_eq!(first_folder("/mazes".into()), PathBuf::from("/mazes"));
        assert_eq!(first_folder("/".into()), std::env::home_dir().unwrap());
    }
}
