//! A copy of unsaved work, kept where the next start will find it.
//!
//! Each window has a file of its own and holds a lock beside it. The system frees the lock when the
//! process ends, however it ends, so a copy whose lock is free is one that nobody is working on.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

use super::{
    LevelFile,
    safe_file::{set_aside, write_with_folder},
};
use crate::{
    dungeon::Level,
    formats::{Input, Reader, ron_text},
    say::{self, Message},
};

const VERSION: u32 = 1;
/// The least time between two writes.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recovery")]
struct RecoveryFile {
    version: u32,
    /// Where the draft was last saved.
    file: Option<String>,
    /// The FNV-1a hash of what that file held then. Without it, whatever the file holds now is foreign.
    #[serde(default)]
    file_hash: Option<u64>,
    /// The text of a level file.
    level: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unsaved {
    pub level: Level,
    pub file: Option<LevelFile>,
}

#[derive(Default)]
struct Mailbox {
    /// What the copy should hold next. `Some(None)` removes it.
    next: Option<Option<Unsaved>>,
    failure: Option<io::Error>,
}

struct Shared {
    path: PathBuf,
    mailbox: Mutex<Mailbox>,
    /// This window's lock, taken at the first write. Holding the mutex also keeps writes in order.
    claim: Mutex<Option<File>>,
}

/// Writes this window's copy in the background.
#[derive(Clone)]
pub(crate) struct Recovery {
    shared: Arc<Shared>,
    wake: mpsc::SyncSender<()>,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Recovery {
    pub fn new(folder: &Path) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = folder.join(format!("draft-{now}-{}.ron", std::process::id()));
        let shared = Arc::new(Shared { path, mailbox: Mutex::default(), claim: Mutex::default() });
        let (wake, woken) = mpsc::sync_channel(1);
        let writer = Arc::downgrade(&shared);
        std::thread::spawn(move || {
            for () in woken {
                writer.upgrade().inspect(|shared| shared.flush());
                std::thread::sleep(PAUSE);
            }
        });
        Self { shared, wake }
    }

    /// Keeps a copy of `unsaved`, or removes the copy when nothing is unsaved.
    pub fn keep(&self, unsaved: Option<Unsaved>) {
        lock(&self.shared.mailbox).next = Some(unsaved);
        let _ = self.wake.try_send(());
    }

    /// Does now whatever is waiting. Returns whether the copy is up to date.
    pub fn flush(&self) -> bool {
        self.shared.flush();
        lock(&self.shared.mailbox).failure.is_none()
    }

    /// As [`Self::flush`], but gives up rather than wait for a lock that the panicking thread may hold.
    pub fn flush_after_panic(&self) {
        let (shared, (done, finished)) = (self.shared.clone(), mpsc::channel());
        std::thread::spawn(move || {
            shared.flush();
            done.send(())
        });
        let _ = finished.recv_timeout(Duration::from_secs(5));
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        lock(&self.shared.mailbox).failure.take()
    }
}

impl Shared {
    fn flush(&self) {
        let mut claim = lock(&self.claim);
        let Some(next) = lock(&self.mailbox).next.take() else { return };
        let outcome = match next {
            Some(unsaved) => self.write(&unsaved, &mut claim),
            None => claim.take().map_or(Ok(()), |_| remove(&self.path)),
        };
        lock(&self.mailbox).failure = outcome.err();
    }

    fn write(&self, unsaved: &Unsaved, claim: &mut Option<File>) -> io::Result<()> {
        if claim.is_none() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            *claim = take_lock(&self.path)?;
        }
        let file = unsaved.file.as_ref().and_then(|file| file.path.to_str()).map(String::from);
        let file_hash = unsaved.file.as_ref().and_then(|file| file.known);
        let contents = RecoveryFile { version: VERSION, file, file_hash, level: ron_text(&unsaved.level) };
        write_with_folder(&self.path, super::stored::pretty(&contents)?.as_bytes())
    }
}

/// `None` if another window holds it. Where files cannot be locked at all, the copy is kept without.
fn take_lock(copy: &Path) -> io::Result<Option<File>> {
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().create(true).write(true).truncate(false).open(copy.with_extension("lock"))?;
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

fn remove(copy: &Path) -> io::Result<()> {
    let _ = fs::remove_file(copy.with_extension("lock"));
    fs::remove_file(copy).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// A copy left by a window that is gone. Nobody else is offered it while this exists.
#[derive(Debug)]
pub(crate) struct Orphan {
    pub unsaved: Unsaved,
    path: PathBuf,
    _claim: File,
}

/// The copies that no window is working on, the newest first, each with its lock.
fn abandoned_copies(folder: &Path) -> impl Iterator<Item = (PathBuf, File)> {
    let files = super::level_folder::files_in(folder).unwrap_or_default().into_iter().rev();
    let copies = files.filter(|path| path.extension().is_some_and(|end| end == "ron"));
    copies.filter_map(|path| take_lock(&path).ok()?.map(|claim| (path, claim)))
}

impl Orphan {
    /// The newest that can be read.
    pub fn newest(folder: &Path) -> Option<Self> {
        abandoned_copies(folder).find_map(|(path, _claim)| Some(Self { unsaved: read(&path)?, path, _claim }))
    }

    /// Sets aside the copies that are damaged, leaves a newer release's alone, and returns a notice for each.
    pub fn report_unreadable(folder: &Path) -> Vec<Message> {
        let report = |(path, _claim): (PathBuf, File)| {
            if fs::read(&path).is_ok_and(|bytes| super::stored::is_newer(&bytes, VERSION)) {
                return say::notices::newer_work(path.display());
            }
            let _ = fs::remove_file(path.with_extension("lock"));
            let kept = set_aside(&path).unwrap_or(path);
            say::notices::damaged_copy(kept.display())
        };
        abandoned_copies(folder).filter(|(path, _)| read(path).is_none()).map(report).collect()
    }

    pub fn written(&self) -> Option<SystemTime> {
        super::stamp(&self.path)?.1
    }

    pub fn discard(self) -> io::Result<()> {
        remove(&self.path)
    }
}

fn read(path: &Path) -> Option<Unsaved> {
    let contents: RecoveryFile = ron::from_str(&fs::read_to_string(path).ok()?).ok()?;
    let level = Reader::only_level(Input::memory(contents.level), None).ok().filter(|_| contents.version <= VERSION)?;
    let mut file = contents.file.map(|path| LevelFile::at(Path::new(&path)));
    for file in file.iter_mut() {
        file.known = contents.file_hash;
    }
    Some(Unsaved { level, file })
}

#[cfg(test)]
impl Recovery {
    /// Frees the lock, as the system does when a process dies.
    pub fn crash(&self) {
        lock(&self.shared.claim).take().inspect(|claim| claim.unlock().unwrap());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    fn window_with(folder: &Path, picture: &str) -> Recovery {
        let recovery = Recovery::new(folder);
        recovery.keep(Some(Unsaved { level: level(picture), file: Some("mine.ron".into()) }));
        assert!(recovery.flush());
        recovery
    }

    #[test]
    fn two_windows_keep_their_own_copies_and_only_a_dead_ones_is_offered() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["S.", ".E"].map(|picture| window_with(folder.path(), picture));
        assert!(Orphan::newest(folder.path()).is_none());
        first.crash();
        let orphan = Orphan::newest(folder.path()).unwrap();
        assert_eq!(orphan.unsaved, Unsaved { level: level("S."), file: Some("mine.ron".into()) });
        orphan.discard().unwrap();
        second.keep(None);
        second.flush();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_copy_that_cannot_be_written_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let recovery = Recovery::new(&file.path().join("recovery"));
        recovery.keep(Some(Unsaved { level: level("SE"), file: None }));
        assert!(!recovery.flush() && recovery.take_failure().is_some());
    }
}
