//! How many candidates a method has, worked out without running it.

use std::fmt::{self, Display, Formatter};

use super::Method;
use crate::board::Board;
use crate::random::Random;
use crate::square::Square;

/// What is run follows from this, not from the clock, so every machine runs the same methods.
pub(super) const MAX_CANDIDATES: u32 = 100_000_000;

/// Enough random descents to give the size of a backtracking search to two digits.
const PROBES: u32 = 50_000;

/// A number of candidates. It is displayed with no more digits than are known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Amount {
    Exact(u128),
    /// An estimate, or a number past 2^128.
    About(f64),
}

impl Amount {
    pub(super) fn of(method: Method, board: &Board) -> Self {
        let n = board.size();
        match method {
            Method::Cells => product((0..n).map(|i| (n * n - i, i + 1))),
            Method::Assignments => product((0..n).map(|_| (n, 1))),
            Method::Permutations => product((1..=n).map(|i| (i, 1))),
            Method::Backtracking => Self::About(estimate_tries(board)),
        }
    }

    /// Whether a method with this many candidates is run, to measure it.
    pub(super) fn is_within_reach(self) -> bool {
        self.value() <= MAX_CANDIDATES.into()
    }

    pub(super) fn value(self) -> f64 {
        match self {
            Self::Exact(number) => number as f64,
            Self::About(number) => number,
        }
    }
}

impl Display for Amount {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(number) => f.write_str(&grouped(*number)),
            Self::About(number) => write!(f, "about {number:.1e}"),
        }
    }
}

/// `number` with a comma between the thousands.
pub(super) fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// The product of fractions whose every leading part multiplies to a whole number.
fn product(fractions: impl Iterator<Item = (u32, u32)>) -> Amount {
    fractions.fold(Amount::Exact(1), |so_far, (above, below)| {
        let exact = match so_far {
            Amount::Exact(number) => number.checked_mul(above.into()),
            Amount::About(_) => None,
        };
        let about = so_far.value() * f64::from(above) / f64::from(below);
        exact.map_or(Amount::About(about), |number| {
            Amount::Exact(number / u128::from(below))
        })
    })
}

/// The squares that backtracking tries, for which there is no formula, by Knuth's estimator: walk
/// down the tree at random, and suppose that each node has as many children as the one passed.
/// The seed is fixed, so the estimate is the same on every run.
fn estimate_tries(board: &Board) -> f64 {
    if board.is_contradictory() {
        return 0.0;
    }
    let n = board.size();
    let rows: Vec<_> = (0..n).map(|row| free_squares(board, row)).collect();
    let mut random = Random::new(0);
    let nodes: f64 = (0..PROBES).map(|_| probe(&rows, &mut random)).sum();
    f64::from(n) * nodes / f64::from(PROBES)
}

/// A bit for each square of `row` that the conditions leave free, or `None` if its queen is given.
fn free_squares(board: &Board, row: u32) -> Option<u64> {
    let is_free = |&column: &u32| {
        let square = Square::new(row, column);
        board.allows(square) && !board.queens().any(|queen| queen.attacks(square))
    };
    let is_open = board.queens().all(|queen| queen.row != row);
    is_open.then(|| {
        (0..board.size())
            .filter(is_free)
            .map(|column| 1 << column)
            .sum()
    })
}

/// One walk's guess at the number of nodes that have a row left to fill.
fn probe(rows: &[Option<u64>], random: &mut Random) -> f64 {
    let (mut columns, mut rising, mut falling) = (0_u64, 0_u64, 0_u64);
    let (mut at_this_depth, mut nodes) = (1.0, 0.0);
    for row in rows {
        let Some(squares) = row else {
            (rising, falling) = (rising >> 1, falling << 1);
            continue;
        };
        nodes += at_this_depth;
        let mut free = !(columns | rising | falling) & squares;
        if free == 0 {
            break;
        }
        at_this_depth *= f64::from(free.count_ones());
        for _ in 0..random.below(free.count_ones().into()) {
            free &= free - 1;
        }
        let queen = 1 << free.trailing_zeros();
        (columns, rising, falling) = (
            columns | queen,
            (rising | queen) >> 1,
            (falling | queen) << 1,
        );
    }
    nodes
}

#[cfg(test)]
mod tests {
    use super::super::figures::Figures;
    use super::*;
    use crate::options::Options;

    fn empty(n: u32) -> Board {
        Board::new(n).unwrap()
    }

    fn examined(method: Method, board: &Board) -> u64 {
        Figures::measure(method, board, &Options::new())
            .unwrap()
            .candidates
    }

    #[test]
    fn the_formulas_give_what_the_methods_examine() {
        for method in [Method::Cells, Method::Assignments, Method::Permutations] {
            for n in 0..=5 {
                assert_eq!(
                    Amount::of(method, &empty(n)),
                    Amount::Exact(examined(method, &empty(n)).into())
                );
            }
        }
    }

    #[test]
    fn the_estimate_is_within_two_per_cent() {
        let mut with_conditions = empty(11);
        with_conditions.place(Square::new(4, 2)).unwrap();
        with_conditions.block(Square::new(0, 0)).unwrap();
        for board in (0..=11).map(empty).chain([with_conditions]) {
            let exact = examined(Method::Backtracking, &board) as f64;
            assert!(
                (estimate_tries(&board) - exact).abs() <= 0.02 * exact,
                "{board:?}"
            );
        }
    }

    #[test]
    fn numbers_past_128_bits_are_rounded_not_wrapped() {
        let at_32 = |method| Amount::of(method, &empty(32)).to_string();
        assert_eq!(at_32(Method::Cells), "about 5.0e60");
        assert_eq!(at_32(Method::Assignments), "about 1.5e48");
        assert_eq!(
            at_32(Method::Permutations),
            "263,130,836,933,693,530,167,218,012,160,000,000"
        );
    }
}
