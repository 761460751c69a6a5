//! A stream of decoded text that counts lines, holds little, and gives up on endless input.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Limit, ReadError, Result, allocated, at_most};

/// A line longer than this is handed out in pieces. The widest row of a grid is shorter.
const PIECE: usize = 1 << 17;
const MIB: usize = 1 << 20;
const IDLE_LIMIT: Limit = (1, "MiB of blank space or text without data");

/// `input` as UTF-8 without a byte-order mark, if it is UTF-8, or UTF-16 with such a mark.
pub(crate) fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}

pub(super) struct Text<'a> {
    /// It is dropped at its end.
    input: Option<Box<dyn Read + 'a>>,
    max_mebibytes: usize,
    bytes_read: usize,
    /// The unread text is `buffer[at..end]`. Its lines end in `\n`, the last one before `lines_end`.
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    lines_end: usize,
    last_byte: u8,
    /// The line, from 1, of the unread text.
    pub line: u64,
    /// The bytes since the last data. Whoever finds data sets it to 0.
    pub idle: usize,
}

impl<'a> Text<'a> {
    pub fn new(input: impl Read + 'a, max_mebibytes: usize) -> Self {
        Self {
            input: Some(Box::new(decoded(input))),
            max_mebibytes,
            bytes_read: 0,
            buffer: Vec::new(),
            at: 0,
            end: 0,
            lines_end: 0,
            last_byte: b'\n',
            line: 1,
            idle: 0,
        }
    }

    /// The unread text: at least the rest of a line, or a long piece of it. It is empty only at the
    /// end of the input, and never waits for a later line.
    #[inline]
    pub fn ahead(&mut self) -> Result<&[u8]> {
        while self.at >= self.lines_end && self.end - self.at < PIECE && self.refill()? {}
        Ok(&self.buffer[self.at..self.end])
    }

    /// Steps over `length` bytes. Only the last of them may end a line.
    #[inline]
    pub fn advance(&mut self, length: usize) {
        (self.at, self.idle) = (self.at + length, self.idle + length);
        self.line += u64::from(self.buffer[self.at - 1] == b'\n');
    }

    /// Takes the rest of the line with its `\n`, or a piece of a long line, in plain characters.
    pub fn piece(&mut self) -> Result<Option<String>> {
        let line = self.line;
        let text = self.ahead()?;
        let text = &text[..text.len().min(PIECE)];
        let after = |end: &[u8]| memchr::memmem::rfind(text, end).map(|at| at + end.len());
        // A long line is cut between two lists if it can be, or else between two values.
        let cut = || {
            after(b"],")
                .or(after(b"),"))
                .or(after(b","))
                .or(after(b" "))
        };
        let length = match memchr::memchr(b'\n', text) {
            Some(at) => at + 1,
            None if text.is_empty() => return Ok(None),
            None => match cut().or_else(|| after(b"\t")).or_else(|| after(b";")) {
                Some(length) => length,
                None => refuse!(TooLong at line => "the line runs past the limit of {PIECE} \
                    bytes without a space or a comma"),
            },
        };
        let piece = plain(&String::from_utf8_lossy(&text[..length]));
        self.advance(length);
        Ok(Some(piece))
    }

    /// All of the text, in plain characters.
    pub fn whole(mut self) -> Result<String> {
        let mut whole = String::new();
        while !self.ahead()?.is_empty() {
            let text = match &self.buffer[self.at..self.lines_end.max(self.at)] {
                [] => self.piece()?.unwrap_or_default(),
                lines => {
                    self.line += memchr::memchr_iter(b'\n', lines).count() as u64;
                    (self.at, self.idle) = (self.lines_end, self.idle + lines.len());
                    plain(&String::from_utf8_lossy(lines))
                }
            };
            allocated(whole.try_reserve(text.len()), self.line)?;
            whole += &text;
            self.idle *= usize::from(text.trim().is_empty());
        }
        Ok(whole)
    }

    /// Reads more, and says whether there may be more still.
    fn refill(&mut self) -> Result<bool> {
        let Some(input) = &mut self.input else {
            return Ok(false);
        };
        at_most(self.idle.div_ceil(MIB), IDLE_LIMIT, self.line)?;
        let limit = (self.max_mebibytes, "MiB");
        at_most(self.bytes_read.div_ceil(MIB), limit, self.line)?;
        self.buffer.copy_within(self.at..self.end, 0);
        (self.at, self.end, self.lines_end) = (0, self.end - self.at, 0);
        // The buffer grows with the input, so that a short answer does not pay for a large one.
        let room = self.bytes_read.clamp(1 << 10, 2 * PIECE);
        self.buffer
            .resize(self.buffer.len().max(self.end + room), 0);
        let start = self.end;
        match input.read(&mut self.buffer[start..]) {
            Ok(0) => {
                self.input = None;
                self.buffer[start] = b'\n';
                self.end += usize::from(!matches!(self.last_byte, b'\n' | b'\r'));
            }
            Ok(read) => {
                self.bytes_read = self.bytes_read.saturating_add(read);
                self.add(read);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(ReadError::io(error)),
        }
        let last_line_end = memchr::memrchr(b'\n', &self.buffer[start..self.end]);
        self.lines_end = last_line_end.map_or(0, |at| start + at + 1);
        Ok(true)
    }

    /// Takes in the `read` bytes behind the text, with `\n` for each CR and each CRLF.
    fn add(&mut self, read: usize) {
        let fresh = self.end..self.end + read;
        if self.last_byte != b'\r' && memchr::memchr(b'\r', &self.buffer[fresh.clone()]).is_none() {
            (self.end, self.last_byte) = (fresh.end, self.buffer[fresh.end - 1]);
            return;
        }
        for at in fresh {
            let byte = self.buffer[at];
            self.buffer[self.end] = if byte == b'\r' { b'\n' } else { byte };
            self.end += usize::from((self.last_byte, byte) != (b'\r', b'\n'));
            self.last_byte = byte;
        }
    }
}

/// `text` without a terminal's colours, and with plain characters for those that only look different.
pub(crate) fn plain(text: &str) -> String {
    if text.bytes().fold(true, |all, it| {
        all & matches!(it, b' '..=b'~' | b'\n' | b'\t')
    }) {
        return text.into();
    }
    let (mut plain, mut rest) = (String::new(), text.chars());
    while let Some(c) = rest.next() {
        match c {
            '\n' | '\t' => plain.push(c),
            '\x1b' => match after_colour(rest.as_str()) {
                Some(after) => rest = after.chars(),
                None => plain.push(c),
            },
            // Byte-order marks of joined files, the end-of-file mark of DOS, and marks with no width.
            '\u{feff}' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' => {}
            '…' => plain += "...",
            '·' => plain.push('.'),
            '♕' | '♛' | '👑' => plain.push('Q'),
            '×' => plain.push('x'),
            '−' | '–' | '—' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            // Box drawing: the upright lines, then the level lines and the joints.
            '│' | '┃' | '║' => plain.push('|'),
            '\u{2500}'..='\u{256c}' => plain.push('='),
            // The full-width forms that East Asian keyboards type.
            '！'..='～' => plain.push((u32::from(c) - 0xfee0) as u8 as char),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

/// What follows a colour's code, if `text` goes on with one after an escape character.
fn after_colour(text: &str) -> Option<&str> {
    let code = text.strip_prefix('[')?;
    code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
        .strip_prefix('m')
}
