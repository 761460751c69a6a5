//! Skipping solutions by counting whole subtrees.
//!
//! A count is wasted on a subtree that holds the target, and a large one can take years. So a subtree
//! is counted only if that is cheap beside listing what is left to skip. Once one is known to hold the
//! target, its total tells about which of its children does.

use super::cursor::Cursor;
use super::tree::{Node, Tree};
use crate::count::{Costs, count_problem};
use crate::error::Error;
use crate::limits::COUNT_ROWS;
use crate::options::Options;
use crate::units::Problem;

/// A count may cost this share of the counts before it, so that long skips take ever longer strides.
const SHARE_OF_SPENT: f64 = 0.2;
/// One count of the first children of a node takes about as long as this many counts of one child.
const CHILDREN_PER_GROUP: usize = 5;

/// Moves `cursor` past up to `skip` solutions, and gives how many it passed. `is_empty` says that
/// the board has no conditions.
pub(super) fn jump(
    cursor: &mut Cursor,
    tree: &Tree,
    skip: u128,
    is_empty: bool,
    options: &Options,
) -> Result<u128, Error> {
    let options = &options.without_progress();
    let counter = Counter {
        tree,
        is_empty,
        options,
    };
    // `known` is the total of the next node, if that has been counted.
    let (mut left, mut spent, mut known) = (skip, 0.0, None);
    // Where subtrees hold few solutions, listing is quicker than weighing each.
    let mut steps = skip / tree.thresholds.per_step;
    while left >= 4 * tree.thresholds.per_step && steps > 0 {
        steps -= 1;
        let Some(node) = cursor.node(tree, options)? else {
            break;
        };
        let mut total = known.take();
        if total.is_none() && node.rows_left() <= COUNT_ROWS as usize {
            let cost = Costs::of(&counter.problem(&node)).least();
            if cost <= (left as f64 * tree.thresholds.jump_cost).max(spent * SHARE_OF_SPENT) {
                (total, spent) = (Some(counter.count(&node)?), spent + cost);
            }
        }
        if let Some(total) = total.filter(|&total| total <= left) {
            left -= total;
            continue;
        }
        let mut children = Vec::new();
        tree.expand(&node, &mut children);
        children.reverse();
        if let Some(total) = total
            && let Some(found) = counter.locate(&node, &children, total, left)?
        {
            children.drain(..found.child);
            (left, known) = (left - found.before, Some(found.own));
        }
        cursor.pending.extend(children.into_iter().rev());
    }
    Ok(skip - left)
}

/// Counts the solutions below the nodes of a tree.
struct Counter<'a> {
    tree: &'a Tree,
    is_empty: bool,
    options: &'a Options,
}

/// The child that holds the target, the solutions of the children before it, and its own.
struct Located {
    child: usize,
    before: u128,
    own: u128,
}

impl Counter<'_> {
    /// Whether `node` is the whole of a board without conditions.
    fn is_empty_board(&self, node: &Node) -> bool {
        self.is_empty && node.prefix().is_empty()
    }

    fn problem(&self, node: &Node) -> Problem {
        Problem {
            size: self.tree.size,
            open: self.tree.rest(node),
            is_empty: self.is_empty_board(node),
        }
    }

    fn count(&self, node: &Node) -> Result<u128, Error> {
        count_problem(self.problem(node), self.options)
    }

    /// Finds the `target`, from 0, among the `total` solutions of the `children` of `node`. If it seems to
    /// be in the first, that may not be worth a count, and the result is `None`.
    fn locate(
        &self,
        node: &Node,
        children: &[Node],
        total: u128,
        target: u128,
    ) -> Result<Option<Located>, Error> {
        let len = children.len();
        let guess = ((target as f64 / total as f64 * len as f64) as usize).min(len - 1);
        if guess == 0 {
            return Ok(None);
        }
        // The children for which the solutions before them are known. The mirror halves an even board.
        let mut marks = vec![(0, 0), (len, total)];
        if self.is_empty_board(node) && len.is_multiple_of(2) {
            marks.push((len / 2, total / 2));
        }
        let counts = |&(child, _): &(usize, u128)| {
            if child <= guess {
                guess + 1 - child
            } else {
                child - guess
            }
        };
        let mut mark = marks.into_iter().min_by_key(counts).expect("there are two");
        if counts(&mark) > CHILDREN_PER_GROUP + 1 {
            let problem = Problem {
                is_empty: false,
                ..self.problem(&node.before(&children[guess]))
            };
            mark = (guess, count_problem(problem, self.options)?);
        }
        let (mut child, mut before) = mark;
        while before > target {
            child -= 1;
            let own = self.count(&children[child])?;
            before -= own;
            if before <= target {
                return Ok(Some(Located { child, before, own }));
            }
        }
        loop {
            let own = self.count(&children[child])?;
            if before + own > target {
                return Ok(Some(Located { child, before, own }));
            }
            (child, before) = (child + 1, before + own);
        }
    }
}
