//! Saving the draft, and asking before anything would be lost.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Editing;
use crate::{
    app::{
        input::Action,
        profile::Profile,
        ui::{dialog::Dialog, files::FileChooser, notices::Notice},
    },
    formats::{describe_io, printable},
    store::{LevelFile, Overwrite, file_stem_for, shelf::free_name},
};

/// What to do once the work is saved.
type Then = Box<dyn FnOnce(&mut World) + Send + Sync>;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|action: On<Action>, mut commands: Commands| match *action {
        Action::Save => commands.queue(|world: &mut World| save(world, Box::new(|_| {}))),
        Action::SaveAs => commands.queue(|world: &mut World| save_as(world, Box::new(|_| {}))),
        _ => {}
    });
}

/// Runs `then` at once if nothing is unsaved, and otherwise once the user has saved or given up the work.
pub(crate) fn when_work_is_safe(world: &mut World, then: impl FnOnce(&mut World) + Send + Sync + 'static) {
    let Some(editing) = world.get_resource::<Editing>().filter(|editing| editing.draft.has_unsaved_work()) else {
        return then(world);
    };
    let message = format!("“{}” has changes that are not saved.", editing.as_choice().entry().title);
    let question = Dialog::question("Save your level first?", message).choices(
        &["Save", "Discard"],
        |world, choice| match choice {
            0 => save(world, Box::new(then)),
            _ => then(world),
        },
    );
    world.trigger(question.or("Cancel"));
}

fn save(world: &mut World, then: Then) {
    let Some(editing) = world.get_resource::<Editing>() else { return };
    let Some(file) = editing.file.clone() else { return save_as(world, then) };
    let name = shown(&file);
    let question = match file.overwrite() {
        Overwrite::Harmless => return write(world, file, then),
        Overwrite::Imported => return refuse_to_replace(world, &file, then),
        Overwrite::DropsComments => Dialog::question(
            "Saving drops the comments",
            format!(
                "{name} has comments that the editor cannot keep. The backup, {name}.bak, holds them until the next save."
            ),
        ),
        Overwrite::ForeignChanges => Dialog::question(
            "The file has changed",
            format!("Another program has changed {name}. Saving replaces that version, and keeps it as {name}.bak."),
        ),
    };
    let question = question.choices(&["Save anyway", "Save as…"], |world, choice| match choice {
        0 => write(world, file, then),
        _ => save_as(world, then),
    });
    world.trigger(question.or("Cancel"));
}

/// Where a file made from the draft might go.
pub(super) fn suggested_path(world: &World, editing: &Editing, extension: &str) -> PathBuf {
    let in_my_levels = || world.resource::<Profile>().home.levels().join(file_stem_for(&editing.draft.level().name));
    free_name(&editing.file.as_ref().map_or_else(in_my_levels, |file| file.path().into()).with_extension(extension))
}

fn save_as(world: &mut World, then: Then) {
    let Some(editing) = world.get_resource::<Editing>() else { return };
    let suggestion = suggested_path(world, editing, "ron");
    world.resource_mut::<FileChooser>().save_file("Save the level", &suggestion, |world, path| {
        let file = LevelFile::at(&path);
        if file.overwrite() == Overwrite::Imported {
            refuse_to_replace(world, &file, then)
        } else {
            write(world, file, then)
        }
    });
}

fn refuse_to_replace(world: &mut World, file: &LevelFile, then: Then) {
    let message = format!("{} is a maze in another format, so it is not replaced with RON.", shown(file));
    world.trigger(
        Dialog::error("Choose another name", message).choice("Save as…", |world| save_as(world, then)).or("Cancel"),
    );
}

fn write(world: &mut World, mut file: LevelFile, then: Then) {
    let Some(mut editing) = world.get_resource_mut::<Editing>() else { return };
    if let Err(error) = file.save(editing.draft.level()) {
        let message = format!(
            "{} cannot be written: {}. Your draft is still here, and any older file is as it was.",
            printable(&file.path().display().to_string()),
            describe_io(&error)
        );
        return world.trigger(
            Dialog::error("The level was not saved", message)
                .choice("Save as…", |world| save_as(world, then))
                .or("Close"),
        );
    }
    editing.draft.mark_saved();
    editing.file = Some(file.clone());
    world.resource_mut::<Profile>().settings.update(|settings| settings.remember(file.path()));
    world.trigger(Notice::done(format!("Saved {}", shown(&file))));
    then(world);
}

pub(super) fn shown(file: &LevelFile) -> String {
    printable(&file.path().file_name().unwrap_or_default().to_string_lossy())
}
