//! Writing boards: each format reads back or is refused, and the clauses have the right models.

use queens::format::{Base, BoardFormat, InputFormat, Reader, write_boards};
use queens::{Board, Diagonal, Error, Square};

use crate::common::{naive, random_board};

fn written(boards: &[Board], format: BoardFormat, base: Base) -> Result<String, Error> {
    let mut text = Vec::new();
    let outcome = write_boards(&mut text, boards, format, base);
    assert!(outcome.is_ok() || text.is_empty(), "a refusal wrote text");
    outcome.map(|()| String::from_utf8(text).unwrap())
}

/// A board with only some kinds of condition, from none of each to nearly all.
fn board_of(n: u32, [queens, blocks, diagonals]: [bool; 3], rng: &mut fastrand::Rng) -> Board {
    let mut board = Board::new(n).unwrap();
    let square = |rng: &mut fastrand::Rng| Square::new(rng.u32(..n), rng.u32(..n));
    for _ in 0..rng.u32(..=n) * u32::from(queens) {
        board.place(square(rng)).unwrap();
    }
    for _ in 0..rng.u32(..=n) * rng.u32(..=4 * n) * u32::from(blocks) {
        board.block(square(rng)).unwrap();
    }
    for _ in 0..rng.u32(..=n) * u32::from(diagonals) {
        let direction = [Diagonal::Rising, Diagonal::Falling][rng.usize(..2)];
        board.forbid(direction(rng.u32(..2 * n - 1))).unwrap();
    }
    board
}

#[test]
fn every_written_board_reads_back_equal() {
    let formats = [
        (BoardFormat::Grid, InputFormat::Grid),
        (BoardFormat::Columns, InputFormat::Columns),
        (BoardFormat::Pairs, InputFormat::Pairs),
        (BoardFormat::Holes, InputFormat::Holes),
        (BoardFormat::Essence, InputFormat::Essence),
        (BoardFormat::Asp, InputFormat::Asp),
        (BoardFormat::Json, InputFormat::Json),
    ];
    let (mut rng, mut held) = (fastrand::Rng::with_seed(1), [0; 7]);
    for _ in 0..6000 {
        let kinds = [rng.bool(), rng.bool(), rng.u8(..4) == 0];
        let (most, is_mixed) = ([3, 6, 14][rng.usize(..3)], rng.bool());
        let n = rng.u32(..=most);
        let boards = Vec::from_iter((0..[1, 1, 2, 3, 5][rng.usize(..5)]).map(|_| {
            let n = if is_mixed { rng.u32(..=most) } else { n };
            board_of(n, kinds, &mut rng)
        }));
        let base = [Base::Zero, Base::One, Base::One][rng.usize(..3)];
        for (&(format, input), held) in formats.iter().zip(&mut held) {
            let text = match written(&boards, format, base) {
                Err(Error::CannotHold { instead, .. }) => {
                    written(&boards, instead.parse().unwrap(), base).unwrap();
                    continue;
                }
                text => text.unwrap(),
            };
            *held += 1;
            let size = (format == BoardFormat::Pairs).then(|| boards[0].size());
            let reader = Reader::new().base(base).size(size);
            let named = reader
                .clone()
                .format(input)
                .read(text.as_bytes())
                .map(|it| it.0);
            assert_eq!(named.ok().as_ref(), Some(&boards), "{format}:\n{text}");
            // Unless it is named, a few tiny boards can be read in two ways, and are refused.
            let is_tiny = boards.iter().any(|board| board.size() <= 2);
            match reader.read(text.as_bytes()).map(|it| it.0) {
                _ if format == BoardFormat::Holes => {}
                Err(_)
                    if is_tiny && matches!(format, BoardFormat::Columns | BoardFormat::Pairs) => {}
                told => assert_eq!(told.ok().as_ref(), Some(&boards), "{format}:\n{text}"),
            }
        }
    }
    assert!(held.iter().all(|&boards| boards > 400), "{held:?}");
}

#[test]
fn a_huge_board_is_written_in_the_formats_that_can_hold_it() {
    let mut board = Board::new(Board::MAX_SIZE).unwrap();
    board.place(Square::new(999_999_999, 7)).unwrap();
    let boards = [board];
    assert_eq!(BoardFormat::default_for(&boards), BoardFormat::Json);
    let short = |format: &&BoardFormat| {
        written(&boards, **format, Base::One).is_ok_and(|it| it.len() < 3000)
    };
    let names = Vec::from_iter(BoardFormat::ALL.iter().filter(short).map(|it| it.name()));
    assert_eq!(
        names,
        ["pairs", "essence", "asp", "json", "minizinc", "clingo"]
    );
}

/// The variables and clauses of `board`'s model, whose header must be true.
fn clauses(board: &Board) -> (usize, Vec<Vec<i64>>) {
    let text = written(std::slice::from_ref(board), BoardFormat::Dimacs, Base::One).unwrap();
    let mut lines = text.lines().skip_while(|line| line.starts_with("c "));
    let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|it| it.parse::<i64>().unwrap()));
    let header = numbers(lines.next().unwrap().strip_prefix("p cnf ").unwrap());
    let clauses = Vec::from_iter(lines.map(|line| numbers(line.strip_suffix(" 0").unwrap())));
    assert_eq!(header[1], clauses.len() as i64);
    assert!(
        clauses
            .iter()
            .flatten()
            .all(|it| (1..=header[0]).contains(&it.abs()))
    );
    (header[0] as usize, clauses)
}

/// Every model, by unit propagation and trying both values.
fn models(clauses: &[Vec<i64>], mut values: Vec<Option<bool>>, found: &mut Vec<Vec<Option<bool>>>) {
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for clause in clauses {
            let value = |literal: i64| values[literal.unsigned_abs() as usize - 1];
            let mut alive = clause.iter().filter(|&&it| value(it) != Some(it < 0));
            match (alive.next(), alive.next()) {
                (None, _) => return,
                (Some(&only), None) if value(only).is_none() => {
                    values[only.unsigned_abs() as usize - 1] = Some(only > 0);
                    is_settled = false;
                }
                _ => {}
            }
        }
    }
    let Some(open) = values.iter().position(Option::is_none) else {
        return found.push(values);
    };
    for value in [true, false] {
        values[open] = Some(value);
        models(clauses, values.clone(), found);
    }
}

#[test]
fn the_clauses_have_one_model_for_each_solution() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut boards = Vec::from_iter((0..200).map(|round| random_board(round % 9, &mut rng)));
    // A whole row, column and diagonal stay free here, and are long enough to need helpers.
    for n in [13, 14] {
        let mut board = Board::new(n).unwrap();
        let squares = (1..n).flat_map(|row| (1..n).map(move |column| Square::new(row, column)));
        for square in squares.filter(|it| it.row != it.column && rng.f64() < 0.5) {
            board.block(square).unwrap();
        }
        assert!(clauses(&board).0 > (n * n) as usize && !naive(&board).is_empty());
        boards.push(board);
    }
    for board in boards {
        let (n, (variables, clauses)) = (board.size(), clauses(&board));
        let mut found = Vec::new();
        models(&clauses, vec![None; variables], &mut found);
        let queens = |values: &Vec<Option<bool>>| {
            let squares = (0..n * n).filter(|&square| values[square as usize] == Some(true));
            Vec::from_iter(squares.map(|square| square % n))
        };
        assert_eq!(
            Vec::from_iter(found.iter().map(queens)),
            naive(&board),
            "{board}"
        );
    }
}

#[test]
fn the_clauses_stay_within_the_stated_size() {
    for n in (0..=16).chain([49, 50, 120]) {
        let (variables, clauses) = clauses(&Board::new(n).unwrap());
        let squares = (n * n) as usize;
        assert!(
            variables <= 3 * squares && clauses.len() <= 24 * squares,
            "{n}"
        );
    }
}

#[test]
fn a_worksheet_keeps_each_board_within_a_page() {
    for (n, count, pages) in [(8, 2, 1), (8, 12, 1), (8, 13, 2), (10, 7, 2), (30, 3, 3)] {
        let mut rng = fastrand::Rng::with_seed(3);
        let boards = Vec::from_iter((0..count).map(|_| random_board(n, &mut rng)));
        let text = written(&boards, BoardFormat::Svg, Base::One).unwrap();
        let picture = roxmltree::Document::parse(&text).unwrap();
        let height = picture.root_element().attribute("height");
        assert_eq!(height, Some(format!("{}pt", 792 * pages).as_str()));
        let frames = picture
            .descendants()
            .filter(|it| it.attribute("fill") == Some("none"));
        let frames = Vec::from_iter(frames.map(|frame| {
            ["x", "y", "width"].map(|name| frame.attribute(name).unwrap().parse::<u32>().unwrap())
        }));
        assert_eq!(frames.len(), count);
        for (index, &[x, y, side]) in frames.iter().enumerate() {
            assert!(x >= 36 && x + side <= 595 - 36 && y % 792 >= 72 && y % 792 + side <= 792 - 18);
            let is_apart = |other: &[u32; 3]| other[0].abs_diff(x).max(other[1].abs_diff(y)) > side;
            assert!(frames[..index].iter().all(is_apart));
        }
        let uses = |id| {
            picture
                .descendants()
                .filter(move |it| it.attributes().any(|it| it.value() == id))
        };
        let on_boards = |id| uses(id).filter(|it| it.has_attribute("x")).count();
        let sum = |of: fn(&Board) -> usize| boards.iter().map(of).sum::<usize>();
        assert_eq!(on_boards("#given"), sum(|board| board.queens().len()));
        assert_eq!(on_boards("#blocked"), sum(|board| board.blocked().len()));
    }
}

#[cfg(feature = "cli")]
mod command {
    use crate::common::run;

    #[test]
    fn writes_each_text_format() {
        for (flags, text) in [
            ("--queen 1,2 --block 3,3", ".Q.\n...\n..*\n"),
            ("--queen 1,2 --format columns", "3 2 0 0\n"),
            ("--queen 0,1 --format pairs --base 0", "1\n0 1\n"),
            ("--block 3,1 --format holes", "3 1\n3 1\n0 0\n"),
            (
                "--block 3,1 --format ASP",
                "board(3).\nnum(1..3).\nblock(3,1).\n",
            ),
            (
                "--queen 1,1 --block 1,1",
                "{\"n\":3,\"base\":1,\"queens\":[[1,1]],\"blocks\":[[1,1]]}\n",
            ),
        ] {
            assert_eq!(run(&format!("convert 3 {flags}"), "").ok(), text);
        }
        let diagonal = "{\"n\":3,\"base\":1,\"falling\":[2]}\n";
        let essence = run("convert --board - --format essence", diagonal).ok();
        assert!(essence.ends_with("letting numdiags = 1\nletting diags = [[2, 0]]\n"));
        assert_eq!(run("convert --board -", essence).ok(), diagonal);
    }

    #[test]
    fn refuses_what_a_format_cannot_hold() {
        for (args, input, cause) in [
            (
                "4 --block 1,1 --format columns",
                "",
                "blocked squares; json can",
            ),
            ("4 --queen 1,1 --format holes", "", "given queens; json can"),
            ("4 --format columns --base 0", "", "numbered from 0"),
            (
                "--board - --format grid",
                r#"{"n":4,"rising":[1]}"#,
                "forbidden diagonals; json can",
            ),
            (
                "--board - --format dimacs",
                "4 2 0 0 0\n4 3 0 0 0",
                "several boards; json can",
            ),
            (
                "1001 --format dimacs",
                "",
                "past the limit of 1000 for a DIMACS model",
            ),
            (
                "1001 --format svg",
                "",
                "past the limit of 1000 for an SVG picture",
            ),
            ("4 --format xml", "", "possible values: grid"),
        ] {
            run(&format!("convert {args}"), input).refused(cause);
        }
    }
}
