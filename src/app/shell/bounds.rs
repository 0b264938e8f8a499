//! Holds the words of every screen to their bounds, in every language.

use std::collections::{BTreeSet, HashMap, HashSet};

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, LayerId},
};

use super::add_game;
use crate::{
    app::{
        engine::{Activity, without_window},
        export::draw_to_memory,
        state::{Action, Aside, CurrentGame},
        widgets::{LEAST_ROOM, Layer},
    },
    dungeon::Direction,
    game::{EditRequest, Game, Mode, Navigation, Page, PlayRequest, Reply, Request},
    say::{self, Language},
    store::Home,
};

/// The words of the last frame.
#[derive(Resource, Default)]
struct Drawn {
    middles: HashMap<String, egui::Pos2>,
    /// Those that were cut short, lay on other words, or reached past their panel or the window.
    strays: Vec<String>,
}

fn find_strays(mut contexts: EguiContexts, mut drawn: ResMut<Drawn>) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.viewport_rect();
    let layers: HashSet<LayerId> = context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
    *drawn = Drawn::default();
    context.graphics(|graphics| {
        for list in layers.iter().filter_map(|&layer| graphics.get(layer)) {
            let mut taken: Vec<egui::Rect> = Vec::new();
            for entry in list.all_entries() {
                let egui::Shape::Text(text) = &entry.shape else { continue };
                // A blank text covers nothing, and its rectangle is not a number.
                if !text.galley.mesh_bounds.is_positive() {
                    continue;
                }
                let place = text.visual_bounding_rect().shrink(1.0);
                let bounds = entry.clip_rect.intersect(window);
                // What is clipped above or below can be scrolled to, unless it is the window that clips it.
                let is_clipped = place.left() < bounds.left() || place.right() > bounds.right();
                let is_off_the_window = entry.clip_rect.contains_rect(window) && !window.contains_rect(place);
                let seen = place.intersect(bounds).shrink(1.0);
                let lies_on_others = seen.is_positive() && taken.iter().any(|other| other.intersects(seen));
                if seen.is_positive() {
                    taken.push(seen);
                }
                if text.galley.elided || lies_on_others || is_clipped || is_off_the_window {
                    drawn.strays.push(text.galley.text().into());
                }
                drawn.middles.insert(text.galley.text().into(), place.center());
            }
        }
    });
    Ok(())
}

struct Tour {
    app: App,
    found: BTreeSet<String>,
}

impl Tour {
    fn look(&mut self) {
        const MOST_FRAMES: usize = 12;
        self.app.world_mut().flush();
        self.app.world_mut().resource_mut::<Activity>().work_is_pending();
        for _ in 0..MOST_FRAMES {
            // The panels are laid out without being drawn, which would take most of the time.
            self.app.main_mut().update();
            if !self.app.world_mut().resource_mut::<Activity>().count_down() {
                break;
            }
        }
        let screen = self.app.world().resource::<CurrentGame>().screen();
        let strays = &self.app.world().resource::<Drawn>().strays;
        self.found.extend(strays.iter().map(|words| format!("{}, {screen:?}: {words}", Language::current().code)));
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.app.world_mut().trigger(action);
            self.look();
        }
    }

    fn answer(&mut self, reply: Reply) {
        self.app.world_mut().trigger(Request::Answer(reply));
        self.look();
    }

    fn give(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        let world = self.app.world_mut();
        world.query::<&mut bevy_egui::EguiInput>().single_mut(world).unwrap().events.extend(events);
        self.look();
    }

    fn press(&mut self, words: &str) {
        let pos = self.app.world().resource::<Drawn>().middles[words];
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        self.give([egui::Event::PointerMoved(pos)]);
        self.give([button(true), button(false), egui::Event::PointerGone]);
    }

    fn dialog(&mut self, action: Action) {
        self.act([action]);
        let key = |pressed| egui::Event::Key {
            key: egui::Key::Escape,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        };
        self.give([key(true), key(false)]);
    }

    fn open(&mut self, title: &str) {
        let game = self.app.world().resource::<CurrentGame>();
        let (place, _) = game.library().campaign().find(|(_, entry)| entry.title == title).unwrap();
        self.act([Action::Go(Navigation::Level(place))]);
    }

    fn visit_every_screen(&mut self) {
        use Action::*;
        let page = |page| Go(Navigation::Page(page));
        let switch = |mode| Go(Navigation::Switch(mode));
        self.act([Page::Title, Page::Campaign, Page::Levels, Page::MyLevels, Page::Settings].map(page));
        self.act(Mode::ALL.map(|mode| page(Page::WaysTo(mode))));
        self.dialog(Help);
        self.dialog(Random);

        self.open("First Light");
        self.act([Direction::East, Direction::North].map(|way| Play(PlayRequest::Move(way))));
        self.open("After You");
        self.act([Play(PlayRequest::Hint), Play(PlayRequest::Hint), page(Page::Pause), Go(Navigation::Menu), Follow]);
        self.answer(Reply::Cancel);
        self.act([switch(Mode::Watch), ShowAside(Some(Aside::Straight)), ShowSearch, ToEnd, ToggleCompare, Race]);
        self.dialog(Export);

        self.act([switch(Mode::Edit)]);
        for tab in [say::edit::suggest(), say::common::size(), say::edit::details()] {
            self.press(tab);
        }
        self.act([TogglePlan, Edit(EditRequest::ToggleRock), Edit(EditRequest::Save)]);
        self.answer(Reply::Cancel);
        self.act([Go(Navigation::Lessons)]);
        let discard = 1;
        self.answer(Reply::Choice(discard));
        self.act([Step(1), ToggleQuiz, ShowSolution, ShowSolution, ToggleQuiz, ToEnd]);
        self.act([Algorithm(crate::search::Algorithm::AStar), Race, TogglePresenting]);
    }
}

fn strays_in(points: Vec2) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    let Ok(mut app) = without_window() else { panic!("no graphics adapter: run scripts/test") };
    add_game(&mut app, Game::new(Home::at(folder.path().into())));
    app.init_resource::<Drawn>().add_systems(EguiPrimaryContextPass, find_strays.after(Layer::Dialogs));
    // A test's language belongs to its thread.
    app.edit_schedule(EguiPrimaryContextPass, |panels| {
        panels.set_executor(SingleThreadedExecutor::new());
    });
    assert!(draw_to_memory(&mut app, points.as_uvec2().into(), 1.0).is_ok());

    let mut tour = Tour { app, found: BTreeSet::new() };
    for language in Language::all() {
        language.use_in_this_test();
        tour.visit_every_screen();
    }
    tour.found
}

#[test]
fn every_screen_keeps_its_words_in_bounds_in_the_first_window() {
    assert_eq!(strays_in(vec2(1280.0, 720.0)), BTreeSet::new());
}

#[test]
fn every_screen_keeps_its_words_in_bounds_at_800_by_600() {
    assert_eq!(strays_in(vec2(800.0, 600.0)), BTreeSet::new());
}

/// At 150%, that window is as small as the panels go.
#[test]
fn every_screen_keeps_its_words_in_bounds_at_150_percent() {
    assert_eq!(strays_in(LEAST_ROOM), BTreeSet::new());
}
