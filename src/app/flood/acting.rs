//! What the pieces do while a search is played back. Of its many positions they stand in one at a time.

use bevy::prelude::*;

use super::playback::{Playback, is_search_on_show};
use crate::{
    app::{
        engine::Phase,
        scene::{Actors, Moment},
    },
    dungeon::State,
    say,
    search::Exploration,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pose_actors.in_set(Phase::Present).run_if(is_search_on_show));
}

fn pose_actors(playback: If<Res<Playback>>, mut actors: ResMut<Actors>) {
    if let Some(search) = playback.search() {
        actors.pose(search.dungeon(), Moment { state: playback.position_on_show(search), moving: None });
    }
}

impl Playback {
    /// The step whose way is pointed out: the first to the cell under the pointer, or the one in hand.
    pub fn pointed_step(&self) -> Option<usize> {
        let in_hand = (self.showing.by_step && !self.is_over() && !self.showing.racing).then(|| self.flood() as usize);
        let hovered = self.hovered.and_then(|cell| self.wet(self.search()?, cell).first().copied());
        hovered.or(in_hand)
    }

    /// The minute that the flood has come to, while it spreads through a level in which things move.
    pub fn minute_among_positions(&self) -> Option<u32> {
        let is_spreading = self.search()?.dungeon().has_moving_parts() && !self.showing.by_step && !self.is_over();
        is_spreading.then(|| self.flood() as u32)
    }

    /// The pointed step's position, or else the one of this minute that leads to the exit, unless that is a secret.
    fn position_on_show(&self, search: &Exploration) -> State {
        let on_the_route = || {
            let minute = self.minute_among_positions().filter(|_| !self.showing.answer_hidden)?;
            search.steps_back_from(search.escape()?).find(|&step| search.visit(step).minutes == minute)
        };
        let moves = search.dungeon().has_moving_parts();
        search.state(self.pointed_step().filter(|_| moves).or_else(on_the_route).unwrap_or(0))
    }

    pub fn lantern_name(&self) -> &'static str {
        let has_left = self.search().is_some_and(|search| self.position_on_show(search) != search.state(0));
        if has_left { say::common::you() } else { say::common::start() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::Showing, dungeon::testing::dungeon};

    #[test]
    fn during_the_flood_the_pieces_keep_pace_on_the_route_unless_that_gives_it_away() {
        let level = dungeon(".L.S..+E");
        let column = |at, answer_hidden| {
            let playback = Playback::of(&level, Showing { at, answer_hidden, ..Showing::default() });
            playback.position_on_show(playback.search().unwrap()).cell.column
        };
        assert_eq!([0.0, 1.0, 2.0, 3.0, f64::INFINITY].map(|at| column(at, false)), [3, 2, 1, 2, 3]);
        assert_eq!(column(2.0, true), 3);
    }
}
