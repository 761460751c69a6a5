//! Printing and parsing a single [`Board`] or [`Solution`].

use std::fmt;
use std::str::FromStr;

use super::Base;
use super::boards::{BoardFormat, Grid, Json};
use super::read::Reader;
use crate::board::{Board, Solution};
use crate::error::{Error, ReadErrorKind};
use crate::wording::quoted;

/// A larger board is not shown as a grid.
const LARGEST_GRID: u32 = 100;

/// A grid of `.`, `Q` and `*`, where that can hold the board and n is from 1 to 100. Any other
/// board is one line of JSON. Both parse back to the same board.
///
/// ```
/// use queens::{Board, Diagonal};
///
/// let mut board: Board = "Q..\n..*\n...".parse()?;
/// assert_eq!(board.to_string(), "Q..\n..*\n...");
/// board.forbid(Diagonal::Rising(4))?;
/// let json = r#"{"n":3,"base":1,"queens":[[1,1]],"blocks":[[2,3]],"rising":[4]}"#;
/// assert_eq!(board.to_string(), json);
/// # Ok::<(), queens::Error>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = std::slice::from_ref(self);
        if self.size() <= LARGEST_GRID && BoardFormat::default_for(board) == BoardFormat::Grid {
            Grid(self).fmt(f)
        } else {
            Json(self, Base::One).fmt(f)
        }
    }
}

/// Reads one board, in any form that a [`Reader`] tells by itself.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match <[Self; 1]>::try_from(Reader::new().read(text.as_bytes())?.0) {
            Ok([board]) => Ok(board),
            Err(boards) => {
                let cause = format!("the text holds {} boards, and one is wanted", boards.len());
                Err(ReadErrorKind::Invalid.at(None, cause).into())
            }
        }
    }
}

/// Reads the columns from 1, as a solution is displayed. Commas and one pair of brackets may
/// stand with them. Fails if they are no solution.
///
/// ```
/// let solution: queens::Solution = "2 4 1 3".parse()?;
/// assert_eq!(solution.columns(), [1, 3, 0, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
        let list = [('[', ']'), ('(', ')')]
            .into_iter()
            .find_map(inside)
            .unwrap_or(text);
        let words = list
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty());
        let columns = (1u64..).zip(words).map(|(row, word)| {
            let column = word
                .parse()
                .ok()
                .and_then(|column: u32| column.checked_sub(1));
            column.ok_or_else(|| {
                let cause = format!(
                    "row {row} has {}, which is no column from 1",
                    quoted(word.as_bytes())
                );
                ReadErrorKind::Invalid.at(None, cause)
            })
        });
        Self::new(columns.collect::<Result<_, _>>()?)
    }
}
