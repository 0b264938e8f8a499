//! What My levels does to files, and keeping the game's own paths in step with it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Choices, Effect, FileRequest, Game, Notice, navigation::PendingNavigation, question::DialogAction};
use crate::{
    formats::{ReadOptions, describe_io, printable},
    say,
    store::{
        Keeping, Loaded, folder_name_for,
        level_folder::{self, Renaming, free_name, name},
        stem,
    },
};

fn follow_renaming(path: &mut PathBuf, plan: &[Renaming]) {
    if let Some(moved) = plan.iter().find_map(|(from, to)| Some(to.join(path.strip_prefix(from).ok()?))) {
        *path = moved.components().collect();
    }
}

impl Game {
    pub(super) fn manage_files(&mut self, request: FileRequest) {
        let outcome = match request {
            FileRequest::Open(path, mode) => return self.effects.push(Effect::Load(path, mode)),
            FileRequest::NewLevel(folder) => return self.leave(PendingNavigation::New(Some(folder))),
            FileRequest::KeepReceived => return self.keep_received(Keeping::Beside),
            FileRequest::CopyCode(path) => return self.copy_code_of(&path),
            FileRequest::NewPack(within, name) => fs::create_dir_all(free_name(&within.join(folder_name_for(&name)))),
            FileRequest::MoveInto(path, folder) => level_folder::name_without_place(&path).map(|file_name| {
                let to = self.path_in(&folder, &file_name);
                self.rename(&[(path, to)])
            }),
            FileRequest::Duplicate(path) => level_folder::duplicate(&path),
            FileRequest::Reveal(folder) => level_folder::show_in_folder(&folder),
            FileRequest::Rename(path, name) => level_folder::plan_rename(&path, &name).map(|plan| self.rename(&plan)),
            FileRequest::Move(path, by) => level_folder::plan_move(&path, by).map(|plan| self.renumber(&path, plan)),
            FileRequest::Delete(path) => {
                let message = say::questions::delete_is_final();
                let question = Choices::error(say::questions::ask_to_delete(stem(&path)), message);
                return self.ask(
                    question.offer([(say::questions::delete(), DialogAction::Delete(path))], say::questions::keep_it()),
                );
            }
        };
        self.succeeded(outcome);
    }

    fn copy_code_of(&mut self, path: &Path) {
        match Loaded::from_path(path, &ReadOptions::default().for_window()) {
            Ok(Loaded { mut pack, warnings, .. }) => {
                // The open level is shared as it is on the screen, saved or not.
                for entry in pack
                    .entries
                    .iter_mut()
                    .filter(|entry| self.open.file().is_some_and(|file| entry.origin.path() == Some(&file.path)))
                {
                    entry.level = self.open.draft.level().clone();
                }
                for warning in warnings {
                    self.notify(Notice::warning(warning));
                }
                self.copy_code(pack.code());
            }
            Err(report) => self
                .ask(Choices::error(say::questions::no_code(), "").report(report).offer([], say::questions::close())),
        }
    }

    /// Where a new file goes in a folder: in a pack, at its end.
    pub(super) fn path_in(&self, folder: &Path, file_name: &str) -> PathBuf {
        if folder == self.home.levels() {
            free_name(&folder.join(file_name))
        } else {
            level_folder::last_in(folder, file_name)
        }
    }

    /// Other programs may know the files of a folder that is not the game's own by their names.
    fn renumber(&mut self, moved: &Path, plan: Vec<Renaming>) {
        if moved.starts_with(self.home.levels()) || plan.is_empty() {
            return self.rename(&plan);
        }
        let folder = printable(&moved.parent().unwrap_or(moved).display().to_string());
        let message = say::questions::renaming_is_needed(plan.len(), folder);
        let list: Vec<String> =
            plan.iter().map(|(from, to)| printable(&format!("{}  ->  {}", name(from), name(to)))).collect();
        let question = Choices::question(say::questions::rename_these_files(), message).report(list.join("\n"));
        self.ask(question.offer([(say::questions::rename(), DialogAction::Rename(plan))], say::questions::cancel()));
    }

    pub(super) fn rename(&mut self, plan: &[Renaming]) {
        if !self.succeeded(level_folder::rename_all(plan)) {
            return;
        }
        let follow = |path: &mut PathBuf| follow_renaming(path, plan);
        self.open.origin.path_mut().into_iter().chain(&mut self.open.meant_for).for_each(follow);
        if let Some(pack) = self.library.opened_mut() {
            pack.entries.iter_mut().filter_map(|entry| entry.origin.path_mut()).chain(&mut pack.path).for_each(follow);
        }
        self.open.place = self.library.rearrange(self.open.place, |_| true);
        let renamed = plan.to_vec();
        self.settings.update(move |settings| {
            for path in &mut settings.recent {
                follow_renaming(path, &renamed);
            }
        });
        self.runs.change_paths(follow);
    }

    pub(super) fn delete(&mut self, path: &Path) {
        if self.succeeded(level_folder::delete(path)) {
            self.open.place = self.library.rearrange(self.open.place, |entry| entry.origin.path() != Some(path));
            self.look_for_file();
        }
    }

    fn succeeded(&mut self, outcome: io::Result<()>) -> bool {
        outcome
            .inspect_err(|error| self.notify(Notice::warning(say::notices::did_not_work(describe_io(error)))))
            .is_ok()
    }
}
