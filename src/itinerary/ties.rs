//! Where another route is just as short.

use super::Itinerary;
use crate::search::ExitDistances;

/// A way that leaves a route and comes back to it, or to another exit, in the same time.
#[derive(Debug)]
pub(crate) struct Tie {
    /// The route's minute at which it leaves.
    pub minute: usize,
    pub way: Itinerary,
}

impl Itinerary {
    /// One other way at a time, since all of them would fill an open room. There are none for a route that is not a
    /// shortest one.
    pub fn ties(&self, exit_distances: &ExitDistances) -> Vec<Tie> {
        let mut ties = Vec::new();
        if exit_distances.minutes_left(self.start) != Some(self.minutes() as u32) {
            return ties;
        }
        let mut minute = 0;
        while minute < self.minutes() {
            let here = self.state_at(minute);
            let left = (self.minutes() - minute - 1) as u32;
            let mut others = self.dungeon.moves(here).filter(|&(_, next)| next != self.state_at(minute + 1));
            let Some((first, next)) = others.find(|&(_, next)| exit_distances.minutes_left(next) == Some(left)) else {
                minute += 1;
                continue;
            };
            let mut moves = vec![first];
            for (direction, state) in exit_distances.route(next) {
                moves.push(direction);
                if state == self.state_at(minute + moves.len()) {
                    break;
                }
            }
            let way = Self::new(&self.dungeon, here, moves);
            let rejoins = minute + way.minutes();
            ties.push(Tie { minute, way });
            minute = rejoins;
        }
        ties
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Direction, testing::dungeon};

    #[test]
    fn a_tie_leaves_the_route_and_rejoins_it_or_ends_at_another_exit() {
        let ties = |picture| {
            let level = dungeon(picture);
            let exit_distances = ExitDistances::new(level.clone(), &Default::default()).unwrap();
            let spelt = |tie: &Tie| (tie.minute, tie.way.moves().map(Direction::letter).collect::<String>());
            Itinerary::through(&level).ties(&exit_distances).iter().map(spelt).collect::<Vec<_>>()
        };
        assert_eq!(ties("S...#/#.#.#/#...E"), [(1, "SSEE".into())]);
        assert_eq!(ties("E.S.E"), [(0, "WW".into())]);
        assert_eq!(ties("S..E/.##./...."), []);
    }
}
