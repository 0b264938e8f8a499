//! Checks the chunks of a MagicaVoxel file, and hands those that give shape to the crate.

use std::collections::HashMap;

use super::{
    MAGIC, damaged,
    scene::{MOST_NODES, Scene, too_many_parts},
};
use crate::formats::{Diagnostic, text_layer::Lines};

/// A chunk's name, the bytes of its content, and the bytes of the chunks inside it.
const CHUNK_HEAD: usize = 12;
const FILE_HEAD: usize = 8 + CHUNK_HEAD;
const WORD: usize = 4;

pub(super) fn load(lines: &mut Lines) -> Result<Scene, Diagnostic> {
    let mut kept = peek(lines, FILE_HEAD)?.to_vec();
    if !kept.starts_with(MAGIC) || &kept[8..12] != b"MAIN" {
        return Err(cut_short());
    }
    let version = word(&kept, 4)?;
    let mut left = word(&kept, 16)?;
    if version > 200 {
        let cause = format!("the MagicaVoxel file is version {version}, newer than 200");
        return Err(Diagnostic::error(cause, "export it as version 150 or 200"));
    }
    skip(lines, FILE_HEAD.saturating_add(word(&kept, 12)?))?;
    let mut models = 0;
    let mut node_ids = Vec::new();
    let mut layer_ids = Vec::new();
    while left > 0 {
        let head = peek(lines, CHUNK_HEAD)?;
        let name = [head[0], head[1], head[2], head[3]];
        let content = word(head, 4)?;
        let children = word(head, 8)?;
        let length = CHUNK_HEAD.saturating_add(content).saturating_add(children);
        left = left.checked_sub(length).ok_or_else(cut_short)?;
        match &name {
            b"XYZI" | b"SIZE" | b"LAYR" | b"nTRN" | b"nGRP" | b"nSHP" if children > 0 => return Err(cut_short()),
            b"XYZI" | b"SIZE" => {
                models += usize::from(&name == b"XYZI");
                kept.extend(peek(lines, length)?);
            }
            b"LAYR" | b"nTRN" | b"nGRP" | b"nSHP" => {
                let mut chunk = peek(lines, length)?.to_vec();
                let ids = if &name == b"LAYR" { &mut layer_ids } else { &mut node_ids };
                ids.push(word(&chunk, CHUNK_HEAD)? as u32);
                make_attributes_ascii(&mut chunk)?;
                kept.extend(chunk);
            }
            _ => {}
        }
        if models.max(node_ids.len()).max(layer_ids.len()) > MOST_NODES {
            return Err(too_many_parts());
        }
        skip(lines, length)?;
    }
    let sizes = [0, (kept.len() - FILE_HEAD) as u32].map(u32::to_le_bytes);
    kept[12..FILE_HEAD].copy_from_slice(sizes.as_flattened());
    let data = dot_vox::load_bytes(&kept).map_err(|_| damaged("its chunks cannot be read"))?;
    // The crate drops a chunk that it cannot read without saying so, and forgets the ids of the rest.
    if [data.models.len(), data.scenes.len(), data.layers.len()] != [models, node_ids.len(), layer_ids.len()] {
        return Err(damaged("a model or a part of the scene cannot be read"));
    }
    let hidden_layers =
        layer_ids.into_iter().zip(&data.layers).filter(|(_, layer)| layer.hidden()).map(|(id, _)| id).collect();
    let nodes: HashMap<_, _> = node_ids.iter().copied().zip(data.scenes).collect();
    if nodes.len() != node_ids.len() {
        return Err(damaged("two parts of its scene have one id"));
    }
    Ok(Scene { models: data.models, nodes, hidden_layers })
}

/// Names are in the code page of whoever typed them, and the crate takes only UTF-8. No name is needed here.
fn make_attributes_ascii(chunk: &mut [u8]) -> Result<(), Diagnostic> {
    let mut at = CHUNK_HEAD + 2 * WORD;
    for _ in 0..word(chunk, at - WORD)?.saturating_mul(2) {
        let length = word(chunk, at)?;
        let text = chunk[at + WORD..].get_mut(..length).ok_or_else(cut_short)?;
        text.iter_mut().filter(|byte| !byte.is_ascii()).for_each(|byte| *byte = b'?');
        at += WORD + length;
    }
    Ok(())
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
