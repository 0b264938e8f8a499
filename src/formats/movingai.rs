//! The Moving AI Lab's benchmark maps: `.map` in two dimensions and `.3dmap` in three.

use super::{
    Diagnostic, Found, Marks, Place, count,
    text_layer::{Line, Lines, Prose, integers},
};
use crate::dungeon::{Cell, CellLimit, Grid, Level, Size, Tile};

/// A header line's keyword, and its numbers.
fn keyword(line: &Line) -> (String, Option<Vec<i64>>) {
    let plain = line.plain().to_lowercase();
    let (word, rest) = plain.trim().split_once(char::is_whitespace).unwrap_or((plain.trim(), ""));
    (word.into(), integers(&Line { number: 0, text: rest.into() }))
}

pub(super) fn opens_map(line: &Line) -> bool {
    match keyword(line) {
        (word, Some(sides)) if word == "voxel" => sides.len() == 3,
        (word, _) => word == "type" && line.plain().to_lowercase().contains("octile"),
    }
}

pub(super) fn read(mut lines: Lines, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    let mut prose = Prose::default();
    let mut height = None;
    let mut width = None;
    let mut origin = None;
    let (size, is_voxels) = loop {
        let incomplete = || {
            Diagnostic::error(
                "the map's header is incomplete",
                "begin with type, height, width and map, or with voxel X Y Z",
            )
        };
        let line = lines.next_line()?.ok_or_else(incomplete)?;
        let sized = |sides: [i64; 3]| {
            Size::new(sides.map(|side| side.max(0) as u64), limit)
                .map_err(|error| Diagnostic::from(error).at(line.start()))
        };
        let (word, numbers) = keyword(&line);
        match (word.as_str(), numbers.as_deref()) {
            ("", _) => {}
            ("type", _) => origin = Some(line.start()),
            ("height", Some(&[rows])) => height = Some(rows),
            ("width", Some(&[columns])) => width = Some(columns),
            ("map", Some([])) => {
                break (
                    sized(
                        height
                            .zip(width)
                            .map(|(rows, columns)| [1, rows, columns])
                            .ok_or_else(|| incomplete().at(line.start()))?,
                    )?,
                    false,
                );
            }
            ("voxel", Some(&[x, y, z])) => {
                origin = Some(line.start());
                break (sized([z, y, x])?, true);
            }
            _ if origin.is_none() => prose.skip(&line),
            _ => return Err(incomplete().at(line.start())),
        }
    };
    warnings.extend(prose.warning());
    let symbols = if is_voxels { read_voxels(lines, size) } else { read_rows(lines, size, origin.clone()) }?;
    Ok(Found::new(Level::new(Grid::from_symbols(size, symbols)), origin, Marks::default()))
}

fn read_rows(mut lines: Lines, size: Size, origin: Option<Place>) -> Result<Vec<u8>, Diagnostic> {
    let mut symbols = Vec::new();
    let header_says = |what: String| Diagnostic::error(what, "correct the rows, or the height and width in the header");
    while let Some(line) = lines.next_line()? {
        let before = symbols.len();
        for (offset, c) in line.visible() {
            symbols.push(match c {
                // S is swamp here.
                '.' | 'G' | 'S' => Tile::Air.symbol(),
                '@' | 'O' | 'T' | 'W' => Tile::Rock.symbol(),
                _ => {
                    return Err(Diagnostic::error(
                        format!("{c:?} is not a terrain of this format"),
                        "use . G S for air and @ O T W for rock",
                    )
                    .at(line.place(offset)));
                }
            });
        }
        let length = symbols.len() - before;
        if length > 0 && length != size.columns() as usize {
            return Err(header_says(format!(
                "this row has {}, but the width is {}",
                count(length, "cell"),
                size.columns()
            ))
            .at(line.start()));
        } else if symbols.len() > size.cells() {
            return Err(header_says("this row is left over".into()).at(line.start()));
        }
    }
    if symbols.len() < size.cells() {
        let rows = count(symbols.len() / size.columns() as usize, "row");
        return Err(header_says(format!("the map ends after {rows}, but its height is {}", size.rows())).at(origin));
    }
    Ok(symbols)
}

fn read_voxels(mut lines: Lines, size: Size) -> Result<Vec<u8>, Diagnostic> {
    let mut symbols = vec![Tile::Air.symbol(); size.cells()];
    while let Some(line) = lines.next_line()? {
        // There are millions of lines, and nearly all are this plain.
        let mut words = line.text.split_ascii_whitespace().map(str::parse::<u32>);
        let cell = match [words.next(), words.next(), words.next(), words.next()] {
            [Some(Ok(x)), Some(Ok(y)), Some(Ok(z)), None] => Cell::new(z, y, x),
            _ => match integers(&line)
                .as_deref()
                .map(|numbers| {
                    numbers.iter().map(|&number| u32::try_from(number).unwrap_or(u32::MAX)).collect::<Vec<_>>()
                })
                .as_deref()
            {
                Some([]) => continue,
                Some(&[x, y, z]) => Cell::new(z, y, x),
                _ => {
                    return Err(
                        Diagnostic::error("this is not a voxel", "write each filled voxel as x y z").at(line.start())
                    );
                }
            },
        };
        if !size.contains(cell) {
            return Err(Diagnostic::error("this voxel is outside the size in the header", "count x, y and z from 0")
                .at(line.start()));
        }
        symbols[size.index(cell)] = Tile::Rock.symbol();
    }
    Ok(symbols)
}
