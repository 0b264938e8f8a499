//! The packs at hand: those that are built in, and the file or folder opened last.

use crate::store::{CHAPTERS, Entry, Pack, built_in_packs, fingerprint};

/// One level of one of the library's packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pack: usize,
    index: usize,
}

pub(crate) struct Library {
    /// The opened one comes last.
    packs: Vec<Pack>,
    built_in: usize,
}

impl Library {
    pub(super) fn new() -> Self {
        let packs = built_in_packs();
        Self { built_in: packs.len(), packs }
    }

    /// The title shows a route, so its level is not one of the campaign's.
    pub(super) fn title_level(&self) -> &Entry {
        &self.packs[CHAPTERS].entries[6]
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

    /// The name and the levels of each pack worth listing, the opened one first.
    pub fn listed(&self) -> impl Iterator<Item = (&str, Vec<Place>)> {
        let opened = (self.built_in..self.packs.len()).filter(|&pack| self.packs[pack].entries.len() > 1);
        opened.chain(0..self.built_in).map(|pack| (self.packs[pack].name.as_str(), self.places(pack).collect()))
    }

    pub fn campaign(&self) -> impl Iterator<Item = (Place, &Entry)> {
        self.levels(CHAPTERS)
    }

    fn levels(&self, packs: usize) -> impl Iterator<Item = (Place, &Entry)> {
        (0..packs).flat_map(|pack| self.places(pack).zip(&self.packs[pack].entries))
    }

    pub(super) fn find_built_in(&self, wanted: &str) -> Option<Place> {
        self.levels(self.built_in).find(|(_, entry)| fingerprint(&entry.level) == wanted).map(|(place, _)| place)
    }

    /// The next level of the pack, or of the campaign's next chapter.
    pub(super) fn after(&self, place: Place) -> Option<Place> {
        let next_chapter = (place.pack + 1 < CHAPTERS).then_some(Place { pack: place.pack + 1, index: 0 });
        self.places(place.pack).nth(place.index + 1).or(next_chapter)
    }

    pub(super) fn is_finale(&self, place: Place) -> bool {
        place.pack < CHAPTERS && self.after(place).is_none()
    }
}
