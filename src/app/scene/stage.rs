//! The viewpoint, the camera and the actors, for whatever sets the scene after the game has changed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{actors::Actors, camera::Orbit};
use crate::{
    app::state::{ShownLevel, Viewpoint},
    dungeon::Cell,
    run::Run,
};

#[derive(SystemParam)]
pub(crate) struct Stage<'w> {
    pub shown: Res<'w, ShownLevel>,
    pub viewpoint: ResMut<'w, Viewpoint>,
    pub orbit: ResMut<'w, Orbit>,
    pub actors: ResMut<'w, Actors>,
}

impl Stage<'_> {
    /// As a run has them, or else as the level does.
    pub fn place_actors(&mut self, run: Option<&Run>) {
        self.actors.resume(&self.shown, run);
    }

    /// Shows the lantern's floor, and brings a panned camera back to it.
    pub fn follow_lantern(&mut self) {
        self.show_floor(self.actors.state.map_or(0, |state| state.cell.floor));
        self.orbit.follow(None);
    }

    pub fn follow_cell(&mut self, cell: Cell) {
        self.show_floor(cell.floor);
        self.orbit.follow(Some(cell));
    }

    pub fn show_floor(&mut self, floor: u32) {
        self.viewpoint.set_if_neq(Viewpoint { floor, ..*self.viewpoint });
    }
}
