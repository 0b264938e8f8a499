//! The open level and its file: saving one to the other, and following what other programs do to it.

use std::path::{Path, PathBuf};

use super::{
    Choices, FilePrompt, Game, Mode, NamePrompt, Notice,
    navigation::PendingNavigation,
    question::{DialogAction, Question},
};
use crate::{
    dungeon::Level,
    formats::{describe_io, printable},
    say,
    store::{
        Entry, LevelFile, Origin, Overwrite, file_stem_for, fingerprint, folder_name_for,
        level_folder::{self, free_name},
        stem,
    },
};

impl Game {
    pub(super) fn save(&mut self, then: Option<PendingNavigation>) {
        let Some(file) = self.open.file().cloned() else { return self.ask_for_name(then) };
        let name = file.name();
        let (title, message) = match file.overwrite() {
            Overwrite::Harmless => return self.write(file, then),
            Overwrite::Imported => return self.refuse_to_replace(&file, then),
            Overwrite::DropsComments => {
                (say::questions::saving_drops_the_comments(), say::questions::has_comments(name))
            }
            Overwrite::ForeignChanges => {
                (say::questions::the_file_has_changed(), say::questions::another_version(name))
            }
        };
        let choices = [
            (say::questions::save_anyway(), DialogAction::Overwrite(file)),
            (say::questions::save_as(), DialogAction::SaveAs),
        ];
        self.ask(Choices::question(title, message).offer(choices, say::questions::cancel()).then(then));
    }

    /// Where a file made from the draft might go.
    pub(super) fn suggested_path(&self, extension: &str) -> PathBuf {
        let name = self.open.draft.level().name.trim();
        let file_name = format!("{}.{extension}", file_stem_for(name));
        match self.open.file() {
            Some(file) if name.is_empty() => return free_name(&file.path.with_extension(extension)),
            Some(file) => return free_name(&file.path.with_file_name(file_name)),
            None => {}
        }
        let folder = self.open.meant_for.as_deref().filter(|folder| folder.is_dir()).or(self.pack_used_last());
        self.path_in(folder.unwrap_or(&self.home.levels()), &file_name)
    }

    /// The folder within My levels that was last saved in or opened.
    fn pack_used_last(&self) -> Option<&Path> {
        let last = self.settings().recent.iter().find(|path| path.starts_with(self.home.levels()) && path.exists())?;
        if last.is_dir() { Some(last) } else { last.parent() }
    }

    /// A level that is meant for some folder other than My levels and its packs needs the file dialog.
    fn ask_for_name(&mut self, then: Option<PendingNavigation>) {
        let levels = self.home.levels();
        let packs = level_folder::folders_in(&levels).unwrap_or_default();
        let pack = match self.suggested_path("ron").parent() {
            Some(folder) if folder == levels => String::new(),
            Some(folder) if packs.iter().any(|pack| pack == folder) => stem(folder),
            _ => return self.save_as(then),
        };
        let name = self.open.draft.level().name.clone();
        self.ask(
            Question::name(NamePrompt { name, pack, packs: packs.iter().map(|pack| stem(pack)).collect() }).then(then),
        );
    }

    /// It goes at the end of its pack, under a file name that is free.
    pub(super) fn save_by_name(&mut self, name: &str, pack: &str, then: Option<PendingNavigation>) {
        let levels = self.home.levels();
        let mut packs = level_folder::folders_in(&levels).unwrap_or_default().into_iter();
        let folder = match pack.trim() {
            "" => levels,
            pack => packs.find(|folder| stem(folder) == pack).unwrap_or(levels.join(folder_name_for(pack))),
        };
        self.open.draft.replace(Level { name: name.trim().into(), ..self.open.draft.level().clone() });
        // If it cannot be made, the save says so.
        let _ = std::fs::create_dir_all(&folder);
        let path = self.path_in(&folder, &format!("{}.ron", file_stem_for(name)));
        self.write(LevelFile::at(&path), then);
    }

    pub(super) fn save_as(&mut self, then: Option<PendingNavigation>) {
        let prompt = FilePrompt::Save(say::questions::save_the_level(), self.suggested_path("ron"));
        self.ask(Question::file(prompt, DialogAction::SaveToPath).then(then));
    }

    pub(super) fn save_to(&mut self, path: &Path, then: Option<PendingNavigation>) {
        let file = LevelFile::at(path);
        if file.overwrite() == Overwrite::Imported {
            self.refuse_to_replace(&file, then)
        } else {
            self.write(file, then)
        }
    }

    fn refuse_to_replace(&mut self, file: &LevelFile, then: Option<PendingNavigation>) {
        let message = say::questions::not_replaced(file.name());
        self.ask(
            Choices::error(say::questions::choose_another_name(), message)
                .offer([(say::questions::save_as(), DialogAction::SaveAs)], say::questions::cancel())
                .then(then),
        );
    }

    pub(super) fn write(&mut self, mut file: LevelFile, then: Option<PendingNavigation>) {
        if let Err(error) = file.save(self.open.draft.level()) {
            let path = printable(&file.path.display().to_string());
            let error = describe_io(&error);
            let message = say::questions::cannot_be_written(path, error);
            let question = Choices::error(say::questions::not_saved(), message);
            return self.ask(
                question.offer([(say::questions::save_as(), DialogAction::SaveAs)], say::questions::close()).then(then),
            );
        }
        self.remember(file.path.clone());
        self.notify(Notice::done(say::notices::saved(file.name())));
        self.match_file(file);
        if let Some(to) = then {
            self.depart(to);
        }
    }

    /// The draft is now what `file` holds, in the opened pack too.
    fn match_file(&mut self, file: LevelFile) {
        let entries = self.library.opened_mut().into_iter().flat_map(|pack| &mut pack.entries);
        for entry in entries.filter(|entry| entry.origin.path() == Some(&file.path)) {
            *entry = Entry::new(self.open.draft.level().clone(), Origin::Own(file.clone()));
        }
        self.open.draft.mark_saved();
        self.open.nameless_title = stem(&file.path);
        self.open.file_is_gone = false;
        self.open.origin = Origin::Own(file);
    }

    pub(super) fn look_for_file(&mut self) {
        self.open.file_is_gone = self.open.file().is_some_and(LevelFile::is_gone);
    }

    /// A run is not disturbed, so a change waits until the level is edited.
    pub(super) fn check_file(&mut self) {
        self.look_for_file();
        let is_editing = self.showing() == Some(Mode::Edit);
        let Origin::Own(file) = &mut self.open.origin else { return };
        if !is_editing || !file.notice_change() {
            return;
        }
        if !self.open.draft.has_unsaved_work() {
            return self.reload();
        }
        let message = say::questions::changed_elsewhere(file.name());
        self.ask(
            Choices::question(say::questions::the_file_has_changed(), message)
                .offer([(say::questions::reload(), DialogAction::Reload)], say::questions::keep_mine()),
        );
    }

    pub(super) fn reload(&mut self) {
        let Some(mut file) = self.open.file().cloned() else { return };
        let read = file.read();
        let name = file.name();
        match read {
            Ok(level) => {
                self.open.played_as = self.open.played_as.as_ref().map(|_| fingerprint(&level));
                self.open.tools.cancel();
                self.open.tools.keep_within(level.size());
                self.open.draft.replace(level);
                self.match_file(file);
                self.notify(Notice::info(say::notices::reloaded(name)));
            }
            Err(error) => self.notify(Notice::warning(say::notices::draft_is_kept(name, error))),
        }
    }
}
