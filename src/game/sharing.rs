//! The clipboard, and exporting the draft or a result.

use std::path::Path;

use super::{
    Attempt, Choices, Effect, FilePrompt, Game, Mode, Notice, Purpose,
    question::{DialogAction, Question},
};
use crate::{
    draft::Clip,
    dungeon::{Level, Tile},
    formats::{Diagnostic, Input, JudgeDungeon, Reader, describe_io, holds_code, ron_text, run_code},
    run::{Medal, RunAction},
    say,
    search::{Progress, Verdict, verdict},
    store::{LevelFile, Loaded, Overwrite, level_folder, write_safely},
};

/// Marks a block on the clipboard, which another window then pastes as a block and not as a whole level.
const BLOCK: &str = "// A block of an Undercroft level";

impl Game {
    /// Copies the selection, or with none the whole level.
    pub(super) fn copy(&mut self, cut: bool) {
        match self.open.tools.copy(&self.open.draft) {
            Some(Clip(block)) => {
                if cut {
                    self.open.tools.clear(&mut self.open.draft, Tile::Rock);
                }
                self.notify(Notice::done(say::notices::copied_block(block.size())));
                let text = self.copied.insert(format!("{BLOCK}\n{}", ron_text(&Level::new(block))));
                self.effects.push(Effect::Copy(text.clone()));
            }
            None if cut => {}
            None => self.export(false, false),
        }
    }

    /// One line for a chat, which gives nothing of the daily puzzle away.
    pub(super) fn copy_result(&mut self) {
        let escape = self
            .open
            .attempt
            .as_ref()
            .filter(|attempt| attempt.run.escaped().is_some() && attempt.purpose == Purpose::Play);
        let (Some(daily), Some(Attempt { run, assisted, .. })) = (self.daily(), escape) else { return };
        let Ok(Verdict(Some(shortest))) = verdict(run.dungeon(), &Progress::default()) else { return };
        let date = daily.0.to_string();
        let medal = Medal::earned(run.minutes(), shortest);
        let line = match assisted {
            true => say::notices::daily_result_with_help(date, daily.grade(), run.minutes(), shortest, medal),
            false => say::notices::daily_result(date, daily.grade(), run.minutes(), shortest, medal),
        };
        self.notify(Notice::done(say::notices::copied_result(&line)));
        self.effects.push(Effect::Copy(line.to_string()));
    }

    pub(super) fn copy_run(&mut self) {
        let Some(attempt) = &self.open.attempt else { return };
        if self.open.test_start().is_some() {
            return self.notify(Notice::info(say::notices::only_from_the_start()));
        }
        let level = Level { name: self.open.named_level().name, ..attempt.run.dungeon().level().clone() };
        self.copy_code(run_code(&level, &RunAction::spell(attempt.actions())));
    }

    pub(super) fn copy_code(&mut self, code: Result<String, Diagnostic>) {
        match code {
            Ok(code) => {
                let length = code.len();
                self.notify(Notice::done(say::notices::copied_code(length)));
                self.effects.push(Effect::Copy(code));
            }
            Err(error) => self
                .ask(Choices::error(say::questions::no_code(), error.to_string()).offer([], say::questions::close())),
        }
    }

    /// A block goes into the editor's hand, a sound code is opened, a route is reviewed, and anything else goes into the paste box.
    pub(super) fn paste(&mut self, clipboard: Option<String>) {
        let code = clipboard.as_deref().filter(|text| holds_code(text)).and_then(|text| Loaded::pasted(text).ok());
        if let Some(loaded) = code.filter(|loaded| loaded.pack.is_received) {
            return self.take_in(Ok(loaded), Mode::Play);
        }
        if let Some(route) = clipboard.as_deref().and_then(|text| self.route_in(text)) {
            return self.examine_route(route);
        }
        let block = (clipboard.as_ref().or(self.copied.as_ref()))
            .filter(|text| self.showing() == Some(Mode::Edit) && text.starts_with(BLOCK))
            .and_then(|text| Reader::only_level(Input::memory(text.as_str()), None).ok());
        match block.map(|block| self.open.tools.paste(Clip(block.grid), self.open.draft.level().size())) {
            Some(true) => {}
            Some(false) => self.notify(Notice::info(say::notices::block_is_too_large())),
            None => self.effects.push(Effect::ShowPasteBox(clipboard.unwrap_or_default())),
        }
    }

    pub(super) fn export(&mut self, judge: bool, to_file: bool) {
        let level = self.open.draft.level();
        let as_judge_text = || {
            self.open.dungeon().map_err(|fault| Diagnostic::error(fault, "mend that first"))?;
            JudgeDungeon::new(level).map(|dungeon| (dungeon.whole_file(), dungeon.warnings))
        };
        let (text, warnings) = match if judge { as_judge_text() } else { Ok((ron_text(level), Vec::new())) } {
            Ok(made) => made,
            Err(error) => {
                return self.ask(
                    Choices::error(say::questions::not_judge_text(), error.to_string())
                        .offer([], say::questions::close()),
                );
            }
        };
        for warning in warnings.iter() {
            self.notify(Notice::warning(warning.to_string()));
        }
        if to_file {
            let prompt = FilePrompt::Save(
                say::questions::export_the_level(),
                self.suggested_path(if judge { "in" } else { "ron" }),
            );
            self.ask(Question::file(prompt, DialogAction::ExportToPath { text, judge }));
        } else {
            self.effects.push(Effect::Copy(text));
            self.notify(Notice::done(say::notices::copied_level()));
        }
    }

    pub(super) fn export_to(&mut self, path: &Path, text: &str, judge: bool) {
        let outcome = if !judge && LevelFile::at(path).overwrite() == Overwrite::Imported {
            Err(say::questions::not_replaced(level_folder::name(path)))
        } else {
            write_safely(path, text.as_bytes()).map_err(|error| describe_io(&error).into())
        };
        match outcome {
            Ok(()) => self.notify(Notice::done(say::notices::exported(path.display()))),
            Err(reason) => {
                self.ask(Choices::error(say::questions::not_exported(), reason).offer([], say::questions::close()))
            }
        }
    }
}
