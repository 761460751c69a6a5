//! What the integration tests share: running the binary, a naive solver, seeded random boards.

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "the tests of the command line use the rest")
)]

#[cfg(feature = "cli")]
use std::io::Write;
#[cfg(feature = "cli")]
use std::process::{Command, Stdio};

use queens::{Board, Diagonal, Square};

/// A finished run of the binary.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Waits for `child`, whose streams are piped.
    pub fn of(child: std::process::Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    /// Asserts exit 2, no answer, and `cause` in a message. Only clap's may have several lines.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (Some(2), ""), "{self:?}");
        let is_of_clap = self.err.starts_with("error: ");
        assert!(is_of_clap || self.err.lines().count() == 1, "{self:?}");
        assert!(self.err.contains(cause), "no {cause:?} in {self:?}");
    }
}

/// The binary, with piped streams.
#[cfg(feature = "cli")]
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs the binary with `input` on standard input.
#[cfg(feature = "cli")]
pub fn run_args(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The binary may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).is_ok());
        Run::of(child)
    })
}

/// Like [`run_args`], with the arguments set apart by spaces.
#[cfg(feature = "cli")]
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    run_args(&args.split_whitespace().collect::<Vec<_>>(), input)
}

/// Every solution of `board` in order, by the definition and nothing else.
pub fn naive(board: &Board) -> Vec<Vec<u32>> {
    fn extend(board: &Board, placed: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
        let row = placed.len() as u32;
        if row == board.size() {
            found.push(placed.clone());
            return;
        }
        for column in 0..board.size() {
            let safe = (0..)
                .zip(&*placed)
                .all(|(r, &c)| c != column && c.abs_diff(column) != row - r);
            if safe
                && board.allows(Square::new(row, column))
                && board
                    .queens()
                    .all(|queen| queen.row != row || queen.column == column)
            {
                placed.push(column);
                extend(board, placed, found);
                placed.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), &mut found);
    found
}

/// A board of size `n` with a random mix of conditions, which may contradict each other.
pub fn random_board(n: u32, rng: &mut fastrand::Rng) -> Board {
    let mut board = Board::new(n).unwrap();
    if n == 0 {
        return board;
    }
    let square = |rng: &mut fastrand::Rng| Square::new(rng.u32(..n), rng.u32(..n));
    for _ in 0..rng.u32(..3) {
        board.place(square(rng)).unwrap();
    }
    for _ in 0..rng.u32(..=n * n / 3) * rng.u32(..2) {
        board.block(square(rng)).unwrap();
    }
    for _ in 0..rng.u32(..3) {
        let direction = if rng.bool() {
            Diagonal::Rising
        } else {
            Diagonal::Falling
        };
        board.forbid(direction(rng.u32(..2 * n - 1))).unwrap();
    }
    board
}

/// `text` with a few random cuts, and with pieces of every format put in.
pub fn mangle(text: &str, rng: &mut fastrand::Rng) -> Vec<u8> {
    const PIECES: &str = "\n~\r~ ~0~1~2~4~Q~.~#~*~|~,~[~]~(~)~\"~'~-~---\n~=~:~%*~//~..~n = ~NONE\n~\
        999999999~4294967295~99999999999999999999~\0~\u{feff}~\u{e9}~total: ~0 1 0\n~[]";
    let pieces: Vec<_> = PIECES.split('~').collect();
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.u32(1..5) {
        let from = rng.usize(..=bytes.len());
        let to = bytes.len().min(from + rng.usize(..4) * rng.usize(..4));
        let noise = [rng.u8(..)];
        let piece = pieces.get(rng.usize(..pieces.len() + 8));
        let piece = piece.map_or(&noise[..rng.usize(..2)], |piece| piece.as_bytes());
        bytes.splice(from..to, piece.iter().copied());
    }
    bytes
}

/// A reader that gives one byte at a time, so that everything straddles a buffer's end.
pub struct Trickle<'a>(pub &'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}
