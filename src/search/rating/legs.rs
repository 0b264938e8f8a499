//! Legs. A leg is "go there": a shortest walk in the dungeon as it stood when the leg began, then any number of waits,
//! or of pushes in one direction.

use super::{TooLargeToRate, Walker};

impl Walker<'_> {
    /// The fewest legs of any escape, or `enough` if there is none with fewer.
    pub fn fewest_legs(&mut self, enough: u32) -> Result<u32, TooLargeToRate> {
        let graph = self.graph;
        let mut is_reached = vec![false; graph.count()];
        let mut walked_from = vec![None; graph.count()];
        let mut beginnings = vec![0];
        let mut waiting = Vec::new();
        let mut legs = 1;
        is_reached[0] = true;
        while legs < enough && !beginnings.is_empty() {
            let mut ends = Vec::new();
            let mut end_at =
                |state: usize| ends.extend((!std::mem::replace(&mut is_reached[state], true)).then_some(state));
            for first in beginnings {
                self.walk_from(first)?;
                let length = |state: usize| self.length_to(graph.states()[state].cell);
                waiting.push(first);
                while let Some(from) = waiting.pop() {
                    if graph.has_escaped(from) {
                        return Ok(legs);
                    }
                    end_at(from);
                    for (direction, to) in graph.moves(from) {
                        if graph.is_deed(from, direction) {
                            graph.repeats(from, direction).for_each(&mut end_at);
                        } else if length(to) == length(from).map(|length| length + 1)
                            && walked_from[to].replace(first) != Some(first)
                        {
                            waiting.push(to);
                        }
                    }
                }
            }
            beginnings = ends;
            legs += 1;
        }
        Ok(enough)
    }
}
