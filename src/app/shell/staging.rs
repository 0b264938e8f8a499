//! Sets the scene for each thing that the game reports: where the actors stand, which view is used, and what the camera follows.

use bevy::prelude::*;

use crate::{
    app::{
        scene::{Orbit, Stage, Viewport, usual_view},
        sound::Sound,
        state::{Action, CurrentGame, LevelShown, MazeFade, View, Viewpoint},
    },
    dungeon::Refusal,
    game::{Effect, Game, Mode, Notice, RunEvent},
    say::Said,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stage_effect).add_observer(place_actors).add_observer(enter_first_person);
}

/// The views to go back to.
#[derive(Default)]
struct ViewMemory {
    mode: Option<Mode>,
    before_review: View,
    /// An escape is seen from outside, and play then goes on in first person.
    has_stepped_out: bool,
}

fn place_actors(_: On<LevelShown>, game: Res<CurrentGame>, mut stage: Stage) {
    stage.place_actors(game.run());
}

/// From inside, the floor in view can only be the lantern's.
fn enter_first_person(action: On<Action>, mut stage: Stage) {
    if *action == Action::ShowView(View::FirstPerson) {
        stage.follow_lantern();
    }
}

fn stage_effect(
    effect: On<Effect>,
    game: Res<CurrentGame>,
    viewport: Res<Viewport>,
    mut stage: Stage,
    mut fade: ResMut<MazeFade>,
    mut memory: Local<ViewMemory>,
    mut commands: Commands,
) {
    let usual_view = || usual_view(game.level(), game.mode(), &viewport);
    match &*effect {
        Effect::LevelOpened => {
            *stage.orbit = Orbit::default();
            memory.step_back_in(&mut stage);
            if game.mode() == Mode::Play && matches!(stage.viewpoint.view, View::Slice | View::Exploded) {
                stage.viewpoint.view = usual_view();
            }
        }
        &Effect::ModeEntered(mode) => {
            let mode_before = memory.mode.replace(mode);
            memory.has_stepped_out &= mode == Mode::Play;
            if mode_before != Some(mode) {
                *fade = if mode == Mode::Watch { MazeFade::FOR_WATCHING } else { MazeFade::FOR_PLAYING };
            }
            if mode_before == Some(Mode::Watch) {
                *stage.orbit = Orbit::default();
            }
            stage.place_actors(game.run());
            stage.follow_lantern();
            match mode {
                Mode::Play if mode_before == Some(Mode::Play) => {}
                Mode::Play => stage.viewpoint.view = usual_view(),
                Mode::Edit => {
                    *stage.viewpoint = Viewpoint { view: usual_view(), floor: game.open().tools.cursor().floor }
                }
                Mode::Watch => {
                    stage.viewpoint.view = usual_view();
                    stage.orbit.show_everything();
                }
            }
        }
        Effect::Run(event) => {
            if matches!(event, RunEvent::Undone(..) | RunEvent::Replaced) {
                memory.step_back_in(&mut stage);
            }
            if matches!(event, RunEvent::Escaped(_)) && stage.viewpoint.view == View::FirstPerson {
                stage.viewpoint.view = usual_view();
                memory.has_stepped_out = true;
            }
            act_out(event, &game, &mut stage, &mut commands);
        }
        &Effect::Reviewing(begins) => {
            let before = std::mem::replace(&mut memory.before_review, stage.viewpoint.view);
            stage.viewpoint.view = if begins { View::Exploded } else { before };
            stage.orbit.settle();
        }
        &Effect::CursorMoved(cell) => stage.follow_cell(cell),
        _ => {}
    }
}

impl ViewMemory {
    fn step_back_in(&mut self, stage: &mut Stage) {
        if std::mem::take(&mut self.has_stepped_out) {
            stage.viewpoint.view = View::FirstPerson;
        }
    }
}

fn act_out(event: &RunEvent, game: &Game, stage: &mut Stage, commands: &mut Commands) {
    let Some(run) = game.run() else { return };
    match *event {
        RunEvent::Moved(from, direction) => stage.actors.make_move(run.dungeon(), from, direction),
        RunEvent::Undone(from, direction) => stage.actors.take_back(run.dungeon(), from, direction),
        RunEvent::Refused(direction, refusal) => {
            stage.actors.bump(direction);
            // The lantern's bump says enough of rock.
            if refusal != Refusal::Rock {
                let reason = refusal.said();
                commands.trigger(Notice::info(reason));
            }
        }
        RunEvent::Replaced => stage.place_actors(Some(run)),
        RunEvent::Escaped(_) => commands.trigger(Sound::Escape),
    }
    stage.follow_lantern();
}
