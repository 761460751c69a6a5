//! A solution as it was written, right or wrong.

use crate::square::Square;

/// A queen as written. Taking the base off wraps a number that is too small round to a huge one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Queen {
    pub(crate) line: u64,
    pub(crate) square: Square,
}

impl Queen {
    pub(crate) fn new(row: u32, column: u32, line: u64) -> Self {
        let square = Square::new(row, column);
        Self { line, square }
    }
}

#[derive(Debug)]
pub(crate) struct Placement {
    /// The size of the board that it is for.
    pub(crate) size: u32,
    pub(crate) queens: Queens,
    /// How a queen is drawn, if it is a grid.
    pub(crate) queen_symbol: Option<char>,
    /// The cells of a grid that are drawn as blocked.
    pub(crate) blocks: Vec<Queen>,
}

#[derive(Debug)]
pub(crate) enum Queens {
    /// The column of each row, with the base taken off as for a [`Queen`].
    Columns(Vec<u32>),
    Squares(Vec<Queen>),
}

impl Placement {
    pub(crate) fn columns(columns: Vec<u32>) -> Self {
        Self::listed(columns.len() as u32, Queens::Columns(columns))
    }

    pub(crate) fn squares(size: u32, queens: Vec<Queen>) -> Self {
        Self::listed(size, Queens::Squares(queens))
    }

    fn listed(size: u32, queens: Queens) -> Self {
        Self {
            size,
            queens,
            queen_symbol: None,
            blocks: Vec::new(),
        }
    }

    /// The squares of the queens, in the order written.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        let (columns, queens): (&[u32], &[Queen]) = match &self.queens {
            Queens::Columns(columns) => (columns, &[]),
            Queens::Squares(queens) => (&[], queens),
        };
        (0..columns.len() + queens.len()).map(|at| match columns.get(at) {
            Some(&column) => Square::new(at as u32, column),
            None => queens[at].square,
        })
    }
}
