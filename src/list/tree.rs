//! The top of the search tree: queens in the first open rows, placed one by one, in order.

use std::sync::OnceLock;

use crate::bits::wide_ones;
use crate::board::OpenBoard;
use crate::limits::LIST_ROWS;

/// The most open rows of a listing.
pub(super) const MAX_ROWS: usize = LIST_ROWS as usize;

/// Where the lister changes its method. Tests run the shipped values, and also values so low that
/// small boards meet every method.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// The subtrees that are listed before any thread is started.
    pub(super) alone: usize,
    /// A subtree with more solutions than this is split again.
    pub(super) most_keys: usize,
    /// A jump may visit one node for each this many solutions that it is to skip. Listing them takes
    /// several times as long as a visit.
    pub(super) per_step: u128,
    /// A count may cost this much for each solution that is left to skip, in positions of the plain
    /// search. Listing one costs several times more.
    pub(super) jump_cost: f64,
}

impl Thresholds {
    pub(super) const SHIPPED: Self = Self {
        alone: 32,
        most_keys: 24_000,
        per_step: 40_000,
        jump_cost: 1.0,
    };
}

/// Queens in the first open rows.
#[derive(Clone)]
pub(super) struct Node {
    depth: usize,
    /// The open column of each.
    columns: [u8; MAX_ROWS],
    /// The open columns that they leave free in each later row.
    free: Vec<u128>,
}

impl Node {
    pub(super) fn prefix(&self) -> &[u8] {
        &self.columns[..self.depth]
    }

    pub(super) fn free(&self) -> &[u128] {
        &self.free
    }

    pub(super) fn rows_left(&self) -> usize {
        self.free.len()
    }

    /// The part of this node that comes before its `child`.
    pub(super) fn before(&self, child: &Self) -> Self {
        let mut part = self.clone();
        part.free[0] &= (1 << child.columns[self.depth]) - 1;
        part
    }
}

/// The open part of a board, as a tree of [`Node`]s.
pub(super) struct Tree {
    pub(super) open: OpenBoard<u128>,
    /// The size of the whole board.
    pub(super) size: u32,
    /// Whether only the smallest solution of each class is wanted. The board is then empty.
    pub(super) unique: bool,
    pub(super) thresholds: Thresholds,
    /// By a queen's row and column, what it attacks in each later row.
    attacks: Vec<Vec<OnceLock<Vec<u128>>>>,
}

impl Tree {
    pub(super) fn new(
        open: OpenBoard<u128>,
        size: u32,
        unique: bool,
        thresholds: Thresholds,
    ) -> Self {
        let attacks = vec![vec![OnceLock::new(); open.len()]; open.len()];
        Self {
            open,
            size,
            unique,
            thresholds,
            attacks,
        }
    }

    pub(super) fn root(&self) -> Node {
        Node {
            depth: 0,
            columns: [0; MAX_ROWS],
            free: self.open.free.clone(),
        }
    }

    fn attacks(&self, row: usize, column: usize) -> &[u128] {
        let attacked = |target| self.open.attacked(row, column, target);
        self.attacks[row][column].get_or_init(|| (row + 1..self.open.len()).map(attacked).collect())
    }

    /// Pushes the children of `node` that leave no row empty, so that the first is on top.
    pub(super) fn expand(&self, node: &Node, pending: &mut Vec<Node>) {
        let start = pending.len();
        for column in wide_ones(node.free[0]) {
            let later = node.free[1..].iter().zip(self.attacks(node.depth, column));
            let mut child = Node {
                depth: node.depth + 1,
                columns: node.columns,
                free: later.map(|(free, attacked)| free & !attacked).collect(),
            };
            child.columns[node.depth] = column as u8;
            if self.unique && node.depth == 0 {
                keep_from_corners(column, &mut child.free);
            }
            if !child.free.contains(&0) {
                pending.push(child);
            }
        }
        pending[start..].reverse();
    }

    /// The rows and columns that `node` leaves, as a board of their own. There are at most 64.
    pub(super) fn rest(&self, node: &Node) -> OpenBoard {
        let used: u128 = node.prefix().iter().map(|&column| 1 << column).sum();
        let left: Vec<_> = (0..self.open.len())
            .filter(|column| used >> column & 1 == 0)
            .collect();
        let narrowed = |&free: &u128| {
            left.iter()
                .rfold(0, |bits, column| bits << 1 | (free >> column) as u64 & 1)
        };
        OpenBoard {
            rows: self.open.rows[node.depth..].to_vec(),
            columns: left
                .iter()
                .map(|&column| self.open.columns[column])
                .collect(),
            free: node.free.iter().map(narrowed).collect(),
        }
    }
}

/// In the smallest of a class, no queen on an edge is nearer to a corner than the top row's, which
/// is in `column`: a symmetry would move it to the top row, and give a smaller solution.
/// `free` is for the rows after the top one.
fn keep_from_corners(column: usize, free: &mut [u128]) {
    let last = free.len();
    let allowed: u128 = (column..=last - column).map(|line| 1 << line).sum();
    for (row, free) in (1..).zip(free) {
        if row == last {
            *free &= allowed;
        }
        if allowed >> row & 1 == 0 {
            *free &= !(1 | 1 << last);
        }
    }
}
