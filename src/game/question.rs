//! A question that waits for its answer, as data: what to show, and what each answer does.

use std::path::PathBuf;

use super::{Effect, Game, Mode, navigation::PendingNavigation, revealing::Reveal};
use crate::{
    say::Message,
    store::{Keeping, LevelFile, level_folder::Renaming},
};

#[derive(Debug)]
pub(super) struct Question {
    prompt: Prompt,
    /// One for each choice but the last, or one for the path that is chosen.
    actions: Vec<DialogAction>,
    /// Where the user was going, once the work is safe.
    then: Option<PendingNavigation>,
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
pub(super) enum DialogAction {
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

    pub(super) fn offer<const N: usize>(self, choices: [(Message, DialogAction); N], refusal: Message) -> Question {
        let (mut labels, actions): (Vec<_>, _) = choices.into_iter().unzip();
        labels.push(refusal);
        Question { prompt: Prompt::Choices(Self { labels, ..self }), actions, then: None }
    }
}

impl Question {
    pub fn file(prompt: FilePrompt, action: DialogAction) -> Self {
        Self { prompt: Prompt::File(prompt), actions: vec![action], then: None }
    }

    pub fn name(prompt: NamePrompt) -> Self {
        Self { prompt: Prompt::Name(prompt), actions: vec![DialogAction::SaveAs], then: None }
    }

    pub fn then(self, then: Option<PendingNavigation>) -> Self {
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
        let Some(Question { prompt, actions, then }) = self.question.take() else { return };
        let (choice, path) = match (prompt, reply) {
            (Prompt::Name(_), Reply::Name { name, pack }) => return self.save_by_name(&name, &pack, then),
            (Prompt::Choices(_) | Prompt::Name(_), Reply::Choice(choice)) => (choice, PathBuf::new()),
            (Prompt::File(_), Reply::Path(path)) => (0, path),
            _ => return,
        };
        match actions.into_iter().nth(choice) {
            Some(DialogAction::Leave) if let Some(to) = then => self.leave(to),
            Some(DialogAction::Discard) if let Some(to) = then => self.depart(to),
            Some(DialogAction::Save) => self.save(then),
            Some(DialogAction::SaveAs) => self.save_as(then),
            Some(DialogAction::SaveToPath) => self.save_to(&path, then),
            Some(DialogAction::Overwrite(file)) => self.write(file, then),
            Some(DialogAction::ExportToPath { text, judge }) => self.export_to(&path, &text, judge),
            Some(DialogAction::OpenPath(mode)) => self.effects.push(Effect::Load(path, mode)),
            Some(DialogAction::KeepReceived) => self.keep_received(Keeping::Beside),
            Some(DialogAction::UpdateReceived) => self.keep_received(Keeping::InItsPlace),
            Some(DialogAction::Reveal(how)) => self.reveal(how),
            Some(DialogAction::Reload) => self.reload(),
            Some(DialogAction::DiscardCopy) => self.discard_copy(then),
            Some(DialogAction::Delete(path)) => self.delete(&path),
            Some(DialogAction::Rename(plan)) => self.rename(&plan),
            Some(DialogAction::Leave | DialogAction::Discard) | None => {}
        }
    }
}
