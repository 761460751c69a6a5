//! Gathering, in constant memory, what the solutions and their faults have in common.

use super::census::Findings;
use super::diagnosis::{Cause, Diagnosis};
use super::drawing::Drawing;
use super::fault::FaultKind;
use super::verdict::Verdict;
use crate::format::Base;
use crate::format::read::Placement;
use crate::square::Square;

/// Fewer clashes, or fewer boards, may have something in common by chance.
const ENOUGH: u64 = 3;
/// The widest board whose columns are followed.
const MAX_SIZE: u32 = 128;

#[derive(Default)]
pub(super) struct Evidence {
    /// Whether the solution that is being judged has a fault, and its first that names squares.
    is_wrong: bool,
    marked: Option<FaultKind>,
    pub(super) wrong: u64,
    /// The clashes in a row, in a column, on a `/` diagonal and on a `\` diagonal.
    clashes: [u64; 4],
    /// The wrong solutions that would be on the board with the other base.
    pub(super) shifted: u64,
    /// The size and the queens of the first solution, and whether a later one has differed.
    first: Option<(u32, Vec<Square>)>,
    has_variety: bool,
    /// A bit for each column that has held a queen.
    used_columns: u128,
    /// The totals and counts that are wrong, and those of them that are half the true one.
    wrong_totals: u64,
    halves: u64,
    /// The right solutions that repeat an earlier one.
    pub(super) repeated: u64,
    pub(super) findings: Findings,
    pub(super) drawing: Option<Drawing>,
}

impl Evidence {
    /// Notes a fault, if it is one of a single solution.
    pub(super) fn add_fault(&mut self, kind: FaultKind) {
        match kind {
            FaultKind::Attack(first, second) => {
                let ways = [
                    first.row == second.row,
                    first.column == second.column,
                    first.rising() == second.rising(),
                ];
                self.clashes[ways.iter().position(|&is_it| is_it).unwrap_or(3)] += 1;
                self.marked = self.marked.or(Some(kind));
            }
            FaultKind::Forbidden(_) | FaultKind::GivenLeftOut(_) => {
                self.marked = self.marked.or(Some(kind))
            }
            FaultKind::OffBoard | FaultKind::WrongSize => {}
            _ => return,
        }
        self.is_wrong = true;
    }

    pub(super) fn add_wrong_total(&mut self, stated: i128, total: u128) {
        self.wrong_totals += 1;
        self.halves += u64::from(stated > 1 && stated.unsigned_abs() * 2 == total);
    }

    /// Notes the solution whose faults have just been added.
    pub(super) fn end_solution(&mut self, solution: &Placement, line: u64, base: Base) {
        let size = solution.size;
        self.wrong += u64::from(std::mem::take(&mut self.is_wrong));
        if let Some(fault) = self.marked.take().filter(|_| self.drawing.is_none()) {
            self.drawing = Drawing::new(solution.iter(), size, fault, line, base);
        }
        if size > MAX_SIZE || solution.iter().len() > (MAX_SIZE * MAX_SIZE) as usize {
            (self.has_variety, self.used_columns) = (true, u128::MAX);
            return;
        }
        let first = self
            .first
            .get_or_insert_with(|| (size, solution.iter().collect()));
        self.has_variety = self.has_variety || !solution.iter().eq(first.1.iter().copied());
        if self.used_columns.trailing_ones() < first.0 {
            let bits = solution
                .iter()
                .filter_map(|it| 1u128.checked_shl(it.column));
            self.used_columns = bits.fold(self.used_columns, |all, bit| all | bit);
        }
    }

    /// What there is to say about a wrong answer, beyond its faults.
    pub(super) fn diagnosis(
        &self,
        verdict: &Verdict,
        base: Base,
        allows_repeats: bool,
    ) -> Option<Diagnosis> {
        let repeated = if allows_repeats { 0 } else { self.repeated };
        let findings = self.findings.clone();
        let is_shifted = self.wrong > 0 && self.shifted == self.wrong;
        let is_same = verdict.solutions > 1 && verdict.boards == 1 && !self.has_variety;
        let causes = if is_same && (self.wrong > 0 || repeated > 0) {
            vec![Cause::AllTheSame]
        } else if let Some(other) = verdict.likely_base.filter(|_| is_shifted) {
            Vec::from_iter(
                [Cause::OtherBase(other)]
                    .into_iter()
                    .chain(self.common_clash()),
            )
        } else {
            let is_half = self.halves > 0 && self.halves == self.wrong_totals;
            let of_boards = self.unused_column(verdict).or_else(|| self.common_clash());
            let causes = of_boards.into_iter().chain(findings.causes);
            causes
                .chain(is_half.then_some(Cause::HalfTheTotal))
                .collect()
        };
        let diagnosis = Diagnosis {
            base,
            read: verdict.solutions,
            wrong: self.wrong,
            repeated: (repeated > 0 || findings.missing.is_some()).then_some(repeated),
            missing: findings.missing,
            counts: (self.wrong_totals, verdict.counts),
            causes,
        };
        (!verdict.is_right() && !diagnosis.sentences().is_empty()).then_some(diagnosis)
    }

    fn unused_column(&self, verdict: &Verdict) -> Option<Cause> {
        let (size, column) = (self.first.as_ref()?.0, self.used_columns.trailing_ones());
        let is_the_only = self.used_columns.count_ones() + 1 == size && column < size;
        (is_the_only && self.wrong >= ENOUGH && verdict.boards == 1)
            .then_some(Cause::ColumnUnused(column))
    }

    fn common_clash(&self) -> Option<Cause> {
        match self.clashes {
            _ if self.clashes.iter().sum::<u64>() < ENOUGH => None,
            [_, 0, 0, 0] => Some(Cause::Rows),
            [0, _, 0, 0] => Some(Cause::Columns),
            [0, 0, _, 0] => Some(Cause::RisingDiagonal),
            [0, 0, 0, _] => Some(Cause::FallingDiagonal),
            // One slip makes a clash or two in both directions, so this takes several boards.
            [0, 0, _, _] if self.wrong >= ENOUGH => Some(Cause::Diagonals),
            _ => None,
        }
    }
}
