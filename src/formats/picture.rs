//! A maze as a PNG picture: one pixel a cell, dark for rock.

use std::{collections::HashSet, io::Cursor};

use png::{Decoder, DecodingError, Transformations};

use super::{Diagnostic, Found, Marks, text_layer::Lines};
use crate::dungeon::{Cell, CellLimit, Direction, Grid, Level, Size, Tile};

pub(super) const MAGIC: &[u8] = b"\x89PNG";
/// The signature and the chunk that gives the size.
const HEADER: usize = 33;

fn damaged(error: DecodingError) -> Diagnostic {
    Diagnostic::error(format!("the PNG image is damaged or cut short: {error}"), "save or download it again")
}

pub(super) fn read(mut lines: Lines, limit: CellLimit) -> Result<Found, Diagnostic> {
    let (width, height) = Decoder::new(Cursor::new(lines.peek(HEADER)?)).read_header_info().map_err(damaged)?.size();
    let size = Size::new([1, height.into(), width.into()], limit)?;
    let mut decoder = Decoder::new(Cursor::new(lines.into_bytes()?));
    decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut image = decoder.read_info().map_err(damaged)?;
    let channels = image.output_color_type().0.samples();
    let mut symbols = Vec::new();
    let mut add = |pixels: &[u8]| {
        symbols
            .extend(pixels.chunks(channels).map(|pixel| if is_dark(pixel) { Tile::Rock } else { Tile::Air }.symbol()))
    };
    if image.info().interlaced {
        let mut whole = vec![0; size.cells() * channels];
        image.next_frame(&mut whole).map_err(damaged)?;
        add(&whole);
    } else {
        while let Some(row) = image.next_row().map_err(damaged)? {
            add(row.data());
        }
    }
    if symbols.len() != size.cells() {
        return Err(Diagnostic::error("the PNG image does not fill its own size", "save it again as a still picture"));
    }
    Ok(Found::new(Level::new(Grid::from_symbols(size, symbols)), None, Marks::default()))
}

/// As it would look on white paper, so that a clear background is air.
fn is_dark(pixel: &[u8]) -> bool {
    let (colour, opacity) =
        if pixel.len().is_multiple_of(2) { (&pixel[..pixel.len() - 1], pixel[pixel.len() - 1]) } else { (pixel, 255) };
    let brightness = match *colour {
        [red, green, blue] => (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000,
        _ => colour[0].into(),
    };
    (255 - brightness) * u32::from(opacity) > 127 * 255
}

/// The start is the first open pixel of the border. The exits are its other openings, but not the rest of the start's own.
pub(super) fn mark_openings(level: &mut Level) {
    let size = level.size();
    let open_border =
        |level: &Level| size.border_cells().filter(|&cell| level.grid.tile(cell) == Tile::Air).collect::<Vec<Cell>>();
    let Some(&start) = open_border(level).first() else { return };
    let mut own = vec![start];
    let mut is_own = HashSet::from([start]);
    while let Some(cell) = own.pop() {
        let around = Direction::COMPASS.into_iter().filter_map(|direction| size.neighbour(cell, direction));
        own.extend(
            around.filter(|&near| size.on_border(near) && level.grid.tile(near) == Tile::Air && is_own.insert(near)),
        );
    }
    for exit in open_border(level).into_iter().filter(|cell| !is_own.contains(cell)) {
        level.grid.set(exit, Tile::Exit);
    }
    level.grid.set(start, Tile::Start);
}
