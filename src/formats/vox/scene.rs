//! Where the scene of a MagicaVoxel file puts its models.

use std::collections::{HashMap, HashSet};

use dot_vox::{Dict, Model, SceneNode};

use super::damaged;
use crate::formats::Diagnostic;

/// A scene that takes more visits than this to walk has a loop in it, or repeats itself without end.
pub(super) const MOST_NODES: usize = 100_000;

pub(super) struct Scene {
    pub models: Vec<Model>,
    pub nodes: HashMap<u32, SceneNode>,
    pub hidden_layers: HashSet<u32>,
}

pub(super) fn too_many_parts() -> Diagnostic {
    Diagnostic::error(
        format!("the scene is past the limit of {MOST_NODES} parts, or contains itself"),
        "merge its models in MagicaVoxel",
    )
}

pub(super) fn sides(model: &Model) -> [i64; 3] {
    [model.size.x, model.size.y, model.size.z].map(i64::from)
}

/// A turn by right angles, then a shift.
#[derive(Clone, Copy)]
pub(super) struct Transform {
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
            let first = bits & 3;
            let second = bits >> 2 & 3;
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
    pub fn place(self, model: &Model, voxel: [i64; 3]) -> [i64; 3] {
        let halves = self.turned([0, 1, 2].map(|axis| 2 * (voxel[axis] - sides(model)[axis] / 2) + 1));
        [0, 1, 2].map(|axis| halves[axis].div_euclid(2) + self.shift[axis])
    }
}

/// Each model that shows, by its number, with its transform.
pub(super) fn place_models(
    data: &Scene,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(usize, Transform)>, Diagnostic> {
    if data.models.iter().any(|model| sides(model).contains(&0)) {
        return Err(damaged("a model has no size"));
    }
    if data.nodes.is_empty() {
        warnings.extend(
            (data.models.len() > 1).then(|| Diagnostic::warning("only the first frame of the animation is read", "")),
        );
        return Ok((0..data.models.len().min(1)).map(|first| (first, Transform::NONE)).collect());
    }
    let mut placed = Vec::new();
    let mut waiting = vec![(0, Transform::NONE)];
    let mut any_hidden = false;
    for _ in 0..MOST_NODES {
        if waiting.len() > MOST_NODES {
            break;
        }
        let Some((node, outer)) = waiting.pop() else { break };
        match data.nodes.get(&node).ok_or_else(|| damaged("its scene names a part that is missing"))? {
            SceneNode::Transform { attributes, frames, child, layer_id } => {
                let is_hidden = attributes.get("_hidden").is_some_and(|hidden| hidden == "1")
                    || data.hidden_layers.contains(layer_id);
                let own = frames.first().map_or(Some(Transform::NONE), |frame| Transform::read(&frame.attributes));
                let own = own.ok_or_else(|| damaged("a transform cannot be read"))?;
                waiting.extend((!is_hidden).then(|| (*child, outer.after(own))));
                any_hidden |= is_hidden;
            }
            SceneNode::Group { children, .. } => waiting.extend(children.iter().map(|&child| (child, outer))),
            SceneNode::Shape { models, .. } => {
                let model =
                    models.first().map(|shape| shape.model_id as usize).filter(|&number| number < data.models.len());
                placed.push((model.ok_or_else(|| damaged("its scene names a model that is missing"))?, outer));
            }
        }
    }
    if !waiting.is_empty() {
        return Err(too_many_parts());
    }
    warnings.extend(
        any_hidden
            .then(|| Diagnostic::warning("hidden models are left out", "show them in MagicaVoxel to have them read")),
    );
    Ok(placed)
}
