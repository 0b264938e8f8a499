//! The clipboard, and exporting the draft or a result.

use std::path::Path;

use super::{
    Attempt, Choices, Effect, FilePrompt, Game, Mode, Notice, Purpose,
    question::{Deed, Question},
};
use crate::{
    draft::Clip,
    dungeon::{Level, Tile},
    formats::{Diagnostic, Input, JudgeDungeon, Reader, count, describe_io, holds_code, ron_text, run_code},
    run::{Medal, RunAction},
    search::{Progress, Verdict, verdict},
    store::{LevelFile, Loaded, Overwrite, write_safely},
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
                self.notify(Notice::done(format!("Copied a block of {}", block.size())));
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
        let line = format!(
            "Undercroft daily {} ({}): out in {}, shortest {shortest}. {}{}.",
            daily.0,
            daily.grade().name(),
            count(run.minutes(), "move"),
            Medal::earned(run.minutes(), shortest).name(),
            if *assisted { ", assisted" } else { "" }
        );
        self.notify(Notice::done(format!("Copied: {line}")));
        self.effects.push(Effect::Copy(line));
    }

    pub(super) fn copy_run(&mut self) {
        let Some(attempt) = &self.open.attempt else { return };
        if self.open.test_start().is_some() {
            return self.notify(Notice::info("Only a run from the level's start can be copied."));
        }
        let level = Level { name: self.open.title(), ..attempt.run.dungeon().level().clone() };
        self.copy_code(run_code(&level, &RunAction::spell(attempt.actions())));
    }

    pub(super) fn copy_code(&mut self, code: Result<String, Diagnostic>) {
        match code {
            Ok(code) => {
                let length = count(code.len(), "character");
                self.notify(Notice::done(format!(
                    "Copied a code of {length}. A friend opens it by pasting it into Undercroft."
                )));
                self.effects.push(Effect::Copy(code));
            }
            Err(error) => self.ask(Choices::error("No code was made", error.to_string()).offer([], "Close")),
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
            Some(false) => self.notify(Notice::info("That block is larger than the level. Extend the level first.")),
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
                return self
                    .ask(Choices::error("It cannot be written as judge text", error.to_string()).offer([], "Close"));
            }
        };
        warnings.iter().for_each(|warning| self.notify(Notice::warning(warning.to_string())));
        if to_file {
            let prompt = FilePrompt::Save("Export the level", self.suggested_path(if judge { "in" } else { "ron" }));
            self.ask(Question::file(prompt, Deed::ExportToPath { text, judge }));
        } else {
            self.effects.push(Effect::Copy(text));
            self.notify(Notice::done("Copied the whole level. A friend can paste it into Undercroft."));
        }
    }

    pub(super) fn export_to(&mut self, path: &Path, text: &str, judge: bool) {
        let outcome = if !judge && LevelFile::at(path).overwrite() == Overwrite::Imported {
            Err("That file is a maze in another format, so it is not replaced with RON".into())
        } else {
            write_safely(path, text.as_bytes()).map_err(|error| describe_io(&error))
        };
        match outcome {
            Ok(()) => self.notify(Notice::done(format!("Exported {}", path.display()))),
            Err(reason) => self.ask(Choices::error("The level was not exported", reason + ".").offer([], "Close")),
        }
    }
}
