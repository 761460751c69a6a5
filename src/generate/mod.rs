//! Making boards from a seed.
//!
//! A board depends only on our random numbers and on facts, such as whether some board has a second
//! solution. It never depends on which solution a search happens to find, so the exact searches can
//! change without changing the board of any seed.

mod condition;
mod draw;
mod every;
mod fresh;
mod proof;
mod request;
mod search;
#[cfg(test)]
mod tests;
mod thin;

use std::iter::FusedIterator;
use std::time::Duration;

use crate::board::Board;
use crate::clock;
use crate::error::Error;
use crate::options::Options;
use condition::Kind;
use fresh::Fresh;
use request::Request;
pub use request::Solvability;
use search::Search;

/// How long one board is looked for, unless the options have a deadline.
const PATIENCE: Duration = Duration::from_secs(30);

/// Which boards to make. A seed gives the same boards on every machine.
///
/// Given queens never attack each other, and never stand on a blocked square or a forbidden
/// diagonal. What is asked of the number of solutions is proved for each board.
///
/// ```
/// use queens::{Generation, Options, Solvability};
///
/// let options = Options::new();
/// let puzzle = Generation::new(10).seed(7).board(&options)?;
/// assert_eq!(queens::count_board(&puzzle, &options)?, 1);
///
/// let impossible = Generation::new(10).seed(7).blocks(60).solutions(Solvability::None);
/// assert_eq!(queens::find_board(&impossible.board(&options)?, &options)?, None);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generation {
    size: u32,
    seed: u64,
    /// By [`Kind`].
    amounts: [Option<u32>; 3],
    solutions: Option<Solvability>,
    unique: bool,
    patience: Duration,
}

impl Generation {
    /// The largest size of a board that is made.
    pub const MAX_SIZE: u32 = request::MAX_SIZE;

    /// Boards of this `size`. Unless more is said, each is a puzzle: it has one solution, and none
    /// of its given queens can be spared.
    pub fn new(size: u32) -> Self {
        Self {
            size,
            seed: 0,
            unique: false,
            amounts: [None; 3],
            solutions: None,
            patience: PATIENCE,
        }
    }

    /// Another seed gives other boards. The default is 0.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Whether no board may be a rotation or a reflection of an earlier one.
    #[must_use]
    pub fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Exactly this many given queens. Once one number of conditions is set, the others are 0.
    #[must_use]
    pub fn queens(self, count: impl Into<Option<u32>>) -> Self {
        self.with(Kind::Queen, count.into())
    }

    /// Exactly this many blocked squares.
    #[must_use]
    pub fn blocks(self, count: impl Into<Option<u32>>) -> Self {
        self.with(Kind::Block, count.into())
    }

    /// Exactly this many forbidden diagonals.
    #[must_use]
    pub fn diagonals(self, count: impl Into<Option<u32>>) -> Self {
        self.with(Kind::Diagonal, count.into())
    }

    fn with(mut self, kind: Kind, count: Option<u32>) -> Self {
        self.amounts[kind as usize] = count;
        self
    }

    /// How many solutions a board has. The default is [`Any`](Solvability::Any) if a number of
    /// conditions is set, and otherwise [`One`](Solvability::One).
    ///
    /// Without such a number, a board has only given queens. For `One` and `None`, none of them can
    /// be spared; for `Any` and `Some`, a quarter of the rows have one.
    #[must_use]
    pub fn solutions(mut self, solutions: impl Into<Option<Solvability>>) -> Self {
        self.solutions = solutions.into();
        self
    }

    /// The first of the [`boards`](Self::boards).
    pub fn board(&self, options: &Options) -> Result<Board, Error> {
        let first = self.boards(options).next();
        first.expect("the first item is a board, or says why there is none")
    }

    /// Boards that never repeat. They end with an error, or once it is proved that there is no other.
    ///
    /// That is [`Error::Impossible`] if no board can meet the request. If one may but is not found,
    /// it is [`Error::Stopped`] at the deadline of `options`, or without a deadline
    /// [`Error::Unmet`] after half a minute.
    pub fn boards(&self, options: &Options) -> Boards {
        Boards {
            generation: self.clone(),
            options: options.without_progress(),
            fresh: None,
            has_failed: false,
        }
    }
}

/// The iterator of [`Generation::boards`].
#[derive(Debug)]
pub struct Boards {
    generation: Generation,
    options: Options,
    /// `None` until the request has been checked.
    fresh: Option<Fresh>,
    has_failed: bool,
}

impl Boards {
    fn advance(&mut self) -> Result<Option<Board>, Error> {
        let patience = self.generation.patience;
        let Some(now) = clock::now().filter(|_| !self.options.has_deadline()) else {
            return self.new_board(&self.options.clone());
        };
        let options = self.options.clone().with_deadline(now + patience);
        self.new_board(&options).map_err(|error| match error {
            Error::Stopped if self.options.proceed().is_ok() => Error::Unmet {
                seconds: patience.as_secs(),
            },
            _ => error,
        })
    }

    fn new_board(&mut self, options: &Options) -> Result<Option<Board>, Error> {
        let it = &self.generation;
        let fresh = match &mut self.fresh {
            Some(fresh) => fresh,
            None => {
                let request = Request::new(it.size, it.amounts, it.solutions)?;
                self.fresh
                    .insert(Fresh::new(Search::new(request, it.seed), it.unique))
            }
        };
        fresh.board(options)
    }
}

impl Iterator for Boards {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed).then(|| self.advance())?.transpose()?;
        self.has_failed = next.is_err();
        Some(next)
    }
}

impl FusedIterator for Boards {}
