//! The packs at hand: those that are built in, and the file or folder opened last.

use crate::{
    dungeon::Theme,
    say::{LevelText, shipped_text},
    store::{Entry, Lesson, Pack, built_in_packs, fingerprint, side_rooms},
};

/// The title screen plays this level's route, so it is a plain maze that hides nothing.
const TITLE_LEVEL: &str = "The Long Way Up";

/// One level of one of the library's packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pack: usize,
    index: usize,
}

impl Place {
    pub fn shares_pack_with(self, other: Self) -> bool {
        self.pack == other.pack
    }
}

pub(crate) struct Library {
    /// The opened one comes last.
    packs: Vec<Pack>,
    built_in: usize,
    /// For each of the first packs, which are the campaign's chapters.
    side_rooms: Vec<Vec<bool>>,
}

impl Library {
    pub(super) fn new() -> Self {
        let packs = built_in_packs();
        Self { built_in: packs.len(), packs, side_rooms: side_rooms() }
    }

    pub(super) fn title_level(&self) -> &Entry {
        let mut levels = self.levels(self.built_in).map(|(_, entry)| entry);
        levels.find(|entry| entry.title == TITLE_LEVEL).unwrap_or(&self.packs[0].entries[0])
    }

    pub fn entry(&self, place: Place) -> Option<&Entry> {
        self.packs.get(place.pack)?.entries.get(place.index)
    }

    pub(super) fn entry_mut(&mut self, place: Place) -> Option<&mut Entry> {
        self.packs.get_mut(place.pack)?.entries.get_mut(place.index)
    }

    pub(super) fn pack_of(&self, place: Place) -> &Pack {
        &self.packs[place.pack]
    }

    pub(super) fn opened(&self) -> Option<&Pack> {
        self.packs.get(self.built_in)
    }

    /// Whether the file or folder that was opened last holds more than one level.
    pub fn has_opened_a_pack(&self) -> bool {
        self.opened().is_some_and(|pack| pack.entries.len() > 1)
    }

    pub(super) fn is_opened(&self, place: Place) -> bool {
        place.pack == self.built_in
    }

    pub(super) fn opened_mut(&mut self) -> Option<&mut Pack> {
        self.packs.get_mut(self.built_in)
    }

    /// Returns the place of one of its levels.
    pub(super) fn open(&mut self, pack: Pack, index: usize) -> Place {
        self.packs.truncate(self.built_in);
        self.packs.push(pack);
        Place { pack: self.built_in, index }
    }

    /// Sorts the opened pack by its files' names, without the levels that fail `keep`. Returns where `place` is now.
    pub(super) fn rearrange(&mut self, place: Option<Place>, keep: impl Fn(&Entry) -> bool) -> Option<Place> {
        let built_in = self.built_in;
        let Some(pack) = self.opened_mut() else { return place };
        let mut kept: Vec<_> = pack.entries.drain(..).enumerate().filter(|(_, entry)| keep(entry)).collect();
        kept.sort_by(|(_, a), (_, b)| a.origin.path().cmp(&b.origin.path()));
        let old_indices: Vec<usize>;
        (old_indices, pack.entries) = kept.into_iter().unzip();
        match place? {
            Place { pack, index } if pack == built_in => {
                Some(Place { pack, index: old_indices.iter().position(|&old| old == index)? })
            }
            built_in => Some(built_in),
        }
    }

    fn places(&self, pack: usize) -> impl Iterator<Item = Place> + use<> {
        (0..self.packs[pack].entries.len()).map(move |index| Place { pack, index })
    }

    /// The name and the levels of each pack worth listing beside the campaign, the opened one first.
    pub fn listed(&self) -> impl Iterator<Item = (&str, Vec<Place>)> {
        let opened = (self.built_in..self.packs.len()).filter(|&pack| self.packs[pack].entries.len() > 1);
        opened.chain(self.side_rooms.len()..self.built_in).map(|pack| (self.name_of(pack), self.places(pack).collect()))
    }

    fn name_of(&self, pack: usize) -> &str {
        let name = &self.packs[pack].name;
        shipped_text(name, LevelText::Name).filter(|_| pack < self.built_in).unwrap_or(name)
    }

    pub fn campaign(&self) -> impl Iterator<Item = (Place, &Entry)> {
        self.levels(self.side_rooms.len())
    }

    pub fn is_in_campaign(&self, place: Place) -> bool {
        place.pack < self.side_rooms.len()
    }

    /// The tower is a branch of the campaign. The other chapters are its descent.
    pub fn is_in_tower(&self, place: Place) -> bool {
        self.is_in_campaign(place) && self.entry(place).is_some_and(|entry| entry.level.theme() == Theme::Tower)
    }

    pub(super) fn is_side_room(&self, place: Place) -> bool {
        self.side_rooms.get(place.pack).and_then(|chapter| chapter.get(place.index)) == Some(&true)
    }

    fn levels(&self, packs: usize) -> impl Iterator<Item = (Place, &Entry)> {
        (0..packs).flat_map(|pack| self.places(pack).zip(&self.packs[pack].entries))
    }

    pub(super) fn find_built_in(&self, wanted: &str) -> Option<Place> {
        self.levels(self.built_in).find(|(_, entry)| fingerprint(&entry.level) == wanted).map(|(place, _)| place)
    }

    pub(super) fn along_pack(&self, place: Place, by: isize) -> Option<Place> {
        self.places(place.pack).nth(place.index.checked_add_signed(by)?)
    }

    pub(super) fn lesson_at(&self, place: Place) -> Option<Lesson> {
        Lesson::named(&self.entry(place).filter(|_| place.pack < self.built_in)?.title)
    }

    pub(super) fn first_lesson(&self) -> Option<Place> {
        self.levels(self.built_in).map(|(place, _)| place).find(|&place| self.lesson_at(place).is_some())
    }
}
