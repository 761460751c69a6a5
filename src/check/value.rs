//! Answers that a program holds as values, so that no text has to be read.

use crate::board::Board;
use crate::error::Error;
use crate::format::Base;
use crate::format::read::{Claim, Entry, Placement, Queen};
use crate::square::Square;

/// A part of an answer for [`Check::run_values`](super::Check::run_values), right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerValue {
    /// A solution, as the column of the queen in each row, numbered from the check's base.
    Columns(Vec<i32>),
    /// A solution, as the row and the column of each queen, numbered from the check's base. Unless
    /// the board is known, its size is the number of pairs.
    Pairs(Vec<(i32, i32)>),
    /// A solution, as the size of a grid and the squares, from 0, that hold its queens.
    Grid(u32, Vec<Square>),
    /// The number of all solutions, which needs [`Check::total`](super::Check::total).
    Count(u128),
}

impl AnswerValue {
    /// The entry that the value would be as `line` of a text, on a board of `size` if that is known.
    pub(super) fn into_entry(
        self,
        line: u64,
        size: Option<u32>,
        base: Base,
    ) -> Result<Entry, Error> {
        // As in a text, a number below the base wraps round, and so is off the board.
        let index = |number: i32| number.cast_unsigned().wrapping_sub(base.first());
        let queen = |square| Queen { line, square };
        let within_limit = |n: usize| Error::at_most("n", n as u64, Board::MAX_SIZE, "a board");
        Ok(match self {
            Self::Columns(columns) => {
                within_limit(columns.len())?;
                Entry::Solution(Placement::columns(columns.into_iter().map(index).collect()))
            }
            Self::Pairs(pairs) => {
                within_limit(pairs.len())?;
                let size = size.unwrap_or(pairs.len() as u32);
                let squares = (pairs.into_iter()).map(|(r, c)| Square::new(index(r), index(c)));
                Entry::Solution(Placement::squares(size, squares.map(queen).collect()))
            }
            Self::Grid(size, squares) => Entry::Solution(Placement::squares(
                size,
                squares.into_iter().map(queen).collect(),
            )),
            Self::Count(count) => {
                Entry::Claim(Claim::Number(count.try_into().unwrap_or(i128::MAX)))
            }
        })
    }
}
