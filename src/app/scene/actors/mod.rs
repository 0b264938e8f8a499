//! The lantern and the heavy things. Moves take effect at once; the actors catch up with them in order.

mod beats;
mod models;

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;

use self::beats::{BeatKind, MoveBeat, Still};
use super::layout::{ground_of, toward};
use crate::{
    app::{
        engine::{Activity, Motion, Phase, ease},
        sound::Sound,
        state::ShownLevel,
    },
    dungeon::{Cell, Direction, Dungeon, Fate, Key, State, Tile},
    run::Run,
};

/// With more seconds than this left to act out, the actors hurry.
const UNHURRIED: f32 = 0.6;
const SECONDS_TO_LEAVE: f32 = 1.4;
/// A draft can hold more heavy things than a dungeon may.
const MOST_HEAVY: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actors>().add_plugins(models::plugin).add_systems(Update, act.in_set(Phase::Animate));
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Actor {
    cell: Cell,
    /// Where it is drawn, in the grid's units.
    pub position: Vec3,
    /// The way that it is going, or last went.
    pub heading: Vec3,
    /// How far it is on its way to the next cell.
    pub stride: f32,
}

impl Actor {
    fn at(cell: Cell) -> Self {
        Self { cell, position: ground_of(cell), ..default() }
    }

    pub fn is_unseen(&self, shown: &ShownLevel) -> bool {
        shown.size().contains(self.cell) && shown.is_unseen(self.cell)
    }

    fn travel(&mut self, [from, to]: [Cell; 2], share: f32) {
        let heading = ground_of(to) - ground_of(from);
        *self = match share < 1.0 {
            true => Self { cell: from, position: ground_of(from) + heading * share, heading, stride: share },
            false => Self { heading, ..Self::at(to) },
        };
    }
}

/// Each goes from 0 to 1 as the thing that it names comes about.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Gauges {
    pub keys: Vec4,
    pub swapped: f32,
    pub lever: f32,
    /// The minotaur is on the lantern's floor.
    pub awake: f32,
    /// The lantern has met its fate.
    pub doomed: f32,
    /// It has just bumped into something.
    pub hurt: f32,
    /// It is leaving by an exit.
    pub escaped: f32,
}

/// How the dungeon stands at some moment, and how far a move from there has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub state: State,
    pub moving: Option<(Direction, f32)>,
}

#[derive(Resource, Default)]
pub(crate) struct Actors {
    /// How things stand once all is acted out, if there is a player.
    pub state: Option<State>,
    pub lantern: Actor,
    pub heavy: Vec<(Tile, Actor)>,
    pub gauges: Gauges,
    /// How things stood after the last beat that is over.
    reached: Still,
    pending: VecDeque<MoveBeat>,
    /// The seconds of the first pending beat that are over.
    elapsed: f32,
    is_posed: bool,
}

impl Actors {
    /// Puts everything at once where `state` has it, or else where the level does.
    pub fn place(&mut self, shown: &ShownLevel, state: Option<State>) {
        if let Ok(dungeon) = shown.dungeon() {
            self.stand(dungeon, state.unwrap_or(dungeon.start()));
        } else {
            let grid = &shown.level().grid;
            let state = grid.find(Tile::Start).next().map(State::at);
            let heavy = grid.features().filter(|(_, tile)| tile.is_heavy()).take(MOST_HEAVY);
            *self = Self {
                state,
                lantern: state.map_or(self.lantern, |state| Actor::at(state.cell)),
                heavy: heavy.map(|(cell, tile)| (tile, Actor::at(cell))).collect(),
                ..default()
            };
        }
        self.gauges = self.goals();
    }

    /// As a run has them, its fatal move included, or else as the level does.
    pub fn resume(&mut self, shown: &ShownLevel, run: Option<&Run>) {
        self.place(shown, run.map(Run::state));
        if let Some((run, (direction, _))) = run.and_then(|run| Some((run, run.fatal_move()?))) {
            self.make_move(run.dungeon(), run.state(), direction);
        }
    }

    fn stand(&mut self, dungeon: &Dungeon, state: State) {
        *self = Self {
            state: Some(state),
            lantern: Actor::at(state.cell),
            heavy: dungeon.heavy_things(state).map(|(cell, tile)| (tile, Actor::at(cell))).collect(),
            gauges: self.gauges,
            reached: Still::of(dungeon, state),
            ..default()
        };
    }

    /// Holds everything in the middle of a move, in silence.
    pub fn pose(&mut self, dungeon: &Dungeon, Moment { state, moving }: Moment) {
        self.stand(dungeon, state);
        self.is_posed = true;
        if let Some((direction, share)) = moving {
            self.make_move(dungeon, state, direction);
            // Rounding must not keep a whole move from its end.
            self.advance(if share < 1.0 { self.seconds_left() * share } else { f32::MAX });
            self.state = Some(self.reached.state);
            self.pending.clear();
        }
    }

    pub fn make_move(&mut self, dungeon: &Dungeon, from: State, direction: Direction) {
        self.queue(beats::forward(dungeon, from, direction));
    }

    pub fn take_back(&mut self, dungeon: &Dungeon, from: State, direction: Direction) {
        self.queue(beats::backward(dungeon, from, direction));
    }

    pub fn bump(&mut self, direction: Direction) {
        let still = self.pending.back().map_or(self.reached, |beat| beat.after);
        self.queue(vec![MoveBeat {
            sounds: [Some(Sound::Bump), None],
            ..MoveBeat::new(BeatKind::Bump(direction), still)
        }]);
    }

    fn queue(&mut self, beats: Vec<MoveBeat>) {
        self.state = beats.last().map(|beat| beat.after.state).or(self.state);
        self.pending.extend(beats);
    }

    /// How things stand as far as they have been acted out.
    pub fn state_in_view(&self) -> Option<State> {
        self.state.map(|_| self.reached.state)
    }

    pub fn is_moving(&self) -> bool {
        !self.pending.is_empty()
    }

    /// What has befallen the lantern, until the undo is asked for.
    pub fn fate(&self) -> Option<Fate> {
        self.reached.fate.filter(|_| !self.is_moving())
    }

    /// Where something heavy is on its way down.
    pub fn falling(&self) -> Option<Vec3> {
        self.heavy
            .iter()
            .map(|(_, actor)| actor)
            .find(|actor| actor.heading.y < 0.0 && actor.stride > 0.0)
            .map(|actor| actor.position)
    }

    pub fn minotaur(&self) -> Option<&Actor> {
        self.heavy.iter().find(|(tile, _)| *tile == Tile::Minotaur).map(|(_, actor)| actor)
    }

    fn seconds_left(&self) -> f32 {
        self.pending.iter().map(MoveBeat::seconds).sum::<f32>() - self.elapsed
    }

    /// Returns the sounds that are due.
    fn advance(&mut self, mut seconds: f32) -> Vec<Sound> {
        let mut sounds = Vec::new();
        while let Some(beat) = self.pending.front_mut() {
            sounds.extend(beat.sounds[0].take());
            let beat = *beat;
            let elapsed = self.elapsed + seconds;
            let share = (elapsed / beat.seconds()).min(1.0);
            self.show(beat, share);
            if share < 1.0 {
                self.elapsed = elapsed;
                break;
            }
            sounds.extend(beat.sounds[1]);
            seconds = elapsed - beat.seconds();
            self.elapsed = 0.0;
            self.reached = beat.after;
            self.pending.pop_front();
        }
        sounds
    }

    fn show(&mut self, beat: MoveBeat, share: f32) {
        let share = match beat.kind {
            BeatKind::Leap => share.floor(),
            BeatKind::Fall => share * share,
            BeatKind::Walk if self.pending.len() == 1 && !self.is_posed => share * (2.0 - share),
            _ => share,
        };
        if let BeatKind::Bump(direction) = beat.kind {
            self.lantern.heading = toward(direction);
            self.lantern.position =
                ground_of(self.lantern.cell) + toward(direction) * 0.24 * (share * PI).sin().max(0.0);
            self.gauges.hurt = 1.0;
        }
        if let Some(way) = beat.lantern {
            self.lantern.travel(way, share);
        }
        if let Some(way) = beat.heavy
            && let Some((_, actor)) = self.heavy.iter_mut().find(|(_, actor)| actor.cell == way[0])
        {
            actor.travel(way, share);
        }
    }

    fn goals(&self) -> Gauges {
        let Still { state, swapped, escaped, .. } = self.reached;
        Gauges {
            keys: Key::ALL.map(|key| f32::from(state.keys.has(key))).into(),
            swapped: swapped.into(),
            lever: state.lever.into(),
            awake: self.minotaur().is_some_and(|minotaur| minotaur.cell.floor == self.lantern.cell.floor).into(),
            doomed: self.fate().is_some().into(),
            hurt: 0.0,
            escaped: (escaped && !self.is_moving()).into(),
        }
    }
}

fn act(mut actors: ResMut<Actors>, motion: Res<Motion>, mut activity: ResMut<Activity>, mut commands: Commands) {
    // A long fall is there to be watched, and is no reason to hurry.
    let falls = actors.pending.iter().filter(|beat| beat.kind == BeatKind::Fall);
    let haste = 1.0 + (actors.seconds_left() - falls.map(MoveBeat::seconds).sum::<f32>() - UNHURRIED).max(0.0) * 5.0;
    // The title poses its actors without end, and the window must still come to rest.
    if actors.is_moving() || (!actors.is_posed && actors.gauges != actors.goals()) {
        activity.work_is_pending();
    }
    let mut sounds = actors.advance(if motion.reduced { f32::MAX } else { motion.seconds * haste });
    let now = actors.gauges;
    let goal = actors.goals();
    if now.awake == 0.0 && goal.awake == 1.0 && !actors.is_posed {
        sounds.push(Sound::Wake);
    }
    for sound in sounds {
        commands.trigger(sound);
    }
    let toward = |gauge: fn(Gauges) -> f32, rate| ease(gauge(now), gauge(goal), motion.blend(rate));
    actors.gauges = Gauges {
        keys: [0, 1, 2, 3].map(|key| ease(now.keys[key], goal.keys[key], motion.blend(4.5))).into(),
        swapped: toward(|gauges| gauges.swapped, 12.0),
        lever: toward(|gauges| gauges.lever, 16.0),
        awake: toward(|gauges| gauges.awake, 11.0),
        doomed: toward(|gauges| gauges.doomed, if goal.doomed > 0.0 { 4.0 } else { 25.0 }),
        hurt: toward(|gauges| gauges.hurt, 3.0),
        escaped: goal.escaped.min(now.escaped + if motion.reduced { 1.0 } else { motion.seconds / SECONDS_TO_LEAVE }),
    };
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::{
        Stop,
        testing::{dungeon, moving_dungeons, seeded},
    };

    #[test]
    fn the_lantern_passes_every_corner_and_ends_on_the_last_cell() {
        let room = dungeon("S./E.");
        let mut actors = Actors::default();
        actors.stand(&room, room.start());
        actors.make_move(&room, room.start(), Direction::East);
        actors.bump(Direction::North);
        actors.make_move(&room, State::at(Cell::new(0, 0, 1)), Direction::South);
        while actors.is_moving() {
            actors.advance(0.01);
            let position = actors.lantern.position;
            assert!(position.z <= 0.5 || position.x == 1.5, "it cut the corner at {position}");
        }
        assert_eq!(actors.lantern.position, ground_of(Cell::new(0, 1, 1)));
    }

    #[test]
    fn each_thing_that_happens_is_heard_in_order() {
        let hall = dungeon("##_####|S@.+.ME");
        let mut actors = Actors::default();
        actors.stand(&hall, hall.start());
        actors.make_move(&hall, hall.start(), Direction::East);
        assert_eq!(actors.advance(9.0), [Sound::Roll, Sound::Thud, Sound::Gate, Sound::Stomp, Sound::Stomp]);
    }

    #[test]
    fn frames_keep_coming_until_the_lantern_has_left() {
        let hall = dungeon("SE");
        let mut actors = Actors::default();
        let mut world = World::new();
        actors.stand(&hall, hall.start());
        actors.make_move(&hall, hall.start(), Direction::East);
        world.insert_resource(actors);
        world.insert_resource(Motion { seconds: 0.02, ..default() });
        world.init_resource::<Activity>();
        let last_frame = (0..1000).find(|_| {
            world.run_system_cached(act).unwrap();
            !world.resource_mut::<Activity>().count_down()
        });
        assert!(last_frame.is_some());
        assert_eq!(world.resource::<Actors>().gauges.escaped, 1.0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn however_fast_moves_and_undos_come_the_actors_end_where_the_rules_have_them(
            dungeon in moving_dungeons([2, 4, 5]),
            acts in prop::collection::vec((0..9usize, 0.0..0.3f32), 0..30),
        ) {
            let mut run = Run::new(dungeon.clone());
            let mut actors = Actors::default();
            actors.stand(&dungeon, dungeon.start());
            for (act, seconds) in acts {
                let from = run.state();
                match Direction::WITH_WAIT.get(act).filter(|_| !run.is_over()).map(|&way| (way, run.step(way))) {
                    Some((way, Err(Stop::Refused(_)))) => actors.bump(way),
                    Some((way, _)) => actors.make_move(&dungeon, from, way),
                    None => { if let Some(way) = run.undo() { actors.take_back(&dungeon, run.state(), way); } }
                }
                actors.advance(seconds);
            }
            actors.advance(f32::MAX);
            prop_assert_eq!(actors.fate(), run.fatal_move().map(|(_, fate)| fate));
            if run.fatal_move().is_none() {
                prop_assert_eq!((actors.state, actors.lantern.position), (Some(run.state()), ground_of(run.state().cell)));
                for (cell, tile) in dungeon.heavy_things(run.state()) {
                    prop_assert!(actors.heavy.iter().any(|&(own, actor)| (own, actor.position) == (tile, ground_of(cell))));
                }
            }
        }
    }
}
