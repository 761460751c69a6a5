//! Checks on stored work that no checksum can make.

use std::path::Path;

use super::read::Entry;
use crate::board::Board;
use crate::count::{Turn, count_fixed};
use crate::error::{Error, Flaw, Place};
use crate::options::Options;
use crate::part::Part;
use crate::published;

/// The largest n whose published count has been computed more than once.
const CONFIRMED: u32 = 28;

/// The fault, if two entries for the same work differ.
pub(super) fn conflict(part: Part, both: [(&Path, &Entry); 2]) -> Option<Flaw> {
    let subtotals = both.map(|(_, entry)| entry.tally.sum);
    (subtotals[0] != subtotals[1]).then(|| Flaw::Conflict {
        part,
        record: both[0].1.record,
        subtotals,
        places: both.map(|(path, entry)| Place::new(path, entry.line)),
    })
}

pub(super) fn against_published(board: &Board, total: u128) -> Option<Flaw> {
    let &published = published::ALL.get(board.size() as usize)?;
    (!board.has_conditions() && total != published).then_some(Flaw::Published {
        total,
        published,
        confirmed: board.size() <= CONFIRMED,
    })
}

/// For n > 1 no reflection fixes a solution, so those that a half turn moves come in eights.
pub(super) fn against_half_turn(
    board: &Board,
    total: u128,
    options: &Options,
) -> Result<Option<Flaw>, Error> {
    if board.has_conditions() || board.size() < 2 {
        return Ok(None);
    }
    let half_turn = match published::HALF_TURN.get(board.size() as usize) {
        Some(&published) => published,
        None => count_fixed(board.size(), Turn::Half, options)?,
    };
    Ok((total % 8 != half_turn % 8).then_some(Flaw::Congruence { total, half_turn }))
}

/// Whether [`against_half_turn`] has no published value to go by.
pub(super) fn must_count_half_turn(board: &Board) -> bool {
    !board.has_conditions() && board.size() as usize >= published::HALF_TURN.len()
}
