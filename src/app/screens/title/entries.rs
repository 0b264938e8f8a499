//! What the title, the pause page and the pages one step inside the title each offer.

use crate::{
    app::{
        state::{Action, View},
        widgets::icon,
    },
    formats::printable,
    game::{Game, Mode, Navigation, Page, PlayRequest},
};

pub(super) struct MenuEntry {
    pub glyph: &'static str,
    pub label: String,
    pub action: Action,
}

fn entry(glyph: &'static str, label: &str, action: Action) -> MenuEntry {
    MenuEntry { glyph, label: label.into(), action }
}

fn go(glyph: &'static str, label: &str, navigation: Navigation) -> MenuEntry {
    entry(glyph, label, Action::Go(navigation))
}

fn open(glyph: &'static str, label: &str, page: Page) -> MenuEntry {
    go(glyph, label, Navigation::Page(page))
}

pub(super) fn entry_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Play => "Play",
        Mode::Edit => "Build",
        Mode::Watch => "Watch",
    }
}

/// There are none for a page that has the whole window.
pub(super) fn entries_of(page: Page, game: &Game, view: View) -> Option<Vec<MenuEntry>> {
    match page {
        Page::Title => Some(title_entries(game)),
        Page::Pause => Some(pause_entries(game, view)),
        Page::WaysTo(mode) => Some(ways_to(mode)),
        Page::Campaign | Page::Levels | Page::MyLevels | Page::Settings => None,
    }
}

fn title_entries(game: &Game) -> Vec<MenuEntry> {
    let (label, navigation) = match game.latest_run() {
        _ if !game.is_at_title() => ("Continue".into(), Navigation::Switch(game.mode())),
        Some(paused) => (format!("Continue: {}", printable(&paused.title)), Navigation::Continue),
        None if game.has_begun_campaign() => ("Continue".into(), Navigation::Campaign),
        None => ("Begin".into(), Navigation::Campaign),
    };
    let ways_to = |glyph, mode| open(glyph, entry_name(mode), Page::WaysTo(mode));
    vec![
        go(icon::ARROW_RIGHT, &label, navigation),
        ways_to(icon::PLAY, Mode::Play),
        ways_to(icon::HAMMER, Mode::Edit),
        ways_to(icon::WAVES, Mode::Watch),
        open(icon::GEAR_SIX, "Settings", Page::Settings),
        go(icon::SIGN_OUT, "Quit", Navigation::Quit),
    ]
}

fn ways_to(mode: Mode) -> Vec<MenuEntry> {
    let mut entries = match mode {
        Mode::Play => vec![
            open(icon::MAP_TRIFOLD, "The campaign", Page::Campaign),
            entry(icon::CALENDAR_DOT, "Daily puzzle", Action::Daily),
            entry(icon::DICE_FIVE, "Random dungeon", Action::Random),
            open(icon::SQUARES_FOUR, "More levels", Page::Levels),
            open(icon::FOLDER_USER, "My levels", Page::MyLevels),
        ],
        Mode::Edit => vec![
            go(icon::FILE_PLUS, "A new level", Navigation::New),
            go(icon::HAMMER, "Edit this level", Navigation::Switch(Mode::Edit)),
            open(icon::FOLDER_USER, "My levels", Page::MyLevels),
        ],
        Mode::Watch => vec![
            go(icon::WAVES, "This level's search", Navigation::Switch(Mode::Watch)),
            go(icon::CHALKBOARD_TEACHER, "Lessons in searching", Navigation::Lessons),
        ],
    };
    entries.extend([
        go(icon::FOLDER_OPEN, "Open…", Navigation::OpenFile),
        entry(icon::CLIPBOARD_TEXT, "Paste a maze or code", Action::Paste),
        entry(icon::QUESTION, "Help", Action::Help),
        go(icon::ARROW_LEFT, "Back", Navigation::Menu),
    ]);
    entries
}

fn pause_entries(game: &Game, view: View) -> Vec<MenuEntry> {
    let mut entries = vec![go(icon::ARROW_RIGHT, "Continue", Navigation::Menu)];
    if let Some(run) = game.run() {
        if run.next_redo().is_some() {
            entries.push(entry(icon::ARROW_U_UP_RIGHT, "Redo", Action::Play(PlayRequest::Redo)));
        }
        entries.push(entry(icon::FOOTPRINTS, "Follow the route", Action::Follow));
        if run.has_begun() || run.next_redo().is_some() {
            entries.push(entry(icon::SHARE_NETWORK, "Copy my run", Action::Play(PlayRequest::CopyRun)));
        }
        let dark = if game.wants_dark() { "Lights on" } else { "Play in the dark" };
        entries.push(entry(icon::MOON, dark, Action::Play(PlayRequest::ToggleDark)));
        if game.next_level().is_some() {
            entries.push(entry(icon::SKIP_FORWARD, "Skip this level", Action::Play(PlayRequest::Skip)));
        }
        if game.is_in_campaign() {
            entries.push(go(icon::MAP_TRIFOLD, "Campaign map", Navigation::Map));
        }
        if game.is_only_played() {
            entries.extend([
                entry(icon::EYE, &format!("View: {}", view.name()), Action::NextView),
                go(icon::HAMMER, "Edit this level", Navigation::Switch(Mode::Edit)),
                go(icon::WAVES, "Watch its search", Navigation::Switch(Mode::Watch)),
            ]);
        }
    }
    if game.library().has_opened_a_pack() && !game.is_in_campaign() {
        entries.push(open(icon::SQUARES_FOUR, "More levels", Page::Levels));
    }
    if game.received().is_some() {
        entries.push(entry(icon::DOWNLOAD_SIMPLE, "Keep in My levels", Action::KeepReceived));
    }
    entries.extend([
        entry(icon::QUESTION, "Help", Action::Help),
        open(icon::GEAR_SIX, "Settings", Page::Settings),
        open(icon::HOUSE, "Main menu", Page::Title),
    ]);
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Request, store::Home};

    #[test]
    fn the_title_has_six_entries_and_the_pause_page_has_what_the_campaigns_screen_leaves_out() {
        let home = tempfile::tempdir().unwrap();
        let mut game = Game::new(Home::at(home.path().into()));
        let labels = |page, game: &Game| -> Vec<String> {
            entries_of(page, game, View::Exploded).unwrap().into_iter().map(|entry| entry.label).collect()
        };
        assert_eq!(labels(Page::Title, &game), ["Begin", "Play", "Build", "Watch", "Settings", "Quit"]);
        game.handle(Request::Go(Navigation::Campaign));
        for label in ["Follow the route", "Skip this level", "Campaign map", "View: Floors", "Edit this level", "Help"]
        {
            assert!(labels(Page::Pause, &game).contains(&label.into()), "{label}");
        }
    }

    #[test]
    fn all_that_the_pause_page_offers_of_the_run_goes_back_to_it() {
        use crate::{dungeon::Direction, game::Request, store::Home};
        let folder = tempfile::tempdir().unwrap();
        let mut game = Game::new(Home::at(folder.path().join("home")));
        game.handle(Request::Go(Navigation::Campaign));
        for request in [PlayRequest::Move(Direction::East), PlayRequest::Undo] {
            game.handle(Request::Play(request));
        }
        let actions = pause_entries(&game, View::Exploded).into_iter().map(|entry| entry.action);
        let of_the_run: Vec<Action> = actions.filter(|action| matches!(action, Action::Play(_))).collect();
        assert!(of_the_run.contains(&Action::Play(PlayRequest::CopyRun)));
        assert!(of_the_run.into_iter().all(|action| action.resumes_play()));
    }
}
