//! The iterator over solutions.

use std::fmt;

use super::cursor::Cursor;
use super::solver::Solver;
use super::tree::Tree;
use crate::board::Solution;
use crate::error::Error;
use crate::options::Options;

/// An iterator over solutions, in order. It searches on the calling thread, and starts others
/// only to prove that some first rows of a large board lead nowhere.
///
/// If its [`Options`] stop the search, or memory runs out, that error is the last item. So a part of
/// a listing is never taken for all of it.
pub struct Solutions {
    /// `None` if the given queens contradict each other or the board.
    pub(super) traversal: Option<Traversal>,
    /// The solutions still to be left out, and then the most still to be given.
    pub(super) skip: u128,
    pub(super) left: u128,
    pub(super) options: Options,
    /// Whether the last item was an error.
    pub(super) has_failed: bool,
}

pub(super) struct Traversal {
    pub(super) tree: Tree,
    pub(super) cursor: Cursor,
    pub(super) solver: Solver,
}

impl Solutions {
    /// Lets the iterator go on after an error. A stop loses no solution.
    pub fn resume(&mut self) {
        self.has_failed = false;
    }

    /// Lends the columns, from 0, of the next solution. That spares the allocation of a [`Solution`].
    /// After an error, the next call goes on from there.
    pub fn advance(&mut self) -> Result<Option<&[u32]>, Error> {
        let Some(Traversal {
            tree,
            cursor,
            solver,
        }) = &mut self.traversal
        else {
            return Ok(None);
        };
        while self.left > 0 {
            if !solver.advance(tree, &self.options)? {
                let Some(subtree) = cursor.subtree(tree, &self.options)? else {
                    break;
                };
                solver.start(subtree);
            } else if self.skip > 0 {
                self.skip -= 1;
            } else {
                self.left -= 1;
                return Ok(Some(solver.columns()));
            }
        }
        Ok(None)
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let next = self.advance().transpose()?;
        let next = next.map(|columns| Solution::trusted(columns.to_vec()));
        self.has_failed = next.is_err();
        Some(next)
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
