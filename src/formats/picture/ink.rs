//! One way of telling a picture's walls from its paper, and where those walls lie.

use std::ops::Range;

use super::shades::{GREY, MARKED, Shade, Shades, are_alike};

/// The rows and the columns of a part of the picture.
pub(super) type Area = [Range<usize>; 2];

#[derive(Clone, Copy)]
pub(super) struct Ink<'a> {
    pub shades: &'a Shades,
    /// Walls are darker than this, or with `is_light` not darker.
    pub threshold: u8,
    pub is_light: bool,
    /// Only the colour of the outer walls counts, so that a route drawn in another is no wall.
    pub is_one_colour: bool,
}

impl<'a> Ink<'a> {
    pub fn new(shades: &'a Shades, is_light: bool) -> Self {
        Self { shades, threshold: 127, is_light, is_one_colour: false }
    }

    /// The ways worth trying. The first sees the faintest walls, since a grid would fit without them too.
    pub fn ways(self) -> Vec<Self> {
        let darkness = || self.shades.pixels.iter().map(|shade| u32::from(shade.darkness));
        let least = darkness().min().unwrap_or(0);
        let most = darkness().max().unwrap_or(0);
        let at = |sixths: u32| Self { threshold: (least + (most - least) * sixths / 6) as u8, ..self };
        let mut all = vec![at(if self.is_light { 4 } else { 2 }), self, at(3)];
        all.dedup_by_key(|ink| ink.threshold);
        let in_one_colour =
            all.iter().filter(|_| self.shades.has_colour).map(|&ink| Self { is_one_colour: true, ..ink });
        in_one_colour.chain(all.iter().copied()).collect()
    }

    #[inline]
    pub fn covers(self, Shade { darkness, hue }: Shade) -> bool {
        let is_of_walls = || !self.is_one_colour || self.shades.wall_hue.is_some_and(|walls| are_alike(walls, hue));
        (darkness > self.threshold) != self.is_light && (hue == GREY || (hue != MARKED && is_of_walls()))
    }

    #[inline]
    pub fn is_at(self, row: usize, column: usize) -> bool {
        self.covers(self.shades.at(row, column))
    }

    /// The runs of wall and of paper along row `line`, or for axis 0 down that column.
    pub fn runs(self, axis: usize, line: usize, span: Range<usize>) -> impl Iterator<Item = (bool, Range<usize>)> {
        let is_wall = move |at: usize| if axis == 0 { self.is_at(at, line) } else { self.is_at(line, at) };
        let mut start = span.start;
        std::iter::from_fn(move || {
            let kind = (start < span.end).then(|| is_wall(start))?;
            let end = (start + 1..span.end).find(|&at| is_wall(at) != kind).unwrap_or(span.end);
            Some((kind, std::mem::replace(&mut start, end)..end))
        })
    }

    /// From the first to the last line with a wall along at least this share of it. A caption has no long one.
    pub fn extent(self, share: f32) -> Option<Area> {
        let sides = self.shades.sides();
        let span = |axis: usize| {
            let least = (sides[1 - axis] as f32 * share) as usize;
            let has_wall = |&line: &usize| {
                self.runs(1 - axis, line, 0..sides[1 - axis]).any(|(is_wall, run)| is_wall && run.len() >= least)
            };
            Some((0..sides[axis]).find(has_wall)?..(0..sides[axis]).rfind(has_wall)? + 1)
        };
        Some([span(0)?, span(1)?])
    }
}
