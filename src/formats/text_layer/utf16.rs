//! Turns UTF-16, as Notepad and PowerShell save it, into UTF-8 on the fly.

use std::io::{self, Cursor, Read};

pub(super) struct Utf16 {
    is_big_endian: bool,
    /// Half a unit, or half a surrogate pair, left over from the last read.
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
}

impl Utf16 {
    /// The decoder for text that starts with `head`, if it is UTF-16.
    pub fn recognise(head: &[u8]) -> Option<Self> {
        let is_big_endian = match *head {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => false,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => true,
            _ => return None,
        };
        Some(Self { is_big_endian, undecoded: Vec::new(), decoded: Cursor::default() })
    }

    pub fn read(&mut self, input: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.decoded.read(buffer)?;
            if length > 0 || buffer.is_empty() || !self.decode_more(input)? {
                return Ok(length);
            }
        }
    }

    /// Returns false at the end of the input.
    fn decode_more(&mut self, input: &mut impl Read) -> io::Result<bool> {
        let broken = || io::Error::new(io::ErrorKind::InvalidData, "the UTF-16 text is damaged");
        let mut block = [0; 1 << 15];
        let length = input.read(&mut block)?;
        if length == 0 {
            return if self.undecoded.is_empty() { Ok(false) } else { Err(broken()) };
        }
        self.undecoded.extend(&block[..length]);
        let turn = if self.is_big_endian { 8 } else { 0 };
        let mut units: Vec<u16> =
            self.undecoded.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).rotate_left(turn)).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.undecoded.drain(..units.len() * 2);
        // A large maze is nearly all ASCII, which the compiler narrows many units at once.
        self.decoded = Cursor::new(if units.iter().fold(0, |bits, unit| bits | unit) < 0x80 {
            units.iter().map(|&unit| unit as u8).collect()
        } else {
            String::from_utf16(&units).map_err(|_| broken())?.into_bytes()
        });
        Ok(true)
    }
}
