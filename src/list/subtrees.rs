//! All the solutions of a board in no particular order, cut into parts for threads to share.

use super::cursor::Cursor;
use super::solver::Solver;
use super::tree::{Node, Thresholds, Tree};
use crate::error::Error;
use crate::options::Options;
use crate::units::Problem;

/// The tree is cut level by level until it has this many parts,
const ENOUGH: usize = 1000;
/// or until they have only this many rows.
const FEWEST_ROWS: usize = 12;

/// The subtrees below one level of the search tree.
pub(crate) struct Subtrees {
    tree: Tree,
    roots: Vec<Node>,
}

impl Subtrees {
    /// With `unique`, the board is empty, and only the smallest solution of each class is visited.
    pub(crate) fn new(problem: &Problem, unique: bool) -> Self {
        let tree = Tree::new(
            problem.open.widened(),
            problem.size,
            unique,
            Thresholds::SHIPPED,
        );
        let mut roots = vec![tree.root()];
        while (1..ENOUGH).contains(&roots.len()) && roots[0].rows_left() > FEWEST_ROWS {
            for node in std::mem::take(&mut roots) {
                tree.expand(&node, &mut roots);
            }
        }
        Self { tree, roots }
    }

    pub(crate) fn len(&self) -> u64 {
        self.roots.len() as u64
    }

    /// What one thread needs to visit subtrees.
    pub(crate) fn visitor<'a>(&'a self, options: &'a Options) -> Visitor<'a> {
        Visitor {
            subtrees: self,
            cursor: Cursor::new(&self.tree),
            solver: Solver::new(vec![0; self.tree.size as usize], options),
            options,
        }
    }
}

pub(crate) struct Visitor<'a> {
    subtrees: &'a Subtrees,
    cursor: Cursor,
    solver: Solver,
    options: &'a Options,
}

impl Visitor<'_> {
    /// Calls `visit` with each solution of the subtree of this `number`: a column for every row of
    /// the board, of which only those of the open rows mean anything.
    pub(crate) fn each_solution(
        &mut self,
        number: u64,
        mut visit: impl FnMut(&[u32]),
    ) -> Result<(), Error> {
        let Subtrees { tree, roots } = self.subtrees;
        self.cursor.move_to(roots[number as usize].clone());
        while let Some(subtree) = self.cursor.subtree(tree, self.options)? {
            self.solver.start(subtree);
            while self.solver.advance(tree, self.options)? {
                visit(self.solver.columns());
            }
        }
        Ok(())
    }
}
