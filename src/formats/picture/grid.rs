//! Finds the grid that a picture is drawn on, from the widths of its walls and passages.

use std::ops::Range;

use super::ink::{Area, Ink};
use crate::formats::drawing::Band;

/// The share of a wide band, on each side, in which the edge of a wall may lie.
const SLACK: f32 = 0.2;

/// What some lines of the picture meet along one axis.
pub(super) struct Profile {
    span: Range<usize>,
    /// How often wall and paper change at each place.
    edges: Vec<u32>,
    /// The shortest common widths, the shortest first.
    walls: Vec<f32>,
    passages: Vec<f32>,
    /// Few of the passages are under three pixels wide.
    pub is_wide: bool,
}

impl Profile {
    pub fn of(ink: Ink, area: &Area, axis: usize) -> Self {
        const MOST_LINES: usize = 400;
        let span = area[axis].clone();
        let lines = area[1 - axis].clone();
        let [mut edges, mut walls, mut passages] = [(); 3].map(|()| vec![0; span.len() + 1]);
        for line in lines.clone().step_by(lines.len().div_ceil(MOST_LINES) | 1) {
            for (is_wall, run) in ink.runs(axis, line, span.clone()) {
                edges[run.start - span.start] += u32::from(run.start > span.start);
                if is_wall {
                    walls[run.len()] += 1;
                } else if run.start > span.start && run.end < span.end {
                    passages[run.len()] += 1;
                }
            }
        }
        let is_wide = passages.iter().take(3).sum::<u32>() * 4 < passages.iter().sum();
        Self { span, edges, is_wide, walls: common_widths(&walls), passages: common_widths(&passages) }
    }

    /// The count of bands, near to what the widths suggest, that puts nearly every edge between two of them.
    fn fit(&self, wall: f32, passage: f32, is_even: bool) -> Option<Spacing> {
        let length = self.span.len() as f32;
        let guess = if is_even { 2.0 * length / (wall + passage) } else { (length - wall) / (wall + passage) };
        let reach = 0.6 + guess * (0.6 / (wall + passage)).min(0.15);
        let spacing = |count: usize| {
            let (bands, wall) = if is_even { (count, length / count as f32) } else { (2 * count + 1, wall) };
            let passage = if is_even { wall } else { (length - wall) / count as f32 - wall };
            Spacing { start: self.span.start as f32, widths: [wall, passage], bands }
        };
        let counts = ((guess - reach).ceil() as usize).max(if is_even { 4 } else { 2 })..=(guess + reach) as usize;
        let spacings = counts
            .map(spacing)
            .filter(|spacing| spacing.widths[1] >= 1.5 || spacing.widths[0] >= 1.5 && spacing.widths[1] >= 1.0);
        let distance = |spacing: &Spacing| ((spacing.widths[1] - passage).abs() * 1000.0) as u32;
        let best = spacings
            .map(|spacing| (self.strays(&spacing), distance(&spacing), spacing))
            .min_by_key(|&(strays, distance, _)| (strays, distance))?;
        // Any few edges fit a grid that is fine enough, so most of its lines must be used.
        let [wall, passage] = best.2.widths;
        let places = self.edges.iter().enumerate().filter(|&(_, &edges)| edges > 0);
        let mut used: Vec<usize> =
            places.map(|(at, _)| ((at as f32 + passage / 2.0) / (wall + passage)) as usize).collect();
        used.dedup();
        (best.0 * 12 <= self.edges.iter().sum() && used.len() * 10 >= best.2.bands * 3).then_some(best.2)
    }

    /// How many edges lie well inside a band.
    fn strays(&self, spacing: &Spacing) -> u32 {
        let [wall, passage] = spacing.widths;
        let is_stray = |at: usize| {
            let within = at as f32 % (wall + passage);
            let share = if within < wall { within / wall } else { (within - wall) / passage };
            (within >= wall || !spacing.has_thin_walls()) && share > SLACK + 0.01 && share < 0.99 - SLACK
        };
        self.edges.iter().enumerate().filter(|&(at, &edges)| edges > 0 && is_stray(at)).map(|(_, edges)| edges).sum()
    }
}

/// The first few peaks among the counts of each length. Scaling spreads a width over neighbouring lengths.
fn common_widths(counts: &[u32]) -> Vec<f32> {
    let all = counts.iter().sum::<u32>();
    let mut widths = Vec::new();
    let mut length = 1;
    while length < counts.len() && widths.len() < 3 {
        let near = length..(length + 2 + length / 6).min(counts.len());
        let count: u32 = counts[near.clone()].iter().sum();
        if counts[length] * 50 < all.max(1) || count * 20 < all {
            length += 1;
            continue;
        }
        widths.push(near.clone().map(|length| length as f32 * counts[length] as f32).sum::<f32>() / count as f32);
        length = near.end;
    }
    widths
}

/// Bands of wall and of passage by turns.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    start: f32,
    widths: [f32; 2],
    bands: usize,
}

impl Spacing {
    pub fn has_thin_walls(&self) -> bool {
        self.widths[1] > 1.6 * self.widths[0]
    }

    fn edge(&self, band: i64) -> f32 {
        let [wall, passage] = self.widths;
        self.start + band.div_euclid(2) as f32 * (wall + passage) + band.rem_euclid(2) as f32 * wall
    }

    /// Its bands, and with a `margin` those that go on over that many pixels, as far as the marks at least.
    pub fn bands(&self, is_thin: bool, side: usize, margin: Option<&[f32]>) -> Vec<Band> {
        let mut first = 0;
        let mut end = self.bands as i64;
        if let Some(marks) = margin {
            let middle = |band: i64| (self.edge(band) + self.edge(band + 1)) / 2.0;
            while middle(first - 1) >= 0.0 || marks.iter().any(|&mark| mark < self.edge(first)) {
                first -= 1;
            }
            while middle(end) <= side as f32 || marks.iter().any(|&mark| mark >= self.edge(end)) {
                end += 1;
            }
        }
        let band = |band: i64| {
            let from = self.edge(band);
            let to = self.edge(band + 1);
            let is_thin = is_thin && band % 2 == 0;
            let inset = if is_thin { -self.widths[1] * SLACK / 2.0 } else { (to - from) * (SLACK + 0.04) };
            let pixel = |at: f32| (at.round().max(0.0) as usize).min(side);
            let core =
                if (0..self.bands as i64).contains(&band) { pixel(from + inset)..pixel(to - inset) } else { 0..0 };
            Band { end: to, core, is_thin }
        };
        (first..end).map(band).collect()
    }
}

/// The grids that fit, the coarsest first. Each is tried as rooms between walls, and then as blocks of one size.
pub(super) fn spacings(profiles: &[Profile; 2]) -> impl Iterator<Item = [Spacing; 2]> {
    // A small maze may show its narrowest passage on one axis only.
    let pairs = |widths: fn(&Profile) -> &Vec<f32>| {
        let [down, across] = profiles.each_ref().map(widths);
        let mut pairs: Vec<[f32; 2]> = down.iter().chain(across).map(|&width| [width; 2]).collect();
        pairs.sort_by(|a, b| a[0].total_cmp(&b[0]));
        pairs.dedup();
        pairs.extend(down.first().zip(across.first()).map(|(&down, &across)| [down, across]));
        pairs
    };
    let walls = pairs(|profile| &profile.walls);
    let passages = pairs(|profile| &profile.passages);
    let mut widths: Vec<_> =
        walls.iter().flat_map(|&wall| passages.iter().map(move |&passage| (wall, passage))).collect();
    widths.sort_by(|a, b| (b.0[0] + b.1[0] + b.1[1]).total_cmp(&(a.0[0] + a.1[0] + a.1[1])));
    widths.into_iter().flat_map(|widths| [(widths, false), (widths, true)]).filter_map(|((wall, passage), is_even)| {
        let fit = |axis: usize| {
            let are_alike = (wall[axis] - passage[axis]).abs() < 0.45 * wall[axis].max(passage[axis]);
            (are_alike || !is_even).then(|| profiles[axis].fit(wall[axis], passage[axis], is_even))?
        };
        Some([fit(0)?, fit(1)?])
    })
}

/// Whether walls and passages one pixel wide abound, as they do at a pixel a cell. It spares the search for a grid.
pub(super) fn is_fine(ink: Ink) -> bool {
    const LINES: usize = 32;
    let sides = ink.shades.sides();
    (0..2).all(|axis| {
        let lines = (0..sides[1 - axis]).step_by(sides[1 - axis].div_ceil(LINES) | 1);
        let mut single = [0; 2];
        let mut all = 0;
        let runs = lines.flat_map(|line| ink.runs(axis, line, 0..sides[axis]));
        for (is_wall, run) in runs.filter(|(_, run)| run.start > 0 && run.end < sides[axis]) {
            single[usize::from(is_wall)] += usize::from(run.len() == 1);
            all += 1;
        }
        single.iter().all(|&single| single * 8 > all)
    })
}

/// Whether cubes account for nearly all the wall and all the paper of a picture, to within a pixel.
pub(super) fn explains(ink: Ink, [rows, columns]: &Area, is_rock_at: impl Fn([f32; 2]) -> bool) -> bool {
    const SAMPLES: usize = 20_000;
    let pixels = rows.len() * columns.len();
    let mut missed = [0; 2];
    let mut all = [0; 2];
    // A large prime step keeps the samples out of step with the grid.
    for pixel in (0..SAMPLES.min(pixels) as u64).map(|sample| (sample * 2_654_435_761 % pixels as u64) as usize) {
        let row = rows.start + pixel / columns.len();
        let column = columns.start + pixel % columns.len();
        let is_wall = ink.is_at(row, column);
        let near = |at: usize| [0.5, -0.4, 1.4].map(|by| at as f32 + by);
        let is_explained = near(row).iter().any(|&y| near(column).iter().any(|&x| is_rock_at([y, x]) == is_wall));
        missed[usize::from(is_wall)] += usize::from(!is_explained);
        all[usize::from(is_wall)] += 1;
    }
    (0..2).all(|kind| missed[kind] * 12 <= all[kind])
}
