//! The way through the campaign: which of its levels are open, and which comes next.

use super::{Game, Place};
use crate::{
    dungeon::Kind,
    say::{self, Message},
    store::fingerprint,
};

/// So that a hard level, or two, can be left for later.
const OPEN_AT_ONCE: usize = 3;
/// The levels on which a new player is shown every move that can be made.
const TEACHING_LEVELS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Locked,
    Open,
    Escaped,
}

/// One level of the campaign. A side room opens off the last stop before it that is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub place: Place,
    pub is_side_room: bool,
    pub standing: Standing,
}

impl Stop {
    fn is_open_on_the_way(&self) -> bool {
        self.standing == Standing::Open && !self.is_side_room
    }
}

impl Game {
    /// The descent, and then the tower, which opens on reaching the descent's last place and has a way of its own.
    pub fn campaign(&self) -> Vec<Stop> {
        let mut stops: Vec<Stop> = Vec::new();
        let mut left_to_open = OPEN_AT_ONCE;
        let mut has_passed = false;
        let mut last_reached = None;
        for (place, entry) in self.library.campaign() {
            if let Some(before) = stops.last()
                && self.library.is_in_tower(place)
                && !self.library.is_in_tower(before.place)
            {
                let is_reached = last_reached.is_some_and(|reached| before.place.shares_pack_with(reached));
                left_to_open = if is_reached { OPEN_AT_ONCE } else { 0 };
            }
            let is_side_room = self.library.is_side_room(place);
            let has_escaped = self.progress().has_escaped(&fingerprint(&entry.level));
            let is_open = if is_side_room { has_passed } else { left_to_open > 0 };
            if is_open {
                last_reached = Some(place);
            }
            if !is_side_room {
                // An escape from an earlier release may lie far ahead, and opens no side room.
                has_passed = has_escaped && is_open;
                left_to_open = left_to_open.saturating_sub(usize::from(!has_escaped));
            }
            let standing = match is_open {
                _ if has_escaped => Standing::Escaped,
                true => Standing::Open,
                false => Standing::Locked,
            };
            stops.push(Stop { place, is_side_room, standing });
        }
        stops
    }

    fn place_in_campaign(&self) -> Option<Place> {
        self.open.place.filter(|&place| self.library.is_in_campaign(place))
    }

    pub fn is_in_campaign(&self) -> bool {
        self.place_in_campaign().is_some()
    }

    pub fn has_begun_campaign(&self) -> bool {
        self.library.campaign().any(|(_, entry)| self.progress().has_escaped(&fingerprint(&entry.level)))
    }

    /// Whether the moves are pointed out: on the campaign's first levels, or on a new player's first levels elsewhere.
    pub fn shows_every_move(&self) -> bool {
        let is_early = match self.place_in_campaign() {
            Some(here) => self.library.campaign().take(TEACHING_LEVELS).any(|(place, _)| place == here),
            None => self.progress().levels_escaped() < TEACHING_LEVELS,
        };
        is_early || self.settings().always_show_moves
    }

    /// The kinds of piece that the open level is the first of the campaign to have.
    pub fn new_kinds(&self) -> Vec<Kind> {
        let Some(here) = self.place_in_campaign() else { return Vec::new() };
        let mut kinds = self.level().kinds();
        for (_, earlier) in self.library.campaign().take_while(|&(place, _)| place != here) {
            let known = earlier.level.kinds();
            kinds.retain(|kind| !known.contains(kind));
        }
        kinds.into_iter().collect()
    }

    /// The open level's stop, and those after it on the same branch.
    fn stops_from_here(&self) -> impl Iterator<Item = Stop> {
        let here = self.place_in_campaign();
        let is_in_tower = self.is_in_tower();
        let onward = self.campaign().into_iter().skip_while(move |stop| Some(stop.place) != here);
        onward.take_while(move |stop| self.library.is_in_tower(stop.place) == is_in_tower)
    }

    pub(super) fn is_in_tower(&self) -> bool {
        self.open.place.is_some_and(|place| self.library.is_in_tower(place))
    }

    /// Whether to go to a level is to come to a later chapter than the first, from outside it, with none of it escaped.
    pub(super) fn is_a_new_place(&self, place: Place) -> bool {
        let is_beside = |other: Place| other.shares_pack_with(place);
        let mut chapter = self.library.campaign().filter(|&(other, _)| is_beside(other));
        self.library.is_in_campaign(place)
            && !self.library.campaign().take(1).any(|(first, _)| is_beside(first))
            && !self.open.place.is_some_and(is_beside)
            && !chapter.any(|(_, entry)| self.progress().has_escaped(&fingerprint(&entry.level)))
    }

    /// Where Skip leads, and Enter after an escape.
    pub fn next_level(&self) -> Option<Place> {
        if !self.is_in_campaign() {
            return self.library.along_pack(self.open.place?, 1);
        }
        self.stops_from_here().skip(1).find(Stop::is_open_on_the_way).map(|stop| stop.place)
    }

    /// Where the map puts the lantern: on the level in hand until it is escaped, and then on the next.
    pub fn stop_in_hand(&self) -> Option<Place> {
        let unescaped = self.stops_from_here().next().filter(|stop| stop.standing == Standing::Open);
        let next = || self.stops_from_here().chain(self.campaign()).find(Stop::is_open_on_the_way);
        unescaped.or_else(next).map(|stop| stop.place).or(self.place_in_campaign())
    }

    /// Whether the open level is the last on its branch of the way.
    pub(super) fn is_finale(&self) -> bool {
        let last = self.stops_from_here().filter(|stop| !stop.is_side_room).last();
        last.is_some_and(|last| Some(last.place) == self.open.place)
    }

    /// What the map has to show before the next level: a side room, a new place, or no way on.
    pub(super) fn news_on_the_map(&self) -> Option<Message> {
        let here = self.place_in_campaign()?;
        let side_room =
            self.stops_from_here().nth(1).filter(|stop| stop.is_side_room && stop.standing == Standing::Open);
        match (side_room, self.next_level()) {
            (Some(_), _) => Some(say::notices::side_room_has_opened()),
            (None, Some(next)) if next.shares_pack_with(here) => None,
            (None, Some(next)) => {
                let is_in_reach = self
                    .campaign()
                    .iter()
                    .any(|stop| self.library.is_in_tower(stop.place) && stop.standing == Standing::Open);
                let place = self.library.entry(next)?.level.theme();
                Some(if is_in_reach {
                    say::notices::next_place_and_tower(place)
                } else {
                    say::notices::next_place(place)
                })
            }
            (None, None) => Some(say::notices::choose_next_level_map()),
        }
    }
}
