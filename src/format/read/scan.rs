//! A cursor over decoded text that counts lines, holds little, and gives up on endless input.

use std::io::Read;

use regex::bytes::regex;

use super::{Decoder, Limit, ReadError, Result, at_most};

/// A line longer than this is handed out in pieces.
const PIECE: usize = 1 << 12;
const MIB: usize = 1 << 20;
const IDLE_LIMIT: Limit = (1, "MiB of blank space or text without data");

#[derive(Default)]
pub(super) struct Scanner<'a> {
    /// It is dropped at its end.
    pub input: Option<Box<dyn Read + 'a>>,
    pub max_mebibytes: Option<usize>,
    /// The line that the cursor is on.
    pub line: u64,
    /// The bytes since the last data. Whoever finds data sets it to 0.
    pub idle: usize,
    decoder: Decoder,
    text: Vec<u8>,
    /// The cursor, and the length of the piece that starts there.
    at: usize,
    length: usize,
    bytes_read: usize,
}

impl Scanner<'_> {
    /// The rest of the line with its `\n`, or a piece of a long line. It is empty only at the end
    /// of the input, and never waits for a later line.
    #[inline]
    pub fn piece(&mut self) -> Result<&[u8]> {
        while self.length == 0 {
            match piece_length(&self.text[self.at..]) {
                Some(length) => self.length = length,
                None if self.input.is_some() => self.refill()?,
                None if self.at == self.text.len() => break,
                None => self.text.push(b'\n'),
            }
        }
        Ok(&self.text[self.at..][..self.length])
    }

    /// Steps over the [`Scanner::piece`], and over the rest of its line if that `is_comment`.
    #[inline]
    pub fn advance(&mut self, is_comment: bool) -> Result<()> {
        while let [.., last] = *self.piece()? {
            self.line += u64::from(last == b'\n');
            (self.at, self.idle, self.length) = (self.at + self.length, self.idle + self.length, 0);
            if last == b'\n' || !is_comment {
                break;
            }
        }
        Ok(())
    }

    fn refill(&mut self) -> Result<()> {
        let limit = (self.max_mebibytes.unwrap_or(usize::MAX), "MiB");
        at_most(self.idle.div_ceil(MIB), IDLE_LIMIT, self.line)?;
        at_most(self.bytes_read.div_ceil(MIB), limit, self.line)?;
        self.text.drain(..std::mem::take(&mut self.at));
        let (before, input) = (self.text.len(), self.input.as_mut().expect("it is open"));
        let read = (self.decoder.read(input, &mut self.text)).map_err(ReadError::io)?;
        // Marks that decode to nothing never reach the cursor, but must not go on for ever.
        self.idle += if self.text.len() == before { read } else { 0 };
        self.bytes_read = self.bytes_read.saturating_add(read);
        self.input.take_if(|_| read == 0);
        Ok(())
    }
}

/// Where the first piece of `text` ends, if that shows yet. A long line is cut after a token,
/// but not between a name and its value.
#[inline]
fn piece_length(text: &[u8]) -> Option<usize> {
    let cut = || regex!(r#"(?-u)\n|[^ \t,;|"'a-z:=>]([ \t,;|]|["'][^:])"#);
    let last = memchr::memchr(b'\n', &text[..text.len().min(PIECE)]);
    let last = last.or_else(|| Some(PIECE - 1 + cut().find(text.get(PIECE - 1..)?)?.start()));
    (last.map(|last| last + 1)).or((text.len() >= MIB).then_some(text.len()))
}
