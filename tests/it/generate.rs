//! Generated boards have what was asked, by the naive solver's judgement.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use queens::{Board, Error, Generation, Options, Solvability};

use crate::common::naive;

/// Options that stop after a fixed amount of work, so that no test depends on the clock.
fn brief() -> Options {
    let polls = AtomicU32::new(0);
    Options::new().with_stop(move || polls.fetch_add(1, Ordering::Relaxed) > 4000)
}

fn amounts(board: &Board) -> [u32; 3] {
    [
        board.queens().len(),
        board.blocked().len(),
        board.forbidden().len(),
    ]
    .map(|it| it as u32)
}

#[test]
fn a_board_has_the_conditions_and_the_solutions_that_were_asked() {
    let (mut rng, mut made) = (fastrand::Rng::with_seed(4), [0; 4]);
    for round in 0..1200 {
        let n = rng.u32(..=8);
        let wanted = [n, n * n, 3 * n].map(|most| rng.u32(..=most) * rng.u32(..2) / rng.u32(1..3));
        let ([queens, blocks, diagonals], solutions) = (wanted, Solvability::ALL[round % 4]);
        let generation = Generation::new(n).seed(rng.u64(..)).solutions(solutions);
        let generation = generation
            .queens(queens)
            .blocks(blocks)
            .diagonals(diagonals);
        let board = match generation.board(&brief()) {
            Err(Error::Impossible { .. }) => continue,
            Err(Error::Stopped) if round % 4 >= 2 => continue,
            board => board.unwrap(),
        };
        made[round % 4] += 1;
        assert_eq!((board.size(), amounts(&board)), (n, wanted));
        assert!(board.attacking_pair().is_none() && board.queens().all(|it| board.allows(it)));
        let allowed = [0..=usize::MAX, 1..=usize::MAX, 1..=1, 0..=0];
        assert!(
            allowed[round % 4].contains(&naive(&board).len()),
            "{solutions}\n{board}"
        );
    }
    assert!(made.iter().all(|&boards| boards > 100), "{made:?}");
}

#[test]
fn no_queen_of_a_puzzle_can_be_spared() {
    for (solutions, count) in [(Solvability::One, 1), (Solvability::None, 0)] {
        for n in (4..=12).chain([20, 70]) {
            let solve = |board: &Board| match n {
                ..=9 => naive(board).len(),
                _ => queens::Listing::new(board)
                    .limit(2)
                    .solutions(&Options::new())
                    .unwrap()
                    .count(),
            };
            let generation = Generation::new(n).seed(n.into()).solutions(solutions);
            for board in generation
                .boards(&Options::new())
                .take(if n < 70 { 4 } else { 1 })
            {
                let board = board.unwrap();
                assert_eq!((solve(&board), board.attacking_pair()), (count, None));
                for queen in board.queens() {
                    let mut spared = board.clone();
                    spared.remove_queen(queen);
                    assert!(solve(&spared) > count, "{queen} of\n{board}");
                }
            }
        }
    }
}

/// Plain draws would hardly ever meet these.
#[test]
fn rare_boards_are_found() {
    let of = |n, solutions| Generation::new(n).seed(1).solutions(solutions);
    for (generation, count) in [
        (of(10, Solvability::One).blocks(36), 1),
        (of(10, Solvability::None).blocks(10), 0),
        (of(10, Solvability::None).diagonals(5), 0),
        (of(6, Solvability::One).blocks(3), 1),
    ] {
        let board = generation.board(&Options::new()).unwrap();
        assert_eq!(naive(&board).len(), count, "{board}");
    }
    let large = of(300, Solvability::None)
        .blocks(300)
        .board(&Options::new());
    assert_eq!(
        queens::find_board(&large.unwrap(), &Options::new()).unwrap(),
        None
    );
}

/// The squares that a queen may stand on and those that have one, in the least of the eight images.
fn class(board: &Board) -> Vec<(bool, bool)> {
    let n = board.size();
    let image = |way: u32| {
        let cell = |at: u32| {
            let flipped = |line: u32, bit: u32| if way & bit == 0 { line } else { n - 1 - line };
            let (a, b) = (flipped(at / n, 1), flipped(at % n, 2));
            let square = if way < 4 { (a, b) } else { (b, a) }.into();
            (board.allows(square), board.queens().any(|it| it == square))
        };
        Vec::from_iter((0..n * n).map(cell))
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn boards_never_repeat_and_end_only_when_there_is_no_other() {
    let with = |n, solutions| Generation::new(n).solutions(solutions);
    let cases = [
        (Generation::new(4), 8),
        (Generation::new(6), 24),
        (with(10, Solvability::One).queens(2), 48),
        // Each is a whole solution.
        (with(8, Solvability::Some).queens(8), 92),
        (with(5, Solvability::Any).queens(2), 140),
        (with(3, Solvability::Any).queens(1).blocks(1), 9 * 8),
        (with(5, Solvability::Any).diagonals(1), 18),
        // The eight squares that are in no solution.
        (with(4, Solvability::None), 8),
    ];
    for ((generation, count), seed) in cases.iter().flat_map(|it| [(it, 1), (it, 5)]) {
        let all = |unique| {
            let boards = generation
                .clone()
                .seed(seed)
                .unique(unique)
                .boards(&Options::new());
            Vec::from_iter(boards.map(Result::unwrap))
        };
        let (boards, unique) = (all(false), all(true));
        assert_eq!(
            (boards.len(), HashSet::<&Board>::from_iter(&boards).len()),
            (*count, *count),
            "{generation:?}"
        );
        let classes = HashSet::<_>::from_iter(boards.iter().map(class));
        assert_eq!(HashSet::from_iter(unique.iter().map(class)), classes);
        assert_eq!(unique.len(), classes.len(), "{generation:?}");
    }
}

/// Every set of queens that only one solution holds, and that has no smaller such set within it.
#[test]
fn the_puzzles_are_just_those_of_the_definition() {
    for n in [5, 7] {
        let solutions = Vec::from_iter(queens::solutions(n).unwrap().map(Result::unwrap));
        let mut expected = 0;
        for solution in &solutions {
            let agrees = |other: &queens::Solution, rows: u32| {
                (0..n as usize).all(|row| rows >> row & 1 == 0 || other[row] == solution[row])
            };
            let is_enough = |rows| solutions.iter().filter(|it| agrees(it, rows)).count() == 1;
            let is_minimal =
                |rows: u32| (0..n).all(|row| rows >> row & 1 == 0 || !is_enough(rows ^ 1 << row));
            expected += (0..1 << n)
                .filter(|&rows| is_enough(rows) && is_minimal(rows))
                .count();
        }
        let puzzles = Generation::new(n).boards(&Options::new());
        assert_eq!(puzzles.map(Result::unwrap).count(), expected);
    }
}

#[test]
fn an_error_is_the_last_item() {
    let mut boards = Generation::new(2).seed(0).boards(&Options::new());
    assert!(matches!(boards.next(), Some(Err(Error::Impossible { .. }))));
    assert!(boards.next().is_none());
}

/// Users keep seeds in their scripts, so these must hold on every machine and in every release.
#[test]
fn a_seed_keeps_its_boards() {
    let of = |n, solutions| Generation::new(n).seed(2024).solutions(solutions);
    let generations = [
        of(12, Solvability::One),
        of(100, Solvability::None),
        of(30, Solvability::Any).queens(9).blocks(99).diagonals(9),
        of(30, Solvability::Some).queens(9).blocks(99).diagonals(9),
        of(10, Solvability::One).blocks(40),
        of(10, Solvability::None).blocks(10),
        of(6, Solvability::One).blocks(3),
    ];
    let checksums = generations.map(|generation| {
        let boards = generation.boards(&Options::new()).take(2);
        crc32fast::hash(String::from_iter(boards.map(|it| it.unwrap().to_string())).as_bytes())
    });
    let released = [
        1430158001, 4180489122, 1988866566, 1867515723, 1227665354, 2721992688, 860926175,
    ];
    assert_eq!(checksums, released);
}

#[cfg(feature = "cli")]
mod command {
    use crate::common::run;

    #[test]
    fn a_fresh_seed_is_named_and_gives_the_same_boards_again() {
        let fresh = run("generate 9 --boards 3", "");
        let seed = fresh
            .err
            .strip_prefix("queens: made with ")
            .unwrap()
            .to_owned();
        let boards = fresh.ok();
        let again = run(
            &format!("generate 9 --boards 3 --threads 1 --kernel portable {seed}"),
            "",
        );
        assert_eq!((again.err.as_str(), &again.out), ("", &boards));
        assert_eq!(run("count --board -", &boards).ok(), "1\n1\n1\n");
        assert_ne!(run("generate 9 --boards 3", "").ok(), boards);
    }

    #[test]
    fn forbidden_diagonals_are_written_as_json() {
        let boards = run(
            "generate 9 --diagonals 9 --solutions none --boards 2 --seed 1",
            "",
        )
        .ok();
        assert!(boards.starts_with("{\"n\":9"));
        assert_eq!(run("count --board -", &boards).ok(), "0\n0\n");
    }

    #[test]
    fn an_impossible_request_is_refused_with_the_reason() {
        for (args, cause) in [
            ("2 --solutions one", "n = 2 has no solution"),
            ("8 --queens 9", "9 queens cannot stand in 8 rows"),
            (
                "3 --queens 3",
                "any 3 queens on a 3 x 3 board attack each other",
            ),
            (
                "4 --blocks 13 --solutions some",
                "room for 12 blocked squares beside a solution, not 13",
            ),
            (
                "4 --queens 1 --diagonals 13",
                "room for 12 forbidden diagonals beside 1 queen, not 13",
            ),
            ("8 --queens 8 --solutions none", "is itself a solution"),
            ("8 --blocks 0 --solutions none", "n = 8 has a solution"),
            ("8 --queens 0 --solutions one", "more than one solution"),
            ("8 --queens 1 --solutions one", "has no solution or several"),
            (
                "1001",
                "limit of 1000 for a board with no spare queen; give a number",
            ),
            ("1000001 --queens 1", "past the limit of 1000000"),
            ("4000 --blocks 10000001", "past the limit of 10000000"),
            ("100 --blocks 5000 --boards 2001", "ask for fewer --boards"),
            ("8 --boards 0", "from 1 to 100000"),
            ("8 --queens -1", "a whole number"),
            // These would search for half a minute if the format were not checked first.
            (
                "30 --blocks 5 --solutions one --format pairs",
                "cannot hold blocked squares",
            ),
            (
                "30 --queens 5 --solutions one --boards 2 --format clingo",
                "several boards",
            ),
            (
                "30 --queens 5 --solutions one --boards 1001 --format svg",
                "limit of 1000",
            ),
        ] {
            run(&format!("generate {args}"), "").refused(cause);
        }
    }

    #[test]
    fn a_request_that_is_not_met_in_time_is_no_answer() {
        let late = run(
            "generate 30 --queens 5 --solutions one --seed 1 --timeout 0.05",
            "",
        );
        assert_eq!((late.code, late.out.as_str()), (Some(3), ""));
        assert!(late.err.contains("the time ran out"), "{late:?}");
    }
}
