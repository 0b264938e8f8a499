//! What a level is called and what it says, in the language in use.

use std::sync::LazyLock;

use super::built_in_packs;
use crate::{
    dungeon::Level,
    generate::Daily,
    say::{self, Language, LevelText, shipped_text},
};

/// The name, the notes and the hint of each shipped level.
static SHIPPED: LazyLock<Vec<[String; 3]>> = LazyLock::new(|| {
    let levels = built_in_packs().into_iter().flat_map(|pack| pack.entries).map(|entry| entry.level);
    levels.map(|level| [level.name, level.notes, level.hint]).collect()
});

/// None for a user's own text, which stays as it is. A level counts as shipped while all three of its texts do.
fn translated(level: &Level, which: LevelText) -> Option<String> {
    if Language::current().is_english() {
        return None;
    }
    match (Daily::named(&level.name), which) {
        (Some(daily), LevelText::Name) => return Some(say::generate::daily_name(daily.0.to_string())),
        (Some(daily), LevelText::Notes) => return Some(say::generate::daily_notes(daily.grade())),
        _ => {}
    }
    let is_shipped = SHIPPED.iter().any(|texts| texts.each_ref() == [&level.name, &level.notes, &level.hint]);
    shipped_text(&level.name, which).filter(|_| is_shipped).map(String::from)
}

pub(crate) fn shown_name(level: &Level) -> String {
    translated(level, LevelText::Name).unwrap_or_else(|| level.name.clone())
}

pub(crate) fn shown_notes(level: &Level) -> String {
    translated(level, LevelText::Notes).unwrap_or_else(|| level.notes.clone())
}

pub(crate) fn shown_hint(level: &Level) -> String {
    translated(level, LevelText::Hint).unwrap_or_else(|| level.hint.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shipped_level_is_translated_and_a_users_level_of_the_same_name_is_not() {
        let shipped = built_in_packs().swap_remove(0).entries.swap_remove(0).level;
        let own = Level { notes: "Mine".into(), ..shipped.clone() };
        Language::named("ru").unwrap().use_in_this_test();
        assert_eq!([&shipped, &own].map(shown_name), ["Первый луч", "First Light"]);
        assert_eq!(shown_notes(&own), "Mine");
    }
}
