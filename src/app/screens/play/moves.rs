//! Turns actions into moves of the run, and has the lantern follow.

use crate::run::Run;
use std::io::Write;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Playing, ending, record};
use crate::{
    app::{
        camera::Orbit,
        input::Action,
        library::{Current, Library},
        scene::{Lantern, LanternMove},
        screens::{Enter, Mode, Screen},
        solution::Solution,
        sound::Sound,
        stage::{View, Viewpoint},
        ui::notices::Notice,
    },
    dungeon::{Direction, Refusal, Tile},
};

#[derive(SystemParam)]
pub(super) struct Player<'w, 's> {
    playing: ResMut<'w, Playing>,
    lantern: ResMut<'w, Lantern>,
    viewpoint: ResMut<'w, Viewpoint>,
    orbit: ResMut<'w, Orbit>,
    commands: Commands<'w, 's>,
}

pub(super) fn apply_action(
    action: On<Action>,
    player: If<Player>,
    (screen, solution): (Res<Screen>, Res<Solution>),
    (library, current): (Res<Library>, Res<Current>),
) {
    let If(mut player) = player;
    if screen.active() != Some(Mode::Play) {
        return;
    }
    let escaped = player.playing.run.escaped().is_some();
    match *action {
        Action::Move(direction) => player.step(player.orbit.relative(player.viewpoint.view, direction)),
        Action::WalkTo(cell) => {
            player.playing.run.way_to(cell).into_iter().flatten().for_each(|direction| player.step(direction))
        }
        Action::Undo => player.undo(),
        Action::Redo => player.playing.run.next_redo().into_iter().for_each(|direction| player.step(direction)),
        Action::Restart => player.restart(),
        Action::ShowView(View::FirstPerson) => player.viewpoint.floor = player.playing.run.state().cell.floor,
        Action::ToggleRoute => {
            player.playing.route_shown ^= true;
            if player.playing.is_peeking() {
                player.playing.take_help();
            }
        }
        Action::Hint => player.hint(&solution),
        Action::Review if escaped => player.review(!player.playing.reviewing),
        Action::NextLevel if escaped && library.is_finale(&current) => player.commands.queue(ending::begin),
        Action::NextLevel | Action::Skip if escaped || *action == Action::Skip => {
            player.review(false);
            match library.after(&current) {
                Some(next) => player.commands.trigger(Enter(next, Mode::Play)),
                None => player.commands.trigger(Action::Menu),
            }
        }
        _ => {}
    }
}

impl Player<'_, '_> {
    fn step(&mut self, direction: Direction) {
        let run = &mut self.playing.run;
        if run.escaped().is_some() {
            return;
        }
        let before = run.state();
        let entered = run.dungeon().size().neighbour(before.cell, direction);
        if let Err(refusal) = run.step(direction) {
            self.follow([LanternMove::Bump(direction)]);
            self.commands.trigger(Sound::Bump);
            return explain(refusal).into_iter().for_each(|reason| self.commands.trigger(Notice::info(reason)));
        }
        let (after, verdict) = (run.state(), run.escaped());
        self.commands.trigger(match run.dungeon().level().grid.tile(after.cell) {
            _ if verdict.is_some() => Sound::Escape,
            Tile::Key(_) if after.keys != before.keys => Sound::Key,
            Tile::Door(_) => Sound::Door,
            Tile::Portal(_) => Sound::Portal,
            _ => Sound::Step,
        });
        self.playing.hinted = false;
        let leap = (entered != Some(after.cell)).then_some(LanternMove::Jump(after.cell));
        self.follow(entered.map(LanternMove::Glide).into_iter().chain(leap));
        if let Some(verdict) = verdict {
            // Nobody may be reading, and the game goes on regardless.
            let _ = writeln!(std::io::stdout(), "{verdict}");
            self.commands.queue(record::keep);
        }
    }

    fn hint(&mut self, solution: &Solution) {
        if let Some((direction, _)) = solution.guide().and_then(|guide| guide.next_move(self.playing.run.state())) {
            self.playing.hinted = true;
            self.playing.take_help();
            self.commands.trigger(Notice::info(format!("Go {}.", direction.name())));
        }
    }

    fn review(&mut self, on: bool) {
        if std::mem::replace(&mut self.playing.reviewing, on) != on {
            self.commands.trigger(Action::ShowView(if on { View::Exploded } else { View::Slice }));
        }
    }

    fn undo(&mut self) {
        let run = &mut self.playing.run;
        let left = run.state().cell;
        if let Some(direction) = run.undo() {
            self.playing.hinted = false;
            // The route may have been shown after an escape that is now undone.
            self.playing.assisted |= self.playing.is_peeking();
            let run = &self.playing.run;
            let back = run.state().cell;
            let portal = run.dungeon().size().neighbour(back, direction).filter(|&entered| entered != left);
            self.follow(portal.map(LanternMove::Jump).into_iter().chain([LanternMove::Glide(back)]));
        }
    }

    fn restart(&mut self) {
        // A new run starts clean, so moves that were made with help cannot be redone in it.
        let playing = &mut *self.playing;
        if playing.assisted {
            playing.run = Run::new(playing.run.dungeon().clone());
        }
        playing.run.restart();
        (playing.assisted, playing.hinted) = (playing.is_peeking(), false);
        self.lantern.place(Some(self.playing.run.state()));
        self.follow([]);
    }

    fn follow(&mut self, moves: impl IntoIterator<Item = LanternMove>) {
        self.review(false);
        self.playing.mark_unkept();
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
