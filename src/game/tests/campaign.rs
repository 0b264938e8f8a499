use super::*;
use crate::{
    dungeon::{Dungeon, Theme},
    generate::Daily,
    search::{Progress, shortest_escape},
};

impl Window {
    fn escape(&mut self) {
        let dungeon = Dungeon::new(self.game.level().clone()).unwrap();
        let route = shortest_escape(&dungeon, &Progress::default()).unwrap().unwrap().route;
        // A ride makes some of the moves by itself.
        while let Some(&direction) = route.get(self.moves().len()) {
            self.play(PlayRequest::Move(direction));
        }
    }

    /// A letter a stop: escaped, open or locked, and a capital for a side room.
    fn standings(&self) -> String {
        let letter =
            |stop: Stop| ["-oe", "_OE"][usize::from(stop.is_side_room)].chars().nth(stop.standing as usize).unwrap();
        self.game.campaign().into_iter().map(letter).collect()
    }

    fn stop(&self, number: usize) -> Place {
        self.game.campaign()[number].place
    }
}

#[test]
fn three_levels_are_open_at_a_time_and_skip_leads_only_to_those() {
    let mut window = Window::new();
    window.go(Navigation::Campaign);
    assert!(window.standings().starts_with("ooo--"));
    (0..5).for_each(|_| window.play(PlayRequest::Skip));
    assert_eq!((window.game.stop_in_hand(), window.game.next_level()), (Some(window.stop(2)), None));
    window.escape();
    assert!(window.standings().starts_with("ooeo-"));
    assert_eq!((window.game.onward(), window.game.next_level()), (Onward::NextLevel, Some(window.stop(3))));
    window.go(Navigation::Campaign);
    assert_eq!(window.game.menu(), Some(Page::Campaign));
}

#[test]
fn the_way_leads_through_every_chapter_to_the_ending_and_opens_each_side_room() {
    let mut window = Window::new();
    window.go(Navigation::Campaign);
    let mut maps = 0;
    while !window.effects.contains(&Effect::CampaignEnded) {
        window.escape();
        window.play(PlayRequest::Onward);
        if window.game.menu() == Some(Page::Campaign) {
            maps += 1;
            window.go(Navigation::Level(window.game.stop_in_hand().unwrap()));
        }
    }
    let standings = window.standings();
    let (descent, tower) = standings.split_at(standings.find('o').unwrap());
    assert!(descent.chars().all(|letter| "eO".contains(letter)) && tower.starts_with("ooo-"), "{standings}");
    assert!(maps >= descent.matches("eO").count());

    window.go(Navigation::Level(window.game.stop_in_hand().unwrap()));
    assert!(window.effects.contains(&Effect::Arrived));
    for _ in 1..tower.len() {
        window.escape();
        assert_eq!(window.game.onward(), Onward::NextLevel);
        window.play(PlayRequest::Onward);
    }
    window.escape();
    assert_eq!(window.game.onward(), Onward::Summit);
}

#[test]
fn the_tower_opens_with_the_labyrinth_and_each_new_place_is_arrived_in_once() {
    let mut window = Window::new();
    window.go(Navigation::Campaign);
    let is_open = |window: &Window, theme| {
        let is_there = |stop: &Stop| window.game.library().entry(stop.place).unwrap().level.theme() == theme;
        window.game.campaign().iter().any(|stop| is_there(stop) && stop.standing == Standing::Open)
    };
    let mut arrivals = Vec::new();
    while window.game.level().theme() != Theme::Labyrinth {
        assert_eq!(is_open(&window, Theme::Tower), is_open(&window, Theme::Labyrinth));
        window.escape();
        window.effects.clear();
        window.go(Navigation::Level(window.game.next_level().unwrap()));
        arrivals.extend(window.effects.contains(&Effect::Arrived).then(|| window.game.level().theme()));
    }
    assert!(is_open(&window, Theme::Tower));
    assert_eq!(arrivals, Theme::ALL[1..5]);
}

#[test]
fn an_escape_from_the_first_release_counts_but_opens_nothing_far_ahead() {
    let mut window = Window::new();
    let far = window.game.library().campaign().find(|(_, entry)| entry.title == "Through the Ring").unwrap().0;
    window.go(Navigation::Level(far));
    window.escape();
    assert_eq!(window.standings().replace(['-', '_'], ""), "oooe");
    assert_eq!((window.game.onward(), window.game.stop_in_hand()), (Onward::Map, Some(window.stop(0))));
}

#[test]
fn a_random_dungeon_starts_with_its_route_hidden_and_leads_to_another() {
    let mut window = Window::new();
    window.send(Request::Generated(level("S.E")));
    assert!(!window.game.open().attempt.as_ref().unwrap().route_shown);
    window.escape();
    window.play(PlayRequest::Onward);
    assert_eq!(window.effects.last(), Some(&Effect::MakeAnother));
}

#[test]
fn the_daily_puzzle_has_a_line_of_result_even_after_its_run_was_resumed() {
    let mut window = Window::new();
    window.send(Request::Generated(Level { name: Daily(jiff::civil::date(2027, 1, 6)).name(), ..level(".S.E") }));
    window.walk("W");
    window.play(PlayRequest::CopyResult);
    assert!(!window.was_told("Copied"));
    window.crash();
    window.go(Navigation::Continue);
    window.walk("EEE");
    window.play(PlayRequest::CopyResult);
    let line = "Undercroft daily 2027-01-06 (Medium): out in 4 moves, shortest 2. Bronze.";
    assert_eq!((window.effects.last(), window.game.onward()), (Some(&Effect::Copy(line.into())), Onward::Menu));
}

#[test]
fn the_dark_lasts_through_a_restart_of_the_program_and_lifts_for_an_escape_and_in_the_editor() {
    let mut window = Window::on("a.ron", "S../##./E..", Mode::Play);
    let seen = |window: &Window| window.game.seen().map(|seen| picture(&Level::new(seen.grid().clone())));
    window.play(PlayRequest::ToggleDark);
    assert!(window.effects.contains(&Effect::Sighted));
    window.walk("EE");
    window.crash();
    window.go(Navigation::Continue);
    assert_eq!(seen(&window).unwrap(), "S../##./##.");
    window.play(PlayRequest::Restart);
    window.switch(Mode::Edit);
    assert_eq!(seen(&window), None);
    window.switch(Mode::Play);
    assert_eq!(seen(&window).unwrap(), "S../##./##.");
    window.walk("EESSWW");
    assert_eq!(seen(&window), None);
}
