//! Finding one solution through the library.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use queens::format::{Base, Format};
use queens::{Board, Diagonal, Error, Finding, Listing, Options, Solution, Square, find_board};

use crate::common;

/// The answer for `board`, checked against the rules and its conditions.
#[track_caller]
fn checked(board: &Board, seed: Option<u64>) -> Option<Solution> {
    let finding = seed.into_iter().fold(Finding::new(board), Finding::seed);
    // A search that has lost its way must fail the test, not hang it.
    let options = Options::new().with_deadline(Instant::now() + Duration::from_secs(300));
    let found = finding.solution(&options).unwrap()?;
    assert_eq!(found.size(), board.size());
    assert!(found.squares().all(|square| board.allows(square)));
    assert!(
        board
            .queens()
            .all(|queen| found.columns()[queen.row as usize] == queen.column)
    );
    Some(Solution::new(found.columns().to_vec()).unwrap())
}

fn some_solution(n: u32) -> Solution {
    checked(&Board::new(n).unwrap(), Some(99)).unwrap()
}

/// A board with the squares blocked for which `is_blocked(row, column)`.
fn blocked(n: u32, mut is_blocked: impl FnMut(u32, u32) -> bool) -> Board {
    let mut board = Board::new(n).unwrap();
    for (row, column) in (0..n * n).map(|index| (index / n, index % n)) {
        if is_blocked(row, column) {
            board.block(Square::new(row, column)).unwrap();
        }
    }
    board
}

#[test]
fn random_boards_agree_with_the_naive_solver() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let board = common::random_board(rng.u32(..=9), &mut rng);
        let seed = rng.bool().then(|| rng.u64(..));
        let is_solvable = !common::naive(&board).is_empty();
        assert_eq!(checked(&board, seed).is_some(), is_solvable, "{board:?}");
    }
}

#[test]
fn every_size_but_two_and_three_has_a_solution() {
    for n in 0..200 {
        let board = Board::new(n).unwrap();
        for seed in [None, Some(0), Some(u64::MAX)] {
            assert_eq!(checked(&board, seed).is_none(), n == 2 || n == 3);
        }
        assert_eq!(queens::find(n).unwrap(), checked(&board, None));
    }
}

#[test]
fn seeds_reach_every_solution_of_a_small_board() {
    let board = Board::new(8).unwrap();
    let found: HashSet<_> = (0..1500).map(|seed| checked(&board, Some(seed))).collect();
    assert_eq!(found.len(), 92);
}

#[test]
fn a_seed_fixes_the_solution_and_another_changes_it() {
    for n in [30, 64, 128, 129, 130, 5000] {
        let mut board = Board::new(n).unwrap();
        board.place(Square::new(3, 4)).unwrap();
        let found: HashSet<_> = (0..10).map(|seed| checked(&board, Some(seed))).collect();
        assert_eq!(found.len(), 10);
        let options = Options::new().with_threads(NonZeroUsize::new(3).unwrap());
        let again = Finding::new(&board).seed(5).solution(&options).unwrap();
        assert_eq!(again, checked(&board, Some(5)));
    }
}

#[test]
fn a_large_board_meets_every_kind_of_condition() {
    let (n, mut rng) = (20_000, fastrand::Rng::with_seed(2));
    let known = some_solution(n);
    let rising: HashSet<_> = known.squares().map(|s| s.row + s.column).collect();
    for open_rows in [10, 64, 128, 200, 2000, 19_000] {
        let mut board = Board::new(n).unwrap();
        let mut given: Vec<_> = known.squares().collect();
        rng.shuffle(&mut given);
        given[open_rows..]
            .iter()
            .for_each(|&queen| board.place(queen).unwrap());
        for _ in 0..1000 {
            let square = Square::new(rng.u32(..n), rng.u32(..n));
            if !rising.contains(&(square.row + square.column)) {
                board.block(square).unwrap();
                board
                    .forbid(Diagonal::Rising(square.row + square.column))
                    .unwrap();
            }
        }
        assert!(checked(&board, None).is_some());
    }
}

#[test]
fn a_few_tight_rows_do_not_stop_a_large_board() {
    let n = 20_000;
    let mut board = Board::new(n).unwrap();
    for queen in some_solution(n).squares().step_by(7000) {
        for column in (0..n).filter(|&column| column != queen.column) {
            board.block(Square::new(queen.row, column)).unwrap();
        }
    }
    assert!(checked(&board, None).is_some());
}

#[test]
fn tight_boards_are_solved() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (n, room) in [(50, 7), (64, 9), (80, 4), (100, 10), (150, 4), (300, 15)] {
        let known = some_solution(n);
        let board = blocked(n, |r, c| {
            known.columns()[r as usize] != c && rng.u32(..n) >= room
        });
        assert!(checked(&board, None).is_some());
    }
}

#[test]
fn impossible_boards_are_proved_so() {
    let kinds: [fn(u32, u32) -> bool; 6] = [
        |row, _| row == 33,
        |_, column| column == 33,
        |row, column| (row == 5 || row == 39) && column != 7,
        // Three rows that are confined to a 3 x 3 board.
        |row, column| (20..23).contains(&row) && !(10..13).contains(&column),
        // 21 rows that are confined to 20 columns.
        |row, column| row <= 20 && column >= 20,
        // One colour has too few diagonals.
        |row, column| (row + column) % 2 == 1,
    ];
    for n in [40, 64, 100, 129] {
        for (index, kind) in kinds.iter().enumerate() {
            assert_eq!(checked(&blocked(n, kind), None), None, "{n}, {index}");
        }
    }
    for kind in &kinds[..3] {
        assert_eq!(checked(&blocked(1000, kind), Some(1)), None);
    }
}

#[test]
fn forbidden_diagonals_can_make_a_large_board_impossible() {
    let mut board = Board::new(100_000).unwrap();
    (0..100_000).for_each(|half| board.forbid(Diagonal::Falling(2 * half)).unwrap());
    assert_eq!(checked(&board, None), None);
}

#[test]
fn attacking_queens_mean_no_solution_at_any_size() {
    let mut board = Board::new(Board::MAX_SIZE).unwrap();
    board.place(Square::new(0, 0)).unwrap();
    let refusal = find_board(&board, &Options::new()).unwrap_err();
    assert!(matches!(
        refusal,
        Error::TooLarge {
            limit: 100_000_000,
            ..
        }
    ));
    board.place(Square::new(9, 9)).unwrap();
    assert_eq!(checked(&board, None), None);
}

#[test]
fn a_search_that_is_stopped_writes_nothing() {
    let mut rng = fastrand::Rng::with_seed(4);
    // With about seven free squares to a row, neither answer is in reach.
    let hard = blocked(200, |r, c| (7 * r + c) % 200 >= 3 && rng.u32(..200) >= 4);
    let huge = Board::new(30_000_000).unwrap();
    for board in [hard, huge] {
        let options = Options::new().with_deadline(Instant::now() + Duration::from_millis(50));
        let mut out = Vec::new();
        let result =
            Finding::new(&board)
                .seed(1)
                .write(&mut out, Format::Json, Base::One, &options);
        assert!(matches!(result, Err(Error::Stopped)), "{result:?}");
        assert_eq!(out, b"");
    }
    let cancelled = Options::new().with_stop(|| true);
    assert!(matches!(
        find_board(&Board::new(8).unwrap(), &cancelled),
        Err(Error::Stopped)
    ));
}

#[test]
fn the_only_solution_is_written_as_a_listing_writes_it() {
    let mut one = Board::new(6).unwrap();
    one.place(Square::new(0, 1)).unwrap();
    let [zero, three] = [0, 3].map(|n| Board::new(n).unwrap());
    let formats = [
        Format::Columns,
        Format::Board,
        Format::Json,
        Format::JsonBoards,
        Format::Svg,
    ];
    for board in [zero, three, one] {
        for (format, base) in formats
            .iter()
            .flat_map(|&f| [(f, Base::Zero), (f, Base::One)])
        {
            let (mut found, mut listed, options) = (Vec::new(), Vec::new(), Options::new());
            Finding::new(&board)
                .write(&mut found, format, base, &options)
                .unwrap();
            Listing::new(&board)
                .write(&mut listed, format, base, &options)
                .unwrap();
            assert_eq!(String::from_utf8(found), String::from_utf8(listed));
        }
    }
}
