//! A maze as a picture: on a grid if one can be found, and otherwise a pixel to a cell.

mod grid;
mod ink;
mod marks;
mod shades;

use grid::{Profile, Spacing, explains, is_fine, spacings};
use image::RgbaImage;
use ink::{Area, Ink};
use marks::{Mark, take_marks};
use shades::Shades;
pub(super) use shades::is_picture;

use super::{
    Diagnostic, Found, ReadOptions, count,
    drawing::{Drawing, Inference, Lattice, Openings, Sheet, StatedLegend, Symbol},
    text_layer::Lines,
};
use crate::dungeon::{Cell, CellLimit, Size, Tile};

#[derive(Debug)]
pub(crate) struct Picture {
    shades: Shades,
    /// They are the ends only if there are two.
    marks: Vec<Mark>,
    /// For a window to show, and no larger than one needs.
    pub preview: Option<RgbaImage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PictureOptions {
    pub light_walls: bool,
    pub by_pixels: bool,
}

/// The cubes of a picture.
struct Cubes {
    sheet: Sheet,
    /// Walls stand all round them.
    is_framed: bool,
    /// They take in the margin, because a mark lies there.
    has_margin: bool,
}

impl Picture {
    pub(super) fn decode(lines: Lines, limit: CellLimit) -> Result<Self, Diagnostic> {
        const LARGEST_PREVIEW: u32 = 1024;
        let image = shades::decode(lines)?;
        let mut shades = Shades::of(&image)?;
        let is_large = image.width().max(image.height()) > LARGEST_PREVIEW;
        let preview = (limit == CellLimit::Window)
            .then(|| if is_large { image.thumbnail(LARGEST_PREVIEW, LARGEST_PREVIEW) } else { image }.into_rgba8());
        Ok(Self { marks: take_marks(&mut shades), shades, preview })
    }

    /// Reads it as the flags say, and gives the way that it was read.
    pub(super) fn read(
        &self,
        options: &ReadOptions,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(Found, PictureOptions), Diagnostic> {
        let mut way =
            PictureOptions { light_walls: options.invert, by_pixels: options.pixels || options.names_a_cell() };
        let grid = self.on_grid(way.light_walls);
        let mut own = Vec::new();
        let is_sure = way.light_walls || way.by_pixels || grid.as_ref().is_some_and(|grid| grid.is_framed);
        let other = if is_sure { None } else { self.on_grid(true).filter(|other| other.is_framed) };
        let mut drawing = self.drawing_with(way, grid, Vec::new(), &mut own)?;
        if other.is_some() && has_ends(&drawing) {
            own.push(Diagnostic::warning(
                "the light lines seem to be the walls, but dark is read as rock",
                "if so, give --invert",
            ));
        } else if other.is_some() {
            (way.light_walls, own) = (true, Vec::new());
            drawing = self.drawing_with(way, other, vec![Inference::LightWalls], &mut own)?;
        }
        warnings.append(&mut own);
        let found = Found::drawn(drawing, None);
        found.level.size().check(options.limit)?;
        Ok((found, way))
    }

    /// For a window, which may hold fewer cells than the picture has pixels.
    pub fn drawing(&self, way: PictureOptions) -> Result<Drawing, Diagnostic> {
        let grid = if way.by_pixels { None } else { self.on_grid(way.light_walls) };
        if grid.is_none() {
            self.shades.size.check(CellLimit::Window)?;
        }
        self.drawing_with(way, grid, Vec::new(), &mut Vec::new())
    }

    fn drawing_with(
        &self,
        way: PictureOptions,
        grid: Option<Cubes>,
        mut steps: Vec<Inference>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Drawing, Diagnostic> {
        let (ink, pixels) = (Ink::new(&self.shades, way.light_walls), self.shades.size);
        let mut warn = |cause: String, mend: &str| warnings.push(Diagnostic::warning(cause, mend));
        let whole = self.shades.sides().map(|side| 0..side);
        let cubes = match grid {
            Some(grid) if !way.by_pixels => grid,
            grid => {
                let all = self.by_pixels(ink, &whole)?;
                let walls = ink.extent(0.0).filter(|walls| *walls != whole);
                let framed = walls
                    .as_ref()
                    .map(|walls| self.by_pixels(ink, walls))
                    .transpose()?
                    .filter(|cropped| cropped.is_framed);
                let has_margin = framed.is_some() && walls.is_some_and(|walls| self.has_mark_outside(&walls));
                let is_wide = |axis| Profile::of(ink, &whole, axis).is_wide;
                match (grid, &framed) {
                    (Some(grid), _) => {
                        let cubes = Inference::Picture(grid.sheet.size, pixels);
                        warn(format!("pixels are counted, but it seems to be drawn on a grid: {cubes}"), TO_INFER);
                    }
                    (None, Some(_)) if way.by_pixels => {
                        warn("the margin is read as air, so a route may go round the maze".into(), TO_INFER)
                    }
                    _ if !way.by_pixels && !is_fine(ink) && is_wide(0) && is_wide(1) => {
                        warn(
                            "no grid was found and the passages are wide, so the minutes are pixels".into(),
                            "--pixels asks for just that",
                        );
                    }
                    _ => {}
                }
                // A picture that has a start and an exit as it is stays whole, unless marks are its ends.
                let may_crop = !way.by_pixels
                    && !has_margin
                    && (self.ends().is_some()
                        || framed.is_none()
                        || !has_ends(&drawing(all.sheet.clone(), Vec::new())));
                framed.filter(|_| may_crop).unwrap_or(Cubes { has_margin: has_margin && !way.by_pixels, ..all })
            }
        };
        if cubes.has_margin {
            warn("a mark lies outside the walls, so the margin is kept and a route may go round the maze".into(), "");
        }
        if self.ends().is_none() && (1..10).contains(&self.marks.len()) {
            warn(
                format!("the picture has {}, and only two can be the ends", count(self.marks.len(), "coloured mark")),
                "",
            );
        }
        if cubes.sheet.size != pixels {
            steps.insert(0, Inference::Picture(cubes.sheet.size, pixels));
        }
        Ok(drawing(cubes.sheet, steps))
    }

    fn ends(&self) -> Option<&[Mark; 2]> {
        self.marks.as_slice().try_into().ok()
    }

    fn has_mark_outside(&self, area: &Area) -> bool {
        let is_outside =
            |mark: &Mark| mark.spans.iter().zip(area).any(|(own, area)| own.end <= area.start || own.start >= area.end);
        self.ends().into_iter().flatten().any(is_outside)
    }

    fn marked(&self, mut sheet: Sheet, cube_at: impl Fn([f32; 2]) -> Cell) -> Sheet {
        for (mark, is_start) in self.ends().into_iter().flatten().zip([true, false]) {
            sheet.set(cube_at(mark.middle()), Symbol::Mark { colour: mark.colour, is_start });
        }
        sheet
    }

    fn by_pixels(&self, ink: Ink, area @ [rows, columns]: &Area) -> Result<Cubes, Diagnostic> {
        let size = Size::new([1, rows.len() as u64, columns.len() as u64], CellLimit::CommandLine)?;
        let mut walls = Vec::with_capacity(size.cells());
        for row in self.shades.pixels.chunks(self.shades.sides()[1]).take(rows.end).skip(rows.start) {
            walls.extend(row[columns.clone()].iter().map(|&shade| ink.covers(shade)));
        }
        let sheet = Sheet::of_walls(size, walls);
        let within = |at: f32, axis: usize| {
            ((at as usize).clamp(area[axis].start, area[axis].end - 1) - area[axis].start) as u32
        };
        let is_framed = sheet.is_framed_by(Symbol::Wall);
        Ok(Cubes {
            sheet: self.marked(sheet, |[row, column]| Cell::new(0, within(row, 0), within(column, 1))),
            is_framed,
            has_margin: false,
        })
    }

    fn on_grid(&self, light_walls: bool) -> Option<Cubes> {
        let profiles = |ink, area: &Area| [0, 1].map(|axis| Profile::of(ink, area, axis));
        let ink = Ink::new(&self.shades, light_walls);
        if is_fine(ink) {
            return None;
        }
        // Leaving out a caption or a colour is only safe if what remains has a frame.
        let (inks, mut unframed) = (ink.ways(), None);
        for (ink, share) in [0.0, 0.15].into_iter().flat_map(|share| inks.iter().map(move |&ink| (ink, share))) {
            let Some(area) = ink.extent(share) else { continue };
            match spacings(&profiles(ink, &area)).find_map(|spacing| self.fold(ink, &area, spacing)) {
                Some(cubes) if cubes.is_framed => return Some(cubes),
                cubes if share == 0.0 && !ink.is_one_colour => unframed = unframed.or(cubes),
                _ => {}
            }
        }
        unframed
    }

    fn fold(&self, ink: Ink, area: &Area, spacing: [Spacing; 2]) -> Option<Cubes> {
        let is_thin = spacing.iter().all(Spacing::has_thin_walls);
        let fold = |keeps_margin: bool| {
            let [rows, columns] = [0, 1].map(|axis| {
                let marks: Vec<f32> = self.ends().into_iter().flatten().map(|mark| mark.middle()[axis]).collect();
                spacing[axis].bands(is_thin, self.shades.sides()[axis], keeps_margin.then_some(&marks))
            });
            let lattice = Lattice { rows, columns };
            Some((lattice.fold(|row, column| ink.is_at(row, column))?, lattice))
        };
        let cropped = fold(false)
            .filter(|(sheet, lattice)| explains(ink, area, |point| sheet.at(lattice.cube_at(point)) == Symbol::Wall))?;
        let is_framed = cropped.0.is_framed_by(Symbol::Wall);
        let has_margin = is_framed && self.has_mark_outside(area);
        // Round scattered blocks the paper is floor, and no margin.
        let (sheet, lattice) = if has_margin || !(is_framed || is_thin) { fold(true)? } else { cropped };
        Some(Cubes { sheet: self.marked(sheet, |point| lattice.cube_at(point)), is_framed, has_margin })
    }
}

const TO_INFER: &str = "leave out --pixels, and any --start or --exit cell, to have that allowed for";

fn drawing(sheet: Sheet, steps: Vec<Inference>) -> Drawing {
    Drawing::new(sheet, &StatedLegend::default(), Openings::AreEnds, steps, |_| None)
}

fn has_ends(drawing: &Drawing) -> bool {
    drawing.level().grid.find(Tile::Exit).next().is_some()
}
