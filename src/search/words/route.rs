//! A shortest route, walked back from the exit over what the flood left behind it.

use super::{BitPlanes, Course, Flood, Word};
use crate::{
    dungeon::{Direction, Dungeon, State},
    search::{Escape, Progress},
};

pub(in crate::search) fn escape(dungeon: &Dungeon, progress: &Progress) -> Option<Escape> {
    if dungeon.is_plain() { by_thirds(dungeon, progress) } else { by_minutes(dungeon, progress) }
}

/// Neighbours in a plain level differ by at most a minute, so each cell's minute modulo 3 is enough, in two bits.
fn by_thirds(dungeon: &Dungeon, progress: &Progress) -> Option<Escape> {
    let mut flood = Flood::new(dungeon);
    let label_of = |minute: u32| [minute % 3 != 1, !minute.is_multiple_of(3)];
    let lattice = flood.lattice;
    let mut labels = vec![[0u64; 2]; flood.lattice.bricks];
    flood.run(Course::ToFirstExit, progress, |Word { brick, cells }, minute| {
        let label = label_of(minute).map(|is_set| if is_set { cells } else { 0 });
        labels[brick] = [labels[brick][0] | label[0], labels[brick][1] | label[1]];
    });
    Some(walk_back(flood.escape?, |to, minute| {
        Direction::ALL.into_iter().find_map(|direction| {
            let from = dungeon.size().neighbour(to.cell, direction.opposite())?;
            let Word { brick, cells } = lattice.word(0, from);
            (labels[brick].map(|bits| bits & cells != 0) == label_of(minute)).then(|| (State::at(from), direction))
        })
    }))
}

fn by_minutes(dungeon: &Dungeon, progress: &Progress) -> Option<Escape> {
    let mut flood = Flood::new(dungeon);
    let lattice = flood.lattice;
    let mut minutes = BitPlanes::new(flood.lattice.bricks * dungeon.layers());
    flood.run(Course::ToFirstExit, progress, |word, minute| minutes.set(word, minute));
    Some(walk_back(flood.escape?, |to, minute| {
        let mut first = None;
        dungeon.for_each_arrival(to, |from, direction| {
            if first.is_none() && minutes.get(lattice.word(dungeon.layer_of(from), from.cell)) == Some(minute) {
                first = Some((from, direction));
            }
        });
        first
    }))
}

/// `before` gives a state of some minute from which a move leads to another.
fn walk_back((minutes, exit): (u32, State), before: impl Fn(State, u32) -> Option<(State, Direction)>) -> Escape {
    let mut state = exit;
    let mut route = Vec::with_capacity(minutes as usize);
    route.extend((0..minutes).rev().map_while(|minute| {
        let direction;
        (state, direction) = before(state, minute)?;
        Some(direction)
    }));
    route.reverse();
    Escape { route, exit: exit.cell }
}
