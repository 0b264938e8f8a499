//! Sends bursts of actions within one frame to the real systems, with no window.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::egui;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::add_game;
use crate::{
    app::{
        export::draw_to_memory,
        flood::Playback,
        input::DeviceInput,
        route::{Following, RouteTube},
        state::{Action, Aside, CurrentGame, CurrentScreen, SceneOverlay, ShownLevel, Solution, View},
    },
    dungeon::{Direction, Dungeon, Level, testing::level},
    formats::{ReadOptions, ron_text},
    game::{EditRequest, Game, Mode, Navigation, PlayRequest, Reply, Request, Screen},
    store::{Home, Loaded},
};

/// Unlike in size and in their pieces, so that whatever outlives its level is out of bounds in the next.
fn unlike_levels() -> Vec<Level> {
    let hall = format!("S{}/{}{}E", ".".repeat(19), format!("{}/", ".".repeat(20)).repeat(18), ".".repeat(19));
    let pictures =
        ["SE", &hall, "S.......@../#########E#", "S.E", "S..1|####|1..E", "#######.#|E.S.....M", "aS.A|###E"];
    pictures.map(level).into()
}

struct Rig {
    app: App,
    folder: tempfile::TempDir,
}

impl Rig {
    /// A game on the first level of a pack, drawn to a picture of a few pixels that stands for so many points.
    fn new(points: Vec2) -> Self {
        const PIXELS_A_POINT: f32 = 0.125;
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("pack")).unwrap();
        for (number, level) in unlike_levels().iter().enumerate() {
            std::fs::write(folder.path().join(format!("pack/{number}.ron")), ron_text(level)).unwrap();
        }
        let Ok(mut app) = crate::app::engine::start::without_window() else {
            panic!("no graphics adapter: run scripts/test")
        };
        add_game(&mut app, Game::new(Home::at(folder.path().join("home"))));
        let pixels = (points * PIXELS_A_POINT).as_uvec2();
        assert!(draw_to_memory(&mut app, pixels.into(), PIXELS_A_POINT).is_ok());
        let mut rig = Self { app, folder };
        rig.open_pack();
        rig
    }

    fn open_pack(&mut self) {
        let loaded = Loaded::from_path(&self.folder.path().join("pack"), &ReadOptions::default());
        self.send(Request::Open(loaded, Mode::Play));
        if self.game().prompt().is_some() {
            let discard = 1;
            self.send(Request::Answer(Reply::Choice(discard)));
        }
        self.send(Request::Go(Navigation::Switch(Mode::Play)));
        self.settle();
    }

    fn game(&self) -> &Game {
        self.app.world().resource::<CurrentGame>()
    }

    fn send<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, event: E) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.check();
    }

    fn frame(&mut self) {
        self.app.update();
        self.check();
    }

    fn settle(&mut self) {
        self.frame();
        while matches!(self.app.world().resource::<Solution>(), Solution::Searching(_)) {
            self.frame();
        }
    }

    /// All that has been worked out is about the level on show.
    #[track_caller]
    fn check(&self) {
        let world = self.app.world();
        let screen = world.resource::<CurrentScreen>().0;
        assert_eq!(screen, self.game().screen());
        let is_reviewing = self.game().open().attempt.as_ref().is_some_and(|attempt| attempt.reviewing);
        let may_follow = screen == Screen::Follow
            || is_reviewing
            || world.get_resource::<Playback>().is_some_and(|playback| playback.wants_route);
        let follows = world.contains_resource::<Following>();
        assert!(if follows { may_follow } else { screen != Screen::Follow }, "on {screen:?}");
        assert_eq!(world.resource::<ShownLevel>().in_the_light(), self.game().level());
        let mut dungeons: Vec<&Dungeon> = Vec::new();
        dungeons.extend(world.resource::<Solution>().exit_distances().map(|exit_distances| exit_distances.dungeon()));
        dungeons.extend(world.get_resource::<Following>().map(|following| following.walked().dungeon()));
        dungeons.extend(world.resource::<RouteTube>().get().map(|tube| tube.profile.route.dungeon()));
        dungeons.extend(world.get_resource::<Playback>().and_then(Playback::search).map(|search| search.dungeon()));
        dungeons.extend(world.resource::<SceneOverlay>().paths.iter().map(|path| path.itinerary.dungeon()));
        for dungeon in dungeons {
            assert_eq!(dungeon.level().grid, self.game().level().grid, "on {screen:?}");
        }
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, with_command: bool) {
        let mut held = bevy_egui::input::ModifierKeysState::default();
        *(if cfg!(target_os = "macos") { &mut held.win } else { &mut held.ctrl }) = with_command;
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            let key = KeyboardInput {
                key_code,
                logical_key,
                state,
                text: text.clone(),
                repeat: false,
                window: Entity::PLACEHOLDER,
            };
            self.app.world_mut().write_message(DeviceInput::Key(key, held));
        }
    }

    fn letter(&mut self, key_code: KeyCode, letter: &str) {
        self.key(key_code, Key::Character(letter.into()), false);
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.frame();
        }
    }
}

const SKIP: Action = Action::Play(PlayRequest::Skip);
const HINT: Action = Action::Play(PlayRequest::Hint);

fn switch(mode: Mode) -> Action {
    Action::Go(Navigation::Switch(mode))
}

fn every_action() -> Vec<Action> {
    use Action::*;
    let mut actions = vec![SKIP, SKIP, SKIP, HINT, HINT, Follow, Follow, PlayFromMinute, PlayFromCursor, TogglePlan];
    actions.extend([Step(1), Step(1), Step(-1), ToEnd, Seek(30), PlayPause, ToggleUnit, ToggleNumbers, Race]);
    actions.extend([ShowSearch, ShowAside(Some(Aside::Straight)), ShowAside(None), ShowView(View::Whole)]);
    actions.extend([TogglePresenting, NextView, NextView, FloorAbove, FloorBelow, TurnLeft, Frame]);
    actions.extend([Navigation::Menu, Navigation::WatchNext(1), Navigation::WatchNext(-1)].map(Go));
    actions.extend([Mode::Play, Mode::Play, Mode::Play, Mode::Edit, Mode::Edit, Mode::Watch].map(switch));
    actions.extend(Direction::WITH_WAIT.map(|direction| Play(PlayRequest::Move(direction))));
    use PlayRequest::{Onward, Redo, Restart, Review, ToggleDark, ToggleRoute, Undo};
    actions.extend([Onward, Redo, Restart, Review, ToggleDark, ToggleRoute, Undo].map(Play));
    actions.extend(Direction::ALL.map(|direction| Edit(EditRequest::Cursor(direction))));
    let add_floor = EditRequest::Floor(crate::draft::FloorEdit::Add);
    actions.extend([EditRequest::ToggleRock, EditRequest::Undo, EditRequest::Undo, add_floor].map(Edit));
    actions
}

#[test]
fn nothing_that_was_worked_out_from_one_level_is_used_on_another() {
    let mut rig = Rig::new(vec2(1280.0, 720.0));
    let scrub = [switch(Mode::Edit), Action::Step(1), Action::Step(1)];
    let known_to_have_crashed: [(&[Action], &[Action]); 3] = [
        (&[], &[SKIP, HINT]),
        (&[SKIP], &[SKIP, Action::Follow]),
        (&scrub, &[switch(Mode::Play), SKIP, switch(Mode::Edit), Action::PlayFromMinute]),
    ];
    for (slowly, at_once) in known_to_have_crashed {
        for &action in slowly {
            rig.send(action);
            rig.settle();
        }
        for &action in at_once {
            rig.send(action);
        }
        rig.settle();
    }

    let actions = every_action();
    let mut rng = ChaCha8Rng::seed_from_u64(28);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut screens_met = Vec::new();
    for burst in 0..300 {
        if burst % 20 == 0 {
            rig.open_pack();
        }
        for _ in 0..1 + below(8) {
            rig.send(actions[below(actions.len())]);
            if rig.game().prompt().is_some() {
                rig.send(Request::Answer(Reply::Choice(1)));
            }
            screens_met.push(rig.game().screen());
        }
        rig.frames(1 + below(2));
    }
    for screen in [Screen::Play, Screen::Edit, Screen::Watch, Screen::Follow] {
        assert!(screens_met.contains(&screen), "{screen:?}");
    }
}

#[test]
fn watch_opens_a_puzzle_on_its_story_and_a_maze_on_its_search() {
    let mut rig = Rig::new(vec2(1280.0, 720.0));
    let following =
        |rig: &Rig| rig.app.world().get_resource::<Following>().map(|following| following.other().is_some());
    let escape = Action::Go(Navigation::Menu);
    rig.send(switch(Mode::Watch));
    rig.frames(3);
    assert_eq!(following(&rig), None);
    rig.send(Action::Follow);
    assert_eq!(following(&rig), Some(false));
    rig.send(escape);
    assert_eq!((following(&rig), rig.game().screen()), (None, Screen::Watch));

    rig.send(Action::Go(Navigation::WatchNext(1)));
    rig.send(Action::Go(Navigation::WatchNext(1)));
    rig.settle();
    while rig.app.world().get_resource::<Following>().and_then(Following::telling).is_none() {
        rig.frame();
    }
    rig.send(Action::ShowAside(Some(Aside::Straight)));
    assert_eq!(following(&rig), Some(true));
    rig.send(escape);
    assert_eq!(following(&rig), Some(false));
    rig.send(Action::ShowSearch);
    rig.frames(2);
    assert_eq!(following(&rig), None);
}

#[test]
fn keys_and_clicks_that_share_a_frame_take_effect_in_their_order() {
    let mut rig = Rig::new(vec2(1280.0, 720.0));
    rig.send(switch(Mode::Edit));
    rig.frames(5);
    // The tab of details, and then its box for the name.
    for pos in [egui::pos2(1217.0, 122.0), egui::pos2(1100.0, 157.0)] {
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        let events = [egui::Event::PointerMoved(pos), button(true), button(false)];
        rig.app.world_mut().write_message_batch(events.map(DeviceInput::Pointer));
        rig.frames(2);
    }
    rig.letter(KeyCode::KeyH, "h");
    rig.letter(KeyCode::KeyI, "i");
    rig.key(KeyCode::KeyS, Key::Character("s".into()), true);
    rig.key(KeyCode::F5, Key::F5, false);
    rig.letter(KeyCode::KeyD, "d");
    rig.frames(20);
    let saved = std::fs::read_to_string(rig.folder.path().join("pack/0.ron")).unwrap();
    assert!(saved.contains(r#"name: "hi""#), "{saved}");
    assert_eq!(rig.game().level().name, "hi");
    assert!(rig.game().has_escaped());
}

#[test]
fn every_screen_copes_with_a_window_far_too_small_for_it() {
    for points in [vec2(300.0, 200.0), vec2(48.0, 32.0)] {
        let mut rig = Rig::new(points);
        rig.send(SKIP);
        rig.settle();
        let watch = [switch(Mode::Watch), Action::ToEnd, Action::ToggleUnit, Action::Race, Action::TogglePresenting];
        let edit = [switch(Mode::Edit), Action::TogglePlan];
        let play = [switch(Mode::Play), Action::NextView, Action::Follow, Action::Go(Navigation::Map), Action::Help];
        for &action in [&watch[..], &edit, &play].concat().iter() {
            rig.send(action);
            rig.frames(4);
        }
        assert_eq!(rig.game().menu(), Some(crate::game::Page::Campaign));
    }
}
