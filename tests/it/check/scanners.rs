//! The tight scanners for what `list` writes read just as the tokens do.

use fastrand::Rng;
use queens::format::{Base, Format, Reader};
use queens::{Board, Check, Listing, Options};

use super::spell::{join, pick};
use crate::common;

/// The faults of an answer and then its summary, or the line on which it is refused.
fn outcome(check: &Check, text: &str) -> Result<Vec<String>, Option<u64>> {
    match check.run(text.as_bytes(), &Options::new(), |_| Ok(())) {
        Ok(verdict) => {
            let faults = verdict.first_faults().iter().map(ToString::to_string);
            Ok(faults.chain([verdict.to_string()]).collect())
        }
        Err(queens::Error::Read(error)) => Err(error.line()),
        Err(error) => panic!("{error}"),
    }
}

/// No scanner takes a line that starts with a mark of no width, which the tokens never see.
fn through_the_tokens(text: &str) -> String {
    join(text.lines().map(|line| format!("\u{200b}{line}")), "\n")
}

#[test]
fn damaged_listings_are_read_alike_in_every_format() {
    let (mut rng, mut judged) = (Rng::with_seed(23), 0);
    for _ in 0..6000 {
        let (board, mut text) = (
            Board::new(pick(&mut rng, &[1, 4, 5, 6, 10, 11])).unwrap(),
            Vec::new(),
        );
        let format = pick(
            &mut rng,
            &[
                Format::Columns,
                Format::Board,
                Format::Json,
                Format::JsonBoards,
            ],
        );
        let base = pick(&mut rng, &[Base::Zero, Base::One]);
        let listing = Listing::new(&board).limit(rng.u128(1..4));
        listing
            .write(
                &mut text,
                format,
                base,
                &Options::new().with_threads(std::num::NonZeroUsize::MIN),
            )
            .unwrap();
        for _ in 0..rng.u8(..3) {
            let (at, sign) = (rng.usize(..text.len()), pick(&mut rng, b"0125.Q, \n[]\"-x"));
            text.splice(at..at + rng.usize(..2), rng.bool().then_some(sign));
            text.push(b'\n');
        }
        let (text, check) = (String::from_utf8(text).unwrap(), Check::new().base(base));
        let (fast, plain) = (
            outcome(&check, &text),
            outcome(&check, &through_the_tokens(&text)),
        );
        judged += usize::from(fast.is_ok());
        // Where the rows of a damaged JSON board differ in their spacing, only one way may refuse them.
        let is_refused = fast.is_err() || plain.is_err();
        let may_differ =
            fast.is_err() && plain.is_err() || is_refused && format == Format::JsonBoards;
        assert!(fast == plain || may_differ, "{text}{fast:?}\n{plain:?}");
        let boards = |text: &str| Reader::new().read(text.as_bytes()).map(|it| it.0).ok();
        assert_eq!(boards(&text), boards(&text.replace('\n', "  \n")), "{text}");
    }
    assert!(judged > 3000, "{judged} answers were judged");
}

#[test]
fn numbers_of_every_length_are_read_alike() {
    let mut rng = Rng::with_seed(21);
    for _ in 0..300 {
        let number = |_| {
            let digits = rng.u32(1..10);
            rng.u32(2..10_u32.pow(digits))
        };
        let numbers = Vec::from_iter((0..12).map(number));
        let list = join(&numbers, pick(&mut rng, &[" ", ",", ", "]));
        let faults = outcome(&Check::new(), &list).unwrap();
        assert_eq!(
            Ok(&faults),
            outcome(&Check::new(), &through_the_tokens(&list)).as_ref()
        );
        for number in numbers.iter().filter(|&&it| it > 12) {
            let name = format!("column {number} ");
            assert!(faults.iter().any(|it| it.contains(&name)), "{list}");
        }
    }
}

/// A list that is longer than any buffer is taken before its end is known.
#[test]
fn a_very_long_list_may_end_in_any_way() {
    let solution = queens::find(60_000).unwrap().unwrap().to_string();
    let (start, _) = solution.rsplit_once(' ').unwrap();
    for (text, summary) in [
        (format!("{solution} # done"), "right"),
        (format!("[{}] found", solution.replace(' ', ", ")), "right"),
        (format!("[{}\n]", solution.replace(' ', ",")), "right"),
        (format!("{start} -1"), "wrong: 1 fault"),
        (format!("{solution}  1"), "wrong"),
    ] {
        let found = outcome(&Check::new(), &text).unwrap();
        assert!(found.last().unwrap().starts_with(summary), "{found:?}");
        assert_eq!(
            Ok(found),
            outcome(&Check::new(), &through_the_tokens(&text))
        );
    }
}

#[test]
fn the_size_of_each_read_changes_nothing() {
    let board = Board::new(9).unwrap();
    for format in [
        Format::Columns,
        Format::Board,
        Format::Json,
        Format::JsonBoards,
    ] {
        let mut text = Vec::new();
        Listing::new(&board)
            .write(&mut text, format, Base::One, &Options::new())
            .unwrap();
        let text = String::from_utf8(text).unwrap().replace('\n', "\r\n");
        let verdict =
            Check::new()
                .all(true)
                .run(
                    common::Trickle(text.as_bytes()),
                    &Options::new(),
                    |_| Ok(()),
                );
        assert_eq!(
            verdict.unwrap().to_string(),
            "right: 352 solutions read for n = 9; complete and in order"
        );
    }
}
