//! A walk through the top of the tree, in order, that passes over large nodes without a solution.

use super::tree::{Node, Tree};
use crate::error::Error;
use crate::find::{Completion, WORTH_ASKING};
use crate::options::Options;
use crate::simd::search::ROWS;
use crate::square::Square;

/// A subtree with more free squares than this is split. It holds a few thousand solutions.
const MOST_FREE: u32 = 135;
/// The first subtrees are smaller, so that the first solutions cost little.
const FIRST_FREE: u32 = 45;

pub(super) struct Cursor {
    /// The nodes still to visit, the next on top.
    pub(super) pending: Vec<Node>,
    completion: Completion,
    /// Solutions that the exact search has found and the walk has not passed, the nearest on top.
    /// A node that one of them lies in needs no search.
    witnesses: Vec<Vec<u8>>,
    most_free: u32,
}

impl Cursor {
    pub(super) fn new(tree: &Tree) -> Self {
        Self {
            pending: vec![tree.root()],
            completion: Completion::for_verdicts(),
            witnesses: Vec::new(),
            most_free: FIRST_FREE,
        }
    }

    /// Walks only through `node` from now on.
    pub(super) fn move_to(&mut self, node: Node) {
        self.pending = vec![node];
        self.witnesses.clear();
    }

    /// The next node that may hold a solution.
    pub(super) fn node(&mut self, tree: &Tree, options: &Options) -> Result<Option<Node>, Error> {
        while let Some(node) = self.pending.pop() {
            match self.may_complete(tree, &node, options) {
                Ok(true) => return Ok(Some(node)),
                Ok(false) => {}
                Err(error) => {
                    // A listing that was stopped can go on from here.
                    self.pending.push(node);
                    return Err(error);
                }
            }
        }
        Ok(None)
    }

    fn may_complete(&mut self, tree: &Tree, node: &Node, options: &Options) -> Result<bool, Error> {
        options.proceed()?;
        if node.rows_left() < WORTH_ASKING {
            return Ok(true);
        }
        let (prefix, open) = (node.prefix(), &tree.open);
        self.witnesses.retain(|witness| witness[..] >= *prefix);
        if let Some(witness) = self.witnesses.last() {
            // The next solution lies between the node and the known one, so it shares their first rows.
            let shared = prefix.iter().zip(witness).take_while(|(a, b)| a == b);
            let square = |(&row, (&column, _))| Square::new(row, open.columns[usize::from(column)]);
            options.report_settled(open.rows.iter().zip(shared).map(square));
            if witness.starts_with(prefix) {
                return Ok(true);
            }
        }
        let free = open.squares(prefix.len(), node.free());
        let Some(queens) = self.completion.complete(&free, node.rows_left(), options)? else {
            return Ok(false);
        };
        let open_column = |queen: &Square| open.columns.partition_point(|&it| it < queen.column);
        let rest = queens.iter().map(|queen| open_column(queen) as u8);
        (self.witnesses).push(prefix.iter().copied().chain(rest).collect());
        Ok(true)
    }

    /// The next subtree that is small enough for the vector search.
    pub(super) fn subtree(
        &mut self,
        tree: &Tree,
        options: &Options,
    ) -> Result<Option<Node>, Error> {
        while let Some(node) = self.node(tree, options)? {
            let free: u32 = node.free().iter().map(|free| free.count_ones()).sum();
            if node.rows_left() <= ROWS && free <= self.most_free {
                self.most_free = MOST_FREE.min(self.most_free + 3);
                return Ok(Some(node));
            }
            tree.expand(&node, &mut self.pending);
        }
        Ok(None)
    }
}
