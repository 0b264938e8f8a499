use super::*;
use crate::{
    dungeon::{Kind, Overlay},
    store::Setting,
};

fn on_a_puzzle() -> Window {
    let mut window = Window::new();
    window.write("a.ron", &ron_text(&Level { route: Overlay::Hidden, ..level("S..E") }));
    window.start(Some("a.ron"), Mode::Play);
    window
}

impl Window {
    fn attempt(&self) -> &Attempt {
        self.game.open().attempt.as_ref().unwrap()
    }

    fn go_to_stop(&mut self, number: usize) {
        self.go(Navigation::Level(self.game.campaign()[number].place));
    }
}

#[test]
fn a_hidden_route_is_given_away_only_after_a_question_which_is_asked_once() {
    let mut window = on_a_puzzle();
    for request in [Request::Play(PlayRequest::ToggleRoute), Request::Follow] {
        window.send(request);
        window.choose("Not yet");
        assert!(!window.attempt().route_shown && !window.attempt().assisted);
        assert_eq!(window.game.screen(), Screen::Play);
    }
    window.play(PlayRequest::ToggleRoute);
    window.choose("Show it");
    assert!(window.attempt().route_shown && window.attempt().assisted);
    window.send(Request::Follow);
    assert_eq!(window.game.screen(), Screen::Follow);
}

#[test]
fn the_route_of_a_level_that_has_been_escaped_is_no_secret() {
    let mut window = on_a_puzzle();
    window.walk("EEE");
    window.open("a.ron", Mode::Play);
    window.play(PlayRequest::ToggleRoute);
    assert!(window.asks().is_empty() && window.attempt().route_shown);
}

#[test]
fn following_takes_no_moves_and_ends_on_every_way_out_of_it() {
    let ways_out = [Navigation::Menu, Navigation::Map, Navigation::New, Navigation::Switch(Mode::Play)];
    for way_out in ways_out {
        let mut window = Window::on("a.ron", "S..E", Mode::Play);
        window.send(Request::Follow);
        window.walk("E");
        assert_eq!(window.moves(), "");
        window.go(way_out);
        assert!(window.effects.contains(&Effect::Following(false)) && window.game.screen() != Screen::Follow);
    }
}

#[test]
fn esc_goes_back_a_page_at_a_time_and_the_maps_own_key_closes_it() {
    let mut window = Window::new();
    window.go(Navigation::Page(Page::WaysTo(Mode::Play)));
    window.go(Navigation::Page(Page::Levels));
    let pages = [(); 3].map(|()| {
        window.go(Navigation::Menu);
        window.game.menu()
    });
    assert_eq!(pages, [Page::WaysTo(Mode::Play), Page::Title, Page::Title].map(Some));
    window.go(Navigation::Campaign);
    for close in [Navigation::Map, Navigation::Menu] {
        window.go(Navigation::Map);
        assert_eq!(window.game.menu(), Some(Page::Campaign));
        window.go(close);
        assert_eq!(window.game.screen(), Screen::Play);
    }
}

#[test]
fn the_titles_demo_is_a_plain_maze_that_hides_nothing() {
    let window = Window::new();
    assert!(window.attempt().run.dungeon().is_plain() && window.game.level().route == Overlay::Shown);
    assert!(window.game.library().campaign().all(|(_, entry)| entry.level != *window.game.level()));
}

#[test]
fn the_dark_does_not_follow_into_the_campaign_nor_from_one_of_its_levels_to_the_next() {
    let mut window = on_a_puzzle();
    window.play(PlayRequest::ToggleDark);
    window.go(Navigation::Campaign);
    assert!(window.game.seen().is_none());
    window.play(PlayRequest::ToggleDark);
    assert!(window.game.seen().is_some());
    window.play(PlayRequest::Skip);
    assert!(window.game.seen().is_none());
    window.open("a.ron", Mode::Play);
    assert!(window.game.seen().is_some());
}

#[test]
fn a_restart_that_is_undone_brings_back_the_run_that_is_kept() {
    let mut window = on_a_puzzle();
    window.walk("EE");
    window.play(PlayRequest::Hint);
    window.play(PlayRequest::Restart);
    window.send(Request::Flush);
    window.play(PlayRequest::Undo);
    window.crash();
    window.go(Navigation::Continue);
    assert!(window.moves() == "EE" && window.attempt().assisted);
}

#[test]
fn the_moves_are_pointed_out_on_two_levels_unless_the_setting_keeps_them() {
    let mut window = Window::new();
    let shown = [0, 1, 2].map(|number| {
        window.go_to_stop(number);
        window.game.shows_every_move()
    });
    assert_eq!(shown, [true, true, false]);
    window.send(Request::Set(Setting::AlwaysShowMoves(true)));
    assert!(window.game.shows_every_move());
}

#[test]
fn a_piece_is_new_only_on_the_level_that_brings_it() {
    let mut window = Window::new();
    let new = [1, 2, 3].map(|number| {
        window.go_to_stop(number);
        window.game.new_kinds()
    });
    assert_eq!(new, [vec![], vec![Kind::Boulders], vec![]]);
}
