//! What the window calls the things of the game, and what it says of their faults.

use super::{Fill, Message, faults, message::Argument, milestones, names};
use crate::{
    dungeon::{Cell, Direction, Fault, Kind, MAX_SIDE, Refusal, SizeError, Theme, Tile},
    generate::{Style, Unmet},
    itinerary::{Milestone, Support},
    run::Medal,
    search::{Algorithm, Grade, Problem},
};

pub(crate) trait Said {
    fn said(&self) -> Message;

    fn words(&self) -> String {
        self.said().to_string()
    }
}

macro_rules! fill_with_what_is_said {
    ($($thing:ty),*) => {$(
        impl Fill for $thing {
            fn argument(&self) -> Argument {
                Argument::Words(self.said())
            }
        }
    )*};
}
fill_with_what_is_said!(Cell, Direction, Tile, Theme, Medal, Grade, Style, Algorithm, Milestone, Fault, SizeError);

impl Said for Cell {
    fn said(&self) -> Message {
        names::cell(self.floor, self.row, self.column)
    }
}

impl Said for Direction {
    fn said(&self) -> Message {
        match self {
            Self::North => names::north(),
            Self::East => names::east(),
            Self::South => names::south(),
            Self::West => names::west(),
            Self::Up => names::up(),
            Self::Down => names::down(),
            Self::Wait => names::wait(),
        }
    }
}

impl Said for Tile {
    fn said(&self) -> Message {
        match *self {
            Self::Rock => names::rock(),
            Self::Air => names::air(),
            Self::Start => names::start(),
            Self::Exit => names::exit(),
            Self::Key(key) => names::lettered_key(key.letter()),
            Self::Door(key) => names::lettered_door(key.letter().to_ascii_uppercase()),
            Self::Portal(portal) => names::numbered_portal(portal.digit()),
            Self::Current(flow) => names::flowing_current(flow),
            Self::Pit => names::pit(),
            Self::Minotaur => names::minotaur(),
            Self::Boulder => names::boulder(),
            Self::Gate { starts_open: true } => names::open_gate(),
            Self::Gate { starts_open: false } => names::shut_gate(),
            Self::Lever => names::lever(),
            Self::Plate => names::plate(),
        }
    }
}

impl Said for Kind {
    fn said(&self) -> Message {
        match self {
            Self::Gates => names::gate(),
            Self::Keys => names::key(),
            Self::Doors => names::door(),
            Self::Portals => names::portal(),
            Self::Currents => names::current(),
            Self::Minotaur | Self::Boulders | Self::Levers | Self::Plates | Self::Pits => self.example().said(),
        }
    }
}

/// None if there are none.
pub(crate) fn list_of_pieces(mut pieces: impl Iterator<Item = Tile>) -> Option<Message> {
    const MOST_NAMED: usize = 4;
    let named = Vec::from_iter(pieces.by_ref().take(MOST_NAMED).map(|tile| tile.said()));
    match pieces.count() {
        0 => (!named.is_empty()).then_some(Message::List(named)),
        more => Some(names::and_more(Message::List(named), more)),
    }
}

impl Said for Theme {
    fn said(&self) -> Message {
        match self {
            Self::Sandstone => names::cellars(),
            Self::Moss => names::vault(),
            Self::Frost => names::aqueduct(),
            Self::Ember => names::forge(),
            Self::Labyrinth => names::labyrinth(),
            Self::Tower => names::tower(),
        }
    }
}

impl Said for Medal {
    fn said(&self) -> Message {
        match self {
            Self::Bronze => names::bronze(),
            Self::Silver => names::silver(),
            Self::Gold => names::gold(),
        }
    }
}

impl Said for Grade {
    fn said(&self) -> Message {
        match self {
            Self::Easy => names::easy(),
            Self::Medium => names::medium(),
            Self::Hard => names::hard(),
        }
    }
}

impl Said for Option<Grade> {
    fn said(&self) -> Message {
        self.map_or_else(names::below_easy, |grade| grade.said())
    }
}

impl Said for Style {
    fn said(&self) -> Message {
        match self {
            Self::Maze => names::maze(),
            Self::Caves => names::caves(),
            Self::Rooms => names::rooms(),
        }
    }
}

impl Said for Algorithm {
    fn said(&self) -> Message {
        match self {
            Self::BreadthFirst => names::breadth_first(),
            Self::DepthFirst => names::depth_first(),
            Self::EveryPath => names::every_path(),
            Self::AStar => names::a_star(),
        }
    }
}

impl Said for Milestone {
    fn said(&self) -> Message {
        match self {
            Self::Key(_) => milestones::take_key(),
            Self::Lever(_) => milestones::pull_lever(),
            Self::Falls { thing: Tile::Minotaur, .. } => milestones::minotaur_falls(),
            Self::Falls { .. } => milestones::boulder_falls(),
            Self::OnPlate { thing: Tile::Minotaur, .. } => milestones::minotaur_on_plate(),
            Self::OnPlate { .. } => milestones::boulder_on_plate(),
            Self::RestsOn { thing: Tile::Minotaur, support: Support::Gate } => milestones::minotaur_on_gate(),
            Self::RestsOn { thing: Tile::Minotaur, .. } => milestones::minotaur_on_boulder(),
            Self::RestsOn { support: Support::Gate, .. } => milestones::boulder_on_gate(),
            Self::RestsOn { support: Support::Heavy(Tile::Minotaur), .. } => milestones::boulder_on_minotaur(),
            Self::RestsOn { .. } => milestones::boulder_on_boulder(),
        }
    }
}

impl Said for Refusal {
    fn said(&self) -> Message {
        match self {
            Self::Rock => faults::rock_in_the_way(),
            Self::Locked(_) => faults::locked(),
            Self::Current(flow) => faults::against_the_current(flow),
            Self::Pit => faults::in_a_pit(),
            Self::Gate => faults::gate_is_shut(),
            Self::Minotaur => faults::minotaur_in_the_way(),
            Self::Boulder => faults::no_room_behind(),
            Self::BoulderBarred => faults::boulder_is_barred(),
            Self::BoulderUpOrDown => faults::boulder_in_the_shaft(),
            Self::NoWaiting => faults::nothing_to_wait_for(),
        }
    }
}

/// It gives no cell, since the editor marks that on the level.
impl Said for Fault {
    fn said(&self) -> Message {
        match self {
            Self::NoStart => faults::no_start(),
            Self::SecondStart(_) => faults::second_start(),
            Self::NoExit => faults::no_exit(),
            Self::LonePortal(portal, _) => faults::lone_portal(portal.digit()),
            Self::ThirdPortal(portal, _) => faults::third_portal(portal.digit()),
            Self::TooManyStates { keys } => faults::too_many_keys(keys),
            Self::TooManyStatesWithGates { keys } => faults::too_many_keys_and_gates(keys),
            Self::SecondMinotaur(_) => faults::second_minotaur(),
            Self::FifthBoulder(_) => faults::fifth_boulder(),
            Self::Hanging(Tile::Minotaur, _) => faults::minotaur_hangs(),
            Self::Hanging(..) => faults::boulder_hangs(),
            Self::TooLargeForHeavy(..) => faults::too_large_for_heavy_things(),
            Self::TooOpen => faults::too_open(),
        }
    }
}

impl Said for Problem {
    fn said(&self) -> Message {
        match self {
            Self::Fault(fault) => fault.said(),
            Self::DoorWithoutKey(key, _) => faults::door_without_key(key.letter().to_ascii_uppercase()),
            Self::GateWithoutSwitch(_) => faults::gate_without_switch(),
            Self::SwitchWithoutGate(Tile::Lever, _) => faults::lever_without_gate(),
            Self::SwitchWithoutGate(..) => faults::plate_without_gate(),
            Self::ClosedBorder => faults::closed_border(),
            Self::Trapped => faults::trapped(),
            Self::TrappedByMinotaur(_) => faults::trapped_by_minotaur(),
            Self::RocksToDig(rocks) => faults::rocks_to_dig(rocks.len()),
            Self::SealedPocket { cells, .. } => faults::sealed_pocket(cells),
            Self::MorePockets(pockets) => faults::more_pockets(pockets),
            Self::UnknownTheme => faults::unknown_place(),
        }
    }
}

impl Said for SizeError {
    fn said(&self) -> Message {
        match self {
            Self::Empty => faults::size_is_empty(),
            Self::Side => faults::side_is_too_long(MAX_SIDE),
            Self::Cells(limit) => faults::too_many_cells(limit.cells()),
        }
    }
}

/// Each comes with its mend.
impl Said for Unmet {
    fn said(&self) -> Message {
        match self {
            Self::NoRoom | Self::Trap | Self::NoRoomForPieces => faults::no_room(),
            Self::Keys(keys) => faults::no_room_for_keys(keys),
            Self::TooManyKeys | Self::TooManyStates => faults::ask_for_fewer_keys(),
            Self::TrappedWithMinutes => faults::trapped_with_minutes(),
            Self::Minutes { wanted, closest } => faults::minutes_not_found(wanted.start(), wanted.end(), closest),
            Self::MinutesOutOfReach { least, most } => faults::minutes_out_of_reach(least, most - 1),
            Self::NothingMoves => faults::nothing_moves(),
            Self::Grade(_) => faults::grade_not_found(),
        }
    }
}
