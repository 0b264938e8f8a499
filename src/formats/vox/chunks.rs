//! Checks the chunks of a MagicaVoxel file, and hands those that give shape to the crate.

use dot_vox::DotVoxData;

use super::{
    MAGIC, damaged,
    scene::{MOST_NODES, too_many_parts},
};
use crate::formats::{Diagnostic, text_layer::Lines};

/// A chunk's name, the bytes of its content, and the bytes of the chunks inside it.
const CHUNK_HEAD: usize = 12;
const FILE_HEAD: usize = 8 + CHUNK_HEAD;
/// A count and then the voxels take this many bytes each.
const WORD: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voxels {
    Counted,
    Kept,
}

/// The models and the scene, and how many voxels each model has.
pub(super) fn load(lines: &mut Lines, voxels: Voxels) -> Result<(DotVoxData, Vec<usize>), Diagnostic> {
    let mut kept = peek(lines, FILE_HEAD)?.to_vec();
    if !kept.starts_with(MAGIC) || &kept[8..12] != b"MAIN" {
        return Err(cut_short());
    }
    let (version, mut left) = (word(&kept, 4)?, word(&kept, 16)?);
    if version > 200 {
        let cause = format!("the MagicaVoxel file is version {version}, newer than 200");
        return Err(Diagnostic::error(cause, "export it as version 150 or 200"));
    }
    skip(lines, FILE_HEAD.saturating_add(word(&kept, 12)?))?;
    let (mut voxel_counts, mut nodes) = (Vec::new(), 0);
    while left > 0 {
        let head = peek(lines, CHUNK_HEAD)?;
        let (name, content, children) = ([head[0], head[1], head[2], head[3]], word(head, 4)?, word(head, 8)?);
        let length = CHUNK_HEAD.saturating_add(content).saturating_add(children);
        left = left.checked_sub(length).ok_or_else(cut_short)?;
        match &name {
            b"XYZI" | b"SIZE" | b"LAYR" | b"nTRN" | b"nGRP" | b"nSHP" if children > 0 => return Err(cut_short()),
            b"XYZI" => {
                voxel_counts.push((content / WORD).saturating_sub(1));
                match voxels {
                    Voxels::Counted => kept.extend([name, (WORD as u32).to_le_bytes(), [0; 4], [0; 4]].as_flattened()),
                    Voxels::Kept => kept.extend(peek(lines, length)?),
                }
            }
            b"nTRN" | b"nGRP" | b"nSHP" => {
                let chunk = peek(lines, length)?;
                // The crate numbers nodes by their order.
                nodes = (word(chunk, CHUNK_HEAD)? == nodes).then_some(nodes + 1).ok_or_else(cut_short)?;
                kept.extend(chunk);
            }
            b"SIZE" | b"LAYR" => kept.extend(peek(lines, length)?),
            _ => {}
        }
        if nodes.max(voxel_counts.len()) > MOST_NODES {
            return Err(too_many_parts());
        }
        skip(lines, length)?;
    }
    let sizes = [0, (kept.len() - FILE_HEAD) as u32].map(u32::to_le_bytes);
    kept[12..FILE_HEAD].copy_from_slice(sizes.as_flattened());
    let data = dot_vox::load_bytes(&kept).map_err(|_| damaged("its chunks cannot be read"))?;
    // The crate drops a chunk that it cannot read without saying so.
    if (data.models.len(), data.scenes.len()) != (voxel_counts.len(), nodes) {
        return Err(damaged("a model or a part of the scene cannot be read"));
    }
    Ok((data, voxel_counts))
}

fn cut_short() -> Diagnostic {
    damaged("it is cut short, or a chunk lies about its size")
}

fn peek(lines: &mut Lines, length: usize) -> Result<&[u8], Diagnostic> {
    lines.peek(length)?.get(..length).ok_or_else(cut_short)
}

fn skip(lines: &mut Lines, length: usize) -> Result<(), Diagnostic> {
    lines.skip(length)?.then_some(()).ok_or_else(cut_short)
}

fn word(bytes: &[u8], at: usize) -> Result<usize, Diagnostic> {
    let word = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or_else(cut_short)?;
    Ok(u32::from_le_bytes(*word) as usize)
}
