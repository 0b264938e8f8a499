//! What the pieces do while a search is played back.

use std::sync::Arc;

use bevy::prelude::*;

use super::playback::Playback;
use crate::{
    app::{
        engine::Phase,
        scene::{Actors, Moment},
        state::mode_has_scene,
    },
    dungeon::State,
    game::Mode,
    search::Exploration,
};

/// In a larger level the figures of a minute's positions would be specks.
const MOST_CELLS: usize = 1 << 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pose_actors.in_set(Phase::Present).run_if(mode_has_scene(Mode::Watch)));
}

fn pose_actors(playback: If<Res<Playback>>, mut actors: ResMut<Actors>) {
    if let Some(search) = playback.search()
        && let Some(moment) = playback.dungeon_now()
    {
        actors.pose(search.dungeon(), moment);
    }
}

impl Playback {
    /// The step whose way is pointed out: the first to the cell under the pointer, or the one in hand.
    pub fn pointed_step(&self) -> Option<usize> {
        let in_hand = (self.showing.by_step && !self.is_over() && !self.showing.racing).then(|| self.flood() as usize);
        let hovered = self.hovered.and_then(|cell| self.wet(self.search()?, cell).first().copied());
        hovered.or(in_hand)
    }

    /// The minute whose positions are all on show at once, during the flood of a level that moves.
    pub fn minute_of_many(&self) -> Option<u32> {
        let is_shown = |search: &&Arc<Exploration>| {
            search.dungeon().has_moving_parts() && search.dungeon().size().cells() <= MOST_CELLS
        };
        self.search().filter(is_shown)?;
        let is_flooding = !self.showing.by_step && self.reveal() == 0.0 && self.pointed_step().is_none();
        Some(self.flood() as u32)
            .filter(|&minute| is_flooding && minute > 0 && !(self.is_over() && self.end() == self.search_end()))
    }

    /// What the pieces show, where they move: the dungeon as the pointed step has it.
    pub fn dungeon_now(&self) -> Option<Moment> {
        let search = self.search().filter(|search| search.dungeon().has_moving_parts())?;
        // Gates and doors are shown open once any position has opened them.
        let headway = |state: &State| (search.dungeon().is_swapped(state), state.keys.bits());
        let furthest = self.minute_of_many().and_then(|minute| search.sample(minute, 1000).max_by_key(headway));
        let state = furthest.unwrap_or(search.state(self.pointed_step().unwrap_or(0)));
        Some(Moment { state, moving: None, is_one_of_many: furthest.is_some() })
    }

    pub fn lantern_name(&self) -> &'static str {
        let has_left =
            self.dungeon_now().zip(self.search()).is_some_and(|(moment, search)| moment.state != search.state(0));
        if has_left { "You" } else { "Start" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::playback::Showing, dungeon::testing::dungeon};

    #[test]
    fn during_the_flood_a_gate_is_shown_open_once_some_position_has_opened_it() {
        let level = dungeon(".L.S..+E");
        let is_open = |at| {
            let moment = Playback::of(&level, Showing { at, ..Showing::default() }).dungeon_now().unwrap();
            (moment.is_one_of_many, level.is_swapped(&moment.state))
        };
        assert_eq!([0.0, 1.0, 2.0].map(is_open), [(false, false), (true, false), (true, true)]);
    }
}
