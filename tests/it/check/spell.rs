//! Writing a placement, right or wrong, in any of the forms that are read.

use fastrand::Rng;

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

pub fn join(parts: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(parts.into_iter().map(|it| it.to_string())).join(between)
}

pub fn as_columns(columns: &[u32], first: u32, rng: &mut Rng) -> String {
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

pub fn as_squares(columns: &[u32], first: u32, rng: &mut Rng) -> String {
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
pub fn as_grid(columns: &[u32], symbols: &[(&str, &str)], rng: &mut Rng) -> String {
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

pub const ANSWER_SYMBOLS: &[(&str, &str)] = &[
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

pub fn in_any_form(columns: &[u32], first: u32, rng: &mut Rng) -> String {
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
pub fn in_a_sized_form(columns: &[u32], first: u32, form: u8, number: usize) -> String {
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
