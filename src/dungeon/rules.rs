//! A level that can be played, and the one step function that play and every search share.

use super::{Cell, Direction, Exits, Fault, Key, Keys, Level, Portal, Size, Tile};

pub(crate) const MAX_STATES: usize = 1 << 27;
/// A level full of starts needs no fault for each of them.
const MAX_FAULTS: usize = 100;

/// Where the player is and what they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub cell: Cell,
    pub keys: Keys,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Rock,
    Locked(Key),
    Current(Direction),
    Pit,
}

impl Refusal {
    /// Rock needs no explaining.
    pub fn reason(self) -> Option<String> {
        match self {
            Self::Rock => None,
            Self::Locked(_) => Some("Locked. Find the key with the same symbol.".into()),
            Self::Current(flow) => Some(format!("This current only lets you go {}.", flow.name())),
            Self::Pit => Some("The only way out of a pit is down.".into()),
        }
    }
}

/// A level without faults.
#[derive(Clone, Debug)]
pub(crate) struct Dungeon {
    level: Level,
    start: Cell,
    portals: [[Cell; 2]; Portal::COUNT],
    keys: Keys,
    plain: bool,
    /// Numbers the sets of keys that can be held here without gaps, by their bits.
    layers: [u8; 16],
}

impl Dungeon {
    /// Checks a level. The list of faults is never empty.
    pub fn new(level: Level) -> Result<Self, Vec<Fault>> {
        check_states(&level).map_err(|fault| vec![fault])?;
        let mut faults = Vec::new();
        let mut start = None;
        let mut has_exit = level.exits == Exits::Border;
        let mut keys = Keys::default();
        let mut plain = true;
        let mut portals = [[Cell::default(); 2]; Portal::COUNT];
        let mut portals_seen = [0; Portal::COUNT];
        for (cell, tile) in level.grid.features() {
            plain &= tile.is_plain();
            match tile {
                Tile::Start if start.is_some() => faults.push(Fault::SecondStart(cell)),
                Tile::Start => start = Some(cell),
                Tile::Exit => has_exit = true,
                Tile::Key(key) => keys = keys.with(key),
                Tile::Portal(portal) => {
                    let seen = &mut portals_seen[portal.index()];
                    match portals[portal.index()].get_mut(*seen) {
                        Some(end) => *end = cell,
                        None => faults.push(Fault::ThirdPortal(portal, cell)),
                    }
                    *seen += 1;
                }
                _ => {}
            }
            faults.truncate(MAX_FAULTS);
        }
        faults.extend(start.is_none().then_some(Fault::NoStart));
        faults.extend((!has_exit).then_some(Fault::NoExit));
        faults.extend(
            Portal::all()
                .filter(|portal| portals_seen[portal.index()] == 1)
                .map(|portal| Fault::LonePortal(portal, portals[portal.index()][0])),
        );
        let mut layers = [0; 16];
        for (layer, subset) in (0..).zip(keys.subsets()) {
            layers[usize::from(subset.bits())] = layer;
        }
        match start {
            Some(start) if faults.is_empty() => Ok(Self { level, start, portals, keys, plain, layers }),
            _ => Err(faults),
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn size(&self) -> Size {
        self.level.size()
    }

    pub fn start(&self) -> State {
        State { cell: self.start, keys: Keys::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.plain
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.level.is_exit(cell)
    }

    pub fn state_count(&self) -> usize {
        self.size().cells() << self.keys.iter().count()
    }

    /// A number below [`Self::state_count`], different for each state.
    pub fn state_index(&self, state: State) -> usize {
        let layer = usize::from(self.layers[usize::from(state.keys.bits())]);
        layer * self.size().cells() + self.size().index(state.cell)
    }

    /// The inverse of [`Self::state_index`].
    pub fn state_at(&self, index: usize) -> State {
        let (layer, cell) = (index / self.size().cells(), index % self.size().cells());
        State { cell: self.size().cell(cell), keys: self.keys.subsets().nth(layer).unwrap_or_default() }
    }

    /// Every state that stands on `cell`.
    pub fn states_at(&self, cell: Cell) -> impl Iterator<Item = State> + use<> {
        self.keys.subsets().map(move |keys| State { cell, keys })
    }

    /// Makes one move.
    #[inline]
    pub fn step(&self, from: State, direction: Direction) -> Result<State, Refusal> {
        match self.level.grid.tile(from.cell) {
            Tile::Current(flow) if flow != direction => return Err(Refusal::Current(flow)),
            Tile::Pit if direction != Direction::Down => return Err(Refusal::Pit),
            _ => {}
        }
        let cell = self.size().neighbour(from.cell, direction).ok_or(Refusal::Rock)?;
        match self.level.grid.tile(cell) {
            Tile::Rock => Err(Refusal::Rock),
            Tile::Door(key) if !from.keys.has(key) => Err(Refusal::Locked(key)),
            Tile::Key(key) => Ok(State { cell, keys: from.keys.with(key) }),
            Tile::Portal(portal) => Ok(State { cell: self.twin(portal, cell), ..from }),
            _ => Ok(State { cell, ..from }),
        }
    }

    /// Every move that can be made from a state, with where it leads.
    pub fn moves(&self, from: State) -> impl Iterator<Item = (Direction, State)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.step(from, direction).ok()?)))
    }

    /// Every state and move that leads to `to`. Moves are not reversible, so this proposes
    /// candidates and lets [`Self::step`] confirm them.
    pub fn arrivals(&self, to: State) -> impl Iterator<Item = (State, Direction)> {
        let (entered, without_key) = match self.level.grid.tile(to.cell) {
            Tile::Portal(portal) => (self.twin(portal, to.cell), None),
            Tile::Key(key) if to.keys.has(key) => (to.cell, Some(to.keys.without(key))),
            _ => (to.cell, None),
        };
        without_key.into_iter().chain([to.keys]).flat_map(move |keys| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                let cell = self.size().neighbour(entered, direction.opposite())?;
                let from = State { cell, keys };
                let confirmed = self.level.grid.tile(cell) != Tile::Rock && self.step(from, direction) == Ok(to);
                confirmed.then_some((from, direction))
            })
        })
    }

    pub fn twin(&self, portal: Portal, cell: Cell) -> Cell {
        let [first, second] = self.portals[portal.index()];
        if cell == first { second } else { first }
    }
}

/// Comes before the other checks, which take seconds on a huge level full of tiles.
fn check_states(level: &Level) -> Result<(), Fault> {
    let fits = |keys: usize| level.size().cells() << keys <= MAX_STATES;
    if fits(Key::ALL.len()) {
        return Ok(());
    }
    let keys = Key::ALL.into_iter().filter(|&key| level.grid.symbols().contains(&Tile::Key(key).symbol())).count();
    if fits(keys) { Ok(()) } else { Err(Fault::TooManyStates { keys }) }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};
    use crate::dungeon::testing::{dungeon, level};

    fn walk(picture: &str, moves: &[Direction]) -> Result<Cell, Refusal> {
        let dungeon = dungeon(picture);
        let end = moves.iter().try_fold(dungeon.start(), |state, &direction| dungeon.step(state, direction))?;
        Ok(end.cell)
    }

    #[test]
    fn rock_surrounds_the_dungeon() {
        for direction in [North, South, West, Up, Down] {
            assert_eq!(walk("SE", &[direction]), Err(Refusal::Rock));
        }
    }

    #[test]
    fn floors_are_listed_from_the_bottom() {
        assert_eq!(walk("S|E", &[Up]), Ok(Cell::new(1, 0, 0)));
    }

    #[test]
    fn a_door_opens_only_to_its_own_key() {
        assert_eq!(walk("bSAE", &[West, East, East]), Err(Refusal::Locked(Key::ALL[0])));
        assert_eq!(walk("aSAE", &[West, East, East]), Ok(Cell::new(0, 0, 2)));
    }

    #[test]
    fn a_portal_leads_to_its_twin_in_the_same_move() {
        assert_eq!(walk("S1#1E", &[East]), Ok(Cell::new(0, 0, 3)));
    }

    #[test]
    fn currents_and_pits_are_left_one_way() {
        assert_eq!(walk("S>E", &[East, West]), Err(Refusal::Current(East)));
        assert_eq!(walk("#.#|SoE", &[East, East]), Err(Refusal::Pit));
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
}
