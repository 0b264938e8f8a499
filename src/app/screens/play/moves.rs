//! Turns actions into moves of the run, and has the lantern follow.

use std::io::Write;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Playing;
use crate::{
    app::{
        camera::Orbit,
        input::Action,
        library::Current,
        scene::{Lantern, LanternMove},
        screens::{Enter, Mode, Screen},
        stage::{View, Viewpoint},
        ui::notices::Notice,
    },
    dungeon::{Direction, Refusal},
};

#[derive(SystemParam)]
pub(super) struct Player<'w, 's> {
    playing: ResMut<'w, Playing>,
    lantern: ResMut<'w, Lantern>,
    viewpoint: ResMut<'w, Viewpoint>,
    orbit: ResMut<'w, Orbit>,
    commands: Commands<'w, 's>,
}

pub(super) fn apply_action(action: On<Action>, player: If<Player>, screen: Res<Screen>, current: Res<Current>) {
    let If(mut player) = player;
    if screen.active() != Some(Mode::Play) {
        return;
    }
    match *action {
        Action::Move(direction) => player.step(player.orbit.relative(player.viewpoint.view, direction)),
        Action::Undo => player.undo(),
        Action::Redo => player.playing.run.next_redo().into_iter().for_each(|direction| player.step(direction)),
        Action::Restart => player.restart(),
        Action::ShowView(View::FirstPerson) => player.follow([]),
        Action::ToggleRoute => player.playing.route_shown ^= true,
        Action::NextLevel if player.playing.run.escaped().is_some() => match current.next() {
            Some(next) => player.commands.trigger(Enter(next, Mode::Play)),
            None => player.commands.trigger(Action::Menu),
        },
        _ => {}
    }
}

impl Player<'_, '_> {
    fn step(&mut self, direction: Direction) {
        let run = &mut self.playing.run;
        if run.escaped().is_some() {
            return;
        }
        let entered = run.dungeon().size().neighbour(run.state().cell, direction);
        match run.step(direction) {
            Ok(()) => {
                let arrived = run.state().cell;
                if let Some(verdict) = run.escaped() {
                    // Nobody may be reading, and the game goes on regardless.
                    let _ = writeln!(std::io::stdout(), "{verdict}");
                }
                let leap = (entered != Some(arrived)).then_some(LanternMove::Jump(arrived));
                self.follow(entered.map(LanternMove::Glide).into_iter().chain(leap));
            }
            Err(refusal) => {
                self.follow([LanternMove::Bump(direction)]);
                if let Some(reason) = explain(refusal) {
                    self.commands.trigger(Notice::info(reason));
                }
            }
        }
    }

    fn undo(&mut self) {
        let run = &mut self.playing.run;
        let left = run.state().cell;
        if let Some(direction) = run.undo() {
            let back = run.state().cell;
            let portal = run.dungeon().size().neighbour(back, direction).filter(|&entered| entered != left);
            self.follow(portal.map(LanternMove::Jump).into_iter().chain([LanternMove::Glide(back)]));
        }
    }

    fn restart(&mut self) {
        self.playing.run.restart();
        self.lantern.place(Some(self.playing.run.state()));
        self.follow([]);
    }

    fn follow(&mut self, moves: impl IntoIterator<Item = LanternMove>) {
        let state = self.playing.run.state();
        self.lantern.go(moves, state);
        let floor = state.cell.floor;
        self.viewpoint.set_if_neq(Viewpoint { floor, ..*self.viewpoint });
        self.orbit.follow(None);
    }
}

/// Rock needs no explaining.
fn explain(refusal: Refusal) -> Option<String> {
    match refusal {
        Refusal::Rock => None,
        Refusal::Locked(_) => Some("Locked. Find the key with the same symbol.".into()),
        Refusal::Current(flow) => Some(format!("This current only lets you go {}.", flow.name())),
        Refusal::Pit => Some("The only way out of a pit is down.".into()),
    }
}
