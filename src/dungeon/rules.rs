//! The one step function, which play and every search share.

use super::{Cell, Direction, Dungeon, Event, Fate, Refusal, State, Stop, Tile};

/// What a minute that enters an exit does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtExit {
    /// The player has escaped, and nothing else happens.
    End,
    /// It goes on as in air, which is how every exit gets its minutes.
    Pass,
}

impl Dungeon {
    /// Makes one move.
    #[inline(always)]
    pub fn step(&self, from: State, direction: Direction) -> Result<State, Stop> {
        self.minute(from, direction, AtExit::End, &mut |_, _| {})
    }

    /// What happens in a move, up to any fatal end: each event with the state just after it.
    pub fn events(&self, from: State, direction: Direction) -> Vec<(Event, State)> {
        let mut events = Vec::new();
        let mut swapped = self.is_swapped(&from);
        // Only the events matter here, and they end where the move does.
        let _ = self.minute(from, direction, AtExit::End, &mut |event, state| {
            events.push((event, state));
            if self.has_gates && std::mem::replace(&mut swapped, self.is_swapped(&state)) != swapped {
                events.push((Event::Swapped, state));
            }
        });
        events
    }

    /// The player moves, things fall, and the minotaur takes two steps.
    #[inline(always)]
    pub fn minute(
        &self,
        from: State,
        direction: Direction,
        at_exit: AtExit,
        report: &mut impl FnMut(Event, State),
    ) -> Result<State, Stop> {
        let (mut now, has_pushed) = self.walk(from, direction, report)?;
        // All was at rest before, so only a push or a gate can set anything falling.
        let may_move = has_pushed || self.has_minotaur || (self.has_gates && self.boulders > 0);
        if may_move && !(at_exit == AtExit::End && self.is_exit(now.cell)) {
            now = self.dungeons_turn(now, report).map_err(Stop::Fatal)?;
        }
        Ok(now)
    }

    /// The player's own part of a minute, and whether it pushed a boulder.
    #[inline(always)]
    pub fn walk(
        &self,
        from: State,
        direction: Direction,
        report: &mut impl FnMut(Event, State),
    ) -> Result<(State, bool), Refusal> {
        let grid = &self.level().grid;
        if direction == Direction::Wait {
            return self.has_minotaur.then_some((from, false)).ok_or(Refusal::NoWaiting);
        } else if self.has_one_way_tiles {
            match grid.tile(from.cell) {
                Tile::Current(flow) if flow != direction => return Err(Refusal::Current(flow)),
                Tile::Pit if direction != Direction::Down => return Err(Refusal::Pit),
                _ => {}
            }
        }
        let cell = self.size().neighbour(from.cell, direction).ok_or(Refusal::Rock)?;
        let mut now = State { cell, ..from };
        // Most moves are this one.
        if grid.symbols()[self.size().index(cell)] == Tile::Air.symbol() && !self.holds_heavy(&from, cell) {
            report(Event::Walked { from: from.cell, to: cell, pushed_to: None }, now);
            return Ok((now, false));
        }
        let tile = grid.tile(cell);
        match tile {
            Tile::Rock => return Err(Refusal::Rock),
            Tile::Door(key) if !from.keys.has(key) => return Err(Refusal::Locked(key)),
            Tile::Gate { .. } if self.is_shut(&from, cell) => return Err(Refusal::Gate),
            Tile::Key(key) => now.keys = from.keys.with(key),
            // With no gate there is nothing to remember.
            Tile::Lever => now.lever ^= self.has_gates,
            _ => {}
        }
        let mut pushed_to = None;
        if self.holds_heavy(&from, cell) {
            let beyond = self.push(&from, cell, direction)?;
            now = self.with_heavy_moved(now, cell, beyond);
            pushed_to = Some(beyond);
        }
        report(Event::Walked { from: from.cell, to: cell, pushed_to }, now);
        if let Tile::Portal(portal) = tile {
            now.cell = self.twin(portal, cell);
            report(Event::Teleported { from: cell, to: now.cell }, now);
        }
        Ok((now, pushed_to.is_some()))
    }

    /// Where a move from `cell` leads if the dungeon froze as it stands in `state`. Boulders block; the minotaur does not.
    #[inline(always)]
    pub fn frozen_step(&self, state: &State, cell: Cell, direction: Direction) -> Option<Cell> {
        let grid = &self.level().grid;
        let to = self.size().neighbour(cell, direction)?;
        match grid.tile(to) {
            Tile::Rock => None,
            _ if grid.tile(cell).only_way_out().is_some_and(|way| way != direction) => None,
            Tile::Door(key) if !state.keys.has(key) => None,
            Tile::Gate { .. } if self.is_shut(state, to) => None,
            Tile::Portal(portal) => Some(self.twin(portal, to)),
            _ => Some(to).filter(|&to| !self.holds_boulder(state, to)),
        }
    }

    /// Where the heavy thing in `cell` goes.
    #[inline(always)]
    fn push(&self, state: &State, cell: Cell, direction: Direction) -> Result<Cell, Refusal> {
        match direction {
            _ if self.holds_minotaur(state, cell) => Err(Refusal::Minotaur),
            Direction::Up | Direction::Down => Err(Refusal::BoulderUpOrDown),
            _ => match self.size().neighbour(cell, direction) {
                Some(beyond) if self.is_free(state, beyond) => Ok(beyond),
                Some(beyond)
                    if self.is_exit(beyond)
                        || matches!(self.level().grid.tile(beyond), Tile::Door(_) | Tile::Portal(_)) =>
                {
                    Err(Refusal::BoulderBarred)
                }
                _ => Err(Refusal::Boulder),
            },
        }
    }

    /// The dungeon's part of a minute.
    fn dungeons_turn(&self, mut now: State, report: &mut impl FnMut(Event, State)) -> Result<State, Fate> {
        now = self.fall(now, report)?;
        for _ in 0..2 {
            let Some((from, to)) = self.minotaur_step(&now) else { break };
            now = self.with_heavy_moved(now, from, to);
            report(Event::Stepped { from, to }, now);
            if to == now.cell {
                return Err(Fate::Caught);
            }
            now = self.fall(now, report)?;
        }
        Ok(now)
    }

    pub(super) fn fall(&self, mut now: State, report: &mut impl FnMut(Event, State)) -> Result<State, Fate> {
        while self.size().floors() > 1 {
            let loose = self.heavy_things(now).filter_map(|(cell, _)| Some((cell, self.room_below(&now, cell)?)));
            let Some((from, to)) = loose.min() else { break };
            now = self.with_heavy_moved(now, from, to);
            report(Event::Fell { from, to }, now);
            if to == now.cell {
                return Err(Fate::Crushed);
            }
        }
        Ok(now)
    }

    fn minotaur_step(&self, state: &State) -> Option<(Cell, Cell)> {
        let from = self.minotaur(*state).filter(|from| from.floor == state.cell.floor)?;
        let you = state.cell;
        let nearer = |own: u32, yours: u32| own + u32::from(own < yours) - u32::from(own > yours);
        let wishes =
            [Cell { column: nearer(from.column, you.column), ..from }, Cell { row: nearer(from.row, you.row), ..from }];
        // His own cell is not free, which rules out an axis on which he is level with you.
        wishes.into_iter().find(|&to| self.is_free(state, to)).map(|to| (from, to))
    }

    pub(super) fn room_below(&self, state: &State, cell: Cell) -> Option<Cell> {
        self.size().neighbour(cell, Direction::Down).filter(|&below| self.is_free(state, below))
    }

    /// Whether something heavy can go there.
    #[inline(always)]
    fn is_free(&self, state: &State, cell: Cell) -> bool {
        let is_open = match self.level().grid.tile(cell) {
            Tile::Rock | Tile::Door(_) | Tile::Portal(_) => false,
            Tile::Gate { .. } => !self.is_shut(state, cell),
            _ => !self.is_exit(cell),
        };
        is_open && !self.holds_heavy(state, cell)
    }

    #[inline(always)]
    fn holds_minotaur(&self, state: &State, cell: Cell) -> bool {
        self.has_minotaur && usize::from(state.minotaur) == self.size().index(cell)
    }

    #[inline(always)]
    pub fn holds_boulder(&self, state: &State, cell: Cell) -> bool {
        state.boulders.contains(self.boulders, self.size().index(cell) as u16)
    }

    #[inline(always)]
    fn holds_heavy(&self, state: &State, cell: Cell) -> bool {
        self.holds_minotaur(state, cell) || self.holds_boulder(state, cell)
    }

    #[inline(always)]
    fn with_heavy_moved(&self, mut state: State, from: Cell, to: Cell) -> State {
        let old = self.size().index(from) as u16;
        let new = self.size().index(to) as u16;
        if self.holds_minotaur(&state, from) {
            state.minotaur = new;
        } else {
            state.boulders = state.boulders.moved(self.boulders, old, new);
        }
        state
    }

    /// Whether the player or something heavy is there.
    pub fn is_occupied(&self, state: &State, cell: Cell) -> bool {
        state.cell == cell || self.holds_heavy(state, cell)
    }

    pub fn is_swapped(&self, state: &State) -> bool {
        let is_plate = |cell: &Cell| self.level().grid.tile(*cell) == Tile::Plate;
        let held = || {
            self.heavy_things(*state)
                .map(|(cell, _)| cell)
                .filter(|&cell| cell != state.cell)
                .chain([state.cell])
                .filter(is_plate)
        };
        state.lever != (self.plates > 0 && held().count() == self.plates)
    }

    /// Whether a cell is a gate that is shut. One never shuts on anything.
    pub fn is_shut(&self, state: &State, cell: Cell) -> bool {
        self.level().grid.tile(cell) == Tile::Gate { starts_open: self.is_swapped(state) }
            && !self.is_occupied(state, cell)
    }

    /// Every move that can be made and survived from a state, with where it leads.
    pub fn moves(&self, from: State) -> impl Iterator<Item = (Direction, State)> {
        Direction::WITH_WAIT
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(from, direction).ok()?)))
    }

    /// The one move that a current or a pit leaves. Where there is a minotaur, waiting is another.
    pub fn forced_move(&self, from: State) -> Option<Direction> {
        let way = self.level().grid.tile(from.cell).only_way_out()?;
        (!matches!(self.step(from, way), Err(Stop::Refused(_))) && !self.has_minotaur()).then_some(way)
    }

    /// As [`Self::moves`]. Each direction is written out, so that the step is compiled for it alone.
    #[inline(always)]
    pub fn for_each_move(&self, from: State, at_exit: AtExit, mut each: impl FnMut(Direction, State)) {
        macro_rules! moves {
            ($($direction:ident)*) => {$(
                if let Ok(next) = self.minute(from, Direction::$direction, at_exit, &mut |_, _| {}) {
                    each(Direction::$direction, next);
                }
            )*};
        }
        moves!(North East South West Up Down Wait);
    }

    /// Every state and move that leads to `to`, where nothing is heavy. Moves are not reversible, so this
    /// proposes candidates and lets [`Self::step`] confirm them.
    #[inline(always)]
    pub fn for_each_arrival(&self, to: State, mut each: impl FnMut(State, Direction)) {
        let (entered, earlier, without_key) = match self.level().grid.tile(to.cell) {
            Tile::Portal(portal) => (self.twin(portal, to.cell), to, None),
            Tile::Key(key) if to.keys.has(key) => (to.cell, to, Some(to.keys.without(key))),
            Tile::Lever => (to.cell, State { lever: to.lever ^ self.has_gates, ..to }, None),
            _ => (to.cell, to, None),
        };
        for keys in without_key.into_iter().chain([to.keys]) {
            for direction in Direction::ALL {
                let Some(cell) = self.size().neighbour(entered, direction.opposite()) else { continue };
                let from = State { cell, keys, ..earlier };
                if self.level().grid.tile(cell) != Tile::Rock && self.step(from, direction) == Ok(to) {
                    each(from, direction);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};
    use crate::dungeon::{
        CellLimit, Exits, Fault, Grid, Key, Level, Portal, Size,
        testing::{dungeon, level},
    };

    fn walk(picture: &str, moves: &[Direction]) -> Result<Cell, Stop> {
        let dungeon = dungeon(picture);
        let end = moves.iter().try_fold(dungeon.start(), |state, &direction| dungeon.step(state, direction))?;
        Ok(end.cell)
    }

    #[test]
    fn rock_surrounds_the_dungeon() {
        for direction in [North, South, West, Up, Down] {
            assert_eq!(walk("SE", &[direction]), Err(Refusal::Rock.into()));
        }
    }

    #[test]
    fn floors_are_listed_from_the_bottom() {
        assert_eq!(walk("S|E", &[Up]), Ok(Cell::new(1, 0, 0)));
    }

    #[test]
    fn a_door_opens_only_to_its_own_key() {
        assert_eq!(walk("bSAE", &[West, East, East]), Err(Refusal::Locked(Key::ALL[0]).into()));
        assert_eq!(walk("aSAE", &[West, East, East]), Ok(Cell::new(0, 0, 2)));
    }

    #[test]
    fn a_portal_leads_to_its_twin_in_the_same_move() {
        assert_eq!(walk("S1#1E", &[East]), Ok(Cell::new(0, 0, 3)));
    }

    #[test]
    fn currents_and_pits_are_left_one_way() {
        assert_eq!(walk("S>E", &[East, West]), Err(Refusal::Current(East).into()));
        assert_eq!(walk("#.#|SoE", &[East, East]), Err(Refusal::Pit.into()));
        assert_eq!(walk("#.#|SoE", &[East, Down]), Ok(Cell::new(0, 0, 1)));
    }

    #[test]
    fn the_start_is_never_a_border_exit() {
        let level = Level { exits: Exits::Border, ..level("S.#") };
        assert_eq!(level.all_exits().collect::<Vec<_>>(), [Cell::new(0, 0, 1)]);
    }

    #[test]
    fn every_fault_is_listed() {
        let portal = |index| Portal::all().nth(index).unwrap();
        assert_eq!(
            Dungeon::new(level("SS1222")).unwrap_err(),
            [
                Fault::SecondStart(Cell::new(0, 0, 1)),
                Fault::ThirdPortal(portal(1), Cell::new(0, 0, 5)),
                Fault::NoExit,
                Fault::LonePortal(portal(0), Cell::new(0, 0, 2)),
            ]
        );
    }

    #[test]
    fn a_refused_move_is_told_from_a_fatal_one() {
        assert_eq!(walk("SME", &[East]), Err(Refusal::Minotaur.into()));
        assert_eq!(walk("S@E", &[East]), Err(Refusal::BoulderBarred.into()));
        assert_eq!(walk("S@#E", &[East]), Err(Refusal::Boulder.into()));
        assert_eq!(walk("S+E", &[East]), Err(Refusal::Gate.into()));
        assert_eq!(walk("S.E", &[Wait]), Err(Refusal::NoWaiting.into()));
        assert_eq!(walk("S.ME", &[Wait]), Err(Stop::Fatal(Fate::Caught)));
        assert_eq!(walk("SLE|#+#|#@#", &[East]), Err(Stop::Fatal(Fate::Crushed)));
    }

    #[test]
    fn a_move_reports_what_happened_in_order() {
        let dungeon = dungeon("##_####|S@.+.ME");
        let cell = |floor, column| Cell::new(floor, 0, column);
        assert_eq!(
            dungeon.events(dungeon.start(), East).into_iter().map(|(event, _)| event).collect::<Vec<_>>(),
            [
                Event::Walked { from: cell(1, 0), to: cell(1, 1), pushed_to: Some(cell(1, 2)) },
                Event::Fell { from: cell(1, 2), to: cell(0, 2) },
                Event::Swapped,
                Event::Stepped { from: cell(1, 5), to: cell(1, 4) },
                Event::Stepped { from: cell(1, 4), to: cell(1, 3) },
            ]
        );
    }

    #[test]
    fn heavy_things_have_their_own_faults() {
        let cell = |floor, column| Cell::new(floor, 0, column);
        assert_eq!(
            Dungeon::new(level("SEMM@@@@@")).unwrap_err(),
            [Fault::SecondMinotaur(cell(0, 3)), Fault::FifthBoulder(cell(0, 8))]
        );
        assert_eq!(Dungeon::new(level("SE+@|@@@M")).unwrap_err(), [Fault::Hanging(Tile::Boulder, cell(1, 0))]);
    }

    #[test]
    fn each_limit_on_size_is_reached_but_not_passed() {
        let fault = |sides, tile| {
            let mut grid = Grid::filled(Size::new(sides, CellLimit::CommandLine).unwrap(), Tile::Rock);
            let last = grid.size().last_cell();
            [(Cell::new(0, 0, 0), Tile::Start), (Cell::new(0, 0, 1), Tile::Exit), (last, tile)]
                .into_iter()
                .for_each(|(cell, tile)| grid.set(cell, tile));
            Dungeon::new(Level::new(grid)).err().map(|faults| faults[0])
        };
        assert_eq!(fault([1, 256, 256], Tile::Boulder), None);
        assert_eq!(
            fault([1, 257, 256], Tile::Boulder),
            Some(Fault::TooLargeForHeavy(Tile::Boulder, Cell::new(0, 256, 255)))
        );
        assert_eq!(fault([256, 512, 512], Tile::Gate { starts_open: true }), None);
        assert_eq!(
            fault([257, 512, 512], Tile::Gate { starts_open: true }),
            Some(Fault::TooManyStatesWithGates { keys: 0 })
        );
    }
}
