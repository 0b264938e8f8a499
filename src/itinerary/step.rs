//! One minute of a route.

use crate::dungeon::{AtExit, Cell, Direction, Dungeon, Event, State, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub direction: Direction,
    pub kind: StepKind,
    pub from: Cell,
    /// The cell that is moved into. Only a portal sends the player on from there.
    pub entered: Cell,
    pub after: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Walk,
    Push,
    Climb,
    Portal,
    Wait,
}

impl Step {
    pub(super) fn take(dungeon: &Dungeon, before: State, direction: Direction) -> Result<Self, Stop> {
        let mut kind = StepKind::Wait;
        let mut entered = before.cell;
        let after = dungeon.minute(before, direction, AtExit::End, &mut |event, _| match event {
            Event::Walked { from, to, pushed_to } => {
                entered = to;
                kind = match pushed_to {
                    Some(_) => StepKind::Push,
                    None if from.floor != to.floor => StepKind::Climb,
                    None => StepKind::Walk,
                };
            }
            Event::Teleported { .. } => kind = StepKind::Portal,
            Event::Fell { .. } | Event::Stepped { .. } | Event::Swapped => {}
        })?;
        Ok(Self { direction, kind, from: before.cell, entered, after })
    }

    pub fn to(&self) -> Cell {
        self.after.cell
    }

    pub fn keeps_its_floor(&self) -> bool {
        self.from.floor == self.to().floor
    }

    /// The same whichever way it is walked.
    pub fn ends(&self) -> [Cell; 2] {
        [self.from.min(self.to()), self.from.max(self.to())]
    }
}
