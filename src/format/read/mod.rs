//! Reading sizes, boards and answers, as people and other programs write them.
//!
//! | module | makes |
//! |---|---|
//! | `text` | lines of plain characters from bytes |
//! | `lexer`, `spelling` | `token`s from a line |
//! | `tree`, `stretch`, `row` | the `part`s that hold data, and the words around them |
//! | `words`, `skip` | claims from the words, and the proof that the rest holds no answer |
//! | `plain` | the same parts, faster, from the text that `list` writes |
//! | `forms`, `grid`, `symbols` | a `placement` from parts |
//! | `answers`, `boards`, `sizes` | what the callers ask for |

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
mod comments;
mod forms;
mod grid;
mod lexer;
mod part;
mod parts;
mod placement;
mod plain;
mod reading;
mod row;
mod sizes;
mod skip;
mod spelling;
mod stretch;
mod symbols;
mod text;
mod token;
mod tree;
mod words;

pub(crate) use answers::{Answers, Entry, Found, Question};
pub use boards::Reader;
pub(crate) use placement::{Placement, Queen, Queens};
pub use reading::Reading;
pub use sizes::read_sizes;
pub(crate) use text::{decoded, plain};
pub(crate) use words::{Claim, Counted};

use super::Base;
use crate::error::{ReadError, ReadErrorKind};
use crate::named::named_enum;

type Result<T> = std::result::Result<T, ReadError>;
/// The most that there may be of some things, and their name.
type Limit = (usize, &'static str);

const MAX_BOARDS: usize = crate::limits::FILE_BOARDS as usize;
/// The most conditions of a file, and the most values of a solution in any form but plain columns.
const MAX_VALUES: usize = crate::limits::FILE_CONDITIONS as usize;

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

named_enum! {
    /// A kind of file that holds boards or answers.
    pub enum InputFormat as "the format" {
        /// Rows of cells: `.` is free, `Q` a queen, and `*`, `#` or `X` blocked.
        Grid = "grid",
        /// The size, then the column from 1 of the queen in each row, with 0 for an open row.
        Columns = "columns",
        /// The number of queens, then a line with the row and the column of each.
        Pairs = "pairs",
        /// Essence Prime: `n`, with `blocks`, `init`, `diags`, `sumdiags` or `diffdiags`.
        Essence = "essence",
        /// ASP facts: `num(I).` or `board(N).`, with `block(R,C).` and `queen(R,C).`.
        Asp = "asp",
        /// Lines `n m`, each followed by m blocked squares `R C`, up to `0 0`. It must be asked for.
        Holes = "holes",
        /// `{"n": 8, "base": 1, "queens": [[1, 1]], "blocks": [[2, 5]], "rising": [3], "falling": []}`.
        Json = "json",
        /// An answer whose lines are each an n and its number of solutions.
        Counts = "counts",
    }
}

impl InputFormat {
    /// The kinds of file that hold boards.
    pub const FOR_BOARDS: [Self; 7] = [
        Self::Grid,
        Self::Columns,
        Self::Pairs,
        Self::Essence,
        Self::Asp,
        Self::Holes,
        Self::Json,
    ];
    /// The forms that an answer can be held to.
    pub const FOR_ANSWERS: [Self; 4] = [Self::Grid, Self::Columns, Self::Pairs, Self::Counts];

    fn noun(self) -> String {
        match self {
            Self::Grid => "a grid".into(),
            _ => format!("the format {self}"),
        }
    }
}
