//! The game as a resource. Whoever wants something of it triggers a `Request`, and each feature observes the `Effect`s
//! that concern it.

use bevy::{
    ecs::event::GlobalTrigger,
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{
    screen::CurrentScreen,
    shown_level::{LevelShown, NewLevel, ShownLevel},
};
use crate::{
    game::{Effect, Game, Notice, Request},
    run::Seen,
};

pub(crate) fn add_game_state(app: &mut App, game: Game) {
    let recovery = game.recovery();
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report_panic(panic);
        recovery.flush_after_panic();
    }));
    app.insert_resource(ShownLevel::new(game.level().clone()))
        .insert_resource(CurrentScreen(game.screen()))
        .insert_resource(CurrentGame(game))
        .insert_resource(RenderErrorHandler(quit_with_the_work_safe))
        .add_observer(handle_request)
        .add_observer(show_level)
        .add_systems(Last, |exits: MessageReader<AppExit>, mut commands: Commands| {
            commands.trigger(if exits.is_empty() { Request::Tick } else { Request::Flush })
        });
}

#[derive(Resource, Deref)]
pub(crate) struct CurrentGame(pub Game);

/// Cmd+Q, logging off and a panic send no request to close. All that runs is this.
impl Drop for CurrentGame {
    fn drop(&mut self) {
        // A second panic that got out of here would abort, before the user had been told of the first.
        let _ = catch_unwind(AssertUnwindSafe(|| self.0.handle(Request::Flush)));
    }
}

impl Event for Request {
    type Trigger<'a> = GlobalTrigger;
}

impl Event for Notice {
    type Trigger<'a> = GlobalTrigger;
}

impl Event for Effect {
    type Trigger<'a> = GlobalTrigger;
}

/// Each effect is carried out in full before the next, and all of them before the next request.
fn handle_request(
    request: On<Request>,
    mut game: ResMut<CurrentGame>,
    mut screen: ResMut<CurrentScreen>,
    mut commands: Commands,
) {
    if !matches!(*request, Request::Tick) {
        game.set_changed();
    }
    for effect in game.bypass_change_detection().0.handle(request.clone()) {
        commands.trigger(effect);
    }
    screen.set_if_neq(CurrentScreen(game.screen()));
}

fn show_level(effect: On<Effect>, game: Res<CurrentGame>, mut shown: ResMut<ShownLevel>, mut commands: Commands) {
    match &*effect {
        Effect::LevelChanged => {
            shown.show(game.level().clone());
            if let Some(state) = game.open().test_start() {
                shown.start_in(state);
            }
            commands.trigger(LevelShown);
        }
        Effect::Sighted => shown.show_only(game.seen().map(Seen::grid)),
        Effect::LevelOpened => commands.trigger(NewLevel),
        Effect::Notify(notice) => commands.trigger(notice.clone()),
        _ => {}
    }
}

fn quit_with_the_work_safe(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    error!("the graphics device failed: {}", error.description);
    world.trigger(Request::Flush);
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Home;
    use crate::{
        dungeon::Direction,
        game::{Navigation, PlayRequest},
    };

    #[test]
    fn a_run_is_kept_when_the_program_ends_in_a_panic() {
        let folder = tempfile::tempdir().unwrap();
        let home = || Home::at(folder.path().into());
        let mut game = CurrentGame(Game::new(home()));
        game.0.handle(Request::Go(Navigation::Campaign));
        for way in Direction::COMPASS {
            game.0.handle(Request::Play(PlayRequest::Move(way)));
        }
        let minutes = game.run().unwrap().minutes() as usize;
        let ended = catch_unwind(AssertUnwindSafe(move || {
            let _game = game;
            panic!("on purpose")
        }));
        assert!(ended.is_err());
        assert!(minutes > 0);
        assert_eq!(Game::new(home()).latest_run().map(|run| run.actions.len()), Some(minutes));
    }
}
