//! MagicaVoxel models, placed by their scene's transforms. Filled is rock.

use dot_vox::{Dict, DotVoxData, Model, SceneNode};

use super::{Diagnostic, Found, Marks};
use crate::dungeon::{Cell, CellLimit, Grid, Level, Size, SizeError, Tile};

pub(super) const MAGIC: &[u8] = b"VOX ";
/// A scene that takes more visits than this to walk has a loop in it, or repeats itself without end.
const MOST_NODES: usize = 100_000;

fn damaged(how: &str) -> Diagnostic {
    Diagnostic::error(format!("the MagicaVoxel file is damaged: {how}"), "export it again from MagicaVoxel")
}

pub(super) fn read(bytes: &[u8], limit: CellLimit, warnings: &mut Vec<Diagnostic>) -> Result<Found, Diagnostic> {
    let (shapes, models, nodes) =
        shapes_only(bytes).ok_or_else(|| damaged("it is cut short, or a chunk lies about its size"))?;
    let data = dot_vox::load_bytes(&shapes).map_err(|_| damaged("its chunks cannot be read"))?;
    if data.version > 200 {
        return Err(Diagnostic::error(
            format!("the MagicaVoxel file is version {}, newer than 200", data.version),
            "export it as version 150 or 200",
        ));
    }
    // The crate drops a chunk that it cannot read without saying so.
    if (data.models.len(), data.scenes.len()) != (models, nodes) {
        return Err(damaged("a model or a part of the scene cannot be read"));
    }
    let placed = place_models(&data, warnings)?;
    if placed.iter().map(|(model, _)| model.voxels.len()).sum::<usize>() > limit.cells() {
        return Err(SizeError::Cells(limit).into());
    }

    let (mut low, mut high) = ([i64::MAX; 3], [i64::MIN; 3]);
    for (model, transform) in &placed {
        for corner in [[0; 3], sides(model).map(|side| side - 1)].map(|corner| transform.place(model, corner)) {
            (low, high) =
                ([0, 1, 2].map(|axis| low[axis].min(corner[axis])), [0, 1, 2].map(|axis| high[axis].max(corner[axis])));
        }
    }
    let size =
        Size::new([2, 1, 0].map(|axis| if placed.is_empty() { 0 } else { high[axis].abs_diff(low[axis]) + 1 }), limit)?;
    let mut symbols = vec![Tile::Air.symbol(); size.cells()];
    for (model, transform) in &placed {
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

/// The file with only the chunks that give shape, each checked to lie within it and to hold no others,
/// and how many models and scene nodes there are.
fn shapes_only(bytes: &[u8]) -> Option<(Vec<u8>, usize, usize)> {
    let word = |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    (bytes.starts_with(MAGIC) && bytes.get(8..12)? == b"MAIN").then_some(())?;
    let mut rest = bytes.get(20usize.checked_add(word(bytes, 12)?)?..)?.get(..word(bytes, 16)?)?;
    let (mut kept, mut models, mut nodes) = (Vec::new(), 0, 0);
    while !rest.is_empty() {
        let (content, children) = (word(rest, 4)?, word(rest, 8)?);
        let chunk;
        (chunk, rest) = rest.split_at_checked(12usize.checked_add(content)?.checked_add(children)?)?;
        match &chunk[..4] {
            b"XYZI" => models += 1,
            // The crate numbers nodes by their order.
            b"nTRN" | b"nGRP" | b"nSHP" => nodes = (word(chunk, 12)? == nodes).then_some(nodes + 1)?,
            b"SIZE" | b"LAYR" => {}
            _ => continue,
        }
        (children == 0).then(|| kept.extend(chunk))?;
    }
    Some(([&bytes[..12], &[0; 4], &u32::try_from(kept.len()).ok()?.to_le_bytes(), &kept].concat(), models, nodes))
}

fn sides(model: &Model) -> [i64; 3] {
    [model.size.x, model.size.y, model.size.z].map(i64::from)
}

/// A turn by right angles, then a shift.
#[derive(Clone, Copy)]
struct Transform {
    /// For each axis, the axis that it takes its value from, and with which sign.
    turn: [(usize, i64); 3],
    shift: [i64; 3],
}

impl Transform {
    const NONE: Self = Self { turn: [(0, 1), (1, 1), (2, 1)], shift: [0; 3] };

    fn read(frame: &Dict) -> Option<Self> {
        let mut transform = Self::NONE;
        if let Some(bits) = frame.get("_r") {
            let bits: usize = bits.trim().parse().ok()?;
            let (first, second) = (bits & 3, bits >> 2 & 3);
            let from = (first < 3 && second < 3 && first != second).then(|| [first, second, 3 - first - second])?;
            transform.turn = [0, 1, 2].map(|axis| (from[axis], if bits >> (4 + axis) & 1 == 1 { -1 } else { 1 }));
        }
        if let Some(shift) = frame.get("_t") {
            let numbers: Option<Vec<i64>> =
                shift.split_whitespace().map(|number| number.parse::<i32>().ok().map(i64::from)).collect();
            transform.shift = numbers?.try_into().ok()?;
        }
        Some(transform)
    }

    fn turned(self, point: [i64; 3]) -> [i64; 3] {
        self.turn.map(|(from, sign)| point[from] * sign)
    }

    /// `inner` first, and then this.
    fn after(self, inner: Self) -> Self {
        let shift = self.turned(inner.shift);
        Self {
            turn: self.turn.map(|(from, sign)| (inner.turn[from].0, inner.turn[from].1 * sign)),
            shift: [0, 1, 2].map(|axis| shift[axis] + self.shift[axis]),
        }
    }

    /// A model turns about its middle, rounded down. Working in halves keeps a voxel's own middle exact.
    fn place(self, model: &Model, voxel: [i64; 3]) -> [i64; 3] {
        let halves = self.turned([0, 1, 2].map(|axis| 2 * (voxel[axis] - sides(model)[axis] / 2) + 1));
        [0, 1, 2].map(|axis| halves[axis].div_euclid(2) + self.shift[axis])
    }
}

fn place_models<'a>(
    data: &'a DotVoxData,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(&'a Model, Transform)>, Diagnostic> {
    if data.models.iter().any(|model| sides(model).contains(&0)) {
        return Err(damaged("a model has no size"));
    }
    if data.scenes.is_empty() {
        warnings.extend(
            (data.models.len() > 1).then(|| Diagnostic::warning("only the first frame of the animation is read", "")),
        );
        return Ok(data.models.iter().take(1).map(|model| (model, Transform::NONE)).collect());
    }
    let (mut placed, mut waiting, mut any_hidden) = (Vec::new(), vec![(0, Transform::NONE)], false);
    for _ in 0..MOST_NODES {
        if waiting.len() > MOST_NODES {
            break;
        }
        let Some((node, outer)) = waiting.pop() else { break };
        match data.scenes.get(node as usize).ok_or_else(|| damaged("its scene names a part that is missing"))? {
            SceneNode::Transform { attributes, frames, child, layer_id } => {
                let is_hidden = attributes.get("_hidden").is_some_and(|hidden| hidden == "1")
                    || data.layers.get(*layer_id as usize).is_some_and(|layer| layer.hidden());
                let own = frames.first().map_or(Some(Transform::NONE), |frame| Transform::read(&frame.attributes));
                let own = own.ok_or_else(|| damaged("a transform cannot be read"))?;
                waiting.extend((!is_hidden).then(|| (*child, outer.after(own))));
                any_hidden |= is_hidden;
            }
            SceneNode::Group { children, .. } => waiting.extend(children.iter().map(|&child| (child, outer))),
            SceneNode::Shape { models, .. } => {
                let model = models.first().and_then(|shape| data.models.get(shape.model_id as usize));
                placed.push((model.ok_or_else(|| damaged("its scene names a model that is missing"))?, outer));
            }
        }
    }
    if !waiting.is_empty() {
        return Err(Diagnostic::error(
            format!("the scene is past the limit of {MOST_NODES} parts, or contains itself"),
            "merge its models in MagicaVoxel",
        ));
    }
    warnings.extend(
        any_hidden
            .then(|| Diagnostic::warning("hidden models are left out", "show them in MagicaVoxel to have them read")),
    );
    Ok(placed)
}
