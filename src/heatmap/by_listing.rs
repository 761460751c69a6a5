//! A heat map from one visit to each solution, or to one of each class if the board is empty.

use super::{Counts, images, is_symmetric};
use crate::error::Error;
use crate::list::Subtrees;
use crate::options::Options;
use crate::schedule;
use crate::units::Problem;

/// The most open rows, and columns.
const LINES: usize = crate::limits::COUNT_ROWS as usize;

pub(super) fn counts(problem: &Problem, options: &Options) -> Result<Counts, Error> {
    let (len, sums) = (problem.open.len(), visit_all(problem, options)?);
    if !is_symmetric(problem) {
        return Ok(sums);
    }
    // A class of k solutions was added k times, and its eight images hold each of them 8 / k times.
    let at = |row, column| {
        images(row, column, len)
            .map(|[r, c]| sums[r][c])
            .sum::<u128>()
            / 8
    };
    Ok((0..len)
        .map(|row| (0..len).map(|column| at(row, column)).collect())
        .collect())
}

/// The queens on each open square, of all solutions, or of one for each class times its size.
fn visit_all(problem: &Problem, options: &Options) -> Result<Counts, Error> {
    let (open, by_class) = (&problem.open, is_symmetric(problem));
    // For each column of the board, its number among the open ones.
    let mut open_column = vec![0_u8; problem.size as usize];
    for (index, &column) in (0..).zip(&open.columns) {
        open_column[column as usize] = index;
    }
    let subtrees = Subtrees::new(problem, by_class);
    let subtree = schedule::scattered(subtrees.len());
    let by_thread = schedule::share(subtrees.len(), options, |mut tasks| {
        // Solutions are added one by one, so no run could live to see these wrap.
        let (mut visitor, mut sums) = (subtrees.visitor(tasks.options), [[0_u64; LINES]; LINES]);
        while let Some(number) = tasks.take()? {
            visitor.each_solution(subtree(number), |columns| {
                let weight = if by_class { class_size(columns) } else { 1 };
                for (sums, &row) in sums.iter_mut().zip(&open.rows) {
                    let column = open_column[columns[row as usize] as usize];
                    sums[usize::from(column) % LINES] += weight;
                }
            })?;
        }
        Ok(sums)
    })?;
    let at =
        |row: usize, column: usize| by_thread.iter().map(|it| u128::from(it[row][column])).sum();
    Ok((0..open.len())
        .map(|row| (0..open.len()).map(|column| at(row, column)).collect())
        .collect())
}

/// How many different rotations and reflections a solution has. For n > 1, no reflection of a
/// solution is that solution again.
fn class_size(columns: &[u32]) -> u64 {
    let last = columns.len() as u32 - 1;
    let queens = || (0..).zip(columns.iter().copied());
    let has = |row: u32, column: u32| columns[row as usize] == column;
    if !queens().all(|(row, column)| has(last - row, last - column)) {
        8
    } else if !queens().all(|(row, column)| has(column, last - row)) {
        4
    } else {
        2
    }
}
