//! The two small patches of colour that mark a picture's ends.

use std::ops::Range;

use super::shades::{GREY, HUES, MARKED, Shades, are_alike};

#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub colour: &'static str,
    /// The rows and the columns that it spans.
    pub spans: [Range<usize>; 2],
}

impl Mark {
    pub fn middle(&self) -> [f32; 2] {
        self.spans.each_ref().map(|span| (span.start + span.end) as f32 / 2.0)
    }
}

struct Patch {
    hue: u8,
    pixels: Vec<usize>,
    spans: [Range<usize>; 2],
}

/// More than this are speckles, and not tiles.
const MOST_PATCHES: usize = 5000;

/// The patches of colour that are small enough for marks, the start first. If there are two, they cease to be walls.
pub(super) fn take_marks(shades: &mut Shades) -> Vec<Mark> {
    let mut patches = if shades.has_colour { patches(shades) } else { Vec::new() };
    // A colour that also makes something large is that of the walls, or of a route.
    let longest = (shades.sides().into_iter().max().unwrap_or(0) / 3).max(1);
    let mut is_large = [false; HUES as usize];
    for large in patches.iter().filter(|patch| patch.spans.iter().any(|span| span.len() > longest)) {
        for hue in 0..HUES {
            is_large[usize::from(hue)] |= are_alike(large.hue, hue);
        }
    }
    patches.retain(|patch| {
        !is_large[usize::from(patch.hue)] && !shades.wall_hue.is_some_and(|walls| are_alike(walls, patch.hue))
    });
    // Compression leaves specks of colour round a mark.
    let largest = patches.iter().map(|patch| patch.pixels.len()).max().unwrap_or(0);
    patches.retain(|patch| patch.pixels.len() * 10 >= largest);
    // Scaling leaves a fringe of blended colour, which must not be taken for a mark of its own.
    if (3..20).contains(&patches.len()) {
        let touch = |a: &Patch, b: &Patch| {
            a.spans.iter().zip(&b.spans).all(|(a, b)| a.start <= b.end + 2 && b.start <= a.end + 2)
        };
        let is_fringe = |patch: &Patch| {
            patches.iter().any(|other| other.pixels.len() > 2 * patch.pixels.len() && touch(patch, other))
        };
        let mut fringes = Vec::from_iter(patches.iter().map(is_fringe)).into_iter();
        patches.retain(|_| fringes.next() == Some(false));
    }
    // Grid lines cut a route into many patches of one colour, while each end has a colour to itself.
    if (3..MOST_PATCHES).contains(&patches.len()) {
        let hues: Vec<u8> = patches.iter().map(|patch| patch.hue).collect();
        let is_unique = |patch: &Patch| hues.iter().filter(|&&hue| are_alike(patch.hue, hue)).nth(1).is_none();
        if patches.iter().filter(|patch| is_unique(patch)).count() == 2 {
            patches.retain(is_unique);
        }
    }
    if patches.len() == 2 {
        for &pixel in patches.iter().flat_map(|patch| &patch.pixels) {
            shades.pixels[pixel].hue = MARKED;
        }
    }
    let mut marks: Vec<Mark> =
        patches.into_iter().map(|Patch { hue, spans, .. }| Mark { colour: name(hue), spans }).collect();
    marks.sort_by_key(|mark| ["green", "red"].iter().position(|&first| first == mark.colour).unwrap_or(2));
    marks
}

/// Those in the colours that cover little of the picture.
fn patches(shades: &Shades) -> Vec<Patch> {
    let mut counts = [0; 256];
    for shade in shades.pixels.iter().filter(|shade| shade.hue != GREY) {
        counts[usize::from(shade.hue)] += 1;
    }
    let count_near = |hue: u8| {
        (0..HUES).filter(|&other| are_alike(hue, other)).map(|other| counts[usize::from(other)]).sum::<usize>()
    };
    let is_rare: Vec<bool> = (0..=u8::MAX)
        .map(|hue| hue < HUES && counts[usize::from(hue)] > 0 && count_near(hue) <= (shades.pixels.len() / 10).max(2))
        .collect();
    if !is_rare.contains(&true) {
        return Vec::new();
    }
    let ([rows, columns], mut is_taken, mut all) = (shades.sides(), vec![false; shades.pixels.len()], Vec::new());
    for (first, hue) in shades.pixels.iter().map(|shade| shade.hue).enumerate() {
        if !is_rare[usize::from(hue)] || std::mem::replace(&mut is_taken[first], true) {
            continue;
        }
        let mut pixels = vec![first];
        let mut next = 0;
        let mut spans = [first / columns, first % columns].map(|at| at..at + 1);
        while let Some(&pixel) = pixels.get(next) {
            let [row, column] = [pixel / columns, pixel % columns];
            for (span, at) in spans.iter_mut().zip([row, column]) {
                *span = span.start.min(at)..span.end.max(at + 1);
            }
            let around = |at: usize, side: usize| at.saturating_sub(1)..(at + 2).min(side);
            let near =
                around(row, rows).flat_map(|row| around(column, columns).map(move |column| row * columns + column));
            pixels.extend(near.filter(|&near| {
                are_alike(hue, shades.pixels[near].hue) && !std::mem::replace(&mut is_taken[near], true)
            }));
            next += 1;
        }
        all.push(Patch { hue, pixels, spans });
    }
    all
}

fn name(hue: u8) -> &'static str {
    match u16::from(hue) * 2 {
        20..45 => "orange",
        45..70 => "yellow",
        70..165 => "green",
        165..195 => "cyan",
        195..265 => "blue",
        265..330 => "purple",
        _ => "red",
    }
}
