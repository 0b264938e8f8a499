//! Bytes that are not UTF-8.

use super::{options::with_flags, *};

#[test]
fn stray_bytes_in_prose_that_is_skipped_do_no_harm() {
    let texts: [&[u8]; 5] = [
        b"Caf\xe9 maze\n\nS.E\n###\n",
        b"\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2\n1 2 3\nS.E\n###\n",
        b"// caf\xe9\nLevel(floors: [[\"S.E\", \"###\"]])",
        b"Voil\xe0:\nLevel(floors: [[\"S.E\", \"###\"]])",
        b"# caf\xe9\nmaze = [[0,0,0],[1,1,1]]\nstart = (0,0)\nend = (0,2)",
    ];
    for text in texts {
        assert_eq!(picture(&with_flags(text, "").unwrap().0), "S.E/###");
    }
}

#[test]
fn stray_bytes_in_a_levels_words_or_rows_are_refused_and_so_is_utf16_with_no_mark() {
    let utf16: Vec<u8> = "S.E\n###".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts: [&[u8]; 5] = [
        b"Level(name: \"Caf\xe9\", floors: [[\"SE\"]])",
        b"1 1 5\nS\x85E\n",
        b"\x85\nS#E\n...\n",
        b"\xdb\xdb\xdb\xdb\xdb\n\xdbS E\xdb\n\xdb\xdb\xdb\xdb\xdb\n",
        &utf16,
    ];
    for text in texts {
        let refusal = read_with(text, &ReadOptions::default()).unwrap_err();
        assert!(refusal.mend.contains("save it as UTF-8"), "{refusal}");
    }
    assert_eq!(read("Level(name: \"\u{fffd}\", floors: [[\"SE\"]])").0[0].name, "\u{fffd}");
}
