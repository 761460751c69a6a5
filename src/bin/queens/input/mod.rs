//! From the size and the board flags to boards.

mod sizes;
mod source;
mod squares;

use std::path::PathBuf;

use queens::format::{Base, InputFormat, ReadErrorKind, Reader};
use queens::{Board, Square};

use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::flags::choice;
pub use sizes::{SizeLimit, one_size, size};
pub use source::Source;
use squares::Typed;

/// The conditions on a board, and how rows and columns are numbered.
#[derive(clap::Args)]
pub struct BoardFlags {
    /// Require a queen in row R, column C; may be repeated
    #[arg(long = "queen", value_name = "R,C", allow_hyphen_values = true)]
    queens: Vec<Typed>,
    /// Allow no queen in row R, column C; may be repeated
    #[arg(long = "block", value_name = "R,C", allow_hyphen_values = true)]
    blocks: Vec<Typed>,
    /// Read the board, or several, from FILE; - is standard input
    #[arg(long = "board", value_name = "FILE")]
    file: Option<PathBuf>,
    /// The kind of file to read [default: told from its content]
    #[arg(long, value_name = "KIND", value_parser = choice(InputFormat::ALL, InputFormat::name, InputFormat::summary), ignore_case = true)]
    pub input_format: Option<InputFormat>,
    /// Number rows and columns from 0 or from 1, when reading and when writing
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = base)]
    pub base: Base,
}

/// Reads the value of `--base`.
pub fn base(text: &str) -> Result<Base, &'static str> {
    match text {
        "0" => Ok(Base::Zero),
        "1" => Ok(Base::One),
        _ => Err("the base must be 0 or 1"),
    }
}

impl BoardFlags {
    /// The boards for `list` and `find`: one size, or the boards of a file.
    pub fn boards(
        &self,
        n: Option<&str>,
        limit: SizeLimit,
        console: Console,
    ) -> Outcome<Vec<Board>> {
        let sizes = self.sizes(n, limit)?;
        sizes::refuse_several(&sizes)?;
        self.build(&sizes, limit, console)
    }

    /// The boards for `count`, which also takes several sizes, and whether N was a range.
    pub fn many_boards(
        &self,
        n: Option<&str>,
        limit: SizeLimit,
        console: Console,
    ) -> Outcome<(Vec<Board>, bool)> {
        let Some((from, to)) = n.and_then(|text| text.split_once("..")) else {
            return Ok((self.build(&self.sizes(n, limit)?, limit, console)?, false));
        };
        if self.file.is_some() {
            return Err(Failure::Usage(
                "a range of sizes cannot go with --board, whose boards have their own".into(),
            ));
        }
        let mut sizes = sizes::range(from, to, self.widen(limit))?;
        let (queens, blocks) = self.squares()?;
        let holds_all = |n: u32| {
            queens
                .iter()
                .chain(&blocks)
                .all(|it| it.row.max(it.column) < n)
        };
        if let Some(first @ 1..) = sizes.iter().position(|&n| holds_all(n)) {
            let n = sizes[first];
            console.note(format_args!("the range starts at n = {n}, as a square of --queen or --block is off the smaller boards"));
            sizes.drain(..first);
        }
        Ok((self.build(&sizes, limit, console)?, true))
    }

    /// Where `--board` reads from.
    pub fn source(&self) -> Option<Source<'_>> {
        self.file.as_deref().map(Source::new)
    }

    /// The squares of `--queen` and those of `--block`.
    pub fn squares(&self) -> Outcome<(Vec<Square>, Vec<Square>)> {
        let all = |typed: &[Typed], flag| -> Outcome<Vec<_>> {
            typed.iter().map(|it| it.square(self.base, flag)).collect()
        };
        Ok((all(&self.queens, "--queen")?, all(&self.blocks, "--block")?))
    }

    /// The boards of `--board`, or else one for each of `sizes`, with the flags' conditions.
    pub fn with_conditions(&self, sizes: &[u32], console: Console) -> Outcome<Vec<Board>> {
        let mut boards = match self.source() {
            Some(source) => self.read(source, sizes.first().copied(), console)?,
            None => Result::from_iter(sizes.iter().map(|&n| Board::new(n)))?,
        };
        let (queens, blocks) = self.squares()?;
        for board in &mut boards {
            let placed = queens.iter().try_for_each(|&square| board.place(square));
            placed
                .and_then(|()| blocks.iter().try_for_each(|&square| board.block(square)))
                .map_err(|error| self.reword(error))?;
        }
        Ok(boards)
    }

    /// Converts `error`, naming a square off the board as the user typed it.
    pub fn reword(&self, error: queens::Error) -> Failure {
        let queens::Error::OffBoard { square, size, .. } = error else {
            return error.into();
        };
        let typed = Typed::of(square, self.base);
        let flag = if self.queens.contains(&typed) {
            "--queen"
        } else {
            "--block"
        };
        let first = self.base.first();
        Failure::Usage(format!(
            "{flag} {typed} is off the {size} x {size} board, numbered from {first}"
        ))
    }

    /// Given queens make room for a larger board.
    fn widen(&self, limit: SizeLimit) -> SizeLimit {
        if self.queens.is_empty() && self.file.is_none() {
            return limit;
        }
        SizeLimit::ANY_BOARD
    }

    /// N, or else the sizes on standard input unless `--board` has them.
    fn sizes(&self, n: Option<&str>, limit: SizeLimit) -> Outcome<Vec<u32>> {
        match n {
            Some(text) => Ok(vec![size(text, self.widen(limit))?]),
            None if self.file.is_some() => Ok(Vec::new()),
            None => sizes::from_standard_input(self.widen(limit)),
        }
    }

    /// Every board is checked before the first is answered.
    fn build(&self, sizes: &[u32], limit: SizeLimit, console: Console) -> Outcome<Vec<Board>> {
        if self.input_format.is_some() && self.file.is_none() {
            return Err(Failure::Usage(
                "--input-format describes the file of --board, and there is none".into(),
            ));
        }
        let boards = self.with_conditions(sizes, console)?;
        for (place, board) in named(&boards) {
            let admitted = limit.admit(board, &place);
            // A contradiction is an answer, whatever the size.
            if admitted.is_err() && board.contradiction(self.base).is_none() {
                admitted?;
            }
        }
        self.note_contradictions(&boards, console);
        Ok(boards)
    }

    /// Says which boards plainly have no solution, and why.
    fn note_contradictions(&self, boards: &[Board], console: Console) {
        for (place, board) in named(boards) {
            if let Some(why) = board.contradiction(self.base) {
                console.note(format_args!("{place}there is no solution: {why}"));
            }
        }
    }

    fn read(&self, source: Source, n: Option<u32>, console: Console) -> Outcome<Vec<Board>> {
        let reader = Reader::new().size(n).base(self.base);
        let read = reader.format(self.input_format).read(source.open()?);
        let (boards, reading) = read.map_err(|error| {
            let advice = match error.kind() {
                ReadErrorKind::SizeNeeded => "give N on the command line",
                _ => "",
            };
            source.failure(&error, advice)
        })?;
        source.notes(reading.note(), console);
        Ok(boards)
    }
}

/// Each board, with the words that tell it from the others in a message.
fn named(boards: &[Board]) -> impl Iterator<Item = (String, &Board)> {
    (1..).zip(boards).map(|(number, board)| match boards.len() {
        1 => (String::new(), board),
        _ => (format!("board {number}: "), board),
    })
}
