//! One thing that is wrong with an answer.

use std::fmt;

use crate::square::Square;

/// One thing that is wrong with an answer. It is displayed as one line: the place, then the cause.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) line: Option<u64>,
    pub(super) solution: Option<u64>,
    pub(super) text: String,
}

/// The sorts of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The queens on these squares attack each other.
    Attack(Square, Square),
    /// A queen is off the board.
    OffBoard,
    /// The queen on this square is on a blocked square or a forbidden diagonal.
    Forbidden(Square),
    /// The queen that the board gives on this square is left out.
    GivenLeftOut(Square),
    /// A solution or a stated n is for another size, or there are too few or too many queens.
    WrongSize,
    /// The answer is `NONE`, but the board has a solution.
    Solvable,
    /// A count or the total is wrong, or the total is not there.
    WrongTotal,
    /// A board has no answer.
    NoAnswer,
    /// A solution of the listing is not there.
    Missing,
    /// A solution is there twice.
    Repeated,
    /// A solution comes too early.
    Misplaced,
    /// The listing leaves this solution out, it is one too many, or there is no board for this answer.
    Surplus,
    /// A strict check has met something other than its form.
    Unreadable,
}

impl FaultKind {
    /// The squares that the fault names, if they are on the board.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Attack(first, second) => vec![first, second],
            Self::Forbidden(square) | Self::GivenLeftOut(square) => vec![square],
            _ => Vec::new(),
        }
    }

    /// A name in kebab case, such as `off-board`, that will not change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Attack(..) => "attack",
            Self::OffBoard => "off-board",
            Self::Forbidden(_) => "forbidden",
            Self::GivenLeftOut(_) => "given-left-out",
            Self::WrongSize => "wrong-size",
            Self::Solvable => "solvable",
            Self::WrongTotal => "wrong-total",
            Self::NoAnswer => "no-answer",
            Self::Missing => "missing",
            Self::Repeated => "repeated",
            Self::Misplaced => "misplaced",
            Self::Surplus => "surplus",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Fault {
    /// The sort of fault.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The line of a text, from 1, unless the fault is that something is not there.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The index, from 0, of the solution at fault among those read, if the fault is one solution's.
    pub fn solution(&self) -> Option<u64> {
        self.solution
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
