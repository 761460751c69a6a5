//! A file or standard input, and what to say when it cannot be read.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use queens::format::{ReadError, ReadErrorKind};

use crate::console::Console;
use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source<'a> {
    StandardInput,
    File(&'a Path),
}

impl<'a> Source<'a> {
    /// `-` is standard input.
    pub fn new(path: &'a Path) -> Self {
        if path == Path::new("-") {
            return Self::StandardInput;
        }
        Self::File(path)
    }

    pub fn open(self) -> Outcome<Box<dyn Read>> {
        let Self::File(path) = self else {
            return Ok(Box::new(io::stdin().lock()));
        };
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(cause) => Err(Failure::Usage(format!("{self}: cannot be read: {cause}"))),
        }
    }

    /// Prints each of `notes`, which are about this source.
    pub fn notes(self, notes: impl IntoIterator<Item = impl fmt::Display>, console: Console) {
        (notes.into_iter()).for_each(|note| console.note(format_args!("{self}: {note}")));
    }

    /// Names the place and the cause, and adds `advice` or the flag that always helps.
    pub fn failure(self, error: &ReadError, advice: &str) -> Failure {
        let advice = match error.kind() {
            ReadErrorKind::Ambiguous => "say which with --input-format",
            ReadErrorKind::ZeroBased => "if it is numbered from 0, add --base 0",
            _ => advice,
        };
        let before = if error.line().is_some() { "," } else { ":" };
        let after = if advice.is_empty() { "" } else { "; " };
        Failure::Usage(format!("{self}{before} {error}{after}{advice}"))
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StandardInput => f.write_str("standard input"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
