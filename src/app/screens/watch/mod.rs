//! Watching the search.

mod compare;
mod export;
mod facts;
mod inspect;
mod panel;
mod timeline;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        base::Phase,
        model::{Action, CurrentGame, Playback, showing},
        ui::Layer,
        view::Actors,
    },
    game::Mode,
    search::Algorithm,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(export::plugin)
        .add_systems(EguiPrimaryContextPass, panel::show_watch.in_set(Layer::Screen).run_if(showing(Mode::Watch)))
        .add_systems(Update, follow_acting.in_set(Phase::Present))
        .add_observer(apply_action);
}

/// The floor in view goes with the lantern, and can still be changed by hand.
fn follow_acting(
    playback: If<Res<Playback>>,
    actors: Res<Actors>,
    mut floor: Local<Option<u32>>,
    mut commands: Commands,
) {
    let now = playback.acted().map(|_| actors.lantern.position.y.round() as u32);
    if std::mem::replace(&mut *floor, now) != now {
        now.into_iter().for_each(|floor| commands.trigger(Action::ShowFloor(floor)));
    }
}

fn apply_action(action: On<Action>, mut playback: If<ResMut<Playback>>, game: Res<CurrentGame>) {
    if game.showing() == Some(Mode::Watch) {
        obey(&mut playback, *action);
    }
}

fn obey(playback: &mut Playback, action: Action) {
    let position = playback.position();
    let mut stop_at = |at: f64| {
        playback.playing = false;
        playback.seek(at);
    };
    match action {
        Action::Step(by) if by > 0 => stop_at(position.floor() + 1.0),
        Action::Step(_) => stop_at(position.ceil() - 1.0),
        Action::ToStart => stop_at(0.0),
        Action::ToEnd => stop_at(f64::INFINITY),
        Action::Seek(at) => stop_at(at.into()),
        Action::Hover(cell) => playback.hovered = cell,
        Action::PlayPause => {
            playback.playing ^= true;
            if playback.playing && playback.showing.at.is_infinite() {
                playback.seek(0.0);
            }
        }
        Action::Speed(by) => playback.speed = (playback.speed + by).clamp(-3, 4),
        Action::ToggleUnit => {
            (playback.showing.algorithm, playback.comparing) = (Algorithm::BreadthFirst, false);
            playback.count_steps(!playback.showing.by_step);
        }
        Action::ToggleCompare => {
            playback.comparing ^= true;
            playback.showing.algorithm = Algorithm::BreadthFirst;
            playback.count_steps(playback.comparing);
        }
        Action::Algorithm(algorithm) => {
            playback.count_steps(true);
            (playback.showing.algorithm, playback.comparing) = (algorithm, true);
        }
        Action::ToggleNumbers => playback.showing.numbers ^= true,
        Action::ToggleAllRoutes => playback.showing.all_routes ^= true,
        Action::ToggleAnswer => playback.showing.answer_hidden ^= true,
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::model::Showing, dungeon::testing::dungeon};

    #[test]
    fn the_timeline_steps_by_whole_minutes_and_stops_at_its_ends() {
        let mut playback = Playback::of(&dungeon("S...E"), Showing { at: 1.5, ..default() });
        let mut after = |action| {
            obey(&mut playback, action);
            playback.position()
        };
        let actions = [
            Action::Step(1),
            Action::Step(-1),
            Action::ToEnd,
            Action::Step(1),
            Action::Step(-1),
            Action::ToStart,
            Action::Step(-1),
        ];
        assert_eq!(actions.map(&mut after), [2.0, 1.0, 5.0, 5.0, 4.0, 0.0, 0.0]);
    }
}
