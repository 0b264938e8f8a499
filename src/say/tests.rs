use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::{language::keys_in, shipped::key_of, *};
use crate::{
    dungeon::Cell,
    formats::{Input, Reader},
};

/// For each file and key, the arguments that its message uses.
fn messages_of(language: &Language) -> BTreeMap<(String, String), BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in language.folder.files().filter(|file| file.path().extension().unwrap() == "ftl") {
        let name = file.path().file_stem().unwrap().to_str().unwrap();
        let source = file.contents_utf8().unwrap();
        if let Err((_, errors)) = FluentResource::try_new(source.into()) {
            panic!("{}: {errors:?}", file.path().display());
        }
        let mut current = None;
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some(key) = keys_in(line).next() {
                current = Some((name.to_owned(), key.to_owned()));
                assert!(
                    messages.insert((name.to_owned(), key.to_owned()), BTreeSet::new()).is_none(),
                    "{key} comes twice"
                );
            }
            for after in line.split('$').skip(1) {
                let argument = after.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
                messages.get_mut(current.as_ref().unwrap()).unwrap().insert(argument.to_owned());
            }
        }
    }
    messages
}

/// The names of the shipped levels and of the packs beside the campaign, and the notes and hints that the levels have.
fn keys_of_shipped_levels() -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for pack in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap().flatten() {
        let name = pack.file_name().into_string().unwrap();
        if name.starts_with(char::is_alphabetic) {
            keys.insert(key_of(&name, LevelText::Name));
        }
        for file in std::fs::read_dir(pack.path()).unwrap().flatten() {
            let level = Reader::only_level(Input::file(&file.path()).unwrap(), None).unwrap();
            for (which, text) in
                [(LevelText::Name, &level.name), (LevelText::Notes, &level.notes), (LevelText::Hint, &level.hint)]
            {
                assert!(
                    text.is_empty() || keys.insert(key_of(&level.name, which)),
                    "two levels are called {}",
                    level.name
                );
            }
        }
    }
    keys
}

#[test]
fn every_language_has_the_same_keys_and_arguments_and_every_shipped_level() {
    let mut wanted = messages_of(&Language::all()[0]);
    wanted.extend(keys_of_shipped_levels().into_iter().map(|key| (("levels".into(), key), BTreeSet::new())));
    assert!(Language::all().len() >= 3);
    for language in &Language::all()[1..] {
        let own = messages_of(language);
        let unlike = Vec::from_iter(wanted.keys().chain(own.keys()).filter(|key| wanted.get(key) != own.get(key)));
        assert!(unlike.is_empty(), "{}: {unlike:?}", language.code);
        assert_ne!(language.name(), language.code);
    }
}

#[test]
fn a_message_that_is_kept_is_said_in_the_language_of_the_moment_with_its_plural() {
    let kept = [1usize, 2, 5, 11, 21].map(faults::sealed_pocket);
    let last_words = || kept.each_ref().map(|message| message.to_string().rsplit(' ').next().unwrap().to_owned());
    assert_eq!(last_words(), ["cell", "cells", "cells", "cells", "cells"]);
    Language::named("ru_RU.UTF-8").unwrap().use_in_this_test();
    assert_eq!(last_words(), ["клетка", "клетки", "клеток", "клеток", "клетка"]);
    assert_eq!(Cell::new(0, 1, 5).words(), "(0; 1; 5)");
}

#[test]
fn a_users_text_stays_text() {
    assert_eq!(notices::saved("{ $name } \u{1b}[0m").to_string(), "Saved { $name } \u{fffd}[0m");
}
