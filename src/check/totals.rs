//! Verifying the numbers of solutions that an answer states.

use std::num::NonZeroUsize;

use super::Check;
use super::claims::{Claims, Total};
use super::fault::FaultKind;
use super::report::{Place, Report};
use crate::board::Board;
use crate::count::{count_board, count_unique};
use crate::error::{Error, ReadErrorKind};
use crate::format::read::Counted;
use crate::options::Options;

/// With up to this many open rows, a count takes a few milliseconds.
const INSTANT_ROWS: usize = 14;
/// With up to this many, it takes a few seconds. A longer count must be asked for.
const QUICK_ROWS: usize = 18;

/// The true totals of a board, each counted when it is first needed.
pub(super) struct Totals<'a> {
    check: &'a Check,
    board: &'a Board,
    options: &'a Options,
    /// The numbers of all solutions and of their classes.
    known: [Option<u128>; 2],
}

/// The rows of `board` without a given queen.
pub(super) fn open_rows(board: &Board) -> usize {
    (board.size() as usize).saturating_sub(board.queens().len())
}

/// Whether `board` is counted too quickly to notice.
pub(super) fn is_instant(board: &Board) -> bool {
    // Without conditions, symmetry saves as much as two rows do.
    open_rows(board) <= INSTANT_ROWS + 2 * usize::from(!board.has_conditions())
}

impl<'a> Totals<'a> {
    pub(super) fn new(check: &'a Check, board: &'a Board, options: &'a Options) -> Self {
        Self {
            check,
            board,
            options,
            known: [None; 2],
        }
    }

    fn count(&mut self, of_classes: bool) -> Result<u128, Error> {
        let known = &mut self.known[usize::from(of_classes)];
        let alone = self
            .options
            .without_progress()
            .with_threads(NonZeroUsize::MIN);
        let options = if open_rows(self.board) <= INSTANT_ROWS {
            &alone
        } else {
            self.options
        };
        Ok(*known.insert(match (*known, of_classes) {
            (Some(total), _) => total,
            (None, true) => count_unique(self.board.size(), options)?,
            (None, false) => count_board(self.board, options)?,
        }))
    }

    /// The number of solutions, if it is known or takes no time.
    pub(super) fn at_once(&mut self) -> Option<u128> {
        let is_known = self.known[usize::from(self.check.unique)].is_some();
        (is_known || is_instant(self.board))
            .then(|| self.count(self.check.unique).ok())
            .flatten()
    }

    /// Each total must be the true one or the number of solutions printed. If a total is asked for,
    /// one of them must be the true one.
    pub(super) fn verify(&mut self, claims: &Claims, report: &mut Report) -> Result<(), Error> {
        let is_printed =
            |it: &Total| !it.is_bare && claims.printed > 0 && it.value == claims.printed.into();
        let (printed, others): (Vec<Total>, Vec<Total>) =
            claims.totals.iter().partition(|it| is_printed(it));
        let name = match claims.is_count() {
            true => format!("the count for n = {}", self.board.size()),
            false => "the total".into(),
        };
        let (mut is_stated, faults) = (false, report.verdict.fault_count);
        for &total in &others {
            is_stated |= self.compare(&name, total, report)?;
        }
        if !self.check.total {
            return Ok(());
        } else if claims.is_count() {
            report.verdict.counts += 1;
        } else {
            report.verdict.confirm("the total agrees");
        }
        match claims
            .running_total
            .or(printed.last().copied())
            .or(others.last().copied())
        {
            _ if is_stated || report.verdict.fault_count > faults => Ok(()),
            Some(total) => self
                .compare(
                    &name,
                    Total {
                        counted: Counted::Solutions,
                        ..total
                    },
                    report,
                )
                .map(drop),
            None => report.fault(FaultKind::WrongTotal, None, "the last line is not a total"),
        }
    }

    /// Reports `stated` if it is false, and says whether it is the total that the check is about.
    fn compare(&mut self, name: &str, stated: Total, report: &mut Report) -> Result<bool, Error> {
        let Total { value, line, .. } = stated;
        if !self.check.total && open_rows(self.board) > QUICK_ROWS {
            let cause = format!("it states the total {value}, and counting this board takes long");
            return Err(ReadErrorKind::UnexpectedTotal.at(line, cause).into());
        }
        // Words may give the number of classes beside the total that is asked for.
        let has_classes = !self.check.unique && !self.board.has_conditions();
        let is_other = has_classes && stated.counted == Counted::Classes;
        let total = self.count(self.check.unique || is_other)?;
        let is = |total: u128| u128::try_from(value) == Ok(total);
        let may_be_other = has_classes && stated.counted == Counted::Either;
        if !(is(total) || may_be_other && is(self.count(true)?)) {
            report.evidence.add_wrong_total(value, total);
            let cause = format!("{name} is {total}, not {value}");
            report.fault(FaultKind::WrongTotal, Place::line(line), cause)?;
        }
        Ok(is(total) && !is_other)
    }
}
