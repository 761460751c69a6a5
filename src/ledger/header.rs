//! The first line of a checkpoint: what is counted, and how it is split.

use std::collections::BTreeSet;

use super::deal::Dealt;
use super::line::{self, Entries, number};
use crate::board::Board;
use crate::error::Refusal;
use crate::part::Part;
use crate::scheme::Scheme;
use crate::square::{Diagonal, Square};
use crate::units;

pub(super) const MAGIC: &str = "queens-checkpoint";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Header {
    scheme: String,
    pub(super) board: Board,
    pub(super) dealt: Dealt,
}

impl Header {
    pub(super) fn new(board: &Board, scheme: Scheme, units: u64, part: Part) -> Self {
        Self {
            scheme: scheme.name().into(),
            board: board.clone(),
            dealt: Dealt { part, units },
        }
    }

    fn body(&self) -> String {
        let Dealt { part, units } = self.dealt;
        let (scheme, n) = (&self.scheme, self.board.size());
        let mut body =
            format!("{MAGIC} version={VERSION} scheme={scheme} n={n} part={part} units={units}");
        let square = |key, at: Square| format!(" {key}={},{}", at.row + 1, at.column + 1);
        body.extend(self.board.queens().map(|at| square("queen", at)));
        body.extend(self.board.blocked().map(|at| square("block", at)));
        body.extend(self.board.forbidden().map(|diagonal| match diagonal {
            Diagonal::Rising(index) => format!(" rising={index}"),
            Diagonal::Falling(index) => format!(" falling={index}"),
        }));
        body
    }

    /// The start of a file. The line stands twice, as every record depends on it.
    pub(super) fn text(&self) -> String {
        line::seal(0, self.body()).repeat(2)
    }

    pub(super) fn entries(&self) -> Entries {
        Entries {
            dealt: self.dealt,
            seed: line::checksum(0, &self.body()),
        }
    }

    /// Reads a `body` whose checksum holds.
    pub(super) fn read(body: &str) -> Result<Self, Refusal> {
        refuse_other_version(body)?;
        // There is one way to write a header, so a word that this release does not know is noticed.
        let header = Self::from_words(body).filter(|header| header.body() == body);
        header.ok_or(Refusal::BadHeader)
    }

    fn from_words(body: &str) -> Option<Self> {
        let mut values = body.split(' ').skip(2).map(|word| word.split_once('='));
        let mut value = || Some(values.next()??.1);
        let scheme = value()?.into();
        let mut board = Board::new(number(value()?)?).ok()?;
        let (part, units) = (number(value()?)?, number(value()?)?);
        for condition in values {
            let added = match condition? {
                ("queen", at) => board.place(square(at)?),
                ("block", at) => board.block(square(at)?),
                ("rising", index) => board.forbid(Diagonal::Rising(number(index)?)),
                ("falling", index) => board.forbid(Diagonal::Falling(number(index)?)),
                _ => return None,
            };
            added.ok()?;
        }
        let dealt = Dealt { part, units };
        Some(Self {
            scheme,
            board,
            dealt,
        })
    }

    /// This header's scheme. Fails unless it counts `board`, in a way that this release knows.
    pub(super) fn scheme_for(&self, board: &Board) -> Result<Scheme, Refusal> {
        same_board(&self.board, board)?;
        let takes = |scheme: &Scheme| units::takes(*scheme, board);
        Scheme::named(&self.scheme).filter(takes).ok_or_else(|| {
            let known = Scheme::ALL.iter().copied().filter(takes).map(Scheme::name);
            Refusal::OtherScheme {
                found: self.scheme.clone(),
                wanted: known.collect::<Vec<_>>().join(" or "),
            }
        })
    }

    /// Fails unless this header's work is a part of the same count as that of `wanted`.
    pub(super) fn same_count(&self, wanted: &Self) -> Result<(), Refusal> {
        same_board(&self.board, &wanted.board)?;
        if (&self.scheme, self.dealt.units) != (&wanted.scheme, wanted.dealt.units) {
            let scheme = |it: &Self| format!("{} with {} units", it.scheme, it.dealt.units);
            return Err(Refusal::OtherScheme {
                found: scheme(self),
                wanted: scheme(wanted),
            });
        }
        Ok(())
    }
}

/// Fails if `text` starts as the header of another version does.
pub(super) fn refuse_other_version(text: &str) -> Result<(), Refusal> {
    let word = text.split_whitespace().nth(1);
    match word.and_then(|word| number(word.strip_prefix("version=")?)) {
        Some(found) if found > VERSION => Err(Refusal::NewerVersion { found }),
        _ => Ok(()),
    }
}

fn square(text: &str) -> Option<Square> {
    let line = |text| number::<u32>(text)?.checked_sub(1);
    let (row, column) = text.split_once(',')?;
    Some(Square::new(line(row)?, line(column)?))
}

/// Fails with the size of each board, or else with the first condition that only one of them has.
fn same_board(found: &Board, wanted: &Board) -> Result<(), Refusal> {
    if found == wanted {
        return Ok(());
    }
    let boards = [found, wanted];
    let [ours, theirs] = boards.map(conditions);
    let difference = ours.symmetric_difference(&theirs).next();
    let [found, wanted] = [(found, &ours), (wanted, &theirs)].map(|(board, own)| {
        let n = board.size();
        match difference.filter(|_| found.size() == wanted.size()) {
            Some(condition) if own.contains(condition) => format!("n = {n} with a {condition}"),
            Some(condition) => format!("n = {n} with no {condition}"),
            None => format!("n = {n}"),
        }
    });
    Err(Refusal::OtherBoard { found, wanted })
}

/// Each condition of `board`, in words.
fn conditions(board: &Board) -> BTreeSet<String> {
    let queens = board.queens().map(|at| format!("given queen at {at}"));
    let blocks = board.blocked().map(|at| format!("blocked square at {at}"));
    let diagonals = board.forbidden().map(|diagonal| match diagonal {
        Diagonal::Rising(index) => format!("ban on the / diagonal {index}"),
        Diagonal::Falling(index) => format!("ban on the \\ diagonal {index}"),
    });
    queens.chain(blocks).chain(diagonals).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schedule::Tally;
    use crate::units::Units;

    /// Every record is given the largest subtotal that it could have: all of Q(30), which is far
    /// below 10^21.
    #[test]
    fn the_files_of_n_30_stay_under_100_megabytes() {
        let board = Board::new(30).unwrap();
        let others = [Scheme::RowPrefix1, Scheme::ColourPairs1];
        let splits = Scheme::ALL
            .iter()
            .flat_map(|&scheme| [1, 1000, Part::MAX_PARTS].map(|parts| (scheme, parts)));
        for (scheme, parts) in splits.filter(|(scheme, _)| !others.contains(scheme)) {
            let units = Units::new(scheme, &board).unwrap().len();
            let header = Header::new(&board, scheme, units, Part::new(parts, parts).unwrap());
            let last = header.dealt.records() - 1;
            let (done, sum) = (header.dealt.mask(last), 10u128.pow(21) - 1);
            let line = header.entries().write(last, Tally { done, sum });
            let records = units.div_ceil(parts.into()).div_ceil(64);
            let file = header.text().len() as u64 + records * line.len() as u64;
            let bytes = file * u64::from(parts);
            assert!(bytes < 60_000_000, "{bytes} bytes in {parts} parts");
        }
    }
}
