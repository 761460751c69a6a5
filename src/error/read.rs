//! Why text could not be read, and where.

use std::fmt::Display;

/// Why text could not be read. It is displayed as one line: the place, then the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<u64>,
    pub(crate) cause: String,
    source: Option<std::io::Error>,
}

/// The sorts of [`ReadError`], for callers that can offer a way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The reader failed, for another reason than [`std::io::ErrorKind::InvalidData`].
    Io,
    /// The text is in no known form, or contradicts itself or the stated size.
    Invalid,
    /// A line that should hold a size holds something else.
    NotASize,
    /// A number is past its limit.
    TooLarge,
    /// The input runs on past a limit.
    TooLong,
    /// Two readings fit, so the [`InputFormat`](crate::format::InputFormat) must be stated.
    Ambiguous,
    /// A row or column is 0, though they are numbered from 1.
    ZeroBased,
    /// The text cannot be understood without n, and does not show it.
    SizeNeeded,
    /// An answer is a count or ends in a total, and none was asked for.
    UnexpectedTotal,
    /// The text says that its solver has given up.
    GaveUp,
    /// There are too many solutions to tell whether one is repeated.
    RepeatsUnknown,
}

impl ReadErrorKind {
    /// An error of this sort.
    #[cold]
    pub(crate) fn at(self, line: impl Into<Option<u64>>, cause: impl Display) -> ReadError {
        ReadError {
            kind: self,
            line: line.into(),
            // It may quote the input, which must not break its line.
            cause: cause.to_string().replace(char::is_control, "\u{fffd}"),
            source: None,
        }
    }
}

impl ReadError {
    pub(crate) fn io(source: std::io::Error) -> Self {
        let error = match source.kind() {
            std::io::ErrorKind::InvalidData => ReadErrorKind::Invalid.at(None, &source),
            _ => ReadErrorKind::Io.at(None, format!("cannot be read: {source}")),
        };
        let source = Some(source);
        Self { source, ..error }
    }

    /// The sort of error.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at fault, from 1, unless the error is about the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }
}
