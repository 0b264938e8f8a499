//! Undoes what web pages, word processors and input methods do to plain characters.

/// The plain character that `c` stands in for, or `None` if it is invisible.
pub(crate) fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => return None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | '‚' | '′' => '\'',
        '“' | '”' | '„' | '″' | '«' | '»' => '"',
        '−' | '–' => '-',
        '·' | '。' | '․' => '.',
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    })
}

/// The plain characters of `text`, each with the byte offset that it came from. An ellipsis is three dots.
pub(crate) fn plain_chars(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().flat_map(|(offset, c)| {
        let (plain, times) = if c == '…' { (Some('.'), 3) } else { (plain_char(c), 1) };
        std::iter::repeat_n(plain.map(|plain| (offset, plain)), times).flatten()
    })
}

/// Reads bytes that are not UTF-8 as Windows' Western code page, the likeliest other source.
pub(super) fn from_windows_1252(bytes: &[u8]) -> String {
    let decode = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}
