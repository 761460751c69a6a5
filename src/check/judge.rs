//! Judging one solution by the rules alone, in linear time. No engine is involved.

use std::collections::HashMap;

use super::fault::FaultKind;
use super::pairs::attacking_pairs;
use super::report::{Place, Report};
use crate::board::Board;
use crate::error::Error;
use crate::format::Base;
use crate::format::read::Queen;
use crate::memory;
use crate::options::Options;
use crate::square::Square;

const WAYS: [&str; 4] = ["a row", "a column", "a diagonal", "a diagonal"];
/// The queens of a solution between two questions whether to go on.
const POLL_EVERY: usize = 1 << 12;

/// Keeps its memory from one solution to the next.
#[derive(Default)]
pub(super) struct Judge {
    /// A bit for each row, column and diagonal that holds a queen.
    taken: Vec<u64>,
}

/// The row, column and diagonals of `square`, numbered apart from each other and below 6n.
#[inline]
fn lines_through(square: Square, n: u32) -> [u64; 4] {
    let (row, column, n) = (
        u64::from(square.row),
        u64::from(square.column),
        u64::from(n),
    );
    [row, n + column, 2 * n + row + column, 5 * n + row - column]
}

fn is_on(square: Square, n: u32) -> bool {
    square.row < n && square.column < n
}

impl Judge {
    /// Reports each queen that is off the board, and each that an earlier one attacks. Naming
    /// only the first queen of each line keeps the faults linear in number.
    pub(super) fn attacks(
        &mut self,
        queens: impl Iterator<Item = Queen> + Clone,
        n: u32,
        place: Place,
        report: &mut Report,
        options: &Options,
    ) -> Result<(), Error> {
        let squares = queens.clone().map(|queen| queen.square);
        if self.is_safe(squares.clone(), n, options)? {
            return Ok(());
        }
        let likely_base = likely_base(squares.clone(), n, report.base);
        report.verdict.likely_base = report.verdict.likely_base.or(likely_base);
        report.evidence.shifted += u64::from(likely_base.is_some());
        let mut holders = self.contested(squares.clone(), n)?;
        if report.verdict.attacking_pairs.is_none() && !holders.is_empty() {
            let is_attacked = |&it: &Square| {
                is_on(it, n)
                    && lines_through(it, n)
                        .iter()
                        .any(|line| holders.contains_key(line))
            };
            report.verdict.attacking_pairs = Some(attacking_pairs(squares.filter(is_attacked))?);
        }
        for (index, Queen { line, square }) in queens.enumerate() {
            if index % POLL_EVERY == POLL_EVERY - 1 {
                options.proceed()?;
            }
            let place = Place { line, ..place };
            if is_on(square, n) {
                attackers(square, n, &mut holders, place, report)?;
            } else {
                let cause = format!("{} is off the {n} x {n} board", report.square(square));
                report.fault(FaultKind::OffBoard, place, cause)?;
            }
        }
        Ok(())
    }

    fn is_safe(
        &mut self,
        mut squares: impl Iterator<Item = Square>,
        n: u32,
        options: &Options,
    ) -> Result<bool, Error> {
        if n <= 32 {
            // On a small board, the rows, the columns and each kind of diagonal fit one word.
            let mut taken = [0_u64; 4];
            return Ok(squares.all(|square| {
                is_on(square, n) && {
                    let lines = [
                        square.row,
                        square.column,
                        square.rising(),
                        square.falling(n),
                    ];
                    let (bits, before) = (lines.map(|line| 1 << line), taken);
                    taken = std::array::from_fn(|way| before[way] | bits[way]);
                    (0..4).all(|way| before[way] & bits[way] == 0)
                }
            }));
        }
        self.clear(n)?;
        for (index, square) in squares.enumerate() {
            if index % POLL_EVERY == POLL_EVERY - 1 {
                options.proceed()?;
            }
            if !is_on(square, n) || !lines_through(square, n).iter().all(|&line| self.take(line)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The lines with more than one queen.
    fn contested(
        &mut self,
        squares: impl Iterator<Item = Square>,
        n: u32,
    ) -> Result<Holders, Error> {
        self.clear(n)?;
        let on_board = squares.filter(|&square| is_on(square, n));
        let mut holders = Holders::new();
        for line in on_board.flat_map(|square| lines_through(square, n)) {
            if !self.take(line) {
                let bytes = 2 * (holders.len() * size_of::<(u64, Option<Square>)>()) as u64;
                (holders.try_reserve(1)).map_err(|_| Error::OutOfMemory { bytes })?;
                holders.insert(line, None);
            }
        }
        Ok(holders)
    }

    fn clear(&mut self, n: u32) -> Result<(), Error> {
        let words = (6 * u64::from(n)).div_ceil(64) as usize;
        self.taken.clear();
        memory::reserve(&mut self.taken, words)?;
        self.taken.resize(words, 0);
        Ok(())
    }

    /// Marks `line`, and says whether it was free.
    #[inline]
    fn take(&mut self, line: u64) -> bool {
        let (word, bit) = (&mut self.taken[(line / 64) as usize], 1 << (line % 64));
        let was_free = *word & bit == 0;
        *word |= bit;
        was_free
    }
}

/// The first queen so far on each contested line.
type Holders = HashMap<u64, Option<Square>>;

fn attackers(
    square: Square,
    n: u32,
    holders: &mut Holders,
    place: Place,
    report: &mut Report,
) -> Result<(), Error> {
    for (line, way) in lines_through(square, n).into_iter().zip(WAYS) {
        let holder = holders.get_mut(&line);
        let Some(first) = holder.and_then(|first| first.replace(first.unwrap_or(square))) else {
            continue;
        };
        let (kind, name) = (FaultKind::Attack(first, square), report.square(square));
        if first == square {
            return report.fault(kind, place, format!("two queens stand on {name}"));
        }
        let first = report.square(first);
        let cause = format!("the queens at {first} and at {name} attack each other along {way}");
        report.fault(kind, place, cause)?;
    }
    Ok(())
}

/// The other base, if some of `squares` are off the board and it would put them all on.
fn likely_base(squares: impl Iterator<Item = Square> + Clone, n: u32, base: Base) -> Option<Base> {
    let (other, shift) = match base {
        Base::One => (Base::Zero, 1),
        Base::Zero => (Base::One, u32::MAX),
    };
    let fits = |index: u32| index.wrapping_add(shift) < n;
    // The rows of a list of columns are not written, so they stay as they are.
    let rows_fit = squares.clone().all(|square| square.row < n)
        || squares.clone().all(|square| fits(square.row));
    let is_off = squares.clone().any(|square| !is_on(square, n));
    (is_off && rows_fit && { squares }.all(|square| fits(square.column))).then_some(other)
}

/// Reports each queen where `board` allows none.
pub(super) fn forbidden(
    queens: impl Iterator<Item = Queen>,
    board: &Board,
    place: Place,
    report: &mut Report,
) -> Result<(), Error> {
    if board.blocked().len() + board.forbidden().len() == 0 {
        return Ok(());
    }
    for Queen { line, square } in queens {
        if is_on(square, board.size()) && !board.allows(square) {
            let name = report.square(square);
            let cause = format!("the queen at {name} is on a blocked square or diagonal");
            report.fault(FaultKind::Forbidden(square), Place { line, ..place }, cause)?;
        }
    }
    Ok(())
}

/// Reports each given queen of `board` that `columns`, one for each of its rows, leaves out.
pub(super) fn given(
    columns: &[u32],
    board: &Board,
    place: Place,
    report: &mut Report,
) -> Result<(), Error> {
    for queen in board.queens() {
        if columns[queen.row as usize] != queen.column {
            let cause = format!("the given queen at {} is left out", report.square(queen));
            report.fault(FaultKind::GivenLeftOut(queen), place, cause)?;
        }
    }
    Ok(())
}
