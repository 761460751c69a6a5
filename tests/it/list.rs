//! Listing, from the library and from outside.

use queens::format::{Base, Format};
use queens::{Board, Error, Listing, Options, Solution};

use crate::common;

/// The text that the contract asks for, built the slow way.
fn text(solutions: &[Vec<u32>], format: Format, base: Base) -> String {
    let numbers = |columns: &Vec<u32>| {
        columns
            .iter()
            .map(|column| column + base.first())
            .collect::<Vec<_>>()
    };
    let drawn = |columns: &Vec<u32>| {
        let row = |&queen: &u32| {
            (0..columns.len() as u32)
                .map(|c| if c == queen { 'Q' } else { '.' })
                .collect()
        };
        columns.iter().map(row).collect::<Vec<String>>()
    };
    let line = |columns| {
        numbers(columns)
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    match format {
        Format::Json => format!(
            "{}\n",
            serde_json::Value::from_iter(solutions.iter().map(numbers))
        ),
        Format::JsonBoards => format!(
            "{}\n",
            serde_json::Value::from_iter(solutions.iter().map(drawn))
        ),
        _ if solutions.is_empty() => "NONE\n".into(),
        Format::Board => solutions
            .iter()
            .map(|s| drawn(s).join("\n") + "\n")
            .collect::<Vec<_>>()
            .join("\n"),
        _ => solutions.iter().map(line).collect(),
    }
}

#[test]
fn every_format_matches_the_naive_solver() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut boards: Vec<_> = (0..=11).map(|n| Board::new(n).unwrap()).collect();
    boards.extend((0..60).map(|_| common::random_board(rng.u32(..=10), &mut rng)));
    // Long rows, and rows past the largest board that is spelt from a table.
    for n in [31, 64, 65, 200] {
        let mut board = Board::new(n).unwrap();
        let solution = queens::find(n).unwrap().unwrap();
        solution
            .squares()
            .take(n as usize - 12)
            .for_each(|queen| board.place(queen).unwrap());
        boards.push(board);
    }
    for board in &boards {
        let all = common::naive(board);
        for format in [
            Format::Columns,
            Format::Board,
            Format::Json,
            Format::JsonBoards,
        ] {
            let (base, mut out) = (if rng.bool() { Base::Zero } else { Base::One }, Vec::new());
            Listing::new(board)
                .write(&mut out, format, base, &Options::new())
                .unwrap();
            assert_eq!(
                String::from_utf8(out).unwrap(),
                text(&all, format, base),
                "{board:?}"
            );
        }
    }
}

#[test]
fn unique_gives_the_smallest_of_each_class() {
    for n in 0..=11 {
        let board = Board::new(n).unwrap();
        let smallest = |columns: &Vec<u32>| {
            let turn = |columns: &Vec<u32>| {
                let row_of = |column| columns.iter().position(|&c| c == column).unwrap() as u32;
                Some((0..n).map(|row| n - 1 - row_of(row)).collect::<Vec<_>>())
            };
            let mut turns = std::iter::successors(Some(columns.clone()), turn).take(4);
            turns.all(|turned| *columns <= turned && columns.iter().le(turned.iter().rev()))
        };
        let expected: Vec<_> = common::naive(&board)
            .into_iter()
            .filter(smallest)
            .map(|c| Solution::new(c).unwrap())
            .collect();
        let listing = Listing::new(&board).unique(true);
        assert_eq!(
            listing
                .solutions(&Options::new())
                .unwrap()
                .map(Result::unwrap)
                .collect::<Vec<_>>(),
            expected
        );
        let window = listing.skip(5).limit(4).solutions(&Options::new()).unwrap();
        assert!(
            window
                .map(Result::unwrap)
                .eq(expected.into_iter().skip(5).take(4))
        );
    }
}

/// From the table that continues OEIS A141843.
#[test]
fn the_first_solutions_are_the_published_ones() {
    for first in [
        "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11",
        "1 3 5 2 4 9 11 13 15 17 23 25 22 28 26 24 27 7 12 16 18 8 10 14 20 6 21 19",
        "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22",
    ] {
        let n = first.split(' ').count() as u32;
        assert_eq!(
            queens::solutions(n)
                .unwrap()
                .map(Result::unwrap)
                .next()
                .unwrap()
                .to_string(),
            first
        );
    }
}

#[test]
fn a_long_skip_lands_where_listing_does() {
    for (n, skip) in [
        (13, 36_855),
        (13, 73_711),
        (13, 73_712),
        (14, 300_000),
        (22, 30_000),
    ] {
        let board = Board::new(n).unwrap();
        let jumped = Listing::new(&board)
            .skip(skip as u128)
            .solutions(&Options::new())
            .unwrap();
        assert!(
            jumped.map(Result::unwrap).take(2).eq(queens::solutions(n)
                .unwrap()
                .map(Result::unwrap)
                .skip(skip)
                .take(2)),
            "{n}, {skip}"
        );
    }
}

#[test]
fn a_cancelled_listing_is_an_error() {
    let options = Options::new().with_stop(|| true);
    let written = Listing::new(&Board::new(64).unwrap()).write(
        std::io::sink(),
        Format::Json,
        Base::One,
        &options,
    );
    assert!(matches!(written, Err(Error::Stopped)));
}

#[cfg(feature = "cli")]
mod cli {
    use std::io::{BufRead, BufReader, Read};

    use crate::common::{command, run};

    #[test]
    fn the_classic_statements() {
        assert_eq!(
            run("", "6\n").ok(),
            "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n"
        );
        assert_eq!([run("", "2").ok(), run("", "3").ok()], ["NONE\n"; 2]);
        assert_eq!(
            run("--limit 3 --total", "13\n").ok(),
            "1 3 5 2 9 12 10 13 4 6 8 11 7\n1 3 5 7 9 11 13 2 4 6 8 10 12\n1 3 5 7 12 10 13 6 4 2 8 11 9\n73712\n"
        );
        assert_eq!(
            run("4 --format json-boards", "").ok(),
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n"
        );
        assert_eq!(
            run("4 --format board", "").ok(),
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"
        );
    }

    #[test]
    fn none_is_about_the_board_and_not_the_window() {
        for (args, expected) in [
            ("4 --skip 2", ""),
            ("14 --skip 999999", ""),
            ("4 --limit 0", ""),
            ("3 --limit 0", "NONE\n"),
            ("3 --skip 99999", "NONE\n"),
            ("4 --skip 2 --format json", "[]\n"),
            ("3 --total", "0\n"),
            ("0 --total", "\n1\n"),
            ("8 --limit 0 --unique --total", "12\n"),
        ] {
            assert_eq!(run(args, "").ok(), expected, "{args}");
        }
    }

    #[test]
    fn several_boards_are_set_apart() {
        let boards = "4\n2 0 0 0\n4\n1 0 0 0\n";
        assert_eq!(
            run("--board - --total", boards).ok(),
            "2 4 1 3\n1\n---\n0\n"
        );
        assert_eq!(
            run("--board - --format json", boards).ok(),
            "[[2,4,1,3]]\n[]\n"
        );
    }

    #[test]
    fn threads_change_no_byte() {
        for args in [
            "13",
            "12 --format board",
            "13 --unique --format json",
            "13 --skip 9000 --limit 40000",
        ] {
            let on = |threads| run(&format!("{args} --threads {threads}"), "").ok();
            assert!(on(1) == on(2) && on(1) == on(100), "{args}");
        }
    }

    #[test]
    fn what_cannot_be_done_is_refused() {
        run("8 --total --format json", "").refused("text formats");
        run("33 --total", "").refused("32");
        run("8 8", "").refused("one size");
        run("129", "").refused("queens find");
        run("8 --unique --block 1,1", "").refused("empty board");
        run("8 --limit -1", "").refused("whole number");
        run("8 --threads 0", "").refused("threads");
        run("8 --kernel quantum", "").refused("portable");
    }

    #[test]
    fn a_large_board_gets_a_note() {
        assert!(run("80 --limit 0", "").err.contains("very long"));
        assert_eq!(
            [
                run("80 --limit 0 --quiet", "").err,
                run("74 --limit 0", "").err
            ],
            ["", ""]
        );
    }

    /// Neither run could ever finish. The second has nothing more to write for years.
    #[test]
    fn a_closed_pipe_ends_the_run_quietly() {
        for args in [&["20"][..], &["30", "--limit", "1", "--total"]]
            .into_iter()
            .take(if cfg!(unix) { 2 } else { 1 })
        {
            let mut child = command(args).spawn().unwrap();
            let first = BufReader::new(child.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap();
            assert!(first.starts_with("1 3 5 2 4 "));
            let mut err = String::new();
            child
                .stderr
                .take()
                .unwrap()
                .read_to_string(&mut err)
                .unwrap();
            assert_eq!((child.wait().unwrap().code(), err.as_str()), (Some(0), ""));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_reported() {
        for args in [
            &["14"][..],
            &["count", "8"],
            &["man"],
            &["completions", "bash"],
            &["--help"],
        ] {
            let full = std::fs::File::create("/dev/full").unwrap();
            let output = command(args).stdout(full).output().unwrap();
            assert_eq!(output.status.code(), Some(2), "{args:?}");
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
        }
    }
}
