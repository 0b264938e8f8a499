//! The runs that were left unfinished. Each is a small file in a folder for its level, so that keeping a move costs
//! the same however many there are.
//!
//! A run is the list of its actions, which only ever grows. So one run replaces another only if it begins with all of
//! it, and two windows on one level keep a run each.

use std::{
    collections::{BTreeMap, VecDeque},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{
    PlayerProgress, Stored,
    player_progress::PausedRun,
    recovery::lock,
    safe_file::{set_aside, write_safely},
    stored::{is_newer, pretty},
};
use crate::{
    dungeon::Level,
    formats::{describe_io, ron_text},
    run::RunAction,
    say::{self, Message},
};

const VERSION: u32 = 1;
const LEVEL_FILE: &str = "level.ron";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Run")]
pub(crate) struct KeptRun {
    version: u32,
    pub title: String,
    pub fingerprint: String,
    /// The file or folder that it was opened from.
    pub path: Option<PathBuf>,
    /// In microseconds since 1970.
    kept_at: u64,
    /// In the letters of [`RunAction`].
    pub actions: String,
}

impl KeptRun {
    pub fn new(title: String, fingerprint: String, path: Option<PathBuf>, actions: &[RunAction]) -> Self {
        let kept_at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self { version: VERSION, title, fingerprint, path, kept_at, actions: RunAction::spell(actions) }
    }

    fn goes_on_from(&self, earlier: &Self) -> bool {
        self.actions.starts_with(&earlier.actions)
    }
}

/// A copy of a level, for when no file holds it.
enum LevelCopy {
    Unwritten(Level),
    Text(String),
}

enum RunWrite {
    Keep(KeptRun, Option<LevelCopy>),
    /// The run has escaped, or is back at its start.
    End(KeptRun),
}

#[derive(Default)]
struct Outbox {
    /// A change stays here until it has been written.
    waiting: VecDeque<Arc<RunWrite>>,
    failure: Option<io::Error>,
}

struct Shared {
    folder: PathBuf,
    outbox: Mutex<Outbox>,
    /// Held while changes are written, which keeps them in order.
    writing: Mutex<()>,
}

pub(crate) struct KeptRuns {
    /// By each level's fingerprint.
    runs: BTreeMap<String, Vec<KeptRun>>,
    shared: Arc<Shared>,
    wake: mpsc::SyncSender<()>,
    notices: Vec<Message>,
    has_told_of_failure: bool,
}

impl KeptRuns {
    pub fn load(folder: PathBuf) -> Self {
        let mut notices = Vec::new();
        let mut runs = BTreeMap::<_, Vec<_>>::new();
        for level in fs::read_dir(&folder).into_iter().flatten().flatten() {
            for (_, run) in read_folder(&level.path(), &mut notices) {
                runs.entry(run.fingerprint.clone()).or_default().push(run);
            }
        }
        let shared = Arc::new(Shared { folder, outbox: Mutex::default(), writing: Mutex::default() });
        let (wake, woken) = mpsc::sync_channel(1);
        let writer = Arc::downgrade(&shared);
        std::thread::spawn(move || {
            for () in woken {
                if let Some(shared) = writer.upgrade() {
                    shared.flush();
                }
            }
        });
        Self { runs, shared, wake, notices, has_told_of_failure: false }
    }

    /// Takes over the runs that versions 1 and 2 of the progress file hold. They leave it only once they are safe here.
    pub fn take_over(&mut self, progress: &mut Stored<PlayerProgress>) {
        let old: Vec<PausedRun> = progress.get().runs_in_order().cloned().collect();
        if old.is_empty() {
            return;
        }
        for (later, PausedRun { title, fingerprint, path, level, moves, assisted }) in (0..).zip(old) {
            let mut run = KeptRun::new(title, fingerprint, path, if assisted { &[RunAction::Help] } else { &[] });
            run.actions += &moves;
            run.kept_at += later;
            self.change(RunWrite::Keep(run, level.map(LevelCopy::Text)));
        }
        if self.flush() {
            progress.update(PlayerProgress::clear_runs);
            progress.flush();
        }
    }

    pub fn latest(&self) -> Option<&KeptRun> {
        self.runs.values().flatten().max_by_key(|run| run.kept_at)
    }

    /// The run that goes on in a level. Of several, it is the one with most done in it.
    pub fn run_in(&self, fingerprint: &str) -> Option<&KeptRun> {
        self.runs.get(fingerprint)?.iter().max_by_key(|run| run.actions.len())
    }

    /// Takes in what another window has kept of a level, unless that would lose what this one could not write.
    pub fn reload(&mut self, fingerprint: &str) {
        let is_written = lock(&self.shared.outbox).waiting.iter().all(|change| change.run().fingerprint != fingerprint);
        if is_written {
            let stored = read_folder(&self.shared.folder_of(fingerprint), &mut self.notices);
            self.runs.insert(fingerprint.into(), stored.into_iter().map(|(_, run)| run).collect());
        }
    }

    pub fn level_text(&self, fingerprint: &str) -> Option<String> {
        self.flush();
        let unwritten = lock(&self.shared.outbox).waiting.iter().find_map(|change| match &**change {
            RunWrite::Keep(run, Some(level)) if run.fingerprint == fingerprint => Some(level.text()),
            _ => None,
        });
        unwritten.or_else(|| fs::read_to_string(self.shared.folder_of(fingerprint).join(LEVEL_FILE)).ok())
    }

    pub fn keep(&mut self, run: KeptRun, level: Option<Level>) {
        self.change(RunWrite::Keep(run, level.map(LevelCopy::Unwritten)));
    }

    pub fn end(&mut self, run: KeptRun) {
        self.change(RunWrite::End(run));
    }

    /// For when files or folders have been renamed.
    pub fn change_paths(&mut self, follow: impl Fn(&mut PathBuf)) {
        let with_paths: Vec<KeptRun> = self.runs.values().flatten().filter(|run| run.path.is_some()).cloned().collect();
        for before in with_paths {
            let mut run = before.clone();
            if let Some(path) = &mut run.path {
                follow(path);
            }
            if run != before {
                self.keep(run, None);
            }
        }
    }

    fn change(&mut self, change: RunWrite) {
        let run = change.run();
        let own = self.runs.entry(run.fingerprint.clone()).or_default();
        own.retain(|earlier| !run.goes_on_from(earlier));
        if matches!(change, RunWrite::Keep(..)) {
            own.push(run.clone());
        }
        lock(&self.shared.outbox).waiting.push_back(Arc::new(change));
        let _ = self.wake.try_send(());
    }

    /// Writes now whatever is waiting. Returns whether all of it was written.
    pub fn flush(&self) -> bool {
        self.shared.flush()
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        if let Some(error) = lock(&self.shared.outbox).failure.take()
            && !std::mem::replace(&mut self.has_told_of_failure, true)
        {
            let folder = self.shared.folder.display();
            self.notices.push(say::notices::run_cannot_be_saved(folder, describe_io(&error)));
        }
        std::mem::take(&mut self.notices)
    }
}

impl Drop for KeptRuns {
    fn drop(&mut self) {
        self.flush();
    }
}

impl RunWrite {
    fn run(&self) -> &KeptRun {
        let (Self::Keep(run, _) | Self::End(run)) = self;
        run
    }
}

impl LevelCopy {
    fn text(&self) -> String {
        match self {
            Self::Unwritten(level) => ron_text(level),
            Self::Text(text) => text.clone(),
        }
    }
}

impl Shared {
    fn folder_of(&self, fingerprint: &str) -> PathBuf {
        // A fingerprint that was read from a file could name any path.
        self.folder.join(fingerprint.replace(|c: char| !c.is_ascii_alphanumeric(), "-"))
    }

    /// A change that cannot be written waits for the next try.
    fn flush(&self) -> bool {
        let _writing = lock(&self.writing);
        loop {
            let Some(change) = lock(&self.outbox).waiting.front().cloned() else { return true };
            if let Err(error) = self.write(&change) {
                lock(&self.outbox).failure = Some(error);
                return false;
            }
            lock(&self.outbox).waiting.pop_front();
        }
    }

    fn write(&self, change: &RunWrite) -> io::Result<()> {
        let run = change.run();
        let folder = self.folder_of(&run.fingerprint);
        fs::create_dir_all(&self.folder)?;
        // Another window must not write between the reading and the writing. Not every file system has locks.
        let turn = File::create(self.folder.join(".lock"))?;
        let _ = turn.lock();
        let stored = read_folder(&folder, &mut Vec::new());
        let mut outdated: Vec<&PathBuf> =
            stored.iter().filter(|(_, old)| run.goes_on_from(old)).map(|(path, _)| path).collect();
        if let RunWrite::Keep(_, level) = change {
            fs::create_dir_all(&folder)?;
            if let Some(level) = level
                && !folder.join(LEVEL_FILE).exists()
            {
                write_safely(&folder.join(LEVEL_FILE), level.text().as_bytes())?;
            }
            let path =
                outdated.pop().cloned().unwrap_or_else(|| super::level_folder::free_name(&folder.join("run.ron")));
            write_safely(&path, pretty(run)?.as_bytes())?;
        }
        for path in outdated {
            fs::remove_file(path)?;
        }
        let is_only_a_level =
            |mut files: fs::ReadDir| files.all(|file| file.is_ok_and(|file| file.file_name() == LEVEL_FILE));
        if fs::read_dir(&folder).is_ok_and(is_only_a_level) {
            fs::remove_dir_all(&folder)?;
        }
        Ok(())
    }
}

/// A damaged file is set aside, and a newer release's is left alone.
fn read_folder(folder: &Path, notices: &mut Vec<Message>) -> Vec<(PathBuf, KeptRun)> {
    let mut runs = Vec::new();
    for path in super::level_folder::files_in(folder).unwrap_or_default() {
        let is_a_run = path.extension().is_some_and(|end| end == "ron") && !path.ends_with(LEVEL_FILE);
        let Some(bytes) = is_a_run.then(|| fs::read(&path).ok()).flatten() else { continue };
        if is_newer(&bytes, VERSION) {
            notices.push(say::notices::newer_run(path.display()));
            continue;
        }
        match ron::de::from_bytes::<KeptRun>(&bytes) {
            Ok(run) if RunAction::read_all(&run.actions).is_some() => runs.push((path, run)),
            _ => {
                let aside = set_aside(&path).unwrap_or(path);
                notices.push(say::notices::damaged_run(aside.display()));
            }
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    fn run(level: &str, letters: &str) -> KeptRun {
        KeptRun::new("Hall".into(), level.into(), None, &RunAction::read_all(letters).unwrap())
    }

    #[test]
    fn a_move_rewrites_only_its_own_run_and_an_end_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut runs = KeptRuns::load(folder.path().into());
        runs.keep(run("a", "E"), Some(level("S.E")));
        runs.keep(run("b", "E"), Some(level("S..E")));
        runs.flush();
        let others = ["a/run.ron", "a/level.ron", "b/level.ron"].map(|name| folder.path().join(name));
        for other in &others {
            fs::write(other, "untouched").unwrap();
        }
        runs.keep(run("b", "EzE"), Some(level("S..E")));
        runs.flush();
        assert_eq!(others.map(|other| fs::read_to_string(other).unwrap()), ["untouched"; 3]);
        assert!(fs::read_to_string(folder.path().join("b/run.ron")).unwrap().contains("EzE"));
        runs.end(run("b", "EzEEE"));
        runs.flush();
        assert!(!folder.path().join("b").exists());
    }

    #[test]
    fn a_damaged_run_is_set_aside_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("a")).unwrap();
        fs::write(folder.path().join("a/run.ron"), "(version: 2, moves: 7)").unwrap();
        fs::write(folder.path().join("a/run-2.ron"), "(version: 1, tit").unwrap();
        let mut runs = KeptRuns::load(folder.path().into());
        runs.keep(run("a", "E"), None);
        runs.end(run("a", "EE"));
        runs.flush();
        assert_eq!((runs.take_notices().len(), fs::read_dir(folder.path().join("a")).unwrap().count()), (2, 2));
    }

    #[test]
    fn a_run_that_cannot_be_written_gives_one_notice_and_still_goes_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut runs = KeptRuns::load(file.path().join("runs"));
        runs.keep(run("a", "E"), Some(level("S.E")));
        assert!(!runs.flush());
        runs.reload("a");
        assert_eq!((runs.take_notices().len(), runs.run_in("a").unwrap().actions.as_str()), (1, "E"));
        assert!(runs.level_text("a").unwrap().contains("S.E") && runs.take_notices().is_empty());
    }
}
