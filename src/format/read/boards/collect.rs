//! Building the boards of a file, within the limits, with errors that name the line.

use crate::board::Board;
use crate::error::Error;
use crate::error::ReadErrorKind::{Invalid, SizeNeeded, TooLarge, ZeroBased};
use crate::format::Base;
use crate::format::read::{MAX_BOARDS, MAX_VALUES, Result, allocated, at_most, push};
use crate::square::{Diagonal, Square};

/// [`Board::place`] or [`Board::block`].
pub(super) type Condition = fn(&mut Board, Square) -> std::result::Result<(), Error>;

/// The boards so far. Conditions go to the last.
#[derive(Default)]
pub(super) struct Collector {
    pub boards: Vec<Board>,
    /// The size that every board must have.
    pub size: Option<u32>,
    /// Whether the caller chose how squares are numbered, and so could choose otherwise.
    pub is_base_chosen: bool,
    conditions: usize,
}

impl Collector {
    /// Starts a board, which may leave its size to the caller, and gives the size.
    pub fn begin(&mut self, stated: Option<i128>, line: u64) -> Result<u32> {
        let size = stated.or(self.size.map(i128::from));
        let size = size.ok_or_else(|| SizeNeeded.at(None, "it does not state n"))?;
        let n = self.size.map_or(size, i128::from);
        refuse!(line, if n != size => "the board's size is {size}, but n is given as {n}");
        refuse!(line, if n < 0 => "{n} is no size of a board");
        let board = u32::try_from(n).ok().and_then(|n| Board::new(n).ok());
        let too_large = || {
            TooLarge.at(
                line,
                format!(
                    "n is {n}, past the limit of {} for a board",
                    Board::MAX_SIZE
                ),
            )
        };
        push(
            &mut self.boards,
            board.ok_or_else(too_large)?,
            (MAX_BOARDS, "boards"),
            line,
        )?;
        Ok(n as u32)
    }

    /// Adds a condition on the square that the text calls `row` and `column`, counting from `base`.
    pub fn add(
        &mut self,
        add: Condition,
        (row, column): (i128, i128),
        base: Base,
        line: u64,
    ) -> Result<()> {
        let first = base.first();
        let kind = if self.is_base_chosen && first == 1 && row.min(column) == 0 {
            ZeroBased
        } else {
            Invalid
        };
        let index =
            |number: i128| u32::try_from(number.saturating_sub(first.into())).unwrap_or(u32::MAX);
        let board = self.last(line)?;
        add(board, Square::new(index(row), index(column))).map_err(|_| {
            let place = format!(
                "off the {0} x {0} board, numbered from {first}",
                board.size()
            );
            kind.at(line, format!("row {row}, column {column} is {place}"))
        })
    }

    /// Forbids the diagonal with this `number`, from 0.
    pub fn forbid(
        &mut self,
        direction: fn(u32) -> Diagonal,
        number: i128,
        line: u64,
    ) -> Result<()> {
        let board = self.last(line)?;
        let is_forbidden =
            u32::try_from(number).is_ok_and(|it| board.forbid(direction(it)).is_ok());
        refuse!(line, if !is_forbidden => "the {0} x {0} board has no diagonal numbered {number}", board.size());
        Ok(())
    }

    /// The board that gets one more condition.
    fn last(&mut self, line: u64) -> Result<&mut Board> {
        self.conditions += 1;
        at_most(self.conditions, (MAX_VALUES, "conditions"), line)?;
        if self.conditions.is_multiple_of(1 << 12) {
            // A board cannot report a failed allocation, so room for more is tried first.
            let room = crate::memory::reserved::<u8>(1 << 20);
            allocated(std::hint::black_box(room), line)?;
        }
        Ok(self.boards.last_mut().expect("a board is begun first"))
    }
}
