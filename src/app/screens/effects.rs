//! The one system that hands requests to the game and carries out their effects.

use std::io::Write;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use super::loading::Loading;
use crate::{
    app::{
        input::Keyboard,
        model::{CurrentGame, Following, NewLevel, Playback, Showing, ShownLevel, View, Viewpoint},
        ui::{Commission, Ending, ImportCheck, PasteBox},
        view::{Actors, Orbit, Sound, Viewport, fits_at_once},
    },
    dungeon::Cell,
    game::{Effect, Game, Mode, Notice, Request, RunEvent},
    run::Seen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

#[derive(SystemParam)]
struct Presentation<'w, 's> {
    shown: ResMut<'w, ShownLevel>,
    viewpoint: ResMut<'w, Viewpoint>,
    orbit: ResMut<'w, Orbit>,
    actors: ResMut<'w, Actors>,
    playback: Option<Res<'w, Playback>>,
    /// A hidden answer stays hidden from level to level, so that a class never catches a glimpse of it.
    watched: Local<'s, Showing>,
    mode: Local<'s, Option<Mode>>,
    viewport: Res<'w, Viewport>,
    view_before_review: Local<'s, View>,
    /// An escape is seen from outside, and play then goes on in first person.
    has_stepped_out: Local<'s, bool>,
    commands: Commands<'w, 's>,
}

fn carry_out(
    request: On<Request>,
    mut game: ResMut<CurrentGame>,
    mut show: Presentation,
    (mut keyboard, mut clipboard, mut loading): (ResMut<Keyboard>, ResMut<EguiClipboard>, ResMut<Loading>),
) {
    if !matches!(*request, Request::Tick) {
        game.set_changed();
    }
    for effect in game.bypass_change_detection().0.handle(request.clone()) {
        match effect {
            Effect::Ask => *keyboard = Keyboard::Dialog,
            Effect::Notify(notice) => show.commands.trigger(notice),
            Effect::LevelChanged => {
                show.shown.show(game.level().clone());
                game.open().test_start().into_iter().for_each(|state| show.shown.start_in(state));
                show.viewpoint.floor = show.viewpoint.floor.min(game.level().size().floors() - 1);
                show.place_actors(&game);
            }
            Effect::Sighted => show.shown.show_only(game.seen().map(Seen::grid)),
            Effect::LevelOpened => {
                *show.orbit = Orbit::default();
                show.step_back_in();
                if game.mode() == Mode::Play && matches!(show.viewpoint.view, View::Slice | View::Exploded) {
                    show.viewpoint.view = show.usual_view(&game);
                }
                show.commands.trigger(NewLevel);
            }
            Effect::ModeEntered(mode) => show.enter(&game, mode),
            Effect::Run(event) => show.act_out(&game, event),
            Effect::Reviewing(on) => {
                let before = std::mem::replace(&mut *show.view_before_review, show.viewpoint.view);
                show.viewpoint.view = if on { View::Exploded } else { before };
                show.orbit.settle();
            }
            Effect::CursorMoved(cell) => show.follow(cell.floor, Some(cell)),
            Effect::CampaignEnded => show.commands.insert_resource(Ending::of(&game)),
            Effect::MakeAnother => show.commands.trigger(Commission::Another),
            Effect::Load(path, mode) => loading.start(path, mode),
            Effect::Copy(text) => clipboard.set_text(&text),
            Effect::ShowPasteBox(text) => show.commands.insert_resource(PasteBox::new(text)),
            Effect::ShowImport => {
                show.commands.remove_resource::<PasteBox>();
                game.0
                    .take_import()
                    .into_iter()
                    .for_each(|import| show.commands.insert_resource(ImportCheck::new(import)));
            }
            Effect::Quit => drop(show.commands.write_message(AppExit::Success)),
        }
    }
}

impl Presentation<'_, '_> {
    fn follow(&mut self, floor: u32, cell: Option<Cell>) {
        self.viewpoint.set_if_neq(Viewpoint { floor, ..*self.viewpoint });
        self.orbit.follow(cell);
    }

    fn place_actors(&mut self, game: &Game) {
        self.commands.remove_resource::<Following>();
        self.actors.resume(&self.shown, game.run());
    }

    fn usual_view(&self, game: &Game) -> View {
        let screen = self.viewport.screen.size();
        if fits_at_once(game.level(), vec2(screen.x, screen.y), game.mode() == Mode::Edit) {
            View::Exploded
        } else {
            View::Slice
        }
    }

    fn step_back_in(&mut self) {
        if std::mem::take(&mut *self.has_stepped_out) {
            self.viewpoint.view = View::FirstPerson;
        }
    }

    fn enter(&mut self, game: &Game, mode: Mode) {
        let mode_before = self.mode.replace(mode);
        *self.has_stepped_out &= mode == Mode::Play;
        if let Some(playback) = &self.playback {
            *self.watched = playback.showing;
            *self.orbit = Orbit::default();
            self.commands.remove_resource::<Playback>();
        }
        self.place_actors(game);
        self.follow(self.actors.state.map_or(0, |state| state.cell.floor), None);
        match mode {
            Mode::Play if mode_before == Some(Mode::Play) => {}
            Mode::Play => self.viewpoint.view = self.usual_view(game),
            Mode::Edit => {
                *self.viewpoint = Viewpoint { view: self.usual_view(game), floor: game.open().tools.cursor().floor }
            }
            Mode::Watch => {
                let Showing { answer_hidden, presenting, .. } = *self.watched;
                let presenting = (presenting && mode_before == Some(mode)) || game.lesson().is_some();
                let algorithm = game.lesson().map_or(Some(default()), |lesson| lesson.algorithm);
                let showing = Showing {
                    algorithm: algorithm.unwrap_or_default(),
                    racing: algorithm.is_none(),
                    by_step: presenting,
                    answer_hidden,
                    presenting,
                    ..default()
                };
                self.commands.insert_resource(Playback::new(showing, !answer_hidden && !presenting));
                self.viewpoint.view = View::best_for_water(game.level().size());
                self.orbit.show_everything();
            }
        }
    }

    fn act_out(&mut self, game: &Game, event: RunEvent) {
        let Some(dungeon) = game.open().attempt.as_ref().map(|attempt| attempt.run.dungeon()) else { return };
        if matches!(event, RunEvent::Undone(..) | RunEvent::Restarted) {
            self.step_back_in();
        }
        match event {
            RunEvent::Moved(from, direction) => self.actors.make_move(dungeon, from, direction),
            RunEvent::Undone(from, direction) => self.actors.take_back(dungeon, from, direction),
            RunEvent::Refused(direction, refusal) => {
                self.actors.bump(direction);
                refusal.reason().into_iter().for_each(|reason| self.commands.trigger(Notice::info(reason)));
            }
            RunEvent::Restarted => self.place_actors(game),
            RunEvent::Escaped(verdict) => {
                self.commands.trigger(Sound::Escape);
                if self.viewpoint.view == View::FirstPerson {
                    (self.viewpoint.view, *self.has_stepped_out) = (self.usual_view(game), true);
                }
                // Nobody may be reading, and the game goes on regardless.
                let _ = writeln!(std::io::stdout(), "{verdict}");
            }
        }
        self.follow(self.actors.state.map_or(0, |state| state.cell.floor), None);
    }
}
