//! Random right and wrong answers in random forms always get the true verdict, or a refusal.

use fastrand::Rng;
use queens::format::{Base, Reader};
use queens::{Board, Check, Error, Options};

use crate::common;

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn join(parts: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(parts.into_iter().map(|it| it.to_string())).join(between)
}

fn as_columns(columns: &[u32], first: u32, rng: &mut Rng) -> String {
    let numbers = Vec::from_iter(columns.iter().map(|it| it + first));
    match rng.u8(..12) {
        0 => {
            let lines = numbers.chunks(rng.usize(3..6)).map(|it| join(it, ", "));
            return format!("[\n  {}\n]\n", join(lines, ",\n  "));
        }
        1 => {
            let lines = (0..)
                .zip(&numbers)
                .map(|(at, it)| format!("    [{at}] => {it}\n"));
            return format!("Array\n(\n{})\n", join(lines, ""));
        }
        _ => {}
    }
    let (open, between, close) = pick(
        rng,
        &[
            ("", " ", ""),
            ("", ",", ""),
            ("", "\t", ""),
            ("[", ", ", "]"),
            ("[", " ", " ]"),
            ("(", " ", ")"),
            ("{", ", ", "}"),
            ("List(", ", ", ")"),
            ("array([", ", ", "])"),
            ("Qs = [", ",", "] ;"),
            ("{\"cols\": [\n", ",\n", "\n]}"),
            ("q = [\n", ",\n", "\n];"),
            ("[]int{", ", ", "}"),
            ("['", "', '", "']"),
            ("[\n\"", "\",\"", "\"]"),
            ("Int8Array(8) [ ", ", ", " ]"),
        ],
    );
    format!("{open}{}{close}\n", join(numbers, between))
}

fn as_squares(columns: &[u32], first: u32, rng: &mut Rng) -> String {
    let n = columns.len() as u32;
    let mut squares = Vec::from_iter((0..).zip(columns));
    if rng.bool() {
        rng.shuffle(&mut squares);
    }
    if n <= 26 && rng.u8(..5) == 0 {
        let chess =
            |&(row, &column): &(u32, &u32)| format!("{}{}", (b'a' + column as u8) as char, n - row);
        return join(squares.iter().map(chess), pick(rng, &[" ", ", "])) + "\n";
    }
    let (open, pair, between, close) = pick(
        rng,
        &[
            ("[", "[R, C]", ", ", "]"),
            ("[", "(R, C)", ", ", "]"),
            ("", "(R,C)", " ", ""),
            ("", "R,C", " ", ""),
            ("", "queen(R,C)", " ", ""),
            ("{", "R: C", ", ", "}"),
            ("{", "R=>C", ", ", "}"),
            ("{", "\"R\": C", ", ", "}"),
            ("[", "R-C", ",", "]"),
            ("(", "(R . C)", " ", ")"),
            ("{", "'QR': C", ", ", "}"),
            ("[", "Queen { row: R, col: C }", ", ", "]"),
        ],
    );
    let spell = |&(row, &column): &(u32, &u32)| {
        let row = pair.replace('R', &(row + first).to_string());
        row.replace('C', &(column + first).to_string())
    };
    format!(
        "{open}{}{close}\n",
        join(squares.iter().map(spell), between)
    )
}

/// A grid with a queen in these `columns`, of which one off the board leaves its row empty.
fn as_grid(columns: &[u32], symbols: &[(&str, &str)], rng: &mut Rng) -> String {
    let (n, (queen, free)) = (columns.len() as u32, pick(rng, symbols));
    let (open, between, close) = match (free, queen.chars().count()) {
        ("", _) => ("", pick(rng, &[",", ";", "\t"]), ""),
        (" ", _) => ("|", "|", "|"),
        ("None", _) => ("[", ", ", "]"),
        ("NIL" | "#f", _) => ("(", " ", ")"),
        (_, 1) if rng.u8(..4) == 0 => ("", "", ""),
        (_, 1) if queen.is_ascii() && rng.u8(..4) == 0 => ("[", "][", "]"),
        _ => pick(
            rng,
            &[
                ("", " ", ""),
                ("", " ", " "),
                ("[", ", ", "]"),
                ("{ ", ", ", " }"),
            ],
        ),
    };
    let is_labelled = open.is_empty() && between == " " && queen.len() == 1 && rng.u8(..3) == 0;
    let mut text = String::new();
    if is_labelled {
        let letters = join((0..n).map(|it| (b'a' + it as u8) as char), " ");
        text = pick(rng, &[&letters, &join(1..=n, " ")]).clone() + "\n";
    }
    for (row, &column) in (0..).zip(columns) {
        let cells = join(
            (0..n).map(|it| if it == column { queen } else { free }),
            between,
        );
        let label = if is_labelled {
            format!("{} ", n - row)
        } else {
            String::new()
        };
        text += &format!("{label}{open}{cells}{close}\n");
    }
    text
}

const ANSWER_SYMBOLS: &[(&str, &str)] = &[
    ("Q", "."),
    ("Q", "_"),
    ("Q", "-"),
    ("Q", ""),
    ("Q", " "),
    ("Q", "*"),
    ("1", "0"),
    ("1.", "0."),
    ("X", "O"),
    ("O", "X"),
    ("#", "."),
    ("True", "False"),
    ("'Q'", "None"),
    ("T", "NIL"),
    ("#t", "#f"),
    ("\x1b[31mQ\x1b[0m", "."),
    ("\u{265b}", "\u{25a1}"),
];

fn in_any_form(columns: &[u32], first: u32, rng: &mut Rng) -> String {
    let n = columns.len() as u32;
    match rng.u8(..10) {
        0..3 => as_columns(columns, first, rng),
        3..5 => as_squares(columns, first, rng),
        5 => {
            let free = |count: u32| {
                if count > 0 {
                    count.to_string()
                } else {
                    String::new()
                }
            };
            join(
                columns
                    .iter()
                    .map(|&it| format!("{}Q{}", free(it), free(n - 1 - it))),
                "/",
            ) + "\n"
        }
        _ => as_grid(columns, ANSWER_SYMBOLS, rng),
    }
}

/// The forms that take the place of all others in an answer, and that need n to be stated.
fn in_a_sized_form(columns: &[u32], first: u32, form: u8, number: usize) -> String {
    let (n, numbers) = (columns.len() as u32, columns.iter().map(|it| it + first));
    let is_queen = |square: u32| columns[(square / n) as usize] == square % n;
    match form {
        0 => format!("{number:2}      {}\n", join(numbers, " ")),
        1 => join(numbers, "") + "\n",
        2 => join(numbers, "\n") + "\n\n",
        3 => {
            join(
                (first..)
                    .zip(numbers)
                    .map(|(row, it)| format!("{row} {it}\n")),
                "",
            ) + "\n"
        }
        4 => join((0..n * n).map(|it| u8::from(is_queen(it))), " ") + "\n",
        _ => {
            let literal = |it: u32| format!("{}{}", if is_queen(it) { "" } else { "-" }, it + 1);
            format!(
                "s SATISFIABLE\nv {} 0\n",
                join((0..n * n).map(literal), " ")
            )
        }
    }
}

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
        let (count, mut last) = (rng.usize(1..5), Vec::new());
        for number in 1..=count {
            let mut columns = last.clone();
            while columns == last {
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
        match Reader::new().boards(text.as_bytes()) {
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

/// Damages answers and boards of every form, and reads them in every way.
fn fuzz(rounds: u64, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/files");
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    let mut samples = Vec::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    samples.push("letting n = 4\nsumdiags = [1;int(1..1)] diffdiags = [-2]\ninit = [[0,1]]".into());
    samples.push("%* a *% num(1..4). block(1,1).\n4 0 0 1 0\n2\n1 2\n3 1\nCase 1: 2".into());
    samples.sort();
    // Damage can turn a table into a count that takes hours.
    let options = Options::new().with_threads(std::num::NonZeroUsize::MIN);
    let options = options.with_cancel(std::sync::Arc::new(true.into()));
    let mut accepted = 0;
    for _ in 0..rounds {
        let columns = Vec::from_iter((0..4).map(|_| rng.u32(..4)));
        let (sample, other) = (
            rng.choice(&samples).unwrap(),
            in_any_form(&columns, 1, &mut rng),
        );
        let text = [sample.clone(), other.clone(), other + sample];
        let bytes = common::mangle(&text[rng.usize(..3)], &mut rng);
        use queens::format::InputFormat::*;
        let format = pick(
            &mut rng,
            &[Grid, Columns, Pairs, Essence, Asp, Holes, Json, Counts],
        );
        let (format, size) = (
            (rng.u8(..4) == 0).then_some(format),
            rng.bool().then(|| rng.u32(..8)),
        );
        let base = pick(&mut rng, &[Base::Zero, Base::One]);
        let boards = (0..rng.u8(1..3)).filter_map(|_| Board::new(size?).ok());
        let check = Check::new().boards(boards).base(base).format(format);
        let check = check.total(rng.bool()).all(rng.u8(..8) == 0);
        let results = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let reader = Reader::new().size(size).base(base).format(format);
            [
                check.run(&bytes[..], &options, |_| Ok(())).map(drop),
                reader.boards(&bytes[..]).map(drop).map_err(Error::Read),
                queens::format::read_sizes(&bytes[..], 32)
                    .map(drop)
                    .map_err(Error::Read),
            ]
        }));
        let text = String::from_utf8_lossy(&bytes);
        for result in results.unwrap_or_else(|_| panic!("{check:?} on {text:?}")) {
            accepted += u64::from(result.is_ok());
            assert!(
                !result.is_err_and(|error| error.to_string().contains('\n')),
                "{text:?}"
            );
        }
    }
    assert!(
        accepted > rounds / 20,
        "the damage is too heavy to reach the readers"
    );
}

#[test]
fn no_damage_makes_a_reader_panic() {
    fuzz(10_000, 13);
}

#[test]
#[ignore = "takes ten minutes"]
fn no_damage_in_a_long_run_makes_a_reader_panic() {
    let start = std::time::Instant::now();
    for seed in (100..).take_while(|_| start.elapsed().as_secs() < 600) {
        println!("seed {seed}");
        fuzz(100_000, seed);
    }
}

/// Plain lists take a short cut, and a label sends the same numbers through the tokens.
#[test]
fn numbers_of_every_length_are_read_alike_with_and_without_a_label() {
    let mut rng = Rng::with_seed(21);
    for _ in 0..300 {
        let mut number = || {
            let digits = rng.u32(1..10);
            rng.u32(2..10_u32.pow(digits))
        };
        let numbers = Vec::from_iter((0..12).map(|_| number()));
        let list = join(&numbers, pick(&mut rng, &[" ", ",", ", "]));
        let [plain, labelled] =
            ["", "Answer: "].map(|it| faults_of(&format!("{it}{list}\n")).unwrap());
        assert_eq!(plain, labelled, "{list}");
        for number in numbers.iter().filter(|&&it| it > 12) {
            assert!(
                plain
                    .iter()
                    .any(|it| it.contains(&format!("column {number} "))),
                "{list}"
            );
        }
    }
}

/// A comment sends a line through the tokens, so it must change nothing for any short cut.
#[test]
fn plain_lines_are_read_alike_with_and_without_a_comment() {
    let (mut rng, mut judged) = (Rng::with_seed(23), 0);
    for _ in 0..3000 {
        let (mut text, label) = (
            String::new(),
            pick(&mut rng, &["", "Solution", "Layout", "Board"]),
        );
        for number in 1..rng.u8(2..5) {
            let columns = Vec::from_iter((0..rng.u32(1..7)).map(|_| rng.u32(..6)));
            if !label.is_empty() {
                text += &format!("{label} {}{number}:", pick(&mut rng, &["", "#"]));
                text += pick(&mut rng, &[" ", "\n"]);
            }
            let (open, between, close) = pick(
                &mut rng,
                &[
                    ("", " ", ""),
                    ("(", ", ", ")"),
                    ("[[", ",", "]]"),
                    ("(12) [", " ", "]"),
                ],
            );
            text += &match rng.u8(..3) {
                form if form == 0 || columns.len() < 3 => {
                    format!("{open}{}{close}\n", join(&columns, between))
                }
                1 => join(columns.iter().map(|it| format!("({number}, {it})")), " ") + "\n",
                _ => as_grid(&columns, &[("Q", "."), ("Q", "_"), ("Q", "-")], &mut rng),
            };
        }
        // A comment is no part of boxes, or of the line between two boards.
        if text.contains("][") || text.lines().any(|it| it == "---") {
            continue;
        }
        let [plain, general] =
            [text.clone(), text.replace('\n', "// a\n")].map(|text| faults_of(&text).ok());
        judged += usize::from(plain.is_some());
        assert_eq!(plain, general, "{text}");
    }
    assert!(judged > 500, "{judged} answers were judged");
}

/// Rows of dots and `Q` take a short cut, as do others with one queen, and a comment sends the
/// same rows through the tokens.
#[test]
fn rows_are_read_alike_with_and_without_a_comment() {
    let (mut rng, mut judged, mut boards) = (Rng::with_seed(22), 0, 0);
    for _ in 0..4000 {
        let n = pick(&mut rng, &[3, 4, 4, 5, 6, 8, 17, 39, 40]);
        let (queen, free) = match rng.u8(..4) {
            0 => ("1", "0"),
            _ => (
                pick(&mut rng, &["Q", "Q", "q"]),
                pick(&mut rng, &[".", "_", "-", "0", "*", "X", "x"]),
            ),
        };
        let (between, end) = pick(&mut rng, &[("", ""), (" ", ""), (" ", " ")]);
        let (border, mut text) = ("-".repeat(n) + "\n", String::new());
        for _ in 0..n * rng.usize(1..3) {
            let mut cells = vec![free; n + usize::from(rng.u8(..200) == 0)];
            for _ in 0..pick(&mut rng, &[1, 1, 1, 1, 1, 1, 0, 2]) {
                cells[rng.usize(..n)] = queen;
            }
            if rng.u8(..50) == 0 {
                cells[rng.usize(..n)] = pick(&mut rng, &[".", "*", "X", "0", "1", "Q"]);
            }
            text += &format!("{}{end}\n", cells.join(between));
            if rng.u8(..30) == 0 {
                text += pick(&mut rng, &["\n", &border, "Solution 2:\n", "====\n"]);
            }
        }
        // A comment is no part of the line between two boards.
        if text.lines().any(|it| it == "---") {
            continue;
        }
        let commented = text.replace('\n', "//\n").replace("://", ":");
        let [plain, general] = [text.clone(), commented]
            .map(|text| (faults_of(&text), Reader::new().boards(text.as_bytes()).ok()));
        judged += usize::from(plain.0.is_ok());
        boards += usize::from(plain.1.is_some());
        assert_eq!(plain, general, "{text}");
    }
    assert!(judged > 2000 && boards > 2000, "{judged} and {boards}");
}

/// Rows in JSON take a short cut, and a `q` sends the same rows through the tokens.
#[test]
fn quoted_rows_are_read_alike_with_a_capital_queen_and_a_small_one() {
    let (mut rng, mut judged) = (Rng::with_seed(25), 0);
    for _ in 0..500 {
        let n = rng.usize(4..40);
        let row = |_| {
            let mut cells = vec!["."; n + usize::from(rng.u8(..100) == 0)];
            for _ in 0..pick(&mut rng, &[1, 1, 1, 1, 0, 2]) {
                cells[rng.usize(..n)] = "Q";
            }
            cells.concat()
        };
        // A bracket that is still open lets the next line take the short cut.
        let text = format!("[\n[\"{}\"]]", join((0..n).map(row), "\",\""));
        let [plain, general] = [faults_of(&text), faults_of(&text.to_lowercase())];
        judged += usize::from(plain.is_ok());
        assert_eq!(plain, general, "{text}");
    }
    assert!((250..500).contains(&judged), "{judged} grids were judged");
}

/// The faults of an answer and then its summary, or why it is refused.
fn faults_of(text: &str) -> Result<Vec<String>, String> {
    let mut faults = Vec::new();
    let verdict = Check::new().run(text.as_bytes(), &Options::new(), |fault| {
        faults.push(fault.to_string());
        Ok(())
    });
    faults.push(verdict.map_err(|error| error.to_string())?.to_string());
    Ok(faults)
}
