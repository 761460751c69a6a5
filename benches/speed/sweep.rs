//! Ordinary requests, each after a neighbour that it should take about as long as.

use crate::cases::{Case, Check, Target, case};
use crate::published::ALL;

/// The first columns of a board of n = 36 whose other rows are hard to fill.
const HARD: [u32; 12] = [36, 34, 32, 35, 33, 28, 26, 24, 22, 31, 29, 15];
/// The first columns of the first solutions. They leave much room, but few ways to use it.
const GREEDY: [u32; 10] = [1, 3, 5, 2, 4, 9, 11, 13, 15, 6];

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for (n, skip) in [
        (16, 2_000_000),
        (20, 1_000_000),
        (24, 1_000_000),
        (32, 100_000),
    ] {
        let all = format!("list {n} --limit {}", skip + 1);
        let skipping = format!("list {n} --skip {skip} --limit 1");
        let same = format!(r#"test "$(queens {all} | tail -n 1)" = "$(queens {skipping})""#);
        cases.extend(neighbours(
            [&all, &skipping].map(|args| (args.as_str(), args.as_str())),
            &same,
            1.3,
        ));
    }
    let past = format!("list 19 --skip {} --limit 1 --quiet", ALL[19]);
    let empty = format!(r#"test -z "$(queens {past})""#);
    cases.extend(neighbours(
        [
            ("count 19", "count 19"),
            ("list 19, a skip past the end", &past),
        ],
        &empty,
        1.3,
    ));
    cases.extend(images());
    let greedy = format!("32 {}", queens((1..).zip(GREEDY)));
    for (name, board) in [
        ("n = 32 with 10 greedy queens", greedy.as_str()),
        (
            "n = 22 with 4 queens",
            "22 --queen 1,1 --queen 22,2 --queen 11,12 --queen 12,9",
        ),
        ("n = 20, 35% blocked", r#"--board "$TMP/blocked""#),
    ] {
        cases.extend(counted_like_listed(name, board));
    }
    let column = String::from_iter((1..=24).map(|row| format!(" --block {row},5")));
    let [find, count] = ["find", "count"].map(|command| format!("{command} 24{column} --quiet"));
    let none = format!(r#"test "$(queens {count})" = 0"#);
    cases.extend(neighbours(
        [
            ("find, n = 24 with a blocked column", &find),
            ("count, the same", &count),
        ],
        &none,
        3.0,
    ));
    cases
}

/// Two named commands on one thread. The second may be so many times `slower`, and `check` judges both.
fn neighbours(commands: [(&str, &str); 2], check: &str, slower: f64) -> [Case; 2] {
    let [first, second] = commands.map(|(name, args)| {
        let command = format!("queens {args} --threads 1 >/dev/null");
        case(name, &command, Check::Passes(check.into()), Target::None)
    });
    [
        first,
        Case {
            target: Target::Slowdown(slower),
            ..second
        },
    ]
}

/// A count of `board` should be no slower than writing out its solutions.
fn counted_like_listed(name: &str, board: &str) -> [Case; 2] {
    let [list, count] = ["list", "count"].map(|command| format!("{command} {board}"));
    let same = format!(r#"test $(queens {list} | wc -l) = "$(queens {count})""#);
    let names = [&format!("list, {name}"), "count, the same"];
    let [first, second] = neighbours([(names[0], &list), (names[1], &count)], &same, 1.3);
    let setup = r#"queens generate 20 --blocks 140 --seed 1 >"$TMP/blocked""#.into();
    [Case { setup, ..first }, second]
}

/// `find` on each of the eight images of a hard board.
fn images() -> impl Iterator<Item = Case> {
    let mut squares = Vec::from_iter((1..).zip(HARD));
    (0..8).map(move |image| {
        for (row, column) in &mut squares {
            (*row, *column) = if image % 2 == 0 {
                (*row, 37 - *column)
            } else {
                (*column, *row)
            };
        }
        let given = queens(squares.iter().copied());
        case(
            &format!("find, n = 36 with 12 queens, image {}", image + 1),
            &format!(r#"queens find 36 {given} --threads 1 >"$TMP/out""#),
            Check::Passes(format!(
                r#"queens check --one --size 36 {given} "$TMP/out""#
            )),
            if image == 0 {
                Target::None
            } else {
                Target::Slowdown(3.0)
            },
        )
    })
}

/// The flags that put queens on these squares.
fn queens(squares: impl Iterator<Item = (u32, u32)>) -> String {
    Vec::from_iter(squares.map(|(row, column)| format!("--queen {row},{column}"))).join(" ")
}
