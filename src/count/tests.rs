//! Every scheme, on its engines, against published counts and one plain search.

use super::plain::{Helpers, Plain};
use super::*;
use crate::published;
use crate::schedule::Work;
use crate::scheme::Scheme;
use crate::simd::Kernel;
use crate::square::Square;
use crate::units::Units;

/// The units of `board` in each scheme that takes it.
fn all_units(board: &Board) -> impl Iterator<Item = (Scheme, Units)> {
    let units = |&scheme| Some((scheme, Units::new(scheme, board).ok()?));
    Scheme::ALL.iter().filter_map(units)
}

#[test]
fn every_kernel_gives_the_published_counts() {
    for n in 0..=16 {
        let board = Board::new(n).unwrap();
        let quick = all_units(&board).filter(|&(scheme, _)| n < 12 || scheme != Scheme::RowPrefix1);
        for (scheme, units) in quick {
            for (kernel, threads) in Kernel::available().into_iter().zip([1, 7, 3, 2, 1]) {
                let options = Options::new().with_threads(threads.try_into().unwrap());
                let total = schedule::sum(&units, units.len(), &options.with_kernel(kernel));
                let known = published::ALL[n as usize];
                assert_eq!(total.unwrap(), known, "n = {n}, {scheme}, {kernel}");
            }
        }
    }
}

#[test]
fn all_schemes_and_their_audits_agree_with_one_plain_search() {
    let mut rng = fastrand::Rng::with_seed(4);
    let options = Options::new();
    let (mut solutions, mut seen) = (0, Vec::new());
    let conditioned = (0..=12).chain([20, 31, 32, 33, 40]).map(|n| {
        let mut board = Board::random(n, 0, 0.1, &mut rng);
        if let Some(solution) = crate::find::find_board(&board, &options).unwrap() {
            let given = n.saturating_sub(12) + rng.u32(..2);
            let queens = solution.squares().take(given as usize);
            queens.for_each(|queen: Square| board.place(queen).unwrap());
        }
        board
    });
    for board in conditioned.chain((0..=12).map(|n| Board::new(n).unwrap())) {
        let plain = Plain::new(&Problem::new(&board).unwrap().unwrap().open);
        let expected = plain.count_upwards(plain.after(&[]), &options);
        let expected = expected.unwrap();
        for (scheme, units) in all_units(&board) {
            let (mut fast, mut audit) = (units.engine(&options), audit_engine(&units, &options));
            let subtotals = (0..units.len()).map(|unit| {
                let subtotal = fast.subtotal(unit).unwrap();
                assert_eq!(subtotal, audit.subtotal(unit).unwrap());
                subtotal
            });
            assert_eq!(subtotals.sum::<u128>(), expected, "{scheme}, {board:?}");
            seen.push(scheme);
        }
        solutions += expected;
    }
    assert!(solutions > 1000 && Scheme::ALL.iter().all(|scheme| seen.contains(scheme)));
}

/// A square either holds a queen or does not.
#[test]
fn the_product_shares_the_total_between_a_given_queen_and_a_blocked_square() {
    let mut rng = fastrand::Rng::with_seed(9);
    for kernel in Kernel::available() {
        for n in [13, 14] {
            let square = Square::new(rng.u32(..n), rng.u32(..n));
            let [mut with, mut without] = [(); 2].map(|()| Board::new(n).unwrap());
            with.place(square).unwrap();
            without.block(square).unwrap();
            let counts = [with, without].map(|board| {
                let units = Units::new(Scheme::ColourPairs1, &board).unwrap();
                schedule::sum(&units, units.len(), &Options::new().with_kernel(kernel)).unwrap()
            });
            let known = published::ALL[n as usize];
            assert_eq!(counts[0] + counts[1], known, "{square} on {kernel}");
        }
    }
}

/// Parts that start at one moment on different machines see no sibling's file, and must still
/// choose alike. The shares of blocked squares lie on both sides of the change.
#[test]
fn the_choice_of_scheme_is_pinned() {
    let choices = |n: u32| -> String {
        let mut random = crate::random::Random::new(n.into());
        let choice = |percent: u64| {
            let mut board = Board::new(n).unwrap();
            for square in (0..n * n).filter(|_| random.below(100) < percent) {
                board.block(Square::new(square / n, square % n)).unwrap();
            }
            &quickest_scheme(&board).unwrap().name()[..1]
        };
        (5..90).step_by(6).map(choice).collect()
    };
    assert_eq!(
        [16, 24, 32].map(choices),
        ["crrrrrrrrrrrrrr", "cccccrrrrrrrrrr", "cccccccrrrrrrrr"]
    );
}

/// These boards are large and roomy enough for the exact search and the vector search to be called.
#[test]
fn the_plain_search_counts_alike_with_its_helpers_and_without() {
    let mut rng = fastrand::Rng::with_seed(22);
    let mut boards = Vec::from_iter(
        [(12, 0.05), (14, 0.3), (16, 0.4)]
            .map(|(n, blocked)| Board::random(n, 0, blocked, &mut rng)),
    );
    // The first rows of the first solution leave much room, but few ways to use it.
    let mut greedy = Board::new(26).unwrap();
    for (row, column) in (0..).zip([0, 2, 4, 1, 3, 8, 10]) {
        greedy.place(Square::new(row, column)).unwrap();
    }
    boards.push(greedy);
    for board in boards {
        let plain = Plain::new(&Problem::new(&board).unwrap().unwrap().open);
        let units = Units::new(Scheme::ColourPairs1, &board).unwrap();
        let expected = schedule::sum(&units, units.len(), &Options::new()).unwrap();
        assert!(expected > 0);
        for kernel in Kernel::available() {
            let options = &Options::new().with_kernel(kernel);
            let count = plain.count(plain.after(&[]), &mut Helpers::new(options), options);
            assert_eq!(count.unwrap(), expected, "{kernel}, {board:?}");
        }
    }
}

/// Any search through these would take years.
#[test]
fn a_large_board_without_a_solution_is_not_searched() {
    let mut board = Board::new(32).unwrap();
    (0..32).for_each(|row| board.block(Square::new(row, 5)).unwrap());
    assert_eq!(count_board(&board, &Options::new()).unwrap(), 0);
}
