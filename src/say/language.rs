//! The languages, which are the folders of `assets/text`, and the one that is in use.

use std::{
    collections::HashMap,
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

static TEXT: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
const ENGLISH: &str = "en";

/// English is the first.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language =
        |folder: &'static Dir| Some(Language { code: folder.path().to_str()?, folder, files: OnceLock::new() });
    let mut languages = Vec::from_iter(TEXT.dirs().filter_map(language));
    languages.sort_by_key(|language| (!language.is_english(), language.code));
    languages
});
/// The command line never changes it, and so speaks English.
static IN_USE: AtomicUsize = AtomicUsize::new(0);

#[cfg(test)]
thread_local! {
    /// Tests run side by side, so each has a language of its own.
    static IN_TEST: std::cell::Cell<Option<&'static Language>> = const { std::cell::Cell::new(None) };
}

pub(crate) struct Language {
    /// Its folder's name, such as `ru`.
    pub code: &'static str,
    pub(super) folder: &'static Dir<'static>,
    /// By name. They are read when the language is first used.
    files: OnceLock<HashMap<&'static str, FluentFile>>,
}

struct FluentFile {
    bundle: FluentBundle<FluentResource>,
    /// The messages that have no arguments, by key.
    fixed: HashMap<&'static str, String>,
}

impl Language {
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn current() -> &'static Self {
        #[cfg(test)]
        if let Some(language) = IN_TEST.get() {
            return language;
        }
        &LANGUAGES[IN_USE.load(Relaxed)]
    }

    /// It takes a whole locale too, such as `ru-RU` or `zh_CN.UTF-8`.
    pub fn named(locale: &str) -> Option<&'static Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// `UNDERCROFT_LANGUAGE` comes first, then what was chosen in the settings, and then the system's languages.
    pub fn at_start(chosen: Option<&str>) -> Result<&'static Self, String> {
        if let Some(asked) = std::env::var_os("UNDERCROFT_LANGUAGE").filter(|asked| !asked.is_empty()) {
            let asked = asked.to_string_lossy();
            return Self::named(&asked).ok_or(asked.into());
        }
        let of_the_system = || sys_locale::get_locales().find_map(|locale| Self::named(&locale));
        Ok(chosen.and_then(Self::named).or_else(of_the_system).unwrap_or(&LANGUAGES[0]))
    }

    pub fn put_in_use(&self) {
        IN_USE.store(LANGUAGES.iter().position(|language| language.code == self.code).unwrap_or(0), Relaxed);
    }

    #[cfg(test)]
    pub fn use_in_this_test(&'static self) {
        IN_TEST.set(Some(self));
    }

    pub fn is_english(&self) -> bool {
        self.code == ENGLISH
    }

    /// What it calls itself.
    pub fn name(&'static self) -> &'static str {
        // A menu names every language, and that must not read them all.
        let file = TEXT.get_file(format!("{}/name.txt", self.code));
        file.and_then(|file| file.contents_utf8()).map_or(self.code, str::trim)
    }

    fn file(&self, name: &str) -> Option<&FluentFile> {
        let read = |file: &'static include_dir::File| {
            let name = file.path().file_name()?.to_str()?.strip_suffix(".ftl")?;
            Some((name, FluentFile::new(self.code, file.contents_utf8()?)?))
        };
        self.files.get_or_init(|| self.folder.files().filter_map(read).collect()).get(name)
    }

    pub(super) fn find_fixed(&'static self, file: &str, key: &str) -> Option<&'static str> {
        self.file(file)?.fixed.get(key).map(String::as_str)
    }

    /// A test holds every language to every key.
    pub(super) fn fixed_words(&'static self, file: &str, key: &'static str) -> &'static str {
        self.find_fixed(file, key).unwrap_or(key)
    }

    pub(super) fn words(&self, file: &str, key: &str, arguments: &FluentArgs) -> String {
        self.file(file).and_then(|file| file.format(key, arguments)).unwrap_or_else(|| key.into())
    }
}

impl FluentFile {
    fn new(code: &str, source: &'static str) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
        // The marks that keep right-to-left text apart would be drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.into()).ok()?).ok()?;
        let mut file = Self { bundle, fixed: HashMap::new() };
        file.fixed = keys_in(source).filter_map(|key| Some((key, file.format(key, &FluentArgs::new())?))).collect();
        Some(file)
    }

    /// None if there is no such message, or it needs an argument that is not given.
    fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(self.bundle.get_message(key)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into())
    }
}

/// In Fluent, only a message begins a line with a letter.
pub(super) fn keys_in(source: &str) -> impl Iterator<Item = &str> {
    let first_lines = source.lines().filter(|line| line.starts_with(|letter: char| letter.is_ascii_alphabetic()));
    first_lines.filter_map(|line| Some(line.split_once('=')?.0.trim()))
}
