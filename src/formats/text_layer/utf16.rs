//! Turns UTF-16, as Notepad and PowerShell save it, into UTF-8 on the fly.

use std::io::{self, Cursor, Read};

type Unit = fn([u8; 2]) -> u16;

pub(super) struct Utf16<R> {
    input: R,
    unit: Unit,
    /// Half a unit, or half a surrogate pair, left over from the last read.
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
}

/// The byte order of text that starts with `head`, if it is UTF-16.
pub(super) fn byte_order(head: &[u8]) -> Option<Unit> {
    match *head {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

impl<R: Read> Utf16<R> {
    pub fn new(input: R, unit: Unit) -> Self {
        Self { input, unit, undecoded: Vec::new(), decoded: Cursor::default() }
    }

    /// Returns false at the end of the input.
    fn decode_more(&mut self) -> io::Result<bool> {
        let broken = || io::Error::new(io::ErrorKind::InvalidData, "the UTF-16 text is damaged");
        let mut block = [0; 8192];
        let length = self.input.read(&mut block)?;
        if length == 0 {
            return if self.undecoded.is_empty() { Ok(false) } else { Err(broken()) };
        }
        self.undecoded.extend(&block[..length]);
        let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.undecoded.drain(..units.len() * 2);
        self.decoded = Cursor::new(String::from_utf16(&units).map_err(|_| broken())?.into_bytes());
        Ok(true)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.decoded.read(buffer)?;
            if length > 0 || buffer.is_empty() || !self.decode_more()? {
                return Ok(length);
            }
        }
    }
}
