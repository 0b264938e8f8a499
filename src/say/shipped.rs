//! The shipped levels in other languages. Their English is in their own files, and the rest in each `levels.ftl`.

use super::Language;

#[derive(Clone, Copy, Debug)]
pub(crate) enum LevelText {
    Name,
    Notes,
    Hint,
}

/// A text of the shipped level or pack that has this English name. English has none.
pub(crate) fn shipped_text(name: &str, which: LevelText) -> Option<&'static str> {
    Language::current().find_fixed("levels", &key_of(name, which))
}

/// The notes of "Fool's Gold" are `fool-s-gold-notes`.
pub(super) fn key_of(name: &str, which: LevelText) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let ending = match which {
        LevelText::Name => "name",
        LevelText::Notes => "notes",
        LevelText::Hint => "hint",
    };
    Vec::from_iter(words.chain([ending])).join("-").to_lowercase()
}
