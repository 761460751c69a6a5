//! The four methods, one to a file. All give the same solutions in the same order.

mod assignments;
mod backtracking;
mod cells;
mod permutations;

use super::step::{Clash, Flow, Line, Resume, Step, Watcher};
use crate::board::Board;
use crate::error::Error;
use crate::named::named_enum;
use crate::options::Options;
use crate::square::Square;

/// Reading the clock at every step would cost more than the step.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

named_enum! {
    /// A textbook way to find every solution. They stand in order from the slowest to the fastest.
    pub enum Method as "the method" {
        /// Choose n of the n^2 squares, then test.
        Cells = "cells",
        /// Put one queen in each row, in all n^n ways, then test.
        Assignments = "assignments",
        /// Give each row a column of its own, in all n! ways, then test the diagonals.
        Permutations = "permutations",
        /// Go row by row, and test each square before a queen goes on it.
        Backtracking = "backtracking",
    }
}

impl Method {
    /// Shows `watch` each step on `board`, until the end or until it breaks. The run starts by
    /// trying the squares of `resume`, or at the beginning if there are none.
    pub(super) fn run(
        self,
        board: &Board,
        resume: &[Square],
        options: &Options,
        mut watch: impl Watcher,
    ) -> Result<(), Error> {
        let (mut steps, mut outcome) = (0, Ok(()));
        let watch = &mut |step: Step<'_>| {
            if steps % STEPS_BETWEEN_CHECKS == 0
                && let Err(stopped) = options.proceed()
            {
                outcome = Err(stopped);
                return Flow::Break(());
            }
            steps += 1;
            watch(match step {
                Step::Solution(queens) => broken_condition(board, queens).unwrap_or(step),
                _ => step,
            })
        };
        let (n, resume) = (board.size(), &mut resume.iter());
        // Whoever broke off knows why.
        let _: Flow = match self {
            Self::Cells => cells::solve(n, &mut Vec::new(), 0, resume, watch),
            Self::Assignments => assignments::solve(n, &mut Vec::new(), resume, watch),
            Self::Permutations => {
                permutations::solve(&mut permutations::first(n), 0, resume, watch)
            }
            Self::Backtracking if board.is_contradictory() => Flow::Continue(()),
            Self::Backtracking => backtracking::Backtracking::new(board).solve(0, resume, watch),
        };
        outcome
    }
}

/// Why n safe `queens` are no solution of `board`. Brute force looks at the conditions last of all.
fn broken_condition(board: &Board, queens: &[Square]) -> Option<Step<'static>> {
    let blocked = queens.iter().find(|&&queen| !board.allows(queen));
    let left_out = board.queens().find(|given| !queens.contains(given));
    blocked
        .copied()
        .map(Step::Blocked)
        .or(left_out.map(Step::LeftOut))
}

/// The test that the three brute-force methods share: no two `queens` on any of `lines`.
fn test(queens: &[Square], lines: &[Line], watch: &mut impl Watcher) -> Flow {
    watch(Step::Try(queens))?;
    for (index, &square) in queens.iter().enumerate() {
        for &by in &queens[..index] {
            if let Some(&line) = lines.iter().find(|line| line.joins(by, square)) {
                return watch(Step::Reject(Clash { square, by, line }));
            }
        }
    }
    watch(Step::Solution(queens))
}
