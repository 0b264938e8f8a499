//! Pictures, voxel models and benchmark maps.

use png::{BitDepth, ColorType};

use super::{options::with_flags, *};

pub(super) fn png(size: [u32; 2], colour: ColorType, depth: BitDepth, palette: &[u8], data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(data).unwrap();
    writer.finish().unwrap();
    bytes
}

fn drawn(colour: ColorType, depth: BitDepth, palette: &[u8], [rock, air]: [&[u8]; 2]) -> Vec<u8> {
    let pixels: Vec<&[u8]> = "#..###....#.###".bytes().map(|cell| if cell == b'#' { rock } else { air }).collect();
    png([5, 3], colour, depth, palette, &pixels.concat())
}

fn picture_of(bytes: impl Into<Vec<u8>>, flags: &str) -> Result<String, String> {
    with_flags(bytes, flags).map(|(level, _)| picture(&level))
}

#[test]
fn dark_is_rock_in_every_kind_of_png_and_the_starts_own_opening_is_no_exit() {
    use {BitDepth::*, ColorType::*};
    for bytes in [
        drawn(Grayscale, Eight, &[], [&[20], &[230]]),
        drawn(Grayscale, Sixteen, &[], [&[0, 255], &[255, 0]]),
        drawn(Rgb, Eight, &[], [&[0, 0, 200], &[255, 255, 0]]),
        drawn(Rgba, Eight, &[], [&[0, 0, 0, 255], &[0, 0, 0, 0]]),
        drawn(Indexed, Eight, &[255, 255, 255, 0, 0, 0], [&[1], &[0]]),
        drawn(Indexed, Eight, &[0, 0, 0, 255, 255, 255], [&[0], &[1]]),
    ] {
        assert_eq!(picture_of(bytes, "").unwrap(), "#S.##/#...E/#E###");
    }
    assert_eq!(picture_of(drawn(Grayscale, Eight, &[], [&[255], &[0]]), "--invert").unwrap(), "#S.##/#...E/#E###");
}

#[test]
fn a_png_that_is_cut_short_or_too_large_is_refused() {
    let whole = drawn(ColorType::Grayscale, BitDepth::Eight, &[], [&[0], &[255]]);
    assert!(picture_of(&whole[..45], "").unwrap_err().contains("cut short"));
    let wide = png([16_385, 1], ColorType::Grayscale, BitDepth::Eight, &[], &[0; 16_385]);
    assert!(picture_of(wide, "").unwrap_err().contains("limit"));
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn chunk(id: &[u8; 4], content: &[u8]) -> Vec<u8> {
    [id, &words(&[content.len() as u32, 0])[..], content].concat()
}

fn model(sides: [u32; 3], voxels: &[[u8; 4]]) -> Vec<u8> {
    [chunk(b"SIZE", &words(&sides)), chunk(b"XYZI", &[words(&[voxels.len() as u32]), voxels.concat()].concat())]
        .concat()
}

fn transform(id: u32, child: u32, frame: &[[&str; 2]]) -> Vec<u8> {
    let text = |text: &&str| [words(&[text.len() as u32]), text.as_bytes().into()].concat();
    let frame = [words(&[frame.len() as u32]), frame.iter().flatten().flat_map(text).collect()].concat();
    chunk(b"nTRN", &[words(&[id, 0, child, u32::MAX, 0, 1]), frame].concat())
}

fn vox(version: u32, chunks: &[Vec<u8>]) -> Vec<u8> {
    [b"VOX ", &words(&[version])[..], b"MAIN", &words(&[0, chunks.concat().len() as u32]), &chunks.concat()].concat()
}

/// One model twice: as it is, and turned a quarter about the vertical and moved east.
pub(super) fn vox_scene() -> Vec<u8> {
    let shape = |id| chunk(b"nSHP", &words(&[id, 0, 1, 0, 0]));
    let group = chunk(b"nGRP", &words(&[1, 0, 2, 2, 4]));
    let turned = transform(4, 5, &[["_r", "17"], ["_t", "3 0 0"]]);
    vox(
        200,
        &[
            model([2, 2, 1], &[[0, 0, 0, 1]]),
            transform(0, 1, &[]),
            group,
            transform(2, 3, &[]),
            shape(3),
            turned,
            shape(5),
        ],
    )
}

#[test]
fn a_voxel_model_has_z_as_its_floor_and_y_running_north() {
    assert_eq!(
        picture_of(vox(150, &[model([3, 2, 2], &[[0, 0, 0, 1], [2, 1, 1, 1]])]), "").unwrap(),
        ".../#..|..#/..."
    );
    assert_eq!(picture_of(vox_scene(), "").unwrap(), "...../#...#");
}

#[test]
fn layers_and_nodes_go_by_their_ids_and_names_may_be_in_any_code_page() {
    let attribute = |key: &str, value: &[u8]| {
        [&words(&[1, key.len() as u32]), key.as_bytes(), &words(&[value.len() as u32]), value].concat()
    };
    let layer = |id, attribute: Vec<u8>| chunk(b"LAYR", &[words(&[id]), attribute, words(&[u32::MAX])].concat());
    let in_layer = |id, child, layer| {
        chunk(b"nTRN", &[words(&[id]), attribute("_name", b"caf\xe9"), words(&[child, u32::MAX, layer, 1, 0])].concat())
    };
    let shape = |id, model| chunk(b"nSHP", &words(&[id, 0, 1, model, 0]));
    let chunks = [
        model([2, 1, 1], &[[0, 0, 0, 1]]),
        model([2, 1, 1], &[[1, 0, 0, 1]]),
        shape(9, 1),
        shape(3, 0),
        in_layer(8, 9, 5),
        in_layer(2, 3, 0),
        chunk(b"nGRP", &words(&[1, 0, 2, 2, 8])),
        transform(0, 1, &[]),
        layer(0, attribute("_name", b"\xb2\xe3")),
        layer(5, attribute("_hidden", b"1")),
    ];
    assert_eq!(picture_of(vox(200, &chunks), "").unwrap(), "#.");
}

#[test]
fn a_voxel_file_that_lies_is_refused() {
    let refusal = |chunks: &[Vec<u8>]| picture_of(vox(150, chunks), "").unwrap_err();
    assert!(refusal(&[model([9000; 3], &[])]).contains("limit"));
    assert!(refusal(&[model([1; 3], &[[1, 0, 0, 1]])]).contains("outside"));
    assert!(
        refusal(&[chunk(b"SIZE", &words(&[1; 3])), chunk(b"XYZI", &words(&[u32::MAX]))]).contains("cannot be read")
    );
    assert!(refusal(&[model([1; 3], &[]), transform(0, 0, &[])]).contains("contains itself"));
    assert!(picture_of(&vox_scene()[..70], "").unwrap_err().contains("cut short"));
}

#[test]
fn a_benchmark_map_has_swamp_for_s_and_its_voxels_as_x_y_z() {
    assert_eq!(pictures("type octile\r\nwidth 4\r\nheight 2\r\nmap\r\n.GS@\r\nOTW.\r\n"), ["...#/###."]);
    assert_eq!(pictures("voxel 3 1 2\n2 0 0\n\n0 0 1\n"), ["..#|#.."]);
    assert_refused("type octile\nheight 2\nwidth 2\nmap\n..\n", [1, 1], "after 1 row");
    assert_refused("type octile\nheight 1\nwidth 2\nmap\n.#\n", [5, 2], "'#'");
    assert_refused("voxel 2 2 2\n0 2 0\n", [2, 1], "outside");
    assert_refused("voxel 9000 9000 9000\n", [1, 1], "limit");
}
