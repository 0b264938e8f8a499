//! What the title, the pause page and the pages one step inside the title each offer.

use crate::{
    app::{
        state::{Action, View},
        widgets::icon,
    },
    game::{Game, Mode, Navigation, Page, PlayRequest},
    say,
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
        Mode::Play => say::menu::play(),
        Mode::Edit => say::menu::build(),
        Mode::Watch => say::menu::watch(),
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
        _ if !game.is_at_title() => (say::menu::continue_on().into(), Navigation::Switch(game.mode())),
        Some(paused) => (say::menu::continue_in(game.title_of_run(paused)), Navigation::Continue),
        None if game.has_begun_campaign() => (say::menu::continue_on().into(), Navigation::Campaign),
        None => (say::menu::begin().into(), Navigation::Campaign),
    };
    let ways_to = |glyph, mode| open(glyph, entry_name(mode), Page::WaysTo(mode));
    vec![
        go(icon::ARROW_RIGHT, &label, navigation),
        ways_to(icon::PLAY, Mode::Play),
        ways_to(icon::HAMMER, Mode::Edit),
        ways_to(icon::WAVES, Mode::Watch),
        open(icon::GEAR_SIX, say::common::settings(), Page::Settings),
        go(icon::SIGN_OUT, say::menu::quit(), Navigation::Quit),
    ]
}

fn ways_to(mode: Mode) -> Vec<MenuEntry> {
    let mut entries = match mode {
        Mode::Play => vec![
            open(icon::MAP_TRIFOLD, say::menu::the_campaign(), Page::Campaign),
            entry(icon::CALENDAR_DOT, say::common::daily_puzzle(), Action::Daily),
            entry(icon::DICE_FIVE, say::common::random_dungeon(), Action::Random),
            open(icon::SQUARES_FOUR, say::common::more_levels(), Page::Levels),
            open(icon::FOLDER_USER, say::common::my_levels(), Page::MyLevels),
        ],
        Mode::Edit => vec![
            go(icon::FILE_PLUS, say::menu::new_level(), Navigation::New),
            go(icon::HAMMER, say::common::edit_this_level(), Navigation::Switch(Mode::Edit)),
            open(icon::FOLDER_USER, say::common::my_levels(), Page::MyLevels),
        ],
        Mode::Watch => vec![
            go(icon::WAVES, say::menu::search_of_this_level(), Navigation::Switch(Mode::Watch)),
            go(icon::CHALKBOARD_TEACHER, say::menu::lessons(), Navigation::Lessons),
        ],
    };
    entries.extend([
        go(icon::FOLDER_OPEN, say::common::open_a_file(), Navigation::OpenFile),
        entry(icon::CLIPBOARD_TEXT, say::menu::paste(), Action::Paste),
        entry(icon::QUESTION, say::menu::help(), Action::Help),
        go(icon::ARROW_LEFT, say::common::back(), Navigation::Menu),
    ]);
    entries
}

fn pause_entries(game: &Game, view: View) -> Vec<MenuEntry> {
    let mut entries = vec![go(icon::ARROW_RIGHT, say::menu::continue_on(), Navigation::Menu)];
    if let Some(run) = game.run() {
        if run.next_redo().is_some() {
            entries.push(entry(icon::ARROW_U_UP_RIGHT, say::common::redo(), Action::Play(PlayRequest::Redo)));
        }
        entries.push(entry(icon::FOOTPRINTS, say::common::follow_the_route(), Action::Follow));
        if run.has_begun() || run.next_redo().is_some() {
            entries.push(entry(icon::SHARE_NETWORK, say::common::copy_my_run(), Action::Play(PlayRequest::CopyRun)));
        }
        let dark = if game.wants_dark() { say::menu::lights_on() } else { say::menu::play_in_the_dark() };
        entries.push(entry(icon::MOON, dark, Action::Play(PlayRequest::ToggleDark)));
        if game.next_level().is_some() {
            entries.push(entry(icon::SKIP_FORWARD, say::menu::skip_this_level(), Action::Play(PlayRequest::Skip)));
        }
        if game.is_in_campaign() {
            entries.push(go(icon::MAP_TRIFOLD, say::menu::campaign_map(), Navigation::Map));
        }
        if game.is_only_played() {
            entries.extend([
                entry(icon::EYE, &say::menu::view(view.name()), Action::NextView),
                go(icon::HAMMER, say::common::edit_this_level(), Navigation::Switch(Mode::Edit)),
                go(icon::WAVES, say::menu::watch_its_search(), Navigation::Switch(Mode::Watch)),
            ]);
        }
    }
    if game.library().has_opened_a_pack() && !game.is_in_campaign() {
        entries.push(open(icon::SQUARES_FOUR, say::common::more_levels(), Page::Levels));
    }
    if game.received().is_some() {
        entries.push(entry(icon::DOWNLOAD_SIMPLE, say::menu::keep_in_my_levels(), Action::KeepReceived));
    }
    entries.extend([
        entry(icon::QUESTION, say::menu::help(), Action::Help),
        open(icon::GEAR_SIX, say::common::settings(), Page::Settings),
        open(icon::HOUSE, say::menu::main_menu(), Page::Title),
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
        assert_eq!(labels(Page::Title, &game), ["Begin", "Play", "Build", "Watch and learn", "Settings", "Quit"]);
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
