//! Reading boards with conditions: every kind of file, as people save it.

use queens::format::{Base, InputFormat, ReadError, ReadErrorKind, Reader};
use queens::{Board, Diagonal, Square};

use crate::common::{self, Trickle};

/// A board from squares numbered from 1.
fn board(n: u32, queens: &[(u32, u32)], blocks: &[(u32, u32)]) -> Board {
    let mut board = Board::new(n).unwrap();
    for &(row, column) in queens {
        board.place(Square::new(row - 1, column - 1)).unwrap();
    }
    for &(row, column) in blocks {
        board.block(Square::new(row - 1, column - 1)).unwrap();
    }
    board
}

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Vec<Board> {
    let (text, reader) = (text.as_ref(), Reader::new());
    let shown = String::from_utf8_lossy(text);
    let boards = reader.read(text).map(|it| it.0);
    boards.unwrap_or_else(|error| panic!("{error} in {shown:?}"))
}

fn read_sized(n: u32, text: &str) -> Result<Vec<Board>, ReadError> {
    Reader::new().size(n).read(text.as_bytes()).map(|it| it.0)
}

/// A clean file of each kind, and its board.
fn samples() -> Vec<(&'static str, Board)> {
    let mut diagonals = board(5, &[], &[]);
    diagonals.forbid(Diagonal::Falling(8)).unwrap();
    diagonals.forbid(Diagonal::Rising(2)).unwrap();
    let given = board(5, &[(1, 2), (4, 3)], &[]);
    let blocked = board(3, &[], &[(1, 2), (3, 1)]);
    vec![
        (
            ".Q..\n...*\n#...\n..X.\n",
            board(4, &[(1, 2)], &[(2, 4), (3, 1), (4, 3)]),
        ),
        ("3\n.*.\n...\n*..\n0\n", blocked.clone()),
        ("5\n2 0 0 3 0\n", given.clone()),
        ("5 2 0 0 3 0\n", given.clone()),
        (
            "3\n1 2\n3 3\n2 1\n",
            board(3, &[(1, 2), (2, 1), (3, 3)], &[]),
        ),
        (
            "letting n = 3\nletting blocks = [[1,2],\n[3,1],\n]",
            blocked.clone(),
        ),
        ("letting n =  5\nletting init =  [[0, 1], [3, 2]]\n", given),
        (
            "n =  5\nnumdiags =  2\ndiags =  [[8, 0], [2, 1]]\n",
            diagonals,
        ),
        (
            "num(1).\nnum(2).\nnum(3).\nblock(1,2).\nblock(3,1).\n",
            blocked.clone(),
        ),
        ("block(1,2). block(3,1).\nboard(3).\n", blocked),
    ]
}

#[test]
fn every_kind_reads_the_same_however_it_is_saved() {
    for (clean, expected) in samples() {
        let texts = [
            clean.into(),
            clean.trim_end().into(),
            clean.to_uppercase(),
            clean.to_lowercase(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', " \t\n  "),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0} "),
            clean.replace('\n', " # a note\n"),
            clean.replace('\n', "\n// 1 2 3\n% more\n# .. and more\n"),
            format!("Caf\u{e9} puzzle no. 7 (8 March)\n==========\n\n{clean}\u{1a}"),
        ];
        for text in texts {
            let marked = format!("\u{feff}{text}");
            let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
            // In Latin-1, a title's letters do no harm.
            let latin = text
                .replace('\u{a0}', " ")
                .chars()
                .map(|c| c as u8)
                .collect();
            let (little, big) = (wide(u16::to_le_bytes), wide(u16::to_be_bytes));
            for bytes in [text.into_bytes(), marked.into_bytes(), latin, little, big] {
                assert_eq!(read(&bytes), std::slice::from_ref(&expected));
                assert_eq!(
                    Reader::new().read(Trickle(&bytes)).map(|it| it.0).unwrap(),
                    read(&bytes)
                );
            }
        }
    }
}

#[test]
fn cells_may_be_set_apart() {
    let expected = [board(3, &[(1, 2)], &[(3, 1), (3, 3)])];
    for text in [
        ". Q .\n. . .\n# . x\n",
        ".,Q,.,,\n,,,,\n.;.;.\n*\t.\t*\n",
        "\".\",\"Q\",\".\"\n\".\",\".\",\".\"\n\"*\",\".\",\"*\"\n",
        "+-+-+-+\n| |Q| |\n+-+-+-+\n| | | |\n+-+-+-+\n|#|   |#|\n+-+-+-+\n",
        "N = 3\n.\u{265b}.\n\u{2026}\n#.#\n",
        "3 x 3\na b c\n.Q.\n...\n*.*\n",
        "[\".Q.\",\"...\",\"*.*\"]",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert_eq!(read("##\n# #\n")[0].blocked().len(), 4);
}

#[test]
fn a_file_may_hold_several_boards() {
    let expected = [board(2, &[(1, 1)], &[]), board(3, &[], &[])];
    for text in [
        "Q.\n..\n\n...\n...\n...\n",
        "First\nQ.\n..\nSecond\n...\n...\n...\n",
        "Q.\n..\n---\n...\n...\n...\n",
        "2\nQ.\n..\n3\n...\n...\n...\n0\n",
        "2 1 0\n3\n0 0 0\n0\n",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert_eq!(read("Q.\n..\nQ.\n..\n").len(), 2);
}

#[test]
fn a_stated_size_may_be_left_out_but_not_contradicted() {
    let expected = [board(4, &[(1, 2)], &[])];
    for text in [
        "2 0 0 0",
        "4 2 0 0 0",
        "4\n2 0 0 0",
        "1\n1 2",
        "init = [[0,1]]",
    ] {
        assert_eq!(read_sized(4, text).unwrap(), expected, "{text}");
    }
    assert_eq!(read_sized(4, "0").unwrap(), [board(4, &[], &[])]);
    for text in [
        "..\n..",
        "5 0 0 0 0 0",
        "5\n0 0 0 0 0",
        "n = 5",
        "board(5).",
    ] {
        let error = read_sized(4, text).unwrap_err().to_string();
        assert!(error.contains("but n is given as 4"), "{text}: {error}");
    }
}

#[test]
fn two_readings_need_a_format() {
    let text = "2\n1 2\n2 1\n";
    let pairs = [board(2, &[(1, 2), (2, 1)], &[])];
    assert_eq!(read(text), pairs);
    let error = read_sized(2, text).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Ambiguous);
    let read_as = |format| {
        Reader::new()
            .size(2)
            .format(format)
            .read(text.as_bytes())
            .map(|it| it.0)
    };
    assert_eq!(read_as(InputFormat::Pairs).unwrap(), pairs);
    assert_eq!(read_as(InputFormat::Columns).unwrap().len(), 2);
    for format in [InputFormat::Grid, InputFormat::Essence, InputFormat::Asp] {
        assert_eq!(read_as(format).unwrap_err().kind(), ReadErrorKind::Invalid);
    }
}

#[test]
fn statements_are_no_columns_even_of_an_empty_board() {
    let reader = Reader::new().size(0).format(InputFormat::Columns);
    let error = reader
        .read(&b"board(0)."[..])
        .map(|it| it.0)
        .unwrap_err()
        .to_string();
    assert!(error.contains("found the format asp"), "{error}");
}

#[test]
fn a_square_of_bits_is_not_taken_for_columns_unasked() {
    let text = "0 1 0\n0 0 0\n0 0 0\n";
    assert_eq!(
        read_sized(3, text).unwrap_err().kind(),
        ReadErrorKind::Ambiguous
    );
    let columns = Reader::new().size(3).format(InputFormat::Columns);
    assert_eq!(
        columns.read(text.as_bytes()).map(|it| it.0).unwrap().len(),
        3
    );
}

#[test]
fn a_title_may_look_a_little_like_data() {
    for title in [
        "N = 2 queens",
        "(2 queens)",
        "/* 2 */",
        "[Board 1]",
        "1. Easy",
        "*** Two ***",
    ] {
        assert_eq!(read(format!("{title}\n..\n..")), [board(2, &[], &[])]);
    }
}

#[test]
fn the_base_applies_to_pairs_and_rules_out_columns() {
    let reader = Reader::new().size(4).base(Base::Zero);
    let expected = [board(4, &[(1, 2)], &[])];
    assert_eq!(
        reader.read(&b"1\n0 1\n"[..]).map(|it| it.0).unwrap(),
        expected
    );
    let error = reader
        .read(&b"4\n2 0 0 0\n"[..])
        .map(|it| it.0)
        .unwrap_err();
    assert!(error.to_string().contains("0 is an open row"), "{error}");
    let error = read_sized(4, "1\n0 1\n").unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::ZeroBased);
}

#[test]
fn other_spellings_of_essence_and_asp() {
    let expected = [board(3, &[], &[(1, 2)])];
    for text in [
        "language ESSENCE' 1.0\n$ made by hand\nletting blocks be [[1,2;int(1..2)];int(1..1)]\nletting n be 3",
        "n=3 blocks=[[1,2]] init=[]",
        "%* block(2,2).\nblock(3,3). *%\nnum(1..3). block ( 1 , 2 ) .",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert_eq!(read("n = 1000000000")[0].size(), Board::MAX_SIZE);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases = [
        ("....\n\n...\n", 3, "ragged"),
        ("...\n....\n....\n....\n", 2, "ragged"),
        ("..\n..\n...\n...\n...\n", 3, "ragged"),
        ("\n...\n...\n", 2, "3 cells wide, but has 2 rows"),
        ("..\n..\n..\n", 3, "has 1 row"),
        ("4\n...\n...\n...\n", 2, "the size above it is 4"),
        ("...\n.Z.\n...\n", 2, "\"Z\" in column 2 is neither"),
        ("..\noops\n..\n", 1, "but has 1 row"),
        ("..\n..\noops\n", 3, "these words have no grid below them"),
        ("..\n..\n3\n", 3, "no grid below"),
        ("#\n# title\n..\n..\n", 1, "a lone #"),
        (" Q\nQ\n  Q\n", 1, "write . in each"),
        ("8\n", 1, "no grid, columns or pairs"),
        ("4\n2 0 0\n", 2, "expected 4 columns, found 3"),
        ("4\n2 0 5 0\n", 2, "row 3, column 5 is off the 4 x 4 board"),
        ("4\n2 0 -1 0\n", 2, "column -1 is off the 4 x 4 board"),
        ("3\n1 1\n2 3\n", 1, "states 3 queens, but lists 2"),
        ("3\n1 1\n2 4\n3 2\n", 3, "off the 3 x 3 board"),
        ("3\n1 1\n2 3\n3 2\n1 2\n", 5, "after 3 queens"),
        (
            "3\n1 1\ntwo three\n2 3\n3 2\n",
            3,
            "words stand among the numbers",
        ),
        ("1000000001\n", 1, "limit of 1000000000"),
        ("n = 4\nblocks = [[0,1]]", 2, "off the 4 x 4 board"),
        ("n = 4\ninit = [\n[4,1]]", 3, "off the 4 x 4 board"),
        ("blokcs = [[1,1]]\nn = 4", 1, "blokcs"),
        ("n = 4\nblocks = [[1,1],\n", 3, "the end of the input"),
        ("letting n = 4\nn = 5\nblocks = []", 2, "twice"),
        ("n = 4\nnumdiags = 2\ndiags = [[1,0]]", 2, "diags lists 1"),
        ("n = 4\ndiags = [[7,0]]", 2, "no diagonal"),
        ("n = 4\ndiags = [[1,2]]", 2, "0 or 1"),
        ("num(1).\nnum(3).", 2, "no num(2)"),
        ("board(3).\nnum(1..4).", 1, "num runs to 4"),
        (
            "board(3).\nrook(1,1).",
            2,
            "block, queen, found \"rook(1,1).\"",
        ),
        ("board(3).\nblock(1).", 2, "expected \",\""),
        ("n = 4\nnumsum = 2\nsumdiags = [1]", 2, "sumdiags lists 1"),
        ("n = 4\ndiffdiags = [-4]", 2, "no such diagonal"),
        ("{\"n\": 4,\n\"holes\": []}", 2, "unknown field `holes`"),
        ("{\"n\": 4, \"base\": 2}", 1, "0 or 1"),
        ("{\"n\": 4}\noops", 2, "expected a JSON object"),
        ("{\"n\": 4, \"n\": 5}", 1, "duplicate field `n`"),
        ("n = 4\nblocks = [[1 2]]", 2, "expected \",\""),
        ("board(4). %* block(1,1).", 1, "never closed"),
        ("2\n..\n..\n0\n1\n.\n", 5, "nothing after the 0 on line 4"),
        (
            "Queen at b3\n....\n....\n....\n....",
            1,
            "could hold queens",
        ),
    ];
    let differences =
        cases.map(
            |(text, line, cause)| match Reader::new().read(text.as_bytes()).map(|it| it.0) {
                Err(error) if error.line() == Some(line) && error.to_string().contains(cause) => {
                    String::new()
                }
                other => format!("\n{text:?}: {:?}", other.map_err(|it| it.to_string())),
            },
        );
    assert!(differences.concat().is_empty(), "{}", differences.concat());
}

#[test]
fn the_strong_model_of_csplib_names_diagonals_by_sum_and_difference() {
    let text = "letting n = 5\nletting numsum = 1\nletting sumdiags = [2]\n\
        letting numdiff = 2\nletting diffdiags = [-4, 1]\n";
    let board = &read(text)[0];
    for (row, column) in (0..25).map(|square| (square / 5, square % 5)) {
        let is_forbidden = row + column == 2 || [-4, 1].contains(&(column - row));
        assert_eq!(
            board.allows(Square::new(row as u32, column as u32)),
            !is_forbidden
        );
    }
}

#[test]
fn json_has_its_own_base_or_else_the_stated_one() {
    let mut expected = board(8, &[(1, 1)], &[(2, 5)]);
    expected.forbid(Diagonal::Rising(3)).unwrap();
    expected.forbid(Diagonal::Falling(0)).unwrap();
    let text = r#"{"n": 8, "base": 1, "queens": [[1, 1]], "blocks": [[2, 5]],
        "rising": [3], "falling": [0]}
        {"n": 2, "blocks": [[0, 1]]}"#;
    let reader = Reader::new().base(Base::Zero);
    for reader in [reader.clone(), reader.format(InputFormat::Json)] {
        let boards = reader.read(text.as_bytes()).map(|it| it.0).unwrap();
        assert_eq!(boards, [expected.clone(), board(2, &[], &[(1, 2)])]);
    }
    let error = Reader::new()
        .read(text.as_bytes())
        .map(|it| it.0)
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.line()),
        (ReadErrorKind::ZeroBased, Some(3))
    );
}

#[test]
fn a_code_fence_or_a_border_around_a_board_changes_nothing() {
    for (text, board) in samples() {
        for (above, below) in [("```", "```"), ("```text", "```"), ("=====", "=====")] {
            let text = format!("{above}\n{text}\n{below}\n");
            assert_eq!(read(&text), std::slice::from_ref(&board), "{text}");
        }
    }
}

#[test]
fn holes_follow_their_number() {
    let reader = Reader::new().base(Base::Zero).format(InputFormat::Holes);
    let boards = reader
        .read(&b"4 2\n0 0\n1 3\n3 0\n0 0\n"[..])
        .map(|it| it.0)
        .unwrap();
    assert_eq!(
        boards,
        [board(4, &[], &[(1, 1), (2, 4)]), board(3, &[], &[])]
    );
    let error = reader.read(&b"4 2\n0 1\n"[..]).map(|it| it.0).unwrap_err();
    assert!(
        error.to_string().contains("expected a hole's row"),
        "{error}"
    );
}

#[test]
fn given_queens_may_be_listed_as_answers_list_them() {
    let expected = [board(8, &[(1, 1), (2, 5)], &[])];
    for text in [
        "1 1\n2 5",
        "[(1, 1), (2, 5)]",
        "a8 e7",
        "{1: 1, 2: 5}",
        "Given: (1,1) (2,5)",
    ] {
        assert_eq!(read_sized(8, text).unwrap(), expected, "{text}");
    }
}

fn as_essence(board: &Board) -> String {
    let list = |pairs: Vec<[u32; 2]>| format!("{pairs:?}");
    let blocks = list(board.blocked().map(|s| [s.row + 1, s.column + 1]).collect());
    let init = list(board.queens().map(|s| [s.row, s.column]).collect());
    let diags = list(Vec::from_iter(board.forbidden().map(
        |diagonal| match diagonal {
            Diagonal::Falling(index) => [index, 0],
            Diagonal::Rising(index) => [index, 1],
        },
    )));
    format!(
        "n = {}\nblocks = {blocks}\ninit = {init}\ndiags = {diags}\n",
        board.size()
    )
}

#[test]
fn random_boards_come_back_from_essence() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let board = common::random_board(rng.u32(..40), &mut rng);
        assert_eq!(read(as_essence(&board)), [board]);
    }
}

#[test]
fn a_grid_wider_than_any_buffer_of_lines_is_read_whole() {
    let n = 2100;
    let row = |r| format!("{}Q {}\n", ". ".repeat(r), ". ".repeat(n - 1 - r));
    let boards = read((0..n).map(row).collect::<String>());
    assert!(
        boards[0]
            .queens()
            .eq((0..n as u32).map(|r| Square::new(r, r)))
    );
}

#[test]
fn no_text_makes_a_reader_panic() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (samples, mut accepted) = (samples(), 0);
    for _ in 0..10_000 {
        let bytes = common::mangle(rng.choice(&samples).unwrap().0, &mut rng);
        let reader = Reader::new().size(rng.bool().then(|| rng.u32(..6)));
        match reader.read(&bytes[..]).map(|it| it.0) {
            Ok(boards) => accepted += usize::from(!boards.is_empty()),
            Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
        }
        let sizes = queens::format::read_sizes(&bytes[..], 32);
        assert!(sizes.iter().flatten().all(|&n| n <= 32));
    }
    assert!(
        accepted > 100,
        "the damage is too heavy to reach the readers"
    );
}

#[test]
fn a_size_that_ends_in_0_or_1_is_no_cell() {
    for n in [10, 11, 20, 21] {
        let line = format!("{n} 1{}\n", " 0".repeat(n as usize - 1));
        // With n + 1 of them, the lines are even as many as their numbers.
        for count in [2, 3, n as usize + 1] {
            let boards = vec![board(n, &[(1, 1)], &[]); count];
            assert_eq!(read(line.repeat(count)), boards);
        }
    }
}

#[test]
fn a_message_stays_on_one_line_whatever_it_quotes() {
    let error = Reader::new()
        .read(&br#"{"n": 6, "a\nb": 1}"#[..])
        .unwrap_err();
    assert!(error.to_string().contains("a\u{fffd}b"), "{error}");
}
