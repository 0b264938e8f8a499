//! A maze as a picture: on a grid if one can be found, and otherwise a pixel to a cell.

mod colours;
mod grid;
mod ink;
mod marks;
mod shades;
mod tiles;
mod tilt;

use grid::{Profile, Spacing, explains, is_fine, spacings};
use image::RgbaImage;
use ink::{Area, Ink};
use marks::{Mark, take_marks};
use shades::Shades;
pub(super) use shades::is_picture;

use super::{
    Diagnostic, Found, ReadOptions, count,
    drawing::{Band, Drawing, Inference, Lattice, Openings, Sheet, StatedLegend, Symbol},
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
    was_tilted: bool,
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
        let mut way = PictureOptions {
            light_walls: options.invert,
            by_pixels: options.pixels || (options.names_a_cell() && !options.cubes),
        };
        let grid = self.on_grid(way.light_walls);
        let mut own = Vec::new();
        let mut cubes = grid.as_ref().map(|grid| grid.sheet.size);
        let is_sure = way.light_walls || way.by_pixels || grid.as_ref().is_some_and(|grid| grid.is_framed);
        let other = if is_sure { None } else { self.on_grid(true).filter(|other| other.is_framed) };
        let mut drawing = self.drawing_with(way, grid, Vec::new(), &mut own)?;
        if other.is_some() && has_ends(&drawing) {
            own.push(Diagnostic::warning(
                "the light lines seem to be the walls, but dark is read as rock",
                "if so, give --invert",
            ));
        } else if other.is_some() {
            way.light_walls = true;
            own.clear();
            cubes = other.as_ref().map(|other| other.sheet.size);
            drawing = self.drawing_with(way, other, vec![Inference::LightWalls], &mut own)?;
        }
        warnings.append(&mut own);
        let mut found = Found::drawn(drawing, None);
        found.advice_on_ends = Some(advice_on_ends(cubes));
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
        let ink = Ink::new(&self.shades, way.light_walls);
        let pixels = self.shades.size;
        let mut warn = |cause: String, mend: &str| warnings.push(Diagnostic::warning(cause, mend));
        let whole = self.shades.sides().map(|side| 0..side);
        let is_by_pixels = way.by_pixels || grid.is_none();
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
                            "give --pixels if that is what you want",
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
        if cubes.was_tilted {
            steps.push(Inference::Straightened);
        }
        // The paper round a maze is no opening, and to start on it would make every route one step long.
        let size = cubes.sheet.size;
        if is_by_pixels && size.border_cells().all(|cell| cubes.sheet.at(cell) == Symbol::Gap) {
            return Ok(Drawing::new(cubes.sheet, &StatedLegend::default(), Openings::MeanNothing, steps, |_| None));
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
            was_tilted: false,
        })
    }

    fn on_grid(&self, light_walls: bool) -> Option<Cubes> {
        let ink = Ink::new(&self.shades, light_walls);
        if is_fine(ink) {
            return None;
        }
        let straightened = || {
            let level = tilt::straightened(self, ink)?;
            let cubes = level.on_level_grid(Ink::new(&level.shades, light_walls))?;
            cubes.is_framed.then_some(Cubes { was_tilted: true, ..cubes })
        };
        self.on_tiles(light_walls).or_else(|| self.on_level_grid(ink)).or_else(straightened)
    }

    fn on_tiles(&self, light_walls: bool) -> Option<Cubes> {
        let lattice = tiles::find_tiles(&self.shades)?;
        let ink = tiles::wall_ink(&self.shades, &lattice, light_walls);
        let size =
            Size::new([1, lattice.rows.len() as u64, lattice.columns.len() as u64], CellLimit::CommandLine).ok()?;
        // A tile may have a number or a dot in its middle, so it goes by its corners.
        let is_wall = |cell: Cell| {
            let corners = |band: &Band| [band.core.start, band.core.end - 1];
            let columns = corners(&lattice.columns[cell.column as usize]);
            corners(&lattice.rows[cell.row as usize])
                .iter()
                .all(|&row| columns.iter().all(|&column| ink.is_at(row, column)))
        };
        let sheet = self.finish(Sheet::of_walls(size, size.all_cells().map(is_wall).collect()), &lattice, ink);
        Some(Cubes { is_framed: sheet.is_framed_by(Symbol::Wall), sheet, has_margin: false, was_tilted: false })
    }

    /// Adds the marks, and the walls that are in another colour than `ink`.
    fn finish(&self, mut sheet: Sheet, lattice: &Lattice, ink: Ink) -> Sheet {
        let has_thin_walls = lattice.rows.iter().any(|band| band.is_thin);
        if self.shades.has_colour && has_thin_walls && colours::add_coloured_lines(&mut sheet, lattice, ink) {
            return sheet;
        }
        let mut sheet = self.marked(sheet, |point| lattice.cube_at(point));
        if self.shades.has_colour && !has_thin_walls {
            let bands = |cell: Cell| [&lattice.rows[cell.row as usize], &lattice.columns[cell.column as usize]];
            let gaps = sheet.size.all_cells().filter(|&cell| sheet.at(cell) == Symbol::Gap);
            let hues = gaps.filter_map(|cell| Some((cell, colours::dark_hue(ink, bands(cell))?))).collect();
            colours::add_coloured_blocks(&mut sheet, hues);
        }
        sheet
    }

    fn on_level_grid(&self, ink: Ink) -> Option<Cubes> {
        let profiles = |ink, area: &Area| [0, 1].map(|axis| Profile::of(ink, area, axis));
        // Leaving out a caption or a colour is only safe if what remains has a frame.
        let inks = ink.ways();
        let mut unframed = None;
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
        Some(Cubes { sheet: self.finish(sheet, &lattice, ink), is_framed, has_margin, was_tilted: false })
    }
}

const TO_INFER: &str = "to count cubes, leave out --pixels, and give --cubes with any --start or --exit cell";

/// `cubes` is the size of its grid, if it has one.
fn advice_on_ends(cubes: Option<Size>) -> String {
    match cubes {
        Some(size) => {
            let far = [size.rows(), size.columns()].map(|side| side.saturating_sub(2));
            format!("give its ends as row,column in cubes, as in --cubes --start 1,1 --exit {},{}", far[0], far[1])
        }
        None => {
            "give both ends as pixels within the maze, from the top left: --start row,column --exit row,column".into()
        }
    }
}

fn drawing(sheet: Sheet, steps: Vec<Inference>) -> Drawing {
    Drawing::new(sheet, &StatedLegend::default(), Openings::AreEnds, steps, |_| None)
}

fn has_ends(drawing: &Drawing) -> bool {
    drawing.level().grid.find(Tile::Exit).next().is_some()
}
