//! Wording faults in the user's numbering, and handing them to the caller.

use std::fmt::{Display, Write};
use std::io;

use super::evidence::Evidence;
use super::fault::{Fault, FaultKind};
use super::verdict::{MAX_FAULTS, Verdict};
use crate::board::Board;
use crate::error::Error;
use crate::format::{Base, Reading};
use crate::square::Square;

/// A message shows this many columns of a solution.
pub(super) const SHOWN: usize = 64;
/// The most boards whose contradictions are noted.
const MAX_BOARD_NOTES: usize = 8;

/// Where a fault is.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: u64,
    /// The number, from 1, of the solution there.
    pub(super) solution: Option<u64>,
    /// Whether a message needs that number, to tell the solution from others.
    pub(super) is_named: bool,
}

impl Place {
    pub(super) fn line(line: u64) -> Self {
        Self {
            line,
            solution: None,
            is_named: false,
        }
    }
}

pub(super) struct Report<'a> {
    tell: &'a mut dyn FnMut(&Fault) -> io::Result<()>,
    pub(super) base: Base,
    /// Whether the answer is a program's values, which have no lines.
    pub(super) is_of_values: bool,
    /// The number of the board that is being answered, if there are several.
    pub(super) board: Option<usize>,
    pub(super) verdict: Verdict,
    pub(super) evidence: Evidence,
    /// Whether a list and its drawing have been taken as one solution.
    pub(super) has_echo: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        tell: &'a mut dyn FnMut(&Fault) -> io::Result<()>,
        base: Base,
        is_of_values: bool,
    ) -> Self {
        Self {
            tell,
            base,
            is_of_values,
            board: None,
            verdict: Verdict {
                base,
                ..Verdict::default()
            },
            evidence: Evidence::default(),
            has_echo: false,
        }
    }

    /// Turns to the answer for `board`.
    pub(super) fn begin_board(&mut self, board: &Board) {
        let verdict = &mut self.verdict;
        (verdict.size, verdict.boards, verdict.shown) =
            (Some(board.size()), verdict.boards + 1, None);
        if let Some(why) = board
            .contradiction(self.base)
            .filter(|_| verdict.notes.len() < MAX_BOARD_NOTES)
        {
            let which = self
                .board
                .map_or("the board".into(), |number| format!("board {number}"));
            verdict
                .notes
                .push(format!("{which} has no solution: {why}"));
        }
    }

    /// The verdict on an answer that was read in this way.
    pub(super) fn conclude(mut self, mut reading: Reading, allows_repeats: bool) -> Verdict {
        if self.has_echo {
            reading.form("a list and its drawing as one solution");
        }
        if !self.is_of_values {
            self.verdict.notes.splice(0..0, reading.note());
        }
        Verdict {
            reading,
            wrong_solutions: self.evidence.wrong,
            diagnosis: self
                .evidence
                .diagnosis(&self.verdict, self.base, allows_repeats),
            drawing: self.evidence.drawing,
            ..self.verdict
        }
    }

    pub(super) fn fault(
        &mut self,
        kind: FaultKind,
        place: impl Into<Option<Place>>,
        cause: impl Display,
    ) -> Result<(), Error> {
        let place = place.into();
        let named = place
            .map(|place| self.place(place))
            .filter(|it| !it.is_empty());
        let text = match (named, self.board) {
            (Some(place), Some(board)) => format!("{place}, board {board}: {cause}"),
            (Some(place), None) => format!("{place}: {cause}"),
            (None, Some(board)) => format!("board {board}: {cause}"),
            (None, None) => cause.to_string(),
        };
        let line = place.map(|place| place.line).filter(|_| !self.is_of_values);
        let solution = place
            .and_then(|place| place.solution)
            .map(|number| number - 1);
        let fault = Fault {
            kind,
            line,
            solution,
            text,
        };
        self.verdict.fault_count += 1;
        self.evidence.add_fault(kind);
        (self.tell)(&fault).map_err(Error::Write)?;
        if self.verdict.faults.len() < MAX_FAULTS {
            self.verdict.faults.push(fault);
        }
        Ok(())
    }

    /// The words for `place`. There are none for the only solution among values.
    pub(super) fn place(&self, place: Place) -> String {
        match (self.is_of_values, place.solution.filter(|_| place.is_named)) {
            (false, Some(number)) => format!("line {}, solution {number}", place.line),
            (false, None) => format!("line {}", place.line),
            (true, Some(number)) => {
                format!("solution {}", number - 1 + u64::from(self.base.first()))
            }
            (true, None) => String::new(),
        }
    }

    pub(super) fn square(&self, square: Square) -> String {
        let [row, column] = [square.row, square.column].map(|index| self.number(index));
        format!("row {row}, column {column}")
    }

    pub(super) fn solution(&self, columns: &[u32]) -> String {
        let mut text = String::new();
        for &column in columns.iter().take(SHOWN) {
            let _ = write!(text, "{} ", self.number(column));
        }
        match columns.len() {
            0 => "the empty solution".into(),
            1..=SHOWN => text.trim_end().into(),
            _ => text + "...",
        }
    }

    /// `index` as it was given.
    fn number(&self, index: u32) -> i32 {
        index.wrapping_add(self.base.first()).cast_signed()
    }
}
