//! The parts of a search that are still open, in bounded memory.
//!
//! The most promising part goes first, so one bad early guess cannot hold up a board that has
//! solutions. But then open parts pile up. Once they fill half of the memory, new ones go on a
//! stack, and are finished before another old one is begun.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::branch::Choice;
use super::position::Position;

/// The most parts in a round.
const LONGEST_ROUND: usize = 512;

/// The solutions of a position that make a choice.
pub(super) struct Part {
    pub(super) position: Arc<Position>,
    pub(super) choice: Option<Choice>,
    /// How much more entropy the choices that led here were to lose than the best ones.
    pub(super) regret: f32,
}

pub(super) struct Frontier {
    by_regret: BinaryHeap<Part>,
    stack: Vec<Part>,
    bytes: usize,
    most_bytes: usize,
    /// About the most that the work on one part adds.
    bytes_per_dive: usize,
}

impl Frontier {
    pub(super) fn new(root: Position, most_bytes: usize) -> Self {
        let mut frontier = Self {
            by_regret: BinaryHeap::new(),
            stack: Vec::new(),
            bytes: 0,
            most_bytes,
            bytes_per_dive: root.bytes() * root.rows().div_ceil(2).max(1),
        };
        frontier.add(vec![Part {
            position: Arc::new(root),
            choice: None,
            regret: 0.0,
        }]);
        frontier
    }

    pub(super) fn add(&mut self, parts: Vec<Part>) {
        for part in parts {
            self.bytes += part.position.bytes();
            if self.stack.is_empty() && self.bytes <= self.most_bytes / 2 {
                self.by_regret.push(part);
            } else {
                self.stack.push(part);
            }
        }
    }

    /// The next parts, up to the number `wanted`. There are none only when the search is over.
    pub(super) fn take(&mut self, wanted: usize) -> Vec<Part> {
        let room = self.most_bytes.saturating_sub(self.bytes) / self.bytes_per_dive;
        let next = std::iter::from_fn(|| self.stack.pop().or_else(|| self.by_regret.pop()));
        let parts = Vec::from_iter(next.take(wanted.min(room).clamp(1, LONGEST_ROUND)));
        self.bytes -= parts.iter().map(|it| it.position.bytes()).sum::<usize>();
        parts
    }
}

/// The part with the least regret is the greatest.
impl Ord for Part {
    fn cmp(&self, other: &Self) -> Ordering {
        other.regret.total_cmp(&self.regret)
    }
}

impl PartialOrd for Part {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Part {}
