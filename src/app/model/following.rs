//! The lantern travelling a route by itself, from the start to the exit.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{MOST_LEGS, Moment, Playback, Solution, Trace, TraceStyle, Traces, View, Viewpoint};
use crate::{
    app::base::{Activity, Motion, Phase, palette},
    dungeon::{Direction, Dungeon, State},
};

/// The minutes of the route that are drawn behind the lantern and ahead of it, and the same in the whole view.
const DRAWN: [[usize; 2]; 2] = [[8, 24], [600, 600]];
/// The seconds for which it waits at the start, and for which the exit takes it.
const REST: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (advance, trace).chain().in_set(Phase::Present));
}

#[derive(Resource)]
pub(crate) struct Following {
    pub dungeon: Dungeon,
    moves: Vec<(Direction, State)>,
    at: f64,
    pub playing: bool,
    /// In doublings of the usual speed.
    pub speed: i32,
    resting: f32,
    /// The minute and the floor that were last put on show.
    traced: Option<(usize, u32)>,
}

impl Following {
    /// The route of the search on show, or else a shortest one. There is none if it is longer than [`MOST_LEGS`].
    pub fn new(playback: Option<&Playback>, solution: &Solution) -> Option<Self> {
        let guide = solution.guide().filter(|guide| playback.is_none_or(|playback| playback.lacks_route(guide)));
        let is_followed = |minutes: &u32| (1..=MOST_LEGS).contains(&(*minutes as usize));
        let (dungeon, moves) = match guide {
            Some(guide) => {
                guide.verdict().minutes().filter(is_followed)?;
                (guide.dungeon().clone(), guide.route(guide.dungeon().start()).collect())
            }
            None => {
                let search = playback?.search()?;
                search.minutes().filter(is_followed)?;
                (search.dungeon().clone(), search.way_to(search.escape()?).collect())
            }
        };
        Some(Self { dungeon, moves, at: 0.0, playing: true, speed: 0, resting: REST, traced: None })
    }

    pub fn minutes(&self) -> usize {
        self.moves.len()
    }

    pub fn at(&self) -> f64 {
        self.at
    }

    pub fn minute(&self) -> usize {
        self.at.round() as usize
    }

    pub fn stop_at(&mut self, at: f64) {
        (self.at, self.playing, self.resting) = (at.clamp(0.0, self.minutes() as f64), false, 0.0);
    }

    pub fn state(&self, minute: usize) -> State {
        minute.checked_sub(1).map_or(self.dungeon.start(), |made| self.moves[made].1)
    }

    /// The move that is made from a minute.
    pub fn way(&self, minute: usize) -> Option<Direction> {
        self.moves.get(minute).map(|&(way, _)| way)
    }

    pub fn moment(&self) -> Moment {
        let (made, share) = (self.at as usize, self.at.fract() as f32);
        Moment { state: self.state(made), moving: self.way(made).map(|way| (way, share)), is_one_of_many: false }
    }

    /// The angle round and the angle down at which the lantern looks, turning into each move as it begins.
    pub fn gaze(&self) -> Vec2 {
        let of_move = |minute: usize| {
            let minute = minute.min(self.minutes() - 1);
            // In a shaft it already faces the way that it will leave by.
            let ways =
                (minute..self.minutes()).take(64).chain((0..minute).rev().take(64)).filter_map(|near| self.way(near));
            let quarters = ways.filter_map(|way| Direction::COMPASS.iter().position(|&side| side == way)).next();
            vec2(quarters.unwrap_or(0) as f32 * PI / 2.0, self.moves[minute].0.offset()[0] as f32 * -0.7)
        };
        let (next, share) = (self.minute(), (self.at - self.minute() as f64) as f32 + 0.5);
        let (from, to) = (of_move(next.saturating_sub(1)), of_move(next));
        let turn = (to - from).with_x((to.x - from.x + PI).rem_euclid(TAU) - PI);
        from + turn * share * share * (3.0 - 2.0 * share)
    }

    /// The minutes a second at the usual speed. A long route goes faster, but each climb is given time to be seen.
    pub fn pace(&self) -> f64 {
        let level = if self.dungeon.has_moving_parts() { 2.2 } else { (self.minutes() as f64 / 40.0).clamp(2.6, 5.0) };
        if matches!(self.way(self.at as usize), Some(Direction::Up | Direction::Down)) { 1.7 } else { level }
    }

    fn traces(&self, made: usize, view: View) -> Traces {
        let [past, to_come] = DRAWN[usize::from(view == View::Whole)];
        let coming = &self.moves[made..(made + to_come).min(self.minutes())];
        let ahead = Trace::parted(&self.dungeon, self.state(made), coming).pop();
        let first = made.saturating_sub(past);
        let behind = Trace::new(
            TraceStyle::Way,
            palette::PLAYER,
            self.state(first).cell,
            self.moves[first..made].iter().copied(),
        );
        let behind = Some(behind).filter(|_| !self.dungeon.has_moving_parts());
        Traces { paths: behind.into_iter().chain(ahead).collect(), marks: Vec::new() }
    }
}

fn advance(mut following: If<ResMut<Following>>, motion: Res<Motion>, mut activity: ResMut<Activity>) {
    if following.resting > 0.0 {
        following.resting -= motion.seconds;
        activity.work_is_pending();
    } else if following.playing {
        following.at += following.pace() * 2f64.powi(following.speed) * f64::from(motion.seconds);
        if following.at >= following.minutes() as f64 {
            following.stop_at(f64::INFINITY);
            following.resting = REST;
        }
        activity.work_is_pending();
    }
}

/// The floor in view goes with the lantern, and can still be changed by hand.
fn trace(mut following: If<ResMut<Following>>, mut traces: ResMut<Traces>, mut viewpoint: ResMut<Viewpoint>) {
    let (made, floor) = (following.at as usize, following.state(following.minute()).cell.floor);
    let before = following.bypass_change_detection().traced.replace((made, floor));
    if before.map(|(made, _)| made) != Some(made) || viewpoint.is_changed() {
        *traces = following.traces(made, viewpoint.view);
    }
    if before != following.traced && viewpoint.floor != floor {
        viewpoint.floor = floor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::model::Showing, dungeon::testing::dungeon, search::Algorithm};

    fn following(picture: &str, at: f64) -> Following {
        Following { at, ..Following::new(None, &Solution::of(&dungeon(picture))).unwrap() }
    }

    #[test]
    fn the_pieces_stand_as_each_minute_of_the_route_has_them() {
        let boulder_at = |at| {
            let following = following("S@../##E#", at);
            let Moment { state, moving, .. } = following.moment();
            (following.dungeon.heavy_things(state).next().unwrap().0.column, moving)
        };
        assert_eq!([1.5, 3.0].map(boulder_at), [(2, Some((Direction::East, 0.5))), (3, None)]);
    }

    #[test]
    fn it_follows_the_search_on_show_and_nothing_where_there_is_no_route() {
        let room = dungeon("S./E.");
        let depth_first = Playback::of(&room, Showing { algorithm: Algorithm::DepthFirst, ..default() });
        let minutes = |playback| Following::new(playback, &Solution::of(&room)).unwrap().minutes();
        assert_eq!([None, Some(&depth_first)].map(minutes), [1, 3]);
        assert!(Following::new(None, &Solution::of(&dungeon("S#E"))).is_none());
    }

    #[test]
    fn the_gaze_turns_the_short_way_into_each_move_and_looks_up_a_shaft() {
        let gaze = |at| (following(".#/.S|E#/##", at).gaze() * vec2(2.0 / PI, 10.0)).round();
        assert_eq!([0.4, 1.4, 2.5].map(gaze), [vec2(3.0, 0.0), vec2(4.0, 0.0), vec2(0.0, -7.0)]);
    }
}
