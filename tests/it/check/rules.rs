//! The verifier, against the rules by their definition and against what the writers write.

use queens::format::{Base, Format};
use queens::{AnswerValue, Board, Check, Error, FaultKind, Listing, Options, Square, Verdict};

use crate::common;

const FORMATS: [Format; 4] = [
    Format::Columns,
    Format::Board,
    Format::Json,
    Format::JsonBoards,
];

fn try_check(check: &Check, text: impl AsRef<[u8]>) -> Result<(Verdict, Vec<FaultKind>), Error> {
    let mut kinds = Vec::new();
    let verdict = check.run(text.as_ref(), &Options::new(), |fault| {
        kinds.push(fault.kind());
        Ok(())
    })?;
    assert_eq!(verdict.faults(), kinds.len() as u64);
    assert_eq!(verdict.is_right(), kinds.is_empty());
    Ok((verdict, kinds))
}

#[track_caller]
fn faults(check: &Check, text: &str) -> Vec<FaultKind> {
    match try_check(check, text) {
        Ok((_, kinds)) => kinds,
        Err(error) => panic!("{error} in {text:?}"),
    }
}

fn sized(n: u32) -> Check {
    Check::new().boards([Board::new(n).unwrap()])
}

fn as_lines(solutions: &[Vec<u32>]) -> String {
    let line = |columns: &Vec<u32>| {
        columns
            .iter()
            .map(|c| format!("{} ", c + 1))
            .collect::<String>()
    };
    solutions
        .iter()
        .map(|columns| line(columns) + "\n")
        .collect()
}

fn written(listing: &Listing, format: Format, base: Base) -> String {
    let mut text = Vec::new();
    listing
        .write(&mut text, format, base, &Options::new())
        .unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn of_all_assignments_just_the_solutions_pass() {
    for n in 1..=5u32 {
        let solutions = common::naive(&Board::new(n).unwrap());
        for code in 0..n.pow(n) {
            let columns: Vec<_> = (0..n).map(|row| code / n.pow(row) % n).collect();
            let found = faults(&sized(n), &as_lines(std::slice::from_ref(&columns)));
            assert_eq!(
                found.is_empty(),
                solutions.contains(&columns),
                "{columns:?}"
            );
            for kind in found {
                let FaultKind::Attack(a, b) = kind else {
                    panic!("{kind:?}")
                };
                assert!(
                    a.row < b.row && [a, b].iter().all(|s| columns[s.row as usize] == s.column)
                );
                assert!([0, b.row - a.row].contains(&a.column.abs_diff(b.column)));
            }
        }
    }
}

#[test]
fn what_is_written_for_any_board_passes_in_every_format() {
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..150 {
        let n = rng.u32(..9);
        let is_empty = round % 3 == 0;
        let board = if is_empty {
            Board::new(n).unwrap()
        } else {
            common::random_board(n, &mut rng)
        };
        let (unique, any_order) = (is_empty && rng.bool(), rng.bool());
        let (skip, limit) = (rng.u128(..3) * rng.u128(..3), rng.u128(..30));
        let base = if rng.bool() { Base::Zero } else { Base::One };
        let listing = Listing::new(&board).unique(unique).skip(skip).limit(limit);
        let check = Check::new().boards([board.clone()]).base(base).all(true);
        let check = check
            .any_order(any_order)
            .unique(unique)
            .skip(skip)
            .limit(limit);
        for format in FORMATS {
            let text = written(&listing, format, base);
            let expected = if text.is_empty() {
                &[FaultKind::NoAnswer][..]
            } else {
                &[]
            };
            assert_eq!(faults(&check, &text), expected, "{check:?} on {text:?}");
        }
    }
}

#[test]
fn conditions_pass_just_the_solutions_that_meet_them() {
    let mut rng = fastrand::Rng::with_seed(4);
    let all = common::naive(&Board::new(7).unwrap());
    for _ in 0..40 {
        let board = common::random_board(7, &mut rng);
        let (right, check) = (common::naive(&board), Check::new().boards([board]));
        for columns in &all {
            let found = faults(&check, &as_lines(std::slice::from_ref(columns)));
            assert_eq!(found.is_empty(), right.contains(columns));
        }
        assert_eq!(faults(&check, "NONE").is_empty(), right.is_empty());
        let check = check.total(true);
        assert_eq!(faults(&check, &right.len().to_string()), []);
        assert_eq!(
            faults(&check, &(right.len() + 1).to_string()),
            [FaultKind::WrongTotal]
        );
    }
}

#[test]
fn each_way_to_spoil_a_listing_is_named() {
    use FaultKind::{Misplaced, Missing, Repeated, Surplus};
    let mut rng = fastrand::Rng::with_seed(5);
    let all = common::naive(&Board::new(7).unwrap());
    let (ordered, loose) = (sized(7).all(true), sized(7).all(true).any_order(true));
    for _ in 0..100 {
        let late = rng.usize(1..all.len());
        let early = rng.usize(..late);
        let spoilt = |spoil: &dyn Fn(&mut Vec<Vec<u32>>)| {
            let mut solutions = all.clone();
            spoil(&mut solutions);
            [&ordered, &loose].map(|check| faults(check, &as_lines(&solutions)))
        };
        assert_eq!(spoilt(&|s| drop(s.remove(late))), [[Missing]; 2]);
        assert_eq!(
            spoilt(&|s| s.insert(late + 1, all[early].clone())),
            [[Repeated]; 2]
        );
        assert_eq!(spoilt(&|s| s.swap(early, late)), [vec![Misplaced], vec![]]);
        for check in [&ordered, &loose] {
            assert_eq!(
                faults(&check.clone().limit(late as u128), &as_lines(&all)),
                [Surplus]
            );
            assert_eq!(
                faults(&check.clone().skip(late as u128), &as_lines(&all)),
                [Surplus]
            );
            assert_eq!(
                faults(&check.clone().unique(true), &as_lines(&all))[..1],
                [Surplus]
            );
        }
    }
}

#[test]
fn just_the_repeats_are_faults_in_any_order() {
    let (mut rng, all) = (
        fastrand::Rng::with_seed(7),
        common::naive(&Board::new(7).unwrap()),
    );
    for _ in 0..100 {
        let mut picked =
            Vec::from_iter((0..rng.usize(1..60)).map(|_| rng.choice(&all).unwrap().clone()));
        let sorted = rng.usize(..=picked.len());
        picked[..sorted].sort();
        let different = std::collections::BTreeSet::from_iter(&picked).len();
        let text = as_lines(&picked);
        assert_eq!(
            faults(&Check::new(), &text),
            vec![FaultKind::Repeated; picked.len() - different]
        );
        let (verdict, _) = try_check(&Check::new().repeats(true), &text).unwrap();
        assert_eq!(
            (verdict.is_right(), verdict.shown()),
            (true, Some((different as u64, 40)))
        );
    }
}

#[test]
fn attacking_pairs_are_counted_by_their_definition() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..300 {
        let n = rng.u32(4..40);
        let queens = Vec::from_iter((0..n).map(|_| Square::new(rng.u32(..n), rng.u32(..n))));
        let attacks = |a: &Square, b: &Square| {
            let (rows, columns) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
            rows == 0 || columns == 0 || rows == columns
        };
        let with_earlier =
            |(at, queen)| queens[..at].iter().filter(|it| attacks(it, queen)).count() as u64;
        let pairs: u64 = queens.iter().enumerate().map(with_earlier).sum();
        assert_eq!(queens::attacking_pairs(queens.clone()).unwrap(), pairs);
        let verdict =
            Check::new().run_values([AnswerValue::Grid(n, queens)], &Options::new(), |_| Ok(()));
        assert_eq!(verdict.unwrap().attacking_pairs().unwrap_or(0), pairs);
    }
}

#[test]
fn an_endless_wrong_answer_can_be_stopped_early() {
    use std::io::Read;
    for (start, again) in [
        ("", "2 4 1 3\n"),
        ("[", "1,\n"),
        ("[", "(1, 2),\n"),
        ("[", "\"....\",\n"),
    ] {
        let rest = std::iter::repeat_n(again.as_bytes(), 100_000)
            .collect::<Vec<_>>()
            .concat();
        let mut unread = &rest[..];
        let verdict = sized(4).stop_early(true).run(
            start.as_bytes().chain(&mut unread),
            &Options::new(),
            |_| Ok(()),
        );
        let verdict = verdict.unwrap();
        assert!(
            !verdict.is_right() && verdict.notes().last().unwrap().contains("was not read"),
            "{again}"
        );
        assert!(!unread.is_empty(), "{again}");
    }
}

#[test]
fn a_large_solution_is_judged_whole() {
    let n = 70_000;
    let solution = queens::find_board(&Board::new(n).unwrap(), &Options::new()).unwrap();
    let mut columns = solution.unwrap().columns().to_vec();
    assert_eq!(faults(&Check::new(), &as_lines(&[columns.clone()])), []);
    columns[n as usize - 1] = columns[0];
    let attack = FaultKind::Attack(Square::new(0, columns[0]), Square::new(n - 1, columns[0]));
    assert!(faults(&Check::new(), &as_lines(&[columns])).contains(&attack));
}

#[test]
fn a_deadline_stops_a_check() {
    let options = Options::new().with_deadline(std::time::Instant::now());
    let text = "2 4 1 3\n".repeat(10_000);
    let stopped = Check::new().run(text.as_bytes(), &options, |_| Ok(()));
    assert!(matches!(stopped, Err(Error::Stopped)));
}

#[test]
fn no_text_makes_a_check_panic_and_a_cut_one_never_passes() {
    let mut rng = fastrand::Rng::with_seed(6);
    let board = Board::new(4).unwrap();
    let mut samples = FORMATS
        .map(|it| written(&Listing::new(&board), it, Base::One))
        .to_vec();
    for text in &samples {
        for end in 0..text.trim_end().len() {
            let checked = try_check(&sized(4).all(true), &text[..end]);
            assert!(
                !checked.is_ok_and(|(verdict, _)| verdict.is_right()),
                "{end} of {text}"
            );
        }
    }
    samples.extend(
        [
            "4\n1 2\n2 4\n3 1\n4 3\n",
            "0 1 0\n1 0 0\n0 0 1\n2\n",
            "NONE\n---\n1\n",
        ]
        .map(Into::into),
    );
    let mut judged = 0;
    for _ in 0..10_000 {
        let boards = (0..rng.u32(..3)).map(|_| Board::new(rng.u32(..6)).unwrap());
        let check = Check::new()
            .boards(boards)
            .total(rng.bool())
            .all(rng.bool());
        let check = check.any_order(rng.bool()).unique(rng.bool());
        let bytes = common::mangle(rng.choice(&samples).unwrap(), &mut rng);
        judged += usize::from(try_check(&check, bytes).is_ok());
    }
    assert!(judged > 500, "the damage is too heavy to reach the judge");
}

fn messages(check: &Check, values: Vec<AnswerValue>) -> Vec<String> {
    let mut found = Vec::new();
    let verdict = check.run_values(values, &Options::new(), |fault| {
        found.push(fault.to_string());
        Ok(())
    });
    assert_eq!(verdict.unwrap().is_right(), found.is_empty());
    found
}

#[test]
fn values_get_the_verdict_of_their_text() {
    let mut rng = fastrand::Rng::with_seed(31);
    for _ in 0..300 {
        let n = rng.u32(4..8);
        let board = common::random_board(n, &mut rng);
        let mut answer = common::naive(&board);
        answer.insert(0, Vec::from_iter((0..n).map(|_| rng.u32(..n))));
        let other = rng.usize(..answer.len());
        answer.swap(0, other / 2);
        answer.drain(..rng.usize(..answer.len().min(2)));
        let check = Check::new().boards([board]).all(rng.bool()).base(Base::One);
        let check = check.any_order(rng.bool());
        let text_check = check.clone().format(queens::format::InputFormat::Columns);
        let (wanted, wanted_kinds) = try_check(&text_check, as_lines(&answer)).unwrap();
        let values = answer.iter().map(|columns| {
            let from_one = columns.iter().map(|&column| column as i32 + 1);
            let squares = (0..).zip(columns.iter().copied()).map(Square::from);
            match rng.u32(..3) {
                0 => AnswerValue::Columns(from_one.collect()),
                1 => AnswerValue::Pairs((1..).zip(from_one).collect()),
                _ => AnswerValue::Grid(n, squares.collect()),
            }
        });
        let mut kinds = Vec::new();
        let verdict = check.run_values(values, &Options::new(), |fault| {
            kinds.push(fault.kind());
            Ok(())
        });
        assert_eq!(verdict.unwrap().to_string(), wanted.to_string());
        assert_eq!(kinds, wanted_kinds);
    }
}

#[test]
fn faults_of_values_name_no_line() {
    let right = || AnswerValue::Columns(vec![1, 3, 0, 2]);
    let check = sized(4);
    assert_eq!(
        messages(&check, vec![AnswerValue::Columns(vec![1, 3, -7, 2])]),
        ["row 2, column -7 is off the 4 x 4 board"]
    );
    assert_eq!(
        messages(&check, vec![right(), AnswerValue::Columns(vec![])]),
        ["solution 1: this solution has size 0, but n is 4"]
    );
    assert_eq!(
        messages(&check.clone().all(true).any_order(true), vec![right(); 2])[0],
        "solution 1: 1 3 0 2 is repeated"
    );
    assert_eq!(
        messages(&check, vec![]),
        ["the answer holds no solution, but 1 3 0 2 is one"]
    );
    assert_eq!(
        messages(&check.total(true), vec![AnswerValue::Count(3)]),
        ["the count for n = 4 is 2, not 3"]
    );
    assert!(messages(&sized(3), vec![]).is_empty());
    assert!(messages(&sized(0), vec![AnswerValue::Columns(vec![])]).is_empty());
}
