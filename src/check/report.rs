//! Wording faults in the user's numbering, and handing them to the caller.

use std::fmt::{Display, Write};
use std::io;

use super::evidence::Evidence;
use super::fault::{Fault, FaultKind};
use super::verdict::Verdict;
use crate::error::{Error, ReadErrorKind};
use crate::format::Base;
use crate::format::read::Answers;
use crate::square::Square;

/// A message shows this many columns of a solution.
pub(super) const SHOWN: usize = 64;

/// Where a solution is. Its number tells it from others on the same line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) solution: Option<u64>,
}

impl Place {
    pub(super) fn line(line: u64) -> Self {
        let solution = None;
        Self { line, solution }
    }
}

/// What the answer is given as, which decides how a [`Place`] is named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Text,
    /// Each value counts as a line.
    Values,
    /// There is no other place to tell it from.
    OneValue,
}

pub(super) struct Report<'a> {
    pub(super) tell: &'a mut dyn FnMut(&Fault) -> io::Result<()>,
    pub(super) base: Base,
    pub(super) source: Source,
    /// The number of the board that is being answered, if there are several.
    pub(super) board: Option<usize>,
    pub(super) verdict: Verdict,
    pub(super) evidence: Evidence,
    /// Whether a list and its drawing have been taken as one solution.
    pub(super) has_echo: bool,
    /// The line of the board that is being judged, if it may not be meant as a solution.
    pub(super) state_line: Option<u64>,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        tell: &'a mut dyn FnMut(&Fault) -> io::Result<()>,
        base: Base,
        source: Source,
    ) -> Self {
        Self {
            tell,
            base,
            source,
            board: None,
            verdict: Verdict::default(),
            evidence: Evidence::default(),
            has_echo: false,
            state_line: None,
        }
    }

    /// The verdict, once `answers` have been read to their end.
    pub(super) fn conclude(self, mut answers: Answers) -> Verdict {
        let (mut reading, stand_ins) = (std::mem::take(answers.reading()), answers.stand_ins);
        if self.has_echo {
            reading.form("a list and its drawing as one solution");
        }
        Verdict {
            stand_ins,
            reading,
            wrong_solutions: self.evidence.wrong,
            diagnosis: self.evidence.diagnosis(&self.verdict, self.base),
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
        if let Some(line) = self.state_line {
            let cause = "it seems to be a state of the search, not an answer; print only answers";
            return Err(ReadErrorKind::Invalid.at(line, cause).into());
        }
        let place = place.into();
        let text = match (
            place.filter(|_| self.source != Source::OneValue),
            self.board,
        ) {
            (Some(place), Some(board)) => format!("{}, board {board}: {cause}", self.place(place)),
            (Some(place), None) => format!("{}: {cause}", self.place(place)),
            (None, Some(board)) => format!("board {board}: {cause}"),
            (None, None) => cause.to_string(),
        };
        let line = place.map(|place| place.line);
        self.verdict.faults += 1;
        self.evidence.add_fault(kind);
        (self.tell)(&Fault { kind, line, text }).map_err(Error::Write)
    }

    pub(super) fn place(&self, Place { line, solution }: Place) -> String {
        match (self.source, solution) {
            (Source::Text, Some(number)) => format!("line {line}, solution {number}"),
            (Source::Text, None) => format!("line {line}"),
            _ => format!("solution {}", line - 1 + u64::from(self.base.first())),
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

    /// `index` as it was given. Only values can be negative.
    fn number(&self, index: u32) -> i64 {
        let number = index.wrapping_add(self.base.first());
        match self.source {
            Source::Text => number.into(),
            Source::Values | Source::OneValue => number.cast_signed().into(),
        }
    }
}
