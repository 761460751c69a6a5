//! A place in the text of a small language, which is in lower case and has no comments.

use crate::format::read::Result;
use crate::wording::quoted;

pub(super) struct Cursor<'a> {
    /// It never starts with blank space.
    rest: &'a str,
    pub line: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self {
            rest: text,
            line: 1,
        };
        cursor.advance(0);
        cursor
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn is_before(&self, signs: [char; 2]) -> bool {
        self.rest.starts_with(signs)
    }

    fn advance(&mut self, length: usize) {
        let after = &self.rest[length..];
        self.rest = after.trim_ascii_start();
        let blanks = &after.as_bytes()[..after.len() - self.rest.len()];
        self.line += blanks.iter().filter(|&&it| it == b'\n').count() as u64;
    }

    /// Takes `text` if it is next, and says whether it was.
    pub fn takes(&mut self, text: &str) -> bool {
        let is_next = self.rest.starts_with(text);
        if is_next {
            self.advance(text.len());
        }
        is_next
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        match self.takes(text) {
            true => Ok(()),
            false => self.unexpected(&format!("{text:?}")),
        }
    }

    /// Takes a name, which must be one of `names`.
    pub fn name(&mut self, names: &[&'static str]) -> Result<&'static str> {
        let length = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_');
        let word = &self.rest[..length.unwrap_or(self.rest.len())];
        match names.iter().find(|&&it| it == word) {
            Some(name) if self.takes(name) => Ok(name),
            _ => self.unexpected(&format!("one of the names {}", names.join(", "))),
        }
    }

    pub fn number(&mut self) -> Result<i32> {
        let sign = usize::from(self.rest.starts_with('-'));
        let digits = self.rest[sign..]
            .bytes()
            .take_while(u8::is_ascii_digit)
            .count();
        let text = &self.rest[..sign + digits];
        match text.parse() {
            Ok(number) if self.takes(text) => Ok(number),
            _ if digits > 0 => {
                refuse!(TooLarge at self.line => "{} is too large", quoted(text.as_bytes()))
            }
            _ => self.unexpected("a number"),
        }
    }

    fn unexpected<T>(&self, wanted: &str) -> Result<T> {
        let line = self.rest.lines().next().map(|it| quoted(it.as_bytes()));
        refuse!(self.line => "expected {wanted}, found {}", line.as_deref().unwrap_or("the end of the input"))
    }
}
