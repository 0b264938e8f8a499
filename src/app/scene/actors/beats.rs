//! A move as a row of beats to act out, one for each thing that the rules say happened.

use crate::{
    app::sound::Sound,
    dungeon::{Cell, Direction, Dungeon, Event, Fate, State, Stop, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BeatKind {
    Walk,
    /// Through a portal.
    Leap,
    Fall,
    Stomp,
    /// Nothing travels.
    Pause,
    Bump(Direction),
}

/// The dungeon between two beats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Still {
    pub state: State,
    pub swapped: bool,
    pub escaped: bool,
    pub fate: Option<Fate>,
}

impl Still {
    pub fn of(dungeon: &Dungeon, state: State) -> Self {
        Self { state, swapped: dungeon.is_swapped(&state), escaped: dungeon.is_exit(state.cell), fate: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MoveBeat {
    pub kind: BeatKind,
    /// From where and to where the lantern goes, and something heavy.
    pub lantern: Option<[Cell; 2]>,
    pub heavy: Option<[Cell; 2]>,
    pub after: Still,
    /// As it begins, and as it ends.
    pub sounds: [Option<Sound>; 2],
}

impl MoveBeat {
    pub fn new(kind: BeatKind, after: Still) -> Self {
        Self { kind, lantern: None, heavy: None, after, sounds: [None; 2] }
    }

    pub fn seconds(&self) -> f32 {
        match self.kind {
            BeatKind::Walk if self.heavy.is_some() => 0.22,
            BeatKind::Walk | BeatKind::Bump(_) => 0.15,
            BeatKind::Stomp => 0.17,
            BeatKind::Fall => 0.32,
            BeatKind::Leap | BeatKind::Pause => 0.1,
        }
    }

    fn of(dungeon: &Dungeon, before: State, event: Event, state: State) -> Self {
        let beat = |kind, sound| Self { sounds: [sound, None], ..Self::new(kind, Still::of(dungeon, state)) };
        match event {
            Event::Walked { from, to, pushed_to } => {
                let tile = dungeon.level().grid.tile(to);
                let arrival = match tile {
                    Tile::Key(_) if state.keys != before.keys => Some(Sound::Key),
                    Tile::Door(_) => Some(Sound::Door),
                    Tile::Lever => Some(Sound::Lever),
                    Tile::Plate => Some(Sound::Plate),
                    _ => None,
                };
                Self {
                    lantern: Some([from, to]),
                    heavy: pushed_to.map(|beyond| [to, beyond]),
                    sounds: [Some(if pushed_to.is_some() { Sound::Roll } else { Sound::Step }), arrival],
                    ..beat(BeatKind::Walk, None)
                }
            }
            Event::Teleported { from, to } => {
                Self { lantern: Some([from, to]), ..beat(BeatKind::Leap, Some(Sound::Portal)) }
            }
            Event::Fell { from, to } => {
                Self { heavy: Some([from, to]), sounds: [None, Some(Sound::Thud)], ..beat(BeatKind::Fall, None) }
            }
            Event::Stepped { from, to } => {
                Self { heavy: Some([from, to]), sounds: [None, Some(Sound::Stomp)], ..beat(BeatKind::Stomp, None) }
            }
            Event::Swapped => beat(BeatKind::Pause, Some(Sound::Gate)),
        }
    }
}

/// It is never empty for a move that is not refused.
pub(super) fn forward(dungeon: &Dungeon, from: State, direction: Direction) -> Vec<MoveBeat> {
    let wait =
        MoveBeat { sounds: [Some(Sound::Wait), None], ..MoveBeat::new(BeatKind::Pause, Still::of(dungeon, from)) };
    let events =
        dungeon.events(from, direction).into_iter().map(|(event, state)| MoveBeat::of(dungeon, from, event, state));
    let mut beats: Vec<MoveBeat> = (direction == Direction::Wait).then_some(wait).into_iter().chain(events).collect();
    if let (Err(Stop::Fatal(fate)), Some(last)) = (dungeon.step(from, direction), beats.last_mut()) {
        last.after.fate = Some(fate);
        last.sounds[1] = Some(Sound::Caught);
    }
    beats
}

/// The same move being taken back, in silence.
pub(super) fn backward(dungeon: &Dungeon, from: State, direction: Direction) -> Vec<MoveBeat> {
    let mut before = Still::of(dungeon, from);
    let reversed = |beat: MoveBeat| MoveBeat {
        lantern: beat.lantern.map(|[from, to]| [to, from]),
        heavy: beat.heavy.map(|[from, to]| [to, from]),
        ..MoveBeat::new(beat.kind, std::mem::replace(&mut before, beat.after))
    };
    let mut beats: Vec<MoveBeat> = forward(dungeon, from, direction).into_iter().map(reversed).collect();
    beats.reverse();
    beats
}
