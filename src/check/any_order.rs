//! Comparing solutions with a listing as sets.

use super::fault::FaultKind;
use super::in_order::surplus;
use super::report::Report;
use super::seen::Seen;
use crate::error::Error;
use crate::list::Solutions;
use crate::memory;

/// Names the first solution of `listing` that is not among those `seen`, or else the first of those
/// that the listing leaves out.
pub(super) fn compare(
    seen: &Seen,
    mut listing: Solutions,
    report: &mut Report,
) -> Result<(), Error> {
    let mut is_listed = memory::filled(seen.len(), false)?;
    while let Some(columns) = listing.advance()? {
        let Some(position) = seen.position(columns) else {
            let cause = format!("the solution {} is missing", report.solution(columns));
            return report.fault(FaultKind::Missing, None, cause);
        };
        is_listed[position] = true;
    }
    let extra = is_listed.iter().position(|&it| !it);
    extra.map_or(Ok(()), |at| surplus(&seen.get(at), false, None, report))
}
