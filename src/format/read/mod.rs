//! Reading sizes, boards and answers, as people and other programs write them.
//!
//! Bytes become plain text (`decode`, `scan`, `spelling`) and then `token`s. Of each `line`, the
//! `label` and the `prose` are skipped or refused, and the data becomes `list`s of numbers or of
//! cells. The shape of these `items` tells what they are: a `grid`, `squares` or columns, of
//! `answers` or of `boards`. Only the `statements` of Essence Prime, ASP and JSON are read by their
//! names. The short cuts for `plain` text change nothing but the speed.

/// Returns an error, perhaps only on a condition: `refuse!(TooLarge at line, if n > 8 => "{n}")`.
/// Its cause is written as for [`format!`]. Its kind is `Invalid`, unless one is named.
macro_rules! refuse {
    ($kind:ident at $line:expr $(, if $condition:expr)? => $($cause:tt)+) => {
        $(if $condition)? {
            return Err(crate::error::ReadErrorKind::$kind.at($line, format!($($cause)+)));
        }
    };
    ($($rest:tt)+) => { refuse!(Invalid at $($rest)+) };
}

mod answers;
mod boards;
mod collect;
mod decode;
mod grid;
mod items;
mod label;
mod line;
mod list;
mod plain;
mod prose;
mod reading;
mod scan;
mod sizes;
mod spelling;
mod squares;
mod statements;
mod token;

use std::io::Read;

pub(crate) use answers::{Answers, Entry};
pub(crate) use decode::Decoder;
pub(crate) use prose::Claim;
pub use reading::Reading;
pub use sizes::read_sizes;
pub(crate) use squares::Queen;

use super::Base;
use crate::board::Board;
use crate::error::{ReadError, ReadErrorKind};

type Result<T> = std::result::Result<T, ReadError>;
/// The most that there may be of some things, and their name.
type Limit = (usize, &'static str);

const MAX_BOARDS: usize = crate::limits::FILE_BOARDS as usize;
const MAX_CONDITIONS: usize = crate::limits::FILE_CONDITIONS as usize;
const NOT_DATA: &str = "neither numbers nor a row of a grid";

#[inline]
fn at_most(count: usize, limit: Limit, line: u64) -> Result<()> {
    if count <= limit.0 {
        Ok(())
    } else {
        past(limit, line)
    }
}

#[cold]
fn past((most, things): Limit, line: u64) -> Result<()> {
    refuse!(TooLong at line => "the input runs past the limit of {most} {things}")
}

/// Reports a failed allocation: what grows with the input may be larger than the memory.
fn allocated<T, E>(allocation: std::result::Result<T, E>, line: u64) -> Result<T> {
    allocation.map_err(|_| ReadErrorKind::TooLong.at(line, "out of memory"))
}

/// Adds to a list that grows with the input.
#[inline(always)]
fn push<T>(list: &mut Vec<T>, value: T, limit: Limit, line: u64) -> Result<()> {
    at_most(list.len() + 1, limit, line)?;
    if list.len() == list.capacity() {
        allocated(list.try_reserve(16), line)?;
    }
    list.push(value);
    Ok(())
}

/// Refuses a number that can be no size, row or column.
#[inline]
fn within_a_board(value: u128, line: u64) -> Result<u32> {
    refuse!(TooLarge at line, if value > Board::MAX_SIZE.into() =>
        "{value} is past the limit of {} for the size of a board", Board::MAX_SIZE);
    Ok(value as u32)
}

/// A kind of file that holds boards or answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Rows of cells: `.` is free, `Q` a queen, and `*`, `#` or `X` blocked.
    Grid,
    /// The size, then the column from 1 of the queen in each row, with 0 for an open row.
    Columns,
    /// The number of queens, then a line with the row and the column of each.
    Pairs,
    /// Essence Prime: `n`, with `blocks`, `init`, `diags`, `sumdiags` or `diffdiags`.
    Essence,
    /// ASP facts: `num(I).` or `board(N).`, with `block(R,C).` and `queen(R,C).`.
    Asp,
    /// Lines `n m`, each followed by m blocked squares `R C`, up to `0 0`. It must be asked for.
    Holes,
    /// `{"n": 8, "base": 1, "queens": [[1, 1]], "blocks": [[2, 5]], "rising": [3], "falling": []}`.
    Json,
    /// An answer whose lines are each an n and its number of solutions.
    Counts,
}

impl InputFormat {
    fn noun(self) -> String {
        match self {
            Self::Grid => "a grid".into(),
            _ => format!("the format {self:?}").to_lowercase(),
        }
    }
}

/// Reads boards with conditions from text of any [`InputFormat`].
///
/// Encodings, line ends, spacing, comments and a title change nothing. The input may be up to
/// 256 MiB long, and hold 100,000 boards with 10,000,000 conditions between them.
///
/// ```
/// use queens::format::Reader;
///
/// let boards = Reader::new().boards(".Q..\n....\n....\n...*\n".as_bytes())?;
/// assert_eq!((boards[0].size(), boards[0].queens().len()), (4, 1));
///
/// let error = Reader::new().boards("....\n...\n".as_bytes()).unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// # Ok::<(), queens::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    size: Option<u32>,
    base: Base,
    format: Option<InputFormat>,
}

impl Reader {
    /// Tells the kind of file and the size from the text, and numbers pairs from 1.
    pub fn new() -> Self {
        Self::default()
    }

    /// States n. The text may then leave it out, and must not disagree.
    #[must_use]
    pub fn size(mut self, size: impl Into<Option<u32>>) -> Self {
        self.size = size.into();
        self
    }

    /// Sets how pairs, holes and JSON are numbered. The other kinds have a numbering of their own.
    #[must_use]
    pub fn base(mut self, base: Base) -> Self {
        self.base = base;
        self
    }

    /// Reads only this kind of file.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<InputFormat>>) -> Self {
        self.format = format.into();
        self
    }

    /// The boards of `input`, in order. There is at least one.
    pub fn boards(&self, input: impl Read) -> Result<Vec<Board>> {
        self.read(input).map(|(boards, _)| boards)
    }

    /// The [`Reader::boards`] of `input`, and how it was read.
    pub fn read(&self, input: impl Read) -> Result<(Vec<Board>, Reading)> {
        let mut items = items::Items::new(input, Some(256), MAX_CONDITIONS + 1);
        Ok((boards::read(&mut items, self)?, items.lines.reading))
    }
}
