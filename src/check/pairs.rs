//! The number of attacking pairs, which is what a local search tries to bring down to 0.

use crate::error::Error;
use crate::memory;
use crate::square::Square;

/// The number of pairs of `queens` that share a row, a column or a diagonal, whether or not another
/// queen stands between them.
///
/// ```
/// let columns = [1, 1, 1, 1, 1];
/// assert_eq!(queens::attacking_pairs((0..).zip(columns).map(Into::into))?, 10);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn attacking_pairs(queens: impl IntoIterator<Item = Square>) -> Result<u64, Error> {
    let mut squares = Vec::new();
    for queen in queens {
        memory::reserve(&mut squares, 1)?;
        squares.push((i64::from(queen.row), i64::from(queen.column)));
    }
    let mut sharing = |line: fn(&(i64, i64)) -> (i64, i64)| {
        squares.sort_unstable_by_key(line);
        let groups = squares.chunk_by(|a, b| line(a) == line(b));
        groups
            .map(|it| it.len() as u64 * (it.len() as u64 - 1) / 2)
            .sum::<u64>()
    };
    let on_lines = sharing(|it| (it.0, 0))
        + sharing(|it| (it.1, 0))
        + sharing(|it| (it.0 + it.1, 0))
        + sharing(|it| (it.0 - it.1, 0));
    // Two queens on one square share all four lines, but are one pair.
    Ok(on_lines - 3 * sharing(|it| *it))
}
