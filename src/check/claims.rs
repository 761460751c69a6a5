//! What the input has said about one board, besides its solutions.

use crate::error::{ReadError, ReadErrorKind};
use crate::format::read::{Claim, Counted};

/// The most totals that are kept for one board. Running totals are not among them.
const MAX_TOTALS: usize = 1000;

/// A stated number of solutions.
#[derive(Clone, Copy)]
pub(super) struct Total {
    pub(super) value: i128,
    pub(super) line: u64,
    pub(super) counted: Counted,
    /// Whether it is a number alone, which must come last and be the true total.
    pub(super) is_bare: bool,
}

impl Total {
    /// The refusal of a total that nobody has asked for.
    pub(super) fn unexpected(self) -> ReadError {
        let value = self.value;
        let cause = match self.is_bare {
            true => format!("the number {value} stands alone, so it looks like a total"),
            false => format!("the answer is only a total, {value}, and shows no solution"),
        };
        ReadErrorKind::UnexpectedTotal.at(self.line, cause)
    }
}

#[derive(Default)]
pub(super) struct Claims {
    /// The solutions that were printed, right or wrong.
    pub(super) printed: u64,
    /// An empty line is how the one solution for n = 0 is written.
    pub(super) has_empty_line: bool,
    /// The first line that says there is no solution.
    pub(super) none: Option<u64>,
    /// The line of `[]`, which is also how a listing's empty window is written.
    pub(super) empty_list: Option<u64>,
    /// The line of `name = []`, which says the same only if nothing else is there.
    pub(super) named_empty_list: Option<u64>,
    pub(super) gave_up: Option<u64>,
    pub(super) totals: Vec<Total>,
    /// The last total that was the number of solutions printed up to it.
    pub(super) running_total: Option<Total>,
}

impl Claims {
    pub(super) fn is_empty(&self) -> bool {
        self.totals.is_empty() && !self.says_more_than_totals()
    }

    /// Whether the answer so far is a count.
    pub(super) fn is_count(&self) -> bool {
        !self.totals.is_empty() && !self.says_more_than_totals()
    }

    fn says_more_than_totals(&self) -> bool {
        self.printed > 0 || self.line_of_none().is_some()
    }

    fn line_of_none(&self) -> Option<u64> {
        self.none.or(self.empty_list).or(self.named_empty_list)
    }

    pub(super) fn add_solution(&mut self) -> Result<(), ReadError> {
        self.printed += 1;
        self.refuse_after_bare_total()
    }

    /// Adds a claim about the solutions. Those about n, and about which answer is which, are left out.
    pub(super) fn add(&mut self, claim: Claim, line: u64) -> Result<(), ReadError> {
        let total = |value, counted, is_bare| Total {
            value,
            line,
            counted,
            is_bare,
        };
        let first = match claim {
            Claim::Number(value) => return self.add_total(total(value, Counted::Solutions, true)),
            Claim::Total { value, counted } => return self.add_total(total(value, counted, false)),
            Claim::NoResult if self.printed > 0 => return Ok(()),
            Claim::None | Claim::NoResult => &mut self.none,
            Claim::EmptyList => &mut self.empty_list,
            Claim::NamedEmptyList => &mut self.named_empty_list,
            Claim::GaveUp => &mut self.gave_up,
            _ => return Ok(()),
        };
        first.get_or_insert(line);
        Ok(())
    }

    fn add_total(&mut self, total: Total) -> Result<(), ReadError> {
        if total.is_bare {
            self.refuse_after_bare_total()?;
        }
        if !total.is_bare && self.printed > 0 && total.value == self.printed.into() {
            self.running_total = Some(total);
        } else if self.totals.len() < MAX_TOTALS {
            self.totals.push(total);
        } else {
            let cause =
                format!("the input runs past the limit of {MAX_TOTALS} totals for one board");
            return Err(ReadErrorKind::TooLong.at(total.line, cause));
        }
        Ok(())
    }

    fn refuse_after_bare_total(&self) -> Result<(), ReadError> {
        match self.totals.iter().find(|total| total.is_bare) {
            Some(Total { value, line, .. }) => {
                Err(ReadErrorKind::Invalid
                    .at(*line, format!("the total {value} is not the last line")))
            }
            None => Ok(()),
        }
    }

    /// Refuses an answer that cannot be judged, whatever its board is.
    pub(super) fn refuse_unclear(&self) -> Result<(), ReadError> {
        match (self.gave_up, self.named_empty_list) {
            (Some(line), _) if self.is_empty() => Err(ReadErrorKind::GaveUp
                .at(line, "the solver gave up, so there is no answer to check")),
            (_, Some(line)) if self.printed > 0 => Err(ReadErrorKind::Invalid.at(
                line,
                "an empty list stands beside solutions, and may be meant as one",
            )),
            _ => Ok(()),
        }
    }

    /// The refusal of claims that nothing gives a size to.
    pub(super) fn unknown_size(&self, wants_total: bool) -> ReadError {
        match (self.line_of_none(), self.totals.first()) {
            (None, Some(total)) if !wants_total => total.unexpected(),
            (None, None) => ReadErrorKind::SizeNeeded.at(None, "it holds no answer"),
            (line, total) => {
                let line = line.or(total.map(|total| total.line));
                ReadErrorKind::SizeNeeded.at(line, "this cannot be verified without knowing n")
            }
        }
    }
}
