//! A level that can be played: its checks, and the dense numbering of its states.

use super::{
    Cell, Exits, Fault, Key, Keys, Level, Portal, Size, State, Tile, is_rock_and_air,
    state::{MOST_BOULDERS, MOST_CELLS_WITH_HEAVY},
};

pub(crate) const MAX_STATES: usize = 1 << 27;
/// A level full of starts needs no fault for each of them.
const MAX_FAULTS: usize = 100;

/// A level without faults.
#[derive(Clone, Debug)]
pub(crate) struct Dungeon {
    level: Level,
    start: State,
    portals: [[Cell; 2]; Portal::COUNT],
    keys: Keys,
    plain: bool,
    only_exit: Option<Cell>,
    /// Numbers the sets of keys that can be held here without gaps, by their bits.
    key_numbers: [u8; 16],
    key_sets: [Keys; 16],
    has_mechanisms: bool,
    pub(super) has_one_way_tiles: bool,
    pub(super) has_gates: bool,
    pub(super) plates: usize,
    pub(super) has_minotaur: bool,
    pub(super) boulders: usize,
}

impl Dungeon {
    /// Checks a level. The list of faults is never empty.
    pub fn new(level: Level) -> Result<Self, Vec<Fault>> {
        check_states(&level).map_err(|fault| vec![fault])?;
        let (dungeon, faults) = Self::with_faults(level);
        if faults.is_empty() { Ok(dungeon) } else { Err(faults) }
    }

    /// This dungeon with air in place of the tiles that are `gone`, once all that then hangs has fallen. There is none if
    /// that crushes the player. The start and the exits must stay, and a portal goes with its twin.
    pub fn without(&self, gone: impl Fn(Cell, Tile) -> bool) -> Option<Self> {
        self.with_pieces(|cell, tile| if gone(cell, tile) { Tile::Air } else { tile })
    }

    /// The same, with any tile in place of each piece.
    pub fn with_pieces(&self, replace: impl Fn(Cell, Tile) -> Tile) -> Option<Self> {
        let mut grid = self.level.grid.clone();
        // New air on the border would be a new exit.
        for exit in self.level.border_exits() {
            grid.set(exit, Tile::Exit);
        }
        for (cell, tile) in self.level.grid.features() {
            grid.set(cell, replace(cell, tile));
        }
        let (dungeon, _) = Self::with_faults(Level::new(grid));
        Some(Self { start: dungeon.fall(dungeon.start, &mut |_, _| {}).ok()?, ..dungeon })
    }

    /// This dungeon as it stands in `state`, for a run that begins there.
    pub fn starting_in(self, state: State) -> Self {
        Self { start: state, ..self }
    }

    /// How it stands once the player is lifted out of `state` and set down on `cell`, if that leaves a run to play.
    pub fn set_down(&self, state: State, cell: Cell) -> Option<State> {
        let keys = match self.level.grid.tile(cell) {
            _ if self.is_exit(cell) || self.heavy_things(state).any(|(heavy, _)| heavy == cell) => return None,
            Tile::Rock => return None,
            Tile::Key(key) => state.keys.with(key),
            _ => state.keys,
        };
        self.fall(State { cell, keys, ..state }, &mut |_, _| {}).ok()
    }

    fn with_faults(level: Level) -> (Self, Vec<Fault>) {
        let mut dungeon = Self {
            level: level.clone(),
            start: State::default(),
            portals: Default::default(),
            keys: Keys::default(),
            plain: true,
            only_exit: None,
            key_numbers: [0; 16],
            key_sets: Default::default(),
            has_mechanisms: false,
            has_one_way_tiles: false,
            has_gates: false,
            plates: 0,
            has_minotaur: false,
            boulders: 0,
        };
        let mut faults = Vec::new();
        let mut has_start = false;
        let mut has_exit = level.exits == Exits::Border;
        let mut portals_seen = [0; Portal::COUNT];
        for (cell, tile) in level.grid.features() {
            dungeon.plain &= tile.is_plain();
            dungeon.has_mechanisms |= tile.is_mechanism();
            match tile {
                Tile::Start if has_start => faults.push(Fault::SecondStart(cell)),
                Tile::Start => (has_start, dungeon.start.cell) = (true, cell),
                Tile::Exit => (dungeon.only_exit, has_exit) = ((!has_exit).then_some(cell), true),
                Tile::Key(key) => dungeon.keys = dungeon.keys.with(key),
                Tile::Portal(portal) => {
                    let seen = &mut portals_seen[portal.index()];
                    match dungeon.portals[portal.index()].get_mut(*seen) {
                        Some(end) => *end = cell,
                        None => faults.push(Fault::ThirdPortal(portal, cell)),
                    }
                    *seen += 1;
                }
                Tile::Minotaur | Tile::Boulder => faults.extend(dungeon.add_heavy(cell, tile).err()),
                Tile::Gate { .. } => dungeon.has_gates = true,
                Tile::Current(_) | Tile::Pit => dungeon.has_one_way_tiles = true,
                Tile::Plate => dungeon.plates += 1,
                _ => {}
            }
            faults.truncate(MAX_FAULTS);
        }
        // What rests on a heavy thing that was not taken in would seem to hang.
        let hangs = |&(cell, _): &(Cell, Tile)| {
            dungeon.room_below(&dungeon.start, cell).is_some_and(|below| !level.grid.tile(below).is_heavy())
        };
        faults.extend(dungeon.heavy_things(dungeon.start).filter(hangs).map(|(cell, tile)| Fault::Hanging(tile, cell)));
        faults.extend((!has_start).then_some(Fault::NoStart));
        faults.extend((!has_exit).then_some(Fault::NoExit));
        faults.extend(
            Portal::all()
                .filter(|portal| portals_seen[portal.index()] == 1)
                .map(|portal| Fault::LonePortal(portal, dungeon.portals[portal.index()][0])),
        );
        for (number, subset) in (0..).zip(dungeon.keys.subsets()) {
            dungeon.key_numbers[usize::from(subset.bits())] = number;
            dungeon.key_sets[usize::from(number)] = subset;
        }
        (dungeon, faults)
    }

    fn add_heavy(&mut self, cell: Cell, tile: Tile) -> Result<(), Fault> {
        let index = self.size().index(cell) as u16;
        match tile {
            _ if self.size().cells() > MOST_CELLS_WITH_HEAVY => return Err(Fault::TooLargeForHeavy(tile, cell)),
            Tile::Minotaur if self.has_minotaur => return Err(Fault::SecondMinotaur(cell)),
            Tile::Minotaur => (self.has_minotaur, self.start.minotaur) = (true, index),
            _ if self.boulders == MOST_BOULDERS => return Err(Fault::FifthBoulder(cell)),
            _ => {
                (self.start.boulders, self.boulders) =
                    (self.start.boulders.with(self.boulders, index), self.boulders + 1)
            }
        }
        Ok(())
    }

    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.level.size()
    }

    pub fn start(&self) -> State {
        self.start
    }

    /// Those that lie in it.
    pub fn keys(&self) -> Keys {
        self.keys
    }

    /// None where there are several, or the border is one.
    pub fn only_exit(&self) -> Option<Cell> {
        self.only_exit
    }

    pub fn is_plain(&self) -> bool {
        self.plain
    }

    pub fn has_minotaur(&self) -> bool {
        self.has_minotaur
    }

    #[inline]
    pub fn has_heavy_things(&self) -> bool {
        self.has_minotaur || self.boulders > 0
    }

    /// Whether it has heavy things, gates, levers or plates.
    pub fn has_moving_parts(&self) -> bool {
        self.has_heavy_things() || self.has_mechanisms
    }

    #[inline(always)]
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.level.is_exit(cell)
    }

    pub fn twin(&self, portal: Portal, cell: Cell) -> Cell {
        let [first, second] = self.portals[portal.index()];
        if cell == first { second } else { first }
    }

    pub fn minotaur(&self, state: State) -> Option<Cell> {
        self.has_minotaur.then(|| self.size().cell(state.minotaur.into()))
    }

    /// Each with the tile that stands for it.
    pub fn heavy_things(&self, state: State) -> impl Iterator<Item = (Cell, Tile)> + use<> {
        let size = self.size();
        let boulders = state.boulders.indices(self.boulders).map(move |index| (size.cell(index.into()), Tile::Boulder));
        self.minotaur(state).map(|cell| (cell, Tile::Minotaur)).into_iter().chain(boulders)
    }

    /// How many states stand on one cell, heavy things aside: one for each set of keys and each side of the levers.
    #[inline]
    pub fn layers(&self) -> usize {
        1 << (self.keys.bits().count_ones() + u32::from(self.has_gates))
    }

    #[inline(always)]
    pub fn layer_of(&self, state: State) -> usize {
        let keys = usize::from(self.key_numbers[usize::from(state.keys.bits())]);
        keys << u8::from(self.has_gates) | usize::from(state.lever)
    }

    #[inline]
    pub fn state_in(&self, layer: usize, cell: Cell) -> State {
        let keys = self.key_sets[layer >> u8::from(self.has_gates)];
        State { keys, lever: self.has_gates && layer % 2 == 1, ..State::at(cell) }
    }

    /// How many states there are, heavy things aside.
    pub fn dense_count(&self) -> usize {
        self.size().cells() * self.layers()
    }

    /// A number below [`Self::dense_count`], different for each state, heavy things aside.
    #[inline]
    pub fn dense_index(&self, state: State) -> usize {
        self.layer_of(state) * self.size().cells() + self.size().index(state.cell)
    }

    /// The inverse of [`Self::dense_index`].
    #[inline]
    pub fn dense_state(&self, index: usize) -> State {
        self.state_in(index / self.size().cells(), self.size().cell(index % self.size().cells()))
    }

    /// Every state that stands on `cell`, heavy things aside.
    pub fn dense_states_at(&self, cell: Cell) -> impl Iterator<Item = State> {
        (0..self.layers()).map(move |layer| self.state_in(layer, cell))
    }
}

/// Comes before the other checks, which take seconds on a huge level full of tiles.
fn check_states(level: &Level) -> Result<(), Fault> {
    let fits = |keys: usize| level.size().cells() << keys <= MAX_STATES;
    if fits(Key::ALL.len() + 1) {
        return Ok(());
    }
    let mut keys = Keys::default();
    let mut has_gates = false;
    for block in level.grid.symbols().chunks(4096).filter(|block| !is_rock_and_air(block)) {
        keys = Key::ALL.into_iter().filter(|&key| block.contains(&Tile::Key(key).symbol())).fold(keys, Keys::with);
        has_gates |= memchr::memchr2(b'+', b'-', block).is_some();
    }
    match keys.iter().count() {
        keys if !fits(keys) => Err(Fault::TooManyStates { keys }),
        keys if has_gates && !fits(keys + 1) => Err(Fault::TooManyStatesWithGates { keys }),
        _ => Ok(()),
    }
}
