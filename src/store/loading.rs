//! Reads a file, a folder or pasted text into a pack.

use std::path::Path;

use super::{
    Entry, LevelFile, Origin, Pack, Reading,
    level_folder::{files_in, stem},
    stamp,
};
use crate::{
    dungeon::{Dungeon, Fault, Level},
    formats::{Diagnostic, Format, Found, Input, ReadOptions, Reader, Severity, code_given_as, printable},
    say::{self, Message},
};

/// A pack is held in memory, so reading stops at either of these.
const MOST_ENTRIES: usize = 1000;
const MOST_CELLS: usize = 1 << 26;

/// A pack of at least one level, and what there is to tell of reading it.
#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub pack: Pack,
    pub warnings: Vec<Message>,
    /// Why the first level cannot be played, if it is unfinished.
    pub fault: Option<Unplayable>,
    /// How the first level was read, if that was inferred or has left it without an end.
    pub reading: Option<Box<Reading>>,
    /// The user has changed how it was read, so it is their work.
    pub is_corrected: bool,
    /// If the first level came in a run code, a letter for each thing that was done in it.
    pub actions: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Unplayable {
    /// The first fault, in full.
    pub report: String,
    /// The first fault that lies in one tile.
    pub faulty_tile: Option<Diagnostic>,
    pub only_lacks_ends: bool,
}

impl Unplayable {
    fn of(found: &Found, shown: &str) -> Option<Self> {
        if let Some(doubt) = found.drawing.as_ref().and_then(|drawing| drawing.doubt.as_ref()) {
            return Some(Self {
                report: doubt.render(shown),
                faulty_tile: Some(doubt.clone()),
                only_lacks_ends: false,
            });
        }
        let faults = Dungeon::new(found.level.clone()).err()?;
        Some(Self {
            report: found.explain(faults[0]).render(shown),
            faulty_tile: faults.iter().find(|fault| fault.cell().is_some()).map(|&fault| found.explain(fault)),
            only_lacks_ends: faults.iter().all(|fault| matches!(fault, Fault::NoStart | Fault::NoExit)),
        })
    }
}

impl Loaded {
    /// Reads a file or a folder. The error is a full report.
    pub fn from_path(path: &Path, options: &ReadOptions) -> Result<Self, String> {
        if let Some(code) = code_given_as(path) {
            return Self::from_memory(code.as_bytes(), options).map_err(|error| error.render("<code>"));
        }
        let shown = path.display().to_string();
        let mut loaded = Self::named(&stem(path));
        loaded.pack.path = std::path::absolute(path).ok();
        if !path.is_dir() {
            loaded.add_file(path, options).map_err(|error| error.render(&shown))?;
            return Ok(loaded);
        }
        for file in files_in(path).map_err(|error| Diagnostic::unreadable(&error).render(&shown))? {
            if loaded.is_full() {
                loaded.warn_of_the_rest();
                break;
            } else if let Err(error) = loaded.add_file(&file, options) {
                loaded.warnings.push(say::notices::left_out(stem(&file), error));
            }
        }
        if loaded.pack.entries.is_empty() {
            return Err(Diagnostic::error("the folder holds no level", "open a folder of level files").render(&shown));
        }
        Ok(loaded)
    }

    /// Text, or a picture from the clipboard.
    pub fn pasted(text: impl AsRef<[u8]>) -> Result<Self, Diagnostic> {
        Self::from_memory(text.as_ref(), &ReadOptions::default().for_window())
    }

    fn from_memory(text: &[u8], options: &ReadOptions) -> Result<Self, Diagnostic> {
        let mut loaded = Self::named(say::common::pasted_maze());
        let reader = Reader::new(Input::memory(text), options)?;
        loaded.add_levels(reader, say::common::pasted_maze(), "the pasted text", &Origin::Loose)?;
        Ok(loaded)
    }

    fn named(name: &str) -> Self {
        Self {
            pack: Pack { name: name.to_owned(), path: None, entries: Vec::new(), is_received: false },
            warnings: Vec::new(),
            fault: None,
            reading: None,
            is_corrected: false,
            actions: None,
        }
    }

    /// Once the user has seen the reading. One that they changed is no longer the file's, and so stands alone.
    pub fn read_as(mut self, reading: &Reading) -> Self {
        if reading.changes > 0 || reading.doubt().is_some() {
            let name = self.pack.entries.swap_remove(0).title;
            self.pack.entries = vec![Entry::new(Level { name, ..reading.level().clone() }, Origin::Loose)];
            self.warnings.clear();
            self.fault = None;
            self.is_corrected = reading.changes > 0;
        }
        Self { reading: None, ..self }
    }

    fn is_full(&self) -> bool {
        let entries = &self.pack.entries;
        entries.len() >= MOST_ENTRIES
            || entries.iter().map(|entry| entry.level.size().cells()).sum::<usize>() > MOST_CELLS
    }

    fn warn_of_the_rest(&mut self) {
        let warning = say::notices::only_the_first(self.pack.entries.len());
        self.warnings.extend(Some(warning).filter(|warning| !self.warnings.contains(warning)));
    }

    fn add_file(&mut self, path: &Path, options: &ReadOptions) -> Result<(), Diagnostic> {
        let before = stamp(path);
        let reader = Reader::new(Input::file(path)?, options)?;
        let origin = if reader.format() != Format::Ron || !options.leaves_level_alone() || !path.is_file() {
            Origin::Imported(LevelFile::at(path).path)
        } else {
            // One that changed while it was read counts as unknown.
            let file = Some(LevelFile::as_it_is(path)).filter(|_| stamp(path) == before);
            Origin::Own(file.unwrap_or_else(|| LevelFile::at(path)))
        };
        let name =
            options.pick.filter(|pick| pick.get() > 1).map_or(stem(path), |pick| format!("{} {pick}", stem(path)));
        self.add_levels(reader, &name, &path.display().to_string(), &origin)
    }

    /// Fails only if not even the first level can be read.
    fn add_levels(&mut self, mut reader: Reader, name: &str, shown: &str, origin: &Origin) -> Result<(), Diagnostic> {
        let first = self.pack.entries.len();
        let name = &printable(reader.pack_name().unwrap_or(name));
        let is_alone = !self.pack.path.as_deref().is_some_and(Path::is_dir);
        reader.may_guess = is_alone;
        while let Some(found) = reader.next() {
            let number = self.pack.entries.len() - first + 1;
            reader.may_guess = false;
            match found {
                Ok(_) if self.is_full() => {
                    self.warn_of_the_rest();
                    break;
                }
                Ok(found) => {
                    if self.pack.entries.is_empty() {
                        self.fault = Unplayable::of(&found, shown);
                        self.actions = found.actions.clone().filter(|_| is_alone);
                        let lacks_ends = self.fault.as_ref().is_some_and(|fault| fault.only_lacks_ends);
                        let is_inferred = found
                            .drawing
                            .as_ref()
                            .is_some_and(|drawing| drawing.note().is_some() || drawing.doubt.is_some());
                        let is_foreign = is_alone && !matches!(reader.format(), Format::Ron | Format::Code);
                        self.reading = (is_foreign && (lacks_ends || is_inferred || found.seems_inverted))
                            .then(|| Reading::new(&found, reader.original.take()).into());
                    }
                    let title = match found.level.name.trim() {
                        "" if number == 1 => name.to_owned(),
                        "" => format!("{name} {number}"),
                        own => printable(own),
                    };
                    self.pack.entries.push(Entry { title, level: found.level, origin: origin.clone() });
                }
                Err(error) if number == 1 => return Err(error),
                Err(error) => self.warnings.push(say::notices::rest_left_out(number, error)),
            }
        }
        let is_news = |warning: &Diagnostic| warning.severity != Severity::Note || self.reading.is_none();
        self.warnings.extend(
            reader.take_warnings().into_iter().filter(is_news).map(|warning| format!("{name}: {warning}").into()),
        );
        if self.pack.entries.len() == first {
            return Err(Reader::no_dungeon());
        }
        if reader.format() == Format::Code && is_alone {
            let is_lone = reader.pack_name().is_none() && self.pack.entries.len() == 1;
            self.pack.name = if is_lone { &self.pack.entries[0].title } else { name }.clone();
            self.pack.is_received = true;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_folder_is_a_pack_in_the_order_of_its_file_names() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
        write("b.ron", r#"Level(name: "Named", floors: [["SE"]])"#);
        write("b.ron.bak", r#"Level(floors: [["ES"]])"#);
        write("a.in", "1 1 2\nSE\n1 1 2\nES\n");
        write("Thumbs.db", "\0");
        write("desktop.ini", "[.ShellClassInfo]");
        write("c.txt", "a shopping list");
        let loaded = Loaded::from_path(folder.path(), &ReadOptions::default()).unwrap();
        let entries = loaded.pack.entries;
        assert_eq!(entries.iter().map(|entry| entry.title.as_str()).collect::<Vec<_>>(), ["a", "a 2", "Named"]);
        assert!(matches!([&entries[0].origin, &entries[2].origin], [Origin::Imported(_), Origin::Own(_)]));
        assert!(matches!(loaded.warnings.as_slice(), [only] if only.to_string().starts_with("Left out c")));

        let second = ReadOptions { pick: 2.try_into().ok(), ..ReadOptions::default() };
        assert_eq!(Loaded::from_path(&folder.path().join("a.in"), &second).unwrap().pack.entries[0].title, "a 2");
    }

    #[test]
    fn a_folder_that_is_cut_short_says_so() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.in"), "1 1 2\nSE\n".repeat(MOST_ENTRIES)).unwrap();
        fs::write(folder.path().join("b.in"), "1 1 2\nES\n").unwrap();
        let loaded = Loaded::from_path(folder.path(), &ReadOptions::default()).unwrap();
        assert_eq!(loaded.warnings, [say::notices::only_the_first(1000u32)]);
    }
}
