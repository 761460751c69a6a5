//! From bytes as editors save them to UTF-8 with plain spaces and `\n` line ends.

use std::io::{self, ErrorKind, Read};
use std::iter::zip;
use std::mem::{replace, take};

/// Decodes a stream, a chunk at a time.
#[derive(Default)]
pub(crate) struct Decoder {
    raw: Vec<u8>,
    /// The bytes at the start of `raw` that wait for the rest of their character.
    held: usize,
    shifts: Option<&'static [u32]>,
    after_cr: bool,
}

/// How far each byte of a unit is shifted in its value, for UTF-32, UTF-16 and UTF-8. It goes by
/// the byte-order mark, or else by the zero byte of a first ASCII character.
fn shifts(start: &[u8]) -> &'static [u32] {
    match start {
        [0xff, 0xfe, 0, 0, ..] => &[0, 8, 16, 24],
        [0, 0, 0xfe, 0xff, ..] => &[24, 16, 8, 0],
        [0xff, 0xfe, ..] | [1..=0x7f, 0] | [1..=0x7f, 0, _, 0, ..] => &[0, 8],
        [0xfe, 0xff, ..] | [0, 1..=0x7f] | [0, 1..=0x7f, 0, ..] => &[8, 0],
        _ => &[0],
    }
}

impl Decoder {
    /// Appends the next chunk of `input` to `text`, and gives the bytes read: 0 only at the end.
    pub fn read(&mut self, input: &mut dyn Read, text: &mut Vec<u8>) -> io::Result<usize> {
        self.raw.resize(1 << 16, 0);
        let read = loop {
            match input.read(&mut self.raw[self.held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        let (mut raw, length) = (take(&mut self.raw), self.held + read);
        self.held = self.decode(&raw[..length], read == 0, text);
        raw.copy_within(length - self.held..length, 0);
        self.raw = raw;
        Ok(read)
    }

    /// Gives the number of bytes at the end of `raw` that cannot be decoded yet.
    fn decode(&mut self, raw: &[u8], is_last: bool, text: &mut Vec<u8>) -> usize {
        if self.shifts.is_none() && raw.len() < 4 && !is_last {
            return raw.len();
        }
        let shifts = *self.shifts.get_or_insert(shifts(raw));
        let is_plain = |byte| matches!(byte, b' '..0x80 | b'\n' | b'\t');
        if let width @ 2.. = shifts.len() {
            // No character past U+FFFF has a meaning, so surrogates need no pairing.
            for unit in raw.chunks(width).filter(|it| is_last || it.len() == width) {
                let parts = zip(unit, shifts).map(|(&byte, shift)| u32::from(byte) << shift);
                let whole = char::from_u32(parts.sum()).filter(|_| unit.len() == width);
                self.push(whole.unwrap_or(char::REPLACEMENT_CHARACTER), text);
            }
            return if is_last { 0 } else { raw.len() % width };
        } else if !self.after_cr && super::plain::all(raw, is_plain) {
            text.extend_from_slice(raw);
            return 0;
        }
        let mut chunks = raw.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            chunk.valid().chars().for_each(|c| self.push(c, text));
            if chunks.peek().is_none() && !is_last {
                return chunk.invalid().len();
            }
            // Not UTF-8, so most likely Latin-1.
            (chunk.invalid().iter()).for_each(|&byte| self.push(byte.into(), text));
        }
        0
    }

    /// Replaces what only looks different by its plain form.
    #[inline]
    fn push(&mut self, c: char, text: &mut Vec<u8>) {
        let after_cr = replace(&mut self.after_cr, c == '\r');
        match c {
            ' '..='~' | '\t' => text.push(c as u8),
            '\n' if after_cr => {}
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => text.push(b'\n'),
            // Byte-order marks, the end-of-file mark of DOS, and marks without a width.
            '\u{feff}' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' => {}
            '\u{2026}' => text.extend_from_slice(b"..."),
            '\u{b7}' => text.push(b'.'),
            '\u{2655}' | '\u{265b}' => text.push(b'Q'),
            '\u{2018}' | '\u{2019}' => text.push(b'\''),
            '\u{201c}' | '\u{201d}' => text.push(b'"'),
            // Box drawing: the upright lines, then the level lines and the joints.
            '\u{2502}' | '\u{2503}' | '\u{2551}' => text.push(b'|'),
            '\u{2500}'..='\u{256c}' => text.push(b'+'),
            // The full-width forms that East Asian keyboards type.
            '\u{ff01}'..='\u{ff5e}' => text.push((u32::from(c) - 0xfee0) as u8),
            _ if c.is_whitespace() => text.push(b' '),
            _ => text.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}
