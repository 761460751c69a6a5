//! A wrong board as text, with its first fault marked.

use std::fmt;

use super::fault::FaultKind;
use crate::format::Base;
use crate::square::Square;

/// The widest board that fits a terminal.
const MAX_SIZE: u32 = 32;

/// A wrong board, displayed as lines of text. The squares at fault stand in brackets, and a line
/// of `/`, `\`, `|` or `-` joins two queens that clash.
///
/// ```text
///     1  2  3  4
///  1  . [Q] .  .
///  2  .  |  .  Q
///  3  . [Q] .  .
///  4  .  .  .  Q
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    size: u32,
    queens: Vec<Square>,
    fault: FaultKind,
    /// The two queens that clash, or twice the one square at fault.
    marked: [Square; 2],
    line: u64,
    base: Base,
}

impl Drawing {
    pub(super) fn new(
        queens: impl Iterator<Item = Square>,
        size: u32,
        fault: FaultKind,
        line: u64,
        base: Base,
    ) -> Option<Self> {
        let squares = fault.squares();
        let marked = [*squares.first()?, *squares.last()?];
        (size <= MAX_SIZE).then(|| Self {
            size,
            queens: queens
                .filter(|it| it.row < size && it.column < size)
                .take((size * size) as usize)
                .collect(),
            fault,
            marked,
            line,
            base,
        })
    }

    /// The line of the input, from 1, that the board starts on.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The size of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens that were read, if they are on the board.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The fault that is drawn. Its [`squares`](FaultKind::squares) are the marked ones.
    ///
    /// ```
    /// use queens::{Check, Options, Square};
    ///
    /// let verdict = Check::new().run("2 4 1 4".as_bytes(), &Options::new(), |_| Ok(()))?;
    /// let drawing = verdict.drawing().unwrap();
    /// assert_eq!((drawing.size(), drawing.queens().len()), (4, 4));
    /// assert_eq!(drawing.fault().squares(), [Square::new(1, 3), Square::new(3, 3)]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn fault(&self) -> FaultKind {
        self.fault
    }

    fn symbol(&self, square: Square) -> char {
        let [first, second] = self.marked;
        let is_between = |a: u32, it: u32, b: u32| (a.min(b)..=a.max(b)).contains(&it);
        let shares = |line: &dyn Fn(Square) -> u32| {
            line(first) == line(second) && line(first) == line(square)
        };
        if self.queens.contains(&square) {
            'Q'
        } else if first == second
            || !is_between(first.row, square.row, second.row)
            || !is_between(first.column, square.column, second.column)
        {
            '.'
        } else if first.row == second.row {
            '-'
        } else if first.column == second.column {
            '|'
        } else if shares(&Square::rising) {
            '/'
        } else if shares(&|it| it.falling(self.size)) {
            '\\'
        } else {
            '.'
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.base.first();
        f.write_str("  ")?;
        (0..self.size).try_for_each(|column| write!(f, "{:3}", column + first))?;
        for row in 0..self.size {
            let cells = (0..self.size).map(|column| {
                let square = Square::new(row, column);
                match self.marked.contains(&square) {
                    true => format!("[{}]", self.symbol(square)),
                    false => format!(" {} ", self.symbol(square)),
                }
            });
            write!(
                f,
                "\n{:2} {}",
                row + first,
                String::from_iter(cells).trim_end()
            )?;
        }
        Ok(())
    }
}
