//! Comparing solutions with a listing, in step with it and in constant memory.

use super::fault::FaultKind;
use super::report::{Place, Report};
use super::symmetry;
use crate::error::Error;
use crate::list::Solutions;

/// Names the first solution that departs from the listing. It is given right solutions only.
pub(super) struct InOrder {
    listing: Solutions,
    unique: bool,
    allows_repeats: bool,
    /// The first and the last solution that have matched.
    matched: Option<(Vec<u32>, Vec<u32>)>,
    state: State,
}

enum State {
    InStep,
    /// `found` stands where `due` should. Only the rest tells whether `due` is late or missing.
    Waiting {
        due: Vec<u32>,
        found: Vec<u32>,
        place: Place,
    },
    Reported,
}

impl InOrder {
    pub(super) fn new(listing: Solutions, unique: bool, allows_repeats: bool) -> Self {
        Self {
            listing,
            unique,
            allows_repeats,
            matched: None,
            state: State::InStep,
        }
    }

    pub(super) fn take(
        &mut self,
        columns: &[u32],
        at: Place,
        report: &mut Report,
    ) -> Result<(), Error> {
        match &self.state {
            State::InStep if self.allows_repeats && self.has_matched(columns) => Ok(()),
            State::InStep => self.compare(columns, at, report),
            State::Waiting { due, found, place } if due == columns => {
                let (due, found, later) = (
                    report.solution(due),
                    report.solution(found),
                    report.place(at),
                );
                let cause = format!("{found} is out of order: {due} ({later}) comes before it");
                report.fault(FaultKind::Misplaced, *place, cause)?;
                self.state = State::Reported;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn compare(&mut self, columns: &[u32], place: Place, report: &mut Report) -> Result<(), Error> {
        let due = self.listing.advance()?;
        if due == Some(columns) {
            let (_, last) = self
                .matched
                .get_or_insert_with(|| (columns.to_vec(), Vec::new()));
            columns.clone_into(last);
            return Ok(());
        }
        let is_listed = !self.unique || is_smallest(columns);
        if let Some(due) = due.filter(|&due| is_listed && due < columns) {
            let (due, found) = (due.to_vec(), columns.to_vec());
            self.state = State::Waiting { due, found, place };
            return Ok(());
        }
        self.state = State::Reported;
        if self.has_matched(columns) {
            let cause = format!("{} is repeated", report.solution(columns));
            return report.fault(FaultKind::Repeated, place, cause);
        }
        surplus(columns, self.unique, Some(place), report)
    }

    /// Every listed solution from the first to the last that matched has been seen.
    fn has_matched(&self, columns: &[u32]) -> bool {
        let is_between =
            |(first, last): &(Vec<u32>, Vec<u32>)| **first <= *columns && *columns <= **last;
        self.matched.as_ref().is_some_and(is_between) && (!self.unique || is_smallest(columns))
    }

    pub(super) fn finish(mut self, report: &mut Report) -> Result<(), Error> {
        let (due, place, wording) = match &self.state {
            State::InStep => (self.listing.advance()?, None, "at the end"),
            State::Waiting { due, place, .. } => (Some(&due[..]), Some(*place), "before this one"),
            State::Reported => return Ok(()),
        };
        due.map_or(Ok(()), |due| {
            let cause = format!("the solution {} is missing {wording}", report.solution(due));
            report.fault(FaultKind::Missing, place, cause)
        })
    }
}

/// Reports a solution that the listing leaves out.
pub(super) fn surplus(
    columns: &[u32],
    unique: bool,
    place: Option<Place>,
    report: &mut Report,
) -> Result<(), Error> {
    let why = if unique && !is_smallest(columns) {
        "it is not the smallest of its class"
    } else {
        "it is skipped, or past the limit"
    };
    let cause = format!(
        "{} does not belong in the listing: {why}",
        report.solution(columns)
    );
    report.fault(FaultKind::Surplus, place, cause)
}

/// Whether no rotation or reflection of the solution comes before it.
pub(super) fn is_smallest(columns: &[u32]) -> bool {
    symmetry::images(columns).all(|image| columns <= &image[..])
}
