//! Undoes what web pages, word processors and input methods do to plain characters.

/// The plain character that `c` stands in for, or `None` if it is invisible.
#[inline]
pub(crate) fn plain_char(c: char) -> Option<char> {
    if matches!(c, ' '..='~') { Some(c) } else { stand_in_for(c) }
}

fn stand_in_for(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{ad}' | '\u{1a}' => return None,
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
    let mut written = text.char_indices();
    let mut ellipsis = 0;
    let mut dots_due = 0;
    std::iter::from_fn(move || {
        while dots_due == 0 {
            match written.next()? {
                (offset, '…') => (ellipsis, dots_due) = (offset, 3),
                (offset, c) if let Some(plain) = plain_char(c) => return Some((offset, plain)),
                _ => {}
            }
        }
        dots_due -= 1;
        Some((ellipsis, '.'))
    })
}
