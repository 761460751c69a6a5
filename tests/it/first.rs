//! The first solutions of large boards.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use queens::{Board, Finding, Listing, Options, Solution, Square};

/// By size. They are from OEIS A141843 and a public table that continues it up to n = 32, and from
/// two earlier searches of ours past that.
fn known() -> BTreeMap<u32, &'static str> {
    let lines = include_str!("../data/first.tsv").lines().skip(1);
    let fields = lines.map(|line| line.split_once('\t').unwrap());
    fields
        .map(|(n, first)| (n.parse().unwrap(), first))
        .collect()
}

fn first(board: &Board, options: &Options) -> Option<Solution> {
    let solutions = Listing::new(board).solutions(options);
    solutions.unwrap().next().transpose().unwrap()
}

#[test]
fn the_known_first_solutions_are_found() {
    for (n, known) in known() {
        let found = first(&Board::new(n).unwrap(), &Options::new());
        assert_eq!(found.map_or("NONE".into(), |it| it.to_string()), known);
    }
}

#[test]
fn the_table_in_the_docs_holds_solutions_and_agrees_with_the_known_ones() {
    let (known, table) = (known(), crate::first_table::solutions());
    for (n, text) in &table {
        assert_eq!(text.parse::<Solution>().unwrap().size(), *n);
        assert!(known.get(n).is_none_or(|known| known == text), "{n}");
    }
    assert!((32..=74).all(|n| table.contains_key(&n)));
}

/// A queen can be given, or be left no other square in her row. Then all the rows are open.
#[test]
fn a_board_with_up_to_128_open_rows_is_listed_like_one_with_few() {
    let (mut rng, options) = (fastrand::Rng::with_seed(1), Options::new());
    for n in [65, 100, 128] {
        let (mut few, mut all) = (Board::new(n).unwrap(), Board::new(n).unwrap());
        let solution = Finding::new(&few).seed(1).solution(&options);
        let mut queens = Vec::from_iter(solution.unwrap().unwrap().squares());
        rng.shuffle(&mut queens);
        for &queen in &queens[24..] {
            few.place(queen).unwrap();
            let others = (0..n).filter(|&column| column != queen.column);
            others.for_each(|column| all.block(Square::new(queen.row, column)).unwrap());
        }
        let list = |board| {
            let listing = Listing::new(board).skip(2).limit(200);
            Vec::from_iter(listing.solutions(&options).unwrap().map(Result::unwrap))
        };
        let expected = list(&few);
        assert!(!expected.is_empty(), "{n}");
        assert_eq!(list(&all), expected);
    }
}

#[test]
fn what_is_settled_grows_into_the_first_solution() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let record = Arc::clone(&reports);
    let options = Options::new().with_settled(move |it| record.lock().unwrap().push(it.to_vec()));
    let mut board = Board::new(40).unwrap();
    let given = Square::new(1, 20);
    board.place(given).unwrap();
    let solution = first(&board, &options).unwrap();
    let open = Vec::from_iter(solution.squares().filter(|&it| it != given));
    let reports = reports.lock().unwrap();
    assert!(reports.iter().all(|settled| open.starts_with(settled)));
    assert!(reports.is_sorted_by_key(Vec::len));
    assert!(reports.last().unwrap().len() >= 20);
}

#[cfg(feature = "cli")]
#[test]
fn a_timeout_says_what_is_settled() {
    for (flags, words) in [
        ("", " of 128 rows settled: 1 3"),
        ("--base 0 --queen 0,0", " of 127 open rows settled: 2 4"),
    ] {
        let run = crate::common::run(&format!("128 --limit 1 --timeout 3 {flags}"), "");
        assert_eq!((run.code, run.out.as_str()), (Some(3), ""));
        assert!(run.err.contains(words), "{}", run.err);
    }
}
