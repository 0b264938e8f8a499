//! MagicaVoxel models, placed by their scene's transforms. Filled is rock.

mod chunks;
mod scene;

use chunks::load;
use scene::{place_models, sides};

use super::{Diagnostic, Found, Marks, text_layer::Lines};
use crate::dungeon::{Cell, CellLimit, Grid, Level, Size, SizeError, Tile};

pub(super) const MAGIC: &[u8] = b"VOX ";

fn damaged(how: &str) -> Diagnostic {
    Diagnostic::error(format!("the MagicaVoxel file is damaged: {how}"), "export it again from MagicaVoxel")
}

pub(super) fn read(mut lines: Lines, limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    let scene = load(&mut lines)?;
    let placed = place_models(&scene, warnings)?;
    let mut low = [i64::MAX; 3];
    let mut high = [i64::MIN; 3];
    for &(number, transform) in &placed {
        let model = &scene.models[number];
        for corner in [[0; 3], sides(model).map(|side| side - 1)].map(|corner| transform.place(model, corner)) {
            low = [0, 1, 2].map(|axis| low[axis].min(corner[axis]));
            high = [0, 1, 2].map(|axis| high[axis].max(corner[axis]));
        }
    }
    let size =
        Size::new([2, 1, 0].map(|axis| if placed.is_empty() { 0 } else { high[axis].abs_diff(low[axis]) + 1 }), limit)?;
    if placed.iter().map(|&(number, _)| scene.models[number].voxels.len() as u64).sum::<u64>() > limit.cells() as u64 {
        return Err(SizeError::Cells(limit).into());
    }

    let mut symbols = vec![Tile::Air.symbol(); size.cells()];
    for (number, transform) in placed {
        let model = &scene.models[number];
        for voxel in model.voxels.iter().map(|voxel| [voxel.x, voxel.y, voxel.z].map(i64::from)) {
            if voxel.iter().zip(sides(model)).any(|(&at, side)| at >= side) {
                return Err(damaged("a voxel lies outside its model"));
            }
            let [x, y, z] = transform.place(model, voxel);
            symbols[size.index(Cell::new((z - low[2]) as u32, (high[1] - y) as u32, (x - low[0]) as u32))] =
                Tile::Rock.symbol();
        }
    }
    Ok(Found::new(Level::new(Grid::from_symbols(size, symbols)), None, Marks::default()))
}
