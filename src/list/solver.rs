//! The solutions of one subtree, in order, in bounded memory.

use std::ops::Range;

use super::tree::{MAX_ROWS, Node, Tree};
use crate::board::OpenBoard;
use crate::error::Error;
use crate::format::RowText;
use crate::options::Options;
use crate::tail::{Key, Tail};

pub(super) struct Solver {
    tail: Tail,
    /// The parts of the subtree that are still to be searched, the next on top.
    pending: Vec<Node>,
    /// The rows and columns that the keys refer to.
    rest: OpenBoard,
    keys: Vec<Key>,
    /// How many of the keys have been given out.
    given: usize,
    /// The current solution, on the whole board.
    columns: Vec<u32>,
}

impl Solver {
    /// `columns` has the board's given queens in place.
    pub(super) fn new(columns: Vec<u32>, options: &Options) -> Self {
        let rest = OpenBoard {
            rows: Vec::new(),
            columns: Vec::new(),
            free: Vec::new(),
        };
        Self {
            tail: Tail::new(options.kernel()),
            pending: Vec::new(),
            rest,
            keys: Vec::new(),
            given: 0,
            columns,
        }
    }

    /// Prepares for `subtree`, once the one before is finished.
    pub(super) fn start(&mut self, subtree: Node) {
        self.pending.push(subtree);
    }

    /// The solution that [`Solver::advance`] last moved to.
    pub(super) fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// Moves to the subtree's next solution, and says whether there was one.
    pub(super) fn advance(&mut self, tree: &Tree, options: &Options) -> Result<bool, Error> {
        let Some(&[key]) = self.take(1, tree, options)?.map(|range| &self.keys[range]) else {
            return Ok(false);
        };
        unpack(key, &self.rest, &mut self.columns);
        Ok(true)
    }

    /// Makes `text` the subtree's next solutions, `most` at most. Says whether there were any.
    pub(super) fn format(
        &mut self,
        most: usize,
        row_text: &RowText,
        text: &mut Vec<u8>,
        tree: &Tree,
        options: &Options,
    ) -> Result<bool, Error> {
        text.clear();
        let Some(range) = self.take(most, tree, options)? else {
            return Ok(false);
        };
        let top = self.columns.len() - self.rest.len();
        if self.rest.rows.first() == Some(&(top as u32)) {
            row_text.push_all(
                &self.columns[..top],
                &self.rest.columns,
                &self.keys[range],
                text,
            );
        } else {
            // Given queens stand among the rows that were searched.
            for &key in &self.keys[range] {
                unpack(key, &self.rest, &mut self.columns);
                row_text.push(&self.columns, text);
            }
        }
        Ok(true)
    }

    /// Which of the keys come next, `most` at most.
    fn take(
        &mut self,
        most: usize,
        tree: &Tree,
        options: &Options,
    ) -> Result<Option<Range<usize>>, Error> {
        while self.given >= self.keys.len() {
            if !self.search(tree, options)? {
                return Ok(None);
            }
        }
        let start = self.given;
        self.given += most.min(self.keys.len() - start);
        Ok(Some(start..self.given))
    }

    /// Finds the keys of the next part, and says whether there was one.
    fn search(&mut self, tree: &Tree, options: &Options) -> Result<bool, Error> {
        while let Some(node) = self.pending.last().cloned() {
            self.rest = tree.rest(&node);
            // Whatever a search that fails leaves in the keys is never given out.
            self.given = usize::MAX;
            let whole = self.tail.solve(
                &self.rest,
                &mut self.keys,
                tree.thresholds.most_keys,
                options,
            )?;
            self.pending.pop();
            if whole {
                for (&row, &column) in tree.open.rows.iter().zip(node.prefix()) {
                    self.columns[row as usize] = tree.open.columns[usize::from(column)];
                }
                if tree.unique {
                    self.keys.retain(|&key| {
                        unpack(key, &self.rest, &mut self.columns);
                        is_smallest(&self.columns)
                    });
                }
                self.given = 0;
                return Ok(true);
            }
            tree.expand(&node, &mut self.pending);
        }
        Ok(false)
    }
}

/// Puts the queens of `key` into `columns`.
fn unpack(mut key: Key, rest: &OpenBoard, columns: &mut [u32]) {
    for &row in rest.rows.iter().rev() {
        columns[row as usize] = rest.columns[key as usize % 16];
        key >>= 4;
    }
}

/// Whether no rotation or reflection of a solution comes before it.
fn is_smallest(columns: &[u32]) -> bool {
    let mut rows = [0; MAX_ROWS];
    (0..)
        .zip(columns)
        .for_each(|(row, &column)| rows[column as usize] = row);
    let mirrored = |&line: &u32| columns.len() as u32 - 1 - line;
    let own = || columns.iter().copied();
    [columns, &rows[..columns.len()]].into_iter().all(|lines| {
        own().le(lines.iter().copied())
            && own().le(lines.iter().map(mirrored))
            && own().le(lines.iter().rev().copied())
            && own().le(lines.iter().rev().map(mirrored))
    })
}
