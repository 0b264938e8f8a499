//! A value kept in a versioned RON file, which is never lost to damage or to an older release.

use std::{
    fs, io,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    recovery::lock,
    safe_file::{set_aside, write_with_folder},
};
use crate::{
    formats::describe_io,
    say::{self, Message},
};

pub(crate) trait Versioned: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + 'static {
    const VERSION: u32;
}

/// Reads only the version, so that a newer file is not blamed for what is unknown here.
pub(super) fn is_newer(file: &[u8], known: u32) -> bool {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    ron::de::from_bytes::<Version>(file).is_ok_and(|file| file.version > known)
}

pub(super) fn pretty(value: &impl Serialize) -> io::Result<String> {
    let config = ron::ser::PrettyConfig::new().new_line("\n");
    ron::ser::to_string_pretty(value, config).map(|text| text + "\n").map_err(io::Error::other)
}

pub(crate) struct Stored<T> {
    value: T,
    file: Arc<Mutex<StoredFile<T>>>,
    /// The thread that writes the latest change. It waits for the one before it.
    writer: Option<JoinHandle<()>>,
}

impl<T: Versioned> Stored<T> {
    pub fn load(path: PathBuf) -> Self {
        let mut file = StoredFile { value: T::default(), path: Some(path), write_failed: false, notices: Vec::new() };
        file.refresh();
        Self { value: file.value.clone(), file: Arc::new(Mutex::new(file)), writer: None }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Takes in what another window has written. A write that is under way does that too.
    pub fn reload(&mut self) {
        if self.is_written() {
            let mut file = lock(&self.file);
            file.reload();
            self.value = file.value.clone();
        }
    }

    /// The change holds at once. Another thread makes it again to the file as it is by then, and so leaves alone what
    /// another window has set.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        let file = self.file.clone();
        let earlier = self.writer.take();
        self.writer = Some(thread::spawn(move || {
            let _ = earlier.map(JoinHandle::join);
            lock(&file).update(change);
        }));
    }

    pub fn flush(&mut self) {
        if let Some(writer) = self.writer.take()
            && writer.join().is_ok()
        {
            self.value = lock(&self.file).value.clone();
        }
    }

    fn is_written(&mut self) -> bool {
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.flush();
        }
        self.writer.is_none()
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        if self.is_written() { std::mem::take(&mut lock(&self.file).notices) } else { Vec::new() }
    }
}

impl<T> Drop for Stored<T> {
    fn drop(&mut self) {
        let _ = self.writer.take().map(JoinHandle::join);
    }
}

struct StoredFile<T> {
    value: T,
    /// `None` once the file must be left alone.
    path: Option<PathBuf>,
    write_failed: bool,
    notices: Vec<Message>,
}

impl<T: Versioned> StoredFile<T> {
    /// A change that could not be written would be lost.
    fn reload(&mut self) {
        if !self.write_failed {
            self.refresh();
        }
    }

    fn update(&mut self, change: impl FnOnce(&mut T)) {
        self.reload();
        let before = self.value.clone();
        change(&mut self.value);
        let Some(path) = self.path.as_ref().filter(|_| self.value != before) else { return };
        let written = pretty(&self.value).and_then(|text| write_with_folder(path, text.as_bytes()));
        if let (Err(error), false) = (&written, self.write_failed) {
            self.notices.push(say::notices::cannot_save(path.display(), describe_io(error)));
        }
        self.write_failed = written.is_err();
    }

    fn refresh(&mut self) {
        let Some(path) = self.path.clone() else { return };
        let name = path.display();
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => return,
            Err(error) => {
                return self.leave_alone(say::notices::file_is_unreadable(name, describe_io(&error)));
            }
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if is_newer(bytes, T::VERSION) {
            return self.leave_alone(say::notices::file_is_newer(name));
        }
        let Err(damage) = ron::de::from_bytes(bytes).map(|value| self.value = value) else { return };
        match set_aside(&path) {
            Some(aside) => {
                self.notices.push(say::notices::file_was_set_aside(name, damage.to_string(), aside.display()))
            }
            None => self.leave_alone(say::notices::file_is_damaged(name, damage.to_string())),
        }
    }

    fn leave_alone(&mut self, reason: Message) {
        self.path = None;
        self.notices.push(reason);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Settings, safe_file::with_suffix};

    fn louder(stored: &mut Stored<Settings>) {
        stored.update(|settings| settings.volume = 99);
        stored.flush();
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Stored::<Settings>::load(folder.path().join("new/settings.ron"));
        let (mut first, mut second) = (load(), load());
        louder(&mut first);
        second.update(|settings| settings.fullscreen = true);
        second.flush();
        assert_eq!((load().get().volume, load().get().fullscreen, load().take_notices().len()), (99, true, 0));
    }

    #[test]
    fn a_damaged_file_is_set_aside_with_a_notice() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.ron");
        fs::write(&path, "(version: 1, volu").unwrap();
        let mut stored = Stored::<Settings>::load(path.clone());
        louder(&mut stored);
        assert_eq!(stored.take_notices().len(), 1);
        assert_eq!(fs::read_to_string(with_suffix(&path, ".damaged-1")).unwrap(), "(version: 1, volu");
        assert_eq!(Stored::<Settings>::load(path).get().volume, 99);
    }

    #[test]
    fn a_newer_releases_file_is_left_in_place() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "(version: 2, volume: Loud)").unwrap();
        let mut stored = Stored::<Settings>::load(file.path().into());
        louder(&mut stored);
        assert!(stored.take_notices()[0].to_string().contains("newer") && stored.get().volume == 99);
        assert_eq!(fs::read_to_string(&file).unwrap(), "(version: 2, volume: Loud)");
    }

    #[test]
    fn a_folder_that_cannot_be_written_gives_one_notice_and_the_change_holds() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut stored = Stored::<Settings>::load(file.path().join("settings.ron"));
        louder(&mut stored);
        stored.update(|settings| settings.fullscreen = true);
        stored.flush();
        assert_eq!((stored.take_notices().len(), stored.get().volume), (1, 99));
    }
}
