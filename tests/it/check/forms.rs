//! Random right and wrong answers in random forms always get the true verdict, or a refusal.

use fastrand::Rng;
use queens::format::{Base, Reader};
use queens::{Board, Check, Error, Options};

use super::spell::{as_columns, as_grid, as_squares, in_a_sized_form, in_any_form, join, pick};
use crate::common;

#[test]
fn any_mixture_of_forms_gets_the_true_verdict_or_a_refusal() {
    let mut rng = Rng::with_seed(10);
    let right = [4, 5, 6, 7, 8, 9].map(|n| common::naive(&Board::new(n).unwrap()));
    let (rounds, mut refused) = (4000, 0);
    for _ in 0..rounds {
        let right = &right[rng.usize(..right.len())];
        let (n, base) = (
            right[0].len() as u32,
            pick(&mut rng, &[Base::Zero, Base::One]),
        );
        let sized_form = (rng.u8(..4) == 0).then(|| rng.u8(..6));
        let heading = pick(
            &mut rng,
            &[
                "Solution N:\n",
                "Layout N: ",
                "\nSolution N, took 0.5 s\n",
                "",
            ],
        );
        let (mut text, mut wrong) = (pick(&mut rng, &["", "N-Queens solver\n"]).to_owned(), 0);
        // It takes two lines to show that they are numbered.
        let least = if sized_form == Some(0) { 2 } else { 1 };
        let (count, mut last) = (rng.usize(least..5), Vec::new());
        for number in 1..=count {
            let mut columns = last.clone();
            // A list beside the drawing of itself, or of its transpose, is one solution.
            let is_transposed = |it: &[u32]| {
                (0..)
                    .zip(it)
                    .all(|(row, &it)| last.get(it as usize) == Some(&row))
            };
            while columns == last || is_transposed(&columns) {
                columns = rng.choice(right).unwrap().clone();
                for _ in 0..rng.u8(..3) * rng.u8(..2) {
                    columns[rng.usize(..n as usize)] = rng.u32(..n);
                }
            }
            wrong += u64::from(!right.contains(&columns));
            text += &match sized_form {
                Some(form) => in_a_sized_form(&columns, base.first(), form, number),
                None => {
                    let body = in_any_form(&columns, base.first(), &mut rng);
                    let gap = if body.lines().count() > 1 { "\n" } else { "" };
                    heading.replace('N', &number.to_string()) + gap + &body
                }
            };
            last = columns;
        }
        text += pick(&mut rng, &["", "nodes: 31\n", "\nElapsed 0.02 s\n"]);
        let is_sized = sized_form.is_some() || rng.bool();
        let check = Check::new()
            .base(base)
            .repeats(true)
            .boards(is_sized.then(|| Board::new(n).unwrap()));
        match check.run(text.as_bytes(), &Options::new(), |_| Ok(())) {
            Ok(verdict) => {
                let found = (
                    verdict.solutions(),
                    verdict.wrong_solutions(),
                    verdict.is_right(),
                );
                assert_eq!(
                    found,
                    (count as u64, wrong, wrong == 0),
                    "{check:?}\n{text}"
                );
            }
            Err(Error::Read(error)) => {
                assert!(
                    wrong > 0,
                    "{check:?} refuses a right answer: {error}\n{text}"
                );
                refused += 1;
            }
            Err(error) => panic!("{error}\n{text}"),
        }
    }
    assert!(refused < rounds / 50, "{refused} answers were refused");
}

/// A row of `_`, `-` or `*` without a queen looks like a border, and must not vanish as one.
#[test]
fn boards_that_end_in_empty_rows_never_pass_between_borders() {
    let (mut rng, mut passed, mut failed) = (Rng::with_seed(24), 0, 0);
    let right = [4, 5, 6].map(|n| common::naive(&Board::new(n).unwrap()));
    for _ in 0..3000 {
        let right = &right[rng.usize(..right.len())];
        let (n, free) = (right[0].len(), pick(&mut rng, &["_", "-", "*", "."]));
        let (edge, between) = pick(&mut rng, &[("", ""), ("", " "), ("|", "|")]);
        let (ruled, long) = ("+-".repeat(n) + "+\n", "--".repeat(n) + "-\n");
        let top = pick(&mut rng, &["", &ruled, &long, &(" _".repeat(n) + "\n")]).to_owned();
        let below_row = pick(&mut rng, &["", "", "\n", &ruled, &long]);
        let below_board = pick(&mut rng, &["", "\n", "***\n", &long]);
        let (mut text, mut is_right) = (String::new(), true);
        for columns in &right[..rng.usize(1..=right.len().min(4))] {
            let placed = pick(&mut rng, &[n, n, n, n, 0, 0, 1, n - 1]);
            is_right &= placed == n;
            text += &top;
            for (row, &column) in columns.iter().enumerate() {
                let mut cells = vec![free; n];
                cells[column as usize] = if row < placed { "Q" } else { free };
                text += &format!("{edge}{}{edge}\n{below_row}", cells.join(between));
            }
            text += below_board;
        }
        match Check::new().run(text.as_bytes(), &Options::new(), |_| Ok(())) {
            Ok(verdict) => {
                assert_eq!(verdict.is_right(), is_right, "{verdict}\n{text}");
                *(if is_right { &mut passed } else { &mut failed }) += 1;
            }
            Err(error) => assert!(!is_right, "{error}\n{text}"),
        }
    }
    assert!(passed > 500 && failed > 500, "{passed} and {failed}");
}

#[test]
fn a_board_is_read_by_the_same_rules() {
    let mut rng = Rng::with_seed(11);
    let symbols = [
        ("Q", "."),
        ("Q", "_"),
        ("Q", "-"),
        ("Q", ""),
        ("Q", " "),
        ("Q", "O"),
        ("1", "0"),
        ("True", "False"),
    ];
    for _ in 0..1000 {
        let n = rng.u32(4..13);
        let columns = Vec::from_iter((0..n).map(|_| rng.u32(..2 * n)));
        let mut board = Board::new(n).unwrap();
        for (row, &column) in (0..).zip(&columns).filter(|(_, column)| **column < n) {
            board.place(queens::Square::new(row, column)).unwrap();
        }
        let text = as_grid(&columns, &symbols, &mut rng);
        match Reader::new().read(text.as_bytes()).map(|it| it.0) {
            Ok(boards) => assert_eq!(boards, [board], "{text}"),
            Err(error) => assert!(
                text.contains("OOOO") || !text.contains(['Q', '1']),
                "{error}\n{text}"
            ),
        }
    }
}

#[test]
fn lines_longer_than_any_buffer_are_read_in_every_form() {
    let mut rng = Rng::with_seed(12);
    let solution = queens::find_board(&Board::new(9000).unwrap(), &Options::new()).unwrap();
    let columns = solution.unwrap().columns().to_vec();
    for round in 0..60 {
        let text = match round % 2 {
            0 => as_columns(&columns, 1, &mut rng),
            _ => as_squares(&columns, 1, &mut rng),
        };
        let verdict = Check::new().run(text.as_bytes(), &Options::new(), |_| Ok(()));
        let summary = verdict.map_or_else(|it| it.to_string(), |it| it.to_string());
        assert_eq!(
            summary,
            "right: 1 solution read for n = 9000",
            "{}",
            &text[..40]
        );
    }
}

#[test]
fn a_sat_model_may_be_one_long_line() {
    let board = Board::new(60).unwrap();
    let solution = queens::find_board(&board, &Options::new())
        .unwrap()
        .unwrap();
    let (check, model) = (
        Check::new().boards([board]),
        in_a_sized_form(solution.columns(), 1, 5, 1),
    );
    for text in [model.replace("v ", ""), model] {
        let verdict = check.run(text.as_bytes(), &Options::new(), |_| Ok(()));
        assert_eq!(
            verdict.unwrap().to_string(),
            "right: 1 solution read for n = 60"
        );
    }
}

#[test]
fn rows_longer_than_any_buffer_are_read_with_any_free_cells() {
    let solution = queens::find_board(&Board::new(2100).unwrap(), &Options::new()).unwrap();
    let columns = solution.unwrap().columns().to_vec();
    for (queen, free, between) in [("Q", "_", " "), ("1", "0", " "), ("Q", "", ", ")] {
        let row = |column| {
            join(
                (0..2100).map(|it| if it == column { queen } else { free }),
                between,
            )
        };
        let text = join(columns.iter().copied().map(row), "\n");
        let verdict = Check::new().run(text.as_bytes(), &Options::new(), |_| Ok(()));
        let summary = verdict.map_or_else(|it| it.to_string(), |it| it.to_string());
        assert!(
            summary.starts_with("right: 1 solution read for n = 2100"),
            "{free:?}: {summary}"
        );
    }
}
