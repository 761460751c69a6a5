//! Building the boards of a file, within the limits, with errors that name the line.

use super::ReadErrorKind::{Invalid, SizeNeeded, TooLarge, ZeroBased};
use super::{Base, Board, MAX_BOARDS, MAX_CONDITIONS, Result, allocated, at_most, push};
use crate::square::Square;

/// [`Board::place`] or [`Board::block`].
type Condition = fn(&mut Board, Square) -> std::result::Result<(), crate::error::Error>;

/// The boards so far. Conditions go to the last.
#[derive(Default)]
pub(super) struct Collector {
    pub boards: Vec<Board>,
    /// The size that every board must have.
    pub size: Option<u32>,
    /// How the next squares are numbered, and whether the caller could have chosen otherwise.
    pub base: Base,
    pub is_base_chosen: bool,
    conditions: usize,
}

impl Collector {
    /// Starts a board, which may leave its size to the caller, and gives the size.
    pub fn begin(&mut self, stated: Option<u32>, line: u64) -> Result<u32> {
        let size = stated.or(self.size);
        let size = size.ok_or_else(|| SizeNeeded.at(None, "it does not state n"))?;
        let n = self.size.unwrap_or(size);
        refuse!(line, if n != size => "the board's size is {size}, but n is given as {n}");
        let board = Board::new(size).map_err(|error| TooLarge.at(line, error))?;
        push(&mut self.boards, board, (MAX_BOARDS, "boards"), line).map(|()| size)
    }

    /// Adds a condition on the square that the text calls `row` and `column`.
    pub fn add(&mut self, add: Condition, [row, column]: [u32; 2], line: u64) -> Result<()> {
        let first = self.base.first();
        let is_zero = self.is_base_chosen && row.min(column) < first;
        let square = Square::new(row.wrapping_sub(first), column.wrapping_sub(first));
        let board = self.last(line)?;
        add(board, square).map_err(|_| {
            let (n, kind) = (board.size(), if is_zero { ZeroBased } else { Invalid });
            let place = format!("off the {n} x {n} board, numbered from {first}");
            kind.at(line, format!("row {row}, column {column} is {place}"))
        })
    }

    /// The board that gets one more condition.
    pub fn last(&mut self, line: u64) -> Result<&mut Board> {
        self.conditions += 1;
        at_most(self.conditions, (MAX_CONDITIONS, "conditions"), line)?;
        if self.conditions.is_multiple_of(1 << 12) {
            // A board cannot report a failed allocation, so room for more is tried first.
            let room = crate::memory::reserved::<u8>(1 << 20);
            allocated(std::hint::black_box(room), line)?;
        }
        Ok(self.boards.last_mut().expect("a board is begun first"))
    }
}
