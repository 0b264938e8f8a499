//! A question that waits for its answer, as data: what to show, and what each answer does.

use std::path::PathBuf;

use super::{Effect, Game, Mode, navigation::Departure, revealing::Reveal};
use crate::{
    say::Message,
    store::{Keeping, LevelFile, level_folder::Renaming},
};

#[derive(Debug)]
pub(super) struct Question {
    prompt: Prompt,
    /// One for each choice but the last, or one for the path that is chosen.
    deeds: Vec<Deed>,
    /// Where the user was going, once the work is safe.
    then: Option<Departure>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Prompt {
    Choices(Choices),
    File(FilePrompt),
    Name(NamePrompt),
}

/// For a level's first save. Its one `Choice` asks for the file dialog instead.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamePrompt {
    pub name: String,
    /// Empty for none.
    pub pack: String,
    /// Those that there are.
    pub packs: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Choices {
    pub is_error: bool,
    pub title: Message,
    pub message: Message,
    /// Shown as it is, in a fixed-width font.
    pub report: String,
    /// Enter takes the first. Esc takes the last, which does nothing.
    pub labels: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FilePrompt {
    Open,
    OpenFolder,
    /// A title and a suggestion. The dialog itself asks before it names a file that exists.
    Save(Message, PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Choice(usize),
    Path(PathBuf),
    Name { name: String, pack: String },
    Cancel,
}

#[derive(Debug)]
pub(super) enum Deed {
    /// Leaves once the work is safe.
    Leave,
    /// Leaves, and gives up the work.
    Discard,
    Save,
    SaveAs,
    SaveToPath,
    Overwrite(LevelFile),
    ExportToPath {
        text: String,
        judge: bool,
    },
    OpenPath(Mode),
    Reload,
    Reveal(Reveal),
    KeepReceived,
    UpdateReceived,
    DiscardCopy,
    Delete(PathBuf),
    Rename(Vec<Renaming>),
}

impl Choices {
    pub fn question(title: Message, message: impl Into<Message>) -> Self {
        Self { title, message: message.into(), ..Self::default() }
    }

    pub fn error(title: Message, message: impl Into<Message>) -> Self {
        Self { is_error: true, ..Self::question(title, message) }
    }

    pub fn report(self, report: String) -> Self {
        Self { report, ..self }
    }

    pub(super) fn offer<const N: usize>(self, choices: [(Message, Deed); N], refusal: Message) -> Question {
        let (mut labels, deeds): (Vec<_>, _) = choices.into_iter().unzip();
        labels.push(refusal);
        Question { prompt: Prompt::Choices(Self { labels, ..self }), deeds, then: None }
    }
}

impl Question {
    pub fn file(prompt: FilePrompt, deed: Deed) -> Self {
        Self { prompt: Prompt::File(prompt), deeds: vec![deed], then: None }
    }

    pub fn name(prompt: NamePrompt) -> Self {
        Self { prompt: Prompt::Name(prompt), deeds: vec![Deed::SaveAs], then: None }
    }

    pub fn then(self, then: Option<Departure>) -> Self {
        Self { then, ..self }
    }
}

impl Game {
    pub fn prompt(&self) -> Option<&Prompt> {
        self.question.as_ref().map(|question| &question.prompt)
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.open.drop_stroke();
        self.question = Some(question);
        self.effects.push(Effect::Ask);
    }

    pub(super) fn answer(&mut self, reply: Reply) {
        let Some(Question { prompt, deeds, then }) = self.question.take() else { return };
        let (choice, path) = match (prompt, reply) {
            (Prompt::Name(_), Reply::Name { name, pack }) => return self.save_by_name(&name, &pack, then),
            (Prompt::Choices(_) | Prompt::Name(_), Reply::Choice(choice)) => (choice, PathBuf::new()),
            (Prompt::File(_), Reply::Path(path)) => (0, path),
            _ => return,
        };
        match deeds.into_iter().nth(choice) {
            Some(Deed::Leave) => then.into_iter().for_each(|to| self.leave(to)),
            Some(Deed::Discard) => then.into_iter().for_each(|to| self.depart(to)),
            Some(Deed::Save) => self.save(then),
            Some(Deed::SaveAs) => self.save_as(then),
            Some(Deed::SaveToPath) => self.save_to(&path, then),
            Some(Deed::Overwrite(file)) => self.write(file, then),
            Some(Deed::ExportToPath { text, judge }) => self.export_to(&path, &text, judge),
            Some(Deed::OpenPath(mode)) => self.effects.push(Effect::Load(path, mode)),
            Some(Deed::KeepReceived) => self.keep_received(Keeping::Beside),
            Some(Deed::UpdateReceived) => self.keep_received(Keeping::InItsPlace),
            Some(Deed::Reveal(how)) => self.reveal(how),
            Some(Deed::Reload) => self.reload(),
            Some(Deed::DiscardCopy) => self.discard_copy(then),
            Some(Deed::Delete(path)) => self.delete(&path),
            Some(Deed::Rename(plan)) => self.rename(&plan),
            None => {}
        }
    }
}
