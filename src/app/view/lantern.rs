//! The player's lantern. Moves take effect at once; the lantern catches up with them in order.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;

use super::layout::{ground_of, toward};
use crate::{
    app::base::{Motion, Phase, ease},
    dungeon::{Cell, Direction, Key, State},
};

const SECONDS_A_MOVE: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lantern>().add_systems(Update, move_lantern.in_set(Phase::Animate));
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LanternMove {
    Glide(Cell),
    /// Appears at once, as through a portal.
    Jump(Cell),
    Bump(Direction),
}

#[derive(Resource, Default)]
pub(crate) struct Lantern {
    /// Where the player is by the rules, if there is a player.
    pub state: Option<State>,
    /// Where the lantern is drawn, in the grid's units.
    pub position: Vec3,
    /// How far each key has been picked up.
    pub keys: Vec4,
    /// Where the first of the pending moves began, and how much of it is done.
    from: Vec3,
    done: f32,
    pending: VecDeque<LanternMove>,
}

impl Lantern {
    pub fn place(&mut self, state: Option<State>) {
        let position = state.map_or(self.position, |state| ground_of(state.cell));
        *self = Self { state, position, from: position, ..default() };
    }

    pub fn go(&mut self, moves: impl IntoIterator<Item = LanternMove>, state: State) {
        self.pending.extend(moves);
        self.state = Some(state);
    }

    pub fn is_moving(&self) -> bool {
        !self.pending.is_empty()
    }

    fn advance(&mut self, seconds: f32) {
        // The further behind it is, the faster it goes.
        self.done += seconds / SECONDS_A_MOVE * (0.4 + 0.6 * self.pending.len() as f32);
        while let Some(&next) = self.pending.front() {
            let done = self.done.min(1.0);
            let eased = if self.pending.len() > 1 { done } else { done * (2.0 - done) };
            self.position = match next {
                LanternMove::Glide(cell) => self.from.lerp(ground_of(cell), eased),
                LanternMove::Jump(cell) => ground_of(cell),
                LanternMove::Bump(_) if done == 1.0 => self.from,
                LanternMove::Bump(direction) => self.from + toward(direction) * 0.24 * (done * PI).sin(),
            };
            if self.done < 1.0 {
                return;
            }
            (self.from, self.done) = (self.position, self.done - 1.0);
            self.pending.pop_front();
        }
        self.done = 0.0;
    }
}

fn move_lantern(mut lantern: ResMut<Lantern>, motion: Res<Motion>) {
    lantern.advance(if motion.reduced { f32::MAX } else { motion.seconds });
    let held = lantern.state.map(|state| state.keys).unwrap_or_default();
    for key in Key::ALL {
        let picked_up = &mut lantern.keys[key.index()];
        *picked_up = ease(*picked_up, f32::from(held.has(key)), motion.blend(7.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lantern_passes_every_corner_and_ends_on_the_last_cell() {
        let at = |row, column| State { cell: Cell::new(0, row, column), keys: default() };
        let mut lantern = Lantern::default();
        lantern.place(Some(at(0, 0)));
        let moves =
            [LanternMove::Glide(at(0, 1).cell), LanternMove::Bump(Direction::North), LanternMove::Glide(at(1, 1).cell)];
        lantern.go(moves, at(1, 1));
        while lantern.is_moving() {
            lantern.advance(0.01);
            assert!(
                lantern.position.z <= 0.5 || lantern.position.x == 1.5,
                "it cut the corner at {}",
                lantern.position
            );
        }
        assert_eq!(lantern.position, ground_of(at(1, 1).cell));
    }
}
