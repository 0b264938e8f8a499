//! No input makes a reader panic, and whatever one accepts survives a trip through RON.

use clap::ValueEnum;
use proptest::prelude::*;

use super::{imports, *};
use crate::{
    dungeon::testing::seeded,
    formats::{Bundle, Format, ron_text, share_code},
};

fn samples() -> Vec<Vec<u8>> {
    let texts = [
        "Title\n2 2 2\nS.\n#.\n\n##\n.E\n0 0 0\n",
        "Level(version: 1, name: \"é\\n\", exits: Border, floors: [[\"Sa1\", \"o>1\"]]) // hi",
        "maze = [[1,0],[\"+\",'.']], entrance = [0,1] {{'S','E'}};",
        "1 0 1\n0,S,1\n[1, 0]",
        "#S##\n#  #\n##E#\n",
        "type octile\nheight 1\nwidth 2\nmap\n.@\n",
        "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n",
        "2\n3 4\nXXXX\nXABX\nX  X\n1 3\n%P.\n",
        ",0,1,2\n0,1,,S\n1,E,1,\n2,1,1,1\n",
        "m = [1 2 0; 0 1 3];\nstart, goal = (0, 0), {row: n, col: 1}",
        "voxel 2 2 2\n1 1 1\n",
        "953\nC56\n0,0\n2,1\nEES",
        "2 2 4\n0 S 1 1\n1 0 0 1\n1 1 E 1\n0 0 1 1\n0 0 0",
        "d = [[0]*2 for _ in r]\nmaze = [[0,0,0],[1,0,0]]\nsr, sc = 0, 0\ngoals = [(1, 2)]\nendX = 2; endY = 1\nf(maze, (0,0), p.x, {x: 1, y: 2})",
    ];
    let picture = imports::png([2, 2], png::ColorType::Grayscale, png::BitDepth::Eight, &[], &[0, 255, 255, 0]);
    let code = share_code(Bundle::new("pack", true), &read(texts[1]).0).unwrap().into_bytes();
    let run = include_bytes!("../../../tests/stored-run-code-1/code.txt").to_vec();
    texts.map(Vec::from).into_iter().chain([code, run, picture, imports::vox_scene()]).collect()
}

/// A sample with pieces cut out of it and awkward ones put in.
fn damaged_samples() -> impl Strategy<Value = Vec<u8>> {
    let awkward = [
        "", "\n", "\r", " ", "[", "]", "{", "(", ")", "\"", "'", ",", "#", "/*", "…", "“", "\u{feff}", "\u{2028}",
        "-1", "99", "new", "vec", "S", "\\",
    ];
    let piece = prop_oneof![3 => prop::sample::select(awkward.to_vec()).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..4)];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, piece), 0..5);
    (prop::sample::select(samples()), edits).prop_map(|(mut bytes, edits)| {
        for (at, cut, piece) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), piece);
        }
        bytes
    })
}

fn assert_sound(bytes: &[u8], format: Option<Format>) {
    match read_with(bytes, &ReadOptions { format, ..ReadOptions::default() }.for_window()) {
        Ok((levels, _)) => levels.into_iter().for_each(|level| assert_eq!(read(&ron_text(&level)).0, [level])),
        Err(error) => assert!(error.render("file").contains("file")),
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn any_bytes_are_read_soundly_or_refused(
        bytes in prop_oneof![9 => damaged_samples(), 1 => prop::collection::vec(any::<u8>(), 0..40)],
        format in prop::option::weighted(0.3, prop::sample::select(Format::value_variants())),
    ) {
        assert_sound(&bytes, format);
    }
}
