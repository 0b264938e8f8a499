//! Tests on runs of bytes. They have no branches within a block, so that the compiler does many bytes at once.

#[inline]
fn is_among<const N: usize>(byte: u8, set: [u8; N]) -> bool {
    set.iter().fold(false, |any, &member| any | (byte == member))
}

#[inline]
pub(crate) fn is_made_of<const N: usize>(bytes: &[u8], set: [u8; N]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & is_among(byte, set))
}

/// Whether all of it is ASCII that prints.
#[inline]
pub(crate) fn is_printable_ascii(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte))
}
