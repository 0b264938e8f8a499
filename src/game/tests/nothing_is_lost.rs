//! Random requests, crashes and outside edits, held to an account of what the user has made that is kept apart
//! from the game's own.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::{
    dungeon::{Dungeon, testing::seeded},
    run::RunAction,
    store::{Setting, fingerprint},
};

const FOLDERS: [&str; 2] = ["home/levels", "elsewhere"];
const PICTURES: [&str; 3] = ["S.E/...", "S..E/....", "SE/.."];
const BYSTANDER: &str = "elsewhere/2024-05-01-notes.txt";

struct Trial {
    window: Window,
    /// Makes each text different from every other.
    made: usize,
    /// The open level as it is known to be stored somewhere, if it is.
    stored_as: Option<Level>,
    /// Each level that the open one has been, all of which the user has seen.
    seen: Vec<Level>,
    /// The moves of each level's unfinished run, and the length of its best escape, by its fingerprint.
    runs: BTreeMap<String, String>,
    escapes: BTreeMap<String, u32>,
    pasted: Vec<Level>,
    /// The runs that other windows have left, by their level's fingerprint.
    rival_runs: BTreeMap<String, String>,
    /// Those with a run from each of two windows, of which either may go on.
    shared_levels: BTreeSet<String>,
    played: BTreeMap<String, Level>,
}

impl Trial {
    fn new() -> Self {
        let window = Window::new();
        window.write(BYSTANDER, "Buy milk");
        let stored_as = Some(window.game.level().clone());
        let mut trial = Self {
            window,
            made: 0,
            stored_as,
            seen: Vec::new(),
            runs: BTreeMap::new(),
            escapes: BTreeMap::new(),
            pasted: Vec::new(),
            rival_runs: BTreeMap::new(),
            shared_levels: BTreeSet::new(),
            played: BTreeMap::new(),
        };
        for name in ["home/levels/a.ron", "home/levels/b.ron", "elsewhere/c.ron", "elsewhere/d.ron"] {
            let text = ron_text(&trial.fresh_level());
            trial.window.write(name, &text);
        }
        trial
    }

    fn fresh_level(&mut self) -> Level {
        self.made += 1;
        Level { name: format!("Level {}", self.made), ..level(PICTURES[self.made % 3]) }
    }

    fn files_in(&self, folders: &[&str], extension: &str) -> Vec<PathBuf> {
        let entries = folders.iter().flat_map(|folder| fs::read_dir(self.window.path(folder)).into_iter().flatten());
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|end| end == extension))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Backups do not count: nobody is told to look in them.
    fn saved(&self) -> BTreeSet<String> {
        self.files_in(&FOLDERS, "ron").iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }

    /// The text of the level in each recovery copy.
    fn copies(&self) -> BTreeSet<String> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Recovery")]
        struct Copy {
            level: String,
        }
        self.window.game.recovery().flush();
        let read = |path| ron::from_str::<Copy>(&fs::read_to_string(path).unwrap()).unwrap().level;
        self.files_in(&["home/recovery"], "ron").into_iter().map(read).collect()
    }

    /// The moves that stand in each run that is kept of a level.
    fn kept_moves(&self, wanted: &str) -> Vec<String> {
        let dungeon = PICTURES
            .map(level)
            .into_iter()
            .chain(self.played.get(wanted).cloned())
            .find(|level| fingerprint(level) == wanted)
            .map(|level| Dungeon::new(level).unwrap())
            .unwrap();
        let moves = |path: &PathBuf| {
            let run: KeptRun = ron::from_str(&fs::read_to_string(path).unwrap()).ok()?;
            let attempt = Attempt::resumed(dungeon.clone(), &RunAction::read_all(&run.actions).unwrap()).unwrap();
            Some(Direction::spell(attempt.run.moves()))
        };
        self.files_in(&[&format!("home/runs/{wanted}")], "ron").iter().filter_map(moves).collect()
    }

    /// Another window plays the open level at the same time, with moves that this one never makes.
    fn play_in_a_rival_window(&mut self) {
        let level = self.window.game.open().draft.level().clone();
        let name = fingerprint(&level);
        if !PICTURES.contains(&picture(&level).as_str()) || !self.shared_levels.insert(name.clone()) {
            return;
        }
        let mut runs = KeptRuns::load(self.window.game.home().runs());
        let moves = [Direction::South, Direction::North].map(RunAction::Move);
        runs.keep(KeptRun::new("Rival".into(), name.clone(), None, &moves), Some(level));
        self.rival_runs.insert(name, "SN".into());
    }

    /// The code of a level's file holds the level as it is on the screen.
    fn copy_code_of_open_file(&mut self) {
        let Some(file) = self.window.game.open().file().map(|file| file.path.clone()) else { return };
        self.send(Request::Files(FileRequest::CopyCode(file)));
        if let Some(Effect::Copy(code)) = self.window.effects.last() {
            let shared = Reader::only_level(Input::memory(code.as_str()), None).unwrap();
            assert_eq!(shared.grid, self.window.game.open().draft.level().grid, "a code left out an edit");
        }
    }

    fn unsaved(&self) -> Option<String> {
        let level = self.window.game.open().draft.level();
        (self.stored_as.as_ref() != Some(level)).then(|| ron_text(level))
    }

    fn request(&mut self, [kind, a, b]: [usize; 3]) -> Request {
        use {EditRequest as Edit, Navigation as Go, PlayRequest as Play};
        let (files, mode) = (self.files_in(&FOLDERS, "ron"), Mode::ALL[b % 3]);
        let file = files.get(a % files.len().max(1)).cloned().unwrap_or(self.window.path("elsewhere/none.ron"));
        match (self.window.game.prompt(), kind % 16) {
            (Some(_), 0) => Request::Go(Go::Quit),
            (Some(_), 1) => Request::Answer(Reply::Cancel),
            (Some(Prompt::Choices(choices)), 2..15) => Request::Answer(Reply::Choice(a % choices.labels.len())),
            (Some(Prompt::Name(_)), 2..8) => Request::Answer(Reply::Choice(0)),
            (Some(Prompt::Name(prompt)), 8..15) => {
                Request::Answer(Reply::Name { name: prompt.name.clone(), pack: String::new() })
            }
            (Some(Prompt::File(_)), 2..6) => Request::Answer(Reply::Path(file)),
            (Some(Prompt::File(_)), 6..15) => {
                Request::Answer(Reply::Path(self.window.path(&format!("elsewhere/{a}.ron"))))
            }
            (_, 0) => {
                let listed = self.window.listed();
                let places = [
                    Go::Menu,
                    Go::Continue,
                    Go::Campaign,
                    Go::New,
                    Go::Quit,
                    Go::OpenFile,
                    Go::Level(listed[b % listed.len()]),
                ];
                Request::Go(places[a % places.len()])
            }
            (_, 1 | 2) => Request::Go(Go::Switch([Mode::Play, Mode::Edit, Mode::Edit, mode][a % 4])),
            (_, 3) => Request::Files(FileRequest::Open(
                if b % 5 == 0 { self.window.path(FOLDERS[a % 2]) } else { file },
                mode,
            )),
            (_, 4) => match a % 6 {
                0 => Request::Files(FileRequest::Rename(file, ["a", "b", "x"][b % 3].into())),
                1 => Request::Files(FileRequest::Duplicate(file)),
                2 => Request::Files(FileRequest::Delete(file)),
                3 => Request::Files(FileRequest::Move(file, if b % 2 == 0 { 1 } else { -1 })),
                4 => Request::Set(Setting::Volume(b as u8)),
                _ => Request::Generated(self.fresh_level()),
            },
            (_, 5) if a % 2 == 0 => {
                let pasted = self.fresh_level();
                self.pasted.push(pasted.clone());
                Request::Open(Ok(Loaded::pasted(ron_text(&pasted)).unwrap()), mode)
            }
            (_, 5 | 6) => Request::CheckFile,
            _ if self.window.game.mode() == Mode::Play => {
                let (east, south) = (Play::Move(Direction::East), Play::Move(Direction::South));
                let requests =
                    [east, east, east, south, Play::Undo, Play::Restart, Play::Hint, Play::Onward, Play::Skip];
                Request::Play(requests[a % requests.len()])
            }
            _ => {
                let paint = [Edit::Point(crate::dungeon::Cell::new(0, 1, (b % 2) as u32)), Edit::ToggleRock];
                let others = [
                    Edit::Save,
                    Edit::Save,
                    Edit::SaveAs,
                    Edit::Undo,
                    Edit::Redo,
                    Edit::Export { judge: false, to_file: true },
                ];
                Request::Edit(others.get(a % 10).map_or(paint.into(), |&other| vec![other]))
            }
        }
    }

    fn send(&mut self, request: Request) {
        let (saved, copies, unsaved) = (self.saved(), self.copies(), self.unsaved());
        let before = ron_text(self.window.game.open().draft.level());
        let (asked, answer) = match (&request, self.window.game.prompt()) {
            (Request::Answer(Reply::Choice(choice)), Some(Prompt::Choices(choices))) => {
                (choices.title.to_string(), choices.labels[*choice].to_string())
            }
            (Request::Answer(Reply::Path(_)), Some(Prompt::File(FilePrompt::Save(..)))) => {
                (String::new(), "Replace".into())
            }
            _ => (String::new(), String::new()),
        };
        let answer = answer.as_str();
        self.window.effects.clear();
        self.window.send(request);

        let (saved_now, copies_now, level) =
            (self.saved(), self.copies(), self.window.game.open().draft.level().clone());
        for gone in saved.difference(&saved_now) {
            let was_seen = self.window.was_told("Saved") && self.seen.iter().any(|seen| ron_text(seen) == *gone);
            assert!(was_seen || ["Save anyway", "Delete", "Replace"].contains(&answer), "a file was lost: {gone}");
        }
        assert_eq!(fs::read_to_string(self.window.path(BYSTANDER)).unwrap(), "Buy milk");
        for gone in copies.difference(&copies_now).filter(|&gone| *gone != before && *gone != ron_text(&level)) {
            assert!(asked.starts_with("Recover") && answer == "Discard", "another window's copy was lost: {gone}");
        }
        let has_quit = self.window.effects.contains(&Effect::Quit);
        let (has_opened, has_reloaded) =
            (self.window.effects.contains(&Effect::LevelOpened), self.window.was_told("Reloaded"));
        if let Some(unsaved) = unsaved.filter(|_| has_opened || has_quit || has_reloaded) {
            assert!(
                saved_now.contains(&unsaved) || ["Discard", "Reload"].contains(&answer),
                "a draft was lost: {unsaved}"
            );
        }

        if has_opened {
            let is_recovered = copies.contains(&ron_text(&level)) && self.window.game.open().has_unsaved_work();
            let is_pasted = self.pasted.last() == Some(&level) && self.window.game.open().as_pasted.is_some();
            self.stored_as = Some(level.clone()).filter(|_| !is_recovered && !is_pasted);
            self.seen.clear();
            // A recovered draft may replace the file that it came from, which has a test of its own.
            let came_from = self
                .window
                .game
                .open()
                .file()
                .filter(|file| is_recovered && file.overwrite() == crate::store::Overwrite::Harmless);
            self.seen.extend(came_from.and_then(|file| read_level(&file.path)));
        } else if has_reloaded || self.window.was_told("Saved") {
            self.stored_as = Some(level.clone());
        }
        let is_loose = self.window.game.open().origin == crate::store::Origin::Loose;
        if is_loose && has_opened && self.pasted.last() == Some(&level) && !copies.contains(&ron_text(&level)) {
            assert!(!copies_now.contains(&ron_text(&level)), "a maze that was only pasted became unsaved work");
        }
        self.seen.push(level);
        self.follow_run(has_opened);
        if has_quit {
            self.stored_as = self.seen.pop();
            self.crash(None);
        }
    }

    fn follow_run(&mut self, has_opened: bool) {
        let game = &self.window.game;
        let Some(attempt) = game
            .open()
            .attempt
            .as_ref()
            .filter(|attempt| attempt.purpose == Purpose::Play && game.mode() == Mode::Play)
        else {
            return;
        };
        let (level, moves) = (fingerprint(attempt.run.dungeon().level()), self.window.moves());
        self.played.insert(level.clone(), attempt.run.dungeon().level().clone());
        if self.rival_runs.get(&level) == Some(&moves) {
            // This window has taken the other one's run over.
            self.rival_runs.remove(&level);
        } else if has_opened && !self.shared_levels.contains(&level) {
            assert_eq!(moves, self.runs.get(&level).cloned().unwrap_or_default(), "a run was not resumed");
        }
        if attempt.run.escaped().is_some() {
            self.escapes
                .entry(level.clone())
                .and_modify(|best| *best = attempt.run.minutes().min(*best))
                .or_insert(attempt.run.minutes());
            self.runs.remove(&level);
        } else {
            self.runs.insert(level, moves);
        }
    }

    fn crash(&mut self, start_on: Option<(PathBuf, Mode)>) {
        let is_only_pasted = |text: &String| self.pasted.iter().any(|pasted| ron_text(pasted) == *text);
        let unsaved = self.unsaved().filter(|text| !is_only_pasted(text));
        self.window.crash();
        assert!(unsaved.is_none_or(|unsaved| self.copies().contains(&unsaved)), "a crash lost the draft");
        let progress = self.window.game.progress();
        for (level, moves) in &self.runs {
            assert!(moves.is_empty() || self.kept_moves(level).contains(moves), "a run was lost");
        }
        for (level, moves) in &self.rival_runs {
            assert!(self.kept_moves(level).contains(moves), "another window's run was lost");
        }
        for (level, &best) in &self.escapes {
            assert_eq!(
                progress.award(level, best).map(|award| award.medal),
                Some(crate::run::Medal::Gold),
                "a medal was lost"
            );
        }
        self.stored_as = Some(self.window.game.level().clone());
        let (path, mode) = start_on.unzip();
        let loaded = path.as_ref().map(|path| Loaded::from_path(path, &ReadOptions::default()));
        self.send(Request::Start(path, loaded, mode.unwrap_or_default()));
    }

    fn act(&mut self, [kind, a, b]: [usize; 3]) {
        let files = self.files_in(&FOLDERS, "ron");
        let file = files.get(a % files.len().max(1)).cloned();
        match (kind % 19, file) {
            (16, file) if b % 2 == 0 => self.crash(file.filter(|_| b % 4 == 0).map(|file| (file, Mode::ALL[b % 3]))),
            (16, _) if b % 6 == 1 => self.play_in_a_rival_window(),
            (16, _) if b % 6 == 3 => self.copy_code_of_open_file(),
            (17, Some(file)) if b % 7 == 0 => fs::remove_file(file).unwrap(),
            (17 | 18, file) => {
                let file = self.window.game.open().file().map(|open| open.path.clone()).filter(|_| b % 2 == 0).or(file);
                let text = ron_text(&self.fresh_level());
                file.into_iter().for_each(|file| fs::write(file, [&text, &text[..text.len() - 3]][b % 3 / 2]).unwrap());
            }
            (kind, _) => {
                let request = self.request([kind, a, b]);
                self.send(request);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 300, ..seeded(60) })]

    #[test]
    fn no_saved_content_draft_medal_or_run_disappears_unasked(
        acts in prop::collection::vec([0..1000usize, 0..1000usize, 0..1000usize], 0..300),
    ) {
        let mut trial = Trial::new();
        acts.into_iter().for_each(|act| trial.act(act));
        trial.crash(None);
    }
}
