//! Drives the game as a window would, in a temporary folder.

mod building;
mod campaign;
mod codes;
mod files;
mod imports;
mod nothing_is_lost;
mod recovery;
mod runs;
mod saving;
mod screens;

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use tempfile::TempDir;

use super::*;
use crate::{
    dungeon::{
        Direction,
        testing::{level, picture},
    },
    formats::{Input, ReadOptions, Reader, ron_text},
    store::Loaded,
};

struct Window {
    folder: Rc<TempDir>,
    game: Game,
    /// Every effect since this was last cleared.
    effects: Vec<Effect>,
}

fn read_level(path: &Path) -> Option<Level> {
    Reader::only_level(Input::file(path).ok()?, None).ok()
}

impl Window {
    fn new() -> Self {
        Self::in_folder(Rc::new(tempfile::tempdir().unwrap()))
    }

    fn in_folder(folder: Rc<TempDir>) -> Self {
        Self { game: Game::new(Home::at(folder.path().join("home"))), folder, effects: Vec::new() }
    }

    /// A window started on a file that holds `picture`.
    fn on(name: &str, picture: &str, mode: Mode) -> Self {
        let mut window = Self::new();
        window.write_level(name, picture);
        window.start(Some(name), mode);
        window
    }

    /// Another window with the same home.
    fn second(&self) -> Self {
        Self::in_folder(self.folder.clone())
    }

    /// Kills it a second after the last request, and gives a new window that has not been started.
    fn crash(&mut self) {
        self.send(Request::Flush);
        self.game.recovery().crash();
        *self = self.second();
    }

    fn start(&mut self, name: Option<&str>, mode: Mode) {
        let path = name.map(|name| self.path(name));
        let loaded = path.as_ref().map(|path| Loaded::from_path(path, &ReadOptions::default()));
        self.send(Request::Start(path, loaded, mode));
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn write_level(&self, name: &str, picture: &str) {
        self.write(name, &ron_text(&level(picture)));
    }

    fn stored(&self, name: &str) -> String {
        picture(&read_level(&self.path(name)).unwrap())
    }

    fn shown(&self) -> String {
        picture(self.game.level())
    }

    fn send(&mut self, request: Request) {
        for effect in self.game.handle(request) {
            self.effects.push(effect.clone());
            if let Effect::Load(path, mode) = effect {
                self.send(Request::Open(Loaded::from_path(&path, &ReadOptions::default()), mode));
            }
        }
        // A user is slower than the threads that write.
        self.game.progress.flush();
        self.game.settings.flush();
        self.game.runs.flush();
    }

    fn go(&mut self, navigation: Navigation) {
        self.send(Request::Go(navigation));
    }

    fn switch(&mut self, mode: Mode) {
        self.go(Navigation::Switch(mode));
    }

    fn open(&mut self, name: &str, mode: Mode) {
        self.send(Request::Files(FileRequest::Open(self.path(name), mode)));
    }

    fn paste(&mut self, picture: &str) {
        let loaded = Loaded::pasted(ron_text(&level(picture))).unwrap();
        self.send(Request::Open(Ok(loaded), self.game.showing().unwrap_or_default()));
    }

    fn edit(&mut self, request: EditRequest) {
        self.send(Request::Edit(vec![request]));
    }

    /// Toggles the rock one cell east of the cursor.
    fn paint(&mut self) {
        self.send(Request::Edit(vec![EditRequest::Cursor(Direction::East), EditRequest::ToggleRock]));
    }

    fn play(&mut self, request: PlayRequest) {
        self.send(Request::Play(request));
    }

    fn walk(&mut self, moves: &str) {
        Direction::read_all(moves).unwrap().into_iter().for_each(|way| self.play(PlayRequest::Move(way)));
    }

    fn moves(&self) -> String {
        Direction::spell(self.game.open().attempt.as_ref().unwrap().run.moves())
    }

    fn choices(&self) -> Option<&Choices> {
        if let Some(Prompt::Choices(choices)) = self.game.prompt() { Some(choices) } else { None }
    }

    fn asks(&self) -> String {
        self.choices().map(|choices| choices.title.to_string()).unwrap_or_default()
    }

    #[track_caller]
    fn choose(&mut self, label: &str) {
        let choice = self.choices().unwrap().labels.iter().position(|offered| offered.to_string() == label).unwrap();
        self.send(Request::Answer(Reply::Choice(choice)));
    }

    #[track_caller]
    fn name_file(&mut self, name: &str) {
        if matches!(self.game.prompt(), Some(Prompt::Name(_))) {
            self.send(Request::Answer(Reply::Choice(0)));
        }
        assert!(matches!(self.game.prompt(), Some(Prompt::File(_))));
        self.send(Request::Answer(Reply::Path(self.path(name))));
    }

    fn was_told(&self, part: &str) -> bool {
        self.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Notify(notice) if notice.words.to_string().contains(part)))
    }

    /// The levels of the first pack under More levels.
    fn listed(&self) -> Vec<Place> {
        self.game.library().listed().next().unwrap().1
    }
}
