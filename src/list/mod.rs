//! Listing solutions in order.
//!
//! A [`cursor::Cursor`] walks the top of the search tree and cuts it into small subtrees. A
//! [`solver::Solver`] searches each on the vector kernel, in any order, and sorts what it finds.

mod cursor;
mod jump;
mod pipeline;
mod solutions;
mod solver;
mod subtrees;
#[cfg(test)]
mod tests;
mod tree;

use std::io::Write;
use std::ops::ControlFlow;

use crate::board::{Board, OpenBoard};
use crate::error::Error;
use crate::find::find_board;
use crate::format::{Base, Format, Writer};
use crate::options::Options;
use cursor::Cursor;
use pipeline::Pipeline;
pub use solutions::Solutions;
use solutions::Traversal;
use solver::Solver;
pub(crate) use subtrees::Subtrees;
use tree::{MAX_ROWS, Thresholds, Tree};

/// Every solution of the empty board of size `n`, in order, for `n` up to 128.
pub fn solutions(n: u32) -> Result<Solutions, Error> {
    Listing::new(&Board::new(n)?).solutions(&Options::new())
}

/// Which solutions of a board to list. The order is lexicographic on their columns.
///
/// ```
/// use queens::format::{Base, Format};
/// use queens::{Board, Listing, Options};
///
/// let (board, mut text) = (Board::new(6)?, Vec::new());
/// let listing = Listing::new(&board).skip(1).limit(2);
/// listing.write(&mut text, Format::Json, Base::One, &Options::new())?;
/// assert_eq!(text, b"[[3,6,2,5,1,4],[4,1,5,2,6,3]]\n");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Listing<'a> {
    board: &'a Board,
    skip: u128,
    limit: u128,
    unique: bool,
    say_none: bool,
    thresholds: Thresholds,
}

impl<'a> Listing<'a> {
    /// Every solution of `board`, which may have up to 128 open rows.
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            skip: 0,
            limit: u128::MAX,
            unique: false,
            say_none: true,
            thresholds: Thresholds::SHIPPED,
        }
    }

    /// Leaves out the first `count` solutions. Unless [`unique`](Self::unique) is set, they are
    /// counted instead of visited.
    #[must_use]
    pub fn skip(mut self, count: u128) -> Self {
        self.skip = count;
        self
    }

    /// Ends after `count` solutions.
    #[must_use]
    pub fn limit(mut self, count: u128) -> Self {
        self.limit = count;
        self
    }

    /// Keeps only the smallest solution of each class under rotation and reflection.
    /// The board must be empty.
    #[must_use]
    pub fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Whether [`write`](Self::write) says so when the board has no solution, as it does by default.
    #[must_use]
    pub fn say_none(mut self, say: bool) -> Self {
        self.say_none = say;
        self
    }

    /// The solutions, one at a time. A long skip is made here.
    ///
    /// ```
    /// use queens::{Board, Listing, Options};
    ///
    /// let solutions = Listing::new(&Board::new(8)?).solutions(&Options::new())?;
    /// assert_eq!(solutions.collect::<Result<Vec<_>, _>>()?.len(), 92);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn solutions(&self, options: &Options) -> Result<Solutions, Error> {
        let empty = !self.board.has_conditions();
        if self.unique && !empty {
            return Err(Error::UniqueWithConditions);
        }
        let mut solutions = Solutions {
            traversal: None,
            skip: self.skip,
            left: self.limit,
            options: options.clone(),
            has_failed: false,
        };
        let Some(open) = OpenBoard::new(self.board, MAX_ROWS as u32, "listing")? else {
            return Ok(solutions);
        };
        let tree = Tree::new(open, self.board.size(), self.unique, self.thresholds);
        let mut cursor = Cursor::new(&tree);
        if !self.unique && self.limit > 0 {
            solutions.skip -= jump::jump(&mut cursor, &tree, self.skip, empty, options)?;
        }
        let mut columns = vec![0; self.board.size() as usize];
        self.board
            .queens()
            .for_each(|queen| columns[queen.row as usize] = queen.column);
        solutions.traversal = Some(Traversal {
            tree,
            cursor,
            solver: Solver::new(columns, options),
        });
        Ok(solutions)
    }

    /// Writes the solutions to `out` as they are found, on many threads and in bounded memory.
    pub fn write(
        &self,
        out: impl Write,
        format: Format,
        base: Base,
        options: &Options,
    ) -> Result<Listed, Error> {
        let mut writer = Writer::new(out, self.board, format, base)?;
        let mut solutions = self.solutions(options)?;
        if let (Some(row_text), Some(traversal), 1..) =
            (writer.row_text(), &mut solutions.traversal, self.limit)
        {
            let (skip, left) = (&mut solutions.skip, &mut solutions.left);
            let pipeline = Pipeline {
                tree: &traversal.tree,
                row_text: &row_text,
                wanted: skip.saturating_add(*left),
            };
            pipeline.run(
                &mut traversal.cursor,
                &mut traversal.solver,
                options,
                |text| {
                    let count = (text.len() / row_text.len()) as u128;
                    let skipped = count.min(*skip);
                    let given = (count - skipped).min(*left);
                    (*skip, *left) = (*skip - skipped, *left - given);
                    writer.write_formatted(
                        &text[skipped as usize * row_text.len()..]
                            [..given as usize * row_text.len()],
                    )?;
                    Ok(if *left == 0 {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    })
                },
            )?;
        } else {
            while let Some(columns) = solutions.advance()? {
                writer.solution(columns.iter().copied())?;
                writer.flush()?;
            }
        }
        let unsolvable = match self.limit {
            _ if !self.say_none => false,
            0 => find_board(self.board, options)?.is_none(),
            _ => (solutions.skip, solutions.left) == (self.skip, self.limit),
        };
        writer.finish(unsolvable)?;
        Ok(Listed {
            skipped: self.skip - solutions.skip,
            written: self.limit - solutions.left,
        })
    }
}

/// How many solutions [`Listing::write`] has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// Those that were left out. They are fewer than was asked if the board has no more.
    pub skipped: u128,
    /// Those that were written.
    pub written: u128,
}
