//! The exact search for any number of rows, over a list of free squares.
//!
//! Each square lies on four lines. The task is to choose squares so that every *required* line
//! holds exactly one and every other line at most one. Three methods take turns, with ever more
//! time: a tree search, which is complete; a local search, which finds solutions sooner; and a
//! counting bound, which sees some impossible boards at once.

mod bound;
mod local_search;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::HashMap;
use std::ops::Range;

use crate::error::Error;
use crate::memory::{filled, reserved};
use crate::options::Options;
use crate::random::Random;
use crate::square::Square;
use local_search::LocalSearch;
use tree::Tree;

/// The steps between two looks at the clock. A step is about one visit to a square or a line.
const CLOCK_PERIOD: u64 = 1 << 16;
/// The local search gets this many times the steps of the others, as its own are cheaper.
const LOCAL_SHARE: u64 = 4;

/// How a method's turn ended.
enum Outcome {
    /// The numbers of the chosen squares.
    Solved(Vec<u32>),
    Impossible,
    Undecided,
}

/// A row or a column of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Line {
    Row(u32),
    Column(u32),
}

impl Line {
    pub(super) fn through(square: Square) -> [Self; 2] {
        [Self::Row(square.row), Self::Column(square.column)]
    }
}

/// Squares and lines, both by number. The required lines come first.
pub(super) struct Cover {
    /// The row, the column and the two diagonals of each square.
    squares: Vec<[u32; 4]>,
    required: usize,
    /// The squares of line l are `members[starts[l]..starts[l + 1]]`.
    members: Vec<u32>,
    starts: Vec<usize>,
}

impl Cover {
    /// `free` must be just the free squares of the `required` lines, each once.
    pub(super) fn new(
        required: impl Iterator<Item = Line>,
        free: &[Square],
        options: &Options,
    ) -> Result<Self, Error> {
        let mut numbering = Numbering::default();
        for line in required {
            match line {
                Line::Row(row) => numbering.number(0, row)?,
                Line::Column(column) => numbering.number(1, column)?,
            };
        }
        let required = numbering.0.len();
        let mut squares = reserved(free.len())?;
        let mut clock = Budget::new(u64::MAX, options);
        for &Square { row, column } in free {
            clock.spend(4)?;
            squares.push([
                numbering.number(0, row)?,
                numbering.number(1, column)?,
                numbering.number(2, row + column)?,
                numbering.number(3, row.wrapping_sub(column))?,
            ]);
        }
        let (members, starts) = group_by_line(&squares, numbering.0.len())?;
        Ok(Self {
            squares,
            required,
            members,
            starts,
        })
    }

    /// The numbers of the chosen squares, or `None` if no choice will do.
    pub(super) fn solve(
        &self,
        random: &mut Random,
        options: &Options,
    ) -> Result<Option<Vec<u32>>, Error> {
        let mut tree = Tree::new(self)?;
        let mut steps = 8 * self.squares.len() as u64 + 1024;
        loop {
            let mut outcome = tree.search(Budget::new(steps, options), random)?;
            if matches!(outcome, Outcome::Undecided) {
                outcome = self.shortcut(tree.free(), steps, random, options)?;
            }
            match outcome {
                Outcome::Solved(chosen) => return Ok(Some(chosen)),
                Outcome::Impossible => return Ok(None),
                Outcome::Undecided => steps = steps.saturating_mul(2),
            }
        }
    }

    /// Gives the two incomplete methods a turn each on the `free` squares.
    fn shortcut(
        &self,
        free: &[bool],
        steps: u64,
        random: &mut Random,
        options: &Options,
    ) -> Result<Outcome, Error> {
        let local_steps = steps.saturating_mul(LOCAL_SHARE);
        if let Some(chosen) = self.search_locally(free, local_steps, random, options)? {
            return Ok(Outcome::Solved(chosen));
        }
        let refuted = bound::refutes(self, free, Budget::new(steps, options))?;
        Ok(if refuted {
            Outcome::Impossible
        } else {
            Outcome::Undecided
        })
    }

    /// The numbers of some `free` squares that will do, if the local search comes upon any.
    pub(super) fn search_locally(
        &self,
        free: &[bool],
        steps: u64,
        random: &mut Random,
        options: &Options,
    ) -> Result<Option<Vec<u32>>, Error> {
        LocalSearch::new(self)?.search(free, Budget::new(steps, options), random)
    }

    fn lines(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    fn lines_of(&self, square: u32) -> [usize; 4] {
        self.squares[square as usize].map(|line| line as usize)
    }

    fn squares_of(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line]..self.starts[line + 1]]
    }
}

/// The numbers of the `free` squares.
fn numbers(free: &[bool]) -> impl Iterator<Item = u32> {
    (0..)
        .zip(free)
        .filter_map(|(square, &free)| free.then_some(square))
}

/// Numbers lines, given by direction and index, in the order in which they are first seen.
#[derive(Default)]
struct Numbering(HashMap<u64, u32>);

impl Numbering {
    fn number(&mut self, direction: u64, index: u32) -> Result<u32, Error> {
        let next = self.0.len() as u32;
        let bytes = u64::from(next) * 2 * size_of::<(u64, u32)>() as u64;
        self.0
            .try_reserve(1)
            .map_err(|_| Error::OutOfMemory { bytes })?;
        Ok(*self
            .0
            .entry(direction << 32 | u64::from(index))
            .or_insert(next))
    }
}

/// A counting sort that gives the `members` and `starts` of a [`Cover`].
fn group_by_line(squares: &[[u32; 4]], lines: usize) -> Result<(Vec<u32>, Vec<usize>), Error> {
    let mut starts = filled(lines + 1, 0)?;
    for &line in squares.as_flattened() {
        starts[line as usize] += 1;
    }
    for line in 0..lines {
        starts[line + 1] += starts[line];
    }
    let mut members = filled(4 * squares.len(), 0)?;
    for (place, &line) in squares.as_flattened().iter().enumerate().rev() {
        starts[line as usize] -= 1;
        members[starts[line as usize]] = (place / 4) as u32;
    }
    Ok((members, starts))
}

/// One method's turn. It is counted in steps, not in time, so that a seed fixes the answer.
struct Budget<'a> {
    left: u64,
    unchecked: u64,
    options: &'a Options,
}

impl<'a> Budget<'a> {
    fn new(steps: u64, options: &'a Options) -> Self {
        Self {
            left: steps,
            unchecked: 0,
            options,
        }
    }

    /// Counts `steps`, and says whether any are left.
    fn spend(&mut self, steps: usize) -> Result<bool, Error> {
        self.left = self.left.saturating_sub(steps as u64);
        self.unchecked += steps as u64;
        if self.unchecked >= CLOCK_PERIOD {
            self.unchecked = 0;
            self.options.proceed()?;
        }
        Ok(self.left > 0)
    }
}
